//! What every figure is drawn with: paths, colours, text and symbols, and the canvas that takes them.

mod backdrop;
mod canvas;
pub(super) mod font;
mod path;
mod recording;
mod sticker;
mod symbols;
mod theme;
mod tint;

pub(super) use backdrop::Backdrop;
pub(crate) use canvas::{Align, Canvas, Text};
pub(super) use canvas::{Cap, Colour, OPAQUE, Pen};
pub(super) use font::Font;
pub(super) use path::{Path, Segment};
pub(super) use recording::Recording;
pub(super) use sticker::Sticker;
pub(super) use symbols::{ARROW_BASE, ARROW_TIP, Badge, arrow};
pub(super) use theme::{Colours, EXPLORED_LEVELS, HEAT_LEVELS, blend, brightness, ink_on};
pub use theme::{Part, Theme};
pub(super) use tint::Tint;
