//! The measures of the shortest path, and of what lies off it.

use super::places::Places;
use crate::bits::Bits;
use crate::maze::{Maze, Node, Port};
use crate::search::Space;

pub(super) struct AlongPath {
    pub(super) decisions: usize,
    pub(super) longest_dead_end: usize,
    pub(super) difficulty: usize,
}

impl AlongPath {
    /// Spreads out from all the wrong turns at once, so that each node belongs to the nearest.
    pub(super) fn measure(space: &impl Space, places: &Places, path: &[Node]) -> Self {
        let mut is_dead_end = Bits::new(space.slot_count());
        places.dead_ends.iter().for_each(|&node| is_dead_end.set(space.slot(node)));
        let mut free = space.unvisited();
        path.iter().for_each(|&node| free.clear(node));

        let mut turn_depths = Vec::new();
        let mut level: Vec<(Node, Option<usize>)> = path.iter().map(|&node| (node, None)).collect();
        let (mut next_level, mut depth, mut longest_dead_end) = (Vec::new(), 0, 0);
        while !level.is_empty() {
            depth += 1;
            for (node, turn) in level.drain(..) {
                space.each_exit(node, &mut free, |port, free| {
                    let neighbour = space.step(node, port);
                    let turn = turn.unwrap_or(turn_depths.len());
                    turn_depths.resize(turn_depths.len().max(turn + 1), 0);
                    turn_depths[turn] = depth;
                    if is_dead_end.get(space.slot(neighbour)) {
                        longest_dead_end = depth;
                    }
                    free.clear(neighbour);
                    next_level.push((neighbour, Some(turn)));
                });
            }
            std::mem::swap(&mut level, &mut next_level);
        }
        Self {
            decisions: path.iter().filter(|node| places.junctions.binary_search(node).is_ok()).count(),
            longest_dead_end,
            difficulty: turn_depths.iter().map(|&depth: &usize| depth.ilog2() as usize + 1).sum(),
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
