//! Vertices that stand in a doorway between two cells, or share a tile: their labels, and their order on a path.

use std::collections::{BTreeMap, HashMap};

use super::grid::Grid;
use crate::maze::{Maze, NORTH, Node, Point, Spot, each_port, point};

/// The radius of a label in a doorway and of those in the cells beside it, as shares of the usual one.
const DOORWAY_RADIUS: f64 = 0.56;
const BESIDE_RADIUS: f64 = 0.7;

/// The centre and the radius of each label that must give way, by vertex. Those in one doorway stand along it.
pub(super) fn crowded_labels(grid: &Grid, maze: &Maze, radius: f64) -> HashMap<usize, (Point, f64)> {
    let (names, mut labels) = (maze.given_names(), HashMap::new());
    let mut rows: BTreeMap<Spot, Vec<usize>> = BTreeMap::new();
    names.iter().enumerate().for_each(|(vertex, name)| rows.entry(name.spot).or_default().push(vertex));
    for (&spot, row) in rows.iter().filter(|&(&spot, row)| row.len() > 1 || maze.is_doorway(spot)) {
        let (middle, out) = match spot.opening {
            Some(port) => (grid.doorway(spot.node, port).at, grid.doorway(spot.node, port).out),
            None if maze.open.get(maze.step(spot.node, NORTH)) => (grid.centre(spot.node), point(0.0, 1.0)),
            None => (grid.centre(spot.node), point(1.0, 0.0)),
        };
        let small = radius * DOORWAY_RADIUS.min(1.0 / row.len() as f64);
        for &vertex in row {
            let offset = (2.0 * names[vertex].rank as f64 + 1.0 - row.len() as f64) * small;
            labels.insert(vertex, (middle + point(out.y.abs(), out.x.abs()) * offset, small));
        }
        for cell in spot.opening.into_iter().flat_map(|port| [spot.node, maze.step(spot.node, port)]) {
            if let Some(&[vertex]) = rows.get(&Spot::on(cell)).map(Vec::as_slice) {
                labels.insert(vertex, (grid.centre(cell), BESIDE_RADIUS * radius));
            }
        }
    }
    labels
}

/// The vertices in the door to the next node and on that node, as they are met. `rows` has those at each bit.
pub(super) fn passed_in_step(
    maze: &Maze,
    rows: &HashMap<usize, Vec<usize>>,
    from: Node,
    to: Node,
) -> Vec<usize> {
    let topology = maze.topology();
    let port = each_port(topology.open_doors(&maze.open, from)).find(|&port| topology.step(from, port) == to);
    let door = port.map(|port| topology.door(from, port)).filter(|&door| door != to);
    let is_against_ranks = port.is_some_and(|port| port < topology.back(from, port));
    let in_order = |row: &Vec<usize>| {
        let mut row = row.clone();
        row.sort_by_key(|&vertex| maze.given_names().get(vertex).map(|name| name.rank));
        if is_against_ranks {
            row.reverse();
        }
        row
    };
    door.into_iter().chain([to]).filter_map(|bit| rows.get(&bit)).flat_map(in_order).collect()
}
