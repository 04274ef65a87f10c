//! A film of a search, with its count of operations and, if the puzzle is small, its stack.

use std::io::Write;

use super::camera::{ACTIVE, Camera, FAINT};
use crate::error::Result;
use crate::maze::Node;
use crate::puzzle::Puzzle;
use crate::render::paint::{Tint, font};
use crate::render::renderer::Renderer;
use crate::render::stage::{CAPTION_SIZE, Overlay, Stage};
use crate::search::{Operation, Search, Solver, Space, with_space};

/// The stack is written out for a puzzle of up to this many places.
const SMALL_PUZZLE: usize = 250;
/// The width that a line's title, its ellipsis and both margins take, in sizes of its text.
const TITLE_WIDTH: f64 = 7.0;

pub(in crate::render) fn film_search(options: &Renderer, puzzle: &Puzzle, out: &mut dyn Write) -> Result<()> {
    let search = options.solver.unwrap_or(Search::DepthFirst);
    let solver = Solver::new().algorithm(search);
    let solution = solver.solve(puzzle)?;
    let (slots, is_small) =
        with_space!(puzzle, space => (space.slot_count(), space.nodes().nth(SMALL_PUZZLE).is_none()));
    let stage = Stage::new(options, puzzle, if is_small { 2 } else { 1 })?;
    let mut camera = Camera::new(&stage, solution.operations(), out)?;

    let (tint, width) = (camera.blank_tint(slots), stage.size.x);
    let mut state = State { puzzle, search, is_small, width, tint, held: Vec::new(), pushes: 0, pops: 0 };
    let mut observer = |operation: Operation| {
        state.apply(operation);
        camera.step(|| {
            let path = if search.keeps_a_stack() { state.held.clone() } else { Vec::new() };
            let latest = format!("{} {}", operation.verb(), puzzle.label(operation.node()));
            state.overlay(path, if is_small { &latest } else { "" })
        });
    };
    solver.solve_observed(puzzle, Some(&mut observer))?;
    let verdict = solution.steps().map_or("no path".to_owned(), |steps| format!("{steps} steps"));
    camera.finish(state.overlay(solution.nodes().collect(), &verdict))
}

/// The search so far.
struct State<'a> {
    puzzle: &'a Puzzle,
    search: Search,
    is_small: bool,
    /// Of the picture.
    width: f64,
    tint: Tint,
    /// The stack, or the queue if it is shown.
    held: Vec<Node>,
    pushes: u64,
    pops: u64,
}

impl State<'_> {
    fn apply(&mut self, operation: Operation) {
        let (level, count) = match operation {
            Operation::Push(..) => (ACTIVE, &mut self.pushes),
            Operation::Pop(..) => (FAINT, &mut self.pops),
        };
        *count += 1;
        self.tint.levels[with_space!(self.puzzle, space => space.slot(operation.node()))] = level;
        if self.is_small || self.search.keeps_a_stack() {
            operation.apply_to(&mut self.held);
        }
    }

    fn overlay(&self, path: Vec<Node>, remark: &str) -> Overlay {
        let Self { pushes, pops, .. } = self;
        let mut caption =
            vec![format!("Operations: {}  ({pushes} pushed, {pops} popped)  {remark}", pushes + pops)];
        if self.is_small {
            caption.push(self.newest_held());
        }
        Overlay { path, tint: Some(self.tint.clone()), caption, walls: None }
    }

    /// As many entries as fit on one line.
    fn newest_held(&self) -> String {
        let title = if self.search.keeps_a_stack() { "Stack" } else { "Queue" };
        let mut list = String::new();
        for &node in self.held.iter().rev() {
            let longer = format!(" {}{list}", self.puzzle.label(node));
            if CAPTION_SIZE * (font::width(&longer) + TITLE_WIDTH) > self.width {
                return format!("{title}: …{list}");
            }
            list = longer;
        }
        format!("{title}:{list}")
    }
}
