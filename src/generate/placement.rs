//! Puts the start and the ends into a carved maze.

use std::sync::Arc;

use crate::choice::choices;
use crate::error::{Result, error};
use crate::maze::{
    EAST, Hex, Layout, Maze, NORTH, Node, Round, Spot, WEST, each_port, nodes_in, row_nodes, with_topology,
};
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

pub(super) fn place_ends(maze: &mut Maze, placement: Ends, exits: usize, random: &mut Random) -> Result<()> {
    let cells = || nodes_in(maze.topology(), &maze.open);
    let (first, last) = (cells().next().unwrap_or_default(), cells().next_back().unwrap_or_default());
    let (start, end) = match placement {
        Ends::Corners => (Spot::on(first), Spot::on(last)),
        Ends::Sides if maze.is_tiles() => (Spot::on(first), Spot::on(last)),
        Ends::Sides => (side_opening(maze, WEST), side_opening(maze, EAST)),
        Ends::Centre if maze.is_tiles() => (Spot::on(first), Spot::on(centre(maze))),
        Ends::Centre if matches!(maze.layout, Layout::Round(_)) => {
            (side_opening(maze, NORTH), Spot::on(centre(maze)))
        }
        Ends::Centre => (side_opening(maze, WEST), Spot::on(centre(maze))),
        Ends::Farthest => {
            let one_end = furthest_from(maze, first);
            let other_end = furthest_from(maze, one_end);
            (Spot::on(one_end.min(other_end)), Spot::on(one_end.max(other_end)))
        }
        Ends::Random => {
            let count = cells().count();
            let start = random.below(count);
            let end = (start + 1 + random.below((count - 1).max(1))) % count;
            let [start, end] = [start, end].map(|index| Spot::on(cells().nth(index).unwrap_or(first)));
            (start, end)
        }
    };
    let mut ends = vec![end];
    if exits > 1 {
        let is_inner = placement == Ends::Random || maze.is_tiles();
        let mut places = if is_inner { cells().map(Spot::on).collect() } else { outer_walls(maze) };
        places.retain(|&spot| spot.node != start.node && spot != end);
        let room = places.len() + 1;
        if room < exits {
            return Err(error!(Usage, "this maze has room for {room} exits, not {exits}; lower --exits"));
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

/// The walls that face the outside rather than a hole in the mask, in reading order.
fn outer_walls(maze: &Maze) -> Vec<Spot> {
    let topology = maze.topology();
    let filled = |row: &usize| row_nodes(topology, *row).any(|cell| maze.open.get(cell));
    let (top, bottom) = ((0..topology.rows()).find(filled), (0..topology.rows()).rfind(filled));
    let mut walls = Vec::new();
    for row in 0..topology.rows() {
        let cells = || row_nodes(topology, row).filter(|&cell| maze.open.get(cell));
        let rim: Vec<Node> = match maze.layout {
            _ if Some(row) == bottom => cells().collect(),
            Layout::Round(_) => Vec::new(),
            _ if Some(row) == top => cells().collect(),
            _ => cells().next().into_iter().chain(cells().next_back()).collect(),
        };
        for cell in rim {
            let faces_out = |&port: &usize| match maze.layout {
                Layout::Round(_) => row == 0 || port < Round::CLOCKWISE,
                _ => !maze.open.get(topology.step(cell, port)),
            };
            walls.extend(
                each_port(topology.ports(cell)).filter(faces_out).map(|port| Spot::beside(cell, port)),
            );
        }
    }
    walls.sort_unstable();
    walls.dedup();
    walls
}

/// The outer wall furthest towards a side: the top one of those on the west, the bottom one on the east.
fn side_opening(maze: &Maze, side: usize) -> Spot {
    let topology = maze.topology();
    if let Layout::Round(_) = maze.layout {
        let walls = outer_walls(maze);
        return walls[walls.len() * side / 4];
    }
    let rows = (0..topology.rows())
        .map(|row| row_nodes(topology, row).enumerate().filter(|&(_, cell)| maze.open.get(cell)));
    let (found, port) = match (side, &maze.layout) {
        (EAST, _) => (rows.filter_map(|mut row| row.next_back()).max(), EAST),
        (_, Layout::Hex(_)) => (rows.filter_map(|mut row| row.next()).min(), Hex::WEST),
        _ => (rows.filter_map(|mut row| row.next()).min(), WEST),
    };
    Spot::beside(found.unwrap_or_default().1, port)
}

fn centre(maze: &Maze) -> Node {
    let topology = maze.topology();
    let middle =
        if let Layout::Round(_) = maze.layout { (0, 0) } else { (maze.height() / 2, maze.width() / 2) };
    let distance = |&cell: &Node| {
        let (row, column) = topology.position(cell);
        let across = if middle == (0, 0) { 0 } else { column.abs_diff(middle.1) as u64 };
        (row.abs_diff(middle.0) as u64).pow(2) + across.pow(2)
    };
    let exact = Some(topology.node(middle)).filter(|&cell| maze.open.get(cell));
    exact.or_else(|| nodes_in(topology, &maze.open).min_by_key(distance)).unwrap_or_default()
}

/// In a perfect maze, two such sweeps find the longest path of all.
fn furthest_from(maze: &Maze, source: Node) -> Node {
    let mut furthest = source;
    with_topology!(maze, topology => {
        let space = MazeSpace { topology, open: &maze.open };
        flood(&space, &mut space.unvisited(), &[source], |node, _| furthest = node);
    });
    furthest
}
