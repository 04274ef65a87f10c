//! A line that a reader passed over may still give the start or the end, or say that a graph is one-way.

use crate::error::{Notes, Result, quoted};
use crate::format::source::{Draft, Source};
use crate::graph::Graph;
use crate::puzzle::Puzzle;
use crate::text::marks::{Role, named_vertex};
use crate::text::notation::Notation;
use crate::text::plain::{Line, integer, lines};
use crate::text::sheet::mark_places;

/// No more of those lines than this are looked at.
const MOST_LINES: usize = 64;

pub(super) fn heed(draft: &mut Draft, source: &Source<'_>, notes: &mut Notes) -> Result<()> {
    let numbers: Vec<usize> = draft.skipped.numbers().take(MOST_LINES).collect();
    let above_last = lines(source.text).take(numbers.iter().copied().max().unwrap_or(0));
    let asides: Vec<Line<'_>> = above_last.filter(|line| numbers.contains(&line.number)).collect();
    match &mut draft.puzzle {
        Puzzle::Graph(graph) => {
            mark_vertices(&asides, graph, source, notes);
            mark_pair(&asides, graph, source, notes);
            if !graph.is_directed()
                && let Some(line) = asides.iter().find(|line| says_directed(line))
            {
                let number = line.number;
                notes.warn(format!(
                    "line {number} speaks of a directed graph; only `directed` reads it as one-way"
                ));
            }
        }
        // The readers of other drawings know their own places.
        Puzzle::Maze(maze) if matches!(draft.notation, Some(Notation::Costs)) => {
            if maze.start.is_none() && maze.ends.is_empty() && maze.levels() == 1 {
                mark_places(&asides, maze, source.hints, notes)?;
            }
        }
        Puzzle::Maze(_) => {}
    }
    Ok(())
}

/// Obeys `Start: B` or `goal = C`, where the graph has no such mark of its own.
fn mark_vertices(asides: &[Line<'_>], graph: &mut Graph, source: &Source<'_>, notes: &mut Notes) {
    for line in asides.iter().filter(|line| !line.is_comment()) {
        let Some((role, name)) = named_vertex(line) else { continue };
        let Some(vertex) = graph.find(name).filter(|_| !source.hints.overrules(role)) else { continue };
        let what = match role {
            Role::Start if graph.start.is_none() => {
                graph.start = Some(vertex);
                "start"
            }
            Role::End if graph.ends.is_empty() => {
                graph.set_ends(vec![vertex]);
                "end"
            }
            _ => continue,
        };
        notes.note(format!("line {} makes {} the {what}", line.number, quoted(name)));
    }
}

/// Takes a line of just two vertices for the start and the end.
fn mark_pair(asides: &[Line<'_>], graph: &mut Graph, source: &Source<'_>, notes: &mut Notes) {
    let pair = |line: &Line<'_>| match line.tokens().take(3).collect::<Vec<_>>()[..] {
        [start, end] if integer(start).is_none() => Some((graph.find(start)?, graph.find(end)?, line.number)),
        _ => None,
    };
    let is_marked = graph.start.is_some() || !graph.ends.is_empty();
    let has_flags = source.hints.overrules(Role::Start) || source.hints.overrules(Role::End);
    if let Some((start, end, line)) = asides.last().filter(|_| !is_marked && !has_flags).and_then(pair) {
        notes.warn(format!("the two names on line {line} are taken for the start and the end"));
        graph.start = Some(start);
        graph.set_ends(vec![end]);
    }
}

fn says_directed(line: &Line<'_>) -> bool {
    let text = line.text.to_lowercase();
    let has = |wanted: &[&str]| {
        text.split(|symbol: char| !symbol.is_alphabetic()).any(|word| wanted.contains(&word))
    };
    (has(&["directed", "digraph"]) || text.contains("one-way")) && !has(&["not", "no", "false", "undirected"])
}
