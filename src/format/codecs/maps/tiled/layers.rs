//! Layers, out of their groups and with their tiles unpacked.

use serde::Deserialize;
use serde_json::Value;

use super::data::Data;
use super::labels::Meaning;
use super::map::Map;
use super::objects::Point;
use crate::error::{Result, error, quoted};
use crate::limits;

/// The top bits of a tile's number say how it is flipped, which does not move it.
pub(super) const NUMBER_BITS: u32 = 0x0fff_ffff;

/// A layer or a group as the file has it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Stored {
    name: String,
    class: String,
    properties: Value,
    offsetx: f64,
    offsety: f64,
    data: Option<Data>,
    chunks: Vec<Chunk>,
    encoding: String,
    compression: String,
    objects: Vec<Value>,
    layers: Option<Vec<Stored>>,
    /// Known only in XML.
    line: Option<usize>,
}

#[derive(Deserialize)]
struct Chunk {
    x: i32,
    y: i32,
    width: usize,
    height: usize,
    data: Data,
}

pub(super) struct Layer {
    pub(super) name: String,
    pub(super) meaning: Meaning,
    /// In pixels, with those of its groups.
    pub(super) offset: Point,
    pub(super) objects: Vec<Value>,
    patches: Vec<Patch>,
}

/// A rectangle of tiles.
struct Patch {
    corner: [i64; 2],
    width: usize,
    numbers: Vec<u32>,
}

impl Layer {
    pub(super) fn has_tiles(&self) -> bool {
        !self.patches.is_empty()
    }

    /// Each column and row with its tile's number, which is 0 where there is none.
    pub(super) fn tiles(&self) -> impl Iterator<Item = ([i64; 2], u32)> {
        self.patches.iter().flat_map(|Patch { corner: [left, top], width, numbers }| {
            let rows = numbers.chunks(*width).zip(*top..);
            rows.flat_map(move |(row, y)| {
                row.iter().zip(*left..).map(move |(number, x)| ([x, y], number & NUMBER_BITS))
            })
        })
    }
}

/// The parsers have limited the depth of groups.
pub(super) fn flatten(
    stored: Vec<Stored>,
    group: (Meaning, Point),
    map: &Map,
    layers: &mut Vec<Layer>,
) -> Result<()> {
    for mut layer in stored {
        let own = Meaning::of([&layer.name, &layer.class, ""], &layer.properties);
        // A floor in a group called walls is still a floor.
        let meaning = if own.is_floor { own } else { own.or(group.0) };
        let offset = [group.1[0] + layer.offsetx, group.1[1] + layer.offsety];
        if let Some(members) = layer.layers {
            flatten(members, (meaning, offset), map, layers)?;
            continue;
        }
        let whole = layer.data.take().filter(|_| !map.infinite);
        let whole = whole.map(|data| Chunk { x: 0, y: 0, width: map.width, height: map.height, data });
        let shift = map.in_tiles(offset).map(|tiles| i64::from(tiles.round() as i32));
        let chunks = std::mem::take(&mut layer.chunks).into_iter().chain(whole);
        let patches =
            chunks.map(|chunk| layer.patch(chunk, shift)).collect::<Result<_>>().map_err(|error| {
                let error = error.after(format!("layer {}", quoted(&layer.name)));
                if let Some(line) = layer.line { error.on_line(line) } else { error }
            })?;
        layers.push(Layer { name: layer.name, meaning, offset, objects: layer.objects, patches });
    }
    Ok(())
}

impl Stored {
    fn patch(&self, Chunk { x, y, width, height, data }: Chunk, shift: [i64; 2]) -> Result<Patch> {
        limits::check_tiles(width, height)?;
        let count = width * height;
        let numbers = data.numbers(count, &self.encoding, &self.compression)?;
        if numbers.len() != count {
            return Err(error!(Input, "the map claims {count} tiles, but a layer holds {}", numbers.len()));
        }
        Ok(Patch { corner: [i64::from(x) + shift[0], i64::from(y) + shift[1]], width, numbers })
    }
}
