//! Traces a maze of any shape: finds its walls on the page, and takes the floor between them to a graph.
//!
//! `ink` offers rival ways to tell ink from paper. For each, `strokes` picks the walls and `survey` measures
//! the floor, and `rivals` keeps the one with most `merit`. `network` then thins its floor to a `skeleton`,
//! stops the `leaks` and finds the `ends`.

mod dots;
mod doubts;
mod ends;
mod ink;
mod leaks;
mod merit;
mod naming;
mod network;
mod rivals;
mod sheet;
mod skeleton;
mod strokes;
mod survey;

use image::DynamicImage;
use network::Network;
use sheet::Window;
use survey::Survey;

use super::given::Given;
use super::plane::Pixel;
use crate::maze::{Point, point};

/// The longer side of the sheet on which a picture is first looked at.
const SHEET_SIDE: f64 = 1100.0;
/// A small picture is enlarged by at most this, so that its thin lines lie between pixels no more.
const MOST_ENLARGED: f64 = 4.0;
/// With corridors narrower than the first, in pixels of the sheet, a closer look makes them the second.
const FINE_CORRIDOR: f64 = 8.0;
const AMPLE_CORRIDOR: f64 = 12.0;
/// The most pixels of a closer look.
const CLOSE_PIXELS: f64 = 4e6;
/// A look that is less than this much closer is not worth its time.
const LEAST_ZOOM: f64 = 1.3;
/// The room left round the maze in a closer look, as a share of its size.
const CLOSE_MARGIN: f64 = 0.1;

pub(super) struct Tracing {
    pub(super) survey: Survey,
    /// How the survey's planes lie on the picture.
    pub(super) window: Window,
    network: Network,
    merit: f64,
}

/// The best survey of one sheet.
struct Look {
    rival: rivals::Rival,
    window: Window,
    dots: Vec<dots::Dot>,
}

impl Look {
    fn at(picture: &DynamicImage, corners: [Point; 2], scale: f64, given: &Given) -> Option<Self> {
        let (sheet, window) = sheet::cut(picture, corners, scale);
        let (dots, has_colour) = dots::find(&sheet);
        let given = given.moved(|place| window.to_sheet(place));
        Some(Self { rival: rivals::best(&sheet, &dots, has_colour, &given)?, window, dots })
    }

    /// The corners of the maze in the picture, with room for the marks beside it.
    fn corners(&self) -> [Point; 2] {
        let Survey { origin, walls, .. } = &self.rival.survey;
        let size = point(walls.width as f64, walls.height as f64);
        [-CLOSE_MARGIN, 1.0 + CLOSE_MARGIN].map(|share| self.window.to_picture(*origin + size * share))
    }
}

impl Tracing {
    /// Nothing if the picture shows no maze.
    pub(super) fn of(picture: &DynamicImage, given: &Given) -> Option<Self> {
        let size = point(picture.width().into(), picture.height().into());
        let (whole, scale) = ([Point::default(), size], (SHEET_SIDE / size.x.max(size.y)).min(MOST_ENLARGED));
        let first = Look::at(picture, whole, scale, given);
        // Corridors may have been too fine to be seen at all.
        let (corners, wanted) = first.as_ref().map_or((whole, 1.0), |look| {
            let corridor = look.rival.survey.corridor;
            (look.corners(), if corridor < FINE_CORRIDOR { scale * AMPLE_CORRIDOR / corridor } else { scale })
        });
        let part = corners[1] - corners[0];
        let closer = wanted.min(MOST_ENLARGED).min((CLOSE_PIXELS / (part.x * part.y)).sqrt());
        let second =
            if closer > LEAST_ZOOM * scale { Look::at(picture, corners, closer, given) } else { None };
        let Look { rival, window, dots } =
            first.into_iter().chain(second).max_by(|a, b| a.rival.rank.total_cmp(&b.rival.rank))?;
        let network = Network::of(&rival.survey, &given.moved(|place| window.to_sheet(place)), &dots);
        let window = Window { origin: window.to_picture(rival.survey.origin), ..window };
        Some(Self { survey: rival.survey, window, network, merit: rival.merit })
    }

    /// Where a pixel of the survey is in the picture.
    fn point(&self, pixel: Pixel) -> Point {
        self.window.to_picture(self.survey.walls.point(pixel))
    }

    /// The usual width of a corridor, in pixels of the picture.
    pub(super) fn corridor(&self) -> f64 {
        self.survey.corridor / self.window.scale
    }

    pub(super) fn start(&self) -> Option<Point> {
        self.network.ends.start.map(|start| self.point(start))
    }

    pub(super) fn ends(&self) -> impl Iterator<Item = Point> + '_ {
        self.network.ends.ends.iter().map(|&end| self.point(end))
    }

    /// Whether a point of the picture is floor inside the maze.
    pub(super) fn is_floor(&self, place: Point) -> bool {
        let pixel = self.survey.walls.pixel(self.window.to_sheet(place));
        pixel.is_some_and(|pixel| self.survey.rooms.index_at(pixel).is_some())
    }
}
