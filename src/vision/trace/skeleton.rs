//! Thins floor to the lines along its middle.

use std::collections::VecDeque;

use crate::vision::plane::{Pixel, Plane};

/// Along the middle of a corridor, clearance rises more slowly than this. Out of a square corner it rises by 0.7.
const RIDGE_SLOPE: f32 = 0.45;
/// Pixels are peeled in layers this many to a pixel of clearance.
const LAYERS_PER_PIXEL: f32 = 2.0;
/// A branch that reaches less than this many corridors past its junction's own room is a whisker.
const LEAST_REACH: f64 = 0.45;
/// A count of steps along rows and columns overstates a length by up to √2, and so by less than this.
pub(super) const STEPS_PER_LENGTH: f64 = 1.5;

pub(super) fn is_ridge(clearance: &Plane<f32>, pixel: Pixel) -> bool {
    let steps = [1.0, std::f32::consts::SQRT_2].into_iter().cycle();
    clearance
        .around(pixel)
        .into_iter()
        .zip(steps)
        .all(|(next, step)| clearance[next] - clearance[pixel] < RIDGE_SLOPE * step)
}

/// Lines one pixel wide, whose pixels meet at their sides. They have the floor's own loops and parts.
pub(super) struct Skeleton {
    pub(super) plane: Plane<bool>,
    /// Every pixel of the lines, and some that have been taken out since.
    pixels: Vec<Pixel>,
}

impl Skeleton {
    /// Peels the floor from the walls inward. The lines lead to each of `kept`.
    pub(super) fn of(floor: Plane<bool>, clearance: &Plane<f32>, kept: &[Pixel]) -> Self {
        let pixels: Vec<Pixel> = floor.pixels().filter(|&pixel| floor[pixel]).collect();
        let mut is_fixed = floor.map(|_| false);
        pixels.iter().for_each(|&pixel| is_fixed[pixel] = is_ridge(clearance, pixel));
        kept.iter().for_each(|&pixel| is_fixed[pixel] = true);
        let mut skeleton = Self { plane: floor, pixels };
        skeleton.peel(clearance, &is_fixed);
        // A ridge may be two pixels wide. Taking one side at a time keeps it from being eaten from its tip.
        let mut count = usize::MAX;
        while std::mem::replace(&mut count, skeleton.tidy()) != count {
            for side in 0..4 {
                let is_bare = |&pixel: &Pixel| {
                    skeleton.plane[pixel] && !skeleton.plane[skeleton.plane.beside(pixel)[side]]
                };
                for pixel in skeleton.pixels().filter(is_bare).collect::<Vec<_>>() {
                    let is_tip =
                        skeleton.plane.around(pixel).iter().filter(|&&next| skeleton.plane[next]).count() < 2
                            || skeleton.next_to(pixel).count() < 2;
                    skeleton.plane[pixel] = is_tip || kept.contains(&pixel) || !skeleton.is_spare(pixel);
                }
            }
        }
        skeleton
    }

    fn peel(&mut self, clearance: &Plane<f32>, is_fixed: &Plane<bool>) {
        let layer_of = |pixel: Pixel| (clearance[pixel] * LAYERS_PER_PIXEL) as usize;
        let mut layers = vec![VecDeque::new(); self.pixels().map(layer_of).max().unwrap_or_default() + 1];
        self.pixels().for_each(|pixel| layers[layer_of(pixel)].push_back(pixel));
        for (layer, mut pending) in layers.into_iter().enumerate() {
            while let Some(pixel) = pending.pop_front() {
                if self.plane[pixel] && !is_fixed[pixel] && self.is_spare(pixel) {
                    self.plane[pixel] = false;
                    // Those that were needed when their turn came may be spare now.
                    pending.extend(
                        self.plane
                            .around(pixel)
                            .into_iter()
                            .filter(|&next| self.plane[next] && layer_of(next) <= layer),
                    );
                }
            }
        }
    }

    /// Whether a pixel can go without parting its neighbours or making a hole: Yokoi's number is 1.
    #[inline]
    fn is_spare(&self, pixel: Pixel) -> bool {
        let set = self.plane.around(pixel).map(|next| self.plane[next]);
        (0..8).step_by(2).filter(|&side| set[side] && !(set[side + 1] && set[(side + 2) % 8])).count() == 1
    }

    /// Forgets the pixels that are gone, and returns how many are left.
    fn tidy(&mut self) -> usize {
        self.pixels.retain(|&pixel| self.plane[pixel]);
        self.pixels.len()
    }

    /// In reading order.
    pub(super) fn pixels(&self) -> impl Iterator<Item = Pixel> + '_ {
        self.pixels.iter().copied().filter(|&pixel| self.plane[pixel])
    }

    pub(super) fn next_to(&self, pixel: Pixel) -> impl Iterator<Item = Pixel> + '_ {
        self.plane.beside(pixel).into_iter().filter(|&next| self.plane[next])
    }

    /// The line from `first` through `second`, as far as a tip, a fork or one of `stops`.
    pub(super) fn follow(&self, first: Pixel, second: Pixel, stops: &[Pixel]) -> Vec<Pixel> {
        let mut line = vec![first, second];
        while let [.., before, last] = line[..]
            && last != first
            && self.next_to(last).count() == 2
            && !stops.contains(&last)
        {
            line.extend(self.next_to(last).find(|&next| next != before));
        }
        line
    }

    /// Takes off the whiskers, the slightest first, so that one prong of a forked tip stays.
    pub(super) fn prune(&mut self, clearance: &Plane<f32>, corridor: f64, kept: &[Pixel]) {
        let mut count = usize::MAX;
        while std::mem::replace(&mut count, self.tidy()) != count {
            let mut whiskers = Vec::new();
            for tip in
                self.pixels().filter(|&pixel| self.next_to(pixel).count() == 1 && !kept.contains(&pixel))
            {
                let Some(line) = self.next_to(tip).next().map(|next| self.follow(tip, next, kept)) else {
                    continue;
                };
                let root = line[line.len() - 1];
                // A line that curls back is longer than the way between its ends.
                let length = (self.plane.point(root) - self.plane.point(tip))
                    .length()
                    .max(line.len() as f64 / STEPS_PER_LENGTH);
                let reach = length + f64::from(clearance[tip] - clearance[root]);
                if reach < LEAST_REACH * corridor {
                    whiskers.push((reach, root, line));
                }
            }
            whiskers.sort_by(|a, b| a.0.total_cmp(&b.0));
            for (_, root, line) in whiskers {
                if self.next_to(root).count() > 2 || kept.contains(&root) {
                    line[..line.len() - 1].iter().for_each(|&pixel| self.plane[pixel] = false);
                }
            }
        }
    }

    /// Every line between two tips, forks or `stops`.
    pub(super) fn lines(&self, stops: &[Pixel]) -> Vec<Vec<Pixel>> {
        let nodes = self.pixels().filter(|&pixel| self.next_to(pixel).count() != 2 || stops.contains(&pixel));
        let lines = nodes.flat_map(|node| self.next_to(node).map(move |next| self.follow(node, next, stops)));
        // Each is found from both of its ends, and kept once.
        lines.filter(|line| (line[0], line[1]) < (line[line.len() - 1], line[line.len() - 2])).collect()
    }
}
