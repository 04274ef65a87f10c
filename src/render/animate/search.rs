//! A film of a search, with its name, its count of operations and, if the puzzle is small, its stack.

use std::io::Write;

use super::camera::{ACTIVE, Camera, FAINT};
use crate::error::{Notes, Result};
use crate::maze::Node;
use crate::puzzle::Puzzle;
use crate::render::paint::{Tint, font};
use crate::render::renderer::Renderer;
use crate::render::searched::{Subject, verdict};
use crate::render::stage::{CAPTION_SIZE, Overlay, Stage};
use crate::search::{Operation, Space, with_space};

/// The stack is written out for a puzzle of up to this many places.
const SMALL_PUZZLE: usize = 250;
/// The width that a line's title, its ellipsis and both margins take, in sizes of its text.
const TITLE_WIDTH: f64 = 7.0;

pub(in crate::render) fn film_search(
    options: &Renderer,
    drawn: &Puzzle,
    out: &mut dyn Write,
    notes: &mut Notes,
) -> Result<()> {
    let subject = &Subject::new(options, drawn, notes)?;
    let (method, puzzle) = (subject.method, &subject.puzzle);
    let solution = method.run(puzzle, None)?;
    let (slots, is_small) =
        with_space!(puzzle, space => (space.slot_count(), space.nodes().nth(SMALL_PUZZLE).is_none()));
    let stage = Stage::new(options, drawn, if is_small { 3 } else { 2 })?;
    let mut camera = Camera::new(&stage, solution.operations(), options.speed, out)?;

    let (tint, width) = (camera.blank_tint(slots), stage.size.x);
    let mut state =
        State { subject, is_small, width, tint, held: Vec::new(), has_met_itself: false, pushes: 0, pops: 0 };
    let mut observer = |operation: Operation| {
        state.apply(operation);
        camera.step(|| {
            let path = if method.holds_the_path() { state.held.clone() } else { Vec::new() };
            let latest = format!("{} {}", operation.verb(), puzzle.label(operation.node()));
            state.overlay(path, if is_small { &latest } else { "" })
        });
    };
    method.run(puzzle, Some(&mut observer))?;
    camera.finish(state.overlay(solution.nodes().collect(), &verdict(&solution)))
}

/// The search so far.
struct State<'a> {
    subject: &'a Subject<'a>,
    is_small: bool,
    /// Of the picture.
    width: f64,
    tint: Tint,
    /// The path so far, or the stack or queue if it is shown.
    held: Vec<Node>,
    /// Whether the last step led on to the path so far, as Trémaux's may. It is taken back at once.
    has_met_itself: bool,
    pushes: u64,
    pops: u64,
}

impl State<'_> {
    fn apply(&mut self, operation: Operation) {
        let holds_the_path = self.subject.method.holds_the_path();
        let level =
            &mut self.tint.levels[with_space!(&self.subject.puzzle, space => space.slot(operation.node()))];
        if let Operation::Push(..) = operation {
            self.pushes += 1;
            self.has_met_itself = holds_the_path && *level == ACTIVE;
            *level = ACTIVE;
        } else {
            self.pops += 1;
            *level = if std::mem::take(&mut self.has_met_itself) { ACTIVE } else { FAINT };
        }
        if self.is_small || holds_the_path {
            operation.apply_to(&mut self.held);
        }
    }

    fn overlay(&self, path: Vec<Node>, remark: &str) -> Overlay {
        let Self { subject, pushes, pops, .. } = self;
        let count = format!("Operations: {}  ({pushes} pushed, {pops} popped)  {remark}", pushes + pops);
        let mut caption = vec![subject.method.name(), count];
        if self.is_small {
            caption.push(self.newest_held());
        }
        subject.overlay(path, Some(self.tint.clone()), caption)
    }

    /// As many entries as fit on one line.
    fn newest_held(&self) -> String {
        let title = if self.subject.method.search().keeps_a_stack() { "Stack" } else { "Queue" };
        let mut list = String::new();
        for &node in self.held.iter().rev() {
            let longer = format!(" {}{list}", self.subject.puzzle.label(node));
            if CAPTION_SIZE * (font::width(&longer) + TITLE_WIDTH) > self.width {
                return format!("{title}: …{list}");
            }
            list = longer;
        }
        format!("{title}:{list}")
    }
}
