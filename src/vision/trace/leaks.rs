//! A thin place in a wall lets floor through. Most mazes are trees, so a pinch that closes a loop is a leak.

use std::collections::HashMap;

use super::skeleton::Skeleton;
use super::survey::Survey;
use crate::vision::plane::Pixel;

/// A way narrower than this many corridors is a pinch.
const PINCH: f64 = 0.42;
/// Where lines meet, four pixels can make a ring round nothing. No line of it has more pixels than this.
const EMPTY_RING: usize = 5;

/// A line's narrowest place, and its width in corridors.
pub(super) fn narrowest(survey: &Survey, line: &[Pixel]) -> (Pixel, f64) {
    let pixel = line
        .iter()
        .copied()
        .min_by(|&a, &b| survey.clearance[a].total_cmp(&survey.clearance[b]))
        .unwrap_or_default();
    (pixel, (2.0 * f64::from(survey.clearance[pixel]) - 0.5) / survey.corridor)
}

pub(super) fn pinch(survey: &Survey, line: &[Pixel]) -> Option<Pixel> {
    Some(narrowest(survey, line)).filter(|&(_, width)| width < PINCH).map(|(pixel, _)| pixel)
}

pub(super) struct Loops {
    /// Where each leak was stopped.
    pub(super) leaks: Vec<Pixel>,
    /// The narrowest place of each loop that is left.
    pub(super) open: Vec<Pixel>,
}

/// Joins the lines from the widest down, and cuts each pinched one that is not needed by then.
pub(super) fn stop_leaks(survey: &Survey, skeleton: &mut Skeleton, kept: &[Pixel]) -> Loops {
    let mut lines = skeleton.lines(kept);
    lines.sort_by_cached_key(|line| std::cmp::Reverse(survey.clearance[narrowest(survey, line).0].to_bits()));
    let (mut sets, mut loops) = (Sets::default(), Loops { leaks: Vec::new(), open: Vec::new() });
    for line in lines {
        if sets.join(line[0], line[line.len() - 1]) {
            continue;
        }
        let inner = &line[1..line.len() - 1];
        match pinch(survey, inner).filter(|_| !inner.is_empty()) {
            Some(leak) => {
                skeleton.plane[leak] = false;
                loops.leaks.push(leak);
            }
            None if line.len() <= EMPTY_RING => {}
            None => loops.open.push(narrowest(survey, &line).0),
        }
    }
    loops
}

/// Sets of pixels, each known by one of them.
#[derive(Default)]
pub(super) struct Sets {
    leaders: HashMap<Pixel, Pixel>,
}

impl Sets {
    pub(super) fn leader(&mut self, mut pixel: Pixel) -> Pixel {
        while let Some(&leader) = self.leaders.get(&pixel) {
            // Skipping a link keeps the chains short.
            let further = self.leaders.get(&leader).copied().unwrap_or(leader);
            self.leaders.insert(pixel, further);
            pixel = further;
        }
        pixel
    }

    /// Returns whether they were apart. The first one's leader leads both.
    pub(super) fn join(&mut self, first: Pixel, second: Pixel) -> bool {
        let (first, second) = (self.leader(first), self.leader(second));
        first != second && self.leaders.insert(second, first).is_none()
    }
}
