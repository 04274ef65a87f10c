//! The words round a maze with levels or seams: a caption above each level, and a key to the marks below.

use super::grid::Grid;
use super::seams::draw_tag;
use super::stairs::Flight;
use crate::maze::{Point, point};
use crate::render::paint::{Align, Canvas, Colours, Text, font};

/// Text is this share of a cell's size or of a level's width, whichever is more.
const SHARE_OF_CELL: f64 = 0.5;
const SHARE_OF_LEVEL: f64 = 0.035;
/// With several levels it is at least this share of them all, but no more cells high than fit between two.
const SHARE_OF_ALL: f64 = 0.024;
const MOST_CELLS: f64 = 1.3;
/// In pixels, unless the cells are smaller still.
const LEAST_SIZE: f64 = 11.0;

// The lengths below are in sizes of the text.
const CAPTION_HEIGHT: f64 = 1.3;
const KEY_HEIGHT: f64 = 1.7;
/// The key's text is smaller than a caption's.
const KEY_SIZE: f64 = 0.85;
const SYMBOL_RADIUS: f64 = 0.55;
/// From the left of a symbol to its words, and from those to the next symbol.
const SYMBOL_ROOM: f64 = 1.6;
const ENTRY_GAP: f64 = 1.4;

/// The room that the words take above the maze's margin, and below it.
pub(super) fn room(grid: &Grid) -> [f64; 2] {
    [(grid.layout.levels() > 1, CAPTION_HEIGHT), (!key(grid).is_empty(), KEY_HEIGHT)]
        .map(|(is_shown, height)| if is_shown { (height * text_size(grid)).round() } else { 0.0 })
}

pub(super) fn draw(canvas: &mut dyn Canvas, grid: &Grid, margin: f64, colours: &Colours) {
    let (size, cell, levels) = (text_size(grid), grid.scale.cell, grid.layout.levels());
    let width = level_width(grid);
    // A wide margin is for arrows, and there is no such room between the levels.
    let rise = margin.min(1.4 * cell) + 0.35 * size;
    for level in (0..levels).filter(|_| levels > 1) {
        let words = format!("Level {level}");
        let anchor = grid.sheet(level).scale.origin + point(width / 2.0, -rise);
        let size = size.min((width + cell) / font::width(&words));
        canvas.text(&Text { words, anchor, align: Align::Centre, size, colour: colours.wall });
    }
    let extent = grid.geometry().extent() * cell;
    let middle = grid.scale.origin + point(extent.x / 2.0, extent.y + margin + 0.7 * size);
    draw_key(canvas, &key(grid), middle, KEY_SIZE * size, extent.x + margin, colours);
}

fn level_width(grid: &Grid) -> f64 {
    grid.layout.sheet().geometry().extent().x * grid.scale.cell
}

fn text_size(grid: &Grid) -> f64 {
    let cell = grid.scale.cell;
    let extent = grid.geometry().extent();
    let of_all =
        if grid.layout.levels() > 1 { (SHARE_OF_ALL * extent.x.max(extent.y)).min(MOST_CELLS) } else { 0.0 };
    (SHARE_OF_CELL.max(of_all) * cell).max(SHARE_OF_LEVEL * level_width(grid)).max(LEAST_SIZE.min(cell))
}

/// Each entry's flight of stairs, or none for the tag of a seam, and its words.
type Entry = (Option<Flight>, &'static str);

fn key(grid: &Grid) -> Vec<Entry> {
    let stairs = [(Some(Flight::Up), "stairs up"), (Some(Flight::Down), "stairs down")];
    let seam = grid.layout.wrap().map(|_| (None, "leads to the opposite edge"));
    stairs.into_iter().filter(|_| grid.layout.levels() > 1).chain(seam).collect()
}

fn draw_key(canvas: &mut dyn Canvas, key: &[Entry], middle: Point, size: f64, room: f64, colours: &Colours) {
    let length_of = |(_, words): &Entry| SYMBOL_ROOM + font::width(words) + ENTRY_GAP;
    let length = key.iter().map(length_of).sum::<f64>() - ENTRY_GAP;
    let size = size.min(room / length);
    let mut left = middle - point(length * size / 2.0, 0.0);
    for entry @ (flight, words) in key {
        let radius = SYMBOL_RADIUS * size;
        let centre = left + point(radius, 0.0);
        match flight {
            Some(flight) => flight.draw(canvas, centre, radius, colours.wall, colours.background),
            None => draw_tag(canvas, centre, 1.2 * radius, 1, colours),
        }
        let (words, anchor) = ((*words).to_owned(), left + point(SYMBOL_ROOM * size, 0.0));
        canvas.text(&Text { words, anchor, align: Align::Left, size, colour: colours.wall });
        left.x += length_of(entry) * size;
    }
}
