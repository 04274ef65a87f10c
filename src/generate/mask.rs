//! Masks: which cells of a shape belong to the maze.

use crate::bits::Bits;
use crate::error::{Notes, Result, error};
use crate::maze::{Layout, Maze, Node, Position, Topology, each_port, nodes_in, row_nodes};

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
        let topology = layout.topology();
        let mut inside = Bits::new(topology.bit_len());
        for row in 0..topology.rows() {
            for (column, cell) in row_nodes(topology, row).enumerate() {
                inside.assign(cell, self.0.is_floor(self.sample_point(layout, (row, column))));
            }
        }
        largest_part(topology, inside, notes)
    }

    /// Whole numbers only, so that a seed gives the same maze on every platform.
    fn sample_point(&self, layout: &Layout, (row, column): Position) -> Position {
        let topology = layout.topology();
        let (rows, columns) = (topology.rows() as i64, topology.row_len(row) as i64);
        let (row, column) = (row as i64, column as i64);
        let [down, across] = match layout {
            Layout::Hex(_) => [(2 * row + 1, 2 * rows), (2 * column + 1 + row % 2, 2 * columns + 1)],
            Layout::Round(_) => {
                let (turn, radius) =
                    ((2 * column + 1) * TURN / (2 * columns), if row == 0 { 0 } else { 2 * row + 1 });
                let offsets = [-sine(turn + TURN / 4), sine(turn)];
                offsets.map(|offset| (2 * rows * TURN + radius * offset, 4 * rows * TURN))
            }
            _ => [(2 * row + 1, 2 * rows), (2 * column + 1, 2 * columns)],
        };
        let scale = |(part, whole): (i64, i64), side: usize| {
            (i128::from(part) * side as i128 / i128::from(whole)) as usize
        };
        (scale(down, self.0.height()), scale(across, self.0.width()))
    }
}

const TURN: i64 = 1 << 16;

/// Bhaskara's approximation. `TURN` is both a full turn and the largest result.
fn sine(angle: i64) -> i64 {
    let half = TURN / 2;
    let product = angle % half * (half - angle % half);
    let size = TURN * 16 * product / (5 * half * half - 4 * product);
    if angle % TURN < half { size } else { -size }
}

pub(super) fn largest_part(topology: &dyn Topology, mut cells: Bits, notes: &mut Notes) -> Result<Bits> {
    let mut unreached = cells.clone();
    let sizes =
        nodes_in(topology, &cells).map(|cell| (take_part(topology, &mut unreached, cell, |_| {}), cell));
    let parts: Vec<(usize, Node)> = sizes.filter(|&(size, _)| size > 0).collect();
    let Some(&(size, first)) = parts.iter().rev().max_by_key(|(size, _)| size) else {
        return Err(error!(
            Usage,
            "the mask leaves no cell at this size; dark is inside, and a larger --size may help"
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
