//! Makes each tile a wall by chance, as in the random maps of path-finding benchmarks. There are loops and
//! shut-in pockets, and above a density of about 0.4 there is seldom a path.

use crate::error::Result;
use crate::generate::carving::{Carver, Change, Method};
use crate::maze::{Tiles, Topology, row_nodes};

pub(super) const METHOD: Method = Method::Tiles(carve);

fn carve(carver: &mut Carver<'_, '_, Tiles>) -> Result<()> {
    let tiles = *carver.topology;
    let corners = [(0, 0), (tiles.height - 1, tiles.width - 1)].map(|corner| tiles.node(corner));
    carver.report(Change::OpenAll);
    for tile in (0..tiles.height).flat_map(|row| row_nodes(&tiles, row)) {
        if carver.random.chance(carver.tuning.density) && !corners.contains(&tile) {
            carver.plane.clear(tile);
            carver.report(Change::Close(tile));
        }
    }
    Ok(())
}
