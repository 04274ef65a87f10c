//! Judges an answer to a maze or a graph, in whatever way a person or a program wrote it down.
//!
//! `sheet` finds the path and the count of operations in a text. A path can be read in several ways, as `places`,
//! `moves` or a `drawing`, and each reading is a `walk`. The best of them is judged, and `conventions` finds the
//! searches that agree with it. Models also answer in `tokens`, or with an `array`.

mod array;
mod conventions;
mod drawing;
mod moves;
mod places;
mod prose;
mod sheet;
mod tokens;
mod verdict;
mod walk;

use std::sync::OnceLock;

use conventions::Key;
pub(crate) use sheet::Sheet;
pub(crate) use tokens::{PATH_END, PATH_START, TARGET_END};
pub use verdict::Verdict;
pub(crate) use walk::Fault;
use walk::Walk;

use crate::error::Result;
use crate::graph::Graph;
use crate::maze::{Moves, Position};
use crate::puzzle::Puzzle;
use crate::search::{Search, Solution, Solver};

/// Costs that differ by less than this share are the same.
const ROUNDING: f64 = 1e-9;

/// Judges answers to one maze or graph, as `mazekit check` does. It keeps what it has worked out about the
/// puzzle from answer to answer.
///
/// ```
/// use mazekit::{Judge, Reader};
///
/// let judge = Judge::of(Reader::new().read_maze("S..\n.#.\n..E".as_bytes())?)?;
/// assert!(judge.check("right, right, down, down").is_shortest());
/// let verdict = judge.check_path([(0, 0), (0, 1), (1, 1)]);
/// assert_eq!(verdict.fault(), Some((2, "(1, 1) is a wall")));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Debug)]
pub struct Judge {
    given: Subject,
    /// A maze's graph.
    graph: OnceLock<Option<Subject>>,
    /// Whether to look for conventions at all.
    finds_conventions: bool,
}

/// A puzzle and its known answers.
#[derive(Debug)]
struct Subject {
    puzzle: Puzzle,
    cheapest: OnceLock<Option<Solution>>,
    key: OnceLock<Key>,
}

impl Subject {
    fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, cheapest: OnceLock::new(), key: OnceLock::new() }
    }

    fn cheapest(&self) -> Option<&Solution> {
        let solve =
            || Solver::new().algorithm(Search::AStar).solve(&self.puzzle).ok().filter(Solution::is_solved);
        self.cheapest.get_or_init(solve).as_ref()
    }

    /// With diagonals, the fewest steps are as good as the least length. So they are on a maze's graph, whose
    /// matrix shows no lengths.
    fn is_shortest(&self, walk: &Walk, is_on_graph: bool) -> bool {
        let counts_steps = is_on_graph
            || matches!(&self.puzzle, Puzzle::Maze(maze) if maze.moves != Moves::Four && maze.terrain.is_none());
        let fewest = || Solver::new().algorithm(Search::BreadthFirst).solve(&self.puzzle).ok()?.steps();
        self.cheapest().and_then(Solution::cost).is_some_and(|least| walk.cost <= least * (1.0 + ROUNDING))
            || counts_steps && fewest() == Some(walk.steps())
    }
}

impl Judge {
    /// A judge that looks for no conventions. It is an error if the puzzle is a picture that shows no ends.
    pub fn of(puzzle: impl Into<Puzzle>) -> Result<Self> {
        let puzzle = puzzle.into();
        puzzle.check_ends()?;
        Ok(Self::new(puzzle, false))
    }

    /// Whether to find the [conventions](Verdict::conventions) of each valid answer.
    ///
    /// # Complexity
    /// The first valid answer then takes about 80 searches, where it would take one or two.
    #[must_use]
    pub fn conventions(self, finds_conventions: bool) -> Self {
        Self { finds_conventions, ..self }
    }

    /// Judges an answer in any form: what `solve` prints, its JSON, a list of names or positions, moves, the
    /// grid with a path drawn, or a claim that there is no path.
    pub fn check(&self, answer: &str) -> Verdict {
        self.judge(&Sheet::of_text(answer))
    }

    /// Judges a path through a maze, as [`Solution::positions`] gives it. An empty one claims that there is none.
    pub fn check_path(&self, path: impl IntoIterator<Item = Position>) -> Verdict {
        let Puzzle::Maze(maze) = &self.given.puzzle else {
            return Verdict::invalid(Fault::of_whole("a path through a graph is a list of names"));
        };
        let rows = maze.level_height();
        let numbers = |(row, column): Position| match maze.levels() {
            1 => vec![row, column],
            _ => vec![row / rows, row % rows, column],
        };
        let path: Vec<_> = path.into_iter().map(numbers).collect();
        self.judge(&Sheet::of_json(&serde_json::json!({ "path": path })))
    }

    pub(crate) fn new(puzzle: Puzzle, finds_conventions: bool) -> Self {
        Self { given: Subject::new(puzzle), graph: OnceLock::new(), finds_conventions }
    }

    pub(crate) fn judge(&self, sheet: &Sheet) -> Verdict {
        if let Some(verdict) = self.judge_tokens(sheet) {
            return verdict;
        }
        let is_known = |line: &str| self.readings(line).any(|(_, walk)| walk.is_understood);
        if sheet.claims_no_path {
            return match self.given.cheapest() {
                Some(_) => {
                    Verdict::invalid(Fault::of_whole("it says that there is no path, but there is one"))
                }
                // A count may be for the maze or for its graph.
                None => {
                    let subjects = [Some(&self.given), self.graph()].into_iter().flatten();
                    let mut verdicts: Vec<_> =
                        subjects.map(|subject| self.valid(subject, None, sheet)).collect();
                    verdicts.swap_remove(verdicts.iter().position(|verdict| !verdict.miscounts).unwrap_or(0))
                }
            };
        }
        let path = sheet.path(is_known);
        // The letters in a drawing are no list of names, but a list that is labelled outranks a drawing below it.
        let drawn = drawing::read(&self.given.puzzle, &sheet.whole);
        let is_drawing = drawn.as_ref().is_some_and(|walk| walk.is_understood) && !sheet.is_labelled;
        let listed = self.readings(if is_drawing { "" } else { &path });
        let mut best: Option<(&Subject, Walk)> = None;
        for (subject, walk) in listed.chain(drawn.map(|walk| (&self.given, walk))) {
            if walk.fault.is_none() {
                return self.valid(subject, Some(&walk), sheet);
            } else if best.as_ref().is_none_or(|(_, best)| walk.merit() > best.merit()) {
                best = Some((subject, walk));
            }
        }
        let fault = best.filter(|(_, walk)| walk.is_understood).and_then(|(_, walk)| walk.fault);
        Verdict::invalid(
            fault.unwrap_or_else(|| Fault::of_whole("it holds no places, moves or drawing of this puzzle")),
        )
    }

    fn graph(&self) -> Option<&Subject> {
        let of_maze = || {
            let Puzzle::Maze(maze) = &self.given.puzzle else { return None };
            Some(Subject::new(Graph::try_from_maze(maze).ok()?.into()))
        };
        self.graph.get_or_init(of_maze).as_ref()
    }

    /// Each is made only if those before it were not valid.
    fn readings<'a, 't>(&'a self, text: &'t str) -> impl Iterator<Item = (&'a Subject, Walk)> + use<'a, 't> {
        let given = &self.given;
        let as_moves = std::iter::once_with(move || moves::read(&given.puzzle, text)).flatten();
        let as_names = std::iter::once_with(move || {
            // A maze's graph is dear to build, and all its names have letters unless they were given.
            let is_named = matches!(&given.puzzle, Puzzle::Maze(maze) if maze.names.is_some());
            let graph = (is_named || text.contains(char::is_alphabetic)).then(|| self.graph())??;
            Some((graph, places::read(&graph.puzzle, text)?))
        });
        places::read(&given.puzzle, text)
            .into_iter()
            .chain(as_moves)
            .map(move |walk| (given, walk))
            .chain(as_names.flatten())
    }

    fn valid(&self, subject: &Subject, walk: Option<&Walk>, sheet: &Sheet) -> Verdict {
        let key = self.finds_conventions.then(|| subject.key.get_or_init(|| Key::of(&subject.puzzle)));
        let nodes = walk.map_or(&[][..], |walk| &walk.nodes);
        let giving = |operations| key.map(|key| key.giving(nodes, operations)).unwrap_or_default();
        let (conventions, is_on_graph) = (giving(sheet.operations), !std::ptr::eq(subject, &self.given));
        Verdict {
            is_shortest: walk.is_none_or(|walk| subject.is_shortest(walk, is_on_graph)),
            steps: walk.map(Walk::steps),
            fault: None,
            miscounts: conventions.is_empty() && !giving(None).is_empty(),
            conventions,
            is_on_graph,
        }
    }
}
