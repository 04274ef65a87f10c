//! One maze's bytes in one output.

use std::collections::BTreeMap;

use serde::Serialize;

use super::lots::Item;
use super::output::{Kind, Output};
use super::series::Series;
use super::template::numbered;
use crate::error::{Notes, Result};
use crate::format::document;
use crate::graph::{Detail, Graph, try_extract};
use crate::maze::{Coordinates, Maze};
use crate::puzzle::Puzzle;
use crate::search::{Search, Solver};
use crate::stats::{Measure, Stats};
use crate::task::answer::write_answer;

pub(super) fn encode(output: &Output, series: &Series, item: &Item) -> Result<(Vec<u8>, Notes)> {
    let (maze, mut bytes, mut notes) = (&item.maze, Vec::new(), Notes::default());
    match &output.kind {
        Kind::Single { encoder, every_cell } => {
            let puzzle =
                if *every_cell { try_extract(maze, Detail::EveryCell)?.0.into() } else { maze.into() };
            let mut encoder = encoder.for_file(Some(&output.path(series, item.number, item.split)));
            if let Some(title) = &mut encoder.renderer.title {
                *title = numbered(title, item.number);
            }
            encoder.write(&puzzle, &mut bytes, &mut notes)?;
        }
        Kind::Answer(method) => {
            method.warn_of_idle_options(&mut notes);
            let solution = method.run(&method.view_of(&Graph::try_from_maze(maze)?), None)?;
            write_answer(&solution, "No path from S", &mut bytes)?
        }
        Kind::Tokens(encoder) => encoder.write(&maze.into(), &mut bytes, &mut notes)?,
        Kind::Stack(annotation) => annotation.write_slice(maze, &mut bytes, &mut notes)?,
        Kind::Lines => write_line(series, item, &mut bytes, &mut notes)?,
        // A book is laid out once all its mazes are known.
        Kind::Book(..) => {}
    }
    Ok((bytes, notes))
}

#[derive(Serialize)]
struct Line<'a, Document, Measures> {
    n: usize,
    seed: Option<u64>,
    /// What the ranges gave this maze.
    #[serde(rename = "gen", skip_serializing_if = "BTreeMap::is_empty")]
    values: BTreeMap<&'a str, String>,
    #[serde(skip_serializing_if = "str::is_empty")]
    split: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    section: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<Vec<String>>,
    /// Stands in for the grid where one grid of walls cannot hold the maze.
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<Document>,
    start: Option<Coordinates>,
    end: Option<Coordinates>,
    /// Only where there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ends: Vec<Coordinates>,
    path: Vec<Coordinates>,
    stats: Measures,
}

fn write_line(series: &Series, item: &Item, bytes: &mut Vec<u8>, notes: &mut Notes) -> Result<()> {
    let tiles = item.maze.to_tiles().ok().filter(Maze::is_plain);
    let measures: Vec<Measure> = Measure::all().filter(|measure| measure.is_in_text()).collect();
    let (whole, stats) = (Puzzle::from(&item.maze), Stats::of_some((&item.maze).into(), &measures));
    let shown = tiles.as_ref().unwrap_or(&item.maze);
    let search = if shown.terrain.is_some() { Search::Dijkstra } else { Search::BreadthFirst };
    let solution = Solver::new().algorithm(search).solve(shown)?;
    let path: Vec<Coordinates> = solution.nodes().map(|node| shown.coordinates(node)).collect();
    if !solution.is_solved() {
        notes.warn("a maze without a path gets an empty `path` in jsonl");
    }
    let untitled = || (series.sections.len() > 1).then(|| (item.section + 1).to_string());
    let line = Line {
        n: item.number,
        seed: item.maze.seed(),
        values: series.sections[item.section].samplers.values(&item.steps),
        split: &series.splits[item.split].name,
        section: series.sections[item.section].title.clone().or_else(untitled),
        grid: tiles.as_ref().map(|tiles| (0..tiles.height()).map(|row| tiles.digit_row(row)).collect()),
        maze: tiles.is_none().then(|| document(&whole)),
        start: shown.start.map(|start| shown.coordinates(start.node)),
        end: path.last().copied().or(shown.ends.first().map(|end| shown.coordinates(end.node))),
        ends: shown
            .ends
            .iter()
            .filter(|_| shown.ends.len() > 1)
            .map(|end| shown.coordinates(end.node))
            .collect(),
        path,
        stats: stats.as_json(&measures),
    };
    serde_json::to_writer(&mut *bytes, &line).map_err(std::io::Error::from)?;
    bytes.push(b'\n');
    Ok(())
}
