//! What a codec is given, and what it hands back.

use super::notation::Notation;
use super::text::{self, Place};
use crate::error::{Notes, Result, error, quoted};
use crate::maze::{Fallback, Maze, Moves, Node, Spot};
use crate::puzzle::Puzzle;
use crate::search::needs_diagonals;

/// The flags that bear on what a file's symbols mean.
#[derive(Clone, Debug, Default)]
pub(super) struct Hints {
    pub(super) wall: Option<String>,
    pub(super) start: Option<String>,
    pub(super) ends: Vec<String>,
    pub(super) directed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Start,
    End,
    /// A mark that a flag has overruled. It is plain floor.
    Overruled,
}

impl Hints {
    /// Whether `--wall` names this symbol: as one of its characters, or as a whole number.
    pub(super) fn is_wall(&self, symbol: &str) -> bool {
        let Some(walls) = &self.wall else { return false };
        match text::number(walls) {
            Some(value) if !(0.0..10.0).contains(&value) && text::number(symbol) == Some(value) => true,
            Some(value) if value < 0.0 || value == 255.0 => false,
            _ => symbol.chars().count() == 1 && walls.contains(symbol),
        }
    }

    /// Whether `--start` or `--end` names this symbol.
    pub(super) fn names(&self, symbol: &str) -> bool {
        self.start.iter().chain(&self.ends).any(|named| named == symbol)
    }

    /// The symbols that `--start` and `--end` name.
    pub(super) fn symbols(&self) -> impl Iterator<Item = &String> {
        self.start.iter().chain(&self.ends).filter(|named| named.chars().count() == 1)
    }

    /// What a symbol marks, given what it would mark without any flags.
    pub(super) fn role(&self, symbol: &str, usual: Option<Role>) -> Option<Role> {
        // A vertex's name depends on the file's own marks, so they stand until it has been looked up.
        let names_a_vertex = || self.start.iter().chain(&self.ends).any(|place| is_vertex_name(place));
        let overrules = |place: &String| place.chars().count() == 1 || !names_a_vertex();
        match usual {
            _ if self.start.as_deref() == Some(symbol) => Some(Role::Start),
            _ if self.names(symbol) => Some(Role::End),
            _ if self.is_wall(symbol) => None,
            Some(Role::Start) if self.start.iter().any(overrules) => Some(Role::Overruled),
            Some(Role::End) if self.ends.iter().any(overrules) => Some(Role::Overruled),
            _ => usual,
        }
    }

    /// Fails if a flag names a symbol that the file does not hold.
    pub(super) fn check_symbols(&self, is_present: impl Fn(&str) -> bool) -> Result<()> {
        match self.symbols().find(|symbol| !is_present(symbol)) {
            Some(symbol) => Err(error!(
                Usage,
                "there is no symbol {} in this maze; --start and --end also take ROW,COL",
                quoted(symbol)
            )),
            None => Ok(()),
        }
    }
}

pub(super) fn is_vertex_name(place: &str) -> bool {
    place.strip_prefix(['D', 'G', 'E']).and_then(text::integer).is_some()
}

pub(super) fn usual_role(symbol: &str) -> Option<Role> {
    match symbol {
        "S" | "s" | "A" | "a" | "P" | "p" | "^" => Some(Role::Start),
        "E" | "e" | "G" | "g" | "F" | "f" | "B" | "b" => Some(Role::End),
        _ => None,
    }
}

/// The port that an arrow points through.
pub(super) fn arrow_heading(symbol: char) -> Option<usize> {
    ["↑⇧⬆▲", ">→⇨➡▶►⇒", "v↓⇩⬇▼", "<←⇦⬅◀◄⇐"].iter().position(|arrows| arrows.contains(symbol))
}

/// The start and the ends found so far.
#[derive(Default)]
pub(super) struct Marks {
    start: Option<(Spot, Place)>,
    /// The first arrow that points in through the outer wall. A real mark outranks it.
    pub(super) arrow_in: Option<Spot>,
    ends: Vec<Spot>,
}

impl Marks {
    pub(super) fn add(&mut self, role: Role, spot: Spot, place: Place) -> Result<()> {
        match (role, self.start) {
            (Role::Start, Some((_, (line, column)))) => {
                return Err(error!(
                    Input,
                    "a second start; the first is at line {line}, column {column}; --start picks one"
                )
                .at(place));
            }
            (Role::Start, None) => self.start = Some((spot, place)),
            (Role::End, _) => self.ends.push(spot),
            (Role::Overruled, _) => {}
        }
        Ok(())
    }

    pub(super) fn apply(self, maze: &mut Maze) {
        maze.start = self.start.map(|(spot, _)| spot).or(self.arrow_in);
        maze.set_ends(self.ends);
    }
}

/// The marks to write, by their bits in the maze's plane.
pub(super) fn marks_of(maze: &Maze) -> Vec<(Node, Role)> {
    let ends = maze.ends.iter().filter(|&&end| Some(end) != maze.start).map(|&end| (end, Role::End));
    let marks = ends.chain(maze.start.map(|start| (start, Role::Start)));
    let mut marks: Vec<_> = marks.map(|(spot, role)| (spot.bit(maze.topology()), role)).collect();
    marks.sort_by_key(|&(bit, _)| bit);
    marks
}

pub(super) struct Source<'a> {
    pub(super) bytes: &'a [u8],
    /// The text exactly as it was saved, but for its line ends. Empty if the bytes are not text.
    pub(super) exact_text: &'a str,
    /// The same with its spaces made plain.
    pub(super) text: &'a str,
    pub(super) hints: &'a Hints,
    /// Whether `--from` named the format, which settles any doubt about it.
    pub(super) is_forced: bool,
}

/// What a format's users take for granted where a file is silent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Custom {
    Plain,
    /// A walled grid that is entered through an opening may need diagonals.
    Numeric,
    MovingAi,
    Micromouse,
    /// The file states its moves.
    Stated,
}

impl Custom {
    pub(super) fn fallback(self) -> Fallback {
        if self == Self::Micromouse { Fallback::Micromouse } else { Fallback::FirstToLast }
    }

    /// The moves for a maze whose ends are settled.
    pub(super) fn moves(self, maze: &Maze, notes: &mut Notes) -> Moves {
        match self {
            Self::Stated => maze.moves,
            Self::MovingAi => Moves::EightStrict,
            Self::Numeric if maze.starts_at_opening() && needs_diagonals(maze) => {
                notes.note("there is no path with 4 moves, so diagonals are allowed; --moves 4 forbids them");
                Moves::Eight
            }
            _ => Moves::Four,
        }
    }
}

/// A maze or graph with only the ends that its file marks.
pub(super) struct Draft {
    pub(super) puzzle: Puzzle,
    pub(super) custom: Custom,
    /// How the file was written, if it is made of symbols.
    pub(super) notation: Option<Notation>,
}

impl Draft {
    pub(super) fn new(puzzle: impl Into<Puzzle>, custom: Custom) -> Self {
        Self { puzzle: puzzle.into(), custom, notation: None }
    }
}
