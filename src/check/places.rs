//! A path as a list of positions or of names.

use std::collections::{BTreeSet, HashMap};

use super::walk::{Fault, Walk};
use crate::error::quoted;
use crate::graph::Graph;
use crate::maze::{Heading, Maze, Moves, Node, each_port};
use crate::puzzle::Puzzle;

/// Words that may stand among names or moves, unless they are names themselves.
pub(super) const FILLERS: [&str; 24] = [
    "the", "my", "path", "route", "answer", "is", "i", "it", "we", "go", "goes", "move", "from", "to",
    "then", "and", "via", "start", "at", "end", "finish", "step", "steps", "times",
];

/// Nothing if the text holds no place at all.
pub(super) fn read(puzzle: &Puzzle, text: &str) -> Option<Walk> {
    match puzzle {
        Puzzle::Maze(maze) => positions(puzzle, maze, text),
        Puzzle::Graph(graph) => {
            let places = names(graph, text);
            let known = places.iter().flatten().count();
            (known > 0).then(|| Walk { is_understood: 2 * known >= places.len(), ..follow(puzzle, &places) })
        }
    }
}

/// Each place is a node, or the reason why it is none.
pub(super) fn follow(puzzle: &Puzzle, places: &[Result<Node, String>]) -> Walk {
    let (mut walk, places) = (Walk::from_start(puzzle), without_joints(places));
    // A tunnel has the position of the cell above it.
    let is_at = |node: Node, place: Node| match puzzle {
        Puzzle::Maze(maze) => maze.layout.compound().map_or(node, |compound| compound.surface(node)) == place,
        Puzzle::Graph(_) => node == place,
    };
    if let (Some(start), Some(first)) = (walk.here(), places.first())
        && *first != Ok(start)
    {
        let begins = |first: Node| {
            format!("it begins at {}, but the start is {}", puzzle.label(first), puzzle.label(start))
        };
        return Walk {
            nodes: Vec::new(),
            fault: Some(Fault::of_whole(first.clone().map_or_else(|why| why, begins))),
            ..walk
        };
    }
    for place in places.iter().skip(1) {
        let Some(here) = walk.here() else { break };
        match *place {
            Ok(place) if walk.step(puzzle, &|_, next| is_at(next, place)) => {}
            Ok(place) => walk.fail(format!(
                "{} to {}: {}",
                puzzle.label(here),
                puzzle.label(place),
                obstacle(puzzle, here, place)
            )),
            Err(ref why) => walk.fail(why.clone()),
        }
    }
    walk.finished(puzzle)
}

fn obstacle(puzzle: &Puzzle, from: Node, to: Node) -> &'static str {
    match puzzle {
        _ if from == to => "that is no move",
        Puzzle::Graph(graph) if graph.adjacency().neighbours(from).any(|next| next == to) => {
            "the edge runs the other way"
        }
        Puzzle::Graph(_) => "no edge joins them",
        Puzzle::Maze(maze) if maze.layout.is_crossing(from) => "a crossing only goes straight on",
        Puzzle::Maze(maze) => {
            let (topology, diagonal) = (maze.topology(), maze.with_moves(Moves::Eight));
            if each_port(topology.ports(from)).any(|port| topology.step(from, port) == to) {
                "a wall is between them"
            } else if !diagonal.neighbours(topology.position(from)).any(|next| next == topology.position(to))
            {
                "they are not neighbours"
            } else if maze.moves == Moves::Four {
                "that is a diagonal, which `moves: 8` would allow"
            } else {
                "that cuts a corner"
            }
        }
    }
}

fn positions(puzzle: &Puzzle, maze: &Maze, text: &str) -> Option<Walk> {
    let arity = if maze.levels() > 1 { 3 } else { 2 };
    let numbers = with_named_ends(maze, text, Some(numbers(text)).filter(|numbers| numbers.len() >= arity)?);
    let walk_of = |maze: &Maze, change: &dyn Fn(&[i64]) -> Vec<i64>| {
        follow(
            &maze.into(),
            &numbers.chunks(arity).map(|place| node_at(maze, &change(place), arity)).collect::<Vec<_>>(),
        )
    };
    // Digits within words are names or counts of moves.
    let words = text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty());
    let has_brackets = text.contains('(');
    let is_expected = |word: &str| {
        ["r", "c", "l", "row", "col"].contains(&word)
            || has_brackets && Heading::named(word, false).is_some()
            || FILLERS.contains(&&*word.to_lowercase())
    };
    let strangers = words.filter(|word| !is_expected(word));
    let is_understood = 2 * strangers.count() < numbers.len();
    let mut walk = Walk { is_understood, ..walk_of(maze, &<[i64]>::to_vec) };
    let Some(fault) = walk.fault.as_mut().filter(|_| is_understood) else { return Some(walk) };
    let swapped = |place: &[i64]| {
        place.iter().take(arity - 2).chain(place.iter().skip(arity - 2).rev()).copied().collect()
    };
    let other_form = if maze.is_tiles() { maze.to_cells() } else { maze.to_tiles() };
    let backwards = || {
        follow(
            puzzle,
            &numbers.chunks(arity).rev().map(|place| node_at(maze, place, arity)).collect::<Vec<_>>(),
        )
    };
    let hint = if walk_of(maze, &swapped).fault.is_none() {
        "with each column before its row"
    } else if walk_of(maze, &|place| place.iter().map(|number| number - 1).collect()).fault.is_none() {
        "counted from 1"
    } else if backwards().fault.is_none() {
        "read from its end"
    } else if other_form.is_ok_and(|other| walk_of(&other, &<[i64]>::to_vec).fault.is_none()) {
        if maze.is_tiles() { "counted in cells, not tiles" } else { "counted in tiles, not cells" }
    } else {
        return Some(walk);
    };
    fault.why += &format!("; it would be legal {hint}");
    Some(walk)
}

/// A dash is a minus only after a bracket or a comma.
fn numbers(mut rest: &str) -> Vec<i64> {
    let mut numbers = Vec::new();
    while let Some(first) = rest.find(|symbol: char| symbol.is_ascii_digit()) {
        let length = rest[first..].bytes().take_while(u8::is_ascii_digit).count();
        let is_negative = rest[..first]
            .strip_suffix('-')
            .is_some_and(|before| before.trim_end().ends_with(['(', '[', ',']));
        numbers
            .push(rest[first..first + length].parse().unwrap_or(i64::MAX) * if is_negative { -1 } else { 1 });
        rest = &rest[first + length..];
        rest = rest.strip_prefix(".0").unwrap_or(rest);
    }
    numbers
}

/// The start and the end may be named in place of their positions, and a list of moves `to` places has no start.
fn with_named_ends(maze: &Maze, text: &str, mut numbers: Vec<i64>) -> Vec<i64> {
    let of =
        |node: Node| maze.coordinates(node).numbers().iter().map(|&number| number as i64).collect::<Vec<_>>();
    let names = |part: Option<&str>, names: &[&str]| {
        part.unwrap_or_default()
            .split(|symbol: char| !symbol.is_alphabetic())
            .any(|word| names.contains(&&*word.to_lowercase()))
    };
    let mut parts = text.split(|symbol: char| symbol.is_ascii_digit());
    if let Some(start) = maze.start.map(|start| of(start.node))
        && !numbers.starts_with(&start)
        && names(parts.next(), &["s", "start", "to"])
    {
        numbers.splice(..0, start);
    }
    if let [end] = maze.ends[..]
        && !numbers.ends_with(&of(end.node))
        && names(parts.next_back(), &["e", "end", "exit", "goal"])
    {
        numbers.extend(of(end.node));
    }
    numbers
}

/// A list of edges names each inner place twice running.
fn without_joints(places: &[Result<Node, String>]) -> Vec<Result<Node, String>> {
    let is_edges = places.len() >= 4
        && places.len().is_multiple_of(2)
        && places[1..].chunks_exact(2).all(|pair| pair[0] == pair[1]);
    places
        .iter()
        .enumerate()
        .filter(|(index, _)| !is_edges || *index == 0 || index % 2 == 1)
        .map(|(_, place)| place.clone())
        .collect()
}

pub(super) fn node_at(maze: &Maze, place: &[i64], arity: usize) -> Result<Node, String> {
    let shown = || format!("({})", place.iter().map(i64::to_string).collect::<Vec<_>>().join(", "));
    let within = |number: &i64, bound: usize| usize::try_from(*number).ok().filter(|&number| number < bound);
    let [level @ .., row, column] = place else { return Err(format!("{} is half a position", shown())) };
    let node = || {
        let level =
            level.first().map_or(Some(0).filter(|_| arity == 2), |level| within(level, maze.levels()))?;
        let row = level * maze.level_height() + within(row, maze.level_height())?;
        maze.topology().checked_node((row, within(column, usize::MAX)?))
    };
    match node() {
        Some(node) if maze.open.get(node) => Ok(node),
        Some(_) => Err(format!("{} is a wall", shown())),
        None => Err(format!("{} is outside the maze", shown())),
    }
}

/// Names may hold spaces and dashes, so the longest that fits is taken. They may also stand end to end.
fn names(graph: &Graph, text: &str) -> Vec<Result<Node, String>> {
    let exact: HashMap<&str, Node> = graph.names().zip(0..).collect();
    let folded: HashMap<String, Node> = graph.names().map(str::to_lowercase).zip(0..).collect();
    let lengths: BTreeSet<usize> = graph.names().map(str::len).collect();
    let longest = |rest: &str, must_end_word: bool| {
        lengths.iter().rev().find_map(|&length| {
            let (name, after) = rest.split_at_checked(length)?;
            let vertex = exact.get(name).or_else(|| folded.get(&name.to_lowercase()))?;
            (!must_end_word || !after.starts_with(char::is_alphanumeric)).then_some((*vertex, length))
        })
    };
    let end_to_end = |mut word: &str| {
        let mut vertices = Vec::new();
        while !word.is_empty() {
            let (vertex, length) = longest(word, false)?;
            vertices.push(Ok(vertex));
            word = &word[length..];
        }
        Some(vertices)
    };
    let (mut places, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let word = &rest[..rest.find(|symbol: char| !symbol.is_alphanumeric()).unwrap_or(rest.len())];
        let (name, is_filler) = (longest(rest, true), FILLERS.contains(&&*word.to_lowercase()));
        let is_line_number = word.parse::<usize>().is_ok() && rest[word.len()..].starts_with(['.', ')']);
        match name {
            Some((vertex, _)) => places.push(Ok(vertex)),
            None if word.is_empty() || is_filler || is_line_number => {}
            // Only a whole answer is written without gaps. Elsewhere G12 is no G1 and 2.
            None => places.extend(
                end_to_end(word)
                    .filter(|_| word == text.trim())
                    .unwrap_or_else(|| vec![Err(format!("{} is no vertex", quoted(word)))]),
            ),
        }
        rest = &rest[name.map_or(word.len().max(first.len_utf8()), |(_, length)| length)..];
    }
    places
}
