//! Tells a masked maze from the paper round it, which a grid of thin walls reads as more cells.

use crate::bits::Bits;
use crate::maze::{Cells, Layout, Maze, Node, Spot, Square, Topology, each_port, nodes_in};
use crate::search::{MazeSpace, flood};

/// However small a maze is, it may have a way in and a way out.
const USUAL_GAPS: usize = 2;

/// A mark in a doorway stays there for now, since it may turn out to be an opening of a masked maze.
pub(super) fn door_or_cell(maze: &Maze, square: Square, tile: Node) -> Spot {
    match maze.spot_on_tile(square, tile) {
        spot if spot.bit(&square) == tile => spot,
        spot => Spot::beside(spot.node, square.owner(tile).1),
    }
}

/// Both places, if the cell has a gap in the outer wall.
pub(in crate::vision) fn cell_and_opening(maze: &Maze, cell: Node) -> Option<[Spot; 2]> {
    let Layout::Square(square) = maze.layout else { return None };
    let mut doors = each_port(square.open_doors(&maze.open, cell));
    let port = doors.find(|&port| square.tiles.border().any(|tile| tile == square.door(cell, port)))?;
    Some([Spot::on(cell), Spot::beside(cell, port)])
}

/// Settles the marks that stand in doorways. If closing those doors shuts a part of the grid in, while the
/// border has other gaps, that part is a masked maze and the rest is the paper round it. Returns nothing
/// for a grid that is no enclosed maze.
pub(super) fn outlined(maze: &Maze, square: Square) -> Option<Maze> {
    let spots = || maze.start.iter().chain(&maze.ends).copied();
    let mut sealed = (*maze.open).clone();
    for spot in spots().filter(|spot| spot.opening.is_some()) {
        sealed.clear(spot.bit(&square));
    }
    let gaps = square.tiles.border().filter(|&tile| sealed.get(tile));
    let leaks: Vec<Node> = gaps.map(|tile| maze.spot_on_tile(square, tile).node).collect();
    let mut inside = sealed.clone();
    // The flood clears all that the gaps lead to, which leaves what is shut in.
    flood(&MazeSpace::plain(&square, &sealed), &mut inside, &leaks, |_, _| {});

    let is_inside = |spot: Spot| {
        inside.get(spot.node) || spot.opening.is_some_and(|port| inside.get(square.step(spot.node, port)))
    };
    let is_masked =
        !leaks.is_empty() && maze.start.is_some() && !maze.ends.is_empty() && spots().all(is_inside);
    let quarter_of_border = (maze.width() + maze.height()) / 2;
    // A path could run round the outside of the one, and the other is only a frame.
    let is_leaky = leaks.len() > quarter_of_border.max(USUAL_GAPS);
    let is_empty_box = maze.layout.node_count() == 1 && maze.start.is_none();
    let mut settled = maze.clone();
    if is_masked {
        settled.open = with_doors(maze, square, &inside).into();
    } else if is_leaky || is_empty_box {
        return None;
    }
    let settle = |spot: Spot| settled.spot_on_tile(square, spot.bit(&square));
    let (start, ends) = (maze.start.map(settle), maze.ends.iter().copied().map(settle).collect());
    settled.start = start;
    settled.set_ends(ends);
    Some(settled)
}

/// The plane of only these cells and their open doors.
fn with_doors(maze: &Maze, square: Square, cells: &Bits) -> Bits {
    let mut open = Bits::new(square.bit_len());
    for cell in nodes_in(&square, cells) {
        open.set(cell);
        for port in each_port(square.open_doors(&maze.open, cell)) {
            open.set(square.door(cell, port));
        }
    }
    open
}
