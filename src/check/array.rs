//! A path as the places that are marked in an array.

use super::drawing::through;
use super::{Fault, Judge, Sheet, Verdict};
use crate::maze::{Maze, Position, Shape};
use crate::puzzle::Puzzle;

impl Judge {
    /// The array has the size of the maze, or of the tiles that draw it. Marking nothing claims that there is no path.
    pub(crate) fn judge_array(
        &self,
        (width, height): (usize, usize),
        is_marked: &dyn Fn(Position) -> bool,
    ) -> Verdict {
        let puzzle = &self.given.puzzle;
        let fits = |maze: &Maze| {
            maze.shape() == Shape::Square
                && maze.levels() == 1
                && (maze.width(), maze.height()) == (width, height)
        };
        let misfit = || {
            let why = format!("an array of {width}x{height} does not fit {}", puzzle.description());
            Verdict::invalid(Fault::of_whole(why))
        };
        match puzzle {
            Puzzle::Maze(maze) if fits(maze) => self.judge_marks(maze, is_marked),
            Puzzle::Maze(maze) => maze.to_tiles().ok().filter(fits).map_or_else(misfit, |tiles| {
                Self::new((&tiles).into(), self.finds_conventions).judge_marks(&tiles, is_marked)
            }),
            Puzzle::Graph(_) => misfit(),
        }
    }

    fn judge_marks(&self, maze: &Maze, is_marked: &dyn Fn(Position) -> bool) -> Verdict {
        let is_end = |place: Position| maze.ends().any(|end| end == place);
        let places = (0..maze.height()).flat_map(|row| (0..maze.width()).map(move |column| (row, column)));
        let marked: Vec<Position> = places
            .filter(|&place| is_marked(place) && maze.start() != Some(place) && !is_end(place))
            .collect();
        let walk = through(&self.given.puzzle, maze, is_marked);
        let mut walls = marked.iter().filter(|&&place| !maze.is_floor(place));
        // Where the path breaks off beside a marked wall, that is its next step.
        let stop =
            walk.nodes.last().map(|&node| maze.topology().position(node)).filter(|&last| !is_end(last));
        let next = stop.and_then(|(row, column)| {
            walls.clone().find(|wall| wall.0.abs_diff(row) + wall.1.abs_diff(column) == 1)
        });
        match (next, &walk.fault, walls.next()) {
            (Some(wall), ..) => {
                Verdict::invalid(Fault { step: walk.nodes.len(), why: format!("{wall:?} is a wall") })
            }
            (_, Some(_), _) if marked.is_empty() => self.judge(&Sheet::of_text("no path")),
            (_, Some(fault), _) => Verdict::invalid(fault.clone()),
            (.., Some(wall)) => {
                Verdict::invalid(Fault::of_whole(format!("the wall at {wall:?} is marked too")))
            }
            _ => self.valid(&self.given, Some(&walk), &Sheet::default()),
        }
    }
}
