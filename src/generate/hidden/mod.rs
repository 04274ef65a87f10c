//! A perfect maze whose solution fills a picture.
//!
//! The background is made just as the solution is, so that the two have one texture. Its rings are then cut
//! into wrong turns.

mod blocks;

use blocks::{Blocks, Grid, Link};

use super::algorithms::Algorithm;
use super::carving::Parts;
use super::generator::Generator;
use super::placement::Ends;
use crate::bits::Bits;
use crate::error::{Notes, Result, error};
use crate::maze::{EAST, Layout, Maze, Node, Port, SOUTH, Shape, Spot, WEST, each_port, fill_nodes};
use crate::random::Random;

/// The background's corridors are cut once in about so many cells. More dead ends would show, since the
/// picture has none.
const CELLS_PER_CUT: usize = 50;
/// A straight wall along the picture's edge gets a door after so many cells, and up to as many again.
const STRAIGHT_EDGE: usize = 4;

pub(super) struct Hidden {
    blocks: Grid,
    is_dark: Vec<bool>,
}

impl Hidden {
    /// Hexagons have all the neighbours that squares have, so the layout may be of either.
    pub(super) fn of(options: &Generator, layout: &Layout, notes: &mut Notes) -> Result<Option<Self>> {
        let Some(picture) = &options.stencil.picture else { return Ok(None) };
        let rivals = [
            ("algorithm", options.algorithm != Algorithm::Backtracker),
            ("levels", options.levels > 1),
            ("wrap", options.wrap.is_some()),
            ("weave", options.weave != 0.0),
            ("braid", options.braid != 0.0),
            ("start", options.start.is_some()),
            ("end", !options.chosen_ends.is_empty()),
            ("unsolvable", options.unsolvable),
            ("exits", options.exits > 1),
            ("ends", options.ends.is_some_and(|ends| ends != Ends::Sides)),
        ];
        if let Some((key, _)) = rivals.into_iter().find(|&(_, is_given)| is_given) {
            return Err(error!(
                Usage,
                "`solution-picture` lays its own path and walls, so it takes no `{key}`"
            ));
        }
        let (shape, width, height) = (layout.shape(), layout.topology().row_len(0), layout.topology().rows());
        if !matches!(shape, Shape::Square | Shape::Hex) {
            return Err(error!(Unsupported, "`solution-picture` needs square or hex cells"));
        } else if width % 2 == 1 || height % 2 == 1 {
            return Err(error!(
                Usage,
                "`solution-picture` needs even numbers of columns and rows, such as `size: {}x{}`",
                width.next_multiple_of(2),
                height.next_multiple_of(2)
            ));
        }
        let blocks = Grid { width: width / 2, height: height / 2 };
        let coarse = Layout::cells(Shape::Square, blocks.width, blocks.height)?;
        let dark = options.stencil.picture_cells(picture, &coarse, notes)?;
        let node = |block: usize| coarse.topology().node((block / blocks.width, block % blocks.width));
        Ok(Some(Self { blocks, is_dark: (0..blocks.len()).map(|block| dark.get(node(block))).collect() }))
    }

    fn cells(&self) -> Grid {
        Grid { width: 2 * self.blocks.width, height: 2 * self.blocks.height }
    }

    fn cell_at(&self, block: usize, corner: usize) -> usize {
        let (row, column) = (block / self.blocks.width, block % self.blocks.width);
        (2 * row + corner / 2) * self.cells().width + 2 * column + usize::from(corner == 1 || corner == 2)
    }

    fn block_of(&self, cell: usize) -> usize {
        let width = self.cells().width;
        cell / width / 2 * self.blocks.width + cell % width / 2
    }

    /// The maze, with its openings.
    pub(super) fn carve(&self, layout: &Layout, random: &mut Random) -> Maze {
        let (blocks, cells) = (Blocks::grow(self.blocks, &self.is_dark, random), self.cells());
        let topology = layout.topology();
        let node = |cell: usize| -> Node { topology.node((cell / cells.width, cell % cells.width)) };
        let (mut open, mut parts) = (Bits::new(topology.bit_len()), Parts::new(cells.len()));
        fill_nodes(topology, &mut open);
        for [one, other] in self.doors_by_merit(&blocks, random).into_iter().map(|link| cells.ends(link)) {
            if parts.join(one, other) {
                let (from, to) = (node(one), node(other));
                let ports = each_port(topology.ports(from)).filter(|&port| topology.step(from, port) == to);
                ports.for_each(|port| open.set(topology.door(from, port)));
            }
        }
        let (first, last) = (blocks.spine[0], blocks.spine[blocks.spine.len() - 1]);
        let opening = |block: usize, corner: usize, side: Port| {
            Spot::beside(
                node(self.cell_at(block, corner)),
                layout.rim().side_ports()[usize::from(side != WEST)],
            )
        };
        let start = opening(first.block, first.first_corner(), first.way_in);
        let end = opening(last.block, last.last_corner(), last.way_out);
        [start, end].into_iter().for_each(|spot| open.set(spot.bit(topology)));
        Maze { start: Some(start), ends: vec![end], ..Maze::new(layout.clone(), open) }
    }

    /// Doors to open in this order, unless they close a loop. The solution's come first.
    fn doors_by_merit(&self, blocks: &Blocks, random: &mut Random) -> Vec<Link> {
        let cells = self.cells();
        let (mut solution, mut background) = (Vec::new(), Vec::new());
        for block in 0..self.blocks.len() {
            let doors = if blocks.is_dark[block] { &mut solution } else { &mut background };
            for side in each_port(0b1111 & !blocks.gaps[block]) {
                // From its first corner, the way runs out to a linked block, or else along the side.
                let way = if blocks.links[block] >> side & 1 == 1 { side } else { (side + 1) % 4 };
                doors.extend(cells.link(self.cell_at(block, side), way));
            }
        }
        for vertebra in &blocks.spine {
            solution
                .extend(cells.link(self.cell_at(vertebra.block, vertebra.last_corner()), vertebra.way_out));
        }
        random.shuffle(&mut background);
        let (cut, kept) = background.split_at(background.len() / CELLS_PER_CUT);
        let turns = cut.iter().filter_map(|&(cell, side)| {
            cells.link(cell as usize, (Port::from(side) + 1 + 2 * random.below(2)) % 4)
        });
        let turns: Vec<Link> = turns.collect();
        let (breaks, mut edge) = self.edge_doors(blocks, random);
        random.shuffle(&mut edge);
        [&solution[..], &breaks, kept, &turns, cut, &edge].concat()
    }

    /// The doors that break up long straight walls round the picture, and all the doors round it.
    fn edge_doors(&self, blocks: &Blocks, random: &mut Random) -> (Vec<Link>, Vec<Link>) {
        let (cells, mut breaks, mut edge) = (self.cells(), Vec::new(), Vec::new());
        let is_dark = |cell: usize| blocks.is_dark[self.block_of(cell)];
        // For each side: how many lines of walls there are and how long, and the steps across and along them.
        let lines = [
            (EAST, cells.width, cells.height, 1, cells.width),
            (SOUTH, cells.height, cells.width, cells.width, 1),
        ];
        for (side, count, length, across, along) in lines {
            for line in (1..count - 1).step_by(2) {
                let mut run = 0;
                for cell in (0..length).map(|place| line * across + place * along) {
                    run = if is_dark(cell) == is_dark(cell + across) { 0 } else { run + 1 };
                    if run > 0 {
                        edge.push((cell as u32, side as u8));
                    }
                    if run > STRAIGHT_EDGE && run > STRAIGHT_EDGE + random.below(STRAIGHT_EDGE) {
                        breaks.push((cell as u32, side as u8));
                        run = 0;
                    }
                }
            }
        }
        (breaks, edge)
    }
}
