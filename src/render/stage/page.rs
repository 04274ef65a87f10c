//! Shares out a page of given proportions. The mazes take a strip along the top, or down the left of a wide
//! page, and the graph and the matrix grow to fill the rest.

use crate::maze::{Point, point};

/// In pixels: the smallest vertex and row whose text is easily read. The two are kept in this proportion.
const LEAST_RADIUS: f64 = 11.0;
const LEAST_ROW: f64 = 18.0;
/// The page starts at this width, and grows by a factor until all fits.
const LEAST_WIDTH: f64 = 760.0;
const GROWTH: f64 = 1.01;
/// A page's height over its width is taken to be within these.
const PROPORTIONS: [f64; 2] = [0.1, 10.0];
/// The graph is tried with each number of so many parts of the room.
const PARTS: u32 = 40;

// The lengths below are shares of the side of a square as large as the page.
const HEADING_SIZE: f64 = 0.017;
const PADDING: f64 = 0.014;
const MOST_RADIUS: f64 = 0.028;
const MOST_ROW: f64 = 0.055;
/// A heading's room, in sizes of its text.
const HEADING_ROOM: f64 = 2.0;

/// The place of one figure.
#[derive(Clone, Copy, Default)]
pub(super) struct Panel {
    pub(super) corner: Point,
    /// What its size is multiplied by.
    pub(super) scale: f64,
    /// The width that it leaves unused.
    pub(super) spare: f64,
    /// The middle of its heading.
    pub(super) heading: Point,
}

pub(super) struct Page {
    pub(super) size: Point,
    pub(super) heading_size: f64,
    pub(super) mazes: Vec<Panel>,
    pub(super) graph: Panel,
    pub(super) matrix: Panel,
}

#[derive(Clone, Copy)]
struct Area {
    corner: Point,
    size: Point,
}

impl Area {
    /// The first `length` of it, down or across, and the rest.
    fn cut(self, length: f64, is_down: bool) -> [Self; 2] {
        let Self { corner, size } = self;
        let (first, offset) = match is_down {
            true => (point(size.x, length), point(0.0, length)),
            false => (point(length, size.y), point(length, 0.0)),
        };
        [Self { corner, size: first }, Self { corner: corner + offset, size: size - offset }]
    }

    /// Centres a figure under its heading, as large as fits up to `most`.
    fn fit(self, figure: Point, heading: f64, padding: f64, most: f64) -> Panel {
        let room = self.size - point(2.0 * padding, 2.0 * padding + heading);
        let scale = (room.x / figure.x).min(room.y / figure.y).min(most);
        let top = self.corner + point(padding, padding) + (room - figure * scale) * 0.5;
        let corner = point(top.x.round(), (top.y + heading).round());
        Panel {
            corner,
            scale,
            spare: room.x - figure.x * scale,
            heading: top + point(figure.x * scale, heading) * 0.5,
        }
    }
}

impl Page {
    /// The mazes keep their sizes. That of the graph is for a radius of 1, and that of the matrix for a row of 1.
    pub(super) fn new(proportions: f64, mazes: &[Point], graph: Option<Point>, matrix: Point) -> Self {
        let (mut width, proportions) = (LEAST_WIDTH, proportions.clamp(PROPORTIONS[0], PROPORTIONS[1]));
        loop {
            let size = point(width.floor(), (width * proportions).floor());
            if let Some(page) = Self::of_size(size, mazes, graph, matrix) {
                return page;
            }
            width *= GROWTH;
        }
    }

    fn of_size(size: Point, mazes: &[Point], graph: Option<Point>, matrix: Point) -> Option<Self> {
        let (side, is_tall) = ((size.x * size.y).sqrt(), size.y >= size.x);
        let (heading, padding) = (HEADING_ROOM * HEADING_SIZE * side, PADDING * side);
        // Measured along the strip, and across it.
        let turned = |size: Point| if is_tall { size } else { point(size.y, size.x) };
        let boxes: Vec<Point> = mazes.iter().map(|&maze| turned(maze + point(0.0, heading))).collect();
        let spare = turned(size).x - boxes.iter().map(|size| size.x).sum::<f64>();
        let depth = boxes.iter().map(|size| size.y).fold(0.0, f64::max);
        let [mut strip, rest] = Area { corner: Point::default(), size }.cut(depth, is_tall);
        let tallest = mazes.iter().map(|maze| maze.y).fold(0.0, f64::max);
        let place = |(&maze, own): (&Point, &Point)| {
            let area;
            [area, strip] = strip.cut(own.x + spare / mazes.len() as f64, !is_tall);
            let panel = area.fit(maze, heading, 0.0, 1.0);
            // Headings side by side stand level.
            let rise = if is_tall { (tallest - maze.y) / 2.0 } else { 0.0 };
            Panel { heading: panel.heading - point(0.0, rise), ..panel }
        };
        let mazes = mazes.iter().zip(&boxes).map(place).collect();

        let fit_matrix = |area: Area| area.fit(matrix, heading, padding, MOST_ROW * side);
        let ease = |[graph, matrix]: &[Panel; 2]| (graph.scale / LEAST_RADIUS).min(matrix.scale / LEAST_ROW);
        let panels = match graph {
            None => [Panel { scale: LEAST_RADIUS, ..Panel::default() }, fit_matrix(rest)],
            Some(graph) => {
                let shared = |(is_down, parts): (bool, u32)| {
                    let whole = if is_down { rest.size.y } else { rest.size.x };
                    let [first, second] = rest.cut(whole * f64::from(parts) / f64::from(PARTS), is_down);
                    [first.fit(graph, heading, padding, MOST_RADIUS * side), fit_matrix(second)]
                };
                let ways =
                    [false, true].into_iter().flat_map(|down| (1..PARTS).map(move |parts| (down, parts)));
                ways.map(shared).max_by(|a, b| ease(a).total_cmp(&ease(b)))?
            }
        };
        let [graph, matrix] = panels;
        (spare >= 0.0 && ease(&panels) >= 1.0).then_some(Self {
            size,
            heading_size: HEADING_SIZE * side,
            mazes,
            graph,
            matrix,
        })
    }
}
