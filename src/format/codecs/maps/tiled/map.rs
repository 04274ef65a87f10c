//! Finds the walls, the start and the ends in a map from the Tiled editor, by what they are called there.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use serde::Deserialize;
use serde_json::Value;

use crate::error::{Notes, Result, error};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::limits;
use crate::maze::{Maze, Position};
use crate::text::hints::Hints;
use crate::text::json_guard;
use crate::text::marks::Role;

/// The top bits of a tile's number say how it is flipped.
const NUMBER_BITS: u32 = 0x0fff_ffff;
const WALL_WORDS: [&str; 5] = ["wall", "colli", "solid", "obstacle", "block"];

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

pub(super) fn read(source: &Source<'_>, _: &mut Notes) -> Result<Draft> {
    let map: Map = json_guard::parse(source.exact_text)?;
    if map.infinite || map.orientation != "orthogonal" {
        return Err(error!(Unsupported, "only a finite, orthogonal Tiled map is read"));
    }
    limits::check_tiles(map.width, map.height)?;
    let mut maze = map.walls(source.hints)?;
    match map.objects_called(&["start", "spawn", "player"])[..] {
        _ if source.hints.overrules(Role::Start) => {}
        [] => {}
        [start] => maze.start = Some(maze.spot_at(start, "start")?),
        _ => return Err(error!(Input, "two objects are the start; `start` picks one")),
    }
    if !source.hints.overrules(Role::End) {
        let ends = map.objects_called(&["end", "goal", "exit"]).into_iter();
        maze.set_ends(ends.map(|end| maze.spot_at(end, "end")).collect::<Result<_>>()?);
    }
    Ok(Draft::new(maze, Conventions::Plain))
}

impl Map {
    /// The walls are the tiles that are called so, or else whatever is in the layers that are.
    fn walls(&self, hints: &Hints) -> Result<Maze> {
        let wall_numbers = self.wall_numbers(hints)?;
        let mut layers = Vec::new();
        for layer in &self.layers {
            if let Some(data) = &layer.data {
                layers.push((means_wall(&layer.name), layer.numbers(data, self.width * self.height)?));
            }
        }
        // A lone layer with holes in it can only be walls, whatever its name.
        let is_lone_outline = matches!(&layers[..], [(_, numbers)] if numbers.contains(&0));
        if wall_numbers.is_empty() && !is_lone_outline {
            layers.retain(|&(is_walls, _)| is_walls);
        }
        if layers.is_empty() {
            return Err(error!(
                Ambiguous,
                "no tile or layer of this map is called wall; name the walls' tile numbers, as in `wall: 2,5`"
            ));
        }
        let is_wall = |number: u32| match wall_numbers[..] {
            [] => number != 0,
            _ => wall_numbers.binary_search(&number.into()).is_ok(),
        };
        Maze::from_tiles(self.width, self.height, |(row, column)| {
            !layers.iter().any(|(_, numbers)| is_wall(numbers[row * self.width + column]))
        })
    }

    /// In rising order.
    fn wall_numbers(&self, hints: &Hints) -> Result<Vec<u64>> {
        let mut numbers = Vec::new();
        if let Some(list) = &hints.wall {
            let parsed = list.split(',').map(|number| number.trim().parse()).collect::<Result<_, _>>();
            numbers = parsed
                .map_err(|_| error!(Usage, "for a Tiled map, `wall` takes tile numbers, such as 2,5"))?;
        } else {
            for set in &self.tilesets {
                let walls = items(&set["tiles"]).filter(|tile| labels(tile).any(means_wall));
                numbers.extend(
                    walls.filter_map(|tile| tile["id"].as_u64()?.checked_add(set["firstgid"].as_u64()?)),
                );
            }
        }
        numbers.sort_unstable();
        Ok(numbers)
    }

    /// The tile under the middle of each such object.
    fn objects_called(&self, names: &[&str]) -> Vec<Position> {
        let is_wanted = |object: &&Value| labels(object).any(|label| names.contains(&&*label.to_lowercase()));
        let position = |object: &Value| {
            let [x, y, width, height] =
                ["x", "y", "width", "height"].map(|key| object[key].as_f64().unwrap_or(0.0));
            // An object that shows a tile stands on its bottom edge.
            let middle = if object["gid"].is_null() { y + height / 2.0 } else { y - height / 2.0 };
            ((middle / self.tileheight) as usize, ((x + width / 2.0) / self.tilewidth) as usize)
        };
        self.layers.iter().flat_map(|layer| &layer.objects).filter(is_wanted).map(position).collect()
    }
}

impl Layer {
    fn numbers(&self, data: &Data, count: usize) -> Result<Vec<u32>> {
        let numbers = match data {
            Data::Numbers(numbers) => numbers.clone(),
            Data::Base64(text) => self.unpack(text, count)?,
        };
        if numbers.len() != count {
            return Err(error!(Input, "the map claims {count} tiles, but a layer holds {}", numbers.len()));
        }
        Ok(numbers.into_iter().map(|number| number & NUMBER_BITS).collect())
    }

    /// Stops soon after `count` numbers.
    fn unpack(&self, text: &str, count: usize) -> Result<Vec<u32>> {
        let packed = BASE64_STANDARD.decode(text.trim());
        let packed = &packed.map_err(|cause| error!(Input, "a layer is not base64: {cause}"))?[..];
        let unpacker: Box<dyn Read> = match &*self.compression {
            "" => Box::new(packed),
            "zlib" => Box::new(ZlibDecoder::new(packed)),
            "gzip" => Box::new(GzDecoder::new(packed)),
            _ => return Err(error!(Unsupported, "a layer's compression is unknown; save it as CSV or zlib")),
        };
        let mut bytes = Vec::new();
        // Four bytes a number, and one number more to show that a layer is too long.
        let outcome = unpacker.take(4 * count as u64 + 4).read_to_end(&mut bytes);
        outcome.map_err(|cause| error!(Input, "a layer is damaged: {cause}"))?;
        Ok(bytes.as_chunks().0.iter().map(|&number| u32::from_le_bytes(number)).collect())
    }
}

fn means_wall(name: &str) -> bool {
    WALL_WORDS.iter().any(|word| name.to_lowercase().contains(word))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// What a tile or an object is called: its type, class and name, and the properties that are true.
fn labels(item: &Value) -> impl Iterator<Item = &str> {
    let set = items(&item["properties"]).filter(|property| property["value"] == true);
    let own = [&item["type"], &item["class"], &item["name"]];
    own.into_iter().chain(set.map(|property| &property["name"])).filter_map(Value::as_str)
}
