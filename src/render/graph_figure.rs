//! Draws a graph as vertices and edges.

use std::collections::{HashMap, HashSet};

use super::canvas::{Align, Canvas, Path, Pen, Point, Segment, Text, point};
use super::font;
use super::graph_layout::GraphLayout;
use super::marks::{Badge, arrow};
use super::theme::Colours;
use super::walls::Tint;
use crate::error::{Result, error};
use crate::graph::Graph;
use crate::limits;

/// Past this many edges, weights are left out and curves are not steered round vertices.
const FEW_EDGES: usize = 150;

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
            "more vertices than the 10,000 that a picture can name; use to-graph --to dot"
        ));
    }
    Ok(())
}

impl GraphFigure {
    pub(super) fn new(graph: Graph, radius: f64) -> Result<Self> {
        check_drawable(graph.vertex_count())?;
        let stretch = graph.names().map(|name| Badge::stretch_for(name, radius)).fold(0.0, f64::max);
        // Edges outside the tree need room to pass between the vertices.
        let spacing =
            if graph.edges().len() >= graph.vertex_count() && graph.vertex_count() < 20 { 4.4 } else { 2.8 };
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
        let padding = if self.layout.is_circle { 0.0 } else { (widest / 2.0 - self.radius).max(0.0) };
        point(1.0, 1.0) * padding.max(if has_loop { 1.5 * self.radius } else { 0.0 })
    }

    fn choose_bends(&self) -> Vec<f64> {
        let GraphLayout { centres, parents, is_circle, .. } = &self.layout;
        let steer = self.graph.edges().len() <= FEW_EDGES;
        let mut taken: HashMap<(usize, usize), Vec<i32>> = HashMap::new();
        let bend = |(source, target, _): (usize, usize, f64)| {
            let (low, high) = (source.min(target), source.max(target));
            let taken = taken.entry((low, high)).or_default();
            let in_tree = parents[low] == Some(high) || parents[high] == Some(low);
            let is_clear = |notch: &i32| {
                let control =
                    control_point(centres[low], centres[high], f64::from(*notch) * 1.6 * self.radius);
                let mut others = (0..centres.len()).filter(|&other| other != low && other != high);
                let samples =
                    (1..32).map(|n| along(centres[low], control, centres[high], f64::from(n) / 32.0));
                others.all(|other| samples.clone().all(|at| !self.covers(other, at, 0.35 * self.radius)))
            };
            let notches = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5];
            let mut free = notches.into_iter().filter(|notch| !taken.contains(notch));
            let plain = free.clone().next().unwrap_or(0);
            // One-way edges in both directions share a line, with an arrow at each end.
            let notch = match () {
                () if self.graph.is_directed() && !self.graph.is_weighted() && !taken.is_empty() => taken[0],
                () if *is_circle || !steer || in_tree && plain == 0 || low == high => plain,
                () => free.find(is_clear).unwrap_or(plain),
            };
            if !taken.contains(&notch) {
                taken.push(notch);
            }
            f64::from(if source == low { notch } else { -notch }) * 1.6 * self.radius
        };
        if self.graph.edges().len() > 100 * FEW_EDGES {
            return vec![0.0; self.graph.edges().len()];
        }
        self.graph.edges().map(bend).collect()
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
        let edges: Vec<(usize, usize, f64)> = graph.edges().collect();
        let few = edges.len() <= FEW_EDGES;
        let plain = Pen::round(colours.muted(), radius * if few { 0.1 } else { 0.05 });
        let bold = Pen::round(colours.path, 0.26 * radius);
        (0..edges.len())
            .for_each(|index| self.draw_edge(canvas, origin, edges[index], self.bends[index], plain));
        for index in self.edges_along(path) {
            self.draw_edge(canvas, origin, edges[index], self.bends[index], bold);
        }
        for (&(source, target, weight), &bend) in edges.iter().zip(&self.bends).filter(|_| weights && few) {
            let anchor = origin + self.point_on(source, target, bend, 0.5);
            let (words, size) = (format!("{}", (weight * 100.0).round() / 100.0), 0.62 * radius);
            let stretch = (size * (font::width(&words) / 2.0 - 0.3)).max(0.0);
            canvas.fill(&Path::pill(anchor, 0.58 * size, stretch), colours.background);
            canvas.text(&Text { words, anchor, align: Align::Centre, size, colour: colours.wall });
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
                Pen { width: 0.18 * radius, ..bold }
            } else {
                Pen::round(colours.wall, 0.08 * radius)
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
            if let Some(best) = lightest
                .get_mut(&key(source, target))
                .filter(|best| best.is_none_or(|(least, _)| weight < least))
            {
                *best = Some((weight, index));
            }
        }
        path.windows(2).filter_map(|pair| lightest[&key(pair[0], pair[1])]).map(|(_, index)| index).collect()
    }

    fn point_on(&self, source: usize, target: usize, bend: f64, share: f64) -> Point {
        let (from, to) = (self.layout.centres[source], self.layout.centres[target]);
        if source == target {
            return from + point(1.5, -1.5) * self.radius;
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
            return canvas
                .stroke(&Path::pill(from + point(0.95, -0.95) * self.radius, 0.75 * self.radius, 0.0), pen);
        }
        let line = if bend == 0.0 {
            Segment::Line(to)
        } else {
            Segment::bend(from, control_point(from, to, bend), to)
        };
        canvas.stroke(&Path(vec![Segment::Move(from), line]), pen);
        if self.graph.is_directed() {
            let half_width = 0.16 * self.radius + pen.width;
            let (mut outside, mut inside) = (0.5, 1.0);
            for _ in 0..16 {
                let share = f64::midpoint(outside, inside);
                let covered =
                    self.covers(target, self.point_on(source, target, bend, share), 1.2 * half_width);
                *if covered { &mut inside } else { &mut outside } = share;
            }
            let [behind, at] =
                [outside - 0.01, outside].map(|share| self.point_on(source, target, bend, share));
            canvas.fill(&arrow(origin + at, (at - behind).unit(), half_width), pen.colour);
        }
    }
}

fn control_point(from: Point, to: Point, bend: f64) -> Point {
    (from + to) * 0.5 + (to - from).unit().right() * bend
}

fn along(from: Point, control: Point, to: Point, share: f64) -> Point {
    from * (1.0 - share).powi(2) + control * (2.0 * share * (1.0 - share)) + to * share.powi(2)
}
