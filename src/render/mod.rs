//! Pictures. A stage places the figures, makes scenes of them, and each back end draws a scene.

mod animate;
mod backend;
mod draw;
mod graph_figure;
mod maze_figure;
mod paint;
mod renderer;
mod stage;

pub(crate) use backend::{Frame, Pdf, escape_xml};
pub(crate) use paint::font::width as text_width;
pub(crate) use paint::{Align, Canvas, Text};
pub use paint::{Part, Theme};
pub use renderer::{Animation, Picture, Renderer};

pub(crate) use crate::maze::point;
