//! A puzzle that remembers its file, so that its solution can be shown in the same symbols.

use std::io::Write;

use crate::error::Result;
use crate::format::conventions::Conventions;
use crate::format::source::Draft;
use crate::format::table::Format;
use crate::maze::{Maze, Shape};
use crate::puzzle::Puzzle;
use crate::search::Solution;
use crate::text::notation::{ArtStyle, Notation, TileStyle, Trail, write_costs};

pub(crate) struct Loaded {
    pub(crate) puzzle: Puzzle,
    pub(crate) format: Format,
    /// Why it was read in that format.
    pub(crate) reason: &'static str,
    pub(super) notation: Option<Notation>,
    /// Whether the file is a grid of numbers.
    pub(crate) is_numeric: bool,
    /// Each line that was passed over, and what it was taken for.
    pub(crate) skipped: Vec<(usize, &'static str)>,
    /// A warning of what else the file holds, for when it is converted.
    pub(crate) dropped: Option<String>,
    /// The other formats that could read the file, if they were asked for.
    pub(crate) rivals: Vec<Format>,
}

impl Loaded {
    pub(super) fn new(
        format: Format,
        reason: &'static str,
        Draft { puzzle, notation, skipped, dropped, conventions, .. }: Draft,
    ) -> Self {
        let is_numeric = conventions == Conventions::Numeric;
        Self {
            puzzle,
            format,
            reason,
            notation,
            is_numeric,
            skipped: skipped.into_lines(),
            dropped,
            rivals: Vec::new(),
        }
    }

    /// A puzzle that came from no file, and so is shown as its document would be.
    pub(crate) fn given(puzzle: &Puzzle) -> Self {
        Self::new(Format::Json, "it was given as it is", Draft::new(puzzle, Conventions::Stated))
    }

    /// Whether this is a maze that text can show.
    pub(crate) fn is_printable(&self) -> bool {
        matches!(&self.puzzle, Puzzle::Maze(maze) if maze.shape() == Shape::Square && !maze.layout.is_woven())
    }

    /// Writes the maze in its file's own notation, or the nearest one, with the path drawn.
    pub(crate) fn write_solved(
        &self,
        solution: &Solution,
        coloured: bool,
        out: &mut dyn Write,
    ) -> Result<()> {
        let Puzzle::Maze(maze) = &self.puzzle else { return Ok(()) };
        for (level, trail) in Trail::of_levels(maze, solution, coloured).iter().enumerate() {
            if maze.levels() > 1 {
                writeln!(out, "{}Level {level}", if level > 0 { "\n" } else { "" })?;
            }
            self.write_sheet(&maze.sheet(level), maze.terrain.is_some(), Some(trail), out)?;
        }
        Ok(())
    }

    fn write_sheet(
        &self,
        maze: &Maze,
        has_costs: bool,
        trail: Option<&Trail>,
        out: &mut dyn Write,
    ) -> Result<()> {
        match &self.notation {
            Some(Notation::Costs) => write_costs(maze, trail, out),
            None if has_costs && maze.is_tiles() => write_costs(maze, trail, out),
            Some(Notation::Tiles(style)) => style.write(maze, trail, out),
            Some(Notation::Art(style)) => style.write(maze, trail, out),
            None if !maze.is_tiles() => ArtStyle::ASCII.write(maze, trail, out),
            None if self.format == Format::MovingAi => {
                TileStyle::new("@", ".", "").unmarked().write(maze, trail, out)
            }
            None => TileStyle::new("1", "0", " ").unmarked().write(maze, trail, out),
        }
    }
}
