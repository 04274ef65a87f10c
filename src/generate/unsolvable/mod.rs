//! Cuts the start off from the ends, so that it takes a search to tell.
//!
//! The shortest path is cut near its middle and away from the outer wall. Its two pieces spread until they share
//! the maze, and every passage between them is closed.

mod halves;

use std::collections::BTreeSet;
use std::sync::Arc;

use halves::Halves;

use crate::bits::Bits;
use crate::error::{Error, Result, error};
use crate::maze::{Maze, Moves, Node, Port, Topology, each_port, nodes_in, with_topology};
use crate::random::Random;
use crate::search::{Search, Solver};

/// Several cuts are tried: as many as fit into this budget, within these bounds.
const CELL_BUDGET: usize = 2_000_000;
const LEAST_TRIES: usize = 2;
const MOST_TRIES: usize = 16;
/// A half is large enough with one in so many of the cells.
const LARGE_PART: usize = 4;
/// A tile is in the interior if it has so many others between it and the edge.
const TILE_MARGIN: usize = 3;

/// Expects a maze with a path. If it `is_braided`, the cut leaves no dead ends that would give it away.
pub(super) fn cut(maze: &Maze, is_braided: bool, random: &mut Random) -> Result<Maze> {
    let path: Vec<Node> = Solver::new().algorithm(Search::BreadthFirst).solve(maze)?.nodes().collect();
    if path.len() < 2 || maze.ends.iter().any(|end| end.node == path[0]) {
        return Err(too_near());
    }
    let cells = nodes_in(maze.topology(), &maze.open).count();
    let tries = (CELL_BUDGET / cells).clamp(LEAST_TRIES, MOST_TRIES);
    let rooms = room_tiles(maze);
    // A gap between two corners would be a way for a reader that allows diagonals.
    let walked = maze.with_moves(Moves::Eight);
    with_topology!(walked, topology => {
        let mut best: Option<(_, Halves, Vec<(Node, Port)>)> = None;
        for step in steps_to_cut(maze, &path, random).into_iter().take(tries) {
            let halves = Halves::grow(topology, &walked, &rooms, path.split_at(step).into(), cells);
            let contacts = halves.contacts(topology, &walked);
            let shortfall = (cells / LARGE_PART).saturating_sub(halves.size(0).min(halves.size(1)));
            let at_rim = contacts.iter().any(|&(node, port)| !is_interior(maze, node) || !is_interior(maze, topology.step(node, port)));
            let faults = (shortfall, at_rim, contacts.len());
            if best.as_ref().is_none_or(|(fewest, ..)| faults < *fewest) {
                best = Some((faults, halves, contacts));
            }
            if faults == (0, false, 1) {
                break;
            }
        }
        let (_, halves, contacts) = best.ok_or_else(too_near)?;
        if maze.is_tiles() {
            wall_tiles(topology, maze, &rooms, &contacts)
        } else {
            close_doors(maze, &halves, &contacts, is_braided)
        }
    })
}

fn too_near() -> Error {
    error!(
        Usage,
        "`unsolvable` finds no room for a wall between the start and an end; move them, or raise `size`"
    )
}

/// The tiles of the rooms that must stay whole, which are all but one that holds both the start and an end.
fn room_tiles(maze: &Maze) -> Bits {
    let mut tiles = Bits::new(maze.topology().bit_len());
    for room in maze.rooms.iter() {
        if !(maze.start().is_some_and(|start| room.holds(start)) && maze.ends().any(|end| room.holds(end))) {
            room.tiles().for_each(|tile| tiles.set(maze.topology().node(tile)));
        }
    }
    tiles
}

/// The indices in the path before which to cut, the best first: in the interior, and then in its middle half.
fn steps_to_cut(maze: &Maze, path: &[Node], random: &mut Random) -> Vec<usize> {
    let mut steps: Vec<usize> = (1..path.len()).collect();
    random.shuffle(&mut steps);
    let middle = path.len() / 4..=3 * path.len() / 4;
    steps.sort_by_cached_key(|&step| {
        (!path[step - 1..=step].iter().all(|&node| is_interior(maze, node)), !middle.contains(&step))
    });
    steps
}

fn is_interior(maze: &Maze, node: Node) -> bool {
    let topology = maze.topology();
    if !maze.is_tiles() {
        return topology.ports(node) & !topology.neighbours_in(&maze.open, node) == 0;
    }
    let (row, column) = topology.position(node);
    row.min(column).min(maze.height() - 1 - row).min(maze.width() - 1 - column) >= TILE_MARGIN
}

/// Of two tiles that touch, one becomes wall: if possible one that is in no room, and then no junction.
fn wall_tiles(
    topology: &impl Topology,
    maze: &Maze,
    rooms: &Bits,
    contacts: &[(Node, Port)],
) -> Result<Maze> {
    let kept: BTreeSet<Node> = maze.start.iter().chain(&maze.ends).map(|spot| spot.node).collect();
    let mut open = (*maze.open).clone();
    for pair in contacts.iter().map(|&(tile, port)| [tile, topology.step(tile, port)]) {
        if pair.iter().all(|&tile| open.get(tile)) {
            let worth =
                |&tile: &Node| (rooms.get(tile), maze.topology().ways(&maze.open, tile).count_ones() > 2);
            open.clear(
                pair.into_iter()
                    .filter(|tile| !kept.contains(tile))
                    .min_by_key(worth)
                    .ok_or_else(too_near)?,
            );
        }
    }
    let whole = maze.rooms.iter().filter(|room| room.tiles().all(|tile| open.get(topology.node(tile))));
    Ok(Maze { rooms: whole.copied().collect(), open: Arc::new(open), ..maze.clone() })
}

fn close_doors(maze: &Maze, halves: &Halves, contacts: &[(Node, Port)], is_braided: bool) -> Result<Maze> {
    let (topology, mut open) = (maze.topology(), (*maze.open).clone());
    halves.broken.iter().for_each(|&door| open.set(door));
    let (mut undone, mut touched) = (BTreeSet::new(), Vec::new());
    for &(node, port) in contacts {
        open.clear(topology.door(node, port));
        for node in [node, topology.step(node, port)] {
            // A crossing can hold no dead end. This passage goes, and leaves the cell to the other.
            let is_undone =
                maze.layout.is_crossing(node) && undone.insert(topology.node(topology.position(node)));
            for port in each_port(topology.ports(node)).filter(|_| is_undone) {
                open.clear(topology.door(node, port));
                touched.push(topology.step(node, port));
            }
            touched.push(node);
        }
    }
    let sides = maze.layout.sheet().topology().port_count();
    for cell in touched.into_iter().filter(|&cell| is_braided && !maze.layout.is_crossing(cell)) {
        let doors = topology.open_doors(&open, cell);
        let own = &halves.members[usize::from(halves.members[1].get(cell))];
        let mut walls = each_port(topology.neighbours_in(own, cell) & !doors);
        let wall = walls.find(|&port| port < sides && !maze.layout.is_crossing(topology.step(cell, port)));
        if let Some(port) = wall.filter(|_| doors.count_ones() == 1) {
            open.set(topology.door(cell, port));
        }
    }
    let mut crossings = maze.crossings();
    crossings.retain(|crossing| !undone.contains(&crossing.cell));
    Maze { open: Arc::new(open), ..maze.clone() }.woven(&crossings)
}
