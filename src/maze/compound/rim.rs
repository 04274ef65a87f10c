//! A compound is entered on its first level and left on its last, and never through a seam.

use super::{Compound, Wrap};
use crate::bits::Bits;
use crate::maze::{Node, Rim, Spot, Topology};

impl Compound {
    /// A place that the sheet's own rim finds on one level.
    fn on_level(&self, level: usize, floor: &Bits, find: impl Fn(&dyn Rim, &Bits) -> Spot) -> Spot {
        let spot = find(self.sheet.rim(), &self.plane_of(level, floor));
        Spot { node: level * self.level_len + spot.node, ..spot }
    }

    fn wraps_columns(&self) -> bool {
        self.seams.as_ref().is_some_and(|seams| seams.wrap != Wrap::Y)
    }
}

impl Rim for Compound {
    fn ends_at_centre(&self) -> bool {
        self.sheet.rim().ends_at_centre()
    }

    fn outer_walls(&self, floor: &Bits) -> Vec<Spot> {
        let of_level = |level: usize| {
            let walls = self.sheet.rim().outer_walls(&self.plane_of(level, floor));
            walls.into_iter().map(move |wall| Spot { node: level * self.level_len + wall.node, ..wall })
        };
        let is_outer = |wall: &Spot| wall.opening.is_some_and(|port| !self.crosses_seam(wall.node, port));
        (0..self.levels).flat_map(of_level).filter(is_outer).collect()
    }

    /// Where west and east are a seam, the way in is at the top. A torus has none, so its first cell stands in.
    fn west_opening(&self, floor: &Bits) -> Spot {
        if !self.wraps_columns() {
            return self.on_level(0, floor, |rim, floor| rim.west_opening(floor));
        }
        self.outer_walls(floor).first().copied().unwrap_or(Spot::on(self.node((0, 0))))
    }

    fn east_opening(&self, floor: &Bits) -> Spot {
        if !self.wraps_columns() {
            return self.on_level(self.levels - 1, floor, |rim, floor| rim.east_opening(floor));
        }
        self.outer_walls(floor).last().copied().unwrap_or(Spot::on(self.centre_cell(floor)))
    }

    fn opening_to_centre(&self, floor: &Bits) -> Spot {
        if self.wraps_columns() {
            return self.west_opening(floor);
        }
        self.on_level(0, floor, |rim, floor| rim.opening_to_centre(floor))
    }

    fn centre_cell(&self, floor: &Bits) -> Node {
        self.on_level(self.levels - 1, floor, |rim, floor| Spot::on(rim.centre_cell(floor))).node
    }
}
