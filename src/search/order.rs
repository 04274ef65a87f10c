//! The order in which a search tries a node's neighbours.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result, error, quoted};
use crate::maze::{Heading, Port, PortSet};
use crate::puzzle::Puzzle;

/// The order in which a search tries the neighbours of a place. It is parsed from `forward`, `reverse`, or a list
/// of all the directions that a maze has, such as `S,E,N,W` or `down,right,up,left`.
///
/// ```
/// use mazekit::{Maze, Solver};
///
/// let room = Maze::from_tiles(2, 2, |_| true)?.with_ends((0, 0), [(1, 1)])?;
/// let solution = Solver::new().order("S,E,N,W".parse()?).solve(&room)?;
/// assert_eq!(solution.positions().nth(1), Some((1, 0)));
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    is_reverse: bool,
    headings: Vec<Heading>,
}

impl Order {
    /// Clockwise from north, and in a graph by the order of its vertices. This is the default.
    pub const FORWARD: Self = Self { is_reverse: false, headings: Vec::new() };
    /// The other way round.
    pub const REVERSE: Self = Self { is_reverse: true, headings: Vec::new() };

    pub(crate) fn listing(headings: Vec<Heading>) -> Self {
        Self { is_reverse: false, headings }
    }

    /// Stairs come last.
    pub(super) fn of_ports(&self, puzzle: &Puzzle) -> Result<PortOrder> {
        if self.headings.is_empty() {
            return Ok(if self.is_reverse { PortOrder::Backward } else { PortOrder::Forward });
        }
        let own = if let Puzzle::Maze(maze) = puzzle { maze.flat_headings() } else { Vec::new() };
        if own.is_empty() {
            return Err(error!(
                Usage,
                "a graph or a round maze has no directions; `order` can be forward or reverse"
            ));
        }
        let ports: Option<Vec<Port>> =
            self.headings.iter().map(|heading| own.iter().position(|own| own == heading)).collect();
        let Some(ports) = ports.filter(|ports| ports.len() == own.len()) else {
            return Err(error!(Usage, "for this maze, `order` must list each of {}", Self::listing(own)));
        };
        Ok(PortOrder::Listed(std::array::from_fn(|rank| ports.get(rank).copied().unwrap_or(rank) as u8)))
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let words: Vec<&str> = match &*text.trim().to_lowercase() {
            "forward" => return Ok(Self::FORWARD),
            "reverse" => return Ok(Self::REVERSE),
            _ if text.contains([',', ' ']) => {
                text.split([',', ' ']).filter(|word| !word.is_empty()).collect()
            }
            letters if letters.chars().count() == 4 => text.matches(|_| true).collect(),
            _ => vec![text],
        };
        let mut headings = Vec::new();
        for word in &words {
            match Heading::named(word, false) {
                Some(heading) if headings.contains(&heading) => {
                    return Err(error!(Usage, "it lists {} twice", heading.name()));
                }
                Some(heading) => headings.push(heading),
                None => break,
            }
        }
        if headings.is_empty() || headings.len() < words.len() {
            return Err(error!(
                Usage,
                "{} is not forward, reverse, or directions such as S,E,N,W",
                quoted(text)
            ));
        }
        Ok(Self::listing(headings))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.headings[..] {
            [] => f.pad(if self.is_reverse { "reverse" } else { "forward" }),
            _ => f.pad(&self.headings.iter().map(|heading| heading.name()).collect::<Vec<_>>().join(",")),
        }
    }
}

/// An [`Order`] for one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PortOrder {
    Forward,
    Backward,
    /// Every port that a maze can have, once.
    Listed([u8; 8]),
}

impl PortOrder {
    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
            Self::Listed(ports) => Self::Listed(std::array::from_fn(|rank| ports[ports.len() - 1 - rank])),
        }
    }

    /// The first of `exits` that comes after `tried`.
    #[inline]
    pub(super) fn next(self, exits: PortSet, tried: Option<Port>) -> Option<Port> {
        // Going forward, the ports above the one last tried are left; going backward, those below it.
        let left = |untried: PortSet| std::num::NonZero::new(exits & untried);
        match self {
            Self::Forward => {
                Some(left(tried.map_or(PortSet::MAX, |port| !1 << port))?.trailing_zeros() as Port)
            }
            Self::Backward => Some(left(tried.map_or(PortSet::MAX, |port| (1 << port) - 1))?.ilog2() as Port),
            Self::Listed(ports) => next_listed(ports, exits, tried),
        }
    }
}

#[cold]
fn next_listed(ports: [u8; 8], exits: PortSet, tried: Option<Port>) -> Option<Port> {
    let mut ports = ports.into_iter().map(Port::from);
    if let Some(tried) = tried {
        ports.find(|&port| port == tried);
    }
    ports.find(|port| exits >> port & 1 == 1)
}
