//! Other programs' JSON and YAML. There is no standard, so the shape of the data and the usual names of its
//! keys decide. What they leave open is warned of, and so is whatever goes unread.

mod cells;
mod ends;
mod fields;
mod graph;
mod legend;
mod matrix;
mod network;
mod places;
mod point;
mod sides;
mod tiles;

use self::fields::Fields;
use self::places::Places;
use crate::error::{Notes, Result, error, quoted};
use crate::format::source::{Draft, Source};
use crate::text::hints::Hints;
use crate::text::tree::{Entry, Tree, is_among};

const GRID_KEYS: [&str; 15] = [
    "grid",
    "maze",
    "map",
    "tiles",
    "rows",
    "layout",
    "cells",
    "board",
    "spaces",
    "level",
    "labyrinth",
    "field",
    "matrix",
    "data",
    "pattern",
];
const WALL_KEYS: [&str; 5] = ["walls", "obstacles", "blocked", "blocks", "barriers"];

/// Whether a maze or a graph is usually found under this key.
pub(super) fn is_data_key(key: &str) -> bool {
    [&GRID_KEYS[..], &WALL_KEYS, &graph::NODE_KEYS, &graph::EDGE_KEYS, &graph::NEIGHBOUR_KEYS]
        .iter()
        .any(|keys| is_among(key, keys))
}

pub(super) fn read(root: &Tree, source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let fields = Fields::of(root)?;
    let draft = read_data(root, &fields, source, notes)?;
    fields.warn_of_unread(notes);
    Ok(draft)
}

/// The maze of these cells, if there is one. They are rows of numbers that add up walls, or a list of objects.
pub(in crate::format) fn cells_of(rows: &Tree, hints: &Hints, notes: &mut Notes) -> Result<Option<Draft>> {
    let fields = Fields::of(rows)?;
    cells::read(&Places::of(rows, &fields)?, &fields, hints, notes)
}

/// Whether this is a key such as `north` or `wallUp`.
pub(in crate::format) fn names_a_side(key: &str) -> bool {
    sides::side_in(key).is_some()
}

/// The graph of a map from each vertex to its neighbours, if this is one.
pub(super) fn graph_of_neighbours(map: &Tree, hints: &Hints, notes: &mut Notes) -> Option<Draft> {
    graph::read_neighbours(map, &Fields::of(map).ok()?, hints, notes).ok()?
}

fn read_data(root: &Tree, fields: &Fields<'_>, source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    if let Some(draft) = matrix::read(fields, source.hints, notes)? {
        return Ok(draft);
    }
    if let Some(draft) = graph::read(root, fields, source.hints, notes)? {
        return Ok(draft);
    }
    // Under positions, lists of positions are neighbours.
    let is_places = |root: &&Tree| {
        is_grid(root)
            && !root
                .entries()
                .iter()
                .flat_map(|(_, list)| list.items())
                .any(|item| point::Point::of(item).is_some())
    };
    let named = fields.take_if(&GRID_KEYS, is_grid);
    if let Some(grid) = named.or(Some(root).filter(is_places)) {
        if fields.has_read(&["matrix"]) {
            matrix::check_is_none("matrix", grid, source.hints)?;
        }
        root.entries().iter().filter(|_| named.is_none()).for_each(|(key, _)| fields.mark_read(key));
        return read_grid(grid, fields, source, notes);
    }
    if let Some(walls) = fields.take_if(&WALL_KEYS, |value| value.text().is_none()) {
        return read_walls(walls, fields, source, notes);
    }
    if let Some(draft) = graph::read_neighbours(root, fields, source.hints, notes)? {
        return Ok(draft);
    }
    let is_rows =
        |(_, value): &&Entry| is_grid(value) && value.items().iter().all(|row| row.items().len() > 2);
    match fields.unread().filter(is_rows).collect::<Vec<_>>()[..] {
        [(key, grid), ref others @ ..]
            if !grid.is_map()
                && !grid.items().iter().any(|row| row.items().is_empty())
                && others.iter().all(|(other, _)| unnumbered(other) == unnumbered(key)) =>
        {
            matrix::check_is_none(key, grid, source.hints)?;
            notes.note(format!("taking {} for the grid", quoted(key)));
            fields.mark_read(key);
            read_grid(grid, fields, source, notes)
        }
        _ => Err(error!(
            Input,
            "this is no maze or graph document: it has no nodes, edges, walls, grid, maze, map or tiles in a known form; \
             a recipe goes to `mazekit batch`"
        )),
    }
}

/// What `maze-1` and `maze-2` share.
fn unnumbered(key: &str) -> &str {
    key.trim_end_matches(|symbol: char| symbol.is_ascii_digit())
}

/// Walls are a list of positions, or a grid of the stated size.
fn read_walls(walls: &Tree, fields: &Fields<'_>, source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let items = walls.items();
    // A list of pairs is no grid two tiles wide.
    if !walls.is_map() && items.iter().all(|wall| point::Point::of(wall).is_some() && !sides::are_in(wall)) {
        return tiles::from_wall_list(items, fields, source.hints, notes);
    }
    let is_flag = |value: &Tree| value.truth().is_some() || value.is_map() || value.items().len() == 4;
    let found = (items.first().map_or(0, |row| row.items().len()), items.len());
    let has_rows = match fields.size() {
        Some((width, height)) => {
            [(width, height), (height, width), (0, width.saturating_mul(height))].contains(&found)
        }
        None => found.0 > 0,
    };
    // Four numbers are as likely to be the two ends of a wall.
    let could_be_segments = found.0 == 4 && fields.size().is_none();
    let is_sound = has_rows && (!could_be_segments || items.iter().flat_map(Tree::items).all(is_flag));
    let has_cells = items.iter().chain(walls.entries().iter().map(|(_, cell)| cell)).any(sides::are_in);
    if is_grid(walls)
        && (is_sound
            || has_cells
            || items.iter().all(|row| row.text().is_some_and(|row| row.parse::<u8>().is_err())))
    {
        return read_grid(walls, fields, source, notes);
    }
    Err(error!(
        Input,
        "the walls, {}, are neither positions of tiles nor a grid of the maze's size; lines between points or \
         cells are not read",
        quoted(walls)
    ))
}

fn is_grid(value: &Tree) -> bool {
    !value.items().is_empty()
        || value.text().is_some_and(|text| text.trim().contains('\n'))
        || value.entries().first().is_some_and(|(key, _)| point::Point::in_text(key).is_some())
}

fn read_grid(grid: &Tree, fields: &Fields<'_>, source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    if let Some(row) = grid.items().iter().position(|row| matches!(row, Tree::Null)) {
        return Err(error!(Input, "item {row} of the grid is empty; in YAML, a row with a # needs quotes"));
    }
    let hints = &legend::applied(fields, source.hints);
    let source = &Source { hints, ..*source };
    if let Some(text) = places::as_text(grid, fields) {
        return tiles::from_text(&text, fields, source, notes);
    }
    let places = Places::of(grid, fields)?;
    places.warn_of_unread(notes);
    match cells::read(&places, fields, source.hints, notes)? {
        Some(draft) => Ok(draft),
        None => tiles::from_places(&places, fields, source, notes),
    }
}
