//! Reads a tilted or photographed maze of squares as cells.
//!
//! `frame` finds the four sides of the outer wall, `spacing` the lines between them, and `lattice` draws each
//! post to the walls near it. The cells count only if they account for the walls that were traced.

mod frame;
mod lattice;
mod probe;
mod spacing;

use frame::Frame;
use lattice::Lattice;

use super::trace::Tracing;
use crate::maze::{Layout, Maze, Mesh, Position, Square};

/// A wall's place is open if no more than the first share of it is covered, and shut from the second on.
const OPEN_COVER: f64 = 0.35;
const SHUT_COVER: f64 = 0.65;
/// One place in this many may be less than plain, as where a pen has slipped or an arrow touches a wall.
const PLACES_PER_FLAW: usize = 40;
/// A wall's place that is covered by a share in this range is such a flaw.
const FLAWED_COVER: std::ops::Range<f64> = 0.15..0.85;
/// The share of the ink that may lie on no wall of the cells.
const STRAY_INK: f64 = 0.04;
/// At most one of this many places in the outer wall is open.
const BORDER_PER_GAP: usize = 4;

/// Nothing unless the walls that were traced are those of a rectangle of even cells.
pub(super) fn cells(tracing: &Tracing) -> Option<(Maze, Mesh)> {
    let (walls, corridor) = (&tracing.survey.walls, tracing.survey.corridor);
    let frame = Frame::round(walls, corridor)?;
    let lines = [spacing::lines(walls, &frame, 0, corridor)?, spacing::lines(walls, &frame, 1, corridor)?];
    let lattice = Lattice::fitted(walls, &frame, &lines)?;
    let maze = read(&lattice).filter(|maze| lattice.stray_share(maze) <= STRAY_INK)?;
    let knots = lattice.posts.values.iter().map(|&post| tracing.window.to_picture(post)).collect();
    Some((maze, Mesh { knots, columns: lattice.posts.width, tiles_per_knot: 2 }))
}

fn read(lattice: &Lattice<'_>) -> Option<Maze> {
    let square = Square::new(lattice.posts.width - 1, lattice.posts.height - 1);
    let (mut flaws, mut is_in_doubt) = (0, false);
    let is_floor = |tile: Position| match (tile.0 % 2, tile.1 % 2) {
        (0, 0) => false,
        (1, 1) => {
            flaws += usize::from(!lattice.is_clear(tile));
            is_in_doubt |= lattice.is_blocked(tile);
            true
        }
        _ => {
            let cover = lattice.cover(tile);
            flaws += usize::from(FLAWED_COVER.contains(&cover));
            is_in_doubt |= OPEN_COVER < cover && cover < SHUT_COVER;
            cover <= OPEN_COVER
        }
    };
    let tiles = Maze::from_tiles(square.tiles.width, square.tiles.height, is_floor).ok()?;
    let maze = Maze { layout: Layout::Square(square), ..tiles };
    let gaps = square.tiles.border().filter(|&tile| maze.open.get(tile)).count();
    let is_enclosed = BORDER_PER_GAP * gaps <= 2 * (maze.width() + maze.height());
    let is_plain = !is_in_doubt && PLACES_PER_FLAW * flaws <= 3 * maze.width() * maze.height();
    (is_enclosed && is_plain).then_some(maze)
}
