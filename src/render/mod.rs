//! Pictures. A stage places the figures, makes scenes of them, and each back end draws a scene.

mod animate;
mod backend;
mod canvas;
mod draw;
mod font;
mod graph_figure;
mod graph_layout;
mod grid;
mod heat;
mod marks;
mod maze_figure;
mod path;
mod recording;
mod renderer;
mod scene;
mod stage;
mod theme;
mod walls;

pub(crate) use backend::{Frame, Pdf, escape_xml};
pub(crate) use canvas::{Align, Canvas, Text};
pub(crate) use font::width as text_width;
pub(crate) use path::point;
pub use renderer::{Animation, Picture, Renderer};
pub use theme::{Part, Theme};
