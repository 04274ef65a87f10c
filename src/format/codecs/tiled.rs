//! JSON maps for the Tiled editor: a layer of tiles, and the start and the ends as objects.

use std::io::{Read, Write};

use base64::Engine;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Holds, MarkRoom, Writer};
use crate::format::document::Syntax;
use crate::format::source::{Custom, Draft, Marks, Role, Source};
use crate::limits;
use crate::maze::Maze;
use crate::render::{Picture, Renderer};

pub(super) const CODEC: Codec = Codec {
    extensions: &["tmj"],
    recognise: |source| {
        source.text.trim_start().starts_with('{')
            && source.text.contains("\"tilewidth\"")
            && source.text.contains("\"layers\"")
    },
    read: Some(read),
    write: Writer::Tiles(write, Holds { marks: MarkRoom::Always, ..Holds::marks(Custom::Plain) }),
};

/// Tiled loads a tileset's picture only from a file, which must lie beside the map under this name.
pub(crate) const TILESET_FILE: &str = "mazekit-tiles.png";
const TILE_SIZE: usize = 16;
/// The top bits of a tile's number say how it is flipped.
const NUMBER_BITS: u32 = 0x0fff_ffff;

/// The picture of the tileset: a floor tile, then a wall tile.
pub(crate) fn tileset(out: &mut dyn Write) -> Result<()> {
    Renderer::new().tiles(true).render(
        Maze::from_tiles(2 * TILE_SIZE, TILE_SIZE, |(_, x)| x < TILE_SIZE)?,
        Picture::Png,
        out,
    )
}

#[derive(Deserialize)]
struct Map {
    width: usize,
    height: usize,
    tilewidth: f64,
    tileheight: f64,
    orientation: String,
    #[serde(default)]
    infinite: bool,
    layers: Vec<Layer>,
    #[serde(default)]
    tilesets: Vec<Value>,
}

#[derive(Deserialize)]
struct Layer {
    #[serde(default)]
    name: String,
    data: Option<Data>,
    #[serde(default)]
    compression: String,
    #[serde(default)]
    objects: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Data {
    Numbers(Vec<u32>),
    Base64(String),
}

fn means_wall(name: &str) -> bool {
    ["wall", "colli", "solid", "obstacle", "block"].iter().any(|word| name.to_lowercase().contains(word))
}

fn labels(item: &Value) -> impl Iterator<Item = &str> {
    let set =
        item["properties"].as_array().into_iter().flatten().filter(|property| property["value"] == true);
    [&item["type"], &item["class"], &item["name"]]
        .into_iter()
        .chain(set.map(|property| &property["name"]))
        .filter_map(Value::as_str)
}

impl Layer {
    fn numbers(&self, data: &Data, count: usize) -> Result<Vec<u32>> {
        let numbers = match data {
            Data::Numbers(numbers) => numbers.clone(),
            Data::Base64(text) => {
                let packed = base64::prelude::BASE64_STANDARD
                    .decode(text.trim())
                    .map_err(|cause| error!(Input, "a layer is not base64: {cause}"))?;
                let unpacker: Box<dyn Read> = match &*self.compression {
                    "" => Box::new(&packed[..]),
                    "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
                    "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
                    _ => {
                        return Err(error!(
                            Unsupported,
                            "a layer is compressed in an unknown way; save the map with CSV or zlib layers"
                        ));
                    }
                };
                let mut bytes = Vec::new();
                unpacker
                    .take(4 * count as u64 + 4)
                    .read_to_end(&mut bytes)
                    .map_err(|cause| error!(Input, "a layer is damaged: {cause}"))?;
                bytes.as_chunks().0.iter().map(|&number| u32::from_le_bytes(number)).collect()
            }
        };
        if numbers.len() != count {
            return Err(error!(Input, "the map claims {count} tiles, but a layer holds {}", numbers.len()));
        }
        Ok(numbers.into_iter().map(|number| number & NUMBER_BITS).collect())
    }
}

fn read(source: &Source<'_>, _: &mut Notes) -> Result<Draft> {
    let map: Map = Syntax::Json.parse(source.exact_text)?;
    if map.infinite || map.orientation != "orthogonal" {
        return Err(error!(Unsupported, "only a finite, orthogonal Tiled map is read"));
    }
    limits::check_tiles(map.width, map.height)?;
    let unpack = |layer: &Layer| {
        Some(
            layer
                .numbers(layer.data.as_ref()?, map.width * map.height)
                .map(|numbers| (means_wall(&layer.name), numbers)),
        )
    };
    let layers: Vec<(bool, Vec<u32>)> = map.layers.iter().filter_map(unpack).collect::<Result<_>>()?;
    let tiles_of = |set: &Value| {
        set["tiles"]
            .as_array()
            .into_iter()
            .flatten()
            .filter(|tile| labels(tile).any(means_wall))
            .filter_map(|tile| tile["id"].as_u64()?.checked_add(set["firstgid"].as_u64()?))
            .collect::<Vec<_>>()
    };
    let wall_numbers: Vec<u64> = match &source.hints.wall {
        Some(list) => list
            .split(',')
            .map(|number| number.trim().parse())
            .collect::<Result<_, _>>()
            .map_err(|_| error!(Usage, "for a Tiled map, --wall takes tile numbers, such as 2,5"))?,
        None => map.tilesets.iter().flat_map(tiles_of).collect(),
    };
    let is_lone_outline = matches!(&layers[..], [(_, numbers)] if numbers.contains(&0));
    if layers.is_empty()
        || wall_numbers.is_empty() && !is_lone_outline && !layers.iter().any(|(is_walls, _)| *is_walls)
    {
        return Err(error!(
            Ambiguous,
            "no tile or layer of this map is called wall; name the walls' tile numbers, as in --wall 2,5"
        ));
    }
    let is_wall = |(is_walls, numbers): &(bool, Vec<u32>), index: usize| match wall_numbers[..] {
        [] => numbers[index] != 0 && (*is_walls || is_lone_outline),
        _ => wall_numbers.contains(&numbers[index].into()),
    };
    let mut maze = Maze::from_tiles(map.width, map.height, |(row, column)| {
        !layers.iter().any(|layer| is_wall(layer, row * map.width + column))
    })?;

    let mut marks = Marks::default();
    for object in map.layers.iter().flat_map(|layer| &layer.objects) {
        let is_called = |names: [&str; 3]| {
            labels(object).any(|label| names.iter().any(|name| label.eq_ignore_ascii_case(name)))
        };
        let roles = [
            (Role::Start, "start", ["start", "spawn", "player"]),
            (Role::End, "end", ["end", "goal", "exit"]),
        ];
        let Some((role, name, _)) = roles
            .into_iter()
            .find(|&(role, _, names)| is_called(names) && source.hints.role("", Some(role)) == Some(role))
        else {
            continue;
        };
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|key| object[key].as_f64().unwrap_or(0.0));
        // An object that shows a tile stands on its bottom edge.
        let middle = if object["gid"].is_null() { y + height / 2.0 } else { y - height / 2.0 };
        let position = ((middle / map.tileheight) as usize, ((x + width / 2.0) / map.tilewidth) as usize);
        marks
            .add(role, maze.spot_at(position, name)?, (1, 1))
            .map_err(|_| error!(Input, "two objects are the start; --start picks one"))?;
    }
    marks.apply(&mut maze);
    Ok(Draft::new(maze, Custom::Plain))
}

fn write(maze: &Maze, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    let (width, height) = (maze.width(), maze.height());
    let terminals = maze.start().map(|at| ("start", at)).into_iter().chain(maze.ends().map(|at| ("end", at)));
    let object = |(id, (name, (row, column))): (usize, (&str, (usize, usize)))| json!({"id": id, "name": name, "type": name, "x": column * TILE_SIZE, "y": row * TILE_SIZE, "width": TILE_SIZE, "height": TILE_SIZE, "rotation": 0, "visible": true});
    let objects: Vec<Value> = (1..).zip(terminals).map(object).collect();
    let tileset = json!({
        "firstgid": 1, "name": "mazekit", "image": TILESET_FILE, "imagewidth": 2 * TILE_SIZE, "imageheight": TILE_SIZE,
        "tilewidth": TILE_SIZE, "tileheight": TILE_SIZE, "tilecount": 2, "columns": 2, "margin": 0, "spacing": 0,
        "tiles": [{"id": 0, "type": "floor"}, {"id": 1, "type": "wall"}],
    });
    let layer = r#""x":0,"y":0,"opacity":1,"visible":true"#;
    writeln!(
        out,
        r#"{{"type":"map","version":"1.8","orientation":"orthogonal","renderorder":"right-down","infinite":false,"#
    )?;
    writeln!(
        out,
        r#""width":{width},"height":{height},"tilewidth":{TILE_SIZE},"tileheight":{TILE_SIZE},"nextlayerid":3,"nextobjectid":{},"#,
        objects.len() + 1
    )?;
    writeln!(out, r#""tilesets":[{tileset}],"#)?;
    writeln!(
        out,
        r#""layers":[{{"id":1,"name":"maze","type":"tilelayer",{layer},"width":{width},"height":{height},"data":["#
    )?;
    for row in 0..height {
        let numbers = super::npy_tiles(maze, row).flat_map(|is_wall| [b'1' + is_wall, b',']);
        out.write_all(
            &numbers.take(2 * width - usize::from(row + 1 == height)).chain([b'\n']).collect::<Vec<_>>(),
        )?;
    }
    Ok(writeln!(
        out,
        r#"]}},{{"id":2,"name":"ends","type":"objectgroup","draworder":"topdown",{layer},"objects":{}}}]}}"#,
        Value::from(objects)
    )?)
}
