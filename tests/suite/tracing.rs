//! Pictures without a grid. Each test draws a maze of rings, whose one route passes every door in turn.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};

use crate::command::Desk;

/// Row and column.
type Place = [f64; 2];
type Colour = [u8; 3];

const SIDE: u32 = 200;
const CENTRE: Place = [100.0, 100.0];
const PITCH: f64 = 14.0;
/// The radius of each ring from the outside in, and the bearing of its door in degrees.
const RINGS: [(f64, f64); 5] = [(72.0, 0.0), (58.0, 120.0), (44.0, 270.0), (30.0, 60.0), (16.0, 200.0)];
/// The bearing of the wall across the corridor inside each ring.
const BARS: [f64; 4] = [200.0, 20.0, 160.0, 320.0];
/// The tip of the outer corridor's dead end, on the side of its bar that is far from the first door.
const FAR_END: (f64, f64) = (65.0, 191.0);
const INK: Colour = [20; 3];
const PAPER: Colour = [250; 3];

fn polar((radius, degrees): (f64, f64)) -> Place {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [CENTRE[0] - radius * cos, CENTRE[1] + radius * sin]
}

fn distance(a: Place, b: Place) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

struct Drawing(RgbImage);

impl Drawing {
    /// The rings, with no opening in the outer one.
    fn closed() -> Self {
        let mut drawing = Self(RgbImage::from_pixel(SIDE, SIDE, Rgb(PAPER)));
        for (radius, _) in RINGS {
            drawing = drawing.paint(INK, |place| (distance(place, CENTRE) - radius).abs() < 1.2);
        }
        for door in &RINGS[1..] {
            drawing = drawing.dot(polar(*door), 6.0, PAPER);
        }
        for ((radius, _), bar) in RINGS.into_iter().zip(BARS) {
            drawing = drawing.line(polar((radius, bar)), polar((radius - PITCH, bar)));
        }
        drawing
    }

    fn open() -> Self {
        Self::closed().dot(polar(RINGS[0]), 6.0, PAPER)
    }

    fn paint(mut self, colour: Colour, is_in: impl Fn(Place) -> bool) -> Self {
        for (x, y, pixel) in self.0.enumerate_pixels_mut() {
            if is_in([y.into(), x.into()]) {
                *pixel = Rgb(colour);
            }
        }
        self
    }

    fn dot(self, middle: Place, radius: f64, colour: Colour) -> Self {
        self.paint(colour, |place| distance(place, middle) < radius)
    }

    fn line(self, from: Place, to: Place) -> Self {
        let step = |share: f64| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
        let steps: Vec<Place> = (0..=16).map(|count| step(f64::from(count) / 16.0)).collect();
        self.paint(INK, |place| steps.iter().any(|&step| distance(place, step) < 1.2))
    }

    /// It points at the outer ring from outside.
    fn arrow(self, degrees: f64) -> Self {
        let tails = [(94.0, degrees), (86.0, degrees - 3.0), (86.0, degrees + 3.0)];
        tails.into_iter().fold(self, |drawing, tail| drawing.line(polar(tail), polar((80.0, degrees))))
    }

    fn png(&self) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        self.0.write_to(&mut bytes, ImageFormat::Png).unwrap();
        bytes.into_inner()
    }

    /// Checks that the route passes the stops in order and stays in the maze. Returns the messages.
    #[track_caller]
    fn solves(&self, flags: &str, stops: &[Place]) -> String {
        let outcome = Desk::new().feed(&format!("solve - --json {flags}"), self.png());
        assert_eq!(outcome.code, 0, "{}", outcome.err);
        let found: serde_json::Value = serde_json::from_str(&outcome.out).unwrap();
        let route: Vec<Place> = serde_json::from_value(found["pixels"].clone()).unwrap();
        let is_at = |place: &Place, stop: &Place| distance(*place, *stop) < 0.7 * PITCH;
        assert!(is_at(&route[0], &stops[0]), "{route:?}");
        assert!(is_at(route.last().unwrap(), stops.last().unwrap()), "{route:?}");
        let mut rest = route.iter();
        assert!(stops.iter().all(|stop| rest.any(|place| is_at(place, stop))), "{route:?}");
        assert!(route.iter().all(|&place| distance(place, CENTRE) < RINGS[0].0 + PITCH / 2.0), "{route:?}");
        outcome.err
    }
}

/// From a place in the outer corridor, through the inner doors, to the centre.
fn inward(from: (f64, f64)) -> Vec<Place> {
    [from].iter().chain(&RINGS[1..]).copied().map(polar).chain([CENTRE]).collect()
}

#[test]
fn one_gap_leads_to_the_centre() {
    let said = Drawing::open().solves("", &inward(RINGS[0]));
    assert!(said.contains("the end is its centre") && !said.contains("warning"), "{said}");
}

#[test]
fn a_route_runs_from_green_to_red() {
    let drawing = Drawing::closed().dot(polar(FAR_END), 4.0, [0, 200, 0]).dot(CENTRE, 5.0, [230, 0, 0]);
    assert_eq!(drawing.solves("", &inward(FAR_END)), "");
}

#[test]
fn dots_are_seen_in_dim_light() {
    let mut drawing =
        Drawing::closed().dot(polar(FAR_END), 4.0, [70, 120, 90]).dot(CENTRE, 6.0, [150, 80, 85]);
    drawing.0.iter_mut().for_each(|channel| *channel /= 2);
    drawing.solves("", &inward(FAR_END));
}

#[test]
fn arrows_point_at_gaps_that_were_closed() {
    let drawing = Drawing::closed().arrow(0.0).arrow(FAR_END.1);
    let said = drawing.solves("", &[polar((65.0, 0.0)), polar((65.0, 90.0)), polar(FAR_END)]);
    assert!(said.contains("warning: a mark points at"), "{said}");
}

#[test]
fn a_coloured_drawing_beside_two_gaps_is_no_end() {
    let exit = polar((72.0, 180.0));
    let drawing = Drawing::open().dot(exit, 6.0, PAPER).dot(polar((80.0, 270.0)), 4.0, [230, 0, 0]);
    drawing.solves("", &[polar(RINGS[0]), polar((65.0, 90.0)), exit]);
}

#[test]
fn given_ends_outside_do_not_lead_round_the_outside() {
    // The gaps are near each other, but on either side of the bar.
    let [entrance, exit] = [215.0, 185.0].map(|degrees| polar((72.0, degrees)));
    let drawing = Drawing::closed().dot(entrance, 6.0, PAPER).dot(exit, 6.0, PAPER);
    drawing.solves("--start 168,52px --end 183,93px", &[entrance, polar((65.0, 0.0)), exit]);
}

#[test]
fn without_evident_ends_the_error_asks_for_pixels() {
    Desk::new().refuses("solve -", Drawing::closed().png(), "--start ROW,COLpx");
    Drawing::closed().solves("--start 164,88px --end 100,100px", &inward(FAR_END));
}

#[test]
fn pictures_without_a_maze_are_refused() {
    let noise = |x: u32, y: u32| ((x * 7919 + y * 104_729).wrapping_pow(3) >> 11) as u8;
    let shade = |x: u32, y: u32| (x / 2 + y / 2) as u8;
    let disc = |x: u32, y: u32| if distance([y.into(), x.into()], CENTRE) < 60.0 { 0 } else { 255 };
    for grey in [noise, shade, disc] {
        let picture = RgbImage::from_fn(SIDE, SIDE, |x, y| Rgb([grey(x, y); 3]));
        Desk::new().refuses("solve -", Drawing(picture).png(), "");
    }
}

#[test]
fn no_size_of_picture_is_a_panic() {
    for (width, height) in [(1, 1), (2, 3), (1, 9000), (9000, 2), (5000, 7), (40, 40)] {
        let patterns: [fn(u32) -> u8; 3] = [|_| 0, |_| 255, |at| (at * 37 / 5) as u8];
        for grey in patterns {
            let picture = RgbImage::from_fn(width, height, |x, y| Rgb([grey(x + y), grey(x), grey(y)]));
            let outcome = Desk::new().feed("solve -", Drawing(picture).png());
            assert!(outcome.code <= 2, "{width}x{height}: {}", outcome.err);
        }
    }
}
