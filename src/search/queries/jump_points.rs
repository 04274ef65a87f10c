//! Many least-cost queries on one map with strict diagonals: jump point search (Harabor and Grastien),
//! scanning 64 tiles at a time.
//!
//! A straight run is followed without queueing anything until it passes the end of a wall. Only there can
//! a cheapest path need to turn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::octile::{DIAGONAL, Point, STRAIGHT, in_steps, octile};
use crate::bits::Bits;
use crate::maze::{Position, Tiles, Topology, nodes_in};

/// A step down and to the right, each -1, 0 or 1.
type Heading = (i8, i8);

/// The map turned so that one of the four directions runs along its rows.
struct Lanes {
    tiles: Tiles,
    floor: Bits,
    /// Walls, and the tiles beside which a wall has just ended.
    stops: Bits,
}

impl Lanes {
    fn new(tiles: Tiles, floor_at: impl Iterator<Item = Position>) -> Self {
        let (mut floor, mut stops) = (Bits::new(tiles.bit_len()), Bits::new(tiles.bit_len()));
        floor_at.for_each(|position| floor.set(tiles.node(position)));
        for tile in (tiles.node((0, 0))..=tiles.node((tiles.height - 1, tiles.width))).step_by(64) {
            let wall_ends = |beside: usize| floor.word_at(beside) & !floor.word_at(beside - 1);
            stops.set_word_at(
                tile,
                !floor.word_at(tile) | wall_ends(tile - tiles.stride()) | wall_ends(tile + tiles.stride()),
            );
        }
        Self { tiles, floor, stops }
    }

    /// How far it is along a row to the next jump point or the goal, unless a wall comes first.
    #[inline]
    fn jump(&self, from: Position, goal: Position) -> Option<i32> {
        let origin = self.tiles.node(from);
        let mut stop = origin + 1;
        loop {
            let clear = self.stops.word_at(stop).trailing_zeros() as usize;
            stop += clear;
            if clear < 64 {
                break;
            }
        }
        let goal = self.tiles.node(goal);
        if (origin + 1..stop).contains(&goal) {
            return Some((goal - origin) as i32);
        }
        self.floor.get(stop).then_some((stop - origin) as i32)
    }
}

pub(super) struct JumpMap {
    tiles: Tiles,
    /// East, west, south and north.
    lanes: [Lanes; 4],
}

/// One thread's tables, kept from query to query.
#[derive(Default)]
pub(super) struct Scratch {
    /// The least cost found to each tile, inverted so that 0 means none.
    best: Vec<u64>,
    touched: Vec<usize>,
    queue: BinaryHeap<Reverse<(u64, Point, Heading)>>,
    /// The jump points of the last query that were expanded, its goal included.
    pub(super) expanded: u64,
}

impl JumpMap {
    pub(super) fn new(tiles: Tiles, floor: &Bits) -> Self {
        let positions: Vec<Position> = nodes_in(&tiles, floor).map(|tile| tiles.position(tile)).collect();
        let lanes = std::array::from_fn(|lane| {
            let turned = if lane < 2 { tiles } else { Tiles { width: tiles.height, height: tiles.width } };
            Lanes::new(turned, positions.iter().map(|&position| turn(tiles, lane, position)))
        });
        Self { tiles, lanes }
    }

    pub(super) fn cost(&self, start: Position, goal: Position, scratch: &mut Scratch) -> Option<f64> {
        let [start, goal] = [start, goal].map(|(row, column)| (row as i32, column as i32));
        scratch.best.resize(self.tiles.bit_len(), 0);
        scratch.touched.drain(..).for_each(|tile| scratch.best[tile] = 0);
        scratch.queue.clear();
        scratch.expanded = 0;
        let mut query = Query { map: self, goal, scratch };
        query.reach(start, (0, 0), 0);
        while let Some(Reverse((estimate, point, (down, right)))) = query.scratch.queue.pop() {
            let cost = !query.scratch.best[self.index(point)];
            if point == goal {
                query.scratch.expanded += 1;
                return Some(in_steps(cost));
            }
            // Otherwise a cheaper way here was found after this entry was queued.
            if estimate == cost + octile(point, goal) {
                query.scratch.expanded += 1;
                query.expand(point, (down.into(), right.into()), cost);
            }
        }
        None
    }

    #[inline]
    fn index(&self, (row, column): Point) -> usize {
        (row + 1) as usize * self.tiles.stride() + (column + 1) as usize
    }

    #[inline]
    fn is_floor(&self, point: Point) -> bool {
        self.lanes[0].floor.get(self.index(point))
    }
}

#[inline]
fn turn(tiles: Tiles, lane: usize, (row, column): Position) -> Position {
    match lane {
        0 => (row, column),
        1 => (row, tiles.width - 1 - column),
        2 => (column, row),
        _ => (column, tiles.height - 1 - row),
    }
}

struct Query<'a> {
    map: &'a JumpMap,
    goal: Point,
    scratch: &'a mut Scratch,
}

impl Query<'_> {
    /// Carries on from a jump point that was reached going straight in the direction `heading`.
    fn expand(&mut self, point: Point, heading: Point, cost: u64) {
        if heading == (0, 0) {
            for direction in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                self.go_straight(point, direction, cost);
                // The diagonal an eighth of a turn clockwise from it.
                self.go_diagonally(point, (direction.0 + direction.1, direction.1 - direction.0), cost);
            }
            return;
        }
        self.go_straight(point, heading, cost);
        for side in [(heading.1, heading.0), (-heading.1, -heading.0)] {
            let beside = (point.0 + side.0, point.1 + side.1);
            if self.map.is_floor(beside) && !self.map.is_floor((beside.0 - heading.0, beside.1 - heading.1)) {
                self.go_straight(point, side, cost);
                self.go_diagonally(point, (heading.0 + side.0, heading.1 + side.1), cost);
            }
        }
    }

    #[inline]
    fn go_straight(&mut self, from: Point, heading: Point, cost: u64) {
        // East, west, south or north, in the order of `lanes`.
        let lane = 2 * usize::from(heading.0 != 0) + usize::from(heading.0 + heading.1 < 0);
        let turned = |(row, column): Point| turn(self.map.tiles, lane, (row as usize, column as usize));
        if let Some(distance) = self.map.lanes[lane].jump(turned(from), turned(self.goal)) {
            let point = (from.0 + heading.0 * distance, from.1 + heading.1 * distance);
            self.reach(point, heading, cost + distance as u64 * STRAIGHT);
        }
    }

    /// Tiles on a diagonal are never queued; the straight runs that leave it are followed at once.
    fn go_diagonally(&mut self, (mut row, mut column): Point, (down, right): Point, mut cost: u64) {
        while [(down, 0), (0, right), (down, right)]
            .iter()
            .all(|step| self.map.is_floor((row + step.0, column + step.1)))
        {
            (row, column, cost) = (row + down, column + right, cost + DIAGONAL);
            if (row, column) == self.goal {
                return self.reach(self.goal, (0, 0), cost);
            }
            self.go_straight((row, column), (down, 0), cost);
            self.go_straight((row, column), (0, right), cost);
        }
    }

    #[inline]
    fn reach(&mut self, point: Point, heading: Point, cost: u64) {
        let index = self.map.index(point);
        // Inverted, a lower cost is the greater.
        if !cost > self.scratch.best[index] {
            self.scratch.best[index] = !cost;
            self.scratch.touched.push(index);
            self.scratch.queue.push(Reverse((
                cost + octile(point, self.goal),
                point,
                (heading.0 as i8, heading.1 as i8),
            )));
        }
    }
}
