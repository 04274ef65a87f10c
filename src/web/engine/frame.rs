//! Where a maze lies in its picture.

use mazekit::{Maze, MemoryFiles, Position, Verb};

use crate::session::{Options, task};
use crate::{Refusal, Result};

pub(crate) type Point = [f64; 2];

/// Nothing else in a picture has this colour.
const MARK_COLOUR: &str = "#010203";

pub(crate) struct Frame<'a> {
    maze: &'a Maze,
    origin: Point,
    /// The size of a cell, in pixels.
    pub(crate) cell: f64,
}

impl<'a> Frame<'a> {
    /// Cells, margins and captions have sizes that only the renderer knows. So the maze is drawn with ends on its
    /// first place and its last, and the two marks give the scale and the origin.
    pub(crate) fn measure(maze: &'a Maze, look: &Options) -> Result<Self> {
        let too_small = || Refusal("this maze is too small, with fewer than two places".into());
        let (first, last) = places(maze).next().zip(places(maze).skip(1).last()).ok_or_else(too_small)?;

        let files = MemoryFiles::new();
        let render = task(Verb::Render, look)?.set("to", "svg")?.set("end-colour", MARK_COLOUR)?;
        render.puzzle(maze.with_ends(first, [first, last])?).run(&files, &())?;
        let svg = String::from_utf8(files.take_standard_output())?;
        let opening = format!(r#"<path fill="{MARK_COLOUR}" d="M"#);
        let mut marks = svg.split(&opening).skip(1).filter_map(diamond_centre);
        let (near, far) = marks.next().zip(marks.next()).ok_or_else(too_small)?;

        let [from, to] = [first, last].map(|position| maze.centre(position).unwrap_or_default());
        let cell = (distance(near, far) / distance(from, to)).round();
        Ok(Self { maze, origin: offset(from.map(|part| part * cell), near), cell })
    }

    /// The pixel of a point in the maze's own plane.
    pub(crate) fn place(&self, point: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + point[axis] * self.cell)
    }

    pub(crate) fn centre(&self, position: Position) -> Point {
        self.place(self.maze.centre(position).unwrap_or_default())
    }

    /// The middle of one of a place's sides.
    pub(crate) fn doorway(&self, position: Position, side: usize) -> Option<Point> {
        Some(self.place(self.maze.segment(position, side)?.point_at(0.5)))
    }
}

/// Where one can stand. In a crossing it would not show which passage one is in.
pub(crate) fn places(maze: &Maze) -> impl Iterator<Item = Position> + '_ {
    maze.cells().filter(|&position| !maze.is_crossing(position))
}

pub(crate) fn offset(from: Point, to: Point) -> Point {
    [to[0] - from[0], to[1] - from[1]]
}

pub(crate) fn distance(from: Point, to: Point) -> f64 {
    let [x, y] = offset(from, to);
    x.hypot(y)
}

/// A diamond's path begins `X TOP L RIGHT Y`.
fn diamond_centre(path: &str) -> Option<Point> {
    let mut numbers = path.split([' ', 'L']);
    Some([numbers.next()?.parse().ok()?, numbers.nth(2)?.parse().ok()?])
}
