//! From a graph back to a maze: draw it on a grid, let the corridors wind, and name the places.
//!
//! A tree is drawn along a folded strip (`tree`), and any other graph by way of a map on the plane (`general`).

mod bends;
mod fold;
mod general;
mod map;
mod planarity;
mod plot;
mod rectangles;
mod squeeze;
mod tree;
mod untangle;
mod wind;

use super::{Detail, Graph, extract};
use crate::error::{Notes, Result, error, first_few, quoted};
use crate::maze::{Crossing, Layout, Maze, Name, Shape, Spot, Topology, each_port, nodes_in};
use crate::random::Random;

/// The sides of a square.
const MOST_EDGES: usize = 4;

impl Graph {
    /// Lays the graph out as a maze of square cells. The maze keeps the vertices' names, so
    /// [`from_maze`](Self::from_maze) gives this graph again, apart from its weights. A planar graph gets a
    /// flat maze, and any other a weave. Each seed gives another maze.
    ///
    /// It is an error if the graph has a one-way edge or a vertex of five edges. A loop counts as two.
    ///
    /// ```
    /// use mazekit::{Graph, Puzzle, Reader};
    ///
    /// let edges = "gate,hall\nhall,well\nwell,yard\nyard,hall";
    /// let Puzzle::Graph(graph) = Reader::new().read(edges.as_bytes())? else { unreachable!() };
    /// let again = Graph::from_maze(&graph.to_maze(1)?);
    /// assert!(again.names().eq(["gate", "hall", "well", "yard"]));
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    pub fn to_maze(&self, seed: u64) -> Result<Maze> {
        Ok(self.to_maze_with_notes(seed)?.0)
    }

    /// Also returns a line for each thing that the maze does not keep (`warning: …`), such as weights.
    pub fn to_maze_with_notes(&self, seed: u64) -> Result<(Maze, Vec<String>)> {
        let mut notes = Notes::default();
        Ok((self.lay_out(seed, &mut notes)?, notes.into_lines()))
    }

    pub(crate) fn lay_out(&self, seed: u64, notes: &mut Notes) -> Result<Maze> {
        (0..self.vertex_count()).try_for_each(|vertex| self.check_vertex(vertex))?;
        if self.is_weighted() {
            notes.warn("the maze's corridors do not keep the edges' lengths");
        }
        let (random, tree) = (&mut Random::new(seed), tree::rooted(self));
        let mut winder = match &tree {
            Some(tree) => tree::draw(self, tree, random)?,
            None => general::draw(self, random)?,
        };
        winder.wind(random);

        let (square, mut crossings) = (winder.square, Vec::new());
        let mut places = vec![(Spot::on(0), 0); self.vertex_count()];
        for cell in nodes_in(&square, &winder.open) {
            let (doors, inner) = (square.open_doors(&winder.open, cell), winder.inner_doors(cell));
            if let Some(vertex) = winder.vertex_at(cell) {
                places[vertex].0 = Spot { node: cell, opening: each_port(doors & !inner).next() };
            } else if doors.count_ones() as usize == MOST_EDGES {
                crossings.push(Crossing { cell, axis: random.below(2) });
            }
        }
        if let Some(tree) = &tree {
            tree::place_waypoints(tree, &winder, &mut places);
        }
        let layout = Layout::cells(Shape::Square, square.width(), square.rows())?;
        let mut maze =
            Maze { start: self.start.map(|start| places[start].0), ..Maze::new(layout, winder.open) };
        maze.set_ends(self.ends().map(|end| places[end].0).collect());
        if !crossings.is_empty() {
            let count = crossings.len();
            let plural = if count == 1 { "" } else { "s" };
            notes.note(format!(
                "this graph is not planar, so its maze is a weave with {count} crossing{plural}"
            ));
        }
        Ok(self.named(maze.woven(&crossings)?, places, notes))
    }

    /// Gives the maze the vertices' names, unless it would get just those anyway.
    fn named(&self, maze: Maze, places: Vec<(Spot, usize)>, notes: &mut Notes) -> Maze {
        let (usual, spots) = extract(&maze, Detail::Landmarks);
        if usual.names().eq(self.names()) && places.iter().map(|&(spot, _)| Some(spot)).eq(spots) {
            return maze;
        }
        let name = |(text, (spot, rank)): (&str, _)| Name { text: text.to_owned(), spot, rank };
        let names: Vec<Name> = self.names().zip(places).map(name).collect();
        let crowded =
            first_few(names.iter().filter(|name| maze.is_doorway(name.spot)).map(|name| quoted(&name.text)));
        if !crowded.is_empty() {
            notes.note(format!(
                "these vertices stand in doorways, since their corridors are short: {crowded}"
            ));
        }
        Maze { names: Some(names.into()), ..maze }
    }

    fn check_vertex(&self, vertex: usize) -> Result<()> {
        let (links, degree) = (self.adjacency().links(vertex), self.adjacency().degree(vertex));
        let fault = if links.iter().any(|link| !link.passable) {
            "has a one-way edge, and a corridor leads both ways".to_owned()
        } else if degree > MOST_EDGES {
            let loops = if degree > links.len() { " if a loop counts as two" } else { "" };
            format!("has {degree} edges{loops}, and a cell has four sides")
        } else {
            return Ok(());
        };
        Err(error!(Unsupported, "this graph cannot become a maze: {} {fault}", quoted(self.name_of(vertex))))
    }
}
