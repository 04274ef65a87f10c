//! Things to make: a solid to print, and outlines to cut. Both are built from one plan of the walls.

#[cfg(feature = "making")]
mod cut;
#[cfg(feature = "making")]
mod plan;
#[cfg(feature = "making")]
mod region;
mod sizes;
#[cfg(feature = "making")]
mod solid;

use std::io::Write;

pub(crate) use sizes::Sizes;

use crate::error::{Notes, Result, error};
use crate::maze::{Layout, Maze, Moves};
use crate::puzzle::Puzzle;

/// How a solid's file begins. A binary STL must not begin with "solid".
pub(crate) const STL_HEADER: &str = "A maze by mazekit, in millimetres";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Product {
    Solid,
    Cut,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Making {
    product: Product,
    sizes: Sizes,
}

impl Making {
    /// Checks the sizes alone, before any maze is made or read.
    pub(crate) fn new(product: Product, sizes: Sizes) -> Result<Self> {
        sizes.check()?;
        Ok(Self { product, sizes })
    }

    fn name(&self) -> &'static str {
        match self.product {
            Product::Solid => "stl",
            Product::Cut => "`cut`",
        }
    }

    /// Refuses what is not flat or is too large, which is known before a maze is carved.
    pub(crate) fn check_layout(&self, layout: &Layout) -> Result<()> {
        let more = if layout.is_woven() {
            "the crossings of a weave"
        } else if layout.levels() > 1 {
            "levels"
        } else {
            return self.sizes.check_fit(layout.sheet());
        };
        Err(error!(Unsupported, "{} needs a flat maze, so it cannot hold {more}; use a picture", self.name()))
    }

    pub(crate) fn write(&self, puzzle: &Puzzle, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
        let Puzzle::Maze(maze) = puzzle else {
            return Err(error!(
                Unsupported,
                "{} needs a maze, not a graph; convert lays a graph out as one",
                self.name()
            ));
        };
        if maze.layout.is_woven() || maze.levels() > 1 {
            self.check_layout(&maze.layout)?;
        }
        // Tiles that draw square cells get thin walls, as they do in a picture.
        let flat = Maze { terrain: None, ..maze.sheet(0) }.cells_if_possible();
        self.check_layout(&flat.layout)?;
        self.write_flat(&flat, out, notes)?;
        self.note_losses(maze, &flat, notes);
        Ok(())
    }

    #[cfg(feature = "making")]
    fn write_flat(&self, maze: &Maze, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
        let plan = plan::Plan::new(maze, &self.sizes);
        let walls = plan.walls()?;
        let has_base = self.product == Product::Solid && self.sizes.base() > 0.0;
        let base = has_base.then(|| plan.base()).transpose()?;
        match base.as_ref().unwrap_or(&walls).piece_count() {
            0 => return Err(error!(Unsupported, "this maze has no walls, so there is nothing to make")),
            1 => {}
            pieces if has_base => notes.warn(format!("the base falls into {pieces} pieces")),
            pieces => notes.note(format!("the walls are {pieces} separate pieces")),
        }
        match self.product {
            Product::Solid => solid::write(&walls, base.as_ref(), &self.sizes, plan.size(), out),
            Product::Cut => cut::write(&walls, plan.size(), out),
        }
    }

    #[cfg(not(feature = "making"))]
    fn write_flat(&self, _: &Maze, _: &mut dyn Write, _: &mut Notes) -> Result<()> {
        Err(error!(Unsupported, "this build has no {}; build with the making feature", self.name()))
    }

    fn note_losses(&self, maze: &Maze, flat: &Maze, notes: &mut Notes) {
        let name = self.name();
        if maze.terrain.is_some() {
            notes.warn(format!("{name} does not show costs"));
        }
        if maze.wrap().is_some() {
            notes.warn(format!("{name} is flat, so a passage that wraps is an opening at both edges"));
        }
        if flat.moves == Moves::Eight {
            notes.warn("walls that touch at a corner are joined, so no diagonal move passes between them");
        }
        if flat.is_tiles() && self.sizes.thickness.is_some() {
            notes.warn("`wall-thickness` has no effect, since these walls are whole tiles of `cell-size`");
        }
        if flat.start.iter().chain(&flat.ends).any(|spot| spot.opening.is_none()) {
            notes.note(format!("{name} does not mark the start and the ends"));
        }
    }
}
