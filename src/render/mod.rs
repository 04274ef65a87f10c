//! Pictures. A stage places the figures, makes scenes of them, and each back end draws a scene.

mod animate;
mod backend;
mod book;
mod checks;
mod draw;
mod dressing;
mod graph_figure;
mod line_width;
mod look;
mod making;
mod matrix_figure;
mod maze_figure;
mod overlay;
mod paint;
mod playable;
mod remark;
mod renderer;
mod searched;
mod stage;

pub(crate) use backend::escape_xml;
pub(crate) use book::{Book, BookMaze, Front, Layout, TextPage};
pub use look::Style;
pub(crate) use making::{Making, Product, STL_HEADER, Sizes};
pub use paint::{Part, Theme};
pub(crate) use playable::PAGE_HEADER;
pub(crate) use remark::remarked_in;
pub use renderer::{Animation, Picture, Renderer};
