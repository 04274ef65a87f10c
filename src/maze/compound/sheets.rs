//! Takes a compound maze apart into flat ones, and puts it together from them.

use std::sync::Arc;

use super::{Compound, WORD, Wrap};
use crate::bits::Bits;
use crate::error::{Result, error};
use crate::maze::{Layout, Maze, Node, Place, Position, Shape, Spot, Topology, each_port, nodes_in};

/// The ports of a square.
const ALL_SIDES: u8 = 0b1111;

/// A square cell in which one passage runs under another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crossing {
    pub(crate) cell: Node,
    /// 0 if the lower passage runs from north to south, and 1 if from east to west.
    pub(crate) axis: usize,
}

impl Compound {
    /// One level's part of a plane, as a plane of the sheet.
    pub(super) fn plane_of(&self, level: usize, plane: &Bits) -> Bits {
        let mut part = Bits::new(self.flat().bit_len());
        for bit in (0..self.level_len).step_by(WORD) {
            part.set_word_at(bit, plane.word_at(level * self.level_len + bit));
        }
        part
    }
}

impl Maze {
    /// The number of floors. The [`height`](Self::height) counts the rows of all of them.
    pub fn levels(&self) -> usize {
        self.layout.levels()
    }

    /// The edges that lead to the opposite ones, if any do.
    pub fn wrap(&self) -> Option<Wrap> {
        self.layout.wrap()
    }

    /// Whether one passage runs under another here. [`neighbours`](Self::neighbours) and
    /// [`walls`](Self::walls) give the upper one, and the lower one goes straight on.
    pub fn is_crossing(&self, position: Position) -> bool {
        self.topology().checked_node(position).is_some_and(|node| self.layout.is_crossing(node))
    }

    /// In reading order.
    pub(crate) fn crossings(&self) -> Vec<Crossing> {
        let Some(compound) = self.layout.compound() else { return Vec::new() };
        let cells = compound.tunnels().into_iter().map(|tunnel| compound.surface(tunnel));
        let mut crossings: Vec<_> =
            cells.filter_map(|cell| Some(Crossing { cell, axis: compound.tunnel_axis(cell)? })).collect();
        crossings.sort_unstable_by_key(|crossing| crossing.cell);
        crossings
    }

    /// Makes crossings of cells that are open to a neighbour on all four sides, and have no stairs.
    pub(crate) fn woven(&self, crossings: &[Crossing]) -> Result<Self> {
        let plain = self.unwoven();
        if crossings.is_empty() {
            return Ok(plain);
        } else if self.is_tiles() || self.shape() != Shape::Square {
            return Err(error!(Input, "only square cells can hold crossings"));
        }
        let mut compound = Compound::of(&plain.layout);
        let mut axes = [(); 2].map(|()| Bits::new(compound.first_stair()));
        for &Crossing { cell, axis } in crossings {
            let is_end = plain.start.iter().chain(&plain.ends).any(|end| end.node == cell);
            if plain.topology().ways(&plain.open, cell) != ALL_SIDES || axes[1 - axis].get(cell) || is_end {
                let place = plain.coordinates(cell);
                return Err(error!(
                    Input,
                    "the crossing at {place} needs four open sides, and no stairs or end"
                ));
            }
            axes[axis].set(cell);
        }
        compound.crossings = Some(Arc::new(axes));
        let (tunnels, layout) = (compound.tunnels(), Layout::Compound(compound).indexable()?);
        let mut open = Arc::unwrap_or_clone(plain.open.clone());
        open.resize(layout.topology().bit_len());
        tunnels.into_iter().for_each(|tunnel| open.set(tunnel));
        Ok(plain.relaid_in_place(layout, open))
    }

    /// With a plain crossroads for each crossing. No cell's or door's bit moves.
    pub(crate) fn unwoven(&self) -> Self {
        let Some(woven) = self.layout.compound().filter(|compound| compound.crossings.is_some()) else {
            return self.clone();
        };
        let is_flat = woven.levels == 1 && woven.seams.is_none();
        let layout = if is_flat {
            woven.sheet().clone()
        } else {
            Layout::Compound(Compound { crossings: None, ..woven.clone() })
        };
        let mut open = (*self.open).clone();
        woven.tunnels().into_iter().for_each(|tunnel| open.clear(tunnel));
        open.resize(layout.topology().bit_len());
        self.relaid_in_place(layout, open)
    }

    /// For a layout in which every cell has the same position.
    fn relaid_in_place(&self, layout: Layout, open: Bits) -> Self {
        let maze = Self { layout, open: Arc::new(open), terrain: None, ..self.clone() };
        if self.terrain.is_some() {
            maze.with_terrain(|position| self.cost(position).unwrap_or(1.0))
        } else {
            maze
        }
    }

    /// One level as a flat maze, with the start and the ends that lie on it. A door in a seam is an opening at
    /// both edges, a crossing is a crossroads, and stairs are left out.
    pub(crate) fn sheet(&self, level: usize) -> Self {
        let plain = self.unwoven();
        let Some(compound) = plain.layout.compound() else { return plain };
        let (flat, base) = (compound.flat(), level * compound.level_len);
        let mut open = compound.plane_of(level, &plain.open);
        if compound.seams.is_some() && !self.is_tiles() {
            for (cell, port) in seam_sides(compound, &open.clone()) {
                open.assign(flat.door(cell, port), plain.open.get(compound.door(base + cell, port)));
            }
        }
        let here = |spot: &Spot| {
            (compound.split(spot.node).0 == base).then(|| Spot { node: spot.node - base, ..*spot })
        };
        let mut sheet =
            Self { moves: self.moves, ..Self::new(compound.sheet().clone(), open) }.with_water_of(self);
        sheet.start = self.start.as_ref().and_then(here);
        sheet.set_ends(self.ends.iter().filter_map(here).collect());
        let cost = |(row, column)| self.cost((level * flat.rows() + row, column)).unwrap_or(1.0);
        if self.terrain.is_some() { sheet.with_terrain(cost) } else { sheet }
    }

    /// The reverse of [`sheet`](Self::sheet), for flat mazes of one layout. Cells get stairs up wherever
    /// `has_stairs` says, while tiles have them wherever both are floor. The first start is kept. A door in a seam
    /// must be open at both edges or at neither.
    pub(crate) fn stacked(
        sheets: &[Self],
        wrap: Option<Wrap>,
        has_stairs: impl Fn(Place) -> bool,
    ) -> Result<Self> {
        let [first, ..] = sheets else { return Err(error!(Input, "this maze has no levels")) };
        if let Some(level) = sheets.iter().position(|sheet| sheet.layout != first.layout) {
            return Err(error!(Input, "level {level} differs in size from level 0"));
        }
        let layout = first.layout.joined(sheets.len(), wrap)?;
        let Layout::Compound(compound) = &layout else { return Ok(first.clone()) };
        let (flat, mut open) = (compound.flat(), Bits::new(compound.bit_len()));
        let (mut start, mut ends) = (None, Vec::new());
        for (level, sheet) in sheets.iter().enumerate() {
            let base = level * compound.level_len;
            (0..compound.level_len)
                .step_by(WORD)
                .for_each(|bit| open.set_word_at(base + bit, sheet.open.word_at(bit)));
            for (cell, port) in seam_sides(compound, &sheet.open).filter(|_| !first.is_tiles()) {
                let (other, back) = (compound.flat_step(cell, port), flat.back(cell, port));
                let (own, theirs) = (flat.door(cell, port), flat.door(other, back));
                if sheet.open.get(own) && !sheet.open.get(theirs) {
                    let [here, there] = [cell, other].map(|cell| sheet.coordinates(cell));
                    return Err(error!(
                        Input,
                        "this maze does not wrap: {here} is open to the edge, and {there} is not"
                    ));
                } else if other < cell {
                    open.clear(base + own);
                }
            }
            let raised = |spot: &Spot| Spot {
                node: base + spot.node,
                opening: spot.opening.filter(|&port| !compound.crosses_seam(spot.node, port)),
            };
            start = start.or(sheet.start.as_ref().map(raised));
            ends.extend(sheet.ends.iter().map(raised));
        }
        let [up, _] = compound.stair_ports();
        if sheets.len() > 1 && !first.is_tiles() {
            let has_landing = |&cell: &Node| compound.neighbours_in(&open, cell) >> up & 1 == 1;
            let climbs: Vec<Node> = nodes_in(compound, &open)
                .filter(has_landing)
                .filter(|&cell| has_stairs(compound.place(cell)))
                .collect();
            climbs.into_iter().for_each(|cell| open.set(compound.door(cell, up)));
        }
        let rows = flat.rows();
        let mut maze = Self { start, ..Self::new(layout.clone(), open) }.with_moves(first.moves);
        maze.set_ends(ends);
        let cost = |(row, column): Position| sheets[row / rows].cost((row % rows, column)).unwrap_or(1.0);
        Ok(if sheets.iter().any(|sheet| sheet.terrain.is_some()) { maze.with_terrain(cost) } else { maze })
    }

    /// Whether stairs lead up from a place.
    pub(crate) fn has_stairs_up(&self, [level, row, column]: Place) -> bool {
        let Some(compound) = self.layout.compound().filter(|compound| level + 1 < compound.levels) else {
            return false;
        };
        let cell = compound.node((level * compound.flat().rows() + row, column));
        self.open.get(cell) && compound.ways(&self.open, cell) >> compound.stair_ports()[0] & 1 == 1
    }
}

/// The sides of a sheet's floor that lie in a seam.
fn seam_sides<'a>(compound: &'a Compound, floor: &'a Bits) -> impl Iterator<Item = (Node, usize)> + 'a {
    let flat = compound.flat();
    let cells = nodes_in(flat, floor).take_while(|_| compound.seams.is_some());
    cells.flat_map(move |cell| {
        each_port(flat.ports(cell))
            .filter(move |&port| compound.crosses_seam(cell, port))
            .map(move |port| (cell, port))
    })
}
