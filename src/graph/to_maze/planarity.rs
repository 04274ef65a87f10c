//! The left-right test of planarity (de Fraysseix and Rosenstiehl, as Brandes describes it), in linear time.
//!
//! A depth-first search makes each edge a tree edge or a back edge. The graph is planar if every back edge can
//! be put to the left or the right of the tree without a conflict.

use std::cmp::Ordering;

/// Back edges that lie on one side. `like` chains them from the one that returns highest to the lowest.
#[derive(Clone, Copy)]
struct Interval {
    low: usize,
    high: usize,
}

/// The intervals on the left and on the right, which must stay on opposite sides.
type Conflict = [Option<Interval>; 2];

#[derive(Clone, Copy, Default)]
struct Edge {
    source: usize,
    target: usize,
    /// The lowest height that is reached from here, and the next lowest.
    low: usize,
    second_low: usize,
    /// A back edge that reaches `low`.
    low_edge: usize,
    /// Of two edges from one vertex, the greater lies inside the other.
    nesting: isize,
    conflicts_before: usize,
    /// The edge on whose side this one lies, or opposite which if it is flipped.
    like: Option<usize>,
    is_flipped: bool,
}

struct Test {
    edges: Vec<Edge>,
    heights: Vec<usize>,
    parents: Vec<Option<usize>>,
    outgoing: Vec<Vec<usize>>,
    conflicts: Vec<Conflict>,
}

/// The edges at each vertex in clockwise order, or nothing if some must cross. The graph is connected, and has
/// no loops or parallel edges.
pub(super) fn embedding(count: usize, pairs: &[(usize, usize)]) -> Option<Vec<Vec<usize>>> {
    let mut test = Test::passed(count, pairs)?;
    test.settle_sides();
    Some(test.rings())
}

pub(super) fn is_planar(count: usize, pairs: &[(usize, usize)]) -> bool {
    Test::passed(count, pairs).is_some()
}

/// The numbers of the edges at each vertex.
pub(super) fn edges_at(count: usize, pairs: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut edges = vec![Vec::new(); count];
    for (edge, &(one, other)) in pairs.iter().enumerate() {
        edges[one].push(edge);
        edges[other].push(edge);
    }
    edges
}

impl Test {
    fn passed(count: usize, pairs: &[(usize, usize)]) -> Option<Self> {
        let mut test = Self {
            edges: vec![Edge::default(); pairs.len()],
            heights: vec![0; count],
            parents: vec![None; count],
            outgoing: vec![Vec::new(); count],
            conflicts: Vec::new(),
        };
        test.orient(pairs);
        test.separate().map(|()| test)
    }

    /// Directs the edges as a search from vertex 0 meets them.
    fn orient(&mut self, pairs: &[(usize, usize)]) {
        let (mut untried, mut is_met) = (edges_at(self.heights.len(), pairs), vec![false; pairs.len()]);
        let mut path = vec![0];
        while let Some(&source) = path.last() {
            let Some(edge) = untried[source].pop() else {
                self.parents[source].into_iter().for_each(|edge| self.report_lows(edge));
                path.pop();
                continue;
            };
            if std::mem::replace(&mut is_met[edge], true) {
                continue;
            }
            let (target, height) = (pairs[edge].0 + pairs[edge].1 - source, self.heights[source]);
            self.edges[edge] = Edge { source, target, low: height, second_low: height, ..Edge::default() };
            self.outgoing[source].push(edge);
            if target != 0 && self.parents[target].is_none() {
                (self.parents[target], self.heights[target]) = (Some(edge), height + 1);
                path.push(target);
            } else {
                self.edges[edge].low = self.heights[target];
                self.report_lows(edge);
            }
        }
    }

    fn report_lows(&mut self, edge: usize) {
        let Edge { source, low, second_low, .. } = self.edges[edge];
        self.edges[edge].nesting = 2 * low as isize + isize::from(second_low < self.heights[source]);
        let Some(parent) = self.parents[source].map(|parent| &mut self.edges[parent]) else { return };
        parent.second_low = match low.cmp(&parent.low) {
            Ordering::Less => parent.low.min(second_low),
            Ordering::Equal => parent.second_low.min(second_low),
            Ordering::Greater => parent.second_low.min(low),
        };
        parent.low = parent.low.min(low);
    }

    /// Each edge as a search enters it (true) and as it leaves it, with the outer ones of a vertex first.
    fn tour(&mut self) -> Vec<(usize, bool)> {
        self.outgoing.iter_mut().for_each(|edges| edges.sort_by_key(|&edge| self.edges[edge].nesting));
        let entries = |vertex: usize| self.outgoing[vertex].iter().rev().map(|&edge| (edge, true));
        let (mut tour, mut pending) = (Vec::new(), Vec::from_iter(entries(0)));
        while let Some((edge, enters)) = pending.pop() {
            tour.push((edge, enters));
            if enters {
                pending.push((edge, false));
            }
            if enters && self.is_in_tree(edge) {
                pending.extend(entries(self.edges[edge].target));
            }
        }
        tour
    }

    fn is_in_tree(&self, edge: usize) -> bool {
        self.parents[self.edges[edge].target] == Some(edge)
    }

    /// Finds which edges must share a side and which must not, or nothing if that cannot be done.
    fn separate(&mut self) -> Option<()> {
        for (edge, enters) in self.tour() {
            if enters {
                self.edges[edge].conflicts_before = self.conflicts.len();
                continue;
            } else if self.is_in_tree(edge) {
                self.drop_returned(edge);
            } else {
                self.edges[edge].low_edge = edge;
                self.conflicts.push([None, Some(Interval { low: edge, high: edge })]);
            }
            let Edge { source, low, low_edge, .. } = self.edges[edge];
            match self.parents[source].filter(|_| low < self.heights[source]) {
                Some(parent) if self.outgoing[source][0] == edge => self.edges[parent].low_edge = low_edge,
                Some(parent) => self.constrain(edge, parent)?,
                None => {}
            }
        }
        Some(())
    }

    /// Puts the back edges of `edge` on one side, and those of its elder siblings that clash on the other.
    fn constrain(&mut self, edge: usize, parent: usize) -> Option<()> {
        let [mut left, mut right]: Conflict = [None; 2];
        while self.conflicts.len() > self.edges[edge].conflicts_before {
            let ([Some(own), None] | [None, Some(own)]) = self.conflicts.pop()? else { return None };
            if self.edges[own.low].low > self.edges[parent].low {
                self.append(&mut right, Some(own));
            } else {
                self.edges[own.low].like = Some(self.edges[parent].low_edge);
            }
        }
        while let Some(&[one, other]) = self.conflicts.last() {
            let clashes = |side: Option<Interval>| {
                side.is_some_and(|side| self.edges[side.high].low > self.edges[edge].low)
            };
            let (clashing, rest) = match (clashes(one), clashes(other)) {
                (true, true) => return None,
                (true, false) => (one, other),
                (false, true) => (other, one),
                (false, false) => break,
            };
            self.conflicts.pop();
            self.append(&mut right, rest);
            self.append(&mut left, clashing);
        }
        self.conflicts.extend(left.or(right).map(|_| [left, right]));
        Some(())
    }

    fn append(&mut self, upper: &mut Option<Interval>, lower: Option<Interval>) {
        if let (Some(upper), Some(lower)) = (upper.as_mut(), lower) {
            self.edges[upper.low].like = Some(lower.high);
            upper.low = lower.low;
        }
        *upper = upper.or(lower);
    }

    /// Forgets the back edges that end at a tree edge's source, and gives it the side of the highest other.
    fn drop_returned(&mut self, edge: usize) {
        let Edge { source, low, .. } = self.edges[edge];
        let height = self.heights[source];
        while let Some([left, _]) = self
            .conflicts
            .pop_if(|sides| sides.iter().flatten().all(|side| self.edges[side.low].low == height))
        {
            left.into_iter().for_each(|left| self.edges[left.low].is_flipped = true);
        }
        let Some(sides) = self.conflicts.last_mut() else { return };
        for index in 0..2 {
            let Some(Interval { low, high }) = sides[index] else { continue };
            let mut chain = std::iter::successors(Some(high), |&back| self.edges[back].like);
            sides[index] =
                chain.find(|&back| self.edges[back].target != source).map(|high| Interval { low, high });
            if sides[index].is_none() {
                self.edges[low].like = sides[1 - index].map(|other| other.low);
                self.edges[low].is_flipped = true;
            }
        }
        if low < height {
            let highs = sides.iter().flatten().map(|side| side.high);
            self.edges[edge].like = highs.max_by_key(|&high| self.edges[high].low);
        }
    }

    /// After this, an edge is flipped if it lies on the left.
    fn settle_sides(&mut self) {
        for edge in 0..self.edges.len() {
            let chain: Vec<usize> =
                std::iter::successors(Some(edge), |&edge| self.edges[edge].like).collect();
            for pair in chain.windows(2).rev() {
                self.edges[pair[0]].is_flipped ^= self.edges[pair[1]].is_flipped;
                self.edges[pair[0]].like = None;
            }
            if self.edges[edge].is_flipped {
                self.edges[edge].nesting *= -1;
            }
        }
    }

    fn rings(&mut self) -> Vec<Vec<usize>> {
        let (tour, mut rings) = (self.tour(), self.outgoing.clone());
        // At each vertex, the edges beside which the next back edge arrives on the left and on the right.
        let mut beside = vec![[0; 2]; rings.len()];
        for (edge, _) in tour.into_iter().filter(|&(_, enters)| enters) {
            let Edge { source, target, is_flipped, .. } = self.edges[edge];
            let ring = &mut rings[target];
            let place = |known: usize| ring.iter().position(|&other| other == known).unwrap_or(0);
            let index = if self.is_in_tree(edge) {
                beside[source] = [edge; 2];
                0
            } else if is_flipped {
                place(std::mem::replace(&mut beside[target][0], edge))
            } else {
                place(beside[target][1]) + 1
            };
            ring.insert(index, edge);
        }
        rings
    }
}
