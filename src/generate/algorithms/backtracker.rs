//! Walks to a random uncarved neighbour for as long as there is one, and backs up when there is none.
//! The result is a few long, winding corridors with short side branches, and a long solution.

use crate::bits::{Packed, low_bits};
use crate::error::Result;
use crate::generate::carving::{CELLS_PER_WORD, Carver, Change, Method, any_shape};
use crate::maze::{Cells, EAST, NORTH, SOUTH, Square, Topology, WEST};
use crate::random::{PICK_DRAWS, Random, pick};

pub(super) const METHOD: Method = any_shape!(carve, squares: carve_squares);

/// The fast path takes a byte for each cell and up to four more, where the plain one takes two bits.
const MOST_CELLS_FOR_BYTES: usize = 40_000_000;
/// A smaller maze is carved before a table of all moves would have paid for itself.
const LEAST_CELLS_FOR_A_TABLE: usize = 600;
/// The low half of a cell's byte in the fast path.
const EXITS: u8 = 0x0f;
/// Where the high half begins, which has a bit for each port too.
const WAY_BACK_SHIFT: usize = 4;

fn carve<T: Cells>(carver: &mut Carver<'_, '_, T>) -> Result<()> {
    let topology = carver.topology;
    let mut way_back = Packed::zeros(0, topology.port_bits());
    let mut cell = carver.enter_anywhere();
    loop {
        let exits = carver.uncarved_neighbours(cell);
        if exits != 0 {
            let port = carver.random.one_of(exits);
            way_back.push(topology.back(cell, port));
            cell = carver.carve(cell, port);
        } else {
            let Some(port) = way_back.pop() else { return Ok(()) };
            cell = topology.step(cell, port);
            carver.report(Change::Visit(cell));
        }
    }
}

/// The same maze in half the time. Each cell's byte holds its uncarved neighbours in the low half, so that a
/// step is one load and one look-up, and the port that leads back in the high half.
fn carve_squares(carver: &mut Carver<'_, '_, Square>) -> Result<()> {
    let (width, height) = (carver.topology.width(), carver.topology.rows());
    if carver.watcher.is_some() || carver.is_masked || width * height > MOST_CELLS_FOR_BYTES {
        return carve(carver);
    }
    let stride = width + 1;
    let index = |(row, column): (usize, usize)| (row + 1) * stride + column;
    // A border all round, and room to read a whole word of cells at the end of the last row.
    let mut cells = vec![0_u8; (height + 2) * stride + CELLS_PER_WORD];
    for row in 0..height {
        let line = &mut cells[index((row, 0))..][..width];
        line.fill(u8::from(row > 0) << NORTH | 1 << EAST | u8::from(row + 1 < height) << SOUTH | 1 << WEST);
        line[0] &= !(1 << WEST);
        line[width - 1] &= !(1 << EAST);
    }
    let offsets = [-(stride as i32), 1, stride as i32, -1];
    let move_for = |draw: usize, exits: u8| {
        let port = pick(exits, draw) % 4;
        (offsets[port], 1_u8 << (WAY_BACK_SHIFT + (port + 2) % 4))
    };
    let first = carver.enter_anywhere();
    let first = index(carver.topology.position(first));
    if width * height < LEAST_CELLS_FOR_A_TABLE {
        walk(&mut cells, stride, first, &mut carver.random, move_for);
    } else {
        let moves: [[(i32, u8); 16]; PICK_DRAWS] =
            std::array::from_fn(|draw| std::array::from_fn(|exits| move_for(draw, exits as u8)));
        walk(&mut cells, stride, first, &mut carver.random, |draw, exits| moves[draw][usize::from(exits)]);
    }

    // The ways back are the open doors. Copy them into the plane, a word at a time.
    for first in
        (0..height).flat_map(|row| (0..width).step_by(CELLS_PER_WORD).map(move |column| (row, column)))
    {
        let eights = cells[index(first)..][..CELLS_PER_WORD].as_chunks::<8>().0;
        for port in 0..4 {
            let gather =
                |bytes: &[u8; 8]| gather_bytes(u64::from_le_bytes(*bytes) >> (WAY_BACK_SHIFT + port));
            let doors = eights.iter().rev().fold(0, |doors, bytes| doors << 8 | gather(bytes));
            carver.open_many(first, (doors & low_bits(width - first.1)) as u32, port);
        }
    }
    Ok(())
}

/// For a draw and a set of exits, `move_for` gives the offset to the next cell, and that cell's way back.
#[inline]
fn walk(
    cells: &mut [u8],
    stride: usize,
    mut cell: usize,
    random: &mut Random,
    move_for: impl Fn(usize, u8) -> (i32, u8),
) {
    // Only a cell with another exit is worth coming back to.
    let (mut forks, mut depth) = (vec![0_u32; cells.len()], 0);
    // These copies can stay in the processor's registers.
    let (mut draws, mut exits) = (random.clone(), cells[cell] & EXITS);
    'walk: loop {
        cells[cell - stride] &= !(1 << SOUTH);
        cells[cell + 1] &= !(1 << WEST);
        cells[cell + stride] &= !(1 << NORTH);
        cells[cell - 1] &= !(1 << EAST);
        while exits == 0 {
            let Some(below) = usize::checked_sub(depth, 1) else { break 'walk };
            (cell, depth) = (forks[below] as usize, below);
            exits = cells[cell] & EXITS;
        }
        let (offset, way_back) = move_for(draws.below(PICK_DRAWS), exits);
        forks[depth] = cell as u32;
        // The cell stays on the stack if it has more than one exit, which spares a branch.
        depth += usize::from(exits & (exits - 1) != 0);
        cell = cell.wrapping_add_signed(offset as isize);
        exits = cells[cell] & EXITS;
        cells[cell] |= way_back;
    }
    *random = draws;
}

/// The lowest bit of each byte, packed into one byte.
fn gather_bytes(word: u64) -> u64 {
    // The product moves the bit of byte `n` to place `56 + n`, and nothing carries.
    (word & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
