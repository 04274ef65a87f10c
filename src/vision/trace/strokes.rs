//! Picks the maze's walls from all the ink on a page: frames, titles and clip art are left out.

use std::collections::BTreeMap;

use crate::maze::{Point, point};
use crate::vision::plane::{Patch, Patches, Plane, Touch, quantile};

/// A stroke shorter than this share of the picture is too small to say how wide the corridors are.
const SPECK_LENGTH: f64 = 0.012;
/// The outline of a ring is twice that of its bounds. Up to this, a stroke is a bare line without branches.
const BARE_WINDING: f64 = 2.4;
/// Walls seldom enclose anything, while drawings and textures do. A hole counts against this much outline, as
/// a share of the picture's side.
const HOLE_COST: f64 = 0.4;
/// A stroke with more holes than one for this many corridors of outline is a drawing.
const OUTLINE_PER_HOLE: f64 = 25.0;
/// Of the gaps that rows and columns find between walls, this share is narrower than a corridor. The wider
/// ones run along corridors.
const CORRIDOR_QUANTILE: f64 = 0.35;
/// Two strokes face each other across a corridor if the gap is this many corridors wide.
const FACING_GAPS: std::ops::Range<f64> = 0.6..2.0;
/// A stroke joins the maze if it is this many corridors long, and faces it for as far.
const LEAST_FACING: f64 = 1.8;
/// Outline beyond this many times that of its bounds is a stroke's branches.
const BRANCHLESS_WINDING: f64 = 1.8;
/// A stroke without branches counts for this share of its outline.
const BRANCHLESS_SHARE: f64 = 0.05;
/// Only every so many rows and columns are looked along.
const SCAN_STEP: usize = 2;

/// All the ink on a page.
pub(super) struct Strokes {
    pub(super) all: Vec<Patch>,
    gaps: Vec<Gap>,
    /// The page's size.
    size: Point,
    /// Whether a stroke has been a part of some guess.
    is_tried: Vec<bool>,
}

/// One guess at the strokes that make the maze.
pub(super) struct Walls {
    /// For each stroke, whether it is surely a wall.
    pub(super) is_wall: Vec<bool>,
    /// Roughly.
    pub(super) corridor: f64,
}

/// Clear paper between two strokes, along a row or a column.
struct Gap {
    between: [usize; 2],
    width: f32,
}

impl Strokes {
    pub(super) fn of(ink: &Plane<bool>) -> Self {
        let (patches, size) = (Patches::of(ink, Touch::Corner), point(ink.width as f64, ink.height as f64));
        let gaps = gaps(ink, &patches, SPECK_LENGTH * size.x.max(size.y));
        Self { is_tried: vec![false; patches.all.len()], all: patches.all, gaps, size }
    }

    /// The likeliest stroke that is still untried, with all that face it across corridors.
    pub(super) fn next_walls(&mut self) -> Option<Walls> {
        let merit = |index: &usize| merit(&self.all[*index], self.size.x.max(self.size.y));
        let untried = (0..self.all.len()).filter(|&index| !self.is_tried[index]);
        let chief = untried.max_by(|a, b| merit(a).total_cmp(&merit(b)))?;
        self.is_tried[chief] = true;
        let beside_chief = self.gaps.iter().filter(|gap| gap.between.contains(&chief));
        let mut widths: Vec<f32> = beside_chief.map(|gap| gap.width).collect();
        let corridor = f64::from(quantile(&mut widths, CORRIDOR_QUANTILE)?);

        let mut facing = vec![BTreeMap::<usize, f64>::new(); self.all.len()];
        for &Gap { between: [a, b], width } in &self.gaps {
            if a != b && FACING_GAPS.contains(&(f64::from(width) / corridor)) {
                *facing[a].entry(b).or_default() += SCAN_STEP as f64;
                *facing[b].entry(a).or_default() += SCAN_STEP as f64;
            }
        }
        let (mut is_wall, mut faced) = (vec![false; self.all.len()], vec![0.0; self.all.len()]);
        let mut pending = vec![chief];
        is_wall[chief] = true;
        while let Some(wall) = pending.pop() {
            for (&other, length) in &facing[wall] {
                faced[other] += length;
                let is_faced = faced[other].min(self.all[other].length()) >= LEAST_FACING * corridor;
                if !is_wall[other] && is_faced && self.may_join(&self.all[other], &self.all[chief], corridor)
                {
                    is_wall[other] = true;
                    pending.push(other);
                }
            }
        }
        Some(Walls { is_wall, corridor })
    }

    fn may_join(&self, stroke: &Patch, chief: &Patch, corridor: f64) -> bool {
        let holes_allowed =
            1.0 + stroke.outline as f64 / (OUTLINE_PER_HOLE * corridor) + 2.0 * chief.holes() as f64;
        stroke.holes() as f64 <= holes_allowed && !self.is_frame(stroke, chief)
    }

    /// A bare line that runs right round the maze or off the picture, such as a border or the paper's edge.
    fn is_frame(&self, stroke: &Patch, chief: &Patch) -> bool {
        let is_bare = (stroke.outline as f64) < BARE_WINDING * bounds_outline(stroke);
        let surrounds = is_before(stroke.low, chief.low) && is_before(chief.high, stroke.high);
        is_bare && (surrounds && stroke.holes() > 0 || self.is_at_edge(stroke) && !self.is_at_edge(chief))
    }

    pub(super) fn is_at_edge(&self, stroke: &Patch) -> bool {
        !is_before(Point::default(), stroke.low) || !is_before(stroke.high, self.size)
    }
}

fn is_before(a: Point, b: Point) -> bool {
    a.x < b.x && a.y < b.y
}

fn bounds_outline(patch: &Patch) -> f64 {
    2.0 * (patch.size().x + patch.size().y)
}

/// How much a stroke looks like a maze's wall: long, branching and without holes.
fn merit(patch: &Patch, side: f64) -> f64 {
    let outline = patch.outline as f64;
    let branches = (outline - BRANCHLESS_WINDING * bounds_outline(patch)).max(BRANCHLESS_SHARE * outline);
    branches * outline / (outline + HOLE_COST * side * patch.holes() as f64)
}

fn gaps(ink: &Plane<bool>, patches: &Patches, least_length: f64) -> Vec<Gap> {
    let counts: Vec<bool> = patches.all.iter().map(|patch| patch.length() >= least_length).collect();
    let rows = (0..ink.height).step_by(SCAN_STEP).map(|y| (y * ink.width, 1, ink.width));
    let columns = (0..ink.width).step_by(SCAN_STEP).map(|x| (x, ink.width, ink.height));
    let mut gaps = Vec::new();
    for (first, stride, length) in rows.chain(columns) {
        let mut last = None;
        for place in (0..length).filter(|place| ink[first + place * stride]) {
            let Some(patch) = patches.index_at(first + place * stride).filter(|&patch| counts[patch]) else {
                continue;
            };
            // A gap of one pixel is a ragged edge.
            if let Some((before, at)) = last.replace((patch, place))
                && place > at + 2
            {
                gaps.push(Gap { between: [before, patch], width: (place - at - 1) as f32 });
            }
        }
    }
    gaps
}
