//! Walls with round ends, which bend wherever just two of them meet.

use std::collections::HashMap;
use std::ops::Range;

use super::walls::{Walls, runs};
use crate::maze::{Layout, Node, Point, Side, Tiles, Topology, each_port};
use crate::render::paint::{Canvas, Path, Pen, Segment};

/// How far from a corner its bend begins, in cell sizes, and at most as a share of a wall's length.
const BEND: f64 = 0.42;
const MOST_BEND: f64 = 0.5;
/// The same in wall widths, over a coloured floor, whose square corners a wider bend would lay bare.
const TIGHT_BEND: f64 = 1.2;
/// The length of a bend's handles, as a share of the way to the corner. It makes a right angle circular.
const HANDLE: f64 = 0.55;
/// In cell sizes. Walls are gathered in strips of this height, which keeps memory flat.
const STRIP: f64 = 64.0;
/// No wall reaches further than this from its middle, with its bends.
const REACH: f64 = 2.0;
/// Posts are told apart by their place, in such parts of a cell. No post lies on a border of these.
const POST_PRECISION: f64 = 37.137;
/// The width of the neck between two wall tiles that touch at a corner, in cell sizes.
const NECK: f64 = 0.5;
/// In pixels. Rows of wall tiles overlap by this, so that nothing shows between them.
const SEAM: f64 = 0.5;

/// A wall from post to post.
struct Piece(Side);

impl Piece {
    fn length(&self) -> f64 {
        match &self.0 {
            Side::Straight(from, to) => (*to - *from).length(),
            Side::Arc { radius, turns, .. } => {
                radius * (turns.end - turns.start).abs() * std::f64::consts::TAU
            }
        }
    }

    fn at(&self, share: f64) -> Point {
        match &self.0 {
            Side::Straight(from, to) => *from + (*to - *from) * share,
            Side::Arc { centre, radius, turns } => *centre + Point::towards(part_of(turns, share)) * *radius,
        }
    }

    /// The share of the way along that lies so far from one end, 0 or 1.
    fn share_from(&self, end: usize, distance: f64) -> f64 {
        (end as f64 - (distance / self.length()).min(MOST_BEND)).abs()
    }

    fn trace(&self, path: &mut Path, [from, to]: [f64; 2]) {
        path.go_to(self.at(from));
        match &self.0 {
            Side::Straight(..) => path.line_to(self.at(to)),
            Side::Arc { centre, radius, turns } => {
                path.arc(*centre, *radius, part_of(turns, from)..part_of(turns, to))
            }
        }
    }

    /// The direction in which it leaves one of its ends.
    fn heading(&self, end: usize) -> Point {
        (self.at(self.share_from(end, self.length() / 100.0)) - self.at(end as f64)).unit()
    }
}

fn part_of(turns: &Range<f64>, share: f64) -> f64 {
    turns.start + (turns.end - turns.start) * share
}

pub(super) fn draw(walls: &Walls, canvas: &mut dyn Canvas, band: &Range<f64>, has_floor: bool) {
    if let Layout::Tiles(tiles) = walls.grid.layout {
        return draw_tiles(walls, tiles, canvas, band);
    }
    let scale = walls.grid.scale;
    let bend = (BEND * scale.cell).min(if has_floor { TIGHT_BEND * scale.wall } else { f64::MAX });
    let (reach, mut path) = (REACH * scale.cell, Path::default());
    let mut top = band.start - reach;
    while top < band.end + reach {
        let strip = top..(top + STRIP * scale.cell).min(band.end + reach);
        trace_strip(walls, &mut path, &strip, bend);
        if path.0.len() > walls.lot {
            canvas.stroke(&std::mem::take(&mut path), Pen::round(walls.colour, scale.wall));
        }
        top = strip.end;
    }
    canvas.stroke(&path, Pen::round(walls.colour, scale.wall));
}

/// Adds the walls whose middles are in a strip.
fn trace_strip(walls: &Walls, path: &mut Path, strip: &Range<f64>, bend: f64) {
    let scale = walls.grid.scale;
    let pieces = pieces_in(walls, &(strip.start - REACH * scale.cell..strip.end + REACH * scale.cell));
    let post = |piece: &Piece, end: usize| {
        let at = (piece.at(end as f64) - scale.origin) * (POST_PRECISION / scale.cell);
        [at.x, at.y].map(|part| part.round() as i64)
    };
    let mut posts: HashMap<[i64; 2], Vec<(usize, usize)>> = HashMap::new();
    for (index, piece) in pieces.iter().enumerate() {
        (0..2).for_each(|end| posts.entry(post(piece, end)).or_default().push((index, end)));
    }
    for (index, piece) in pieces.iter().enumerate().filter(|(_, piece)| strip.contains(&piece.at(0.5).y)) {
        let partners = [0, 1].map(|end| {
            let &[first, second] = &posts[&post(piece, end)][..] else { return None };
            let (other, other_end) = if first == (index, end) { second } else { first };
            let is_straight = (piece.heading(end) + pieces[other].heading(other_end)).length() < 0.1;
            (!is_straight).then_some((other, other_end))
        });
        let shares = [0, 1].map(|end| piece.share_from(end, partners[end].map_or(0.0, |_| bend)));
        piece.trace(path, shares);
        for end in [1, 0] {
            // The earlier of two walls draws the bend between them.
            let Some((other, other_end)) = partners[end].filter(|&(other, _)| other > index) else {
                continue;
            };
            let (from, corner) = (piece.at(shares[end]), piece.at(end as f64));
            let to = pieces[other].at(pieces[other].share_from(other_end, bend));
            path.go_to(from);
            path.0.push(Segment::Curve(from + (corner - from) * HANDLE, to + (corner - to) * HANDLE, to));
        }
    }
}

/// In an order that does not depend on the band.
fn pieces_in(walls: &Walls, band: &Range<f64>) -> Vec<Piece> {
    let (grid, topology, open) = (&walls.grid, walls.grid.topology(), &walls.open);
    let of_node = |node: Node| {
        // A wall between two cells is drawn by the later one.
        let is_mine = move |next: Node| next < node || !open.get(next);
        each_port(topology.ports(node) & !topology.open_doors(open, node))
            .filter(move |&port| is_mine(topology.step(node, port)))
            .map(move |port| Piece(grid.geometry().side(&grid.scale, node, port)))
    };
    grid.nodes_in(open, band).flat_map(of_node).collect()
}

/// Wall tiles as lines a tile wide between their centres. Necks keep shut the corners at which two touch.
fn draw_tiles(walls: &Walls, tiles: Tiles, canvas: &mut dyn Canvas, band: &Range<f64>) {
    let (scale, rows) = (walls.grid.scale, walls.grid.rows_in(band));
    let is_wall =
        |row: usize, column: usize| row < tiles.height && !walls.open.get(tiles.node((row, column)));
    let centre = |row: usize, column: usize| scale.at(column as f64 + 0.5, row as f64 + 0.5);
    let (mut lines, mut necks) = (Path::default(), Path::default());
    let add = |path: &mut Path, from, to| path.0.extend([Segment::Move(from), Segment::Line(to)]);
    for row in rows.start.saturating_sub(1)..rows.end {
        for run in runs(0..tiles.width, |column| is_wall(row, column)) {
            add(&mut lines, centre(row, run.start), centre(row, run.end - 1));
            for column in run {
                if is_wall(row + 1, column) {
                    add(&mut lines, centre(row, column), centre(row + 1, column));
                }
                let beside =
                    [column.wrapping_sub(1), column + 1].into_iter().filter(|&next| next < tiles.width);
                for next in beside.filter(|&next| is_wall(row + 1, next)) {
                    if !is_wall(row, next) && !is_wall(row + 1, column) {
                        add(&mut necks, centre(row, column), centre(row + 1, next));
                    }
                }
            }
        }
        if lines.0.len() > walls.lot || row + 1 == rows.end {
            canvas.stroke(&std::mem::take(&mut lines), Pen::round(walls.colour, scale.cell + SEAM));
            canvas.stroke(&std::mem::take(&mut necks), Pen::round(walls.colour, NECK * scale.cell));
        }
    }
}
