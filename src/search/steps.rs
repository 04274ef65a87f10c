//! A search as steps that a game can show.

use super::{Operation, Solver};
use crate::error::Result;
use crate::limits;
use crate::maze::Position;
use crate::puzzle::Puzzle;

/// A place goes on to a search's stack or queue, or comes off it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchStep {
    operation: Operation,
    position: Option<Position>,
}

impl SearchStep {
    /// Whether the place goes on. Otherwise it comes off.
    pub fn is_push(&self) -> bool {
        matches!(self.operation, Operation::Push(..))
    }

    /// The place in a maze. A tunnel has the position of its crossing.
    pub fn position(&self) -> Option<Position> {
        self.position
    }

    /// The place in a graph.
    pub fn vertex(&self) -> Option<usize> {
        self.position.is_none().then(|| self.operation.node())
    }

    /// The cost of the way here, if the search counts it.
    pub fn cost(&self) -> Option<f64> {
        self.operation.scores().g
    }

    /// The guess at the cost still to come, if the search makes one.
    pub fn estimate(&self) -> Option<f64> {
        self.operation.scores().h
    }
}

impl Solver {
    /// Every operation of [`solve`](Self::solve), in order.
    ///
    /// ```
    /// let maze = mazekit::Reader::new().read_maze("S.#\n#..\n#.E".as_bytes())?;
    /// let pushed = mazekit::Solver::new().steps(&maze)?.filter(|step| step.is_push());
    /// assert!(pushed.filter_map(|step| step.position()).eq([(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)]));
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    ///
    /// # Complexity
    ///
    /// The search runs at once and is recorded. More than 20 million steps are an error.
    pub fn steps(&self, puzzle: impl Into<Puzzle>) -> Result<std::vec::IntoIter<SearchStep>> {
        let (puzzle, mut steps) = (puzzle.into(), Vec::new());
        let mut record = |operation: Operation| {
            let position = match &puzzle {
                Puzzle::Maze(maze) => Some(maze.topology().position(operation.node())),
                Puzzle::Graph(_) => None,
            };
            if steps.len() <= limits::RECORDED_STEPS {
                steps.push(SearchStep { operation, position });
            }
        };
        self.solve_observed(&puzzle, Some(&mut record))?;
        limits::check_steps(steps.len())?;
        Ok(steps.into_iter())
    }
}
