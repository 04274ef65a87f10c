//! Draws a graph whose edges are many and long. Stroked one by one, they would take time for each pixel of
//! each, and so for the square of the graph's size. Here they are gathered as runs of bits, and painted once.

use std::ops::Range;
use std::sync::Arc;

use super::raster::{Band, opaque};
use crate::bits::{Bits, low_bits, ones};
use crate::maze::Point;
use crate::render::paint::{Canvas, Colour, OPAQUE, Path, Pen, Sticker, Text};
use crate::render::stage::Scene;

/// Lines of this many pixels in all take some seconds to stroke.
const MOST_STROKED_LENGTH: f64 = 2e8;
/// A gathered line has no caps. One that is this many pixels long is an edge, whose vertices hide them.
const LEAST_GATHERED_LENGTH: f64 = 256.0;
/// How many lanes run through a row or a column of pixels. Each gives an edge one more shade.
const LANES: usize = 4;
/// The general path cuts a wider band into pieces, and tries each shape on all of them.
const WIDEST_WHOLE_BAND: usize = 8191;

pub(super) fn is_crowded(scene: &Scene) -> bool {
    scene.over.line_length > MOST_STROKED_LENGTH
}

pub(super) struct Crowded<'a> {
    band: &'a mut Band,
    /// The colour of the lines that are not painted yet, and the pixels of each lane that they cover. Flat lines
    /// are kept in lanes that run across, and steep ones in lanes that run down, so that their runs are long.
    gathered: Option<(Colour, [Bits; 2])>,
}

impl<'a> Crowded<'a> {
    pub(super) fn new(band: &'a mut Band) -> Self {
        Self { band, gathered: None }
    }

    pub(super) fn draw(mut self, scene: &Scene, rows: Range<usize>) {
        scene.draw(&mut self, rows);
        self.paint();
    }

    fn gather(&mut self, line: [Point; 2], pen: Pen) {
        let ([from, to], size) = (line.map(|end| end - self.band.corner), self.band.size());
        let axis = usize::from((to.y - from.y).abs() > (to.x - from.x).abs());
        let (length, breadth) = (size[axis], size[1 - axis]);
        let [(first, side), (last, last_side)] = [from, to].map(|end| [(end.x, end.y), (end.y, end.x)][axis]);
        let slope = (last_side - side) / (last - first);
        // The part of the line that is in the band, and how far to either side of its middle it reaches.
        let (near, far) = (first.min(last).max(0.0), first.max(last).min(length as f64));
        let reach = pen.width / 2.0 * (1.0 + slope * slope).sqrt();
        let [a, b] = [near, far].map(|along| side + slope * (along - first));
        let lane_at = |side: f64| ((side * LANES as f64 + 0.5) as usize).min(LANES * breadth);

        let empty = || (pen.colour, [(); 2].map(|()| Bits::new(LANES * size[0] * size[1])));
        let lanes = &mut self.gathered.get_or_insert_with(empty).1[axis];
        for lane in lane_at(a.min(b) - reach)..lane_at(a.max(b) + reach) {
            let offset = (lane as f64 + 0.5) / LANES as f64 - side;
            // A line that runs along the lane enters and leaves it at infinity.
            let [one, other] = [offset - reach, offset + reach].map(|offset| first + offset / slope);
            let [start, end] =
                [one.min(other), one.max(other)].map(|at| (at.max(near).min(far) + 0.5) as usize);
            lanes.set_range(lane * length + start..lane * length + end);
        }
    }

    /// Paints what is gathered, and gives the band for drawing over it.
    fn paint(&mut self) -> &mut Band {
        let Some((colour, planes)) = self.gathered.take() else { return self.band };
        let (size, colour, pixels) = (self.band.size(), opaque(colour), self.band.pixels_mut());
        for (axis, lanes) in planes.iter().enumerate() {
            let (length, steps) = (size[axis], [1, size[0]]);
            for (first, side) in
                (0..length).step_by(64).flat_map(|first| (0..size[1 - axis]).map(move |side| (first, side)))
            {
                let word = |lane: usize| {
                    lanes.word_at((LANES * side + lane) * length + first) & low_bits(length - first)
                };
                let words: [u64; LANES] = std::array::from_fn(word);
                let (any, all) =
                    words.iter().fold((0, u64::MAX), |(any, all), &word| (any | word, all & word));
                let index = |place: usize| (first + place) * steps[axis] + side * steps[1 - axis];
                ones(all).for_each(|place| pixels[index(place)] = colour);
                for place in ones(any & !all) {
                    let cover = words.iter().map(|word| (word >> place & 1) as usize).sum::<usize>();
                    for (old, new) in pixels[index(place)].iter_mut().zip(colour) {
                        *old =
                            ((usize::from(new) * cover + usize::from(*old) * (LANES - cover)) / LANES) as u8;
                    }
                }
            }
        }
        self.band
    }

    /// Of two things in one colour, it does not matter which is on top.
    fn paint_unless(&mut self, colour: Colour) {
        if self.gathered.as_ref().is_some_and(|(own, _)| *own != colour) {
            self.paint();
        }
    }

    /// Takes the general path for a shape that reaches `slack` beyond its points.
    fn draw_near(&mut self, path: &Path, slack: f64, draw: impl FnOnce(&mut Band)) {
        let width = self.band.size()[0];
        if width <= WIDEST_WHOLE_BAND {
            return draw(self.band);
        }
        let (left, right) =
            path.points().fold((f64::MAX, 0.0), |(left, right), at| (at.x.min(left), at.x.max(right)));
        self.band.within((left - slack) as usize..((right + slack).ceil() as usize).min(width), draw);
    }
}

impl Canvas for Crowded<'_> {
    fn fill(&mut self, path: &Path, colour: Colour) {
        self.paint_unless(colour);
        self.draw_near(path, 1.0, |band| band.fill(path, colour));
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        self.paint_unless(pen.colour);
        let is_long = |[from, to]: &[Point; 2]| {
            (to.x - from.x).abs().max((to.y - from.y).abs()) >= LEAST_GATHERED_LENGTH
        };
        match path.as_line().filter(is_long) {
            Some(line) if self.band.opacity == OPAQUE => self.gather(line, pen),
            _ => self.draw_near(path, pen.width + 1.0, |band| band.stroke(path, pen)),
        }
    }

    fn text(&mut self, text: &Text) {
        self.fill(&self.band.font.outline(text), text.colour);
    }

    fn sticker(&mut self, sticker: &Arc<Sticker>, corners: [Point; 2]) {
        self.paint().sticker(sticker, corners);
    }

    fn set_opacity(&mut self, opacity: u8) {
        self.paint().set_opacity(opacity);
    }

    fn boxes(&mut self, boxes: &[[Point; 2]], colour: Colour) {
        self.paint().boxes(boxes, colour);
    }

    fn bars(&mut self, bars: &[[Point; 2]], colour: Colour, width: f64) {
        self.paint().bars(bars, colour, width);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;
    use crate::maze::point;
    use crate::render::Renderer;
    use crate::render::paint::{Recording, Segment};
    use crate::render::stage::{Overlay, Stage};

    #[test]
    fn gathered_lines_look_like_stroked_ones() {
        let maze = Generator::new(2, 2).seed(1).generate().unwrap();
        let mut scene = Stage::new(&Renderer::new(), &maze.into(), 0).unwrap().scene(Overlay::default());
        (scene.walls, scene.flat_colours, scene.under) = (None, None, Recording::default());
        for (width, centre) in [(700, point(350.3, 330.6)), (WIDEST_WHOLE_BAND + 900, point(8700.3, 330.6))] {
            (scene.width, scene.over) = (width, Recording::default());
            // Spokes in every direction, level and upright among them, with a disc over each end.
            for spoke in 0..24 {
                let [from, to] =
                    [20.0, 320.0].map(|at| centre + Point::towards(f64::from(spoke) / 24.0) * at);
                let pen = Pen::round([0, 0, 200 * (spoke / 12)], [1.1, 5.7][usize::from(spoke % 5 == 0)]);
                scene.over.stroke(&Path(vec![Segment::Move(from), Segment::Line(to)]), pen);
                [from, to].iter().for_each(|&end| scene.over.fill(&Path::pill(end, 6.0, 0.0), [200, 0, 0]));
            }
            for rows in [5..37, 300..370] {
                let (stroked, mut gathered) =
                    (Band::draw(&scene, rows.clone()).unwrap(), Band::blank(&scene, &rows).unwrap());
                Crowded::new(&mut gathered).draw(&scene, rows);
                let pairs = stroked.pixels().as_flattened().iter().zip(gathered.pixels().as_flattened());
                let worst = pairs.map(|(one, other)| one.abs_diff(*other)).max().unwrap();
                assert!((1..100).contains(&worst), "a channel differs by {worst}");
            }
        }
    }
}
