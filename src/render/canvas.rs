//! What a back end must be able to draw. All lengths are in pixels, with y pointing down.

use std::ops::{Add, Mul, Range, Sub};

pub(crate) type Colour = [u8; 3];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

pub(crate) fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    /// One unit away in a direction given in turns, clockwise from north.
    pub(super) fn towards(turns: f64) -> Self {
        let (sine, cosine) = (turns * std::f64::consts::TAU).sin_cos();
        point(sine, -cosine)
    }

    pub(super) fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    pub(super) fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// Turned a quarter clockwise.
    pub(super) fn right(self) -> Self {
        point(-self.y, self.x)
    }

    pub(super) fn is_near(self, other: Self) -> bool {
        (self.x - other.x).abs() + (self.y - other.y).abs() < 1e-6
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}

impl Segment {
    /// The curve from `start` that has a single control point.
    pub(super) fn bend(start: Point, control: Point, end: Point) -> Self {
        Self::Curve(start + (control - start) * (2.0 / 3.0), end + (control - end) * (2.0 / 3.0), end)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Path(pub(super) Vec<Segment>);

impl Path {
    pub(super) fn polygon(corners: &[Point]) -> Self {
        let mut path = Self::default();
        path.add_polygon(corners);
        path
    }

    /// A circle, or two half circles `2 * stretch` apart and joined by straight sides.
    pub(super) fn pill(centre: Point, radius: f64, stretch: f64) -> Self {
        let mut path = Self(vec![Segment::Move(centre + point(stretch, -radius))]);
        path.arc(centre + point(stretch, 0.0), radius, 0.0..0.5);
        path.0.push(Segment::Line(centre + point(-stretch, radius)));
        path.arc(centre - point(stretch, 0.0), radius, 0.5..1.0);
        path.0.push(Segment::Close);
        path
    }

    fn add_polygon(&mut self, corners: &[Point]) {
        let segment =
            |(index, &corner)| if index == 0 { Segment::Move(corner) } else { Segment::Line(corner) };
        self.0.extend(corners.iter().enumerate().map(segment).chain([Segment::Close]));
    }

    /// Lifts the pen, unless it is there already.
    pub(super) fn go_to(&mut self, target: Point) {
        match self.0.last() {
            Some(Segment::Line(end) | Segment::Curve(.., end)) if end.is_near(target) => {}
            _ => self.0.push(Segment::Move(target)),
        }
    }

    /// Draws a line, as a longer last line if it runs straight on.
    pub(super) fn line_to(&mut self, target: Point) {
        if let [.., Segment::Move(from) | Segment::Line(from) | Segment::Curve(.., from), Segment::Line(end)] =
            &mut self.0[..]
            && (*end - *from).unit().is_near((target - *end).unit())
        {
            *end = target;
        } else {
            self.0.push(Segment::Line(target));
        }
    }

    /// Continues along a circle between two directions given in turns.
    pub(super) fn arc(&mut self, centre: Point, radius: f64, turns: Range<f64>) {
        let pieces = ((turns.end - turns.start).abs() * 4.0).ceil().max(1.0);
        let sweep = (turns.end - turns.start) / pieces;
        let handle = radius * 4.0 / 3.0 * (sweep * std::f64::consts::FRAC_PI_2).tan();
        for piece in 0..pieces as usize {
            let [from, to] = [piece, piece + 1].map(|n| Point::towards(turns.start + sweep * n as f64));
            let (start, end) = (centre + from * radius, centre + to * radius);
            self.0.push(Segment::Curve(start + from.right() * handle, end - to.right() * handle, end));
        }
    }

    fn heights(&self) -> impl Iterator<Item = f64> + '_ {
        self.0
            .iter()
            .flat_map(|segment| match *segment {
                Segment::Move(end) | Segment::Line(end) => [Some(end.y), None, None],
                Segment::Curve(first, second, end) => [Some(first.y), Some(second.y), Some(end.y)],
                Segment::Close => [None; 3],
            })
            .flatten()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub(super) colour: Colour,
    pub(super) width: f64,
    /// Square caps rather than round ones.
    pub(super) square: bool,
}

impl Pen {
    pub(super) fn round(colour: Colour, width: f64) -> Self {
        Self { colour, width, square: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of the text lies left of its anchor.
    pub(crate) fn share(self) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Text {
    pub(crate) words: String,
    /// The point that the text is aligned to, at half the height of a capital.
    pub(crate) anchor: Point,
    pub(crate) align: Align,
    pub(crate) size: f64,
    pub(crate) colour: Colour,
}

impl Text {
    pub(super) fn baseline(&self) -> f64 {
        self.anchor.y + 0.365 * self.size
    }

    /// The left end of the baseline.
    pub(super) fn origin(&self) -> Point {
        point(
            self.anchor.x - self.align.share() * self.size * super::font::width(&self.words),
            self.baseline(),
        )
    }
}

pub(crate) trait Canvas {
    fn fill(&mut self, path: &Path, colour: Colour);
    fn stroke(&mut self, path: &Path, pen: Pen);
    fn text(&mut self, text: &Text);

    /// Fills rectangles, each given by its top-left and bottom-right corner.
    fn boxes(&mut self, boxes: &[[Point; 2]], colour: Colour) {
        let mut path = Path::default();
        boxes.iter().for_each(|&[a, b]| path.add_polygon(&[a, point(b.x, a.y), b, point(a.x, b.y)]));
        self.fill(&path, colour);
    }

    /// Strokes level and upright lines, each running right or down, with square caps.
    fn bars(&mut self, bars: &[[Point; 2]], colour: Colour, width: f64) {
        let path = Path(bars.iter().flat_map(|&[a, b]| [Segment::Move(a), Segment::Line(b)]).collect());
        self.stroke(&path, Pen { colour, width, square: true });
    }
}

enum Item {
    Fill(Path, Colour),
    Stroke(Path, Pen),
    Text(Text),
}

/// A canvas that remembers, so that a picture can be played back one band at a time.
#[derive(Default)]
pub(super) struct Recording(Vec<(Range<f64>, Item)>);

impl Recording {
    pub(super) fn play(&self, canvas: &mut dyn Canvas, band: &Range<f64>) {
        for (_, item) in self.0.iter().filter(|(reach, _)| reach.start < band.end && band.start < reach.end) {
            match item {
                Item::Fill(path, colour) => canvas.fill(path, *colour),
                Item::Stroke(path, pen) => canvas.stroke(path, *pen),
                Item::Text(text) => canvas.text(text),
            }
        }
    }
}

fn reach(path: &Path, slack: f64) -> Range<f64> {
    path.heights().fold(f64::MAX..f64::MIN, |reach, y| reach.start.min(y - slack)..reach.end.max(y + slack))
}

impl Canvas for Recording {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.0.push((reach(path, 1.0), Item::Fill(path.clone(), colour)));
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        self.0.push((reach(path, pen.width + 1.0), Item::Stroke(path.clone(), pen)));
    }

    fn text(&mut self, text: &Text) {
        self.0.push((text.anchor.y - text.size..text.anchor.y + text.size, Item::Text(text.clone())));
    }
}
