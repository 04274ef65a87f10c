//! A maze as a player meets it: each place in the picture, and the ways on from there.

use std::collections::HashMap;

use serde::Serialize;

use super::{MazeFigure, seams};
use crate::maze::{Node, Point, Shape, with_topology};
use crate::render::paint::{Colour, Colours};
use crate::search::{MazeSpace, Space};

/// A point to a tenth of a pixel.
type Pixel = [Tenths; 2];

/// Places are numbered from 0. `playable/player.js` reads this.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::render) struct Board {
    centres: Vec<Pixel>,
    /// For each place, those one move away.
    ways: Vec<Vec<usize>>,
    /// What each of those moves costs. Empty without terrain.
    costs: Vec<Vec<f64>>,
    /// Moves through an edge that wraps: from, to, and the tags at which one leaves and comes back.
    seams: Vec<(usize, usize, Pixel, Pixel)>,
    /// Each from its lower place to its upper one.
    stairs: Vec<[usize; 2]>,
    tunnels: Vec<usize>,
    start: usize,
    ends: Vec<usize>,
    /// Half a corridor's width.
    clearance: f64,
    is_square: bool,
    background: Colour,
    trail: Colour,
    hint: Colour,
}

impl MazeFigure {
    /// Nothing, if the maze lacks a start or an end.
    pub(in crate::render) fn board(&self, colours: &Colours) -> Option<Board> {
        with_topology!(self.maze, topology => self.board_in(&MazeSpace::of(topology, &self.maze), colours))
    }

    fn board_in(&self, space: &impl Space, colours: &Colours) -> Option<Board> {
        let (maze, grid) = (&self.maze, &self.grid);
        let nodes: Vec<Node> = space.nodes().collect();
        let numbers: HashMap<Node, usize> = nodes.iter().copied().zip(0..).collect();
        let level = |node| grid.topology().place(node)[0];
        let mut board = Board {
            start: *numbers.get(&maze.start?.node)?,
            ends: maze.ends.iter().filter_map(|end| numbers.get(&end.node).copied()).collect(),
            tunnels: grid.topology().tunnels().iter().map(|tunnel| numbers[tunnel]).collect(),
            clearance: grid.clearance(),
            is_square: maze.shape() == Shape::Square,
            background: colours.background,
            trail: colours.path,
            hint: colours.end,
            ..Board::default()
        };
        for (from, &node) in nodes.iter().enumerate() {
            let steps: Vec<Node> = space.links(node).map(|port| space.step(node, port)).collect();
            for &next in &steps {
                if level(next) > level(node) {
                    board.stairs.push([from, numbers[&next]]);
                } else if let Some(doorways) = seams::crossed_by(grid, node, next) {
                    let [out, back] = doorways.map(|doorway| pixel(seams::at_tag(grid, doorway).at));
                    board.seams.push((from, numbers[&next], out, back));
                }
            }
            board.centres.push(pixel(grid.centre(node)));
            board.ways.push(steps.iter().map(|next| numbers[next]).collect());
            if maze.terrain.is_some() {
                board.costs.push(space.links(node).map(|port| space.cost(node, port)).collect());
            }
        }
        (!board.ends.is_empty()).then_some(board)
    }
}

/// Is written without `.0` where it is whole, since a page has two for each place.
#[derive(Clone, Copy)]
struct Tenths(i64);

impl Serialize for Tenths {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if self.0 % 10 == 0 {
            out.serialize_i64(self.0 / 10)
        } else {
            out.serialize_f64(self.0 as f64 / 10.0)
        }
    }
}

fn pixel(at: Point) -> Pixel {
    [at.x, at.y].map(|length| Tenths((length * 10.0).round() as i64))
}
