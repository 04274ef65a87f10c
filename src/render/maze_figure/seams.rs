//! The openings in edges that wrap. The two ends of each passage bear the same number.

use super::grid::Grid;
use crate::bits::Bits;
use crate::maze::{Doorway, Maze, Node, Point, Port, Shape, each_port, point};
use crate::render::paint::{Align, Canvas, Colours, Path, Text, font};

/// A tag's radius, and how far outside its opening it stands, in cell sizes: on a straight edge, and on jagged
/// ones, where openings face each other.
const STRAIGHT_TAG: [f64; 2] = [0.32, 0.42];
const TRIANGLE_TAG: [f64; 2] = [0.27, 0.08];
const NARROW_TAG: [f64; 2] = [0.21, 0.08];
/// In pixels. A smaller tag has no room for a number.
const LEAST_NUMBERED: f64 = 4.5;
/// The size of a number, and its greatest width, in radii of its tag.
const NUMBER_SIZE: f64 = 1.25;
const NUMBER_WIDTH: f64 = 1.6;

/// The radius of a tag and its distance from its opening, in pixels.
fn tag_size(grid: &Grid) -> [f64; 2] {
    let shares = match grid.layout.shape() {
        Shape::Square => STRAIGHT_TAG,
        Shape::Triangle => TRIANGLE_TAG,
        _ => NARROW_TAG,
    };
    shares.map(|share| share * grid.scale.cell)
}

/// An opening in a seam, moved out to the middle of its tag.
pub(super) fn at_tag(grid: &Grid, Doorway { at, out }: Doorway) -> Doorway {
    Doorway { at: at + out * tag_size(grid)[1], out }
}

/// If a step crosses a seam, the ways out of the sheet at its two ends.
pub(super) fn crossed_by(grid: &Grid, from: Node, to: Node) -> Option<[Doorway; 2]> {
    let topology = grid.topology();
    let [here, there] = [from, to].map(|node| topology.place(node));
    let is_far = |axis: usize| here[axis].abs_diff(there[axis]) > 1;
    if grid.layout.wrap().is_none() || !is_far(1) && !is_far(2) {
        return None;
    }
    if let Some(port) = each_port(topology.ports(from)).find(|&port| topology.step(from, port) == to) {
        return Some([grid.doorway(from, port), grid.doorway(to, topology.back(from, port))]);
    }
    // A diagonal move between tiles has no port here, and leaves by a corner.
    let heading = |axis: usize| {
        (there[axis] as f64 - here[axis] as f64).signum() * if is_far(axis) { -1.0 } else { 1.0 }
    };
    let corner = |node, towards: Point| Doorway {
        at: grid.centre(node) + towards * (grid.scale.cell / 2.0),
        out: towards.unit(),
    };
    let towards = point(heading(2), heading(1));
    Some([corner(from, towards), corner(to, towards * -1.0)])
}

/// Numbers the maze's passages through its seams, and tags those that are open in `shown`.
pub(super) fn draw_tags(canvas: &mut dyn Canvas, grid: &Grid, maze: &Maze, shown: &Bits, colours: &Colours) {
    let topology = grid.topology();
    for (number, (node, port)) in (1_usize..).zip(passages(maze)) {
        if shown.get(topology.door(node, port)) {
            for (node, port) in [(node, port), (topology.step(node, port), topology.back(node, port))] {
                let centre = at_tag(grid, grid.doorway(node, port)).at;
                draw_tag(canvas, centre, tag_size(grid)[0], number, colours);
            }
        }
    }
}

pub(super) fn draw_tag(
    canvas: &mut dyn Canvas,
    centre: Point,
    radius: f64,
    number: usize,
    colours: &Colours,
) {
    let has_number = radius >= LEAST_NUMBERED;
    canvas.fill(&Path::pill(centre, radius, 0.0), if has_number { colours.faint() } else { colours.muted() });
    if has_number {
        let words = number.to_string();
        let size = radius * NUMBER_SIZE.min(NUMBER_WIDTH / font::width(&words));
        canvas.text(&Text { words, anchor: centre, align: Align::Centre, size, colour: colours.wall });
    }
}

/// Each passage through a seam, by its end at the top or on the left. Those at the top of a level come first.
fn passages(maze: &Maze) -> Vec<(Node, Port)> {
    let Some(compound) = maze.layout.compound().filter(|_| maze.wrap().is_some()) else { return Vec::new() };
    let (topology, rows) = (maze.topology(), maze.level_height());
    let edge = (0..maze.height()).flat_map(|row| {
        let columns = if row % rows == 0 { maze.width() } else { 1 };
        (0..columns).map(move |column| topology.node((row, column)))
    });
    // Both passages of a crossing may lead through a seam.
    let nodes = edge.flat_map(|cell| [Some(cell), compound.tunnel_under(cell)]).flatten();
    let mut passages = Vec::new();
    for node in nodes.filter(|&node| maze.open.get(node)) {
        for port in
            each_port(topology.ways(&maze.open, node)).filter(|&port| compound.crosses_seam(node, port))
        {
            let [here, there] = [node, topology.step(node, port)].map(|node| topology.place(node));
            let axis = if here[1].abs_diff(there[1]) > 1 { 1 } else { 2 };
            if here[axis] < there[axis] {
                passages.push(((here[0], axis), node, port));
            }
        }
    }
    passages.sort_by_key(|&(edge, ..)| edge);
    passages.into_iter().map(|(_, node, port)| (node, port)).collect()
}
