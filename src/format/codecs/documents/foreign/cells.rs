//! Mazes with a value for each cell that tells of its sides. A file seldom says which way its axes run, or
//! whether `true` is a wall. The reading is taken in which neighbours agree and the outer wall stands.

use super::ends;
use super::fields::Fields;
use super::places::Places;
use super::point::{Axes, Point, swapped_if};
use super::sides::{Sides, could_be_bits};
use crate::error::{Notes, Result, error, quoted};
use crate::format::codecs::cells::walls::build;
use crate::format::conventions::Conventions;
use crate::format::source::Draft;
use crate::maze::{Layout, PortSet, Position, Shape};
use crate::text::hints::Hints;
use crate::text::marks::Role;

/// Neighbours that disagree count for this many gaps in the outer wall.
const DISPUTE_COST: usize = 2;

#[derive(Clone, Copy)]
struct Reading<'a> {
    places: &'a Places<'a>,
    sides: &'a [Option<Sides>],
    /// The sides that any cell speaks of. The others are left to the neighbour.
    mentioned: PortSet,
    is_transposed: bool,
    /// Whether the first row is at the bottom.
    is_flipped: bool,
    means_wall: bool,
    /// The file's bit for each port.
    order: [usize; 4],
}

/// Returns nothing if the places say nothing of sides.
pub(super) fn read(
    places: &Places<'_>,
    fields: &Fields<'_>,
    hints: &Hints,
    notes: &mut Notes,
) -> Result<Option<Draft>> {
    let is_bits = hints.wall.is_none() && could_be_bits(places.values.iter().flatten().copied());
    let sides_of = |&value: &Option<_>| match value {
        Some(value) if !is_bits => Sides::of(value),
        _ => Ok(value.and_then(|value| value.whole()).map(Sides::from_bits)),
    };
    let sides = places.values.iter().map(sides_of).collect::<Result<Vec<_>>>()?;
    if sides.iter().flatten().all(|sides| sides.mentioned == 0) {
        return Ok(None);
    }
    if let Some(cell) =
        places.values.iter().zip(&sides).find_map(|(cell, sides)| cell.filter(|_| sides.is_none()))
    {
        return Err(error!(Input, "the cell {} does not tell of its sides as the others do", quoted(cell)));
    }
    let mut readings: Vec<_> =
        readings(places, &sides).into_iter().map(|reading| (reading.faults(), reading)).collect();
    readings.sort_by_key(|&(faults, _)| faults);
    let (faults, best) = readings[0];
    let (height, width) = best.size();
    let built = build(Layout::cells(Shape::Square, width, height)?, |at| best.walls(at));
    match built.is_plausible() {
        false if is_bits => return Ok(None),
        false => {
            return Err(error!(
                Input,
                "these cells disagree on the walls between them, however their axes run"
            ));
        }
        true => {}
    }
    let is_told = sides.iter().flatten().any(|sides| sides.means_wall.is_some());
    if !is_told && !best.means_wall {
        notes.warn("taking a side that is set for an opening, since the outer wall then stands");
    }
    let differs = |other: &Reading<'_>| {
        (other.is_transposed, other.is_flipped) != (best.is_transposed, best.is_flipped)
            || best.positions().any(|at| best.walls(at) != other.walls(at))
    };
    if width.min(height) > 1 && readings[1..].iter().any(|(count, other)| *count == faults && differs(other))
    {
        notes.warn("the cells' sides fit more than one reading; `mazekit render` shows the one taken");
    } else if best.is_flipped || best.is_transposed {
        notes
            .note("the cells' sides show that the file does not run in rows from the top; positions here do");
    }
    let mut maze = built.leniently(notes);
    let marked = |role| {
        best.positions()
            .filter(move |&at| places.values[best.index(at)].is_some_and(|cell| ends::is_marked(cell, role)))
    };
    if marked(Role::Start).count() > 1 && hints.start.is_none() {
        return Err(error!(Input, "several cells are marked as the start; `start` picks one"));
    }
    maze.start = marked(Role::Start).next().map(|at| maze.spot_at(at, "start")).transpose()?;
    maze.set_ends(marked(Role::End).map(|at| maze.spot_at(at, "end")).collect::<Result<_>>()?);
    ends::set(&mut maze, fields, hints, false, |point| best.locate(point), notes)?;
    Ok(Some(Draft::new(maze, Conventions::Stated)))
}

/// Every reading that the names allow, the usual one first.
fn readings<'a>(places: &'a Places<'a>, sides: &'a [Option<Sides>]) -> Vec<Reading<'a>> {
    let stated = || sides.iter().flatten();
    let mentioned = stated().fold(0, |all, sides| all | sides.mentioned);
    let (told, is_unnamed) =
        (stated().find_map(|sides| sides.means_wall), stated().any(|sides| sides.is_unnamed));
    let mut readings = Vec::new();
    for means_wall in [true, false].into_iter().filter(|&means| told.is_none_or(|told| told == means)) {
        let usual = Reading {
            places,
            sides,
            mentioned,
            is_transposed: false,
            is_flipped: false,
            means_wall,
            order: [0, 1, 2, 3],
        };
        if is_unnamed {
            // Another order of the bits does all that turning the axes would.
            let orders = (0..256).map(|code| [6, 4, 2, 0].map(|shift| code >> shift & 3));
            let orders = orders.filter(|order| (0..4).all(|bit| order.contains(&bit)));
            readings.extend(orders.map(|order| Reading { order, ..usual }));
        } else {
            let turns = [(false, false), (true, false), (false, true), (true, true)];
            readings.extend(turns.map(|(is_transposed, is_flipped)| Reading {
                is_transposed,
                is_flipped,
                ..usual
            }));
        }
    }
    readings
}

impl Reading<'_> {
    /// Rows and columns.
    fn size(self) -> Position {
        swapped_if(self.is_transposed, (self.places.height, self.places.width))
    }

    fn positions(self) -> impl Iterator<Item = Position> {
        let (height, width) = self.size();
        (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    fn flipped(self, (row, column): Position) -> Position {
        (if self.is_flipped { self.size().0 - 1 - row } else { row }, column)
    }

    fn index(self, at: Position) -> usize {
        let (row, column) = swapped_if(self.is_transposed, self.flipped(at));
        row * self.places.width + column
    }

    fn locate(self, point: Point) -> Option<Position> {
        // In a grid that is listed by columns, x is the first index.
        let is_by_column = self.is_transposed
            && point.axes != Axes::Unnamed
            && self.places.axes.is_none_or(|axes| axes == Axes::Unnamed);
        let at = self.places.locate(Point { at: swapped_if(is_by_column, point.at), ..point })?;
        Some(self.flipped(swapped_if(self.is_transposed, at)))
    }

    /// Whether a cell itself says that it has a wall on this side.
    fn says_wall(self, at: Position, port: usize) -> Option<bool> {
        let (sides, bit) = (self.sides[self.index(at)]?, self.order[port]);
        let is_left_to_neighbour =
            self.mentioned >> bit & 1 == 0 && self.mentioned >> self.order[port ^ 2] & 1 == 1;
        (!is_left_to_neighbour).then_some((sides.set >> bit & 1 == 1) == self.means_wall)
    }

    fn neighbour(self, (row, column): Position, port: usize) -> Option<Position> {
        let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)][port];
        let (at, (height, width)) =
            (row.checked_add_signed(down).zip(column.checked_add_signed(right))?, self.size());
        (at.0 < height && at.1 < width && self.sides[self.index(at)].is_some()).then_some(at)
    }

    fn walls(self, at: Position) -> Option<PortSet> {
        self.sides[self.index(at)]?;
        let is_wall = |port| {
            self.says_wall(at, port)
                .or_else(|| self.says_wall(self.neighbour(at, port)?, port ^ 2))
                .unwrap_or(true)
        };
        Some((0..4).fold(0, |walls, port| walls | PortSet::from(is_wall(port)) << port))
    }

    fn faults(self) -> usize {
        let fault = |at, port| {
            let is_wall = self.says_wall(at, port)?;
            Some(match self.neighbour(at, port) {
                Some(other) => DISPUTE_COST * usize::from(self.says_wall(other, port ^ 2)? != is_wall),
                None => usize::from(!is_wall),
            })
        };
        self.positions().flat_map(|at| (0..4).filter_map(move |port| fault(at, port))).sum()
    }
}
