//! Makes a sparse drawing of a graph look like a maze.
//!
//! Random local moves bend the corridors and slide the junctions, each without changing which vertices are
//! joined. At first they keep some cells empty, so that things can move. Then they only fill.

use crate::bits::Bits;
use crate::maze::{Node, Port, PortSet, Spot, Square, Topology, fill_nodes, nodes_in};
use crate::random::Random;

const MIXING_SWEEPS: usize = 400;
/// Filling stops as soon as no cell is empty. A cell that is still empty after this many stays solid.
const FILLING_SWEEPS: usize = 2_000;
/// Caps the work on a very large graph, which is then mixed less.
const MAX_MOVES: usize = 100_000_000;
/// However large the graph, it is mixed and filled this often.
const LEAST_SWEEPS: usize = 50;
/// The share of the cells that mixing keeps empty.
const EMPTY_FIFTHS: usize = 2;
/// While filling, a dead end may grow in one move of so many.
const TIP_ODDS: u64 = 16;
/// Where there is no room to spare, a corridor may bulge in one move of so many.
const BULGE_ODDS: u64 = 4;
/// While a drawing is shaken, it bulges for the first sweeps, and only contracts for the rest.
const LOOSENING_SWEEPS: usize = 2;
const SHAKING_SWEEPS: usize = 12;
/// Enough for corridors to wind, and few enough for the maze to stay compact.
pub(super) const CELLS_PER_VERTEX: usize = 6;
/// Stands for the ways of a vertex with two, which unlike plain corridor must not be cut out.
const WAYPOINT: u32 = 5;

pub(super) struct Winder {
    pub(super) square: Square,
    pub(super) open: Bits,
    inside: Bits,
    pinned: Bits,
    /// By slot, one more than the vertex that is there, or 0.
    vertices: Vec<u32>,
    empty_cells: usize,
}

impl Winder {
    /// With every cell empty.
    pub(super) fn new(width: usize, height: usize) -> Self {
        let square = Square::new(width, height);
        let [open, mut inside, pinned] = [(); 3].map(|()| Bits::new(square.bit_len()));
        fill_nodes(&square, &mut inside);
        Self { square, open, inside, pinned, vertices: vec![0; square.slot_count()], empty_cells: 0 }
    }

    /// Says which vertex a cell is. That mark moves with it.
    pub(super) fn mark(&mut self, cell: Node, vertex: usize) {
        self.vertices[self.square.slot(cell)] = vertex as u32 + 1;
    }

    pub(super) fn vertex_at(&self, cell: Node) -> Option<usize> {
        (self.vertices[self.square.slot(cell)] as usize).checked_sub(1)
    }

    /// Keeps a cell's vertex where it is, and opens the outer wall if it stands there.
    pub(super) fn pin(&mut self, cell: Node, opening: Option<Port>) {
        self.pinned.set(cell);
        self.open.set(Spot { node: cell, opening }.bit(&self.square));
    }

    /// The open doors that lead to another cell.
    pub(super) fn inner_doors(&self, cell: Node) -> PortSet {
        self.square.open_doors(&self.open, cell) & self.square.neighbours_in(&self.inside, cell)
    }

    /// Mixes the corridors, and then fills the grid with them.
    pub(super) fn wind(&mut self, random: &mut Random) {
        let cells = self.count_cells();
        let most_sweeps = (MAX_MOVES / cells.len()).max(LEAST_SWEEPS);
        let mixing_sweeps = MIXING_SWEEPS.min(most_sweeps);
        for sweep in 0..mixing_sweeps + FILLING_SWEEPS.min(most_sweeps) {
            let mixing = sweep < mixing_sweeps;
            let wanted_empty = if mixing { EMPTY_FIFTHS * cells.len() / 5 } else { 0 };
            if !mixing && self.empty_cells == 0 {
                break;
            }
            for &cell in &cells {
                // One word makes all the choices of a move, each from bits of its own.
                let draw = random.word();
                // Dead ends would take all the room if they grew as readily as corridors bend.
                let grow_tips = !mixing && (draw >> 8).is_multiple_of(TIP_ODDS);
                // Even a crowded drawing must bulge now and then, or its straight runs would never move.
                let grow = self.empty_cells > wanted_empty || (draw >> 16).is_multiple_of(BULGE_ODDS);
                self.try_move(cell, sides(draw), grow, grow_tips);
            }
        }
    }

    /// Moves the corridors about and pulls them tight, so that the drawing may fit a smaller grid.
    pub(super) fn shake(&mut self, random: &mut Random) {
        let cells = self.count_cells();
        for sweep in 0..SHAKING_SWEEPS {
            for &cell in &cells {
                let draw = random.word();
                let grow = sweep < LOOSENING_SWEEPS && (draw >> 16).is_multiple_of(BULGE_ODDS);
                self.try_move(cell, sides(draw), grow, false);
            }
        }
    }

    /// Counts the empty cells, and returns all.
    fn count_cells(&mut self) -> Vec<Node> {
        let cells: Vec<Node> = nodes_in(&self.square, &self.inside).collect();
        self.empty_cells = cells.iter().filter(|&&cell| self.is_empty(cell)).count();
        cells
    }

    /// Looks at the block of four cells `here`, `front` (ahead), `side` (aside) and `across` (both).
    fn try_move(&mut self, here: Node, (ahead, aside): (Port, Port), grow: bool, grow_tips: bool) {
        let (front, side) = (self.square.step(here, ahead), self.square.step(here, aside));
        if !self.open.get(here) || !self.inside.get(front) || !self.inside.get(side) {
            return;
        }
        let across = self.square.step(front, aside);
        let is_tip = self.ways(here) == Some(1);
        if !self.joined(here, front) {
            if is_tip && grow && grow_tips && self.is_empty(front) {
                self.reroute(&[here], &[here, front]);
                self.carry(here, front);
            }
            return;
        }
        let turns = self.joined(front, across);
        let is_u = turns && self.joined(across, side) && !self.joined(here, side);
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
            (Some(2 | WAYPOINT), ..) if turns && self.is_empty(side) => {
                self.reroute(&[here, front, across], &[here, side, across]);
                self.carry(front, side);
            }
            // A junction slides one cell along a corridor, through an empty cell.
            (Some(3), Some(2), _) if turns && grow && self.is_empty(side) => {
                self.reroute(&[here, front], &[here, side, across]);
                self.carry(front, across);
            }
            // A junction slides round a bend, or a curled dead end is entered from its other side.
            (Some(3), Some(2), Some(2)) | (Some(2), Some(2), Some(1)) if is_u => {
                self.reroute(&[here, front], &[here, side]);
                self.carry(front, side);
            }
            // A dead end draws back.
            (Some(2), ..) if is_tip && !grow => {
                self.reroute(&[here, front], &[front]);
                self.carry(here, front);
            }
            // A vertex with two ways slides along its corridor.
            (Some(2), ..) if self.ways(here) == Some(WAYPOINT) => self.carry(here, front),
            _ => {}
        }
    }

    /// Closes one run of cells and opens another. A cell left without ways becomes empty.
    fn reroute(&mut self, old: &[Node], new: &[Node]) {
        // The door between two square cells is the bit halfway between theirs.
        old.windows(2).for_each(|pair| self.open.clear(pair[0].midpoint(pair[1])));
        new.windows(2).for_each(|pair| self.open.set(pair[0].midpoint(pair[1])));
        for &cell in old.iter().chain(new) {
            let used = self.square.open_doors(&self.open, cell) != 0;
            self.empty_cells = self.empty_cells + usize::from(self.open.get(cell)) - usize::from(used);
            self.open.assign(cell, used);
        }
    }

    /// Moves the mark of one of two cells to the other.
    fn carry(&mut self, one: Node, other: Node) {
        self.vertices.swap(self.square.slot(one), self.square.slot(other));
    }

    /// How many ways a cell has, or nothing for one that must not move.
    fn ways(&self, cell: Node) -> Option<u32> {
        (!self.pinned.get(cell)).then(|| match self.square.open_doors(&self.open, cell).count_ones() {
            2 if self.vertex_at(cell).is_some() => WAYPOINT,
            ways => ways,
        })
    }

    fn joined(&self, cell: Node, neighbour: Node) -> bool {
        self.open.get(cell.midpoint(neighbour))
    }

    fn is_empty(&self, cell: Node) -> bool {
        !self.open.get(cell)
    }
}

/// The sides ahead and aside that the lowest three bits of a draw stand for.
fn sides(draw: u64) -> (Port, Port) {
    let ahead = (draw % 4) as Port;
    (ahead, (ahead + if draw & 4 == 0 { 1 } else { 3 }) % 4)
}
