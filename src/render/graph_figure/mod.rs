//! Draws a graph as vertices and edges.

mod layout;

use std::collections::{HashMap, HashSet};

use layout::GraphLayout;

use crate::error::{Result, error};
use crate::graph::Graph;
use crate::limits;
use crate::maze::{Point, point};
use crate::render::paint::{
    ARROW_TIP, Align, Badge, Canvas, Colours, Path, Pen, Segment, Text, Tint, arrow, font,
};

/// Past this many edges, weights are left out and curves are not steered round vertices.
const FEW_EDGES: usize = 150;
/// Past this many, no edge is bent at all.
const MOST_BENT_EDGES: usize = 100 * FEW_EDGES;
/// A graph with loops and fewer vertices than this is spaced widely.
const FEW_VERTICES: usize = 20;
/// A curve is cut into so many steps to test whether it clears the vertices.
const CURVE_STEPS: u32 = 32;
/// Enough halvings of an edge to put its arrowhead within a pixel of the rim.
const BISECTIONS: usize = 16;

// The lengths below are in radii of a vertex.
const SPACING: f64 = 2.8;
const WIDE_SPACING: f64 = 4.4;
/// From one bend that an edge may take to the next.
const BEND_STEP: f64 = 1.6;
/// The gap that a curve keeps from a vertex in its way.
const CURVE_CLEARANCE: f64 = 0.35;
/// An edge from a vertex to itself is a circle, set off upward and to the right.
const LOOP_RADIUS: f64 = 0.75;
const LOOP_OFFSET: f64 = 0.95;
/// How far up and right the far side of that circle is.
const LOOP_REACH: f64 = 1.5;
const EDGE_WIDTH: f64 = 0.1;
const CROWDED_EDGE_WIDTH: f64 = 0.05;
const PATH_WIDTH: f64 = 0.26;
const RIM_WIDTH: f64 = 0.08;
const PATH_RIM_WIDTH: f64 = 0.18;
const WEIGHT_SIZE: f64 = 0.62;
/// An arrowhead's half width, on top of its edge's width.
const ARROW_SIZE: f64 = 0.16;

pub(super) struct GraphFigure {
    pub(super) graph: Graph,
    layout: GraphLayout,
    radius: f64,
    /// How far each edge's control point lies to the right of its middle.
    bends: Vec<f64>,
}

pub(super) fn check_drawable(vertices: usize) -> Result<()> {
    if vertices > limits::DRAWN_VERTICES {
        return Err(error!(
            Limit,
            "more vertices than the 10,000 that a picture can name; write the graph with `to: dot`"
        ));
    }
    Ok(())
}

impl GraphFigure {
    pub(super) fn new(graph: Graph, radius: f64) -> Result<Self> {
        check_drawable(graph.vertex_count())?;
        let stretch = graph.names().map(|name| Badge::stretch_for(name, radius)).fold(0.0, f64::max);
        // Edges outside the tree need room to pass between the vertices.
        let spacing = if graph.edges().len() >= graph.vertex_count() && graph.vertex_count() < FEW_VERTICES {
            WIDE_SPACING
        } else {
            SPACING
        };
        let layout = GraphLayout::new(&graph, point(2.0 * stretch, 0.0) + point(spacing, spacing) * radius);
        let mut figure = Self { graph, layout, radius, bends: Vec::new() };
        figure.bends = figure.choose_bends();
        Ok(figure)
    }

    /// The size with room on all sides for loops and curves.
    pub(super) fn size(&self) -> Point {
        self.layout.size + self.padding() * 2.0
    }

    fn padding(&self) -> Point {
        let has_loop = self.graph.edges().any(|(source, target, _)| source == target);
        let widest = self.bends.iter().fold(0.0, |widest: f64, bend| widest.max(bend.abs()));
        // A curve strays half as far as its control point.
        let padding = if self.layout.is_circle { 0.0 } else { (widest / 2.0 - self.radius).max(0.0) };
        point(1.0, 1.0) * padding.max(if has_loop { LOOP_REACH * self.radius } else { 0.0 })
    }

    /// Bends parallel edges apart, and others round the vertices in their way.
    fn choose_bends(&self) -> Vec<f64> {
        if self.graph.edges().len() > MOST_BENT_EDGES {
            return vec![0.0; self.graph.edges().len()];
        }
        // One-way edges in both directions share a line, with an arrow at each end.
        let shares_lines = self.graph.is_directed() && !self.graph.is_weighted();
        let mut taken: HashMap<(usize, usize), Vec<f64>> = HashMap::new();
        let bend = |(source, target, _): (usize, usize, f64)| {
            let (low, high) = (source.min(target), source.max(target));
            let taken = taken.entry((low, high)).or_default();
            let bend = match taken.first() {
                Some(&first) if shares_lines => first,
                _ => self.free_bend(low, high, taken),
            };
            if !taken.contains(&bend) {
                taken.push(bend);
            }
            if source == low { bend } else { -bend }
        };
        self.graph.edges().map(bend).collect()
    }

    /// The least bend that no other edge between these two has, and if possible one that clears all vertices.
    fn free_bend(&self, low: usize, high: usize, taken: &[f64]) -> f64 {
        let GraphLayout { centres, parents, is_circle, .. } = &self.layout;
        let bends =
            [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5].map(|notch| f64::from(notch) * BEND_STEP * self.radius);
        let mut free = bends.into_iter().filter(|bend| !taken.contains(bend));
        let least = free.clone().next().unwrap_or(0.0);
        let is_branch = least == 0.0 && (parents[low] == Some(high) || parents[high] == Some(low));
        if *is_circle || is_branch || low == high || self.graph.edges().len() > FEW_EDGES {
            return least;
        }
        let is_clear = |&bend: &f64| {
            let samples = (1..CURVE_STEPS)
                .map(|n| self.point_on(low, high, bend, f64::from(n) / f64::from(CURVE_STEPS)));
            let mut others = (0..centres.len()).filter(|&other| other != low && other != high);
            others
                .all(|other| samples.clone().all(|at| !self.covers(other, at, CURVE_CLEARANCE * self.radius)))
        };
        free.find(is_clear).unwrap_or(least)
    }

    fn covers(&self, vertex: usize, at: Point, slack: f64) -> bool {
        let offset = at - self.layout.centres[vertex];
        offset.y.abs() < self.radius + slack && {
            let stretch = Badge::stretch_for(self.graph.name_of(vertex), self.radius);
            point((offset.x.abs() - stretch).max(0.0), offset.y).length() < self.radius + slack
        }
    }

    /// Draws the graph with `path` picked out. A tint replaces the vertices' own colours.
    pub(super) fn draw(
        &self,
        canvas: &mut dyn Canvas,
        origin: Point,
        colours: &Colours,
        path: &[usize],
        tint: Option<&Tint>,
        weights: bool,
    ) {
        let (graph, radius, origin) = (&self.graph, self.radius, origin + self.padding());
        let edges: Vec<_> = graph.edges().zip(self.bends.iter().copied()).collect();
        let has_few = edges.len() <= FEW_EDGES;
        let plain =
            Pen::round(colours.muted(), radius * if has_few { EDGE_WIDTH } else { CROWDED_EDGE_WIDTH });
        let bold = Pen::round(colours.path, PATH_WIDTH * radius);
        for &(edge, bend) in &edges {
            self.draw_edge(canvas, origin, edge, bend, plain);
        }
        for (edge, bend) in self.edges_along(path).into_iter().map(|index| edges[index]) {
            self.draw_edge(canvas, origin, edge, bend, bold);
        }
        if weights && has_few {
            for &((source, target, weight), bend) in &edges {
                draw_weight(
                    canvas,
                    origin + self.point_on(source, target, bend, 0.5),
                    weight,
                    WEIGHT_SIZE * radius,
                    colours,
                );
            }
        }
        let on_path: HashSet<usize> = path.iter().copied().collect();
        for (vertex, name) in graph.names().enumerate() {
            let kind = graph.kind_of(vertex);
            let is_terminal = graph.start == Some(vertex) || graph.ends.binary_search(&vertex).is_ok();
            let fill = match tint {
                Some(tint) if !is_terminal => tint.of_slot(vertex).unwrap_or(colours.background),
                _ => Badge::fill_for(kind, colours),
            };
            let rim = if on_path.contains(&vertex) {
                Pen { width: PATH_RIM_WIDTH * radius, ..bold }
            } else {
                Pen::round(colours.wall, RIM_WIDTH * radius)
            };
            let (centre, stretch) = (origin + self.layout.centres[vertex], Badge::stretch_for(name, radius));
            Badge { name, centre, radius, stretch, fill, rim }.draw(canvas);
        }
    }

    /// The lightest edge for each step of a path.
    fn edges_along(&self, path: &[usize]) -> Vec<usize> {
        let key = |from: usize, to: usize| {
            if self.graph.is_directed() { (from, to) } else { (from.min(to), from.max(to)) }
        };
        let mut lightest: HashMap<_, Option<(f64, usize)>> =
            path.windows(2).map(|pair| (key(pair[0], pair[1]), None)).collect();
        for (index, (source, target, weight)) in self.graph.edges().enumerate() {
            if let Some(best) = lightest.get_mut(&key(source, target))
                && best.is_none_or(|(least, _)| weight < least)
            {
                *best = Some((weight, index));
            }
        }
        path.windows(2).filter_map(|pair| lightest[&key(pair[0], pair[1])]).map(|(_, index)| index).collect()
    }

    fn point_on(&self, source: usize, target: usize, bend: f64, share: f64) -> Point {
        let (from, to) = (self.layout.centres[source], self.layout.centres[target]);
        if source == target {
            return from + point(LOOP_REACH, -LOOP_REACH) * self.radius;
        }
        along(from, control_point(from, to, bend), to, share)
    }

    fn draw_edge(
        &self,
        canvas: &mut dyn Canvas,
        origin: Point,
        (source, target, _): (usize, usize, f64),
        bend: f64,
        pen: Pen,
    ) {
        let (from, to) = (origin + self.layout.centres[source], origin + self.layout.centres[target]);
        if source == target {
            return canvas.stroke(
                &Path::pill(
                    from + point(LOOP_OFFSET, -LOOP_OFFSET) * self.radius,
                    LOOP_RADIUS * self.radius,
                    0.0,
                ),
                pen,
            );
        }
        let line = if bend == 0.0 {
            Segment::Line(to)
        } else {
            Segment::bend(from, control_point(from, to, bend), to)
        };
        canvas.stroke(&Path(vec![Segment::Move(from), line]), pen);
        if self.graph.is_directed() {
            let half_width = ARROW_SIZE * self.radius + pen.width;
            // Bisection finds where the edge meets the target's rim.
            let (mut outside, mut inside) = (0.5, 1.0);
            for _ in 0..BISECTIONS {
                let share = f64::midpoint(outside, inside);
                if self.covers(target, self.point_on(source, target, bend, share), ARROW_TIP * half_width) {
                    inside = share;
                } else {
                    outside = share;
                }
            }
            let [behind, at] =
                [outside - 0.01, outside].map(|share| self.point_on(source, target, bend, share));
            canvas.fill(&arrow(origin + at, (at - behind).unit(), half_width), pen.colour);
        }
    }
}

fn draw_weight(canvas: &mut dyn Canvas, anchor: Point, weight: f64, size: f64, colours: &Colours) {
    let words = ((weight * 100.0).round() / 100.0).to_string();
    // A patch of background, just larger than the number, hides the edge under it.
    let stretch = (size * (font::width(&words) / 2.0 - 0.3)).max(0.0);
    canvas.fill(&Path::pill(anchor, 0.58 * size, stretch), colours.background);
    canvas.text(&Text { words, anchor, align: Align::Centre, size, colour: colours.wall });
}

fn control_point(from: Point, to: Point, bend: f64) -> Point {
    (from + to) * 0.5 + (to - from).unit().right() * bend
}

/// The point so far along a curve with one control point.
fn along(from: Point, control: Point, to: Point, share: f64) -> Point {
    from * (1.0 - share).powi(2) + control * (2.0 * share * (1.0 - share)) + to * share.powi(2)
}
