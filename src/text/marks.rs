//! The symbols that mark the start and the ends.

use super::plain::{Line, Place};
use crate::error::{Result, error};
use crate::maze::{Maze, Node, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Start,
    End,
    /// A mark that a flag has overruled. It is plain floor.
    Overruled,
}

pub(crate) fn usual_role(symbol: &str) -> Option<Role> {
    match symbol {
        "S" | "s" | "A" | "a" | "P" | "p" | "^" => Some(Role::Start),
        "E" | "e" | "G" | "g" | "F" | "f" | "B" | "b" => Some(Role::End),
        _ => None,
    }
}

/// The role of a word that labels a place or a vertex.
pub(crate) fn role_named(word: &str) -> Option<Role> {
    match &*word.to_lowercase() {
        "start" | "starting" | "entrance" | "entry" | "player" | "source" | "src" | "origin" | "initial"
        | "robot" | "agent" => Some(Role::Start),
        "end" | "exit" | "goal" | "finish" | "target" | "destination" | "dest" | "dst" => Some(Role::End),
        _ => None,
    }
}

/// The role and the name on a line such as `Start: B` or `goal_node = "C"`.
pub(crate) fn named_vertex<'a>(line: &Line<'a>) -> Option<(Role, &'a str)> {
    let (key, name) = line.text.split_once([':', '='])?;
    let key = key.trim().to_lowercase();
    let word = ["node", "vertex", "state", "city"].iter().find_map(|filler| key.strip_suffix(filler));
    Some((
        role_named(word.unwrap_or(&key).trim_end_matches([' ', '_']))?,
        name.trim_matches([' ', '"', '\'', ';']),
    ))
}

/// The port that an arrow points through.
pub(crate) fn arrow_heading(symbol: char) -> Option<usize> {
    ["↑⇧⬆▲", ">→⇨➡▶►⇒", "v↓⇩⬇▼", "<←⇦⬅◀◄⇐"].iter().position(|arrows| arrows.contains(symbol))
}

/// The start and the ends found so far.
#[derive(Default)]
pub(crate) struct Marks {
    start: Option<(Spot, Place)>,
    /// The first arrow that points in through the outer wall. A real mark outranks it.
    pub(crate) arrow_in: Option<Spot>,
    ends: Vec<Spot>,
}

impl Marks {
    pub(crate) fn add(&mut self, role: Role, spot: Spot, place: Place) -> Result<()> {
        match (role, self.start) {
            (Role::Start, Some((_, (line, column)))) => {
                return Err(error!(
                    Input,
                    "a second start; the first is at line {line}, column {column}; `start` picks one"
                )
                .at(place));
            }
            (Role::Start, None) => self.start = Some((spot, place)),
            (Role::End, _) => self.ends.push(spot),
            (Role::Overruled, _) => {}
        }
        Ok(())
    }

    pub(crate) fn has(&self, role: Role) -> bool {
        if role == Role::Start { self.start.is_some() } else { !self.ends.is_empty() }
    }

    pub(crate) fn is_at(&self, spot: Spot) -> bool {
        self.start.is_some_and(|(start, _)| start == spot) || self.ends.contains(&spot)
    }

    pub(crate) fn apply(self, maze: &mut Maze) {
        maze.start = self.start.map(|(spot, _)| spot).or(self.arrow_in);
        maze.set_ends(self.ends);
    }
}

/// The marks to write, by their bits in the maze's plane.
pub(crate) fn marks_of(maze: &Maze) -> Vec<(Node, Role)> {
    let ends = maze.ends.iter().filter(|&&end| Some(end) != maze.start).map(|&end| (end, Role::End));
    let marks = ends.chain(maze.start.map(|start| (start, Role::Start)));
    let mut marks: Vec<_> = marks.map(|(spot, role)| (spot.bit(maze.topology()), role)).collect();
    marks.sort_by_key(|&(bit, _)| bit);
    marks
}
