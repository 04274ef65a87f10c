//! Tiles as `#` for wall. They are detected and read as `grid`.

use std::io::Write;

use crate::error::{Notes, Result};
use crate::format::codec::{Codec, Holds, Writer};
use crate::format::conventions::Conventions;
use crate::format::notation::TileStyle;
use crate::format::sheet;
use crate::maze::Maze;

pub(super) const CODEC: Codec = Codec {
    extensions: &[],
    recognise: |_| false,
    read: Some(sheet::read),
    write: Writer::Tiles(write, Holds::marks(Conventions::Plain)),
};

/// Floor is a space only in a maze of cells, where it cannot be taken for indentation or a separator.
fn write(maze: &Maze, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    let has_wall_in = |row| (1..maze.width()).step_by(2).any(|column| !maze.is_floor((row, column)));
    let has_wall_on = |row| (0..maze.width()).any(|column| !maze.is_floor((row, column)));
    let is_safe = maze.to_cells().is_ok() && has_wall_in(0) && (0..maze.height()).all(has_wall_on);
    TileStyle::new("#", if is_safe { " " } else { "." }, "").write(maze, None, out)
}
