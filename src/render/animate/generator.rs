//! A film of a maze being carved again from its seed.

use std::io::Write;
use std::sync::Arc;

use super::camera::{CURSOR, Camera, FAINT, MOST_FRAMES, PLAIN};
use crate::bits::Bits;
use crate::error::{Notes, Result};
use crate::generate::{Change, Plan, uncarved};
use crate::maze::{Maze, Node, Topology, nodes_in};
use crate::render::paint::Tint;
use crate::render::renderer::Renderer;
use crate::render::searched;
use crate::render::stage::{Overlay, Stage};

/// Idle steps are filmed only if at least one step in so many changes the maze.
const MOST_STEPS_PER_CHANGE: u64 = 3;

pub(in crate::render) fn film_generator(options: &Renderer, maze: &Maze, out: &mut dyn Write) -> Result<()> {
    let (plan, seed) = Plan::of(maze)?;
    let is_idle = |change| matches!(change, Change::Visit(_));
    let (mut all_steps, mut real_steps) = (0, 0);
    let mut count = |change| {
        all_steps += 1;
        real_steps += u64::from(!is_idle(change));
    };
    let made = plan.make(seed, Some(&mut count))?;
    // The start and the ends may have been moved since the maze was made.
    let maze = if made.is_tiles() { maze.clone() } else { maze.to_cells()? };
    // A long random walk would leave no frames for the carving.
    let films_idle_steps = all_steps <= MOST_STEPS_PER_CHANGE * real_steps || all_steps <= MOST_FRAMES;
    let stage = Stage::new(options, &(&maze).into(), 1)?;
    let caption = vec![format!("Algorithm: {}", plan.algorithm)];
    let mut camera =
        Camera::new(&stage, if films_idle_steps { all_steps } else { real_steps }, options.speed, out)?;

    // The crossings of a weave are made after the carving, so only the last frame has them.
    let blank = Maze { start: None, ends: Vec::new(), terrain: None, ..maze.unwoven() };
    let mut site = Site::new(&blank, camera.blank_tint(blank.topology().slot_count()));
    let mut watcher = |change| {
        site.apply(change);
        if films_idle_steps || !is_idle(change) {
            camera.step(|| Overlay { caption: caption.clone(), ..site.overlay() });
        }
    };
    plan.make(seed, Some(&mut watcher))?;
    let found = searched::outcome(options, &(&maze).into(), &mut Notes::default())?;
    camera.finish(Overlay { caption, ..found })
}

/// The maze so far.
struct Site<'a> {
    maze: &'a Maze,
    topology: &'a dyn Topology,
    open: Bits,
    tint: Tint,
    cursor: Option<Node>,
}

impl<'a> Site<'a> {
    /// Every cell is there, uncarved and with all its walls.
    fn new(maze: &'a Maze, mut tint: Tint) -> Self {
        let topology = maze.topology();
        nodes_in(topology, &maze.open).for_each(|cell| tint.levels[topology.slot(cell)] = FAINT);
        Self { maze, topology, open: uncarved(maze), tint, cursor: None }
    }

    fn level(&mut self, cell: Node) -> &mut u8 {
        &mut self.tint.levels[self.topology.slot(cell)]
    }

    fn apply(&mut self, change: Change) {
        let topology = self.topology;
        match change {
            Change::Visit(cell) => self.cursor = Some(cell),
            Change::Enter(cell) => {
                self.cursor = Some(cell);
                *self.level(cell) = PLAIN;
            }
            Change::Open(cell, port) => {
                let next = topology.step(cell, port);
                self.cursor = Some(if *self.level(next) == FAINT { next } else { cell });
                *self.level(cell) = PLAIN;
                *self.level(next) = PLAIN;
            }
            Change::Close(_) | Change::Dig(_) => {}
            Change::CloseAll | Change::OpenAll => self.tint.levels.fill(PLAIN),
        }
        change.apply(topology, &mut self.open);
    }

    fn overlay(&self) -> Overlay {
        let mut tint = self.tint.clone();
        if let Some(cell) = self.cursor {
            tint.levels[self.topology.slot(cell)] = CURSOR;
        }
        let so_far = Maze { open: Arc::new(self.open.clone()), ..self.maze.clone() };
        Overlay { tint: Some(tint), walls: Some(so_far), ..Overlay::default() }
    }
}
