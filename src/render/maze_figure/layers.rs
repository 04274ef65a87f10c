//! All of a maze that each band draws straight from the bits: its floor, its walls or corridors, and its stairs.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use super::corridors::Corridors;
use super::floor::{Floor, fill_cells};
use super::grid::Grid;
use super::rounded;
use super::stairs::Stairs;
use super::walls::{LARGE_LOT, LOT, Walls};
use crate::bits::Bits;
use crate::maze::{Maze, Node, Scale};
use crate::render::look::{Look, Style};
use crate::render::paint::{Canvas, Colour, Colours, OPAQUE, Part, Tint};
use crate::render::remark::remark_on;

/// So many cells of one colour are filled as one shape, which keeps a vector picture small.
const LONGEST_RUN: usize = 256;

pub(crate) struct Layers {
    grid: Grid,
    open: Arc<Bits>,
    colours: Colours,
    pub(crate) floor: Floor,
    /// For the file, if the picture cannot be read back.
    pub(crate) remark: Option<String>,
    /// Those of each level. Corridors have none.
    walls: Vec<Walls>,
    stairs: Option<Stairs>,
    /// The cells that hold a start or an end.
    rooms: HashSet<Node>,
}

impl Layers {
    pub(super) fn new(
        grid: &Grid,
        maze: &Maze,
        colours: &Colours,
        look: &Look,
        floor: Floor,
        stairs: Option<Stairs>,
    ) -> Self {
        let grid = Grid { layout: maze.layout.clone(), ..*grid };
        let lot = if colours.opacity(Part::Wall) < OPAQUE { LARGE_LOT } else { LOT };
        let inside = maze.start.iter().chain(&maze.ends).filter(|spot| spot.opening.is_none());
        let of_level = |level| Walls {
            grid: grid.sheet(level),
            open: maze.sheet(level).open,
            colour: colours.wall,
            lot,
        };
        let walls = (0..maze.levels()).filter(|_| !grid.has_corridors()).map(of_level).collect();
        Self {
            grid,
            open: maze.open.clone(),
            colours: *colours,
            floor,
            remark: remark_on(maze, look),
            rooms: inside.map(|spot| spot.node).collect(),
            walls,
            stairs,
        }
    }

    /// What lies under a path.
    pub(crate) fn draw_floor(&self, canvas: &mut dyn Canvas, tint: Option<&Tint>, band: &Range<f64>) {
        if self.grid.has_corridors() {
            self.with_corridors(tint, |corridors| corridors.draw(canvas, band));
        } else if tint.is_some() || !self.floor.shades.is_empty() {
            // A tint on bare paper has a shape for each cell, which an editor can pick.
            let longest = if self.floor.shades.is_empty() { 1 } else { LONGEST_RUN };
            fill_cells(canvas, &self.grid, &self.open, band, longest, |slot| self.colour_of(tint, slot));
        }
    }

    /// What lies over a path.
    pub(crate) fn draw_walls(&self, canvas: &mut dyn Canvas, tint: Option<&Tint>, band: &Range<f64>) {
        if self.grid.has_corridors() {
            self.with_corridors(tint, |corridors| corridors.draw_bridges(canvas, band));
        }
        canvas.set_opacity(self.colours.opacity(Part::Wall));
        for walls in &self.walls {
            match self.grid.style {
                Style::Rounded => {
                    rounded::draw(walls, canvas, band, tint.is_some() || !self.floor.shades.is_empty())
                }
                _ => walls.draw(canvas, band),
            }
        }
        canvas.set_opacity(OPAQUE);
        if let Some(water) = &self.floor.deep_water {
            fill_cells(canvas, &self.grid, &water.beyond_shore, band, LONGEST_RUN, |_| {
                self.floor.shades.first().copied()
            });
        }
    }

    /// What lies over everything, labels too.
    pub(crate) fn draw_stairs(&self, canvas: &mut dyn Canvas, band: &Range<f64>) {
        if let Some(stairs) = &self.stairs {
            stairs.draw(canvas, &self.grid, &self.open, &self.colours, band);
        }
    }

    pub(crate) fn scale(&self) -> Scale {
        self.grid.scale
    }

    fn colour_of(&self, tint: Option<&Tint>, slot: usize) -> Option<Colour> {
        tint.and_then(|tint| tint.of_slot(slot)).or_else(|| self.floor.of_slot(slot))
    }

    fn with_corridors(&self, tint: Option<&Tint>, draw: impl FnOnce(Corridors<'_>)) {
        let floor =
            |node| self.colour_of(tint, self.grid.topology().slot(node)).unwrap_or(self.colours.background);
        let (casing, rooms) = (self.colours.casing(), &self.rooms);
        draw(Corridors { grid: &self.grid, open: &self.open, casing, rooms, floor: &floor });
    }
}
