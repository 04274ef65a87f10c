//! The options of a solid to print, and of outlines to cut.

use super::picture::PictureOptions;
use super::values::Millimetres;
use crate::error::{Result, error};
use crate::format::Format;
use crate::render::{Making, Product, Sizes};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct MakingOptions {
    pub(super) cut: bool,
    pub(super) cell_size: Option<Millimetres>,
    pub(super) wall_thickness: Option<Millimetres>,
    pub(super) wall_height: Option<Millimetres>,
    pub(super) base_thickness: Option<Millimetres>,
}

impl PictureOptions {
    /// Nothing if the output is neither a solid nor outlines to cut.
    pub(in crate::task) fn making(&self, format: Format) -> Result<Option<Making>> {
        let MakingOptions { cut, cell_size, wall_thickness, wall_height, base_thickness } = self.making;
        let has_look = *self != Self { making: self.making, ..Self::default() };
        let is_solid = format == Format::Stl;
        let fault = if cut && format != Format::Svg {
            format!("`cut` writes an SVG, not {format}; name the output FILE.svg")
        } else if !is_solid && (wall_height.is_some() || base_thickness.is_some()) {
            "`wall-height` and `base-thickness` are for a solid; name the output FILE.stl".to_owned()
        } else if !is_solid && !cut {
            if self.making == MakingOptions::default() {
                return Ok(None);
            }
            "`cell-size` and `wall-thickness` are for stl and for `cut`; a picture takes `cell` and `wall-width`"
                .to_owned()
        } else if has_look {
            let name = if cut { "`cut`" } else { "stl" };
            format!(
                "{name} gives bare walls, so it takes no picture options; `cell-size` and `wall-thickness` \
                 set its size"
            )
        } else {
            let [cell, thickness, height, base] = [cell_size, wall_thickness, wall_height, base_thickness]
                .map(|length| length.map(|Millimetres(length)| length));
            let product = if cut { Product::Cut } else { Product::Solid };
            return Making::new(product, Sizes { cell, thickness, height, base }).map(Some);
        };
        Err(error!(Usage, "{fault}"))
    }
}
