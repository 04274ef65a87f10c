//! Gives a map right angles, with as few bends as it can have (Tamassia's flow).
//!
//! Each node has four quarter turns to share among its corners, and a face must take in as many as close it.
//! What a face has too much of flows to another: through a node for nothing, or across an edge, which bends.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::map::{DARTS_PER_NODE, Map, node_of};
use crate::random::Random;

const FULL_TURN: isize = 4;

pub(super) struct Turns {
    /// By dart, the quarter turns of its corner.
    pub(super) angles: Vec<usize>,
    /// By dart, its bends to the right. Those to the left are negative.
    pub(super) bends: Vec<isize>,
    /// The darts of the outer face.
    pub(super) outside: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    /// From a node into the face of this corner.
    Widen(usize),
    Narrow(usize),
    /// From this dart's face into its twin's.
    Bend(usize),
}

/// Its places are the map's nodes, and then the faces.
struct Flow<'a> {
    map: &'a Map,
    turns: Turns,
    faces: Vec<Vec<usize>>,
    /// By dart, as a place.
    face_of: Vec<usize>,
    surplus: Vec<isize>,
    /// With these added, no step's cost is negative.
    potentials: Vec<isize>,
    /// During a search, the place and the step from which each place was reached.
    arrivals: Vec<Option<(usize, Step)>>,
}

/// The outer face is one at the first of the `outer` vertices, or else the longest.
pub(super) fn turns(map: &Map, outer: &[usize], random: &mut Random) -> Turns {
    let (nodes, darts) = (map.rings.len(), map.twins.len());
    let (mut faces, mut face_of, mut angles) = (Vec::new(), vec![0; darts], vec![1; darts]);
    for ring in map.rings.iter().filter(|ring| !ring.is_empty()) {
        (ring.len()..DARTS_PER_NODE).for_each(|_| angles[ring[random.below(ring.len())]] += 1);
        for &dart in ring {
            if face_of[dart] == 0 {
                let face: Vec<usize> = map.face(dart).collect();
                face.iter().for_each(|&dart| face_of[dart] = nodes + faces.len());
                faces.push(face);
            }
        }
    }
    let longest = || (0..faces.len()).max_by_key(|&face| faces[face].len()).unwrap_or(0);
    let outside = outer.first().map_or_else(longest, |&vertex| face_of[map.rings[vertex][0]] - nodes);
    // A corner of two quarters runs straight on.
    let excess = |face: &Vec<usize>| face.iter().map(|&dart| angles[dart] as isize - 2).sum::<isize>();
    let mut surplus = vec![0; nodes];
    surplus.extend(faces.iter().map(|face| excess(face) + FULL_TURN));
    surplus[nodes + outside] -= 2 * FULL_TURN;

    let (places, turns) =
        (surplus.len(), Turns { angles, bends: vec![0; darts], outside: faces[outside].clone() });
    let (potentials, arrivals) = (vec![0; places], vec![None; places]);
    let mut flow = Flow { map, turns, faces, face_of, surplus, potentials, arrivals };
    for place in nodes..places {
        (0..flow.surplus[place]).for_each(|_| flow.send_from(place));
    }
    flow.turns
}

impl Flow<'_> {
    /// Each step from a place, with where it leads and its cost.
    fn steps(&self, place: usize) -> Vec<(Step, usize, isize)> {
        let Some(face) = place.checked_sub(self.map.rings.len()) else {
            return self.map.rings[place]
                .iter()
                .map(|&dart| (Step::Widen(dart), self.face_of[dart], 0))
                .collect();
        };
        let mut steps = Vec::new();
        for &dart in &self.faces[face] {
            if self.turns.angles[dart] > 1 {
                steps.push((Step::Narrow(dart), node_of(dart), 0));
            }
            let cost = if self.turns.bends[dart] > 0 { -1 } else { 1 };
            steps.push((Step::Bend(dart), self.face_of[self.map.twins[dart]], cost));
        }
        steps
    }

    /// Sends one quarter turn to the nearest face that lacks one, by Dijkstra's search.
    fn send_from(&mut self, source: usize) {
        // Equal costs are taken in turn, which keeps the search near its source.
        let mut queue = BinaryHeap::from([Reverse((0, 0, source, (source, Step::Widen(0))))]);
        let (mut reached, mut queued) = (Vec::new(), 0_usize);
        while let Some(Reverse((distance, _, place, arrival))) = queue.pop() {
            if self.arrivals[place].is_some() {
                continue;
            }
            self.arrivals[place] = Some(arrival);
            reached.push((place, distance));
            if self.surplus[place] < 0 {
                break;
            }
            for (step, next, cost) in self.steps(place) {
                if self.arrivals[next].is_none() {
                    let further = distance + cost + self.potentials[place] - self.potentials[next];
                    queued += 1;
                    queue.push(Reverse((further, queued, next, (place, step))));
                }
            }
        }
        let Some(&(mut place, furthest)) = reached.last() else { return };
        self.surplus[source] -= 1;
        self.surplus[place] += 1;
        while let Some((previous, step)) = self.arrivals[place].filter(|_| place != source) {
            match step {
                Step::Widen(dart) => self.turns.angles[dart] += 1,
                Step::Narrow(dart) => self.turns.angles[dart] -= 1,
                Step::Bend(dart) => {
                    self.turns.bends[dart] -= 1;
                    self.turns.bends[self.map.twins[dart]] += 1;
                }
            }
            place = previous;
        }
        for (place, distance) in reached {
            self.potentials[place] += distance - furthest;
            self.arrivals[place] = None;
        }
    }
}
