//! The measures of the shortest path, and of what lies off it.

use super::places::Places;
use crate::bits::Bits;
use crate::maze::{Maze, Node, Port};
use crate::search::{Entry, Space, Wave};

pub(super) struct AlongPath {
    pub(super) decisions: usize,
    pub(super) longest_dead_end: usize,
    pub(super) difficulty: usize,
    /// The nodes that cannot be walked to from the path.
    pub(super) unreached: Bits,
}

impl AlongPath {
    /// Spreads out from all the wrong turns at once, so that each node belongs to the nearest.
    pub(super) fn measure(space: &impl Space, places: &Places, path: &[Node]) -> Self {
        let mut free = space.unvisited();
        path.iter().for_each(|&node| free.clear(node));
        let (mut level, mut next_level) =
            (Wave::from_iter(path.iter().map(|&node| Entry::new(node, 0))), Wave::default());
        // Each entry notes the number of its turn.
        let turns = next_level.spread(space, level.entries(), &mut free, |_, _| 0).iter().enumerate();
        level = turns.map(|(turn, entry)| Entry::new(entry.node(), turn)).collect();

        let (mut turn_depths, mut depth, mut longest_dead_end) = (vec![0; level.entries().len()], 0, 0);
        while let entries @ [_, ..] = level.entries() {
            depth += 1;
            entries.iter().for_each(|entry| turn_depths[entry.note()] = depth);
            if entries.iter().any(|entry| places.dead_ends.get(entry.node())) {
                longest_dead_end = depth;
            }
            next_level.truncate(0);
            next_level.spread(space, entries, &mut free, |entry, _| entry.note());
            std::mem::swap(&mut level, &mut next_level);
        }
        Self {
            decisions: path.iter().filter(|&&node| places.junctions.get(node)).count(),
            longest_dead_end,
            difficulty: turn_depths.iter().map(|&depth: &usize| depth.ilog2() as usize + 1).sum(),
            unreached: free,
        }
    }
}

/// How often a step leaves by another side than the one before.
pub(super) fn turns(space: &impl Space, path: &[Node], ports: impl Iterator<Item = Port>) -> usize {
    let sides: Vec<_> =
        path.iter().zip(ports).map(|(&node, port)| (port as u8, space.back(node, port) as u8)).collect();
    // Where a ring doubles, two sides lead outward. Only the way back shows that they are one direction.
    sides.windows(2).filter(|pair| pair[0].0 != pair[1].0 && pair[0].1 != pair[1].1).count()
}

/// In percent. A route that hugs the outer wall scores little, however much it wiggles.
pub(super) fn central(maze: &Maze, path: &[Node]) -> usize {
    let is_central = |&&node: &&Node| {
        let fractions = maze.layout.geometry().sample_point(maze.topology().position(node));
        // A sixth is left out at each side.
        fractions.into_iter().all(|(part, whole)| (whole..=5 * whole).contains(&(6 * part)))
    };
    100 * path.iter().filter(is_central).count() / path.len().max(1)
}
