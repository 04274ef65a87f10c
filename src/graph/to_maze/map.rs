//! A connected graph on the plane, known only by the order of the edges around each node.
//!
//! A node is a vertex or a crossing. A *dart* is one end of a piece of an edge, and points away from its node.
//! Its face is the one on its left, and its corner lies between it and the dart before it.

use std::collections::VecDeque;

/// Node `n` owns the darts from `4 * n` on.
pub(super) const DARTS_PER_NODE: usize = 4;

pub(super) struct Map {
    /// Each node's darts, clockwise. The vertices come first.
    pub(super) rings: Vec<Vec<usize>>,
    /// The dart at the other end.
    pub(super) twins: Vec<usize>,
    /// The edge that a dart is a part of.
    owners: Vec<usize>,
    vertices: usize,
    /// Nodes that were crossings, and are free again.
    spare: Vec<usize>,
}

pub(super) fn node_of(dart: usize) -> usize {
    dart / DARTS_PER_NODE
}

impl Map {
    /// From the numbers of the edges around each vertex, which are all below `edge_count`.
    pub(super) fn new(edge_rings: &[Vec<usize>], edge_count: usize) -> Self {
        let (vertices, darts) = (edge_rings.len(), DARTS_PER_NODE * edge_rings.len());
        let (twins, owners) = (vec![0; darts], vec![0; darts]);
        let mut map = Self { rings: vec![Vec::new(); vertices], twins, owners, vertices, spare: Vec::new() };
        let mut first_darts = vec![None; edge_count];
        for (vertex, ring) in edge_rings.iter().enumerate() {
            for &edge in ring {
                let dart = map.add_dart(vertex, None);
                if let Some(first) = first_darts[edge].replace(dart) {
                    map.link(first, dart, edge);
                }
            }
        }
        map
    }

    pub(super) fn crossing_count(&self) -> usize {
        self.rings.len() - self.vertices - self.spare.len()
    }

    /// The dart that is `steps` further clockwise at the same node.
    pub(super) fn turned(&self, dart: usize, steps: usize) -> usize {
        let ring = &self.rings[node_of(dart)];
        ring[(ring.iter().position(|&other| other == dart).unwrap_or(0) + steps) % ring.len()]
    }

    /// The darts of a face, from this one on.
    pub(super) fn face(&self, first: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(first), move |&dart| {
            Some(self.turned(self.twins[dart], 1)).filter(|&next| next != first)
        })
    }

    /// Adds an edge so that it crosses as few others as it can, with those staying as they are.
    pub(super) fn insert(&mut self, edge: usize, (from, to): (usize, usize)) {
        let (first_corner, crossed, last_corner) = self.route(from, to);
        let mut loose = self.add_dart(from, first_corner);
        for dart in crossed {
            let (twin, owner, node) = (self.twins[dart], self.owners[dart], self.add_node());
            let [arriving, onward, leaving, backward] = [(); 4].map(|()| self.add_dart(node, None));
            self.link(dart, backward, owner);
            self.link(onward, twin, owner);
            self.link(loose, arriving, edge);
            loose = leaving;
        }
        let last = self.add_dart(to, last_corner);
        self.link(loose, last, edge);
    }

    /// Takes out an edge that begins at `from` and crosses others. One that crosses none stays: false.
    pub(super) fn remove_if_crossed(&mut self, edge: usize, from: usize) -> bool {
        let is_wanted =
            |&dart: &usize| self.owners[dart] == edge && node_of(self.twins[dart]) >= self.vertices;
        let Some(index) = self.rings[from].iter().position(is_wanted) else { return false };
        let mut arriving = self.twins[self.rings[from].remove(index)];
        while node_of(arriving) >= self.vertices {
            let [one, ahead, other] = [1, 2, 3].map(|steps| self.twins[self.turned(arriving, steps)]);
            self.link(one, other, self.owners[one]);
            self.rings[node_of(arriving)].clear();
            self.spare.push(node_of(arriving));
            arriving = ahead;
        }
        self.rings[node_of(arriving)].retain(|&dart| dart != arriving);
        true
    }

    /// A breadth-first search of the faces. Returns the first corner, the darts to cross and the last corner.
    fn route(&self, from: usize, to: usize) -> (Option<usize>, Vec<usize>, Option<usize>) {
        // Hugging a parallel edge, like making a small loop, leaves every face whole.
        if from == to {
            return (None, Vec::new(), None);
        } else if let Some(&dart) = self.rings[from].iter().find(|&&dart| node_of(self.twins[dart]) == to) {
            return (Some(dart), Vec::new(), Some(self.turned(self.twins[dart], 1)));
        }
        // For each dart, the one by which its face was entered. For that one, whether it was by crossing it.
        let mut entries: Vec<Option<(usize, bool)>> = vec![None; self.twins.len()];
        let mut queue: VecDeque<_> = self.rings[from].iter().map(|&dart| (dart, false)).collect();
        let mut last = None;
        while let (None, Some(entry)) = (last, queue.pop_front()) {
            if entries[entry.0].is_none() {
                for dart in self.face(entry.0) {
                    entries[dart] = Some(entry);
                    queue.push_back((self.twins[dart], true));
                    last = last.or((node_of(dart) == to).then_some(dart));
                }
            }
        }
        let (mut crossed, mut entry) = (Vec::new(), last.and_then(|dart| entries[dart]));
        while let Some((dart, true)) = entry {
            crossed.push(self.twins[dart]);
            entry = entries[self.twins[dart]];
        }
        crossed.reverse();
        (entry.map(|(dart, _)| dart), crossed, last)
    }

    fn add_node(&mut self) -> usize {
        self.spare.pop().unwrap_or_else(|| {
            self.rings.push(Vec::new());
            self.twins.extend([0; DARTS_PER_NODE]);
            self.owners.extend([0; DARTS_PER_NODE]);
            self.rings.len() - 1
        })
    }

    /// Puts a new dart in a corner, or after all the node's others.
    fn add_dart(&mut self, node: usize, corner: Option<usize>) -> usize {
        let ring = &mut self.rings[node];
        let mut dart = DARTS_PER_NODE * node;
        while ring.contains(&dart) {
            dart += 1;
        }
        ring.insert(ring.iter().position(|&other| Some(other) == corner).unwrap_or(ring.len()), dart);
        dart
    }

    fn link(&mut self, one: usize, other: usize, edge: usize) {
        (self.twins[one], self.twins[other]) = (other, one);
        (self.owners[one], self.owners[other]) = (edge, edge);
    }
}
