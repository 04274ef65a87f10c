//! What every shape must keep to.

use super::{Layout, Shape, with_cells};
use crate::bits::Bits;
use crate::maze::{Cells, Port, Position, each_port, fill_nodes, nodes_in};

/// The number of each door between two cells, in the reading order of the first cell and then by its port.
fn door_numbers(cells: &impl Cells) -> Vec<u32> {
    let mut floor = Bits::new(cells.bit_len());
    fill_nodes(cells, &mut floor);
    let mut numbers = Vec::new();
    for cell in nodes_in(cells, &floor) {
        for port in each_port(cells.neighbours_in(&floor, cell)) {
            let (door, next) = (cells.door(cell, port), cells.step(cell, port));
            assert_eq!(cells.numbered_door(cells.door_number(door)), door);
            if cells.position(cell) < cells.position(next) {
                numbers.push(cells.door_number(door));
            }
        }
    }
    numbers
}

/// These values follow from the documented formulas. If one changes, so do Kruskal's mazes.
#[test]
fn door_numbers_never_change() {
    for shape in Shape::all() {
        let expected: &[u32] = match shape {
            Shape::Square => &[19, 26, 21, 28, 30, 35, 37],
            Shape::Hex => &[21, 22, 25, 26, 27, 30, 31, 41, 45],
            Shape::Triangle => &[25, 26, 29, 34, 45, 49],
            Shape::Round => &[27, 31, 35, 39, 43, 47, 26, 46, 30, 34, 38, 42],
        };
        let layout = Layout::cells(shape, 3, 2).unwrap();
        assert_eq!(with_cells!(&layout, cells => door_numbers(cells), _ => Vec::new()), expected, "{shape}");
    }
}

#[test]
fn door_numbers_never_change_in_a_large_maze() {
    fn number(cells: &impl Cells, position: Position, port: Port) -> u32 {
        cells.door_number(cells.door(cells.node(position), port))
    }
    for (shape, port, expected) in [
        (Shape::Square, 2, 17_302),
        (Shape::Hex, 3, 17_319),
        (Shape::Triangle, 1, 17_233),
        (Shape::Round, 3, 63_239),
    ] {
        let layout = Layout::cells(shape, 100, 70).unwrap();
        let found = with_cells!(&layout, cells => Some(number(cells, (41, 65), port)), _ => None);
        assert_eq!(found, Some(expected), "{shape}");
    }
}

#[test]
fn wall_passes_hold_each_port_once() {
    let shapes = Shape::all().map(|shape| Layout::cells(shape, 3, 2));
    for layout in shapes.chain([Layout::tiles(3, 2)]).map(Result::unwrap) {
        let mut ports = layout.geometry().wall_passes().concat();
        ports.sort_unstable();
        assert!(ports.into_iter().eq(0..layout.topology().port_count()), "{layout:?}");
    }
}
