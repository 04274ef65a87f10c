//! The user's pictures and words at a maze's ends, and the instruction under it.

use std::sync::Arc;

use super::clearing::{Area, beside};
use super::grid::Grid;
use crate::maze::{Doorway, Maze, Point, Shape, Spot, point};
use crate::render::look::{Look, Sign, Style};
use crate::render::paint::{Align, Canvas, Colours, Font, Path, Sticker, Text};

/// Sizes as shares of a cell's and of the maze's, whichever is more.
const PICTURE_SIZE: [f64; 2] = [1.5, 0.15];
const LABEL_SIZE: [f64; 2] = [0.36, 0.032];
/// In pixels.
const LEAST_TEXT: f64 = 12.0;
/// A label goes into its cell if it need not shrink below this share of its size.
const LEAST_SHRINKING: f64 = 0.7;
/// The share of a cell's room that a picture or a label fills.
const FILLING: f64 = 0.94;
/// The ends past so many keep their plain marks.
const MOST_SIGNS: usize = 64;

// The lengths below are in sizes of a label.
const INSTRUCTION_SIZE: f64 = 1.1;
const LINE_HEIGHT: f64 = 1.5;
const PADDING: f64 = 0.6;
const KEY_SYMBOL: f64 = 1.6;
/// An instruction makes a narrower picture this wide.
const LEAST_LINE: f64 = 18.0;

enum Item {
    Picture(Arc<Sticker>),
    /// As large as their area is high.
    Words(String),
    /// The mark of the start or of an end, in the key.
    Mark {
        is_start: bool,
    },
}

#[derive(Default)]
pub(super) struct Signs {
    /// Placed from the grid's origin.
    items: Vec<(Item, Area)>,
    /// The ends whose marks have given way to a picture or a word.
    pub(super) filled: Vec<Spot>,
}

/// A figure as its signs are added.
pub(super) struct Planner<'a> {
    pub(super) grid: &'a Grid,
    pub(super) maze: &'a Maze,
    pub(super) look: &'a Look,
    /// How far the arrows and the tags at openings reach.
    pub(super) gap: f64,
    /// What must not be hidden, besides the maze.
    pub(super) taken: Vec<Area>,
    /// The figure's corners.
    pub(super) bounds: [Point; 2],
}

impl Planner<'_> {
    /// Returns the signs, and the corners of the figure with them.
    pub(super) fn plan(mut self) -> (Signs, [Point; 2]) {
        let (look, maze, mut signs, mut key) = (self.look, self.maze, Signs::default(), Vec::new());
        for (spots, sign, is_start) in
            [(maze.start.as_slice(), &look.start, true), (&maze.ends, &look.end, false)]
        {
            let mut needs_key = false;
            for &spot in
                spots.iter().take(MOST_SIGNS).filter(|_| sign.picture.is_some() || sign.label.is_some())
            {
                match self.way_out(spot) {
                    Some(door) => self.place_outside(&mut signs, door, sign),
                    None => needs_key |= !self.place_inside(&mut signs, spot, sign),
                }
            }
            key.extend(sign.label.as_ref().filter(|_| needs_key).map(|label| (sign, label, is_start)));
        }
        for (sign, label, is_start) in key {
            self.add_key(&mut signs, sign, label, is_start);
        }
        if let Some(words) = &look.instruction {
            self.add_instruction(&mut signs, words);
        }
        signs.items.iter_mut().for_each(|(_, area)| area.centre = area.centre - self.grid.scale.origin);
        (signs, self.bounds)
    }

    fn length(&self, [of_cell, of_maze]: [f64; 2]) -> f64 {
        let extent = self.grid.geometry().extent();
        self.grid.scale.cell * of_cell.max(of_maze * (extent.x * extent.y).sqrt())
    }

    fn text_size(&self) -> f64 {
        self.length(LABEL_SIZE).max(LEAST_TEXT)
    }

    /// An end's opening, or the edge of the tiles if it is on that.
    fn way_out(&self, spot: Spot) -> Option<Doorway> {
        let at_edge = || (0..4).find(|&port| self.maze.is_tiles() && self.grid.is_at_edge(spot.node, port));
        let port = spot.opening.filter(|_| !self.maze.is_doorway(spot)).or_else(at_edge)?;
        Some(self.grid.doorway(spot.node, port))
    }

    /// The picture with its label under it, or over it above an opening.
    fn place_outside(&mut self, signs: &mut Signs, door: Doorway, sign: &Sign) {
        let size = self.text_size();
        let picture =
            sign.picture.as_ref().map_or(Point::default(), |it| fitted(it, self.length(PICTURE_SIZE)));
        let width_of = |words: &String| size * self.look.font.width(words);
        let label =
            sign.label.as_ref().map_or(Point::default(), |words| point(width_of(words), LINE_HEIGHT * size));
        let whole = point(picture.x.max(label.x), picture.y + label.y);
        let area = beside(self.grid, self.maze, door, whole, self.gap, &self.taken);
        let down = point(0.0, if door.out.y < -0.5 { -0.5 } else { 0.5 });
        if let Some(sticker) = &sign.picture {
            signs.items.push((
                Item::Picture(sticker.clone()),
                Area { centre: area.centre - down * label.y, size: picture },
            ));
        }
        if let Some(words) = &sign.label {
            signs.add_words(words, area.centre + down * picture.y, size);
        }
        self.take(area);
    }

    /// Returns whether the label found room too.
    fn place_inside(&self, signs: &mut Signs, spot: Spot, sign: &Sign) -> bool {
        let (grid, centre) = (self.grid, self.grid.centre(spot.node));
        let room = FILLING * grid.room_in(spot.node).max(grid.least_mark());
        if let Some(sticker) = &sign.picture {
            let has_corners =
                grid.layout.shape() == Shape::Square && grid.style == Style::Lines && !grid.has_corridors();
            let size = if has_corners {
                fitted(sticker, 2.0 * room)
            } else {
                sticker.size() * (room / sticker.reach)
            };
            signs.items.push((Item::Picture(sticker.clone()), Area { centre, size }));
            signs.filled.push(spot);
            return false;
        }
        let words = sign.label.as_deref().unwrap_or_default();
        let size = self.text_size().min(2.0 * room / self.look.font.width(words).hypot(1.0));
        let fits = size >= LEAST_SHRINKING * self.text_size();
        if fits {
            signs.add_words(words, centre, size);
            signs.filled.push(spot);
        }
        fits
    }

    /// A line under the maze that says what the mark or the picture in a cell means.
    fn add_key(&mut self, signs: &mut Signs, sign: &Sign, label: &str, is_start: bool) {
        let size = self.text_size();
        let (symbol, width) = (KEY_SYMBOL * size, size * self.look.font.width(label));
        let line = self.add_line(point(symbol + PADDING * size + width, symbol));
        let [left, right] = line.corners().map(|corner| point(corner.x, line.centre.y));
        let centre = left + point(symbol / 2.0, 0.0);
        signs.items.push(match &sign.picture {
            Some(sticker) => (Item::Picture(sticker.clone()), Area { centre, size: fitted(sticker, symbol) }),
            None => (Item::Mark { is_start }, Area { centre, size: point(size, size) }),
        });
        signs.add_words(label, right - point(width / 2.0, 0.0), size);
    }

    fn add_instruction(&mut self, signs: &mut Signs, words: &str) {
        let (size, font) = (INSTRUCTION_SIZE * self.text_size(), &self.look.font);
        let room = ((self.bounds[1].x - self.bounds[0].x) / size - 2.0 * PADDING).max(LEAST_LINE);
        for line in wrapped(words, font, room) {
            let area = self.add_line(point(font.width(line), LINE_HEIGHT - PADDING) * size);
            signs.add_words(line, area.centre, size);
        }
    }

    fn add_line(&mut self, size: Point) -> Area {
        let [near, far] = self.bounds;
        let area = Area { centre: point(near.x.midpoint(far.x), far.y + size.y / 2.0), size };
        self.take(area);
        area
    }

    /// Makes the figure hold an area.
    fn take(&mut self, area: Area) {
        let padded = Area { size: area.size + point(2.0, 2.0) * (PADDING * self.text_size()), ..area };
        let ([near, far], [least, most]) = (padded.corners(), self.bounds);
        self.bounds = [
            point(least.x.min(near.x.floor()), least.y.min(near.y.floor())),
            point(most.x.max(far.x.ceil()), most.y.max(far.y.ceil())),
        ];
        self.taken.push(padded);
    }
}

impl Signs {
    fn add_words(&mut self, words: &str, centre: Point, size: f64) {
        self.items.push((Item::Words(words.to_owned()), Area { centre, size: point(0.0, size) }));
    }

    pub(super) fn draw(&self, canvas: &mut dyn Canvas, origin: Point, colours: &Colours) {
        for (item, Area { centre, size }) in &self.items {
            let (centre, radius) = (origin + *centre, size.y / 2.0);
            match item {
                Item::Picture(sticker) => canvas.sticker(sticker, Area { centre, size: *size }.corners()),
                Item::Words(words) => {
                    let (words, colour) = (words.clone(), colours.wall);
                    canvas.text(&Text { words, anchor: centre, align: Align::Centre, size: size.y, colour });
                }
                Item::Mark { is_start: true } => canvas.fill(&Path::pill(centre, radius, 0.0), colours.start),
                Item::Mark { is_start: false } => {
                    let corners = [0.0, 0.25, 0.5, 0.75].map(|turns| centre + Point::towards(turns) * radius);
                    canvas.fill(&Path::polygon(&corners), colours.end);
                }
            }
        }
    }
}

/// A picture's size in a square with this side.
fn fitted(sticker: &Sticker, side: f64) -> Point {
    sticker.size() * (side / sticker.size().x.max(sticker.size().y))
}

/// Lines no wider than `room` at size 1, broken at spaces where there are any.
fn wrapped<'a>(mut words: &'a str, font: &Font, room: f64) -> Vec<&'a str> {
    let mut lines = Vec::new();
    while !words.is_empty() {
        let mut width = 0.0;
        let overflow = words.char_indices().find(|&(at, symbol)| {
            width += font.width(&words[at..at + symbol.len_utf8()]);
            at > 0 && width > room && symbol != ' '
        });
        let end = overflow.map_or(words.len(), |(at, _)| words[..at].rfind(' ').unwrap_or(at));
        lines.push(&words[..end]);
        words = words[end..].trim_start_matches(' ');
    }
    lines
}
