//! Makes a sparse drawing of a tree look like a maze.
//!
//! Random local moves bend the corridors and slide the junctions, each without changing which vertices are
//! joined. At first they keep some cells empty, so that things can move. Then they only fill.

use crate::bits::Bits;
use crate::maze::{Node, Port, Spot, Square, Topology, fill_nodes, nodes_in};
use crate::random::Random;

const MIXING_SWEEPS: usize = 400;
/// Filling stops as soon as no cell is empty. A cell that is still empty after this many stays solid.
const FILLING_SWEEPS: usize = 2_000;
/// Caps the work on a very large tree, which is then mixed less.
const MAX_MOVES: usize = 100_000_000;
/// However large the tree, it is mixed and filled this often.
const LEAST_SWEEPS: usize = 50;
/// The share of the cells that mixing keeps empty.
const EMPTY_FIFTHS: usize = 2;
/// While filling, a dead end may grow in one move of so many.
const TIP_ODDS: u64 = 16;
/// Where there is no room to spare, a corridor may bulge in one move of so many.
const BULGE_ODDS: u64 = 4;

struct Winder<'a> {
    square: Square,
    open: &'a mut Bits,
    inside: Bits,
    pinned: Bits,
    empty_cells: usize,
}

pub(super) fn wind(square: Square, open: &mut Bits, pinned: &[Spot], random: &mut Random) {
    let mut winder = Winder {
        square,
        open,
        inside: Bits::new(square.bit_len()),
        pinned: Bits::new(square.bit_len()),
        empty_cells: 0,
    };
    fill_nodes(&square, &mut winder.inside);
    pinned.iter().for_each(|spot| winder.pinned.set(spot.node));
    let cells: Vec<Node> = nodes_in(&square, &winder.inside).collect();
    winder.empty_cells = cells.iter().filter(|&&cell| winder.is_empty(cell)).count();

    let most_sweeps = (MAX_MOVES / cells.len()).max(LEAST_SWEEPS);
    let mixing_sweeps = MIXING_SWEEPS.min(most_sweeps);
    for sweep in 0..mixing_sweeps + FILLING_SWEEPS.min(most_sweeps) {
        let mixing = sweep < mixing_sweeps;
        let wanted_empty = if mixing { EMPTY_FIFTHS * cells.len() / 5 } else { 0 };
        if !mixing && winder.empty_cells == 0 {
            break;
        }
        for &cell in &cells {
            // One word makes all the choices of a move, each from bits of its own.
            let draw = random.word();
            let ahead = (draw % 4) as Port;
            let aside = (ahead + if draw & 4 == 0 { 1 } else { 3 }) % 4;
            // Dead ends would take all the room if they grew as readily as corridors bend.
            let grow_tips = !mixing && (draw >> 8).is_multiple_of(TIP_ODDS);
            // Even a crowded drawing must bulge now and then, or its straight runs would never move.
            let grow = winder.empty_cells > wanted_empty || (draw >> 16).is_multiple_of(BULGE_ODDS);
            winder.try_move(cell, ahead, aside, grow, grow_tips);
        }
    }
}

impl Winder<'_> {
    /// Looks at the block of four cells `here`, `front` (ahead), `side` (aside) and `across` (both).
    fn try_move(&mut self, here: Node, ahead: Port, aside: Port, grow: bool, grow_tips: bool) {
        let (front, side) = (self.square.step(here, ahead), self.square.step(here, aside));
        if !self.open.get(here) || !self.inside.get(front) || !self.inside.get(side) {
            return;
        }
        let across = self.square.step(front, aside);
        let is_tip = self.ways(here) == Some(1);
        if !self.joined(here, front) {
            if is_tip && grow && grow_tips && self.is_empty(front) {
                self.reroute(&[here], &[here, front]);
            }
            return;
        }
        let turns = self.joined(front, across);
        let is_u = turns && self.joined(across, side);
        match (self.ways(front), self.ways(across), self.ways(side)) {
            // A corridor bulges into two empty cells.
            _ if grow && self.is_empty(side) && self.is_empty(across) => {
                self.reroute(&[here, front], &[here, side, across, front]);
            }
            // A bulge is pulled straight.
            (Some(2), Some(2), _) if is_u && !grow => {
                self.reroute(&[here, front, across, side], &[here, side])
            }
            // A bend flips over.
            (Some(2), ..) if turns && self.is_empty(side) => {
                self.reroute(&[here, front, across], &[here, side, across])
            }
            // A junction slides one cell along a corridor, through an empty cell.
            (Some(3), Some(2), _) if turns && grow && self.is_empty(side) => {
                self.reroute(&[here, front], &[here, side, across]);
            }
            // A junction slides round a bend, or a curled dead end is entered from its other side.
            (Some(3), Some(2), Some(2)) | (Some(2), Some(2), Some(1)) if is_u => {
                self.reroute(&[here, front], &[here, side])
            }
            // A dead end draws back.
            (Some(2), ..) if is_tip && !grow => self.reroute(&[here, front], &[front]),
            _ => {}
        }
    }

    /// Closes one run of cells and opens another. A cell left without ways becomes empty.
    fn reroute(&mut self, old: &[Node], new: &[Node]) {
        // The door between two square cells is the bit halfway between theirs.
        old.windows(2).for_each(|pair| self.open.clear(pair[0].midpoint(pair[1])));
        new.windows(2).for_each(|pair| self.open.set(pair[0].midpoint(pair[1])));
        for &cell in old.iter().chain(new) {
            let used = self.square.open_doors(self.open, cell) != 0;
            self.empty_cells = self.empty_cells + usize::from(self.open.get(cell)) - usize::from(used);
            self.open.assign(cell, used);
        }
    }

    /// How many ways a cell has, or nothing for the start and the ends, which must not move.
    fn ways(&self, cell: Node) -> Option<u32> {
        (!self.pinned.get(cell)).then(|| self.square.open_doors(self.open, cell).count_ones())
    }

    fn joined(&self, cell: Node, neighbour: Node) -> bool {
        self.open.get(cell.midpoint(neighbour))
    }

    fn is_empty(&self, cell: Node) -> bool {
        !self.open.get(cell)
    }
}
