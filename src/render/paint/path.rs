//! Paths of lines and curves. Lengths are in pixels, with y pointing down.

use std::ops::Range;

use crate::maze::{Point, point};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}

impl Segment {
    pub(crate) fn end(self) -> Option<Point> {
        match self {
            Self::Move(end) | Self::Line(end) | Self::Curve(.., end) => Some(end),
            Self::Close => None,
        }
    }

    /// The curve from `start` that has a single control point.
    pub(crate) fn bend(start: Point, control: Point, end: Point) -> Self {
        Self::Curve(start + (control - start) * (2.0 / 3.0), end + (control - end) * (2.0 / 3.0), end)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Path(pub(crate) Vec<Segment>);

impl Path {
    pub(crate) fn polygon(corners: &[Point]) -> Self {
        let mut path = Self::default();
        path.add_polygon(corners);
        path
    }

    /// Rectangles, each given by two opposite corners.
    pub(crate) fn boxes(boxes: &[[Point; 2]]) -> Self {
        let mut path = Self::default();
        boxes.iter().for_each(|&[a, b]| path.add_polygon(&[a, point(b.x, a.y), b, point(a.x, b.y)]));
        path
    }

    /// A circle, or two half circles `2 * stretch` apart and joined by straight sides.
    pub(crate) fn pill(centre: Point, radius: f64, stretch: f64) -> Self {
        let mut path = Self(vec![Segment::Move(centre + point(stretch, -radius))]);
        path.arc(centre + point(stretch, 0.0), radius, 0.0..0.5);
        path.0.push(Segment::Line(centre + point(-stretch, radius)));
        path.arc(centre - point(stretch, 0.0), radius, 0.5..1.0);
        path.0.push(Segment::Close);
        path
    }

    pub(crate) fn add_polygon(&mut self, corners: &[Point]) {
        let segment =
            |(index, &corner)| if index == 0 { Segment::Move(corner) } else { Segment::Line(corner) };
        self.0.extend(corners.iter().enumerate().map(segment).chain([Segment::Close]));
    }

    /// Lifts the pen, unless it is there already.
    pub(crate) fn go_to(&mut self, target: Point) {
        match self.0.last() {
            Some(Segment::Line(end) | Segment::Curve(.., end)) if end.is_near(target) => {}
            _ => self.0.push(Segment::Move(target)),
        }
    }

    /// Draws a line, as a longer last line if it runs straight on.
    pub(crate) fn line_to(&mut self, target: Point) {
        if let [.., before, Segment::Line(end)] = &mut self.0[..]
            && before.end().is_some_and(|from| (*end - from).unit().is_near((target - *end).unit()))
        {
            *end = target;
        } else {
            self.0.push(Segment::Line(target));
        }
    }

    /// Continues along a circle between two directions given in turns.
    pub(crate) fn arc(&mut self, centre: Point, radius: f64, turns: Range<f64>) {
        // A cubic curve with handles of this length follows a circle closely for up to a quarter turn.
        let pieces = ((turns.end - turns.start).abs() * 4.0).ceil().max(1.0);
        let sweep = (turns.end - turns.start) / pieces;
        let handle = radius * 4.0 / 3.0 * (sweep * std::f64::consts::FRAC_PI_2).tan();
        for piece in 0..pieces as usize {
            let [from, to] = [piece, piece + 1].map(|n| Point::towards(turns.start + sweep * n as f64));
            let (start, end) = (centre + from * radius, centre + to * radius);
            self.0.push(Segment::Curve(start + from.right() * handle, end - to.right() * handle, end));
        }
    }

    /// Every point and control point.
    pub(crate) fn points(&self) -> impl Iterator<Item = Point> + '_ {
        self.0
            .iter()
            .flat_map(|segment| match *segment {
                Segment::Move(end) | Segment::Line(end) => [Some(end), None, None],
                Segment::Curve(first, second, end) => [Some(first), Some(second), Some(end)],
                Segment::Close => [None; 3],
            })
            .flatten()
    }

    /// The y of each of those.
    pub(crate) fn heights(&self) -> impl Iterator<Item = f64> + '_ {
        self.points().map(|at| at.y)
    }

    /// The two ends, if this is a single straight line.
    pub(crate) fn as_line(&self) -> Option<[Point; 2]> {
        if let [Segment::Move(from), Segment::Line(to)] = self.0[..] { Some([from, to]) } else { None }
    }
}
