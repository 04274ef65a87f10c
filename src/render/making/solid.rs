//! The walls on their base as one closed surface, in binary STL.

use std::io::Write;

use super::STL_HEADER;
use super::region::{Corner, Region, micrometres, millimetres};
use super::sizes::Sizes;
use crate::error::Result;

const HEADER_BYTES: usize = 80;

/// Three corners, each with its height. They run anticlockwise, seen from outside.
type Face = [(Corner, i32); 3];

/// Faces meet corner to corner, since each level and each side is built on the same outlines.
pub(super) fn write(
    walls: &Region,
    base: Option<&Region>,
    sizes: &Sizes,
    size: Corner,
    out: &mut dyn Write,
) -> Result<()> {
    let floor_height = micrometres(sizes.base());
    let top_height = floor_height + micrometres(sizes.height());
    let (tops, bottoms) = (walls.triangles(), base.unwrap_or(walls).triangles());
    let floors = base.map_or(Vec::new(), |base| base.without(walls).triangles());
    let faces = || {
        let level = |corners: [Corner; 3], height| corners.map(|corner| (corner, height));
        (bottoms.iter().map(move |&[a, b, c]| level([c, b, a], 0)))
            .chain(base.into_iter().flat_map(move |base| sides(base, 0, floor_height)))
            .chain(floors.iter().map(move |&corners| level(corners, floor_height)))
            .chain(sides(walls, floor_height, top_height))
            .chain(tops.iter().map(move |&corners| level(corners, top_height)))
    };
    write!(out, "{STL_HEADER:HEADER_BYTES$}")?;
    out.write_all(&(faces().count() as u32).to_le_bytes())?;
    Ok(faces().try_for_each(|face| out.write_all(&record(face, size.y)))?)
}

fn sides(region: &Region, low: i32, high: i32) -> impl Iterator<Item = Face> {
    region.edges().flat_map(move |[a, b]| [[(a, low), (b, low), (b, high)], [(a, low), (b, high), (a, high)]])
}

/// A face's normal, its corners, and two bytes that are not used.
fn record([a, b, c]: Face, depth: i32) -> [u8; 50] {
    // A plan's y points down and a solid's up. Mirroring turns a face over, and the swap turns it back.
    let [a, b, c] = [a, c, b].map(|(corner, height)| [corner.x, depth - corner.y, height].map(millimetres));
    let [u, v] = [b, c].map(|to| [0, 1, 2].map(|axis| to[axis] - a[axis]));
    let normal = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| u[i] * v[j] - u[j] * v[i]);
    let length = normal.iter().map(|part| part * part).sum::<f64>().sqrt().max(f64::MIN_POSITIVE);
    let numbers = [normal.map(|part| part / length), a, b, c];
    let mut record = [0; 50];
    for (bytes, &number) in record.chunks_exact_mut(4).zip(numbers.as_flattened()) {
        bytes.copy_from_slice(&(number as f32).to_le_bytes());
    }
    record
}
