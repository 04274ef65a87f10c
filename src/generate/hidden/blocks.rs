//! A tree of blocks, each of two cells by two, whose outline is one path through all their cells.
//!
//! Alone, a block is a ring of four cells. Linking two blocks swaps the facing sides of their rings for two
//! doors, which makes one ring of both; that is Okamoto and Uehara's construction. Here the tree also has a
//! spine, which is walked only once, so that the path can end at the far side.
//!
//! Corners count clockwise from the top left, so side `n` runs from corner `n` to the next.

use crate::generate::carving::Parts;
use crate::maze::{EAST, Port, PortSet, SOUTH, WEST, each_port};
use crate::random::Random;

/// A spine can cut a thin branch off the picture. After so many tries, the path ends beside its start.
const SPINE_TRIES: usize = 12;

/// Squares in rows, numbered in reading order.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) width: usize,
    pub(super) height: usize,
}

/// A square and its east or south side.
pub(super) type Link = (u32, u8);

impl Grid {
    pub(super) fn len(self) -> usize {
        self.width * self.height
    }

    /// The neighbour on a side, which must have one.
    pub(super) fn step(self, square: usize, side: Port) -> usize {
        [square.wrapping_sub(self.width), square + 1, square + self.width, square.wrapping_sub(1)][side]
    }

    /// The link on one side of a square, unless that is the grid's edge.
    pub(super) fn link(self, square: usize, side: Port) -> Option<Link> {
        let (row, column) = (square / self.width, square % self.width);
        let is_inner = [row > 0, column + 1 < self.width, row + 1 < self.height, column > 0][side];
        is_inner.then(|| match side {
            EAST | SOUTH => (square as u32, side as u8),
            _ => (self.step(square, side) as u32, opposite(side) as u8),
        })
    }

    pub(super) fn links(self) -> impl Iterator<Item = Link> {
        (0..self.len()).flat_map(move |square| [EAST, SOUTH].map(|side| self.link(square, side))).flatten()
    }

    pub(super) fn ends(self, (square, side): Link) -> [usize; 2] {
        [square as usize, self.step(square as usize, side.into())]
    }
}

fn opposite(side: Port) -> Port {
    (side + 2) % 4
}

/// A block of the spine. It is entered at an even corner and left at an odd one, which suits its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Vertebra {
    pub(super) block: usize,
    pub(super) way_in: Port,
    pub(super) way_out: Port,
}

impl Vertebra {
    pub(super) fn first_corner(self) -> usize {
        (self.way_in + self.way_in % 2) % 4
    }

    pub(super) fn last_corner(self) -> usize {
        self.way_out | 1
    }

    /// The side between those corners, which the path does not run along.
    fn gap(self) -> Port {
        if self.last_corner() == self.first_corner() + 1 { self.first_corner() } else { self.last_corner() }
    }
}

pub(super) struct Blocks {
    /// Whether the solution runs through each.
    pub(super) is_dark: Vec<bool>,
    /// The sides on which each is linked. Dark blocks make one tree, and light ones make others.
    pub(super) links: Vec<PortSet>,
    pub(super) gaps: Vec<PortSet>,
    pub(super) spine: Vec<Vertebra>,
}

impl Blocks {
    /// The dark blocks must hang together.
    pub(super) fn grow(grid: Grid, picture: &[bool], random: &mut Random) -> Self {
        let mut is_dark = picture.to_vec();
        let start = reach_edge(grid, &mut is_dark, WEST, random);
        let mut with_exit = is_dark.clone();
        let end = reach_edge(grid, &mut with_exit, EAST, random);
        for _ in 0..SPINE_TRIES {
            let order = shuffled_links(grid, &with_exit, random);
            let (tree, _) = Self::span(grid, &with_exit, &order, Vec::new());
            let (blocks, is_whole) = Self::span(grid, &with_exit, &order, tree.route(grid, start, end));
            if is_whole {
                return blocks;
            }
        }
        let spine = vec![Vertebra { block: start, way_in: WEST, way_out: WEST }];
        Self::span(grid, &is_dark, &shuffled_links(grid, &is_dark, random), spine).0
    }

    /// Kruskal's algorithm, begun with the spine. Also tells whether the dark blocks are one tree.
    fn span(grid: Grid, is_dark: &[bool], order: &[Link], spine: Vec<Vertebra>) -> (Self, bool) {
        let (mut parts, mut links, mut gaps) =
            (Parts::new(grid.len()), vec![0; grid.len()], vec![0; grid.len()]);
        for vertebra in &spine {
            gaps[vertebra.block] = 1 << vertebra.gap();
            parts.join(spine[0].block, vertebra.block);
        }
        for &link in order {
            let ([one, other], side) = (grid.ends(link), Port::from(link.1));
            let (out, back) = (1 << side, 1 << opposite(side));
            if gaps[one] != out && gaps[other] != back && parts.join(one, other) {
                links[one] |= out;
                links[other] |= back;
            }
        }
        let trees = (0..grid.len()).filter(|&block| is_dark[block] && parts.head(block) == block).count();
        (Self { is_dark: is_dark.to_vec(), links, gaps, spine }, trees == 1)
    }

    /// The way through the tree, from the west side of one block to the east side of another.
    fn route(&self, grid: Grid, start: usize, end: usize) -> Vec<Vertebra> {
        let (mut ways_out, mut pending) = (vec![EAST as u8; grid.len()], vec![end]);
        while let Some(block) = pending.pop() {
            for side in each_port(self.links[block] & !(1 << ways_out[block])) {
                ways_out[grid.step(block, side)] = opposite(side) as u8;
                pending.push(grid.step(block, side));
            }
        }
        let vertebra = |block: usize, way_in| Vertebra { block, way_in, way_out: ways_out[block].into() };
        let next = |last: &Vertebra| {
            (last.block != end).then(|| vertebra(grid.step(last.block, last.way_out), opposite(last.way_out)))
        };
        std::iter::successors(Some(vertebra(start, WEST)), next).collect()
    }
}

/// The links between blocks of one colour.
fn shuffled_links(grid: Grid, is_dark: &[bool], random: &mut Random) -> Vec<Link> {
    let is_alike = |&link: &Link| is_dark[link.0 as usize] == is_dark[grid.ends(link)[1]];
    let mut links: Vec<Link> = grid.links().filter(is_alike).collect();
    random.shuffle(&mut links);
    links
}

/// Darkens the shortest way to the west or the east edge, and returns its last block.
fn reach_edge(grid: Grid, is_dark: &mut [bool], side: Port, random: &mut Random) -> usize {
    let distance =
        |block: usize| if side == WEST { block % grid.width } else { grid.width - 1 - block % grid.width };
    let dark = || (0..grid.len()).filter(|&block| is_dark[block]);
    let least = dark().map(distance).min().unwrap_or(0);
    let nearest: Vec<usize> = dark().filter(|&block| distance(block) == least).collect();
    let mut block = nearest.get(random.below(nearest.len())).copied().unwrap_or(0);
    for _ in 0..least {
        block = grid.step(block, side);
        is_dark[block] = true;
    }
    block
}
