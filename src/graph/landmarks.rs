//! Where a maze ends and forks.

use crate::bits::{Bits, low_bits, ones, two_or_more};
use crate::maze::{Layout, Maze, Moves, Node, Spot, Topology, each_port, nodes_in, with_topology};

/// The places of a maze that are neither corridor nor its start or an end, as bits of its plane.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Landmarks {
    pub(crate) dead_ends: Bits,
    pub(crate) junctions: Bits,
    /// Every opening, with its bit, in the order of those bits. One that is no start or end is a dead end.
    pub(crate) openings: Vec<(usize, Spot)>,
}

impl Landmarks {
    /// Stops early, with some left out, once more than `limit` are found.
    pub(crate) fn find(maze: &Maze, limit: usize) -> Self {
        let mut found = Self::none(maze);
        let limit = limit.saturating_add(1 + maze.ends.len());
        match (&maze.layout, maze.moves) {
            (Layout::Tiles(tiles), Moves::Four) => found.add_by_words(tiles, maze, limit),
            (Layout::Square(square), _) => found.add_by_words(square, maze, limit),
            _ => with_topology!(maze, topology => found.add_one_by_one(topology, maze, limit)),
        }
        found.openings.sort_unstable();
        for bit in maze.start.iter().chain(&maze.ends).map(|spot| spot.bit(maze.topology())) {
            found.dead_ends.clear(bit);
            found.junctions.clear(bit);
        }
        found
    }

    pub(super) fn none(maze: &Maze) -> Self {
        let [dead_ends, junctions] = [(); 2].map(|()| Bits::new(maze.topology().bit_len()));
        Self { dead_ends, junctions, openings: Vec::new() }
    }

    fn add_one_by_one(&mut self, topology: &impl Topology, maze: &Maze, limit: usize) {
        let mut count = 0;
        for node in nodes_in(topology, &maze.open) {
            let ways = topology.open_doors(&maze.open, node).count_ones();
            self.dead_ends.set_if(node, ways < 2);
            self.junctions.set_if(node, ways > 2);
            self.add_openings(topology, maze, node);
            count += usize::from(ways != 2);
            if count > limit {
                break;
            }
        }
    }

    /// The same for flat squares with four moves, where 64 bits in a row have their doors in a row as well.
    fn add_by_words(&mut self, topology: &impl Topology, maze: &Maze, limit: usize) {
        let (open, span, mut count) = (&*maze.open, topology.row_len(0) << topology.spacing(), 0);
        let node_bits = Bits::spaced(topology.spacing());
        for (row, offset) in
            (0..topology.rows()).flat_map(|row| (0..span).step_by(64).map(move |at| (row, at)))
        {
            let first = topology.node((row, 0)) + offset;
            let nodes = open.word_at(first) & node_bits & low_bits(span - offset);
            let doors = [0, 1, 2, 3].map(|port| open.word_at(topology.door(first, port)));
            let (dead_ends, junctions) =
                (nodes & !two_or_more(doors), nodes & !two_or_more(doors.map(|door| !door)));
            self.dead_ends.set_word_at(first, dead_ends);
            self.junctions.set_word_at(first, junctions);
            let leads_out = |port: usize| doors[port] & !open.word_at(topology.step(first, port));
            for place in ones(nodes & (leads_out(0) | leads_out(1) | leads_out(2) | leads_out(3))) {
                self.add_openings(topology, maze, first + place);
            }
            count += (dead_ends | junctions).count_ones() as usize;
            if count > limit {
                break;
            }
        }
    }

    fn add_openings(&mut self, topology: &impl Topology, maze: &Maze, node: Node) {
        for port in each_port(maze.openings_of(topology, node)) {
            self.openings.push((topology.door(node, port), Spot::beside(node, port)));
            self.dead_ends.set(topology.door(node, port));
        }
    }

    /// How many vertices the maze's graph has. It has an `S` even if the maze has no start.
    pub(crate) fn vertex_count(&self, maze: &Maze) -> usize {
        (1 + self.dead_ends.count() + self.junctions.count() + maze.ends.len()).max(maze.given_names().len())
    }

    /// With the start and the ends, and the letter that each is named by.
    pub(super) fn lettered<'a>(&'a self, maze: &'a Maze) -> impl Iterator<Item = (char, Spot)> + 'a {
        let inner = [('D', &self.dead_ends), ('G', &self.junctions)]
            .into_iter()
            .flat_map(move |(letter, bits)| bits.iter().map(move |bit| (letter, self.spot(bit))));
        maze.start
            .map(|start| ('S', start))
            .into_iter()
            .chain(inner)
            .chain(maze.ends.iter().map(|&end| ('E', end)))
    }

    #[inline]
    pub(super) fn spot(&self, bit: usize) -> Spot {
        let found = self.openings.binary_search_by_key(&bit, |&(door, _)| door);
        found.map_or(Spot::on(bit), |index| self.openings[index].1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::samples::drawn_cells;
    use crate::random::Random;

    #[test]
    fn words_find_what_single_nodes_do() {
        let mut random = Random::new(1);
        for _ in 0..100 {
            let tiles = Maze { start: None, ends: Vec::new(), ..drawn_cells(&mut random, 70) };
            for maze in [tiles.to_cells().unwrap(), tiles] {
                let mut plain = Landmarks::none(&maze);
                with_topology!(maze, topology => plain.add_one_by_one(topology, &maze, usize::MAX));
                plain.openings.sort_unstable();
                assert_eq!(Landmarks::find(&maze, usize::MAX), plain);
            }
        }
    }
}
