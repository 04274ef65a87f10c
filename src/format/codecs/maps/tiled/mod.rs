//! Maps for the Tiled editor. They are written as a layer of tiles, with the start, the ends and any rooms as
//! objects. The JSON form is here; the XML form is read by way of it.

mod data;
mod labels;
mod layers;
mod map;
mod objects;
mod side_files;
pub(in crate::format) mod tmx;
mod walls;
mod xml_form;

use std::io::Write;

use serde_json::{Value, json};

use crate::error::{Notes, Result};
use crate::format::codec::{Codec, Fit, Holds, MarkRoom, Writer};
use crate::format::conventions::Conventions;
use crate::maze::{Maze, Room};
use crate::render::{Picture, Renderer};
use crate::text::json_guard;

pub(in crate::format) const CODEC: Codec = Codec {
    extensions: &["tmj"],
    recognise: |source| {
        Fit::Signed.when(
            source.text.trim_start().starts_with('{')
                && source.text.contains("\"tilewidth\"")
                && source.text.contains("\"layers\""),
        )
    },
    read: Some(|source, notes| {
        data::check_room(source.exact_text)?;
        map::read(json_guard::parse(source.exact_text)?, source, notes)
    }),
    write: Writer::Tiles(write, HOLDS),
};

const HOLDS: Holds = Holds { marks: MarkRoom::Always, ..Holds::marks(Conventions::Plain) };

/// Tiled loads a tileset's picture only from a file, which must lie beside the map under this name.
pub(crate) const TILESET_FILE: &str = "mazekit-tiles.png";
const TILE_SIZE: usize = 16;
/// The id that follows that of the tiles' layer.
const FIRST_OBJECT_LAYER: usize = 2;

/// The picture of the tileset: a floor tile, then a wall tile.
pub(crate) fn tileset(out: &mut dyn Write) -> Result<()> {
    let halves = Maze::from_tiles(2 * TILE_SIZE, TILE_SIZE, |(_, x)| x < TILE_SIZE)?;
    Renderer::new().tiles(true).render(halves, Picture::Png, out)
}

fn write(maze: &Maze, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    let (width, height) = (maze.width(), maze.height());
    let (groups, next_id) = object_layers(maze);
    let mut map = json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
        "infinite": false, "width": width, "height": height, "tilewidth": TILE_SIZE, "tileheight": TILE_SIZE,
        "nextlayerid": FIRST_OBJECT_LAYER + groups.len(), "nextobjectid": next_id,
        "tilesets": [{
            "firstgid": 1, "name": "mazekit", "image": TILESET_FILE,
            "imagewidth": 2 * TILE_SIZE, "imageheight": TILE_SIZE, "margin": 0, "spacing": 0,
            "tilewidth": TILE_SIZE, "tileheight": TILE_SIZE, "tilecount": 2, "columns": 2,
            "tiles": [{"id": 0, "type": "floor"}, {"id": 1, "type": "wall"}],
        }],
        "layers": [
            {
                "id": 1, "name": "maze", "type": "tilelayer", "x": 0, "y": 0, "opacity": 1, "visible": true,
                "width": width, "height": height, "data": null,
            },
        ],
    });
    if let Some(layers) = map["layers"].as_array_mut() {
        layers.extend(groups.iter().zip(FIRST_OBJECT_LAYER..).map(|((name, objects), id)| {
            json!({
                "id": id, "name": name, "type": "objectgroup", "x": 0, "y": 0, "opacity": 1, "visible": true,
                "draworder": "topdown", "objects": objects.iter().map(Object::as_json).collect::<Value>(),
            })
        }));
    }
    // The tiles are streamed into the place of the only null, a row a line.
    let text = format!("{map:#}");
    let (before, after) = text.split_once("null").unwrap_or_default();
    writeln!(out, "{before}[")?;
    write_rows(maze, out)?;
    Ok(writeln!(out, "]{after}")?)
}

struct Object {
    id: usize,
    name: &'static str,
    area: Room,
}

impl Object {
    /// The x, the y, the width and the height.
    fn pixels(&self) -> [usize; 4] {
        [self.area.col, self.area.row, self.area.width, self.area.height].map(|tiles| tiles * TILE_SIZE)
    }

    fn as_json(&self) -> Value {
        let [x, y, width, height] = self.pixels();
        json!({
            "id": self.id, "name": self.name, "type": self.name, "x": x, "y": y,
            "width": width, "height": height, "rotation": 0, "visible": true,
        })
    }
}

/// Each layer of objects under its name, and the first id that is left.
fn object_layers(maze: &Maze) -> (Vec<(&'static str, Vec<Object>)>, usize) {
    let mut id = 0;
    let mut object = |name, area| {
        id += 1;
        Object { id, name, area }
    };
    let terminals = maze.start().map(|at| ("start", at)).into_iter().chain(maze.ends().map(|at| ("end", at)));
    let ends = terminals.map(|(name, (row, col))| object(name, Room { row, col, width: 1, height: 1 }));
    let mut layers = vec![("ends", ends.collect())];
    if !maze.rooms.is_empty() {
        layers.push(("rooms", maze.rooms.iter().map(|&room| object("room", room)).collect()));
    }
    (layers, id + 1)
}

fn write_rows(maze: &Maze, out: &mut dyn Write) -> Result<()> {
    let height = maze.height();
    for row in 0..height {
        // The tileset's floor is 1 and its wall 2.
        let mut line: Vec<u8> = maze.wall_row(row).flat_map(|is_wall| [b'1' + is_wall, b',']).collect();
        if row + 1 == height {
            line.pop();
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
