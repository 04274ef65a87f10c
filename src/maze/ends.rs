//! The rules that find a start and ends where no flag or mark gives them.

use super::{Layout, Maze, Node, Spot, Tiles, Topology, Wrap, each_port, nodes_in};

/// What a format's users assume of a maze without marks or openings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fallback {
    FirstToLast,
    /// From the bottom left to the centre.
    Micromouse,
}

/// Which of the two were mere guesses, and so deserve a note.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Settled {
    pub(crate) guessed_start: bool,
    pub(crate) guessed_end: bool,
}

impl Maze {
    /// Fills in the start and the ends, each only if it is missing. Either may stay missing, where a corner
    /// is blocked or there is an entrance alone.
    pub(crate) fn settle_ends(&mut self, fallback: Fallback) -> Settled {
        if self.start.is_some() && !self.ends.is_empty() {
            return Settled::default();
        }
        let Some(tiles) = self.layout.tile_grid() else { return self.settle_on_sheets() };
        let walled = tiles.is_walled(&self.open);
        let corners = [(0, 0), (tiles.height - 1, tiles.width - 1)].map(|corner| tiles.node(corner));
        let [first, last] = corners.map(|corner| self.open.get(corner).then_some(Spot::on(corner)));
        // Tiles run from corner to corner, unless a wall around them shows that its gaps are meant.
        if self.is_tiles() && (first.is_some() && last.is_some() || !walled) {
            self.settle_between(first, last);
            return Settled::default();
        }
        let openings = self.openings(tiles, tiles.border());
        // A contest maze with one gap in its wall is still run to the centre.
        if fallback == Fallback::Micromouse && (openings.len() < 2 || !walled) {
            self.settle_for_micromouse();
            return Settled::default();
        }
        if openings.is_empty() {
            return self.settle_on_floor();
        }
        self.settle_at_openings(&openings)
    }

    /// The same rules for squares with levels or seams. A gap in a seam is a way across, and no opening.
    fn settle_on_sheets(&mut self) -> Settled {
        let Some(tiles) = self.layout.sheet().tile_grid() else { return self.settle_on_floor() };
        let corners = [(0, 0), (self.height() - 1, self.width() - 1)];
        if self.is_tiles() && corners.iter().all(|&corner| self.is_floor(corner)) {
            let [first, last] = corners.map(|corner| Some(Spot::on(self.topology().node(corner))));
            self.settle_between(first, last);
            return Settled::default();
        }
        let [wraps_rows, wraps_columns] = self.wrap().map_or([false; 2], Wrap::axes);
        let faces_outside = |&tile: &Node| {
            let (row, column) = tiles.position(tile);
            !wraps_rows && (row == 0 || row + 1 == tiles.height)
                || !wraps_columns && (column == 0 || column + 1 == tiles.width)
        };
        let rim: Vec<Node> = tiles.border().filter(faces_outside).collect();
        let (plain, mut openings) = (self.unwoven(), Vec::<Vec<Spot>>::new());
        for level in 0..self.levels() {
            let sheet = plain.sheet(level);
            let raised = |spot: Spot| {
                let (row, column) = sheet.topology().position(spot.node);
                Spot { node: self.topology().node((level * sheet.height() + row, column)), ..spot }
            };
            let own = sheet.openings(tiles, rim.iter().copied());
            openings.extend(own.into_iter().map(|opening| opening.into_iter().map(raised).collect()));
        }
        let is_walled = 4 * openings.iter().map(Vec::len).sum::<usize>() <= rim.len() * self.levels();
        if openings.is_empty() || self.is_tiles() && !is_walled {
            return self.settle_on_floor();
        }
        self.settle_at_openings(&openings)
    }

    /// Takes `first` as the start and `last` as the end, or the other way round where that keeps a given
    /// start or end from being both.
    fn settle_between(&mut self, first: Option<Spot>, last: Option<Spot>) {
        let clash =
            self.start.is_some() && self.start == last || first.is_some_and(|spot| self.ends.contains(&spot));
        let (start, end) = if clash { (last, first) } else { (first, last) };
        self.start = self.start.or(start);
        if self.ends.is_empty() {
            self.ends.extend(end);
        }
    }

    fn settle_on_floor(&mut self) -> Settled {
        let settled = Settled { guessed_start: self.start.is_none(), guessed_end: self.ends.is_empty() };
        let floor = || nodes_in(self.topology(), &self.open).map(Spot::on);
        let (first, last) = (floor().next(), floor().next_back());
        self.settle_between(first, last);
        settled
    }

    fn settle_at_openings(&mut self, openings: &[Vec<Spot>]) -> Settled {
        // A mark in the cell behind an opening claims that opening too.
        let holds = |opening: &[Spot], spot: Spot| {
            opening.iter().any(|&gap| gap == spot || Spot::on(gap.node) == spot)
        };
        if self.start.is_none() {
            let entrance = openings.iter().find(|opening| !self.ends.iter().any(|&end| holds(opening, end)));
            self.start = entrance.map(|opening| opening[0]);
        }
        let Some(start) = self.start else { return self.settle_on_floor() };
        if self.ends.is_empty() {
            self.set_ends(
                openings.iter().filter(|opening| !holds(opening, start)).flatten().copied().collect(),
            );
        }
        Settled::default()
    }

    fn settle_for_micromouse(&mut self) {
        let (width, height) = (self.width(), self.height());
        self.start = self.start.or(self.spot_at((height - 1, 0), "start").ok());
        if self.ends.is_empty() {
            // One cell of an odd side, two of an even one.
            let middle = |side: usize| (side - 1) / 2..=side / 2;
            let centre = middle(height).flat_map(|row| middle(width).map(move |column| (row, column)));
            self.ends = centre.filter_map(|cell| self.spot_at(cell, "end").ok()).collect();
        }
    }

    /// The groups of adjacent floor tiles in the border, and the tiles of each, in reading order.
    fn openings(&self, tiles: Tiles, border: impl Iterator<Item = Node>) -> Vec<Vec<Spot>> {
        let gaps: Vec<Node> = border.filter(|&tile| self.open.get(tile)).collect();
        let mut grouped = vec![false; gaps.len()];
        let mut openings = Vec::new();
        for first in 0..gaps.len() {
            let (mut pending, mut opening) = (vec![first], Vec::new());
            while let Some(index) = pending.pop() {
                if !std::mem::replace(&mut grouped[index], true) {
                    opening.push(gaps[index]);
                    let beside = each_port(tiles.ways(&self.open, gaps[index]))
                        .map(|port| tiles.step(gaps[index], port));
                    pending.extend(beside.filter_map(|tile| gaps.binary_search(&tile).ok()));
                }
            }
            opening.sort_unstable();
            let spot = |tile| match self.layout {
                Layout::Square(square) => self.spot_on_tile(square, tile),
                _ => Spot::on(tile),
            };
            if !opening.is_empty() {
                openings.push(opening.into_iter().map(spot).collect());
            }
        }
        openings
    }

    /// The cell behind each end that is an opening, unless that cell is an end itself.
    pub(crate) fn exit_cells(&self) -> Vec<Node> {
        let topology = self.topology();
        let is_end = |cell: &Node| self.ends.binary_search_by_key(cell, |end| end.bit(topology)).is_ok();
        let cells = self.ends.iter().filter(|end| end.opening.is_some()).map(|end| end.node);
        cells.filter(|cell| !is_end(cell)).collect()
    }

    /// Whether the start is a floor tile in the border of a walled grid.
    pub(crate) fn starts_at_opening(&self) -> bool {
        let (Layout::Tiles(tiles), Some((row, column))) = (&self.layout, self.start()) else { return false };
        let in_border = row == 0 || column == 0 || row + 1 == tiles.height || column + 1 == tiles.width;
        in_border && tiles.is_walled(&self.open)
    }
}
