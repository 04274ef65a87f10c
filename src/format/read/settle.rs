//! Settles the start, the ends and the moves: by flags, else by the file's marks, else by the rules.

use super::surface::{choose_shore, wrap_edges};
use crate::choice::suggestion;
use crate::error::{Notes, Result, error, quoted};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Stated};
use crate::graph::{Detail, Graph, try_extract};
use crate::maze::{Maze, Moves, Name, Spot};
use crate::puzzle::Puzzle;
use crate::text::hints::{Hints, is_symbol, is_vertex_name, numbers_named, pixel_named, position_named};
use crate::text::marks::{Role, role_named};
use crate::text::plain::tidy;

/// A mistyped name is compared with no more vertices than this.
const MOST_COMPARED: usize = 1000;
/// What exercises call the end of a graph whose start is `S`.
const GOALS: [&str; 2] = ["G", "T"];

pub(super) fn settle(draft: &mut Draft, hints: &Hints, notes: &mut Notes) -> Result<()> {
    match &mut draft.puzzle {
        Puzzle::Maze(maze) => {
            // Readers of symbols have used those that the flags name. Other formats have none.
            hints.check_symbols(|symbol| draft.notation.is_some() || maze.given_name(symbol).is_some())?;
            let is_wrapped_here = wrap_edges(maze, hints, notes)?;
            let (hints, stated) = choose_shore(maze, hints, draft.stated, notes);
            settle_maze(maze, draft.conventions, stated, &hints, notes)?;
            if is_wrapped_here && !maze.has_way_across_seam() {
                notes.warn("`wrap` has no effect, since no passage leads across those edges");
            }
            Ok(())
        }
        Puzzle::Graph(graph) => settle_graph(graph, draft.stated, hints, notes),
    }
}

fn settle_maze(
    maze: &mut Maze,
    conventions: Conventions,
    stated: Stated,
    hints: &Hints,
    notes: &mut Notes,
) -> Result<()> {
    // Symbols were found while the file was read, and are the maze's marks by now.
    // So were a picture's pixels, which snap to its floor.
    let is_pixel_wall = |place: &str| {
        conventions == Conventions::Pixels && position_named(place).is_some_and(|pixel| !maze.is_floor(pixel))
    };
    let is_found = |place: &str| {
        is_symbol(place) && maze.given_name(place).is_none()
            || maze.photo.is_some() && pixel_named(place).is_some()
            || is_pixel_wall(place)
    };
    let start = hints.start.as_deref().filter(|place| !is_found(place));
    let start = start.map(|place| spot_named(maze, conventions, hints, place, "start")).transpose()?;
    let ends = hints.ends.iter().filter(|place| !is_found(place));
    let mut ends: Vec<Spot> =
        ends.map(|place| spot_named(maze, conventions, hints, place, "end")).collect::<Result<_>>()?;
    if ends.is_empty() || hints.ends.iter().any(|place| is_found(place)) {
        ends.extend(&maze.ends);
    }
    maze.start = start.or(maze.start);
    maze.set_ends(ends);

    let (has_no_start, has_no_end) =
        (stated.start && maze.start.is_none(), stated.ends && maze.ends.is_empty());
    // A traced picture's corners are paper or clip art, so there is nothing to fall back on.
    let is_traced = matches!(conventions, Conventions::Traced | Conventions::Pixels);
    let settled = if is_traced { Default::default() } else { maze.settle_ends(conventions.fallback()) };
    maze.start.take_if(|_| has_no_start);
    maze.ends.retain(|_| !has_no_end);
    if settled.guessed_start
        && let Some(place) = maze.start.map(|start| maze.coordinates(start.node))
    {
        notes.note(format!("no start is marked, so it is {place}; `start` picks another"));
    }
    if settled.guessed_end
        && let Some(place) = maze.ends.first().map(|end| maze.coordinates(end.node))
    {
        notes.note(format!("no end is marked, so it is {place}; `end` picks another"));
    }
    if !maze.is_tiles() && hints.moves.is_some_and(|moves| moves != Moves::Four) {
        notes.warn("`moves` applies to tiles; cells are left only through their doors");
    }
    if maze.is_tiles() && maze.levels() > 1 && hints.moves.is_some_and(|moves| moves != Moves::Four) {
        return Err(error!(Unsupported, "a maze with levels has no diagonal moves; leave `moves` out"));
    }
    *maze = maze.with_moves(hints.moves.unwrap_or_else(|| conventions.moves(maze, notes)));
    Ok(())
}

/// A position, or the name that a vertex has in the graph of the maze as its file gives it.
fn spot_named(maze: &Maze, conventions: Conventions, hints: &Hints, place: &str, role: &str) -> Result<Spot> {
    if let Some(&Name { spot, .. }) = maze.given_name(place) {
        if maze.is_doorway(spot) || maze.given_names().iter().filter(|name| name.spot == spot).count() > 1 {
            return Err(error!(
                Usage,
                "`{role}` {} stands in a doorway of this maze; give it as `{role}` when the graph is laid out",
                quoted(place)
            ));
        }
        return Ok(spot);
    }
    if let Some(numbers) = numbers_named(place) {
        return maze.spot_at_numbers(&numbers, role);
    }
    if pixel_named(place).is_some() {
        return Err(error!(
            Usage,
            "`{role}` {} is a pixel, but this is no picture; give ROW,COL",
            quoted(place)
        ));
    }
    if is_vertex_name(place) {
        let mut maze = maze.clone();
        maze.settle_ends(conventions.fallback());
        let moves = hints.moves.unwrap_or_else(|| conventions.moves(&maze, &mut Notes::default()));
        let (graph, spots) = try_extract(&maze.with_moves(moves), Detail::Landmarks)?;
        if let Some(spot) = graph.find(place).and_then(|vertex| spots[vertex]) {
            return Ok(spot);
        }
    }
    Err(error!(Usage, "`{role}` {} is not ROW,COL, a symbol or a vertex of this maze", quoted(place)))
}

fn settle_graph(graph: &mut Graph, stated: Stated, hints: &Hints, notes: &mut Notes) -> Result<()> {
    if graph.vertex_count() == 0 {
        return Err(error!(Input, "this graph has no vertices"));
    }
    if graph.photo().is_some() {
        return settle_traced(graph, hints);
    }
    if let Some(place) = &hints.start {
        graph.start = Some(vertex_named(graph, place, "start")?);
    }
    if !hints.ends.is_empty() {
        let ends = hints.ends.iter().map(|place| vertex_named(graph, place, "end"));
        graph.set_ends(ends.collect::<Result<_>>()?);
    }
    let is_unmarked = graph.start.is_none() && graph.ends.is_empty();
    if !(stated.start && stated.ends) {
        graph.settle_ends(notes);
    }
    let called = |role| graph.names().take(MOST_COMPARED).find(|name| role_named(name) == Some(role));
    if is_unmarked
        && let Some((start, end)) = called(Role::Start).zip(called(Role::End))
        && (graph.start != graph.find(start) || graph.ends.first().copied() != graph.find(end))
    {
        notes.note(format!("the vertices {start} and {end} are not taken for the ends; `start: {start}` and `end: {end}` pick them"));
    }
    if graph.ends.is_empty()
        && !stated.ends
        && let Some((name, goal)) = GOALS.iter().find_map(|name| Some((name, graph.find(name)?)))
    {
        notes.note(format!("no vertex is named E, so the end is {name}; `end` picks another"));
        graph.set_ends(vec![goal]);
    }
    Ok(())
}

/// Pixels became the start and the ends while the picture was traced, which leaves names.
fn settle_traced(graph: &mut Graph, hints: &Hints) -> Result<()> {
    let is_name = |place: &&String| pixel_named(place).is_none();
    let vertex = |place: &String, role: &str| match position_named(place) {
        Some((row, column)) => Err(error!(
            Usage,
            "this picture has no grid, so `{role}` takes a pixel, such as {row},{column}px, or a vertex's name"
        )),
        None => vertex_named(graph, place, role),
    };
    let start = hints.start.iter().find(is_name).map(|place| vertex(place, "start")).transpose()?;
    let mut ends: Vec<usize> =
        hints.ends.iter().filter(is_name).map(|place| vertex(place, "end")).collect::<Result<_>>()?;
    if ends.is_empty() || ends.len() < hints.ends.len() {
        ends.extend(&graph.ends);
    }
    graph.start = start.or(graph.start);
    graph.set_ends(ends);
    Ok(())
}

/// A name, or the position that a vertex had in its maze.
fn vertex_named(graph: &Graph, place: &str, role: &str) -> Result<usize> {
    let at_position = || {
        let wanted = position_named(place)?;
        (0..graph.vertex_count()).find(|&vertex| graph.position(vertex) == Some(wanted))
    };
    // A no-break space looks like a plain one, and so is typed as one.
    let alike = || graph.names().position(|name| tidy(name) == tidy(place));
    graph.find(place).or_else(alike).or_else(at_position).ok_or_else(|| {
        let advice = suggestion(place, graph.names().take(MOST_COMPARED));
        error!(Usage, "`{role}` {} is no vertex of this graph; {advice}", quoted(place))
    })
}
