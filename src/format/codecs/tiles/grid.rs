//! Tile text. It is written in three ways, and all are detected as `grid` and read alike.

use std::io::Write;

use super::lookalike::check_sheet;
use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Holds, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::maze::Maze;
use crate::text::notation::TileStyle;
use crate::text::sheet::{self, Likeness};

/// Tiles as 1 for wall and 0 for floor, between single spaces. Any text that no other format claims is read
/// as tiles, in whatever form it has.
pub(in crate::format) const GRID: Codec = Codec {
    extensions: &["txt"],
    recognise,
    read: Some(read),
    write: Writer::Tiles(
        |maze, out, _| TileStyle::new("1", "0", " ").write(maze, None, out),
        Holds::marks(Conventions::Numeric),
    ),
};

/// Tiles as 1 and 0 between commas.
pub(in crate::format) const CSV: Codec = Codec {
    extensions: &["csv"],
    recognise: |_| Fit::No,
    read: Some(read),
    write: Writer::Tiles(
        |maze, out, _| TileStyle::new("1", "0", ",").write(maze, None, out),
        Holds::marks(Conventions::Numeric),
    ),
};

/// Tiles as `#` for wall.
pub(in crate::format) const BLOCKS: Codec = Codec {
    extensions: &[],
    recognise: |_| Fit::No,
    read: Some(read),
    write: Writer::Tiles(write_blocks, Holds::marks(Conventions::Plain)),
};

fn recognise(source: &Source<'_>) -> Fit {
    let fit = match sheet::likeness(source.text, source.hints) {
        Likeness::Faint => Fit::Conceivable,
        Likeness::Fair => Fit::Plausible,
        Likeness::Strong => Fit::Evident,
    };
    fit.when(!source.text.is_empty())
}

pub(in crate::format) fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let mut sheet = sheet::parse(source.text, source.hints)?;
    let tiles = sheet::interpret_or_guess(&mut sheet, source.hints, notes)?;
    match sheet.second_block {
        Some(line) if source.is_forced => {
            notes.warn(format!("the block from line {line} is joined to the one above it, as one flat maze; `from: levels` reads floors"));
        }
        Some(line) => {
            let error = error!(
                Input,
                "another floor or another maze seems to begin here; `from: levels` reads floors, \
                 `from: grid` joins them, and separate mazes need a file each"
            );
            return Err(error.on_line(line));
        }
        None => {}
    }
    // Each of these says that the file is a maze.
    if !source.is_forced && source.hints.wall.is_none() && sheet.header_ends.is_none() {
        check_sheet(&sheet, &tiles, notes)?;
    }
    Ok(tiles.into())
}

/// Floor is a space only in a maze of cells, where it cannot be taken for indentation or a separator.
fn write_blocks(maze: &Maze, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    let has_wall_in = |row| (1..maze.width()).step_by(2).any(|column| !maze.is_floor((row, column)));
    let has_wall_on = |row| (0..maze.width()).any(|column| !maze.is_floor((row, column)));
    let is_safe = maze.to_cells().is_ok() && has_wall_in(0) && (0..maze.height()).all(has_wall_on);
    TileStyle::new("#", if is_safe { " " } else { "." }, "").write(maze, None, out)
}
