//! Draws on the picture that a puzzle was read from: the route, the ends, the names, and the graph beside it.

mod centring;
mod colour;
mod marks;
mod route;
mod spreading;
mod vertices;

use std::sync::Arc;

use vertices::Vertices;

use super::graph_figure::GraphFigure;
use super::paint::{Backdrop, Canvas, OPAQUE, Part, Recording};
use super::renderer::Renderer;
use super::searched;
use super::stage::Scene;
use crate::error::{Notes, Result, error};
use crate::graph::Graph;
use crate::maze::{Point, point};
use crate::puzzle::Puzzle;
use crate::search::Solution;

/// A label's radius as a share of a corridor's width, and at most as a share of the picture's longer side.
const LABEL_RADIUS: f64 = 0.43;
const MOST_LABEL_RADIUS: f64 = 1.0 / 36.0;
/// A picture is enlarged for its labels by at most this, and to no more pixels than that.
const MOST_ZOOM: f64 = 12.0;
const MOST_ZOOMED_PIXELS: f64 = 40e6;
/// In pixels.
const LEAST_VERTEX_RADIUS: f64 = 11.0;
/// A vertex of the graph is between so many times as large as a label.
const VERTEX_PER_LABEL: [f64; 2] = [0.6, 1.25];
/// The graph is fitted to the picture's height, and to this many of its widths.
const GRAPH_WIDTH: f64 = 1.5;
/// The room around the graph, in radii of a vertex.
const GRAPH_PADDING: f64 = 1.0;

pub(super) fn scene(options: &Renderer, puzzle: &Puzzle, notes: &mut Notes) -> Result<Scene> {
    let photo = puzzle.photo().ok_or_else(|| {
        error!(
            Usage,
            "`overlay` draws on the picture that a maze was read from, and this input is no picture"
        )
    })?;
    let vertices = (options.labels || options.graph).then(|| Vertices::of(puzzle)).transpose()?;
    let labels = vertices.as_ref().filter(|_| options.labels);
    let found = searched::outcome(options, puzzle, notes)?;
    let solution = Some(Solution::passing(puzzle, &found.path)).filter(Solution::is_solved);
    let course = solution.as_ref().and_then(Solution::course).unwrap_or_default();
    let course = route::smoothed(centring::centred(course, puzzle), photo.corridor);

    let mut backdrop = Backdrop::decode(&photo.file)?;
    let mut colours = options.colours();
    if !options.sets_colour(Part::Path) {
        colours.path = colour::standing_out(&backdrop, &course);
    }
    let own_size = backdrop.size();
    let radius = (LABEL_RADIUS * photo.corridor).min(MOST_LABEL_RADIUS * own_size.x.max(own_size.y));
    if let Some(labels) = labels {
        backdrop.zoom = zoom_for(labels.least_radius() / radius, own_size, notes);
    }
    let [radius, corridor] = [radius, photo.corridor].map(|length| length * backdrop.zoom as f64);

    let (mut over, mut size) = (Recording::default(), backdrop.size());
    if let Some(vertices) = vertices.as_ref().filter(|_| options.graph) {
        let (figure, padding) = fitted_graph(&vertices.graph, radius, size)?;
        let room = figure.size() + padding * 2.0;
        let height = size.y.max(room.y);
        let path = solution.as_ref().map_or(Vec::new(), |solution| vertices.along(solution));
        figure.draw(
            &mut over,
            point(size.x, (height - room.y) / 2.0) + padding,
            &colours,
            &path,
            None,
            false,
        );
        backdrop.top = ((height - size.y) / 2.0) as usize;
        size = point(size.x + room.x, height);
    }
    let course: Vec<Point> = course.into_iter().map(|at| backdrop.place(at)).collect();
    over.set_opacity(colours.opacity(Part::Path));
    route::draw(&mut over, &course, corridor, colours.path);
    over.set_opacity(OPAQUE);
    match labels {
        Some(labels) => marks::draw_labels(&mut over, &backdrop, labels, radius, &colours),
        None => marks::draw_ends(&mut over, &backdrop, puzzle, corridor, &colours),
    }
    Ok(Scene {
        width: size.x.ceil() as usize,
        height: size.y.ceil() as usize,
        colours,
        look: options.look.clone(),
        backdrop: Some(Arc::new(backdrop)),
        walls: None,
        tint: None,
        under: Recording::default(),
        over,
        flat_colours: None,
    })
}

fn zoom_for(wanted: f64, size: Point, notes: &mut Notes) -> usize {
    let affordable = (MOST_ZOOMED_PIXELS / (size.x * size.y)).sqrt().clamp(1.0, MOST_ZOOM).floor();
    let zoom = wanted.ceil().min(affordable).max(1.0);
    if zoom < wanted {
        notes.warn(
            "the corridors are too narrow for names that can be read; an SVG or a PDF can be magnified",
        );
    } else if zoom > 1.0 {
        notes.note(format!("the picture is drawn {zoom} times as large, so that the names can be read"));
    }
    zoom as usize
}

/// A graph about as large as the picture, unless its names would then be hard to read, and its padding.
fn fitted_graph(graph: &Graph, label_radius: f64, picture: Point) -> Result<(GraphFigure, Point)> {
    let padding = point(GRAPH_PADDING, GRAPH_PADDING);
    let unit = GraphFigure::new(graph.clone(), 1.0)?.size() + padding * 2.0;
    let [least, most] = VERTEX_PER_LABEL.map(|share| share * label_radius);
    let fitting = ((picture.y - 1.0) / unit.y).min(GRAPH_WIDTH * picture.x / unit.x);
    let radius = fitting.min(most).max(least).max(LEAST_VERTEX_RADIUS);
    Ok((GraphFigure::new(graph.clone(), radius)?, padding * radius))
}
