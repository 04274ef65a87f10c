//! Many least-cost queries on one map with strict diagonals, after preparing it: a graph of the walls' corners,
//! contracted as far as that is cheap, and A* with beacons across what is left.

mod beacons;
mod contraction;
mod corners;
mod frontier;

use beacons::Beacons;
use contraction::Hierarchy;
use corners::{Corner, Corners, Link};
use frontier::{Frontier, UNREACHED};

use super::octile::{Point, in_steps, octile};
use crate::bits::Bits;
use crate::maze::{Position, Tiles};

/// With fewer queries, jump points are done before the map is prepared.
const FEWEST_QUERIES: usize = 150;
/// The graph may take a hundred bytes a tile.
const LONGEST_SIDE: usize = 2048;
/// More than any path costs, and less than the estimate between a corner that a beacon reaches and one that it does
/// not, which so ends a hopeless search at once.
const NO_PATH: u64 = UNREACHED / 2;

pub(super) struct SubgoalMap<'a> {
    corners: Corners<'a>,
    points: Vec<Point>,
    hierarchy: Hierarchy,
    beacons: Beacons,
}

/// One thread's searches: up from the start, up from the goal, and across the core.
pub(super) type Scratch = [Frontier; 3];

impl<'a> SubgoalMap<'a> {
    pub(super) fn is_worth_preparing(tiles: Tiles, queries: usize) -> bool {
        queries >= FEWEST_QUERIES && tiles.width.max(tiles.height) <= LONGEST_SIDE
    }

    /// The more `queries` there will be, the more is prepared.
    pub(super) fn new(tiles: Tiles, floor: &'a Bits, queries: usize) -> Self {
        let corners = Corners::new(tiles, floor);
        let (points, hierarchy) = (corners.points(), Hierarchy::new(corners.links()));
        let beacons = Beacons::new(tiles, &hierarchy, &points, queries);
        Self { corners, points, hierarchy, beacons }
    }

    pub(super) fn scratch(&self) -> Scratch {
        std::array::from_fn(|_| Frontier::new(self.hierarchy.corner_count()))
    }

    /// Both must be floor.
    pub(super) fn cost(&self, start: Position, goal: Position, scratch: &mut Scratch) -> Option<f64> {
        let [start, goal] = [start, goal].map(|(row, column)| (row as i32, column as i32));
        if self.corners.has_beeline(start, goal) {
            return Some(in_steps(octile(start, goal)));
        }
        let [from_start, from_goal, across] = scratch;
        self.climb(start, from_start);
        self.climb(goal, from_goal);
        let meetings = from_start.reached().map(|way| way.cost + from_goal.cost(way.to));
        let mut least = meetings.fold(NO_PATH, u64::min);

        let is_in_core = |way: &Link| self.hierarchy.core.get(way.to);
        let by_beacons = self.beacons.estimator(from_goal.reached().filter(is_in_core));
        let to_come = |corner: Corner| octile(self.points[corner], goal).max(by_beacons(corner));
        across.clear();
        from_start.reached().filter(is_in_core).for_each(|way| across.follow(0, way, to_come));
        while let Some((corner, cost)) = across.pop_below(least) {
            least = least.min(cost + from_goal.cost(corner));
            self.hierarchy.links(corner).iter().for_each(|&link| across.follow(cost, link, to_come));
        }
        (least < NO_PATH).then(|| in_steps(least))
    }

    /// Goes up from a tile as far as the core.
    fn climb(&self, from: Point, frontier: &mut Frontier) {
        frontier.clear();
        self.corners.each_link_of(from, |link| frontier.follow(0, link, |_| 0));
        frontier.spread(
            |corner| if self.hierarchy.core.get(corner) { &[] } else { self.hierarchy.links(corner) },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Maze, Moves};
    use crate::random::Random;
    use crate::search::{Search, Solver};

    #[test]
    fn costs_are_those_of_dijkstra() {
        let (mut random, mut crossed_cores, mut cut_off) = (Random::new(1), 0, 0);
        for round in 0..150 {
            let (tiles, walls) =
                (Tiles { width: 1 + random.below(48), height: 1 + random.below(48) }, round % 9);
            // Walls of one tile, and of blocks of four and nine.
            let (seed, block) = (random.word(), 1 + round % 4 % 3);
            let is_floor = |(row, column): Position| {
                crate::random::derived_seed(seed, (row / block * 48 + column / block) as u64) % 20
                    >= walls as u64
            };
            let maze =
                Maze::from_tiles(tiles.width, tiles.height, is_floor).unwrap().with_moves(Moves::EightStrict);
            let (floor, map) =
                (maze.cells().collect::<Vec<_>>(), SubgoalMap::new(tiles, &maze.open, round % 7 * 300));
            let mut scratch = map.scratch();
            for _ in 0..floor.len().min(12) {
                let [start, goal] = [(); 2].map(|()| floor[random.below(floor.len())]);
                let plain =
                    Solver::new().algorithm(Search::Dijkstra).solve(maze.with_ends(start, [goal]).unwrap());
                let costs = [map.cost(start, goal, &mut scratch), plain.unwrap().cost()];
                let [found, expected] = costs.map(|cost| cost.map(|cost| (cost * 1e6).round()));
                assert_eq!(found, expected, "round {round}, {start:?} to {goal:?}");
                crossed_cores += usize::from(scratch[2].reached().count() > 0);
                cut_off += usize::from(found.is_none());
            }
        }
        assert!(crossed_cores > 100 && cut_off > 100, "{crossed_cores} {cut_off}");
    }
}
