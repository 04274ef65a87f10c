//! A finished picture that any back end can draw, whole or one band at a time.

use std::ops::Range;
use std::sync::Arc;

use crate::maze::Scale;
use crate::render::look::Look;
use crate::render::maze_figure::Layers;
use crate::render::paint::{Backdrop, Canvas, Colour, Colours, Recording, Tint};

pub(crate) struct Scene {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) colours: Colours,
    pub(crate) look: Look,
    /// Part of the background, which each back end draws in its own way.
    pub(crate) backdrop: Option<Arc<Backdrop>>,
    pub(crate) walls: Option<Layers>,
    pub(crate) tint: Option<Tint>,
    /// Drawn between the floor and the walls.
    pub(crate) under: Recording,
    pub(crate) over: Recording,
    /// Whether the picture can do without smooth edges, and so with its first few colours.
    pub(crate) flat_colours: Option<usize>,
}

impl Scene {
    pub(crate) fn pixels(&self) -> u64 {
        (self.width as u64).saturating_mul(self.height as u64)
    }

    pub(crate) fn floor_shades(&self) -> &[Colour] {
        self.walls.as_ref().map_or(&[], |layers| &layers.floor.shades)
    }

    pub(crate) fn maze_scale(&self) -> Option<Scale> {
        self.walls.as_ref().map(Layers::scale)
    }

    pub(crate) fn remark(&self) -> Option<&str> {
        self.walls.as_ref()?.remark.as_deref()
    }

    /// Draws all but the background.
    pub(crate) fn draw(&self, canvas: &mut dyn Canvas, rows: Range<usize>) {
        let band = rows.start as f64..rows.end as f64;
        let (layers, tint) = (self.walls.as_ref(), self.tint.as_ref());
        layers.inspect(|layers| layers.draw_floor(canvas, tint, &band));
        self.under.play(canvas, &band);
        layers.inspect(|layers| layers.draw_walls(canvas, tint, &band));
        self.over.play(canvas, &band);
        layers.inspect(|layers| layers.draw_stairs(canvas, &band));
    }
}
