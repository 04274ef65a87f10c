//! From a tree back to a maze: check it, draw it along a folded strip, then let the corridors wind.

mod fold;
mod wind;

use fold::{Tree, draw};
use wind::wind;

use super::{Graph, VertexKind};
use crate::bits::Bits;
use crate::error::{Error, Notes, Result, error, first_few, quoted};
use crate::maze::{Layout, Maze, Shape, Spot, Square, Topology};
use crate::random::Random;

impl Graph {
    /// Lays a tree out as a square maze whose graph is this one again, up to the numbering of dead ends and
    /// junctions. A vertex with two edges becomes plain corridor, unless it is the start or an end. Each
    /// seed gives another maze.
    ///
    /// It is an error if the graph has a loop, a one-way edge, a vertex of five edges or separate parts.
    pub fn to_maze(&self, seed: u64) -> Result<Maze> {
        Ok(self.to_maze_with_notes(seed)?.0)
    }

    /// Also returns a line for each thing that the maze does not keep (`warning: …`), such as weights.
    pub fn to_maze_with_notes(&self, seed: u64) -> Result<(Maze, Vec<String>)> {
        let mut notes = Notes::default();
        Ok((self.lay_out(seed, &mut notes)?, notes.into_lines()))
    }

    pub(crate) fn lay_out(&self, seed: u64, notes: &mut Notes) -> Result<Maze> {
        let mut random = Random::new(seed);
        let tree = self.rooted_tree()?;
        let corridors =
            (0..self.vertex_count()).filter(|&vertex| self.kind_of(vertex) == VertexKind::Corridor);
        let corridors = first_few(corridors.map(|vertex| self.name_of(vertex).to_owned()));
        if !corridors.is_empty() {
            notes.warn(format!("vertices with two edges become plain corridor: {corridors}"));
        }
        if self.is_weighted() {
            notes.warn("the maze's corridors do not keep the edges' lengths");
        }

        let drawing = draw(&tree, &mut random);
        let layout = Layout::cells(Shape::Square, drawing.side, drawing.side)?;
        let square = Square::new(drawing.side, drawing.side);
        let mut open = Bits::new(square.bit_len());
        for &(from, to) in &drawing.segments {
            // A piece of corridor is a line of tiles, from one cell's to the other's.
            let corner = |(row, column)| (2 * row + 1, 2 * column + 1);
            let ((top, left), (bottom, right)) = (corner(from.min(to)), corner(from.max(to)));
            (top..=bottom)
                .for_each(|row| open.set_spaced(square.tiles.node((row, left)), right - left + 1, 0));
        }
        let spot = |vertex: usize| {
            let (position, opening) = drawing.places[vertex];
            Spot { node: square.node(position), opening }
        };
        let pinned: Vec<Spot> = self.start.iter().chain(&self.ends).map(|&vertex| spot(vertex)).collect();
        pinned.iter().for_each(|spot| open.set(spot.bit(&square)));
        wind(square, &mut open, &pinned, &mut random);

        let mut maze = Maze { start: self.start.map(spot), ..Maze::new(layout, open) };
        maze.set_ends(self.ends().map(spot).collect());
        Ok(maze)
    }

    /// Checks that this is a tree that squares can hold, and hangs it from a leaf.
    fn rooted_tree(&self) -> Result<Tree> {
        let (adjacency, count) = (self.adjacency(), self.vertex_count());
        (0..count).try_for_each(|vertex| self.check_vertex(vertex))?;
        let is_leaf = |vertex: &usize| adjacency.degree(*vertex) <= 1;
        let is_end = |vertex: &usize| self.kind_of(*vertex) == VertexKind::End;
        let leaves = || (0..count).filter(is_leaf);
        let other_leaf = || leaves().find(|leaf| !is_end(leaf)).or_else(|| leaves().next());
        let root = self.start.filter(is_leaf).or_else(other_leaf).unwrap_or(0);

        let (mut order, mut children, mut parents) = (vec![root], vec![Vec::new(); count], vec![None; count]);
        parents[root] = Some(root);
        let mut next = 0;
        while let Some(&vertex) = order.get(next) {
            let parent = parents[vertex];
            for child in adjacency.neighbours(vertex).filter(|&other| Some(other) != parent) {
                if parents[child].replace(vertex).is_some() {
                    return Err(self.obstacle(child, "is on a loop"));
                }
                children[vertex].push(child);
                order.push(child);
            }
            next += 1;
        }
        if let Some(apart) = parents.iter().position(Option::is_none) {
            return Err(self.obstacle(apart, &format!("is not connected to {}", quoted(self.name_of(root)))));
        }
        Ok(Tree {
            takes_a_cell: (0..count).map(|vertex| self.kind_of(vertex) != VertexKind::Corridor).collect(),
            entrance: self.start == Some(root) && count > 1,
            exit: leaves().find(|leaf| is_end(leaf) && *leaf != root),
            children,
            order,
        })
    }

    fn check_vertex(&self, vertex: usize) -> Result<()> {
        let (links, degree) = (self.adjacency().links(vertex), self.adjacency().degree(vertex));
        if links.iter().any(|link| !link.passable) {
            Err(self.obstacle(vertex, "has a one-way edge"))
        } else if degree > 4 {
            Err(self.obstacle(vertex, &format!("has {degree} edges")))
        } else if degree > links.len() {
            Err(self.obstacle(vertex, "is on a loop"))
        } else {
            Ok(())
        }
    }

    fn obstacle(&self, vertex: usize, fault: &str) -> Error {
        let name = quoted(self.name_of(vertex));
        error!(
            Unsupported,
            "this graph cannot become a maze: {name} {fault}; \
             only a tree with at most four edges a vertex can"
        )
    }
}
