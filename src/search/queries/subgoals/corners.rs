//! The simple subgoal graph (Uras, Koenig and Hernández).
//!
//! A cheapest path bends away from a beeline only to round the corner of a wall. So the tiles at those corners
//! are a graph that keeps all costs, if each is linked to those that it sees with no other corner in between.

use std::ops::RangeInclusive;

use crate::bits::Bits;
use crate::maze::{EAST, Node, Port, SOUTH, Tiles, Topology, nodes_in};
use crate::search::queries::octile::{DIAGONAL, Point, STRAIGHT};

/// A corner's number, in reading order.
pub(super) type Corner = usize;

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) to: Corner,
    pub(super) cost: u64,
}

pub(super) struct Corners<'a> {
    tiles: Tiles,
    floor: &'a Bits,
    /// Each corner's tile.
    nodes: Vec<Node>,
    /// Each tile's corner, if it has one.
    numbers: Vec<Option<u32>>,
    /// For each tile and port, the steps to the first wall or corner.
    runs: Vec<[u16; 4]>,
}

impl<'a> Corners<'a> {
    pub(super) fn new(tiles: Tiles, floor: &'a Bits) -> Self {
        let hugs_a_wall = |&tile: &Node| {
            (0..4).any(|port| {
                let [one, other, between] = quadrant(tiles, tile, port).map(|tile| floor.get(tile));
                one & other & !between
            })
        };
        let nodes: Vec<Node> = nodes_in(&tiles, floor).filter(hugs_a_wall).collect();
        let (mut numbers, mut passed) = (vec![None; tiles.bit_len()], floor.clone());
        for (number, &tile) in (0..).zip(&nodes) {
            numbers[tile] = Some(number);
            passed.clear(tile);
        }
        let mut runs = vec![[0; 4]; tiles.bit_len()];
        let mut measure = |tile: Node, port: Port| {
            let next = tiles.step(tile, port);
            runs[tile][port] = 1 + u16::from(passed.get(next)) * runs[next][port];
        };
        // A run is one longer than the neighbour's, so the neighbour is measured first.
        for tile in nodes_in(&tiles, floor) {
            [EAST, SOUTH].into_iter().for_each(|port| measure(tile, tiles.back(tile, port)));
        }
        for tile in nodes_in(&tiles, floor).rev() {
            [EAST, SOUTH].into_iter().for_each(|port| measure(tile, port));
        }
        Self { tiles, floor, nodes, numbers, runs }
    }

    pub(super) fn points(&self) -> Vec<Point> {
        let positions = self.nodes.iter().map(|&tile| self.tiles.position(tile));
        positions.map(|(row, column)| (row as i32, column as i32)).collect()
    }

    /// Each corner's links. There are at most eight for each tile, since diagonals stop at corners.
    pub(super) fn links(&self) -> Vec<Vec<Link>> {
        let mut links = vec![Vec::new(); self.nodes.len()];
        for (corner, &tile) in self.nodes.iter().enumerate() {
            // Sight goes both ways, so it is enough to look down.
            self.look_around(tile, EAST..=SOUTH, |link| {
                links[corner].push(link);
                links[link.to].push(Link { to: corner, ..link });
            });
        }
        links
    }

    /// Visits the links by which any floor tile joins the graph.
    pub(super) fn each_link_of(&self, (row, column): Point, mut visit: impl FnMut(Link)) {
        let tile = self.tiles.node((row as usize, column as usize));
        match self.link_to(tile, 0) {
            Some(itself) => visit(itself),
            None => self.look_around(tile, 0..=3, visit),
        }
    }

    /// Whether one can go diagonally first, and then straight on. Such a path need pass no corner.
    pub(super) fn has_beeline(&self, (mut row, mut column): Point, goal: Point) -> bool {
        let is_floor =
            |(row, column): Point| self.floor.get(self.tiles.node((row as usize, column as usize)));
        while (row, column) != goal {
            let next = (row + (goal.0 - row).signum(), column + (goal.1 - column).signum());
            if ![next, (row, next.1), (next.0, column)].into_iter().all(is_floor) {
                return false;
            }
            (row, column) = next;
        }
        true
    }

    /// Looks through each of `ports`, and over the quarter of the map between it and the next port.
    fn look_around(&self, origin: Node, ports: RangeInclusive<Port>, mut visit: impl FnMut(Link)) {
        for port in ports {
            self.link_along(origin, port, 0).into_iter().for_each(&mut visit);
            let mut sides = [port, (port + 1) % 4].map(|side| (side, self.runs[origin][side]));
            let (mut tile, mut cost) = (origin, 0);
            while let ahead = quadrant(self.tiles, tile, port)
                && ahead.iter().all(|&tile| self.floor.get(tile))
            {
                (tile, cost) = (ahead[2], cost + DIAGONAL);
                if let Some(link) = self.link_to(tile, cost) {
                    visit(link);
                    break;
                }
                // A wall or a corner hides all that is as far from the diagonal as itself.
                for (side, shortest) in &mut sides {
                    if self.runs[tile][*side] < *shortest {
                        *shortest = self.runs[tile][*side];
                        self.link_along(tile, *side, cost).into_iter().for_each(&mut visit);
                    }
                }
            }
        }
    }

    fn link_along(&self, tile: Node, port: Port, cost: u64) -> Option<Link> {
        let run = self.runs[tile][port];
        let step = self.tiles.step(tile, port) as isize - tile as isize;
        self.link_to(tile.wrapping_add_signed(step * run as isize), cost + u64::from(run) * STRAIGHT)
    }

    fn link_to(&self, tile: Node, cost: u64) -> Option<Link> {
        self.numbers[tile].map(|corner| Link { to: corner as Corner, cost })
    }
}

/// The tiles behind a port and behind the next, and the diagonal one between them.
#[inline]
fn quadrant(tiles: Tiles, tile: Node, port: Port) -> [Node; 3] {
    let (one, next) = (tiles.step(tile, port), (port + 1) % 4);
    [one, tiles.step(tile, next), tiles.step(one, next)]
}
