//! Puts the start and the ends into a carved maze.

use std::sync::Arc;

use crate::choice::choices;
use crate::error::{Result, error};
use crate::maze::{Maze, Node, Spot, Wrap, nodes_in, with_topology};
use crate::random::Random;
use crate::search::{MazeSpace, Space, flood, has_path};

choices! {
    /// Where a generated maze starts and ends.
    Ends, "placement of ends" {
        /// Openings in the left and right walls
        Sides = "sides",
        /// The first cell and the last, without openings
        Corners = "corners",
        /// From an opening to the cell in the middle
        Centre = "centre",
        /// The two cells furthest apart
        Farthest = "farthest",
        /// Cells drawn at random
        Random = "random",
    }
}

/// The cells that a placement takes, however the maze is carved. A weave keeps its crossings off them.
pub(super) fn places_for_ends(maze: &Maze, placement: Ends) -> Vec<Node> {
    let mut cells = nodes_in(maze.topology(), &maze.open);
    let centre = (placement == Ends::Centre).then(|| maze.layout.rim().centre_cell(&maze.open));
    [cells.next(), cells.next_back(), centre].into_iter().flatten().collect()
}

pub(super) fn place_ends(maze: &mut Maze, placement: Ends, exits: usize, random: &mut Random) -> Result<()> {
    let (rim, floor) = (maze.layout.rim(), &*maze.open);
    let cells = || nodes_in(maze.topology(), floor).filter(|&cell| !maze.layout.is_crossing(cell));
    let (first, last) = (cells().next().unwrap_or_default(), cells().next_back().unwrap_or_default());
    let (start, end) = match placement {
        Ends::Corners => (Spot::on(first), Spot::on(last)),
        Ends::Sides if maze.is_tiles() => (Spot::on(first), Spot::on(last)),
        Ends::Sides => (rim.west_opening(floor), rim.east_opening(floor)),
        Ends::Centre if maze.is_tiles() => (Spot::on(first), Spot::on(rim.centre_cell(floor))),
        Ends::Centre => (rim.opening_to_centre(floor), Spot::on(rim.centre_cell(floor))),
        Ends::Farthest => {
            let one_end = furthest_from(maze, first);
            let other_end = furthest_from(maze, one_end);
            (Spot::on(one_end.min(other_end)), Spot::on(one_end.max(other_end)))
        }
        Ends::Random => {
            let count = cells().count();
            let start = random.below(count);
            // Counting on from the start gives any cell but the start, unless there is no other.
            let end = (start + 1 + random.below((count - 1).max(1))) % count;
            let [start, end] = [start, end].map(|index| Spot::on(cells().nth(index).unwrap_or(first)));
            (start, end)
        }
    };
    let mut ends = vec![end];
    if exits > 1 {
        let is_inner = placement == Ends::Random || maze.is_tiles() || maze.wrap() == Some(Wrap::Both);
        let mut places = if is_inner { cells().map(Spot::on).collect() } else { rim.outer_walls(floor) };
        places.retain(|&spot| spot.node != start.node && spot != end);
        let room = places.len() + 1;
        if room < exits {
            return Err(error!(Usage, "this maze has room for {room} exits, not {exits}; lower `exits`"));
        }
        random.shuffle(&mut places);
        ends.extend(&places[..exits - 1]);
    }
    for spot in ends.iter().chain([&start]) {
        let bit = spot.bit(maze.topology());
        Arc::make_mut(&mut maze.open).set(bit);
    }
    maze.start = Some(start);
    maze.set_ends(ends);
    Ok(())
}

/// If a maze of tiles has no path, clears a random staircase from its start to its first end.
pub(super) fn ensure_path(maze: &mut Maze, random: &mut Random) {
    let (Some((mut row, mut column)), Some(end)) = (maze.start(), maze.ends().next()) else { return };
    if has_path(&*maze) {
        return;
    }
    let towards = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
    while (row, column) != end {
        let (rows, columns) = (row.abs_diff(end.0), column.abs_diff(end.1));
        if random.below(rows + columns) < rows {
            row = towards(row, end.0);
        } else {
            column = towards(column, end.1);
        }
        let tile = maze.topology().node((row, column));
        Arc::make_mut(&mut maze.open).set(tile);
    }
}

/// In a perfect maze, two such sweeps find the longest path of all.
fn furthest_from(maze: &Maze, source: Node) -> Node {
    let mut furthest = source;
    with_topology!(maze, topology => {
        let space = MazeSpace::of(topology, maze);
        flood(&space, &mut space.unvisited(), &[source], |node, _| {
            furthest = if maze.layout.is_crossing(node) { furthest } else { node };
        });
    });
    furthest
}
