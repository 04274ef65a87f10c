//! From pixels to a maze or a graph.
//!
//! `grid` fits upright tiles or cells to what `picture` sees, exactly and at any size. Where none fit, `trace`
//! follows the floor to a graph, and `straighten` looks for tilted cells in that. `reading` chooses among them.

mod given;
mod grid;
mod huge;
mod mask;
mod picture;
mod pixels;
mod plane;
mod reading;
mod straighten;
mod trace;

pub(crate) use mask::{read_mask, read_svg_mask};
pub(crate) use pixels::read_pixels;
pub(crate) use reading::{Seen, read_picture};
