//! Tilesets and templates, whether they are in the map or in files of their own.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use serde_json::Value;

use super::labels::{Meaning, items};
use super::layers::NUMBER_BITS;
use super::objects::Shape;
use super::xml_form;
use crate::error::{Result, error, quoted};
use crate::format::source::Source;
use crate::text::{decode, json_guard};

#[derive(Clone, Copy, Default)]
pub(super) struct Tile {
    pub(super) meaning: Meaning,
    /// It is a wall by a collision shape that leaves its middle free.
    pub(super) is_partial: bool,
    /// The height of its tallest collision shape.
    shape_height: f64,
}

#[derive(Default)]
pub(super) struct Tileset {
    tiles: HashMap<u64, Tile>,
    /// Where a tile object's position lies in it, as shares of its width and height.
    anchor: [f64; 2],
    tile_width: f64,
}

impl Tileset {
    fn new(set: &Value) -> Self {
        let middle = ["tilewidth", "tileheight"].map(|key| set[key].as_f64().unwrap_or(0.0) / 2.0);
        let mut tiles = HashMap::new();
        for (id, tile) in items(&set["tiles"])
            .filter_map(|tile| Some((tile["id"].as_u64()?, tile)))
            .chain(by_id(&set["tiles"]))
        {
            let mut meaning = Meaning::of_item(tile);
            let shapes: Vec<Shape> = items(&tile["objectgroup"]["objects"])
                .filter(|shape| Meaning::of_item(shape).is_wall != Some(false))
                .map(|shape| Shape::new(shape, [0.0; 2], [0.0; 2]))
                .filter(|shape| !shape.is_point())
                .collect();
            let is_shaped = meaning.is_wall.is_none() && !shapes.is_empty();
            meaning.is_wall = meaning.is_wall.or(is_shaped.then_some(true));
            let is_partial = is_shaped && !shapes.iter().any(|shape| shape.holds(middle));
            let shape_height =
                shapes.iter().map(Shape::bounds).map(|[low, high]| high[1] - low[1]).fold(0.0, f64::max);
            tiles.insert(id, Tile { meaning, is_partial, shape_height });
        }
        for (id, properties) in by_id(&set["tileproperties"]) {
            let tile: &mut Tile = tiles.entry(id).or_default();
            tile.meaning = Meaning::of([""; 3], properties).or(tile.meaning);
        }
        let alignment =
            set["objectalignment"].as_str().filter(|&word| word != "unspecified").unwrap_or("bottomleft");
        let share = |low, high| match (alignment.contains(low), alignment.contains(high)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        Self { tiles, anchor: [share("left", "right"), share("top", "bottom")], tile_width: 2.0 * middle[0] }
    }
}

/// Older tilesets keep their tiles in an object.
fn by_id(tiles: &Value) -> impl Iterator<Item = (u64, &Value)> {
    tiles.as_object().into_iter().flatten().filter_map(|(id, tile)| Some((id.parse().ok()?, tile)))
}

/// Each by the number of its first tile.
#[derive(Default)]
pub(super) struct Tilesets(BTreeMap<u64, Rc<Tileset>>);

impl Tilesets {
    fn find(&self, number: u64) -> Option<(&Tileset, u64)> {
        let number = number & u64::from(NUMBER_BITS);
        self.0.range(..=number).next_back().map(|(first, set)| (&**set, number - first))
    }

    pub(super) fn tile(&self, number: u64) -> Tile {
        self.find(number).and_then(|(set, id)| set.tiles.get(&id).copied()).unwrap_or_default()
    }

    /// How much ground a tile may cover. A tall picture alone covers none, since it shows a wall from the front.
    pub(super) fn extent(&self, number: u64) -> [f64; 2] {
        [self.find(number).map_or(0.0, |(set, _)| set.tile_width), self.tile(number).shape_height]
    }

    pub(super) fn anchor(&self, number: u64) -> [f64; 2] {
        self.find(number).map_or([0.0, 1.0], |(set, _)| set.anchor)
    }

    fn meanings(&self) -> impl Iterator<Item = Meaning> {
        self.0.values().flat_map(|set| set.tiles.values()).map(|tile| tile.meaning)
    }

    pub(super) fn has_walls(&self) -> bool {
        self.meanings().any(|meaning| meaning.is_wall == Some(true))
    }

    pub(super) fn has_marks(&self) -> bool {
        self.meanings().any(|meaning| meaning.role.is_some())
    }
}

/// An object's defaults. Its tile is numbered by its own tileset, not the map's.
#[derive(Default)]
pub(super) struct Template {
    pub(super) object: Value,
    pub(super) tilesets: Tilesets,
}

/// Reads each file once.
pub(super) struct SideFiles<'a> {
    source: &'a Source<'a>,
    tilesets: HashMap<String, Rc<Tileset>>,
    templates: HashMap<String, Rc<Template>>,
    /// A message for each file that could not be read.
    pub(super) failures: Vec<String>,
}

impl<'a> SideFiles<'a> {
    pub(super) fn new(source: &'a Source<'a>) -> Self {
        Self { source, tilesets: HashMap::new(), templates: HashMap::new(), failures: Vec::new() }
    }

    /// `folder` leads from the map to the file that lists them.
    pub(super) fn tilesets<'v>(
        &mut self,
        list: impl IntoIterator<Item = &'v Value>,
        folder: &str,
    ) -> Tilesets {
        let numbered = list.into_iter().filter_map(|set| Some((set["firstgid"].as_u64()?, set)));
        Tilesets(numbered.map(|(first, set)| (first, self.tileset(set, folder))).collect())
    }

    fn tileset(&mut self, set: &Value, folder: &str) -> Rc<Tileset> {
        let Some(name) = set["source"].as_str() else { return Rc::new(Tileset::new(set)) };
        let path = format!("{folder}{name}");
        if !self.tilesets.contains_key(&path) {
            let set = Tileset::new(&self.load("tileset", &path, "tilewidth"));
            self.tilesets.insert(path.clone(), Rc::new(set));
        }
        self.tilesets[&path].clone()
    }

    pub(super) fn template(&mut self, path: &str) -> Rc<Template> {
        if !self.templates.contains_key(path) {
            let file = self.load("template", path, "object");
            let folder = &path[..path.rfind(['/', '\\']).map_or(0, |last| last + 1)];
            let template = Template {
                tilesets: self.tilesets([&file["tileset"]], folder),
                object: file["object"].clone(),
            };
            self.templates.insert(path.to_owned(), Rc::new(template));
        }
        self.templates[path].clone()
    }

    /// Null if it cannot be read, or lacks the key that every file of its kind has.
    fn load(&mut self, kind: &str, path: &str, key: &str) -> Value {
        let parse = |bytes: Vec<u8>| -> Result<Value> {
            let text = decode(&bytes).unwrap_or_default();
            let file = if text.trim_start().starts_with('<') {
                xml_form::parse(&text)?
            } else {
                json_guard::parse(&text)?
            };
            let is_right = !file[key].is_null() || !file["tiles"].is_null();
            if is_right { Ok(file) } else { Err(error!(Input, "it is no {kind}")) }
        };
        self.source.side_file(path).and_then(parse).unwrap_or_else(|cause| {
            // A long path would be cut short before the file's name.
            let name = quoted(path.rsplit(['/', '\\']).next().unwrap_or_default());
            self.failures.push(format!("the {kind} {name} cannot be read ({cause})"));
            Value::Null
        })
    }
}
