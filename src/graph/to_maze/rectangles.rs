//! Gives lengths to a map with right angles. Its faces are cut into rectangles, which cannot overlap
//! themselves, and each line then goes as far north or west as those allow.

use super::bends::Turns;
use super::map::{Map, node_of};
use crate::maze::{EAST, NORTH, Port, Position, SOUTH, WEST};

/// The quarter turns clockwise that give the side to the right, behind and to the left.
const RIGHT: usize = 1;
const BACK: usize = 2;
const LEFT: usize = 3;

/// Level and upright pieces of corridor, and where the map's nodes are.
pub(super) struct Sketch {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) segments: Vec<(Position, Position)>,
    pub(super) places: Vec<Position>,
}

impl Sketch {
    pub(super) fn of_one_cell() -> Self {
        Self { width: 1, height: 1, segments: Vec::new(), places: vec![(0, 0)] }
    }
}

/// Each point's neighbour on each side. The map's nodes come first.
struct Lines(Vec<[Option<usize>; 4]>);

pub(super) fn sketch(map: &Map, turns: &Turns) -> Sketch {
    let headings = headings(map, turns);
    let mut lines = Lines(vec![[None; 4]; map.rings.len()]);
    let mut pieces = Vec::new();
    for &dart in map.rings.iter().flatten().filter(|&&dart| dart < map.twins[dart]) {
        let (mut point, mut heading, bends) = (node_of(dart), headings[dart], turns.bends[dart]);
        for bends_left in (0..=bends.abs()).rev() {
            let next = if bends_left == 0 { node_of(map.twins[dart]) } else { lines.add_point() };
            lines.join(point, heading, next);
            pieces.push((point, next));
            (point, heading) = (next, (heading + if bends > 0 { RIGHT } else { LEFT }) % 4);
        }
    }
    let drawn_points = lines.0.len();
    lines.frame(node_of(turns.outside[0]), headings[turns.outside[0]]);
    for point in 0..drawn_points {
        (0..4).for_each(|heading| lines.cut_from(point, heading));
    }

    let (rows, columns) = (lines.ranks(SOUTH, [WEST, EAST]), lines.ranks(EAST, [NORTH, SOUTH]));
    // The frame takes the first and the last row and column.
    let inner = |ranks: &[usize]| ranks.iter().max().map_or(0, |last| last - 1);
    let place = |point: usize| (rows[point].saturating_sub(1), columns[point].saturating_sub(1));
    Sketch {
        width: inner(&columns),
        height: inner(&rows),
        segments: pieces.into_iter().map(|(from, to)| (place(from), place(to))).collect(),
        places: (0..map.rings.len()).map(place).collect(),
    }
}

/// The side by which each dart leaves its node.
fn headings(map: &Map, turns: &Turns) -> Vec<Port> {
    let (mut headings, mut pending) = (vec![None; map.twins.len()], vec![(turns.outside[0], NORTH)]);
    while let Some((dart, heading)) = pending.pop() {
        if headings[dart].replace(heading).is_none() {
            let (next, bent) = (map.turned(dart, 1), turns.bends[dart].rem_euclid(4) as usize);
            pending.push((next, (heading + turns.angles[next]) % 4));
            pending.push((map.twins[dart], (heading + bent + BACK) % 4));
        }
    }
    headings.into_iter().map(Option::unwrap_or_default).collect()
}

impl Lines {
    fn add_point(&mut self) -> usize {
        self.0.push([None; 4]);
        self.0.len() - 1
    }

    fn join(&mut self, from: usize, heading: Port, to: usize) {
        self.0[from][heading] = Some(to);
        self.0[to][(heading + BACK) % 4] = Some(from);
    }

    /// For a walk that arrives at a point with its face on the left: the heading on which it goes on, and the
    /// quarter turns to the left that this takes.
    fn onward(&self, point: usize, heading: Port) -> (Port, isize) {
        let ways = [(LEFT, 1), (0, 0), (RIGHT, -1)].map(|(turn, left)| ((heading + turn) % 4, left));
        ways.into_iter()
            .find(|&(side, _)| self.0[point][side].is_some())
            .unwrap_or(((heading + BACK) % 4, -2))
    }

    /// Encloses the outer face, which lies to the left of this line, and ties it to a corner that juts out.
    fn frame(&mut self, mut point: usize, mut heading: Port) {
        while let Some(next) = self.0[point][heading] {
            point = next;
            match self.onward(point, heading) {
                (onward, 0..) => heading = onward,
                _ => break,
            }
        }
        let ring = [(); 5].map(|()| self.add_point());
        self.join(point, heading, ring[0]);
        for index in 0..ring.len() {
            self.join(ring[index], (heading + RIGHT * (index + 1)) % 4, ring[(index + 1) % ring.len()]);
        }
    }

    /// If a line that arrives on this heading ends in a corner that juts out, extends it to the line in front.
    fn cut_from(&mut self, corner: usize, ahead: Port) {
        let (mut heading, mut turned) = self.onward(corner, ahead);
        if self.0[corner][(ahead + BACK) % 4].is_none() || turned >= 0 {
            return;
        }
        let mut point = corner;
        while let Some(next) = self.0[point][heading] {
            if turned == 1 {
                let foot = self.add_point();
                self.join(point, heading, foot);
                self.join(foot, heading, next);
                return self.join(corner, ahead, foot);
            }
            let (onward, left) = self.onward(next, heading);
            (point, heading, turned) = (next, onward, turned + left);
        }
    }

    /// Each point's row or column: the most steps `forward` that lead to the line that it shares `across`.
    fn ranks(&self, forward: Port, [before, after]: [Port; 2]) -> Vec<usize> {
        let line = |first: usize| std::iter::successors(Some(first), |&point| self.0[point][after]);
        let firsts = (0..self.0.len()).filter(|&point| self.0[point][before].is_none());
        let (mut first_of, mut awaited) = (vec![0; self.0.len()], vec![0; self.0.len()]);
        for first in firsts.clone() {
            line(first).for_each(|point| first_of[point] = first);
            awaited[first] = line(first).filter_map(|point| self.0[point][(forward + BACK) % 4]).count();
        }
        let mut ready: Vec<usize> = firsts.filter(|&first| awaited[first] == 0).collect();
        let mut ranks = vec![0; self.0.len()];
        while let Some(first) = ready.pop() {
            for next in line(first).filter_map(|point| self.0[point][forward]).map(|point| first_of[point]) {
                ranks[next] = ranks[next].max(ranks[first] + 1);
                awaited[next] -= 1;
                ready.extend((awaited[next] == 0).then_some(next));
            }
        }
        first_of.into_iter().map(|first| ranks[first]).collect()
    }
}
