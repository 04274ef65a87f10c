//! Draws a graph's adjacency matrix as a table, with the entries that the `matrix` format has.

use crate::error::{Result, error};
use crate::graph::Graph;
use crate::limits;
use crate::maze::{Point, point};
use crate::render::paint::{Align, Canvas, Colour, Colours, Text, blend, font, ink_on};

// The lengths below are in heights of a row.
const TEXT_SIZE: f64 = 0.58;
/// Beside a name, both sides together.
const PADDING: f64 = 0.25;
/// A name that needs more is set smaller.
const WIDEST_COLUMN: f64 = 2.5;
const WIDEST_HEADER: f64 = 6.0;
/// Columns are widened to fill a page by no more than this.
const MOST_WIDENING: f64 = 0.8;
const RULE_WIDTH: f64 = 0.03;
/// How much of the walls' colour a 1 has behind it.
const ENTRY_SHADE: f64 = 0.16;

pub(super) struct MatrixFigure {
    graph: Graph,
    /// The height of a row, in pixels.
    pub(super) row: f64,
    /// The width of the column of names, and of each other, in heights of a row.
    header: f64,
    column: f64,
}

impl MatrixFigure {
    pub(super) fn new(graph: &Graph, row: f64) -> Result<Self> {
        let (count, most) = (graph.vertex_count(), limits::DRAWN_MATRIX_VERTICES);
        if count > most {
            return Err(error!(
                Limit,
                "`matrix` draws up to {most} vertices, and there are {count}; write it with `to: table`"
            ));
        }
        let widest = TEXT_SIZE * graph.names().map(font::width).fold(0.0, f64::max) + PADDING;
        let (header, column) = (widest.clamp(1.0, WIDEST_HEADER), widest.clamp(1.0, WIDEST_COLUMN));
        Ok(Self { graph: graph.clone(), row, header, column })
    }

    pub(super) fn size(&self) -> Point {
        let end = self.graph.vertex_count() + 1;
        self.corner(end, end)
    }

    /// Takes up to `spare` more pixels of width, and returns how many.
    pub(super) fn widen(&mut self, spare: f64) -> f64 {
        let columns = (self.graph.vertex_count() + 1) as f64;
        let more = (spare / columns / self.row).min(MOST_WIDENING);
        (self.header, self.column) = (self.header + more, self.column + more);
        more * columns * self.row
    }

    /// The top left of a box. Row 0 and column 0 hold the names.
    fn corner(&self, row: usize, column: usize) -> Point {
        let left = if column == 0 { 0.0 } else { self.header + (column - 1) as f64 * self.column };
        point(left, row as f64) * self.row
    }

    /// Draws the table with the steps of `path` picked out.
    pub(super) fn draw(&self, canvas: &mut dyn Canvas, origin: Point, colours: &Colours, path: &[usize]) {
        let corner = |row, column| {
            let at = origin + self.corner(row, column);
            point(at.x.round(), at.y.round())
        };
        let mut entry = |row, column, words: &str, fill: Option<Colour>, colour| {
            let [near, far] = [corner(row, column), corner(row + 1, column + 1)];
            fill.into_iter().for_each(|fill| canvas.boxes(&[[near, far]], fill));
            let room = far.x - near.x - PADDING / 2.0 * self.row;
            let size = (TEXT_SIZE * self.row).min(room.max(1.0) / font::width(words));
            let anchor = (near + far) * 0.5;
            canvas.text(&Text { words: words.to_owned(), anchor, align: Align::Centre, size, colour });
        };
        let (count, shade) =
            (self.graph.vertex_count(), blend(colours.background, colours.wall, ENTRY_SHADE));
        for (from, name) in self.graph.names().enumerate() {
            entry(from + 1, 0, name, None, colours.wall);
            entry(0, from + 1, name, None, colours.wall);
            let links = self.graph.adjacency().links(from);
            for to in 0..count {
                let is_joined = links.iter().any(|link| link.passable && link.neighbour as usize == to);
                if is_joined && path.windows(2).any(|step| step == [from, to]) {
                    entry(from + 1, to + 1, "1", Some(colours.path), ink_on(colours.path));
                } else if is_joined || from == to {
                    entry(from + 1, to + 1, "1", Some(shade), colours.wall);
                } else {
                    entry(from + 1, to + 1, "0", None, colours.muted());
                }
            }
        }
        let (end, width) = (count + 1, (RULE_WIDTH * self.row).round().max(1.0));
        // The rules under and beside the names are dark, and so come last.
        for (line, colour) in (2..=end).map(|line| (line, colours.faint())).chain([(1, colours.wall)]) {
            let rules = [[corner(line, 0), corner(line, end)], [corner(0, line), corner(end, line)]];
            canvas.boxes(&rules.map(|[near, far]| [near, far + point(width, width)]), colour);
        }
    }
}
