//! Flat sheets of any shape joined into more: levels with stairs, edges that wrap, and passages that cross.
//!
//! The plane holds each level's own plane in turn, then the doors of the stairs, and then a second copy of the
//! levels for the tunnels under crossings. It is one type for all shapes, which pays for a call at each step
//! and spares a copy of every search for each mix.

mod geometry;
mod joining;
mod rim;
mod seams;
mod sheets;
mod topology;

use std::borrow::Cow;
use std::sync::Arc;

use seams::Seams;
pub use seams::Wrap;
pub(crate) use sheets::Crossing;

use super::{EightWay, Layout, Moves, Node, Port, Topology};
use crate::bits::Bits;
use crate::error::{Result, error};
use crate::limits;

/// Each level begins at a whole word of the plane.
const WORD: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Compound {
    /// The layout of one level, which is flat.
    sheet: Arc<Layout>,
    /// Stands in for the sheet while tiles are walked with eight moves.
    diagonals: Option<EightWay>,
    levels: usize,
    /// The bits of one level.
    level_len: usize,
    /// The sheet's own, kept here because every step needs them.
    flat_ports: usize,
    spacing: usize,
    seams: Option<Arc<Seams>>,
    /// The cells with a tunnel from north to south, and those with one from east to west.
    crossings: Option<Arc<[Bits; 2]>>,
    /// While a maze is carved, the only cells that may have stairs up.
    stair_sites: Option<Arc<Bits>>,
}

impl Layout {
    /// This flat layout on so many levels, with edges that wrap.
    pub(crate) fn joined(&self, levels: usize, wrap: Option<Wrap>) -> Result<Self> {
        if levels == 0 {
            return Err(error!(Usage, "`levels` must be at least 1"));
        } else if levels == 1 && wrap.is_none() {
            return Ok(self.clone());
        }
        // Even a level of one cell takes a word.
        limits::check_cells(self.node_count().max(WORD), levels).map_err(|_| {
            error!(Limit, "{levels} levels of this size are past the limit; use fewer `levels`")
        })?;
        let seams = wrap.map(|wrap| Seams::of(self, wrap)).transpose()?;
        Self::Compound(Compound { levels, seams: seams.map(Arc::new), ..Compound::of(self) }).indexable()
    }

    pub(crate) fn levels(&self) -> usize {
        self.compound().map_or(1, |compound| compound.levels)
    }

    pub(crate) fn wrap(&self) -> Option<Wrap> {
        Some(self.compound()?.seams.as_ref()?.wrap)
    }

    pub(crate) fn is_woven(&self) -> bool {
        self.compound().is_some_and(|compound| compound.crossings.is_some())
    }

    /// Whether a node is the upper or the lower passage of a crossing.
    pub(crate) fn is_crossing(&self, node: Node) -> bool {
        self.compound().is_some_and(|compound| compound.tunnel_axis(compound.surface(node)).is_some())
    }

    /// Whether a node is the lower passage of a crossing.
    pub(crate) fn is_tunnel(&self, node: Node) -> bool {
        self.compound().is_some_and(|compound| compound.surface(node) != node)
    }

    /// Allows stairs up only from these cells, or from any. No bit moves.
    pub(crate) fn with_stair_sites(&self, sites: Option<Bits>) -> Self {
        match self {
            Self::Compound(compound) => {
                Self::Compound(Compound { stair_sites: sites.map(Arc::new), ..compound.clone() })
            }
            flat => flat.clone(),
        }
    }
}

impl Compound {
    /// A flat layout with nothing added yet, or a compound as it is.
    fn of(layout: &Layout) -> Self {
        let flat = layout.topology();
        layout.compound().cloned().unwrap_or_else(|| Self {
            sheet: Arc::new(layout.clone()),
            diagonals: None,
            levels: 1,
            level_len: flat.bit_len().next_multiple_of(WORD),
            flat_ports: flat.port_count(),
            spacing: flat.spacing(),
            seams: None,
            crossings: None,
            stair_sites: None,
        })
    }

    pub(crate) fn sheet(&self) -> &Layout {
        &self.sheet
    }

    /// Stairs leave no ports for diagonals, so only tiles on one level take other moves.
    #[inline]
    pub(crate) fn with_moves(&self, moves: Moves) -> Cow<'_, Self> {
        match *self.sheet {
            Layout::Tiles(tiles) if moves != Moves::Four && self.levels == 1 => {
                let diagonals = EightWay::new(tiles, moves);
                Cow::Owned(Self {
                    flat_ports: diagonals.port_count(),
                    diagonals: Some(diagonals),
                    ..self.clone()
                })
            }
            _ => Cow::Borrowed(self),
        }
    }

    /// The ports of the stairs up and down, which follow those of the sheet.
    #[inline]
    pub(crate) fn stair_ports(&self) -> [Port; 2] {
        [self.flat_ports, self.flat_ports + 1]
    }

    /// Whether a step leaves the sheet at one edge and comes back at the other.
    pub(crate) fn crosses_seam(&self, node: Node, port: Port) -> bool {
        let (_, local) = self.split(self.surface(node));
        port < self.flat_ports && self.flat_step(local, port) != self.flat().step(local, port)
    }

    /// The cell above a tunnel, and any other node itself.
    #[inline]
    pub(crate) fn surface(&self, node: Node) -> Node {
        if self.crossings.is_some() { node.checked_sub(self.first_tunnel()).unwrap_or(node) } else { node }
    }

    pub(crate) fn tunnel_under(&self, cell: Node) -> Option<Node> {
        self.tunnel_axis(cell).map(|_| cell + self.first_tunnel())
    }

    /// For a crossing, 0 if its tunnel runs from north to south and 1 if from east to west. A port has the
    /// same remainder by 2.
    #[inline]
    pub(crate) fn tunnel_axis(&self, cell: Node) -> Option<usize> {
        self.crossings.as_ref()?.iter().position(|cells| cells.get(cell))
    }

    /// The first bit of a cell's level, and the cell as a node of the sheet.
    #[inline]
    pub(crate) fn split(&self, cell: Node) -> (usize, Node) {
        // Every node fits in 32 bits, where dividing is quicker.
        let local = if self.levels == 1 { cell } else { (cell as u32 % self.level_len as u32) as Node };
        (cell - local, local)
    }

    #[inline]
    fn flat(&self) -> &dyn Topology {
        if let Some(diagonals) = &self.diagonals { diagonals } else { self.sheet.topology() }
    }

    /// A step within the sheet, across a seam if there is one.
    #[inline]
    fn flat_step(&self, local: Node, port: Port) -> Node {
        let next = self.flat().step(local, port);
        match &self.seams {
            Some(seams) if !seams.holds(next) => seams.across(self.flat(), local, port).unwrap_or(next),
            _ => next,
        }
    }

    #[inline]
    fn is_tiles(&self) -> bool {
        matches!(*self.sheet, Layout::Tiles(_))
    }

    #[inline]
    fn first_stair(&self) -> usize {
        self.levels * self.level_len
    }

    /// Tiles are their own doors, and so need no bits for stairs.
    #[inline]
    fn first_tunnel(&self) -> usize {
        let stairs = if self.is_tiles() { 0 } else { (self.first_stair() - self.level_len) >> self.spacing };
        (self.first_stair() + stairs).next_multiple_of(WORD)
    }
}
