//! The connected patches of a plane's set pixels.

use std::ops::Range;

use super::{Pixel, Plane};
use crate::maze::{Point, point};

/// What makes two pixels one patch. Ink needs only a corner, so that no floor leaks through a slanted line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::vision) enum Touch {
    Side,
    Corner,
}

#[derive(Clone, Default)]
pub(in crate::vision) struct Patch {
    /// Its stretches within rows, from the top.
    runs: Vec<Range<Pixel>>,
    pub(in crate::vision) area: usize,
    /// The corners of its bounds.
    pub(in crate::vision) low: Point,
    pub(in crate::vision) high: Point,
    /// How many sides of its pixels face others. A convex patch has as many as its bounds.
    pub(in crate::vision) outline: usize,
    /// How many pairs of its runs touch.
    joints: usize,
}

impl Patch {
    pub(in crate::vision) fn pixels(&self) -> impl Iterator<Item = Pixel> + '_ {
        self.runs.iter().cloned().flatten()
    }

    pub(in crate::vision) fn size(&self) -> Point {
        self.high - self.low
    }

    /// The longer side of its bounds.
    pub(in crate::vision) fn length(&self) -> f64 {
        self.size().x.max(self.size().y)
    }

    pub(in crate::vision) fn middle(&self) -> Point {
        (self.low + self.high) * 0.5
    }

    /// Each joint beyond those of a tree closes a ring.
    pub(in crate::vision) fn holes(&self) -> usize {
        self.joints + 1 - self.runs.len()
    }
}

pub(in crate::vision) struct Patches {
    pub(in crate::vision) all: Vec<Patch>,
    /// Each pixel's patch, counted from 1.
    numbers: Plane<u32>,
}

struct Run {
    y: usize,
    xs: Range<usize>,
    /// An earlier run of the same patch, or itself.
    leader: usize,
    joints: usize,
    /// How many of its pixels have a set one above.
    covered: usize,
}

impl Patches {
    pub(in crate::vision) fn of(plane: &Plane<bool>, touch: Touch) -> Self {
        let mut runs = joined_runs(plane, usize::from(touch == Touch::Corner));
        let (mut all, mut numbers) = (Vec::<Patch>::new(), plane.map(|_| 0));
        for index in 0..runs.len() {
            let first = |run: &Run| run.y * plane.width + run.xs.start;
            let leader = leader_of(&mut runs, index);
            let run = &runs[index];
            let (low, high) =
                (point(run.xs.start as f64, run.y as f64), point(run.xs.end as f64, run.y as f64 + 1.0));
            if leader == index {
                all.push(Patch { low, high, ..Patch::default() });
            }
            let number = if leader == index { all.len() as u32 } else { numbers[first(&runs[leader])] };
            let (patch, pixels) = (&mut all[number as usize - 1], first(run)..first(run) + run.xs.len());
            numbers.values[pixels.clone()].fill(number);
            patch.runs.push(pixels);
            patch.area += run.xs.len();
            patch.outline += 2 * (1 + run.xs.len() - run.covered);
            patch.joints += run.joints;
            (patch.low.x, patch.high) = (patch.low.x.min(low.x), point(patch.high.x.max(high.x), high.y));
        }
        Self { all, numbers }
    }

    /// The index of a pixel's patch.
    #[inline]
    pub(in crate::vision) fn index_at(&self, pixel: Pixel) -> Option<usize> {
        (self.numbers[pixel] as usize).checked_sub(1)
    }
}

/// Runs in neighbouring rows are joined if they overlap, or miss by less than `slack`.
fn joined_runs(plane: &Plane<bool>, slack: usize) -> Vec<Run> {
    let (mut runs, mut above) = (Vec::<Run>::new(), 0..0);
    for y in 0..plane.height {
        let (first_of_row, mut x) = (runs.len(), 0);
        for stretch in plane.row(y).chunk_by(|a, b| a == b) {
            let (xs, own) = (x..x + stretch.len(), runs.len());
            x = xs.end;
            if !stretch[0] {
                continue;
            }
            runs.push(Run { y, xs: xs.clone(), leader: own, joints: 0, covered: 0 });
            while !above.is_empty() && runs[above.start].xs.end + slack <= xs.start {
                above.start += 1;
            }
            for other in above.clone() {
                let theirs = runs[other].xs.clone();
                if theirs.start >= xs.end + slack {
                    break;
                }
                runs[own].joints += 1;
                runs[own].covered += (theirs.start.max(xs.start)..theirs.end.min(xs.end)).len();
                let (a, b) = (leader_of(&mut runs, own), leader_of(&mut runs, other));
                runs[a.max(b)].leader = a.min(b);
            }
        }
        above = first_of_row..runs.len();
    }
    runs
}

fn leader_of(runs: &mut [Run], mut run: usize) -> usize {
    while runs[run].leader != run {
        runs[run].leader = runs[runs[run].leader].leader;
        run = runs[run].leader;
    }
    run
}
