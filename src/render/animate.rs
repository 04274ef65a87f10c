//! Animations of the real search and the real generator. Each runs twice: once to count its steps, so that
//! the frames can be capped, and once to be filmed.

use std::io::Write;
use std::sync::Arc;

use super::backend::Film;
use super::stage::{CAPTION_SIZE, Overlay, Stage};
use super::walls::Tint;
use super::{Renderer, font};
use crate::bits::Bits;
use crate::error::{Result, error};
use crate::generate::{Change, Plan};
use crate::maze::{Maze, Node, each_port, nodes_in};
use crate::puzzle::Puzzle;
use crate::search::{Operation, Search, Solver, Space, with_space};

const MOST_FRAMES: u64 = 240;
/// A large picture gets fewer frames, so that about this many pixels are drawn in all.
const PIXEL_BUDGET: f64 = 250e6;
/// The stack is written out for a puzzle of up to this many places.
const SMALL_PUZZLE: usize = 250;
/// Levels of an animation's tint.
const ACTIVE: u8 = 1;
const FAINT: u8 = 2;
const CURSOR: u8 = 3;

/// Takes a frame at every so many steps. A step cannot fail, so the first error is kept for the end.
struct Camera<'a> {
    stage: &'a Stage,
    film: Result<Film<'a>>,
    steps: u64,
    steps_per_frame: u64,
    /// In hundredths of a second.
    delay: u16,
}

impl<'a> Camera<'a> {
    fn new(stage: &'a Stage, total_steps: u64, out: &'a mut dyn Write) -> Result<Self> {
        if stage.size.x * stage.size.y > PIXEL_BUDGET / 8.0 {
            return Err(error!(
                Limit,
                "an animation is limited to 31 megapixels; lower --cell or use a smaller maze"
            ));
        }
        let frames =
            MOST_FRAMES.min((PIXEL_BUDGET / (stage.size.x * stage.size.y)) as u64).min(total_steps).max(1);
        let film = Ok(Film::new(&stage.scene(Overlay::default()), true, out)?);
        let delay = (1500 / frames).clamp(6, 70) as u16;
        Ok(Self { stage, film, steps: 0, steps_per_frame: total_steps.div_ceil(frames).max(1), delay })
    }

    fn step(&mut self, overlay: impl FnOnce() -> Overlay) {
        self.steps += 1;
        if self.steps.is_multiple_of(self.steps_per_frame)
            && let Ok(film) = &mut self.film
            && let Err(error) = film.add(&self.stage.scene(overlay()), self.delay)
        {
            self.film = Err(error);
        }
    }

    fn finish(self, overlay: Overlay) -> Result<()> {
        let mut film = self.film?;
        film.add(&self.stage.scene(overlay), 300)?;
        film.finish()
    }

    fn blank_tint(&self, slots: usize) -> Tint {
        let colours = &self.stage.colours;
        Tint { levels: vec![0; slots], colours: vec![colours.accent, colours.faint(), colours.path] }
    }
}

pub(super) fn film_search(options: &Renderer, puzzle: &Puzzle, out: &mut dyn Write) -> Result<()> {
    let search = options.solver.unwrap_or(Search::DepthFirst);
    let solver = Solver::new().algorithm(search);
    let solution = solver.solve(puzzle)?;
    let (slots, places) =
        with_space!(puzzle, space => (space.slot_count(), space.nodes().take(SMALL_PUZZLE + 1).count()));
    let shows_stack = places <= SMALL_PUZZLE;
    let stage = Stage::new(options, puzzle, 1 + usize::from(shows_stack))?;
    let mut camera = Camera::new(&stage, solution.operations(), out)?;

    let (mut tint, mut held, mut pushes, mut pops) = (camera.blank_tint(slots), Vec::new(), 0, 0);
    let caption = |pushes: u64, pops: u64, held: &[Node], last: String| {
        let count = format!("Operations: {}  ({pushes} pushed, {pops} popped)  {last}", pushes + pops);
        let title = if search.keeps_a_stack() { "Stack" } else { "Queue" };
        [count]
            .into_iter()
            .chain(shows_stack.then(|| fitted_list(title, held, puzzle, stage.size.x)))
            .collect()
    };
    let mut observer = |operation| {
        let (verb, node, level, count) = match operation {
            Operation::Push(node) => ("push", node, ACTIVE, &mut pushes),
            Operation::Pop(node) => ("pop", node, FAINT, &mut pops),
        };
        *count += 1;
        tint.levels[with_space!(puzzle, space => space.slot(node))] = level;
        if shows_stack || search.keeps_a_stack() {
            operation.apply_to(&mut held);
        }
        camera.step(|| {
            let last = if shows_stack { format!("{verb} {}", puzzle.label(node)) } else { String::new() };
            let path = if search.keeps_a_stack() { held.clone() } else { Vec::new() };
            Overlay {
                path,
                tint: Some(tint.clone()),
                caption: caption(pushes, pops, &held, last),
                walls: None,
            }
        });
    };
    solver.solve_observed(puzzle, Some(&mut observer))?;
    let verdict = solution.steps().map_or("no path".to_owned(), |steps| format!("{steps} steps"));
    let caption = caption(pushes, pops, &held, verdict);
    camera.finish(Overlay { path: solution.nodes().collect(), tint: Some(tint), caption, walls: None })
}

/// The newest entries that fit on one line.
fn fitted_list(title: &str, nodes: &[Node], puzzle: &Puzzle, width: f64) -> String {
    let mut list = String::new();
    for &node in nodes.iter().rev() {
        let longer = format!(" {}{list}", puzzle.label(node));
        if CAPTION_SIZE * (font::width(&longer) + 7.0) > width {
            return format!("{title}: …{list}");
        }
        list = longer;
    }
    format!("{title}:{list}")
}

pub(super) fn film_generator(options: &Renderer, maze: &Maze, out: &mut dyn Write) -> Result<()> {
    let (plan, seed) = Plan::of(maze)?;
    // A random walk's idle steps move the cursor, but only in a small maze do they get frames of their own.
    let (mut all_steps, mut real_steps) = (0, 0);
    let maze = plan.make(
        seed,
        Some(&mut |change| {
            all_steps += 1;
            real_steps += u64::from(!matches!(change, Change::Visit(_)));
        }),
    )?;
    let films_visits = all_steps <= 3 * real_steps || all_steps <= MOST_FRAMES;
    let stage = Stage::new(options, &Puzzle::Maze(maze.clone()), 0)?;
    let mut camera = Camera::new(&stage, if films_visits { all_steps } else { real_steps }, out)?;

    let topology = maze.topology();
    let mut tint = camera.blank_tint(topology.slot(topology.bit_len()) + 1);
    let mut open = Bits::new(topology.bit_len());
    if maze.is_tiles() {
        crate::maze::fill_nodes(topology, &mut open);
    } else {
        nodes_in(topology, &maze.open).for_each(|cell| open.set(cell));
    }
    let cells: Vec<Node> = nodes_in(topology, &open).collect();
    cells.iter().for_each(|&cell| tint.levels[topology.slot(cell)] = FAINT);
    let mut cursor = None;
    plan.make(
        seed,
        Some(&mut |change| {
            match change {
                Change::Visit(cell) => cursor = Some(cell),
                Change::Enter(cell) => (tint.levels[topology.slot(cell)], cursor) = (0, Some(cell)),
                Change::Open(cell, port) => {
                    let next = topology.step(cell, port);
                    cursor = Some(if tint.levels[topology.slot(next)] == FAINT { next } else { cell });
                    (tint.levels[topology.slot(cell)], tint.levels[topology.slot(next)]) = (0, 0);
                    open.set(topology.door(cell, port));
                }
                Change::Close(door) => open.clear(door),
                Change::OpenAll => {
                    tint.levels.fill(0);
                    for &cell in &cells {
                        each_port(topology.neighbours_in(&open, cell))
                            .for_each(|port| open.set(topology.door(cell, port)));
                    }
                }
            }
            if films_visits || !matches!(change, Change::Visit(_)) {
                camera.step(|| {
                    let mut tint = tint.clone();
                    cursor.into_iter().for_each(|cell| tint.levels[topology.slot(cell)] = CURSOR);
                    Overlay { tint: Some(tint), walls: Some(Arc::new(open.clone())), ..Overlay::default() }
                });
            }
        }),
    )?;
    let solution = options.solver.map(|search| Solver::new().algorithm(search).solve(&maze)).transpose()?;
    camera.finish(Overlay {
        path: solution.iter().flat_map(|solution| solution.nodes()).collect(),
        ..Overlay::default()
    })
}
