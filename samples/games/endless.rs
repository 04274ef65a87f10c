//! A maze without end, made a chunk at a time: `cargo run --example endless -- X Y` shows the chunks round one.
//!
//! A chunk follows from its coordinates alone, so chunks can be made in any order, dropped and made again. Two
//! that touch agree on the gap between them, because both work it out from the border that they share.

use std::error::Error;
use std::io::{self, Write};

use mazekit::{Algorithm, Generator, Maze};

type Outcome<T> = Result<T, Box<dyn Error>>;

const WORLD_SEED: u64 = 7;
/// The cells along each side of a chunk.
const SIDE: usize = 6;
/// The tiles from one chunk to the next. Neighbours share their outer wall.
const PITCH: usize = 2 * SIDE;

/// What a number is drawn for.
#[derive(Clone, Copy)]
enum Purpose {
    Walls,
    NorthGap,
    WestGap,
}

/// Mixes as SplitMix64 does. The standard hasher may change from one Rust to the next, and the world with it.
fn drawn(purpose: Purpose, x: i64, y: i64) -> u64 {
    [purpose as u64, x as u64, y as u64].into_iter().fold(WORLD_SEED, |state, word| {
        let mixed = (state ^ word).wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    })
}

/// A perfect maze with one gap in each of its four outer walls.
fn chunk(x: i64, y: i64) -> Outcome<Maze> {
    let generator = Generator::new(SIDE, SIDE).algorithm(Algorithm::Wilson).closed(true);
    let mut maze = generator.seed(drawn(Purpose::Walls, x, y)).generate()?;
    let gap = |purpose, x, y| (drawn(purpose, x, y) % SIDE as u64) as usize;
    // Clockwise from north. The east gap is the next chunk's west gap, and the south gap the next one's north gap.
    let gaps = [
        (0, gap(Purpose::NorthGap, x, y)),
        (gap(Purpose::WestGap, x + 1, y), SIDE - 1),
        (SIDE - 1, gap(Purpose::NorthGap, x, y + 1)),
        (gap(Purpose::WestGap, x, y), 0),
    ];
    for (side, cell) in gaps.into_iter().enumerate() {
        maze.set_wall(cell, side, false)?;
    }
    Ok(maze)
}

/// The three by three chunks round one, as a single maze of tiles.
fn window(x: i32, y: i32) -> Outcome<Maze> {
    let mut window = Maze::from_tiles(3 * PITCH + 1, 3 * PITCH + 1, |_| false)?;
    for (down, y) in (i64::from(y) - 1..).take(3).enumerate() {
        for (across, x) in (i64::from(x) - 1..).take(3).enumerate() {
            for (row, column) in chunk(x, y)?.to_tiles()?.cells() {
                window.set_floor((down * PITCH + row, across * PITCH + column), true)?;
            }
        }
    }
    Ok(window)
}

fn main() -> Outcome<()> {
    let coordinate = |index| {
        std::env::args()
            .nth(index)
            .map_or(Ok(0), |text| text.parse::<i32>())
            .map_err(|_| "X and Y are whole numbers")
    };
    let (window, mut out) = (window(coordinate(1)?, coordinate(2)?)?, io::stdout().lock());
    for row in 0..window.height() {
        let tile = |column| if window.is_floor((row, column)) { "  " } else { "██" };
        writeln!(out, "{}", (0..window.width()).map(tile).collect::<String>())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_that_touch_have_the_same_gap() {
        let gaps = |x, y, tile: fn(usize) -> (usize, usize)| {
            let tiles = chunk(x, y).unwrap().to_tiles().unwrap();
            (0..=PITCH).filter(|&along| tiles.is_floor(tile(along))).collect::<Vec<_>>()
        };
        for (x, y) in [(0, 0), (-1, -1), (5, -9), (1 << 40, 3)] {
            let (east, south) = (gaps(x, y, |row| (row, PITCH)), gaps(x, y, |column| (PITCH, column)));
            assert_eq!((east.len(), south.len()), (1, 1));
            assert_eq!(east, gaps(x + 1, y, |row| (row, 0)));
            assert_eq!(south, gaps(x, y + 1, |column| (0, column)));
        }
    }

    #[test]
    fn every_tile_of_a_window_leads_to_every_other() {
        let window = window(i32::MAX, -4).unwrap();
        let map = window.distances_to([(1, 1)]).unwrap();
        assert!(window.cells().all(|tile| map.distance(tile).is_some()));
        assert_ne!(chunk(0, 1).unwrap(), chunk(1, 0).unwrap());
    }
}
