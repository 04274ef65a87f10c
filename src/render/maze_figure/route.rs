//! The line of a path. It breaks off at stairs and seams, and goes on at their other end.

use super::grid::Grid;
use super::seams;
use crate::maze::{Doorway, Maze, Node, Spot};
use crate::render::paint::{Canvas, Path, Pen, Segment};

/// A long path is drawn in pieces, so that a band can pass over those that it does not touch.
const SEGMENTS_PER_PIECE: usize = 256;
/// The length of a bend's handles, as a share of its chord. It makes a right-angled turn nearly circular.
const BEND_HANDLE: f64 = 0.38;

pub(super) fn draw_path(canvas: &mut dyn Canvas, grid: &Grid, maze: &Maze, nodes: &[Node], pen: Pen) {
    let (Some(&first), Some(&last)) = (nodes.first(), nodes.last()) else { return };
    let opening = |spot: Option<&Spot>| spot.and_then(|spot| Some(grid.doorway(spot.node, spot.opening?)));
    let mut entrance = Vec::from_iter(opening(maze.start.as_ref().filter(|start| start.node == first)));
    let mut begun = 0;
    for index in (1..nodes.len()).filter(|_| grid.layout.compound().is_some()) {
        if let Some([out, back_in]) = break_between(grid, nodes[index - 1], nodes[index]) {
            draw_leg(canvas, grid, &entrance, &nodes[begun..index], &out, pen);
            (entrance, begun) = (back_in, index);
        }
    }
    let exit = opening(maze.ends.iter().find(|end| end.node == last));
    draw_leg(canvas, grid, &entrance, &nodes[begun..], exit.as_slice(), pen);
}

/// Draws a path again where it runs over a bridge, and `overlap` beyond, since the bridge was drawn on top of it.
pub(super) fn draw_on_bridges(canvas: &mut dyn Canvas, grid: &Grid, nodes: &[Node], pen: Pen, overlap: f64) {
    let Some(compound) = grid.layout.compound().filter(|_| grid.layout.is_woven()) else { return };
    for (index, pair) in nodes.windows(2).enumerate() {
        let [from, bridge] = [pair[0], pair[1]];
        if grid.layout.is_crossing(bridge) && compound.surface(bridge) == bridge {
            let towards = seams::crossed_by(grid, bridge, from)
                .map_or_else(|| grid.crossing(bridge, from), |ways| ways[0]);
            let (start, centre) = (towards.at + towards.out * overlap, grid.centre(bridge));
            let end = if index + 2 == nodes.len() { centre } else { centre * 2.0 - start };
            canvas.stroke(&Path(vec![Segment::Move(start), Segment::Line(end)]), pen);
        }
    }
}

/// If the line breaks at this step, the doorways that lead out from each of the two nodes. Stairs have none.
fn break_between(grid: &Grid, from: Node, to: Node) -> Option<[Vec<Doorway>; 2]> {
    let level = |node| grid.topology().place(node)[0];
    if level(from) != level(to) {
        return Some(Default::default());
    }
    Some(seams::crossed_by(grid, from, to)?.map(|doorway| vec![doorway, seams::at_tag(grid, doorway)]))
}

/// Draws a smooth line that crosses each doorway at a right angle. The doorways at both ends lead outward, and
/// without any the line stops in the middle of its cell.
fn draw_leg(
    canvas: &mut dyn Canvas,
    grid: &Grid,
    entrance: &[Doorway],
    nodes: &[Node],
    exit: &[Doorway],
    pen: Pen,
) {
    let (first, last) = (nodes[0], nodes[nodes.len() - 1]);
    let way_in = entrance.iter().rev().map(|&door| Doorway { out: door.out * -1.0, ..door });
    let crossings = nodes.windows(2).map(|pair| grid.crossing(pair[0], pair[1]));
    let mut doorways = way_in.chain(crossings).chain(exit.iter().copied());
    let Some(mut previous) = doorways.next() else { return };

    let mut path = Path::default();
    path.go_to(if entrance.is_empty() { grid.centre(first) } else { previous.at });
    if entrance.is_empty() {
        path.line_to(previous.at);
    }
    for next in doorways {
        if path.0.len() > SEGMENTS_PER_PIECE && canvas.is_opaque() {
            canvas.stroke(&std::mem::take(&mut path), pen);
            path.go_to(previous.at);
        }
        bend(&mut path, previous, next);
        previous = next;
    }
    if exit.is_empty() {
        path.line_to(grid.centre(last));
    }
    canvas.stroke(&path, pen);
}

/// Continues through a cell, from one doorway to the next. Both point the way that the line runs.
pub(super) fn bend(path: &mut Path, previous: Doorway, next: Doorway) {
    let stride = next.at - previous.at;
    if stride.unit().is_near(next.out) && previous.out.is_near(next.out) {
        path.line_to(next.at);
    } else {
        let handle = BEND_HANDLE * stride.length();
        path.0.push(Segment::Curve(
            previous.at + previous.out * handle,
            next.at - next.out * handle,
            next.at,
        ));
    }
}
