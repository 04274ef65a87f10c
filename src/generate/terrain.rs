//! Patches of costlier floor, from value noise: random heights on a coarse lattice, blended smoothly between.

use crate::error::{Notes, Result, error};
use crate::maze::{Fraction, Layout, Maze, Position, Shape};
use crate::random::derived_seed;

const HIGHEST_COST: usize = 1000;
/// Each cost takes eight bytes.
const MOST_CELLS: usize = 50_000_000;
/// The coarse lattice has a point every so many cells, and at least `LEAST_SPANS` spans each way.
const PATCH_SIDE: usize = 8;
const LEAST_SPANS: usize = 2;
/// The fineness and the weight of each layer of noise. The second roughens the outlines of the first.
const OCTAVES: [(i64, i64); 2] = [(1, 3), (2, 1)];
/// Heights and shares are counted in parts of this.
const ONE: i64 = 1 << 12;
/// Sets the terrain's seeds apart from those of a seed's further attempts.
const FAMILY: u64 = u64::MAX / 3;

/// The highest cost, if there is to be any terrain.
pub(super) fn checked(highest: Option<usize>, layout: &Layout, notes: &mut Notes) -> Result<Option<usize>> {
    match highest {
        None => Ok(None),
        Some(1) => {
            notes.warn("`terrain: 1` has no effect, since all floor costs 1 anyway");
            Ok(None)
        }
        Some(2..=HIGHEST_COST) if layout.node_count() > MOST_CELLS => {
            Err(error!(Limit, "`terrain` is limited to 50 million cells; lower `size`"))
        }
        Some(2..=HIGHEST_COST) => Ok(highest),
        Some(other) => Err(error!(Usage, "`terrain` must be from 1 to {HIGHEST_COST}, not {other}")),
    }
}

/// The lowest floor costs 1 and the highest `highest`. Nothing is drawn from the numbers that carve the walls.
pub(super) fn with_patches(maze: &Maze, highest: usize, seed: u64) -> Maze {
    let (rows, geometry) = (maze.level_height(), maze.layout.geometry());
    let sides = match maze.shape() {
        Shape::Round => [2 * rows; 2],
        // Seven triangles are as wide as four rows are high.
        Shape::Triangle => [rows, maze.width() * 4 / 7],
        _ => [rows, maze.width()],
    };
    let spans = sides.map(|side| side.div_ceil(PATCH_SIDE).max(LEAST_SPANS) as i64);
    let wraps = maze.wrap().map_or([false; 2], |wrap| wrap.axes());
    let family = derived_seed(seed, FAMILY);
    let height = |position: Position| -> i64 {
        let (point, level_seed) =
            (geometry.sample_point(position), derived_seed(family, (position.0 / rows) as u64));
        let layer = |&(fineness, weight): &(i64, i64)| {
            let between = [0, 1].map(|axis| Between::of(point[axis], fineness * spans[axis], wraps[axis]));
            weight * noise(derived_seed(level_seed, fineness as u64), between)
        };
        OCTAVES.iter().map(layer).sum()
    };
    let (low, high) =
        maze.cells().map(height).fold((i64::MAX, 0), |(low, high), own| (low.min(own), high.max(own)));
    let highest = highest as i64;
    maze.with_terrain(|position| {
        (1 + (height(position) - low) * highest / (high - low).max(1)).min(highest) as f64
    })
}

/// Where a place lies along one axis of the lattice.
struct Between {
    lines: [u64; 2],
    /// The weight of the second line.
    share: i64,
}

impl Between {
    fn of((part, whole): Fraction, spans: i64, wraps: bool) -> Self {
        // The whole of a long strip, times its spans, is past 64 bits.
        let along = (i128::from(part) * i128::from(spans * ONE) / i128::from(whole)) as i64;
        let (line, rest) = (along / ONE, along % ONE);
        let lines = [line, line + 1].map(|line| (if wraps { line % spans } else { line }) as u64);
        // 3t² − 2t³ is level at both lines, so the lattice leaves no creases.
        Self { lines, share: rest * rest * (3 * ONE - 2 * rest) / (ONE * ONE) }
    }

    fn blend(&self, height_at: impl Fn(u64) -> i64) -> i64 {
        (height_at(self.lines[0]) * (ONE - self.share) + height_at(self.lines[1]) * self.share) / ONE
    }
}

fn noise(seed: u64, [down, across]: [Between; 2]) -> i64 {
    down.blend(|row| across.blend(|column| derived_seed(seed, row << 32 | column) as i64 % ONE))
}
