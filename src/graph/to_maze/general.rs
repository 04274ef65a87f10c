//! Draws any graph with at most four edges a vertex: each part with right angles, and then all of them side by
//! side, shaken and squeezed until they are compact.

use std::cmp::Reverse;

use super::bends::turns;
use super::fold::Fold;
use super::plot::{Cell, Plot};
use super::rectangles::{Sketch, sketch};
use super::squeeze::squeezed;
use super::untangle::{Part, untangle};
use super::wind::{CELLS_PER_VERTEX, Winder};
use crate::error::{Result, error};
use crate::graph::Graph;
use crate::limits;
use crate::maze::{EAST, Topology, WEST, each_port};
use crate::random::Random;

const CELLS_PER_CROSSING: usize = 3;
/// A plot that is more than so many times as long as it is wide is folded.
const MOST_SLENDERNESS: usize = 3;
/// Squeezing ends after so many rounds in a row that gain nothing.
const MOST_IDLE_SQUEEZES: usize = 25;
/// The squeezes times the cells stay below this, so that a large plot is squeezed less.
const SQUEEZE_WORK: usize = 4_000_000;

/// The corridors before they wind.
pub(super) fn draw(graph: &Graph, random: &mut Random) -> Result<Winder> {
    if graph.vertex_count() > limits::LAID_OUT_VERTICES {
        return Err(error!(
            Limit,
            "this graph is no tree, and is past the limit of 20,000 vertices for a maze of such a graph"
        ));
    }
    let degree = |vertex: usize| graph.adjacency().degree(vertex);
    let entrance = graph.start.filter(|&start| degree(start) == 1);
    let exit = graph.ends().find(|&end| degree(end) == 1 && Some(end) != entrance);
    let (mut sketches, mut crossings) = (Vec::new(), 0);
    for part in parts(graph, [entrance, exit]) {
        let map = untangle(&part, crossings, random)?;
        crossings += map.crossing_count();
        let drawn = if part.edges.is_empty() {
            Sketch::of_one_cell()
        } else {
            sketch(&map, &turns(&map, &part.outer, random))
        };
        sketches.push((drawn, part.vertices));
    }
    // A vertex without edges has no corridor that could fill more cells.
    let room = |vertex| if degree(vertex) == 0 { 1 } else { CELLS_PER_VERTEX };
    let wanted = (0..graph.vertex_count()).map(room).sum::<usize>() + CELLS_PER_CROSSING * crossings;

    let mut plot = folded(squeezed(&side_by_side(sketches)?, random)?)?;
    for (vertex, side) in entrance.zip(Some(WEST)).into_iter().chain(exit.zip(Some(EAST))) {
        plot = squeezed(&plot.with_opening(vertex, side)?, random)?;
    }
    let (mut work, mut idle) = (0, 0);
    // It is enough if the plot fits a square of the wanted area.
    while plot.width.max(plot.height).pow(2) > wanted && idle < MOST_IDLE_SQUEEZES && work < SQUEEZE_WORK {
        let (area, mut winder) = (plot.area(), winder_of(&plot));
        winder.shake(random);
        plot = squeezed(&plot_of(&winder, &plot)?, random)?;
        (work, idle) = (work + area, if plot.area() < area { 0 } else { idle + 1 });
    }
    let (mut width, mut height) = (plot.width, plot.height);
    while width * height < wanted {
        *(if width <= height { &mut width } else { &mut height }) += 1;
    }
    Ok(winder_of(&plot.stretched(width, height)?))
}

fn parts(graph: &Graph, outer: [Option<usize>; 2]) -> Vec<Part> {
    // Each vertex's part, and its number there.
    let (mut parts, mut homes) = (Vec::<Part>::new(), vec![None; graph.vertex_count()]);
    for first in 0..graph.vertex_count() {
        let (mut part, mut pending) = (Part::default(), vec![first]);
        while let Some(vertex) = pending.pop() {
            if homes[vertex].is_none() {
                homes[vertex] = Some((parts.len(), part.vertices.len()));
                part.vertices.push(vertex);
                pending.extend(graph.adjacency().neighbours(vertex));
            }
        }
        parts.extend(Some(part).filter(|part| !part.vertices.is_empty()));
    }
    let home = |vertex: usize| homes[vertex].unwrap_or_default();
    for (source, target, _) in graph.edges() {
        parts[home(source).0].edges.push((home(source).1, home(target).1));
    }
    outer.into_iter().flatten().map(home).for_each(|(part, vertex)| parts[part].outer.push(vertex));
    parts
}

/// Puts the parts, each with its vertices, on shelves that make about a square. The tallest come first.
fn side_by_side(mut sketches: Vec<(Sketch, Vec<usize>)>) -> Result<Plot> {
    sketches.sort_by_key(|(sketch, _)| Reverse(sketch.height));
    let area: usize = sketches.iter().map(|(sketch, _)| sketch.width * sketch.height).sum();
    let width = sketches.iter().map(|(sketch, _)| sketch.width).fold(area.isqrt(), usize::max);
    let (mut corners, mut top, mut left, mut height) = (Vec::new(), 0, 0, 0);
    for (sketch, _) in &sketches {
        if left + sketch.width > width {
            (top, left) = (height, 0);
        }
        corners.push((top, left));
        (left, height) = (left + sketch.width, height.max(top + sketch.height));
    }
    let mut plot = Plot::new(width, height)?;
    for ((sketch, vertices), (top, left)) in sketches.into_iter().zip(corners) {
        let moved = |(row, column): (usize, usize)| (top + row, left + column);
        sketch.segments.into_iter().for_each(|(from, to)| plot.join(moved(from), moved(to)));
        for (vertex, place) in vertices.into_iter().zip(sketch.places) {
            plot[moved(place)].vertex = Some(vertex as u32);
        }
    }
    Ok(plot)
}

fn folded(plot: Plot) -> Result<Plot> {
    let strip = if plot.height > plot.width { plot.transposed() } else { plot };
    if strip.width <= MOST_SLENDERNESS * strip.height {
        return Ok(strip);
    }
    let fold = Fold::squarest(strip.width, strip.height);
    let mut plot = Plot::new(fold.width(), fold.height())?;
    for (from, to) in strip.segments() {
        fold.corners(from, to).windows(2).for_each(|pair| plot.join(pair[0], pair[1]));
    }
    strip.positions().for_each(|at| plot[fold.place(at)].vertex = strip[at].vertex);
    Ok(plot)
}

fn winder_of(plot: &Plot) -> Winder {
    let mut winder = Winder::new(plot.width, plot.height);
    for at in plot.positions().filter(|&at| !plot[at].is_empty()) {
        let (Cell { doors, vertex, opening }, cell) = (plot[at], winder.square.node(at));
        winder.open.set(cell);
        each_port(doors).for_each(|side| winder.open.set(winder.square.door(cell, side)));
        if let Some(vertex) = vertex {
            winder.mark(cell, vertex as usize);
        }
        if let Some(side) = opening {
            winder.pin(cell, Some(side.into()));
        }
    }
    winder
}

/// The reverse, for a winder that was made from `before`. Openings have not moved.
fn plot_of(winder: &Winder, before: &Plot) -> Result<Plot> {
    let mut plot = Plot::new(before.width, before.height)?;
    for at in before.positions() {
        let cell = winder.square.node(at);
        let vertex = winder.vertex_at(cell).map(|vertex| vertex as u32);
        plot[at] = Cell { doors: winder.inner_doors(cell), vertex, opening: before[at].opening };
    }
    Ok(plot)
}
