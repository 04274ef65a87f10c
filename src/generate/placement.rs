//! Puts the start and the ends into a carved maze.

use std::fmt::Display;
use std::sync::Arc;

use super::chosen::Chosen;
use super::openings::{clear_staircase, far_apart, side_tiles, tunnel_from};
use crate::bits::Bits;
use crate::choice::choices;
use crate::error::{Error, Result, error};
use crate::maze::{Layout, Maze, Node, Spot, Wrap, fill_nodes, nodes_in, with_topology};
use crate::random::Random;
use crate::search::{MazeSpace, Space, flood, has_path};

choices! {
    /// Where a generated maze starts and ends.
    Ends, "placement of ends" {
        /// Openings in the left and right walls
        Sides = "sides",
        /// The first cell and the last, without openings
        Corners = "corners",
        /// From an opening to the cell in the middle
        Centre = "centre",
        /// The two cells furthest apart
        Farthest = "farthest",
        /// Cells drawn at random
        Random = "random",
        /// Two random openings, far apart
        Openings = "openings",
    }
}

/// All that decides a maze's start and ends.
pub(super) struct Placement {
    /// For those that are not chosen.
    pub(super) rule: Ends,
    pub(super) chosen: Chosen,
    pub(super) exits: usize,
    /// Whether a start or an end in the rock gets a tunnel to the floor.
    pub(super) is_dungeon: bool,
}

impl Placement {
    /// The cells that are taken, however the maze is carved. A weave keeps its crossings off them.
    pub(super) fn places(&self, maze: &Maze) -> Vec<Node> {
        let mut cells = nodes_in(maze.topology(), &maze.open);
        let centre = (self.rule == Ends::Centre).then(|| maze.layout.rim().centre_cell(&maze.open));
        let chosen = self.chosen.spots().map(|spot| spot.node);
        [cells.next(), cells.next_back(), centre].into_iter().flatten().chain(chosen).collect()
    }

    /// Whether there is anything for `closed` to wall up.
    pub(super) fn makes_openings(&self) -> bool {
        let by_rule = matches!(self.rule, Ends::Sides | Ends::Openings)
            || self.rule == Ends::Centre && !self.is_dungeon;
        by_rule && !self.chosen.is_complete()
            || self.chosen.spots().any(|spot| spot.opening.is_some() || self.is_dungeon)
            || self.exits > self.chosen.ends.len().max(1) && self.rule != Ends::Random && !self.is_dungeon
    }

    /// Whether further exits are cells, and not openings.
    fn has_inner_exits(&self, layout: &Layout) -> bool {
        let is_tiles = matches!(layout.sheet(), Layout::Tiles(_));
        self.rule == Ends::Random || is_tiles || layout.wrap() == Some(Wrap::Both)
    }

    /// Refuses more exits than any carving of these cells has room for.
    pub(super) fn check_room(&self, layout: &Layout, masked: Option<&Bits>) -> Result<()> {
        let placed = self.chosen.ends.len().max(1);
        if self.exits <= placed {
            return Ok(());
        }
        let room = if self.has_inner_exits(layout) {
            layout.node_count()
        } else if let Some(floor) = masked {
            placed + layout.rim().outer_walls(floor).len()
        } else {
            let mut floor = Bits::new(layout.topology().bit_len());
            fill_nodes(layout.topology(), &mut floor);
            placed + layout.rim().outer_walls(&floor).len()
        };
        if room < self.exits { Err(self.no_room(format_args!("at most {room}"))) } else { Ok(()) }
    }

    fn no_room(&self, room: impl Display) -> Error {
        error!(Usage, "this maze has room for {room} exits, not {}; lower `exits`", self.exits)
    }

    pub(super) fn place(&self, maze: &mut Maze, random: &mut Random) -> Result<()> {
        self.chosen.spots().for_each(|spot| self.open(maze, spot, random));
        let (start, mut ends) = match (self.chosen.start, self.chosen.ends.clone()) {
            (Some(start), ends) if !ends.is_empty() => (start, ends),
            (start, ends) => {
                let (first, last) = self.pair(maze, random)?;
                // Where the rule's own place is taken, its other one stands in.
                let is_taken = |spot: Spot| self.chosen.spots().any(|chosen| chosen.node == spot.node);
                let (first, last) = if is_taken(if start.is_some() { last } else { first }) {
                    (last, first)
                } else {
                    (first, last)
                };
                (start.unwrap_or(first), if ends.is_empty() { vec![last] } else { ends })
            }
        };
        if self.exits > ends.len() {
            let mut places = if self.has_inner_exits(&maze.layout) {
                cells(maze).map(Spot::on).collect()
            } else {
                maze.layout.rim().outer_walls(&maze.open)
            };
            places.retain(|spot| spot.node != start.node && ends.binary_search(spot).is_err());
            let (room, exits) = (places.len() + ends.len(), self.exits);
            if room < exits {
                return Err(self.no_room(room));
            }
            random.shuffle(&mut places);
            ends.extend(&places[..exits - ends.len()]);
        }
        ends.iter().chain([&start]).for_each(|&spot| self.open(maze, spot, random));
        maze.start = Some(start);
        maze.set_ends(ends);
        Ok(())
    }

    fn open(&self, maze: &mut Maze, spot: Spot, random: &mut Random) {
        if self.is_dungeon {
            tunnel_from(maze, spot.node, random);
        }
        let bit = spot.bit(maze.topology());
        Arc::make_mut(&mut maze.open).set(bit);
    }

    /// The rule's start and end. A rule that goes by distance measures it from what was chosen.
    fn pair(&self, maze: &Maze, random: &mut Random) -> Result<(Spot, Spot)> {
        let (rim, floor, anchor) = (maze.layout.rim(), &*maze.open, self.chosen.spots().next());
        let (first, last) =
            (cells(maze).next().unwrap_or_default(), cells(maze).next_back().unwrap_or_default());
        Ok(match self.rule {
            Ends::Corners => (Spot::on(first), Spot::on(last)),
            Ends::Sides if self.is_dungeon => side_tiles(maze),
            Ends::Sides if maze.is_tiles() => (Spot::on(first), Spot::on(last)),
            Ends::Sides => (rim.west_opening(floor), rim.east_opening(floor)),
            Ends::Centre if maze.is_tiles() => (Spot::on(first), Spot::on(rim.centre_cell(floor))),
            Ends::Centre => (rim.opening_to_centre(floor), Spot::on(rim.centre_cell(floor))),
            Ends::Openings => far_apart(maze, anchor, random)?,
            Ends::Farthest => match anchor {
                Some(anchor) => (anchor, Spot::on(furthest_from(maze, anchor.node))),
                None => {
                    let one_end = furthest_from(maze, first);
                    let other_end = furthest_from(maze, one_end);
                    (Spot::on(one_end.min(other_end)), Spot::on(one_end.max(other_end)))
                }
            },
            Ends::Random => {
                let count = cells(maze).count();
                let start = random.below(count);
                // Counting on from the start gives any cell but the start, unless there is no other.
                let end = (start + 1 + random.below((count - 1).max(1))) % count;
                [start, end].map(|index| Spot::on(cells(maze).nth(index).unwrap_or(first))).into()
            }
        })
    }
}

/// The cells that can hold a start or an end.
fn cells(maze: &Maze) -> impl DoubleEndedIterator<Item = Node> {
    nodes_in(maze.topology(), &maze.open).filter(|&cell| !maze.layout.is_crossing(cell))
}

/// If a maze of tiles has no path, clears a random staircase from its start to its first end.
pub(super) fn ensure_path(maze: &mut Maze, random: &mut Random) {
    let (Some(start), Some(end)) = (maze.start(), maze.ends().next()) else { return };
    if !has_path(&*maze) {
        clear_staircase(maze, start, end, random);
    }
}

/// In a perfect maze, two such sweeps find the longest path of all. Among rooms, only their centres count.
fn furthest_from(maze: &Maze, source: Node) -> Node {
    let centres = (maze.rooms.len() > 1).then(|| {
        let mut centres = Bits::new(maze.topology().bit_len());
        maze.rooms.iter().for_each(|room| centres.set(maze.topology().node(room.centre())));
        centres
    });
    let counts =
        |node| !maze.layout.is_crossing(node) && centres.as_ref().is_none_or(|centres| centres.get(node));
    let mut furthest = source;
    with_topology!(maze, topology => {
        let space = MazeSpace::of(topology, maze);
        flood(&space, &mut space.unvisited(), &[source], |node, _| {
            furthest = if counts(node) { node } else { furthest };
        });
    });
    furthest
}
