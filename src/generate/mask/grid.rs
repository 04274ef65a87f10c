//! A mask's own pixels, and how they are laid over cells.

use super::parts::take_part;
use crate::bits::Bits;
use crate::error::{Notes, Result};
use crate::maze::{Fraction, Layout, Maze, Node, Position, Shape, nodes_in, row_nodes};

/// Lengths are counted in this part of a pixel or a cell, so that they are whole numbers.
const FINE: i128 = 1024;

/// An outline for a maze to fill. It is stretched to the maze's size, unless
/// [`keep_proportions`](crate::Generator::keep_proportions) is set.
///
/// ```
/// use mazekit::{Generator, Mask};
///
/// let frame = Mask::new(3, 3, |position| position != (1, 1))?;
/// let maze = Generator::new(9, 9).mask(frame).generate()?;
/// assert_eq!(maze.cells().count(), 72);
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Mask(Maze);

impl Mask {
    /// Builds a mask by asking for each `(row, column)` whether it is inside.
    pub fn new(width: usize, height: usize, is_inside: impl FnMut(Position) -> bool) -> Result<Self> {
        Maze::from_tiles(width, height, is_inside).map(Self)
    }

    pub(crate) fn size(&self) -> (usize, usize) {
        (self.0.width(), self.0.height())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.open.iter().next().is_none()
    }

    pub(super) fn is_in_one_part(&self) -> bool {
        let mut unreached = (*self.0.open).clone();
        if let Some(first) = self.0.open.iter().next() {
            take_part(self.0.topology(), &mut unreached, first, |_| {});
        }
        unreached.iter().next().is_none()
    }

    /// The mask together with all that it encloses.
    pub(super) fn filled(&self, notes: &mut Notes) -> Result<Self> {
        let (width, height) = self.size();
        let paper = Maze::from_tiles(width, height, |pixel| !self.0.is_floor(pixel))?;
        let (topology, mut enclosed) = (paper.topology(), (*paper.open).clone());
        let sides = (0..height).flat_map(|row| [(row, 0), (row, width - 1)]);
        for pixel in sides.chain((0..width).flat_map(|column| [(0, column), (height - 1, column)])) {
            take_part(topology, &mut enclosed, topology.node(pixel), |_| {});
        }
        if enclosed.iter().next().is_none() {
            notes.warn("`fill-mask` has no effect, since nothing is enclosed; the outline may have a gap");
        }
        Self::new(width, height, |pixel| self.0.is_floor(pixel) || enclosed.get(topology.node(pixel)))
    }

    /// Laid over the whole of a flat layout.
    pub(super) fn stretched<'a>(&'a self, layout: &'a Layout) -> Overlay<'a> {
        Overlay {
            mask: self,
            layout,
            span: [self.0.height(), self.0.width()].map(|side| side as i128 * FINE),
        }
    }

    /// Laid in the middle of a flat layout, undistorted and as large as fits. It keeps off the `spared`
    /// outer rings of a round one.
    pub(super) fn fitted<'a>(&'a self, layout: &'a Layout, spared: usize) -> Overlay<'a> {
        let stretched = self.stretched(layout);
        let span = if layout.shape() == Shape::Round {
            let rings = layout.topology().rows();
            [self.diameter() * rings as i128 / rings.saturating_sub(spared).max(1) as i128; 2]
        } else {
            // An extent takes only sums, products and quotients, which every platform rounds alike.
            let extent = layout.geometry().extent();
            let [tall, wide] = [extent.y, extent.x].map(|side| (side * FINE as f64) as i128);
            let [height, width] = stretched.span;
            [height.max(width * tall / wide), width.max(height * wide / tall)]
        };
        Overlay { span, ..stretched }
    }

    /// Of the least circle round the mask's middle that holds all that is inside.
    fn diameter(&self) -> i128 {
        let (width, height) = self.size();
        let reach = |at: usize, side: usize| ((2 * at + 1).abs_diff(side) as i128 + 1).pow(2);
        let squares = self.0.cells().map(|(row, column)| reach(row, height) + reach(column, width));
        (squares.max().unwrap_or(1) * FINE * FINE).isqrt()
    }
}

/// A mask that lies over a layout.
pub(super) struct Overlay<'a> {
    mask: &'a Mask,
    pub(super) layout: &'a Layout,
    /// The height and the width that the layout covers, in the mask's own lengths.
    span: [i128; 2],
}

impl Overlay<'_> {
    /// The cells whose centres are inside.
    pub(super) fn cells(&self) -> Bits {
        let topology = self.layout.topology();
        let mut inside = Bits::new(topology.bit_len());
        for row in 0..topology.rows() {
            for (column, cell) in row_nodes(topology, row).enumerate() {
                inside.assign(cell, self.pixel((row, column)).is_some_and(|at| self.mask.0.is_floor(at)));
            }
        }
        inside
    }

    pub(super) fn pixel_under(&self, cell: Node) -> Option<Position> {
        self.pixel(self.layout.topology().position(cell))
    }

    fn pixel(&self, cell: Position) -> Option<Position> {
        let [down, across] = self.layout.geometry().sample_point(cell);
        let scale = |(part, whole): Fraction, span: i128, side: usize| {
            let margin = (span - side as i128 * FINE) / 2;
            usize::try_from((i128::from(part) * span / i128::from(whole) - margin).div_euclid(FINE)).ok()
        };
        let (width, height) = self.mask.size();
        Some((scale(down, self.span[0], height)?, scale(across, self.span[1], width)?))
    }
}

/// The cells of one level, on every level of a layout.
pub(super) fn on_every_level(layout: &Layout, level: &Layout, cells: Bits) -> Bits {
    if layout.levels() == 1 && layout == level {
        return cells;
    }
    let (topology, flat) = (layout.topology(), level.topology());
    let mut all = Bits::new(topology.bit_len());
    for (row, column) in nodes_in(flat, &cells).map(|cell| flat.position(cell)) {
        (0..layout.levels()).for_each(|level| all.set(topology.node((level * flat.rows() + row, column))));
    }
    all
}
