//! The measures of a thing to make, and their limits. All are in millimetres.

use crate::error::{Result, error};
use crate::limits;
use crate::maze::{Layout, Point, point};

const USUAL_CELL: f64 = 10.0;
const USUAL_HEIGHT: f64 = 6.0;
const USUAL_BASE: f64 = 2.0;
/// The walls' thickness as a share of a cell. The most still leaves a gap in a hexagon's short side.
const USUAL_THICKNESS: f64 = 0.2;
const MOST_THICKNESS: f64 = 0.5;
const LEAST_LENGTH: f64 = 0.1;
/// How far the base, or the sheet to cut, reaches beyond the walls.
pub(super) const LIP: f64 = 1.0;

/// What is not given has a default.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sizes {
    pub(crate) cell: Option<f64>,
    pub(crate) thickness: Option<f64>,
    pub(crate) height: Option<f64>,
    pub(crate) base: Option<f64>,
}

impl Sizes {
    pub(super) fn cell(&self) -> f64 {
        self.cell.unwrap_or(USUAL_CELL)
    }

    /// Of thin walls. Tiles have none.
    pub(super) fn thickness(&self, layout: &Layout) -> f64 {
        match layout {
            Layout::Tiles(_) => 0.0,
            _ => self.thickness.unwrap_or(USUAL_THICKNESS * self.cell()),
        }
    }

    pub(super) fn height(&self) -> f64 {
        self.height.unwrap_or(USUAL_HEIGHT)
    }

    pub(super) fn base(&self) -> f64 {
        self.base.unwrap_or(USUAL_BASE)
    }

    /// The width and the depth of the whole, with its lip.
    pub(super) fn extent(&self, layout: &Layout) -> Point {
        layout.geometry().extent() * self.cell() + point(1.0, 1.0) * (self.thickness(layout) + 2.0 * LIP)
    }

    pub(super) fn check(&self) -> Result<()> {
        let lengths = [
            ("`cell-size` must be", self.cell()),
            ("`wall-thickness` must be", self.thickness.unwrap_or(LEAST_LENGTH)),
            ("`wall-height` must be", self.height()),
            ("`base-thickness` must be 0, or", if self.base() == 0.0 { LEAST_LENGTH } else { self.base() }),
        ];
        let most = limits::MADE_MILLIMETRES / 2.0;
        match lengths.iter().find(|(_, length)| !(LEAST_LENGTH..=most).contains(length)) {
            Some((demand, _)) => Err(error!(Usage, "{demand} from {LEAST_LENGTH} to {most} mm")),
            None => Ok(()),
        }
    }

    pub(super) fn check_fit(&self, layout: &Layout) -> Result<()> {
        let (most, what) = match layout {
            Layout::Tiles(_) => (limits::MADE_TILES, "tiles"),
            _ => (limits::MADE_CELLS, "cells"),
        };
        let (count, Point { x, y }) = (layout.node_count(), self.extent(layout));
        if count > most {
            Err(error!(
                Limit,
                "{count} {what} are past the limit of 100,000 cells or 400,000 tiles for a thing to print \
                 or cut; use a smaller maze"
            ))
        } else if self.thickness(layout) > MOST_THICKNESS * self.cell() {
            Err(error!(
                Usage,
                "`wall-thickness` may be at most half of `cell-size`, which is {} mm, or passages would close",
                self.cell()
            ))
        } else if x.max(y) > limits::MADE_MILLIMETRES {
            Err(error!(Limit, "{x:.0}x{y:.0} mm are past the limit of 10 metres a side; lower `cell-size`"))
        } else {
            Ok(())
        }
    }
}
