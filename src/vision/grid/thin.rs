//! Judges each place of a grid of thin walls by the ink in it.

use std::ops::Range;

use rayon::prelude::*;

use crate::bits::{Bits, low_bits};
use crate::maze::{Position, Tiles, Topology};
use crate::vision::picture::ink::Ink;

/// A thin wall stands if it covers this share of its place.
const WALL_COVER: f64 = 0.875;
/// A door that is covered by more than this share is unclear.
const DOOR_COVER: f64 = 0.25;
/// A line right through a cell counts as this many unclear places.
const DOUBTS_PER_CROSSED_CELL: usize = 4;

/// The floor, and how much doubt there is about the grid. `xs` and `ys` give the pixels of each tile.
pub(super) fn sample(ink: &Ink<'_>, tiles: Tiles, [xs, ys]: &[Vec<Range<usize>>; 2]) -> (Bits, usize) {
    let (walls, width) = (ink.walls(), ink.shades.width);
    let sample_row = |row: usize| {
        let (mut words, mut unclear) = (vec![0_u64; xs.len().div_ceil(64)], 0);
        for (column, xs) in xs.iter().enumerate() {
            let (is_floor, doubts) = sample_place(walls, width, (row, column), xs, &ys[row]);
            words[column / 64] |= u64::from(is_floor) << (column % 64);
            unclear += doubts;
        }
        (words, unclear)
    };
    let rows: Vec<(Vec<u64>, usize)> = (0..tiles.height).into_par_iter().map(sample_row).collect();
    let mut floor = Bits::new(tiles.bit_len());
    for (row, (words, _)) in rows.iter().enumerate() {
        words
            .iter()
            .enumerate()
            .for_each(|(index, &word)| floor.set_word_at(tiles.node((row, 64 * index)), word));
    }
    (floor, rows.iter().map(|(_, unclear)| unclear).sum())
}

/// Whether a post, a wall's place or a cell is floor, and how much doubt it casts on the grid.
#[inline]
fn sample_place(
    walls: &Bits,
    width: usize,
    (row, column): Position,
    xs: &Range<usize>,
    ys: &Range<usize>,
) -> (bool, usize) {
    // The place is cut into strips of up to 64 columns, each with a mask of them.
    let strips =
        || (0..xs.len().div_ceil(64)).map(|strip| (xs.start + 64 * strip, low_bits(xs.len() - 64 * strip)));
    let word = |(x, mask): (usize, u64), y: usize| walls.word_at(y * width + x) & mask;
    // A post always stands. A wall is measured by how much of its length has ink anywhere across it.
    let (covered, length) = match (row % 2, column % 2) {
        (0, 0) => return (false, 0),
        (0, _) => {
            let inked = |strip| ys.clone().fold(0, |inked, y| inked | word(strip, y)).count_ones() as usize;
            (strips().map(inked).sum(), xs.len())
        }
        (_, 0) => {
            let is_inked = |&y: &usize| strips().fold(0, |inked, strip| inked | word(strip, y)) != 0;
            (ys.clone().filter(is_inked).count(), ys.len())
        }
        _ => {
            // A line right through a cell means that the grid is too coarse. Writing does not.
            let is_crossed = strips()
                .any(|strip| ys.clone().fold(strip.1, |all, y| all & word(strip, y)) != 0)
                || ys.clone().any(|y| strips().all(|strip| word(strip, y) == strip.1));
            return (true, if is_crossed { DOUBTS_PER_CROSSED_CELL } else { 0 });
        }
    };
    let is_floor = (covered as f64) < WALL_COVER * length as f64;
    (is_floor, usize::from(is_floor & (covered as f64 > DOOR_COVER * length as f64)))
}
