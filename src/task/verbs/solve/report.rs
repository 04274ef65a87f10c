//! A solution as a summary or as JSON, and the reason why there is none.

use std::io::{self, Write};

use serde_json::json;

use crate::maze::{Moves, Point, Shape};
use crate::puzzle::Puzzle;
use crate::search::{Search, Solution, Solver, has_path, needs_diagonals};

/// Printed as a result, this line names flags from every front end, since results keep their bytes.
pub(super) fn no_path_line(puzzle: &Puzzle, search: Search) -> String {
    let Some(start) = puzzle.start_node().map(|start| puzzle.label(start)) else {
        return "No path: the top-left corner is a wall and nothing marks a start; give `start` and `end`"
            .to_owned();
    };
    let advice = match puzzle {
        Puzzle::Maze(maze) if maze.ends.is_empty() && maze.water.is_some() => {
            ": there is no end on its side of the shore; give `start` and `end` both on land or both on water"
        }
        Puzzle::Maze(maze) if maze.ends.is_empty() => {
            ": there is no end, since the far corner is a wall or the only opening is the entrance; \
             give `start` and `end`"
        }
        Puzzle::Graph(graph) if graph.ends.is_empty() => ": no vertex is named E; give `end`",
        _ if search == Search::WallFollower && has_path(puzzle) => {
            " along the wall: the wall follower cannot reach the end, but a path does exist; \
             `algorithm: dfs` finds it"
        }
        Puzzle::Maze(maze) if maze.moves != Moves::Eight && needs_diagonals(maze) => {
            " with these moves; `moves: 8` would find one"
        }
        _ => "",
    };
    format!("No path from {start}{advice}")
}

/// Says that a search took no heed of the terrain, if that cost it anything.
pub(super) fn ignored_costs(solution: &Solution, search: Search) -> Option<String> {
    let has_terrain = matches!(&solution.puzzle, Puzzle::Maze(maze) if maze.terrain.is_some());
    if !has_terrain || !matches!(search, Search::BreadthFirst | Search::DepthFirst) {
        return None;
    }
    let cost = tidy(solution.cost()?);
    let least = tidy(Solver::new().algorithm(Search::Dijkstra).solve(&solution.puzzle).ok()?.cost()?);
    (least < cost).then(|| {
        format!("{search} ignores costs: its path costs {cost}, and that of `algorithm: dijkstra` {least}")
    })
}

/// Rounds away the error that adding up square roots leaves.
pub(super) fn tidy(cost: f64) -> f64 {
    const MILLIONTHS: f64 = 1e6;
    /// A larger cost has no millionths left to round.
    const LARGEST_ROUNDED: f64 = 1e9;
    if cost < LARGEST_ROUNDED { (cost * MILLIONTHS).round() / MILLIONTHS } else { cost }
}

pub(super) fn write_summary(solution: &Solution, no_path: &str, out: &mut dyn Write) -> io::Result<()> {
    match solution.steps().zip(solution.cost()) {
        Some((steps, cost)) => writeln!(out, "Steps: {steps}\nCost: {}", tidy(cost)),
        None => writeln!(out, "{no_path}"),
    }?;
    writeln!(out, "Number of operations: {}", solution.operations())
}

/// Written piece by piece, since the path may have millions of steps.
pub(super) fn write_json(
    solution: &Solution,
    search: Search,
    with_path: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let moves = match &solution.puzzle {
        Puzzle::Maze(maze) if maze.shape() == Shape::Square => format!("\"{}\"", maze.moves),
        _ => "null".to_owned(),
    };
    write!(out, r#"{{"solved":{},"algorithm":"{search}","moves":{moves},"#, solution.is_solved())?;
    if with_path {
        write!(out, r#""path":["#)?;
        let comma = |index| if index == 0 { "" } else { "," };
        if let Puzzle::Maze(maze) = &solution.puzzle {
            for (index, node) in solution.nodes().enumerate() {
                write!(out, "{}[{}]", comma(index), maze.coordinates(node))?;
            }
        }
        for (index, name) in solution.names().enumerate() {
            write!(out, "{}{}", comma(index), json!(name))?;
        }
        write!(out, "],")?;
        if let Some(course) = solution.course() {
            let pixels: Vec<_> = course.into_iter().map(Point::pixel).collect();
            write!(out, r#""pixels":{},"#, json!(pixels))?;
        }
    }
    let [steps, cost] = [json!(solution.steps()), json!(solution.cost())];
    let [pushes, pops, operations] = [solution.pushes(), solution.pops(), solution.operations()];
    writeln!(
        out,
        r#""steps":{steps},"cost":{cost},"pushes":{pushes},"pops":{pops},"operations":{operations},"expanded":{}}}"#,
        solution.expanded()
    )
}
