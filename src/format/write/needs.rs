//! What a maze needs of a format beyond flat squares, which is often known before the maze is made.

use super::Target;
use crate::error::{Result, error};
use crate::format::codec::Writer;
use crate::format::codecs::cells::maz;
use crate::format::codecs::documents::yaml;
use crate::format::table::Format;
use crate::maze::{Layout, Maze, Shape, Topology};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Needs {
    pub(crate) other_shape: bool,
    pub(crate) crossings: bool,
    pub(crate) levels: bool,
    pub(crate) costs: bool,
    pub(crate) wrap: bool,
}

impl Needs {
    pub(crate) fn of(maze: &Maze) -> Self {
        Self {
            other_shape: maze.shape() != Shape::Square,
            crossings: maze.layout.is_woven(),
            levels: maze.levels() > 1,
            costs: maze.terrain.is_some(),
            wrap: maze.wrap().is_some(),
        }
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            other_shape: self.other_shape || other.other_shape,
            crossings: self.crossings || other.crossings,
            levels: self.levels || other.levels,
            costs: self.costs || other.costs,
            wrap: self.wrap || other.wrap,
        }
    }

    /// The plainest format that holds it all.
    pub(crate) fn usual_format(self) -> Format {
        if self.other_shape || self.crossings || self.wrap { Format::Json } else { self.tile_text() }
    }

    /// The form of tile text that holds the most of it.
    pub(crate) fn tile_text(self) -> Format {
        match self {
            Self { costs: true, .. } => Format::Costs,
            Self { levels: true, .. } => Format::Levels,
            _ => Format::Grid,
        }
    }

    /// Refuses a format of tiles or cells that would flatten the maze.
    pub(crate) fn check(self, format: Format) -> Result<()> {
        let lost = match self {
            _ if !matches!(format.codec().write, Writer::Tiles(..) | Writer::Cells(..) | Writer::Queries) => {
                return Ok(());
            }
            Self { crossings: true, .. } => "the crossings of a weave",
            Self { costs: true, .. } if format != Format::Costs => "costs",
            Self { levels: true, .. } if !matches!(format, Format::Levels | Format::Costs) => "levels",
            Self { wrap: true, .. } if matches!(format, Format::Tokens | Format::Scenarios) => {
                "edges that wrap"
            }
            _ => return Ok(()),
        };
        let is_tiles = !self.other_shape && !self.crossings;
        let text = if is_tiles { format!("`to: {}`, ", self.tile_text()) } else { String::new() };
        Err(error!(Unsupported, "{format} cannot hold {lost}; use {text}`to: json`, a graph or a picture"))
    }
}

impl Format {
    /// Refuses a shape or a size that this format cannot hold, however the maze is carved.
    pub(crate) fn check_layout(self, layout: &Layout) -> Result<()> {
        match (self, layout) {
            (Self::Yaml, _) => yaml::check_length(layout.node_count()),
            (Self::Maz, Layout::Square(cells)) => maz::check_size(cells.row_len(0), cells.rows()),
            _ if self.target() == Target::Maze && layout.shape() != Shape::Square => {
                Err(layout.shape().not_square())
            }
            _ => Ok(()),
        }
    }
}
