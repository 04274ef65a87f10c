//! The walls of one flat sheet. They are never stored as shapes: each band draws its own part from the bits.

use std::ops::Range;
use std::sync::Arc;

use super::grid::Grid;
use crate::bits::Bits;
use crate::maze::{Layout, Node, Square, Tiles, Topology};
use crate::render::paint::{Canvas, Colour, Path, Pen};

/// Shapes are handed to the canvas in lots of about this many, which keeps memory flat.
pub(super) const LOT: usize = 4096;
/// For translucent walls.
pub(super) const LARGE_LOT: usize = 256 * LOT;
/// A box costs far less than a stroke, so more go into a lot.
const LOT_OF_BOXES: usize = 16 * LOT;

pub(super) struct Walls {
    pub(super) grid: Grid,
    pub(super) open: Arc<Bits>,
    pub(super) colour: Colour,
    /// How many shapes go into a lot. Translucent walls would be darker where two lots meet.
    pub(super) lot: usize,
}

impl Walls {
    fn nodes(&self, row: usize, columns: Range<usize>) -> impl Iterator<Item = Node> + '_ {
        columns
            .map(move |column| self.grid.topology().node((row, column)))
            .filter(|&node| self.open.get(node))
    }

    pub(super) fn draw(&self, canvas: &mut dyn Canvas, band: &Range<f64>) {
        match self.grid.layout {
            Layout::Tiles(tiles) => self.draw_tiles(tiles, canvas, band),
            Layout::Square(square) => self.draw_square(square, canvas, band),
            _ => self.draw_sides(canvas, band),
        }
    }

    fn draw_tiles(&self, tiles: Tiles, canvas: &mut dyn Canvas, band: &Range<f64>) {
        let mut boxes = Vec::new();
        for row in self.grid.rows_in(band) {
            let first = tiles.node((row, 0));
            let corner = |column: usize, row: usize| self.grid.scale.at(column as f64, row as f64);
            let walls = runs(0..tiles.width, |column| !self.open.get(first + column));
            boxes.extend(walls.map(|run| [corner(run.start, row), corner(run.end, row + 1)]));
            if boxes.len() > LOT_OF_BOXES {
                canvas.boxes(&std::mem::take(&mut boxes), self.colour);
            }
        }
        canvas.boxes(&boxes, self.colour);
    }

    fn draw_square(&self, square: Square, canvas: &mut dyn Canvas, band: &Range<f64>) {
        let (tiles, rows) = (square.tiles, self.grid.rows_in(band));
        // A closed door is a wall only if there is a cell on one of its sides.
        let is_wall = |door: usize, gap: usize| {
            !self.open.get(door) & (self.open.get(door - gap) | self.open.get(door + gap))
        };
        let post = |column: usize, row: usize| self.grid.scale.at(column as f64, row as f64);
        let level = (rows.start..=rows.end).flat_map(|row| {
            let first = tiles.node((2 * row, 1));
            let walls = runs(0..square.width(), move |column| is_wall(first + 2 * column, tiles.stride()));
            walls.map(move |run| [post(run.start, row), post(run.end, row)])
        });
        let upright = (0..=square.width()).flat_map(|column| {
            let walls = runs(rows.clone(), move |row| is_wall(tiles.node((2 * row + 1, 2 * column)), 1));
            walls.map(move |run| [post(column, run.start), post(column, run.end)])
        });
        let mut bars = Vec::with_capacity(LOT);
        level.chain(upright).for_each(|bar| {
            bars.push(bar);
            if bars.len() == self.lot {
                canvas.bars(&bars, self.colour, self.grid.scale.wall);
                bars.clear();
            }
        });
        canvas.bars(&bars, self.colour, self.grid.scale.wall);
    }

    fn draw_sides(&self, canvas: &mut dyn Canvas, band: &Range<f64>) {
        let (grid, topology) = (&self.grid, self.grid.topology());
        let pen = Pen::round(self.colour, grid.scale.wall);
        let passes = grid.geometry().wall_passes();
        let mut path = Path::default();
        for (row, columns) in grid.runs_in(band) {
            for pass in passes {
                for node in self.nodes(row, columns.clone()) {
                    let walls = topology.ports(node) & !topology.open_doors(&self.open, node);
                    // A wall between two cells is drawn by the later one.
                    let is_mine = |next: Node| next < node || !self.open.get(next);
                    for &port in *pass {
                        if walls >> port & 1 == 1 && is_mine(topology.step(node, port)) {
                            grid.trace(&mut path, node, port, false);
                        }
                    }
                    if path.0.len() > self.lot {
                        canvas.stroke(&std::mem::take(&mut path), pen);
                    }
                }
            }
        }
        canvas.stroke(&path, pen);
    }
}

/// The longest stretches of `span` in which `test` holds.
pub(super) fn runs(
    mut span: Range<usize>,
    test: impl Fn(usize) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let start = span.find(|&index| test(index))?;
        Some(start..span.find(|&index| !test(index)).unwrap_or(span.end))
    })
}
