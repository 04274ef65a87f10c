//! The rounds for a large grid of squares, a block at a time, on all cores and within their caches.
//!
//! Every [`SIDE`]th row and column is a line, and the blocks between them share its cells. A part with no cell on
//! a line has all its walls in one block, and so can remove its lightest there. That leaves one part for each
//! cell on a line, and only the walls between those are kept for the last rounds.

use std::hint::select_unpredictable;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::Weights;
use super::rounds::{NUMBERED, Wall, join, merge};
use crate::bits::Bits;
use crate::maze::{Cells, EAST, Position, SOUTH, Square, Topology};

/// Smaller blocks leave more walls for the end, and larger ones outgrow the cache.
pub(super) const SIDE: usize = 128;
const NO_WALL: u64 = u64::MAX;

/// Kept from block to block, since fresh memory costs a quarter as much as the work done in it.
#[derive(Default)]
struct Lists {
    /// The weights of each cell's walls to the east and to the south.
    onward: Vec<[u64; 2]>,
    walls: Vec<Wall>,
    /// The numbers of the doors to open.
    doors: Vec<u32>,
}

pub(super) fn carve(square: &Square, plane: &mut Bits, weights: Weights) {
    let (width, height) = (square.width(), square.rows());
    let corners =
        (0..height).step_by(SIDE).flat_map(|top| (0..width).step_by(SIDE).map(move |left| (top, left)));
    let mut walls = Vec::new();
    let results = Mutex::new((&mut *plane, &mut walls));
    // No two walls weigh the same, so the order in which the blocks finish changes nothing.
    corners.collect::<Vec<_>>().into_par_iter().for_each_init(Lists::default, |lists, corner| {
        let undecided = carve_block(square, corner, weights, lists);
        let (plane, walls) = &mut *results.lock().unwrap_or_else(PoisonError::into_inner);
        lists.doors.drain(..).for_each(|door| plane.set(square.numbered_door(door)));
        walls.extend(undecided);
    });
    let (level, upright) = (height.div_ceil(SIDE), width.div_ceil(SIDE));
    let on_lines = level * width + upright * (height - level);
    join(&mut walls, 0, on_lines, weights, |door| plane.set(square.numbered_door(door)));
}

/// Numbers the cells of the level lines first, and then the other cells of the upright ones.
fn number_on_lines(square: &Square, (row, column): Position) -> u32 {
    let (width, level) = (square.width(), square.rows().div_ceil(SIDE));
    let number = match row % SIDE {
        0 => row / SIDE * width + column,
        _ => level * width + column / SIDE * (square.rows() - level) + row - row.div_ceil(SIDE),
    };
    number as u32
}

/// Lists the doors to open, and returns the walls that are left between cells on the lines.
fn carve_block(square: &Square, (top, left): Position, weights: Weights, lists: &mut Lists) -> Vec<Wall> {
    let Lists { onward, walls, doors } = lists;
    // The far lines are in the block too, but the walls along them belong to the next.
    let (rows, columns) = ((square.rows() - top).min(SIDE + 1), (square.width() - left).min(SIDE + 1));
    let (own_rows, own_columns) = (rows.min(SIDE), columns.min(SIDE));

    onward.clear();
    onward.resize(own_rows * columns, [NO_WALL; 2]);
    for (row, line) in onward.chunks_mut(columns).enumerate() {
        for (column, pair) in line[..own_columns].iter_mut().enumerate() {
            let cell = square.node((top + row, left + column));
            let weight =
                |port, is_inside| if is_inside { weights.of_side(square, cell, port) } else { NO_WALL };
            *pair = [weight(EAST, column + 1 < columns), weight(SOUTH, row + 1 < rows)];
        }
    }

    let (mut links, mut pinned) = (vec![0; rows * columns], Vec::new());
    for row in 0..rows {
        for column in (0..columns).step_by(if row % SIDE == 0 { 1 } else { SIDE }) {
            links[row * columns + column] = NUMBERED | pinned.len() as u32;
            pinned.push(number_on_lines(square, (top + row, left + column)));
        }
    }

    // The first round, in which each cell is a part.
    let inner = || (1..own_rows).flat_map(|row| row * columns + 1..row * columns + own_columns);
    inner().for_each(|cell| {
        let lighter = |a: (u64, usize), b: (u64, usize)| select_unpredictable(a.0 < b.0, a, b);
        let across = lighter((onward[cell][0], cell + 1), (onward[cell - 1][0], cell - 1));
        let down = lighter((onward[cell][1], cell + columns), (onward[cell - columns][1], cell - columns));
        let (weight, beyond) = lighter(across, down);
        links[cell] = beyond as u32;
        doors.push(weight as u32);
    });
    let part_count = merge(&mut links, pinned.len(), inner);

    // Every wall is written, but only one between two parts is counted, which spares a branch.
    let mut kept = 0;
    walls.resize(2 * onward.len(), Wall::default());
    for (cell, pair) in onward.iter().enumerate() {
        for (weight, beyond) in [(pair[0], cell + 1), (pair[1], cell + columns)] {
            if weight != NO_WALL {
                let parts = [links[cell] & !NUMBERED, links[beyond] & !NUMBERED];
                walls[kept] = Wall { parts, door: weight as u32 };
                kept += usize::from(parts[0] != parts[1]);
            }
        }
    }
    walls.truncate(kept);
    let mut undecided = join(walls, pinned.len(), part_count, weights, |door| doors.push(door));
    undecided.iter_mut().for_each(|wall| wall.parts = wall.parts.map(|part| pinned[part as usize]));
    undecided
}
