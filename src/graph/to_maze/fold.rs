//! A drawing of a tree on a square grid, without crossings.
//!
//! The tree is first drawn along a strip. At each vertex the tallest branch carries straight on and the
//! others hang below it, so the strip is only O(log n) rows high. The strip is then folded back and forth
//! into a square, and stretched to leave the corridors some room.

use super::wind::CELLS_PER_VERTEX;
use crate::maze::{EAST, Port, Position, WEST};
use crate::random::Random;

pub(super) struct Tree {
    /// The root, which is a leaf, and then each vertex after its parent.
    pub(super) order: Vec<usize>,
    pub(super) children: Vec<Vec<usize>>,
    /// False for a vertex that is put on its corridor afterwards.
    pub(super) takes_a_cell: Vec<bool>,
    /// Whether the root gets an opening in the outer wall.
    pub(super) entrance: bool,
    /// A leaf that gets one too.
    pub(super) exit: Option<usize>,
}

pub(super) struct Drawing {
    pub(super) side: usize,
    /// Level or upright pieces of corridor.
    pub(super) segments: Vec<(Position, Position)>,
    /// Each vertex's cell, and its opening if it has one.
    pub(super) places: Vec<(Position, Option<Port>)>,
}

struct Strip {
    length: usize,
    height: usize,
    segments: Vec<(Position, Position)>,
    places: Vec<Position>,
}

/// Orders each vertex's children so that the one that carries straight on comes first.
fn ranked_children(tree: &Tree, random: &mut Random) -> Vec<Vec<usize>> {
    let mut children = tree.children.clone();
    let mut heights = vec![0; children.len()];
    let mut leads_to_exit = vec![false; children.len()];
    for &vertex in tree.order.iter().rev() {
        let branches = &mut children[vertex];
        random.shuffle(branches);
        branches.sort_by_key(|&child| std::cmp::Reverse((leads_to_exit[child], heights[child])));
        heights[vertex] =
            branches.iter().enumerate().map(|(drop, &child)| drop + heights[child]).max().unwrap_or(0);
        leads_to_exit[vertex] =
            tree.exit == Some(vertex) || branches.iter().any(|&child| leads_to_exit[child]);
    }
    children
}

fn strip(tree: &Tree, random: &mut Random) -> Strip {
    let children = ranked_children(tree, random);
    let mut strip =
        Strip { length: 0, height: 1, segments: Vec::new(), places: vec![(0, 0); children.len()] };
    // Each vertex waits with the point from which its corridor runs east to the next free column.
    let mut pending = vec![(tree.order[0], (0, 0))];
    while let Some((vertex, from)) = pending.pop() {
        let branches = &children[vertex];
        if !tree.takes_a_cell[vertex] {
            pending.push((branches[0], from));
            continue;
        }
        let (row, column) = (from.0, strip.length);
        strip.segments.push((from, (row, column)));
        // A crossing needs all four sides, so it dips one row and sends its first branch back up.
        let dip = usize::from(branches.len() == 3);
        let place = (row + dip, column + dip);
        strip.segments.extend([((row, column), (place.0, column)), ((place.0, column), place)]);
        strip.places[vertex] = place;
        for (drop, &child) in branches.iter().enumerate() {
            strip.segments.push((place, (row + drop, place.1)));
            strip.height = strip.height.max(row + drop + 1);
            pending.push((child, (row + drop, place.1)));
        }
        // A lower branch may begin right under its parent.
        strip.length = place.1 + usize::from(branches.len() < 2);
    }
    strip
}

/// The strip cut into bands. Every other band is turned half round, and nested turns join them.
pub(super) struct Fold {
    bands: usize,
    band_length: usize,
    band_height: usize,
}

impl Fold {
    pub(super) fn squarest(length: usize, band_height: usize) -> Self {
        let fold_into = |bands: usize| {
            let band_length = length.div_ceil(bands);
            Self { bands: length.div_ceil(band_length), band_length, band_height }
        };
        let folds = (1..=length).map(fold_into);
        folds.min_by_key(|fold| fold.width().max(fold.height())).unwrap_or_else(|| fold_into(1))
    }

    fn left_margin(&self) -> usize {
        if self.bands > 2 { self.band_height } else { 0 }
    }

    pub(super) fn width(&self) -> usize {
        self.left_margin() + self.band_length + if self.bands > 1 { self.band_height } else { 0 }
    }

    pub(super) fn height(&self) -> usize {
        self.bands * self.band_height
    }

    pub(super) fn place(&self, (row, column): Position) -> Position {
        let (band, along) = (column / self.band_length, column % self.band_length);
        let (down, across) = if band % 2 == 0 {
            (row, along)
        } else {
            (self.band_height - 1 - row, self.band_length - 1 - along)
        };
        (band * self.band_height + down, self.left_margin() + across)
    }

    /// The corners of a piece of the strip's corridor, once it is folded.
    pub(super) fn corners(&self, from: Position, to: Position) -> Vec<Position> {
        let mut corners = vec![self.place(from)];
        for band in from.1 / self.band_length..to.1 / self.band_length {
            let cut = (band + 1) * self.band_length;
            let (above, below) = (self.place((from.0, cut - 1)), self.place((from.0, cut)));
            // Outer rows turn further out, so that the turns nest and never cross.
            let reach = (below.0 - above.0).div_ceil(2);
            let column = if band % 2 == 0 { above.1 + reach } else { above.1 - reach };
            corners.extend([(above.0, column), (below.0, column)]);
        }
        corners.push(self.place(to));
        corners
    }
}

pub(super) fn draw(tree: &Tree, random: &mut Random) -> Drawing {
    let strip = strip(tree, random);
    let fold = Fold::squarest(strip.length, strip.height);

    let vertices = tree.takes_a_cell.iter().filter(|&&takes| takes).count();
    let side = fold.width().max(fold.height()).max((CELLS_PER_VERTEX * vertices).isqrt() + 1);
    // The middle of each of the fold's cells, on a square of the wanted side.
    let stretch = |(row, column): Position| {
        ((2 * row + 1) * side / (2 * fold.height()), (2 * column + 1) * side / (2 * fold.width()))
    };
    let mut drawing = Drawing {
        side,
        segments: Vec::new(),
        places: strip.places.iter().map(|&place| (stretch(fold.place(place)), None)).collect(),
    };
    for &(from, to) in &strip.segments {
        drawing
            .segments
            .extend(fold.corners(from, to).windows(2).map(|pair| (stretch(pair[0]), stretch(pair[1]))));
    }
    // Nothing lies before the strip's first cell or after its last, so both can run on to the outer wall.
    let last_side = if fold.bands % 2 == 1 { EAST } else { WEST };
    let openings =
        tree.entrance.then_some((tree.order[0], WEST)).into_iter().chain(tree.exit.zip(Some(last_side)));
    for (vertex, port) in openings {
        let (place, _) = drawing.places[vertex];
        let at_wall = (place.0, if port == WEST { 0 } else { side - 1 });
        drawing.segments.push((place, at_wall));
        drawing.places[vertex] = (at_wall, Some(port));
    }
    drawing
}
