//! Tile text that holds more than one sheet of walls: levels, and costs.

use std::io::Write;

use super::npy::as_levels_text;
use crate::error::{Notes, Result};
use crate::format::codec::{Codec, Fit, Holds, Writer};
use crate::format::codecs::cells::wall_bits;
use crate::format::codecs::graphs::matrix;
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::maze::Maze;
use crate::text::cost_grid::{self, Likeness};
use crate::text::notation::{Notation, TileStyle, write_costs};
use crate::text::sheet::{has_level_of_stairs, read_levels};

/// Grids with a blank line between. Blocks may as well be separate mazes, so only a level of stairs tells.
pub(in crate::format) const LEVELS: Codec = Codec {
    extensions: &["levels"],
    recognise: |source| Fit::Signed.when(is_named(source, "levels") || has_level_of_stairs(source.text)),
    read: Some(|source, notes| {
        let of_array = as_levels_text(source.bytes)?;
        Ok(read_levels(of_array.as_deref().unwrap_or(source.text), source.hints, notes)?.into())
    }),
    write: Writer::Tiles(write_levels, Holds::marks(Conventions::Plain)),
};

/// A number for each tile, and `#` for wall. It may have levels too.
pub(in crate::format) const COSTS: Codec = Codec {
    extensions: &["costs"],
    recognise: recognise_costs,
    read: Some(read_costs),
    write: Writer::Tiles(write_cost_levels, Holds::marks(Conventions::Plain)),
};

fn is_named(source: &Source<'_>, extension: &str) -> bool {
    source.extension().as_deref() == Some(extension)
}

fn recognise_costs(source: &Source<'_>) -> Fit {
    if is_named(source, "costs") {
        return Fit::Signed;
    }
    // `wall` asks for plain floor, and a matrix under its size may have `#` for no edge.
    let is_free = || source.hints.wall.is_none() && (matrix::CODEC.recognise)(source) < Fit::Evident;
    match cost_grid::likeness(source.text) {
        Likeness::None => Fit::No,
        Likeness::Walled if is_free() => Fit::Signed,
        Likeness::Crossed if is_free() => Fit::Evident,
        Likeness::Digits if is_free() && (wall_bits::CODEC.recognise)(source) < Fit::Plausible => {
            Fit::Evident
        }
        _ => Fit::Conceivable,
    }
}

fn read_costs(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let (maze, skipped) = cost_grid::read(source.text, source.hints, notes)?;
    let is_guessed = !source.is_forced && !is_named(source, "costs");
    if is_guessed && cost_grid::likeness(source.text) == Likeness::Crossed {
        notes.warn("X and -1 are taken for wall, and each other number for the cost of entering its tile");
    } else if is_guessed && !source.text.contains('#') {
        notes.note(
            "each digit is taken for the cost of entering its tile; `wall` names digits that are walls",
        );
    }
    Ok(Draft { notation: Some(Notation::Costs), skipped, ..Draft::new(maze, Conventions::Plain) })
}

fn text_of_levels(maze: &Maze, write: impl Fn(&Maze, &mut dyn Write) -> Result<()>) -> Result<String> {
    let mut text = Vec::new();
    for level in 0..maze.levels() {
        text.extend((level > 0).then_some(b'\n'));
        write(&maze.sheet(level), &mut text)?;
    }
    Ok(String::from_utf8(text).unwrap_or_default())
}

fn write_levels(maze: &Maze, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
    let text = text_of_levels(maze, |sheet, out| TileStyle::new("#", ".", "").write(sheet, None, out))?;
    if maze.levels() > 1 && !has_level_of_stairs(&text) {
        notes.note("these levels could be separate mazes; read them with `from: levels`");
    }
    Ok(out.write_all(text.as_bytes())?)
}

fn write_cost_levels(maze: &Maze, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
    let text = text_of_levels(maze, |sheet, out| write_costs(sheet, None, out))?;
    if maze.levels() > 1 && maze.level_height() == 1 {
        notes.warn("levels of one row are read back as one double-spaced level; `to: json` holds them");
    }
    if cost_grid::likeness(&text) != Likeness::Walled {
        notes.note("these numbers could be taken for something else; read them with `from: costs`");
    }
    Ok(out.write_all(text.as_bytes())?)
}
