//! A graph with all that does not bear on its count of paths taken out.

use std::collections::{BTreeMap, HashMap};

use num_bigint::BigUint;

use crate::graph::Graph;
use crate::maze::Position;

pub(super) struct Network {
    /// For each vertex, its neighbours and the number of ways to each. Against a one-way edge there are none,
    /// but the neighbour is listed.
    pub(super) ways: Vec<BTreeMap<usize, BigUint>>,
    /// Each vertex's position in its maze, or else its number in its graph.
    pub(super) positions: Vec<Position>,
    pub(super) start: usize,
    pub(super) end: usize,
}

impl Network {
    /// No path goes past an end, so all ends become one. The start must not be among them.
    pub(super) fn of(graph: &Graph, start: usize) -> Self {
        let count = graph.vertex_count();
        let position = |vertex: usize| graph.position(vertex).unwrap_or((vertex, 0));
        let positions =
            (0..count).chain([graph.ends.last().copied().unwrap_or(start)]).map(position).collect();
        let mut network = Self { ways: vec![BTreeMap::new(); count + 1], positions, start, end: count };
        let merged = |vertex: usize| if graph.ends.binary_search(&vertex).is_ok() { count } else { vertex };
        for (source, target, _) in graph.edges() {
            network.link(
                merged(source),
                merged(target),
                [1, u8::from(!graph.is_directed())].map(BigUint::from),
            );
        }
        network
    }

    /// Adds ways from one vertex to the other, and back.
    fn link(&mut self, one: usize, other: usize, [there, back]: [BigUint; 2]) {
        if one != other {
            *self.ways[one].entry(other).or_default() += there;
            *self.ways[other].entry(one).or_default() += back;
        }
    }

    /// The parts that no single vertex cuts in two and that lie between the start and the end, each with its own
    /// start and end. Their counts multiply. There are none if the end cannot be reached.
    pub(super) fn blocks(&self) -> Option<Vec<Self>> {
        const UNSEEN: usize = usize::MAX;
        // Hopcroft and Tarjan's search: `lowest` is the least depth that a vertex's subtree has an edge to.
        let (mut depths, mut lowest) = (vec![UNSEEN; self.ways.len()], vec![0; self.ways.len()]);
        let (mut stack, mut unplaced) = (vec![(self.start, self.ways[self.start].keys())], Vec::new());
        let (mut blocks, mut end) = (Vec::new(), self.end);
        depths[self.start] = 0;
        while let Some((vertex, neighbours)) = stack.last_mut() {
            let vertex = *vertex;
            match neighbours.next() {
                Some(&next) if depths[next] == UNSEEN => {
                    (depths[next], lowest[next]) = (stack.len(), stack.len());
                    unplaced.push(next);
                    stack.push((next, self.ways[next].keys()));
                }
                Some(&next) => lowest[vertex] = lowest[vertex].min(depths[next]),
                None => {
                    stack.pop();
                    let Some(&(parent, _)) = stack.last() else { break };
                    lowest[parent] = lowest[parent].min(lowest[vertex]);
                    if lowest[vertex] >= depths[parent] {
                        let mut members =
                            unplaced.split_off(unplaced.iter().rposition(|&other| other == vertex)?);
                        // Blocks are finished from the end backwards.
                        if members.contains(&end) {
                            members.push(parent);
                            blocks.push(self.part(&members, parent, end));
                            end = parent;
                        }
                    }
                }
            }
        }
        (end == self.start).then_some(blocks)
    }

    /// Numbers the members afresh, and keeps the edges among them.
    fn part(&self, members: &[usize], start: usize, end: usize) -> Self {
        let numbers: HashMap<usize, usize> = members.iter().copied().zip(0..).collect();
        let kept = |(other, ways): (&usize, &BigUint)| Some((*numbers.get(other)?, ways.clone()));
        Self {
            ways: members.iter().map(|&member| self.ways[member].iter().filter_map(kept).collect()).collect(),
            positions: members.iter().map(|&member| self.positions[member]).collect(),
            start: numbers[&start],
            end: numbers[&end],
        }
    }

    /// Replaces each vertex that has two neighbours by an edge between them, for as long as there is one.
    pub(super) fn shrunk(mut self) -> Self {
        let mut pending: Vec<usize> = (0..self.ways.len()).collect();
        while let Some(vertex) = pending.pop() {
            if self.ways[vertex].len() != 2 || vertex == self.start || vertex == self.end {
                continue;
            }
            let sides: Vec<_> = std::mem::take(&mut self.ways[vertex]).into_iter().collect();
            let [(one, to_one), (other, to_other)] = &sides[..] else { continue };
            let [from_one, from_other] =
                [one, other].map(|&side| self.ways[side].remove(&vertex).unwrap_or_default());
            self.link(*one, *other, [from_one * to_other, from_other * to_one]);
            pending.extend([one, other]);
        }
        let left: Vec<usize> = (0..self.ways.len()).filter(|&vertex| !self.ways[vertex].is_empty()).collect();
        self.part(&left, self.start, self.end)
    }

    pub(super) fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        self.ways[vertex].keys().copied()
    }
}
