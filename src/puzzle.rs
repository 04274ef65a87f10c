//! Either of the two things that can be read, solved and drawn.

use crate::error::{Result, error};
use crate::graph::Graph;
use crate::maze::{Maze, Node, Photo};

pub(crate) const NO_ENDS_IN_PICTURE: &str = "this picture does not show where to start and end; \
    give the pixels as `start: ROW,COLpx` and `end: ROW,COLpx`";

/// A maze or a graph. Whatever takes `impl Into<Puzzle>` takes a [`Maze`], a [`Graph`] or a reference to
/// either, and copies no walls or edges.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Puzzle {
    /// Tiles or cells.
    Maze(Maze),
    /// Named vertices.
    Graph(Graph),
}

impl Puzzle {
    pub(crate) fn start_node(&self) -> Option<Node> {
        match self {
            Self::Maze(maze) => maze.start.map(|spot| spot.node),
            Self::Graph(graph) => graph.start,
        }
    }

    pub(crate) fn end_nodes(&self) -> Vec<Node> {
        match self {
            Self::Maze(maze) => maze.ends.iter().map(|spot| spot.node).collect(),
            Self::Graph(graph) => graph.ends.clone(),
        }
    }

    /// The picture that this was read from.
    pub(crate) fn photo(&self) -> Option<&Photo> {
        match self {
            Self::Maze(maze) => maze.photo.as_deref(),
            Self::Graph(graph) => graph.photo(),
        }
    }

    /// A picture that shows no ends is no maze without a path, so to solve it is an error.
    pub(crate) fn check_ends(&self) -> Result<()> {
        if self.photo().is_some() && (self.end_nodes().is_empty() || !self.has_placed_start()) {
            return Err(error!(Input, "{NO_ENDS_IN_PICTURE}"));
        }
        Ok(())
    }

    /// The graph of a maze without a start has an `S` that is nowhere.
    fn has_placed_start(&self) -> bool {
        match self {
            Self::Maze(maze) => maze.start.is_some(),
            Self::Graph(graph) => graph.start.and_then(|start| graph.position(start)).is_some(),
        }
    }

    /// Whether two readings of a file come to the same thing.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Maze(one), Self::Maze(other)) => one == other,
            (Self::Graph(one), Self::Graph(other)) => {
                (one.is_directed(), one.start, &one.ends) == (other.is_directed(), other.start, &other.ends)
                    && one.names().eq(other.names())
                    && one.edges().eq(other.edges())
            }
            _ => false,
        }
    }

    /// What its places are: `tiles`, `cells` or `vertices`.
    pub(crate) fn unit(&self) -> &'static str {
        match self {
            Self::Maze(maze) if maze.is_tiles() => "tiles",
            Self::Maze(_) => "cells",
            Self::Graph(_) => "vertices",
        }
    }

    /// Its kind and size, for a message.
    pub(crate) fn description(&self) -> String {
        match self {
            Self::Maze(maze) => {
                let levels =
                    if maze.levels() > 1 { format!(" on {} levels", maze.levels()) } else { String::new() };
                format!("a maze of {}x{} {}{levels}", maze.width(), maze.level_height(), self.unit())
            }
            Self::Graph(graph) => {
                let counted = |count, one, many| format!("{count} {}", if count == 1 { one } else { many });
                let vertices = counted(graph.vertex_count(), "vertex", "vertices");
                format!("a graph of {vertices} and {}", counted(graph.edges().len(), "edge", "edges"))
            }
        }
    }

    /// A node as JSON holds it: a list of numbers or a name.
    pub(crate) fn json_of(&self, node: Node) -> serde_json::Value {
        match self {
            Self::Maze(maze) => maze.coordinates(node).numbers().into(),
            Self::Graph(graph) => graph.name_of(node).into(),
        }
    }

    /// A node as results show it: `(row, col)` or a name.
    pub(crate) fn label(&self, node: Node) -> impl std::fmt::Display + '_ {
        std::fmt::from_fn(move |f| match self {
            Self::Maze(maze) => write!(f, "{:#}", maze.coordinates(node)),
            Self::Graph(graph) => f.write_str(graph.name_of(node)),
        })
    }
}

impl From<Maze> for Puzzle {
    fn from(maze: Maze) -> Self {
        Self::Maze(maze)
    }
}

impl From<Graph> for Puzzle {
    fn from(graph: Graph) -> Self {
        Self::Graph(graph)
    }
}

impl<T: Clone + Into<Puzzle>> From<&T> for Puzzle {
    fn from(borrowed: &T) -> Self {
        borrowed.clone().into()
    }
}
