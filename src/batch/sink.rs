//! Turns lots of mazes into the files of one product.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use super::book::write_book;
use super::dealer::Item;
use super::product::{Kind, Product};
use super::recipe::Recipe;
use crate::error::{Error, Notes, Result};
use crate::format::{document, npy_header};
use crate::graph::Graph;
use crate::job::{Destination, Staged, write_answer};
use crate::maze::Position;
use crate::puzzle::Puzzle;
use crate::search::{Search, Solver};
use crate::stats::Stats;

/// The folders that a run made. Those that are still empty when it ends are removed again.
#[derive(Default)]
pub(super) struct Folders(Vec<PathBuf>);

impl Folders {
    fn open(&mut self, file: &Path) -> Result<Destination> {
        let missing: Vec<&Path> = file
            .ancestors()
            .skip(1)
            .take_while(|folder| !folder.as_os_str().is_empty() && !folder.exists())
            .collect();
        for folder in missing.into_iter().rev() {
            std::fs::create_dir_all(folder).map_err(|cause| Error::from(cause).in_file(folder.display()))?;
            self.0.push(folder.to_owned());
        }
        Destination::open(Some(file))
    }
}

impl Drop for Folders {
    fn drop(&mut self) {
        self.0.iter().rev().for_each(|folder| drop(std::fs::remove_dir(folder)));
    }
}

pub(super) struct Sink<'a> {
    product: &'a Product,
    recipe: &'a Recipe,
    /// The files that take many mazes, by split.
    open: BTreeMap<usize, Destination>,
    /// A book's mazes wait here, by split.
    held: BTreeMap<usize, Vec<Item>>,
    finished: Vec<Staged>,
    /// A file in each folder written to, and what was said while writing, once each.
    folders: BTreeMap<PathBuf, PathBuf>,
    remarks: BTreeSet<String>,
}

impl<'a> Sink<'a> {
    pub(super) fn new(product: &'a Product, recipe: &'a Recipe) -> Self {
        let (open, held, folders) = Default::default();
        Self { product, recipe, open, held, folders, finished: Vec::new(), remarks: BTreeSet::new() }
    }

    fn group(&self, item: &Item) -> usize {
        if self.product.is_per_split() { item.split } else { 0 }
    }

    pub(super) fn take(&mut self, lot: &[Item], folders: &mut Folders) -> Result<()> {
        if let Kind::Book(..) = self.product.kind {
            lot.iter().for_each(|item| self.held.entry(self.group(item)).or_default().push(item.clone()));
            return Ok(());
        }
        let (product, recipe) = (self.product, self.recipe);
        let encoded: Vec<Result<(Vec<u8>, Notes)>> =
            lot.par_iter().map(|item| encode(product, recipe, item)).collect();
        for (item, encoded) in lot.iter().zip(encoded) {
            let path = || product.path(recipe, item.number, item.split);
            let written = encoded.and_then(|(bytes, notes)| {
                self.remarks.extend(
                    notes.into_lines().into_iter().filter(|_| self.remarks.len() < 8).collect::<Vec<_>>(),
                );
                if product.is_per_maze() {
                    self.write_own_file(path(), &bytes, folders)
                } else {
                    self.append(item, &bytes, folders)
                }
            });
            written.map_err(|error| error.in_file(path().display()))?;
        }
        Ok(())
    }

    fn write_own_file(&mut self, path: PathBuf, bytes: &[u8], folders: &mut Folders) -> Result<()> {
        let mut file = folders.open(&path)?;
        file.write_all(bytes)?;
        self.finished.push(file.stage()?);
        self.folders.insert(path.with_file_name(""), path);
        Ok(())
    }

    fn append(&mut self, item: &Item, bytes: &[u8], folders: &mut Folders) -> Result<()> {
        let (group, recipe) = (self.group(item), self.recipe);
        let file = match self.open.entry(group) {
            std::collections::btree_map::Entry::Occupied(entry) => entry.into_mut(),
            std::collections::btree_map::Entry::Vacant(entry) => {
                let file = entry.insert(folders.open(&self.product.path(recipe, 1, group))?);
                if let Kind::Stack = self.product.kind {
                    let (tiles, count) = (
                        item.maze.to_tiles()?,
                        if self.product.is_per_split() { recipe.splits[group].1 } else { recipe.count() },
                    );
                    file.write_all(&npy_header(&[count, tiles.height(), tiles.width()]))?;
                }
                file
            }
        };
        Ok(file.write_all(bytes)?)
    }

    pub(super) fn finish(mut self, folders: &mut Folders, notes: &mut Notes) -> Result<Vec<Staged>> {
        let (product, recipe) = (self.product, self.recipe);
        let in_file = |split| move |error: Error| error.in_file(product.path(recipe, 1, split).display());
        match &product.kind {
            Kind::Book(output, keys) => {
                for (split, items) in self.held {
                    let file = self
                        .open
                        .entry(split)
                        .insert_entry(folders.open(&product.path(recipe, 1, split))?)
                        .into_mut();
                    write_book(keys, &output.renderer, &recipe.sections, &items, file)
                        .map_err(in_file(split))?;
                }
            }
            Kind::Single { output, .. } => {
                self.folders.values().try_for_each(|file| {
                    output.companion(Some(file), notes).map(|tileset| self.finished.extend(tileset))
                })?;
            }
            _ => {}
        }
        self.open.into_iter().try_for_each(|(split, file)| {
            file.stage().map(|file| self.finished.push(file)).map_err(in_file(split))
        })?;
        notes.extend_lines(self.remarks);
        Ok(self.finished)
    }
}

#[derive(Serialize)]
struct Line<'a, Document, Measures> {
    n: usize,
    seed: Option<u64>,
    #[serde(skip_serializing_if = "str::is_empty")]
    split: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<Vec<String>>,
    /// Stands in for the grid where the cells are not square.
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<Document>,
    start: Option<Position>,
    end: Option<Position>,
    path: Vec<Position>,
    stats: Measures,
}

fn encode(product: &Product, recipe: &Recipe, item: &Item) -> Result<(Vec<u8>, Notes)> {
    let (maze, mut bytes, mut notes) = (&item.maze, Vec::new(), Notes::default());
    match &product.kind {
        Kind::Single { output, every_cell: true } => {
            output.write(&Graph::from_every_cell(maze).into(), &mut bytes, &mut notes)?
        }
        Kind::Single { output, .. } => output.write(&maze.into(), &mut bytes, &mut notes)?,
        // Parallel corridors and loops, which a matrix drops, make no difference to a depth-first search.
        Kind::Answer => {
            write_answer(&Solver::new().solve(Graph::from_maze(maze))?, "No path from S", &mut bytes)?
        }
        Kind::Stack => {
            let tiles = maze.to_tiles()?;
            bytes.extend((0..tiles.height()).flat_map(|row| tiles.wall_row(row)));
        }
        Kind::Lines => {
            let tiles = maze.to_tiles().ok();
            let (shown, whole) = (tiles.as_ref().unwrap_or(maze), Puzzle::from(maze));
            let path: Vec<Position> =
                Solver::new().algorithm(Search::BreadthFirst).solve(shown)?.positions().collect();
            let row = |row| shown.wall_row(row).map(|is_wall| char::from(b'0' + is_wall)).collect();
            let stats = Stats::of(maze);
            let line = Line {
                n: item.number,
                seed: maze.seed(),
                split: &recipe.splits[item.split].0,
                grid: tiles.is_some().then(|| (0..shown.height()).map(row).collect()),
                maze: tiles.is_none().then(|| document(&whole)),
                start: shown.start(),
                end: path.last().copied().or(shown.ends().next()),
                path,
                stats: stats.as_json(),
            };
            serde_json::to_writer(&mut bytes, &line).map_err(std::io::Error::from)?;
            bytes.push(b'\n');
        }
        Kind::Book(..) => {}
    }
    Ok((bytes, notes))
}
