//! Generation as steps that a game can show.

use std::sync::Arc;

use super::carving::{Change, uncarved};
use super::generator::Generator;
use super::sampler::Sampler;
use crate::bits::Bits;
use crate::error::{Notes, Result};
use crate::limits;
use crate::maze::{Cells, Maze, Node, Port, Position, Spot, each_port, row_nodes, with_cells};
use crate::random::fresh_seed;

/// One thing that a generator did. All but a visit hold the arguments of the edit that does the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CarvingStep {
    /// The algorithm moved here, and changed nothing.
    Visit(Position),
    /// As [`Maze::set_wall`].
    Wall(Position, usize, bool),
    /// As [`Maze::set_floor`].
    Floor(Position, bool),
    /// As [`Maze::set_stairs`].
    Stairs(Position, bool),
}

/// A maze being made: an iterator over the steps, which also keeps the maze so far.
///
/// ```
/// let generator = mazekit::Generator::new(4, 3).seed(1);
/// let mut carving = generator.steps()?;
/// assert_eq!(carving.maze().wall_segments().count(), 31);
/// while let Some(step) = carving.next() {
///     println!("{step:?} leaves {} walls", carving.maze().wall_segments().count());
/// }
/// assert_eq!(*carving.maze(), generator.generate()?);
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Carving {
    so_far: Maze,
    finished: Maze,
    to_come: std::vec::IntoIter<Record>,
}

/// A step in eight bytes.
#[derive(Clone, Copy, Debug)]
struct Record {
    node: u32,
    port: Option<u8>,
    /// Nothing for a visit.
    is_open: Option<bool>,
}

impl Generator {
    /// The steps by which [`generate`](Self::generate) makes its maze. What is done after the algorithm has run,
    /// such as the openings and a weave, comes last and in reading order, as does all of a solution's picture.
    ///
    /// # Complexity
    ///
    /// The maze is made at once, and then again to be recorded. More than 20 million steps are an error.
    pub fn steps(&self) -> Result<Carving> {
        let (sampler, seed) =
            (Sampler::new(self, &mut Notes::default())?, self.seed.unwrap_or_else(fresh_seed));
        let finished = sampler.draw(seed, None)?;
        let plain = finished.unwoven();
        let blank = uncarved(&plain);
        let mut recorder = Recorder { plain: &plain, open: blank.clone(), blank, records: Vec::new() };
        // With demands, the maze's own seed is that of the candidate that met them.
        sampler.plan.make(finished.seed().unwrap_or(seed), Some(&mut |change| recorder.watch(change)))?;
        recorder.catch_up();
        limits::check_steps(recorder.records.len())?;
        let so_far = Maze::new(plain.layout.clone(), recorder.blank);
        Ok(Carving { so_far, finished, to_come: recorder.records.into_iter() })
    }
}

impl Carving {
    /// The maze after the steps taken so far. Only the last brings its start, ends, crossings, costs and rooms.
    pub fn maze(&self) -> &Maze {
        if self.to_come.len() == 0 { &self.finished } else { &self.so_far }
    }
}

impl Iterator for Carving {
    type Item = CarvingStep;

    fn next(&mut self) -> Option<CarvingStep> {
        let Record { node, port, is_open } = self.to_come.next()?;
        let (node, port, topology) = (node as Node, port.map(Port::from), self.so_far.layout.topology());
        let position = topology.position(node);
        let Some(is_open) = is_open else { return Some(CarvingStep::Visit(position)) };
        Arc::make_mut(&mut self.so_far.open).assign(Spot { node, opening: port }.bit(topology), is_open);
        let Some(port) = port else { return Some(CarvingStep::Floor(position, is_open)) };
        Some(match self.so_far.side_ports(node).position(|own| own == port) {
            Some(side) => CarvingStep::Wall(position, side, !is_open),
            None => CarvingStep::Stairs(topology.position(node.min(topology.step(node, port))), is_open),
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.to_come.size_hint()
    }
}

impl ExactSizeIterator for Carving {}

struct Recorder<'a> {
    /// The finished maze, with a crossroads for each crossing.
    plain: &'a Maze,
    /// The plane before the first record, and after the last.
    blank: Bits,
    open: Bits,
    records: Vec<Record>,
}

impl Recorder<'_> {
    fn watch(&mut self, change: Change) {
        match change {
            Change::Enter(cell) | Change::Visit(cell) => self.push(Spot::on(cell), None),
            Change::Open(cell, port) => self.set(Spot::beside(cell, port), true),
            Change::Dig(tile) => self.set(Spot::on(tile), true),
            Change::Close(tile) if self.plain.is_tiles() => self.set(Spot::on(tile), false),
            Change::Close(door) => {
                let (cell, port) = with_cells!(&self.plain.layout, cells => cells.owner(door), _ => return);
                self.set(Spot::beside(cell, port), false);
            }
            // These are how an algorithm begins, so they make the blank.
            Change::OpenAll | Change::CloseAll => {
                change.apply(self.plain.topology(), &mut self.open);
                (self.blank, self.records) = (self.open.clone(), Vec::new());
            }
        }
    }

    /// Records all that still differs from the finished maze.
    fn catch_up(&mut self) {
        let (plain, topology) = (self.plain, self.plain.topology());
        for node in (0..topology.rows()).flat_map(|row| row_nodes(topology, row)) {
            self.set(Spot::on(node), plain.open.get(node));
            let ports = if plain.is_tiles() || !plain.open.get(node) { 0 } else { topology.ports(node) };
            for port in each_port(ports) {
                self.set(Spot::beside(node, port), plain.open.get(topology.door(node, port)));
            }
        }
    }

    fn set(&mut self, spot: Spot, is_open: bool) {
        let bit = spot.bit(self.plain.topology());
        if self.open.get(bit) != is_open {
            self.open.assign(bit, is_open);
            self.push(spot, Some(is_open));
        }
    }

    fn push(&mut self, Spot { node, opening }: Spot, is_open: Option<bool>) {
        if self.records.len() <= limits::RECORDED_STEPS {
            self.records.push(Record { node: node as u32, port: opening.map(|port| port as u8), is_open });
        }
    }
}
