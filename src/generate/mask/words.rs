//! Sets words in DejaVu Sans Bold, and joins their letters in reading order.

use std::ops::RangeInclusive;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};

use super::bridges::{chain, join_all};
use super::figure::{Corner, Ring, bounds, fill};
use super::grid::Mask;
use super::joining::SPECK_PIXELS;
use super::parts::{Part, largest, only, parts_of};
use crate::bits::Bits;
use crate::error::{Result, error, quoted};
use crate::fonts;
use crate::maze::{Layout, Position, Shape};

const MOST_CHARACTERS: usize = 200;
// Lengths are in the font's units, of which a capital is 1493 high.
const PIXEL: i64 = 11;
/// At the usual size, which makes a stem five cells wide.
const CELL: i64 = 77;
const LETTER_GAP: i64 = 4 * CELL;
const SPACE: i64 = 8 * CELL;
/// Leaves room for the bridge that runs back to the start of the next line.
const LINE_GAP: i64 = 7 * CELL;
/// A mark that lies wholly higher than this is an accent over its letter.
const ACCENT_HEIGHT: i64 = 1000;
const CURVE_SIDES: i64 = 8;
/// The rings of a round maze that are kept clear for the ways in and out.
pub(super) const SPARED_RINGS: usize = 3;
/// Hebrew, Arabic and their neighbours, which would come out backwards.
const RIGHT_TO_LEFT: [RangeInclusive<char>; 3] =
    ['\u{590}'..='\u{8ff}', '\u{fb1d}'..='\u{fdff}', '\u{fe70}'..='\u{fefc}'];

pub(super) struct Words {
    pub(super) mask: Mask,
    /// The rows and the columns of the mask that each letter takes, in reading order.
    letters: Vec<[RangeInclusive<usize>; 2]>,
}

impl Words {
    pub(super) fn set(text: &str) -> Result<Self> {
        if text.chars().count() > MOST_CHARACTERS {
            return Err(error!(Limit, "`text` is past the limit of {MOST_CHARACTERS} characters"));
        }
        let mut lines = text.replace("\\n", "\n").lines().map(set_line).collect::<Result<Vec<_>>>()?;
        lines.retain(|line| !line.is_empty());
        let boxes: Vec<[Corner; 2]> = lines.iter().map(|line| bounds(&line.concat())).collect();
        let widest = boxes.iter().map(|[first, last]| last[0] - first[0]).max();
        let widest = widest.ok_or_else(|| error!(Usage, "`text` has no letter to draw"))?;
        // The first line stands out on the left and the last on the right, so that the openings are theirs.
        let (steps, mut top) = ((lines.len() as i64 - 1).max(1), 0);
        for (index, (line, [first, last])) in lines.iter_mut().zip(boxes).enumerate() {
            let left = (widest - (last[0] - first[0]) + steps * LETTER_GAP) * index as i64 / steps;
            line.iter_mut().for_each(|letter| shift(letter, [left - first[0], top - first[1]]));
            top += last[1] - first[1] + LINE_GAP;
        }
        let pixels = |letter: &Vec<Ring>| {
            let [first, last] = bounds(letter);
            [1, 0].map(|axis| (first[axis] / PIXEL) as usize..=(last[axis] / PIXEL) as usize)
        };
        let letters = lines.concat();
        Ok(Self { mask: fill(&letters.concat(), &[], PIXEL)?, letters: letters.iter().map(pixels).collect() })
    }

    /// The width and the height, in cell sizes, at which the words read well.
    pub(super) fn usual_extent(&self) -> [usize; 2] {
        <[usize; 2]>::from(self.mask.size()).map(|pixels| pixels.div_ceil((CELL / PIXEL) as usize))
    }

    fn letter_at(&self, (row, column): Position) -> Option<usize> {
        self.letters.iter().position(|[rows, columns]| rows.contains(&row) && columns.contains(&column))
    }

    /// The letters' cells in a flat layout, with their bridges.
    pub(super) fn cells(&self, layout: &Layout) -> Result<Bits> {
        let (topology, overlay) = (layout.topology(), self.mask.fitted(layout, SPARED_RINGS));
        let cells = overlay.cells();
        let mut parts = parts_of(topology, &cells);
        let largest = largest(&parts)?;
        parts.retain(|part| part.size > SPECK_PIXELS || part.first == largest.first);
        let mut cells = only(topology, cells, &parts);
        let (ink, mut letters) = (cells.clone(), vec![Vec::new(); self.letters.len()]);
        for part in parts {
            if let Some(letter) = overlay.pixel_under(part.first).and_then(|pixel| self.letter_at(pixel)) {
                letters[letter].push(part);
            }
        }
        // A letter is entered by its body, and not by a dot or an accent.
        let body = |letter: &Vec<Part>| letter.iter().max_by_key(|part| part.size).copied();
        let mut stops: Vec<Part> = letters.iter().filter_map(body).collect();
        if layout.shape() == Shape::Round && topology.rows() > SPARED_RINGS {
            // Openings are in the outermost ring that has a cell, so it gets one at each side.
            let ring = topology.rows() - 1;
            let [west, east] =
                [3, 1].map(|quarters| topology.node((ring, topology.row_len(ring) * quarters / 4)));
            [west, east].into_iter().for_each(|cell| cells.set(cell));
            stops.insert(0, Part { first: west, size: 1 });
            stops.push(Part { first: east, size: 1 });
        }
        chain(topology, &mut cells, &stops);
        // A dot belongs to its own letter, even if a bridge passes nearer.
        for letter in letters.iter().filter(|letter| letter.len() > 1) {
            let mut own = only(topology, ink.clone(), letter);
            join_all(topology, &mut own, letter);
            own.iter().for_each(|cell| cells.set(cell));
        }
        let rest = parts_of(topology, &cells);
        join_all(topology, &mut cells, &rest);
        Ok(cells)
    }
}

/// The rings of each letter, on a baseline at 0. The letters' boxes are all one gap apart.
fn set_line(line: &str) -> Result<Vec<Vec<Ring>>> {
    let (mut letters, mut left, mut pen) = (Vec::<Vec<Ring>>::new(), 0, 0);
    // A variation selector or a byte order mark draws nothing.
    for symbol in line.chars().filter(|symbol| !matches!(symbol, '\u{fe00}'..='\u{fe0f}' | '\u{feff}')) {
        if symbol.is_whitespace() {
            left += SPACE;
            continue;
        }
        let (mut rings, advance) = glyph(symbol)?;
        if rings.is_empty() {
            continue;
        }
        let [first, last] = bounds(&rings);
        match letters.last_mut().filter(|_| advance == 0) {
            Some(letter) => {
                let clash =
                    if last[1] < -ACCENT_HEIGHT { last[1] - bounds(letter)[0][1] + 2 * CELL } else { 0 };
                shift(&mut rings, [pen, -clash.max(0)]);
                left = left.max(pen + last[0] + LETTER_GAP);
                letter.extend(rings);
            }
            None => {
                shift(&mut rings, [left - first[0], 0]);
                pen = left - first[0] + advance;
                // Whole cells keep the stems of all letters equally wide.
                left += (last[0] - first[0] + CELL / 2) / CELL * CELL + LETTER_GAP;
                letters.push(rings);
            }
        }
    }
    Ok(letters)
}

fn shift(rings: &mut [Ring], [across, down]: Corner) {
    rings.iter_mut().flatten().for_each(|[x, y]| (*x, *y) = (*x + across, *y + down));
}

/// A character's rings, and how far it moves the pen.
fn glyph(symbol: char) -> Result<(Vec<Ring>, i64)> {
    let refusal =
        |why: &str| error!(Usage, "`text` has {} (U+{:04X}), {why}", quoted(symbol), u32::from(symbol));
    if RIGHT_TO_LEFT.iter().any(|script| script.contains(&symbol)) {
        return Err(refusal("which is written from right to left; give a picture of the words as `mask`"));
    }
    let drawn = || {
        let font = FontRef::new(fonts::BOLD).ok()?;
        let (id, mut tracer) =
            (font.charmap().map(symbol).filter(|id| id.to_u32() != 0)?, Tracer(Vec::new()));
        font.outline_glyphs().get(id)?.draw(Size::unscaled(), &mut tracer).ok()?;
        let advance = font.glyph_metrics(Size::unscaled(), LocationRef::default()).advance_width(id)?;
        Some((tracer.0, advance as i64))
    };
    drawn().ok_or_else(|| refusal("which the font lacks; give a picture of the words as `mask`"))
}

/// Unscaled outlines are whole or half units, which floats hold exactly.
struct Tracer(Vec<Ring>);

impl Tracer {
    /// Adds a Bézier curve of any degree from the last corner, by De Casteljau's steps.
    fn add(&mut self, controls: &[[f32; 2]]) {
        let Some(ring) = self.0.last_mut() else { return };
        let controls = controls.iter().map(|&[x, y]| [x as i64, -y as i64]);
        let hull: Vec<Corner> = ring.last().copied().into_iter().chain(controls).collect();
        let sides = if hull.len() > 2 { CURVE_SIDES } else { 1 };
        for step in 1..=sides {
            let mut corners = hull.clone();
            while corners.len() > 1 {
                let between = |pair: &[Corner]| {
                    [0, 1].map(|axis| pair[0][axis] + (pair[1][axis] - pair[0][axis]) * step / sides)
                };
                corners = corners.windows(2).map(between).collect();
            }
            ring.extend(corners);
        }
    }
}

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(Vec::new());
        self.add(&[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add(&[[x, y]]);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.add(&[[control_x, control_y], [x, y]]);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.add(&[[x0, y0], [x1, y1], [x, y]]);
    }

    /// Some glyphs mark a place with a lone point, which would widen their box.
    fn close(&mut self) {
        self.0.pop_if(|ring| ring.len() < 3);
    }
}
