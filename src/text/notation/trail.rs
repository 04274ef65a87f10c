//! A path to draw into the text of one level.

use std::borrow::Cow;

use crate::bits::Bits;
use crate::maze::{Maze, Node, Place, each_port};
use crate::search::Solution;

pub(crate) struct Trail {
    /// The path's nodes and the doors between them, as bits of the level's plane.
    bits: Bits,
    /// For each bit, the letter of its stairs or the digit of its cost, or 0. Empty for a plain maze.
    signs: Vec<u8>,
    coloured: bool,
}

impl Trail {
    /// One for each level. The maze must be made of squares, with no crossings.
    pub(crate) fn of_levels(maze: &Maze, solution: &Solution, coloured: bool) -> Vec<Self> {
        let (topology, flat) = (maze.topology(), maze.layout.sheet().topology());
        let signs = if maze.is_plain() { 0 } else { flat.bit_len() };
        let blank = |_| Self { bits: Bits::new(flat.bit_len()), signs: vec![0; signs], coloured };
        let mut trails: Vec<Self> = (0..maze.levels()).map(blank).collect();
        let local = |[_, row, column]: Place| flat.node((row, column));
        let mut previous: Option<(Node, Place)> = None;
        for node in solution.nodes() {
            let place = topology.place(node);
            trails[place[0]].bits.set(local(place));
            let Some((before, from)) = previous.replace((node, place)) else { continue };
            let trail = &mut trails[from[0]];
            if from[0] != place[0] {
                trail.signs[local(from)] = if from[0] < place[0] { b'U' } else { b'D' };
            } else if !maze.is_tiles() {
                // A door in a seam is drawn at both edges.
                for port in
                    each_port(topology.ports(before)).filter(|&port| topology.step(before, port) == node)
                {
                    trail.bits.set(flat.door(local(from), port));
                    trail.bits.set(flat.door(local(place), flat.back(local(from), port)));
                }
            }
        }
        // Thin walls show neither stairs nor costs, so the cells off the path do.
        for cell in maze.cells().take_while(|_| !maze.is_tiles() && !maze.is_plain()) {
            let place = topology.place(topology.node(cell));
            if !trails[place[0]].bits.get(local(place)) {
                trails[place[0]].signs[local(place)] = sign_of(maze, place, maze.cost(cell).unwrap_or(1.0));
            }
        }
        trails
    }

    /// What to draw on a tile, if anything. `path` is the path's own symbol, painted.
    pub(super) fn sign<'a>(&self, tile: Node, path: &'a str) -> Option<Cow<'a, str>> {
        let sign = self.signs.get(tile).filter(|&&sign| sign != 0).map(|&sign| char::from(sign).to_string());
        match (sign, self.bits.get(tile)) {
            (Some(sign), true) => Some(self.paint(&sign).into()),
            (Some(sign), false) => Some(sign.into()),
            (None, is_on_path) => is_on_path.then_some(path.into()),
        }
    }

    pub(super) fn paint(&self, symbol: &str) -> String {
        if self.coloured { format!("\x1b[1;97;44m{symbol}\x1b[0m") } else { symbol.to_owned() }
    }
}

fn sign_of(maze: &Maze, [level, row, column]: Place, cost: f64) -> u8 {
    let leads_down = level > 0 && maze.has_stairs_up([level - 1, row, column]);
    match (maze.has_stairs_up([level, row, column]), leads_down) {
        (true, true) => b'x',
        (true, false) => b'u',
        (false, true) => b'd',
        _ if maze.terrain.is_none() => 0,
        _ if cost <= 9.0 && cost.fract() == 0.0 => b'0' + cost as u8,
        _ => b'~',
    }
}
