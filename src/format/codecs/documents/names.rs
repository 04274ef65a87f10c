//! The names of a maze's places, in version 2 of its document.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::error::{Result, error, quoted};
use crate::graph::Parts;
use crate::maze::{Maze, Name, Spot, each_port};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredName {
    name: String,
    row: usize,
    col: usize,
    /// The open side of the cell in which it stands, numbered as its bit is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opening: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rank: Option<usize>,
}

pub(super) fn names_of(maze: &Maze) -> Vec<StoredName> {
    let stored = |Name { text, spot, rank }: &Name| {
        let (row, col) = maze.topology().position(spot.node);
        StoredName {
            name: text.clone(),
            row,
            col,
            opening: spot.opening,
            rank: Some(*rank).filter(|&rank| rank > 0),
        }
    };
    maze.given_names().iter().map(stored).collect()
}

pub(super) fn with_names(maze: Maze, stored: &[StoredName]) -> Result<Maze> {
    if stored.is_empty() {
        return Ok(maze);
    } else if maze.levels() > 1 || maze.wrap().is_some() {
        return Err(error!(Unsupported, "a maze with levels or with edges that wrap cannot have names"));
    }
    let (topology, mut names) = (maze.topology(), Vec::new());
    let (mut texts, mut places) = (HashSet::new(), HashSet::new());
    for &StoredName { ref name, row, col, opening, rank } in stored {
        // This refuses what cannot name a vertex.
        Parts::default().add_vertex(name, None)?;
        let fault = |fault: &str| error!(Input, "the name {} at {row},{col} {fault}", quoted(name));
        let node = maze
            .spot_at_numbers(&[row, col], "name")
            .map_err(|_| fault("is not on a floor of its own"))?
            .node;
        let doors = if maze.is_tiles() { 0 } else { topology.open_doors(&maze.open, node) };
        let (spot, rank) = (Spot { node, opening }, rank.unwrap_or(0));
        if opening.is_some_and(|side| each_port(doors).all(|door| door != side)) {
            return Err(fault("is on a side that is not open"));
        } else if !texts.insert(name) {
            return Err(fault("is given twice"));
        } else if !places.insert((spot.bit(topology), rank)) {
            return Err(fault("has the place of another"));
        }
        names.push(Name { text: name.clone(), spot, rank });
    }
    Ok(Maze { names: Some(names.into()), ..maze })
}
