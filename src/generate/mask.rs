//! Masks: which cells of a shape belong to the maze.

use crate::bits::Bits;
use crate::error::{Notes, Result, error};
use crate::maze::{Fraction, Layout, Maze, Node, Position, Topology, each_port, nodes_in, row_nodes};

/// An outline for a maze to fill. It is stretched to the maze's size.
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

    /// The cells whose centres are inside. If they fall into separate parts, only the largest is kept.
    pub(super) fn cells(&self, layout: &Layout, notes: &mut Notes) -> Result<Bits> {
        let (topology, geometry) = (layout.topology(), layout.geometry());
        let mut inside = Bits::new(topology.bit_len());
        for row in 0..topology.rows() {
            for (column, cell) in row_nodes(topology, row).enumerate() {
                inside.assign(cell, self.0.is_floor(self.position_at(geometry.sample_point((row, column)))));
            }
        }
        largest_part(topology, inside, notes)
    }

    /// The mask's own row and column at a point so far down and across.
    fn position_at(&self, [down, across]: [Fraction; 2]) -> Position {
        let scale = |(part, whole): Fraction, side: usize| {
            (i128::from(part) * side as i128 / i128::from(whole)) as usize
        };
        (scale(down, self.0.height()), scale(across, self.0.width()))
    }
}

pub(super) fn largest_part(topology: &dyn Topology, mut cells: Bits, notes: &mut Notes) -> Result<Bits> {
    let mut unreached = cells.clone();
    let sizes =
        nodes_in(topology, &cells).map(|cell| (take_part(topology, &mut unreached, cell, |_| {}), cell));
    let parts: Vec<(usize, Node)> = sizes.filter(|&(size, _)| size > 0).collect();
    // Reversed, so that the first of two equal parts wins.
    let Some(&(size, first)) = parts.iter().rev().max_by_key(|(size, _)| size) else {
        return Err(error!(
            Usage,
            "the mask leaves no cell at this size; dark is inside, and a larger `size` may help"
        ));
    };
    if parts.len() > 1 {
        notes.warn(format!(
            "the mask falls into {} parts; only the largest, of {size} cells, is used",
            parts.len()
        ));
    }
    let mut largest = Bits::new(topology.bit_len());
    take_part(topology, &mut cells, first, |cell| largest.set(cell));
    Ok(largest)
}

/// Takes the cells connected to `first` out of `cells`, and counts them.
fn take_part(topology: &dyn Topology, cells: &mut Bits, first: Node, mut visit: impl FnMut(Node)) -> usize {
    let (mut pending, mut count) =
        (std::collections::VecDeque::from_iter(cells.get(first).then_some(first)), 0);
    cells.clear(first);
    while let Some(cell) = pending.pop_front() {
        visit(cell);
        count += 1;
        for neighbour in each_port(topology.neighbours_in(cells, cell)).map(|port| topology.step(cell, port))
        {
            cells.clear(neighbour);
            pending.push_back(neighbour);
        }
    }
    count
}
