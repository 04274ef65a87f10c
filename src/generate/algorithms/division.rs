//! Starts from an empty room, divides it by a wall with one gap, and does the same to both halves. The long
//! straight walls show at a glance where the solution must pass.

use std::ops::Range;

use crate::error::Result;
use crate::generate::carving::{Carver, Change, Method};
use crate::maze::{EAST, Port, Position, SOUTH, Square, Topology};

pub(super) const METHOD: Method = Method::Rows(carve);

fn carve(carver: &mut Carver<'_, '_, Square>) -> Result<()> {
    let square = *carver.topology;
    for row in 0..square.rows() {
        let first = square.node((row, 0));
        carver.plane.set_spaced(square.door(first, EAST), square.width() - 1, 1);
        if row + 1 < square.rows() {
            carver.plane.set_spaced(square.door(first, SOUTH), square.width(), 1);
        }
    }
    carver.report(Change::OpenAll);

    let mut rooms = vec![(0..square.rows(), 0..square.width())];
    while let Some((rows, columns)) = rooms.pop() {
        if rows.len() < 2 || columns.len() < 2 {
            continue;
        }
        if rows.len() > columns.len() || rows.len() == columns.len() && carver.random.below(2) == 0 {
            let cut = rows.start + 1 + carver.random.below(rows.len() - 1);
            build_wall(carver, columns.clone(), |column| (cut - 1, column), SOUTH);
            rooms.extend([(cut..rows.end, columns.clone()), (rows.start..cut, columns)]);
        } else {
            let cut = columns.start + 1 + carver.random.below(columns.len() - 1);
            build_wall(carver, rows.clone(), |row| (row, cut - 1), EAST);
            rooms.extend([(rows.clone(), cut..columns.end), (rows, columns.start..cut)]);
        }
    }
    Ok(())
}

fn build_wall(
    carver: &mut Carver<'_, '_, Square>,
    span: Range<usize>,
    cell: impl Fn(usize) -> Position,
    side: Port,
) {
    let gap = span.start + carver.random.below(span.len());
    for along in span.filter(|&along| along != gap) {
        let door = carver.topology.door(carver.topology.node(cell(along)), side);
        carver.plane.clear(door);
        carver.report(Change::Close(door));
    }
}
