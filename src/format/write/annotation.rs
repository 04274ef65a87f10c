//! The start, the ends and a path in the formats that models are trained on: `npy` and `tokens`.

use std::io::Write;

use super::loss::{as_cells, as_flat, as_stored};
use crate::error::{Notes, Result};
use crate::format::codecs::cells::tokens;
use crate::format::codecs::tiles::array::npy_header;
use crate::format::codecs::tiles::npy::write_values;
use crate::format::table::Format;
use crate::maze::{Fallback, Maze, Moves};
use crate::search::{Method, Solution};

#[derive(Clone, Debug, Default)]
pub(crate) struct Annotation {
    /// Whether an array has its start and its ends even where the rules would find them.
    pub(crate) has_marks: bool,
    /// The search for the path, if that is to be written.
    pub(crate) method: Option<Method>,
}

impl Annotation {
    pub(crate) fn is_given(&self) -> bool {
        self.has_marks || self.method.is_some()
    }

    /// A whole file of `tokens` or `npy`.
    pub(crate) fn write(
        &self,
        format: Format,
        maze: &Maze,
        out: &mut dyn Write,
        notes: &mut Notes,
    ) -> Result<()> {
        if format == Format::Tokens {
            let cells = as_cells(format, &as_flat(format, maze, notes)?, tokens::HOLDS.masks, notes)?;
            let stored = as_stored(format, cells, None, tokens::HOLDS, notes);
            return tokens::write(&stored, self.checked_method(notes), out, notes);
        }
        let tiles = maze.to_tiles()?;
        out.write_all(&npy_header(&[tiles.height(), tiles.width()]))?;
        self.write_slice(maze, out, notes)
    }

    /// One maze of an array, without the header.
    pub(crate) fn write_slice(&self, maze: &Maze, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
        // Only its warnings are wanted, since a path may lead across a seam.
        as_flat(Format::Npy, maze, notes)?;
        let tiles = maze.to_tiles()?;
        if tiles.moves != Moves::Four {
            notes.warn(format!("npy does not record the moves; read it with `moves: {}`", tiles.moves));
        }
        if !self.is_given() && !rules_find_the_ends(&tiles) {
            notes.warn("npy without marks loses a start or an end that the walls do not show; `marks: true` keeps them");
        }
        let solution =
            self.checked_method(notes).map(|method| method.run(&(&tiles).into(), None)).transpose()?;
        if solution.as_ref().is_some_and(|solution| !solution.is_solved()) {
            notes.warn("a maze without a path gets an empty one in npy: no tile is 4");
        }
        write_values(&tiles, self.is_given(), solution.iter().flat_map(Solution::positions), out)
    }

    fn checked_method(&self, notes: &mut Notes) -> Option<&Method> {
        self.method.as_ref().inspect(|method| method.warn_of_idle_options(notes))
    }
}

fn rules_find_the_ends(tiles: &Maze) -> bool {
    let mut bare = Maze { start: None, ends: Vec::new(), ..tiles.clone() };
    bare.settle_ends(Fallback::FirstToLast);
    (bare.start, &bare.ends) == (tiles.start, &tiles.ends)
}
