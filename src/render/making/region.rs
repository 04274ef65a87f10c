//! Areas of the plane, in whole micrometres, so that points that meet are equal.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{IntOverlayOptions, Overlay};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;
use i_triangle::int::unchecked::IntUncheckedTriangulatable;

use crate::error::{Result, error};
use crate::maze::Point;

const PER_MILLIMETRE: f64 = 1000.0;
/// In micrometres. A corner that two cells work out with different errors still rounds one way at a half.
const TIE_BREAK: f64 = 1e-4;
/// Patches are merged in lots of this many, so that the edges inside them are never all in memory.
const LOT: usize = 1024;
/// A weld could itself touch something at a point, and is then welded in turn.
const MOST_WELDINGS: usize = 8;

pub(super) type Corner = IntPoint<i32>;
/// A closed line. What it bounds is on its left, if y points up.
pub(super) type Outline = Vec<Corner>;

pub(super) fn micrometres(millimetres: f64) -> i32 {
    (millimetres * PER_MILLIMETRE + TIE_BREAK).round() as i32
}

pub(super) fn millimetres(micrometres: i32) -> f64 {
    f64::from(micrometres) / PER_MILLIMETRE
}

pub(super) fn corner(at: Point) -> Corner {
    Corner::new(micrometres(at.x), micrometres(at.y))
}

/// Pieces, each an outline and then those of its holes. No two outlines touch.
pub(super) struct Region(Vec<Vec<Outline>>);

impl Region {
    /// All that the patches cover. Parts that would touch only at a point, where a solid would have four
    /// faces on one edge, are joined by a neck that is `neck` millimetres wide.
    pub(super) fn union(mut patches: impl Iterator<Item = Outline>, neck: f64) -> Result<Self> {
        let mut outlines = Vec::new();
        loop {
            let lot: Vec<Outline> = patches.by_ref().take(LOT).collect();
            if lot.is_empty() {
                break;
            }
            outlines.extend(merged(&lot, IntOverlayOptions::default()).into_iter().flatten());
        }
        let reach = micrometres(neck / 2.0);
        let weld = |Corner { x, y }| {
            [(reach, 0), (0, reach), (-reach, 0), (0, -reach)].map(|(dx, dy)| Corner::new(x + dx, y + dy))
        };
        for _ in 0..MOST_WELDINGS {
            // Points along a straight edge are kept, so that a corner that touches the edge is seen twice.
            outlines = merged(&outlines, IntOverlayOptions::keep_output_points()).concat();
            let pinches = repeated_corners(&outlines);
            if pinches.is_empty() {
                return Ok(Self(merged(&outlines, IntOverlayOptions::default())));
            }
            outlines.extend(pinches.into_iter().map(|pinch| weld(pinch).to_vec()));
        }
        Err(error!(Unsupported, "these walls graze each other; change `wall-thickness` a little"))
    }

    /// What is left without `inner`, which lies wholly inside. Every corner of both is kept.
    pub(super) fn without(&self, inner: &Self) -> Self {
        let options = IntOverlayOptions::keep_all_points();
        let mut overlay = Overlay::from_subj_and_clip_custom(&self.0, &inner.0, options, Default::default());
        Self(overlay.overlay(OverlayRule::Difference, FillRule::NonZero))
    }

    pub(super) fn piece_count(&self) -> usize {
        self.0.len()
    }

    /// Each piece's holes come before its own outline.
    pub(super) fn outlines(&self) -> impl Iterator<Item = &Outline> {
        self.0.iter().flat_map(|piece| piece.iter().rev())
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = [Corner; 2]> {
        self.outlines().flat_map(|line| line.iter().zip(line.iter().cycle().skip(1)).map(|(&a, &b)| [a, b]))
    }

    /// They turn as the outlines do, and have no corners but theirs.
    pub(super) fn triangles(&self) -> Vec<[Corner; 3]> {
        let mut triangles = Vec::new();
        for piece in &self.0 {
            let mesh = piece.uncheck_triangulate().into_delaunay().into_triangulation::<usize>();
            triangles.extend(mesh.triangles());
        }
        triangles
    }
}

fn merged(outlines: &[Outline], options: IntOverlayOptions<u64>) -> Vec<Vec<Outline>> {
    Overlay::from_subj_custom(outlines, options, Default::default())
        .overlay(OverlayRule::Subject, FillRule::NonZero)
}

fn repeated_corners(outlines: &[Outline]) -> Vec<Corner> {
    let mut corners = outlines.concat();
    corners.sort_unstable_by_key(|corner| (corner.x, corner.y));
    corners.chunk_by(PartialEq::eq).filter(|same| same.len() > 1).map(|same| same[0]).collect()
}
