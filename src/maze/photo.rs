//! The picture that a maze or a graph was read from, and where its places lie in it.

use super::{Layout, Maze, Node, Point, Position, Spot, Topology, nodes_in, point};

/// Points are in pixels of the picture as it is viewed, so the middle of the first is at ½, ½.
pub(crate) struct Photo {
    pub(crate) file: Vec<u8>,
    /// The usual width of a corridor, in pixels.
    pub(crate) corridor: f64,
    pub(crate) placing: Placing,
}

pub(crate) enum Placing {
    /// For a maze. Cells and the tiles that draw them have the same one.
    Mesh(Mesh),
    /// For a graph: the middle of each edge's corridor, from its source to its target.
    Lines(Vec<Vec<Point>>),
}

impl Photo {
    /// Whether its maze is a grid whose rows are level and evenly spaced.
    pub(crate) fn is_upright_grid(&self) -> bool {
        self.upright_step().is_some()
    }

    pub(crate) fn has_a_tile_for_each_pixel(&self) -> bool {
        self.upright_step().is_some_and(|step| step.is_near(point(1.0, 1.0)))
    }

    fn upright_step(&self) -> Option<Point> {
        let Placing::Mesh(Mesh { knots, tiles_per_knot: 1, .. }) = &self.placing else { return None };
        let &[first, right, below, last] = &knots[..] else { return None };
        (right.is_near(point(last.x, first.y)) && below.is_near(point(first.x, last.y)))
            .then_some(last - first)
    }
}

impl std::fmt::Debug for Photo {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Photo").finish_non_exhaustive()
    }
}

/// Where the middles of evenly spaced tiles are, starting with the first. The others lie between or beyond.
#[derive(Clone, Debug)]
pub(crate) struct Mesh {
    /// Row by row; at least two rows of two.
    pub(crate) knots: Vec<Point>,
    pub(crate) columns: usize,
    pub(crate) tiles_per_knot: usize,
}

impl Mesh {
    /// Upright and even, from the middle of the first tile by `step` a tile.
    pub(crate) fn upright(first: Point, step: Point) -> Self {
        let knots = vec![first, first + point(step.x, 0.0), first + point(0.0, step.y), first + step];
        Self { knots, columns: 2, tiles_per_knot: 1 }
    }

    /// The middle of a tile.
    pub(crate) fn point(&self, (row, column): Position) -> Point {
        let split = |tile: usize, knots: usize| {
            let before = (tile / self.tiles_per_knot).min(knots - 2);
            (before, tile as f64 / self.tiles_per_knot as f64 - before as f64)
        };
        let ((top, down), (left, across)) =
            (split(row, self.knots.len() / self.columns), split(column, self.columns));
        let [upper, lower] = [top, top + 1].map(|row| {
            let first = row * self.columns + left;
            self.knots[first].between(self.knots[first + 1], across)
        });
        upper.between(lower, down)
    }
}

impl Maze {
    /// Where a node or a door is in the maze's photo.
    pub(crate) fn point_in_photo(&self, bit: usize) -> Option<Point> {
        let Placing::Mesh(mesh) = &self.photo.as_ref()?.placing else { return None };
        Some(mesh.point(self.layout.tile_grid()?.position(bit)))
    }

    /// The floor that is nearest to a point of the maze's photo.
    pub(crate) fn spot_in_photo(&self, place: Point) -> Option<Spot> {
        let tiles = self.layout.tile_grid()?;
        let spot = |tile: Node| match self.layout {
            Layout::Square(square) => self.spot_on_tile(square, tile),
            _ => Spot::on(tile),
        };
        let placed = nodes_in(&tiles, &self.open).map_while(|tile| Some((tile, self.point_in_photo(tile)?)));
        // The door between two cells is no place to stand, while an opening is.
        let stands = placed.filter(|&(tile, _)| spot(tile).bit(self.topology()) == tile);
        let nearest =
            stands.map(|(tile, at)| (tile, (at - place).length())).min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.map(|(tile, _)| spot(tile))
    }
}
