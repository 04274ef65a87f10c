//! Turns lots of mazes into the files of one output.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use rayon::prelude::*;

use super::encode::encode;
use super::folders::Folders;
use super::lots::Item;
use super::output::{Kind, Output};
use super::series::Series;
use super::template::numbered;
use crate::error::{Notes, Result};
use crate::format::npy_header;
use crate::render::{Book, BookMaze};
use crate::task::saving::{Closed, OpenFile};
use crate::task::world::World;

/// A thousand mazes may each draw a warning of their own, and a few of those are enough.
const MOST_REMARKS: usize = 8;

pub(in crate::task) struct OutputWriter<'a> {
    output: &'a Output,
    series: &'a Series,
    folders: &'a Folders<'a>,
    /// The files that take many mazes, by split.
    shared: BTreeMap<usize, BufWriter<OpenFile<'a>>>,
    /// A book's mazes wait here, by split.
    held: BTreeMap<usize, Vec<Item>>,
    finished: Vec<Closed<'a>>,
    /// One file in each folder, for a format that needs a companion beside it.
    file_by_folder: BTreeMap<PathBuf, PathBuf>,
    /// With the number of mazes that drew each.
    remarks: BTreeMap<String, usize>,
}

impl<'a> OutputWriter<'a> {
    pub(in crate::task) fn new(output: &'a Output, series: &'a Series, folders: &'a Folders<'a>) -> Self {
        let (shared, held, finished, file_by_folder, remarks) = Default::default();
        Self { output, series, folders, shared, held, finished, file_by_folder, remarks }
    }

    /// The split whose file takes a maze.
    fn group(&self, item: &Item) -> usize {
        if self.output.is_per_split() { item.split } else { 0 }
    }

    pub(in crate::task) fn take(&mut self, lot: &[Item]) -> Result<()> {
        let (output, series) = (self.output, self.series);
        if let Kind::Book(..) = output.kind {
            for item in lot {
                self.held.entry(self.group(item)).or_default().push(item.clone());
            }
            return Ok(());
        }
        let encoded: Vec<Result<_>> = lot.par_iter().map(|item| encode(output, series, item)).collect();
        for (item, encoded) in lot.iter().zip(encoded) {
            let written = encoded.and_then(|(bytes, notes)| self.write(item, &bytes, notes));
            written.map_err(|error| error.in_file(output.path(series, item.number, item.split).display()))?;
        }
        Ok(())
    }

    fn write(&mut self, item: &Item, bytes: &[u8], notes: Notes) -> Result<()> {
        for remark in notes.into_lines() {
            if self.remarks.len() < MOST_REMARKS || self.remarks.contains_key(&remark) {
                *self.remarks.entry(remark).or_default() += 1;
            }
        }
        if !self.output.is_per_maze() {
            return Ok(self.shared_file(item)?.write_all(bytes)?);
        }
        let path = self.output.path(self.series, item.number, item.split);
        let mut file = self.folders.create(&path)?;
        file.write_all(bytes)?;
        self.finished.push(OpenFile::close(file)?);
        self.file_by_folder.insert(path.with_file_name(""), path);
        Ok(())
    }

    fn shared_file(&mut self, item: &Item) -> Result<&mut BufWriter<OpenFile<'a>>> {
        let (output, series, group) = (self.output, self.series, self.group(item));
        let entry = match self.shared.entry(group) {
            Entry::Occupied(entry) => return Ok(entry.into_mut()),
            Entry::Vacant(entry) => entry,
        };
        let file = entry.insert(self.folders.create(&output.path(series, 1, group))?);
        if let Kind::Stack(_) = output.kind {
            let count = if output.is_per_split() { series.splits[group].count } else { series.count() };
            let tiles = item.maze.to_tiles()?;
            file.write_all(&npy_header(&[count, tiles.height(), tiles.width()]))?;
        }
        Ok(file)
    }

    pub(in crate::task) fn finish(mut self, world: World<'a>, notes: &mut Notes) -> Result<Vec<Closed<'a>>> {
        let (output, series) = (self.output, self.series);
        let path = |split| output.path(series, 1, split);
        match &output.kind {
            Kind::Book(book) => {
                // The solutions at the back are a search that an order bears on.
                if book.solutions.is_none() || book.renderer.shows_a_search() {
                    book.renderer.warn_of_idle_options(notes);
                }
                for (split, items) in std::mem::take(&mut self.held) {
                    let mazes: Vec<_> = items.iter().map(|item| book_maze(item, book)).collect();
                    book.write(&mazes, self.shared_file(&items[0])?, notes)
                        .map_err(|error| error.in_file(path(split).display()))?;
                }
            }
            Kind::Single { encoder, .. } => {
                for file in self.file_by_folder.values() {
                    self.finished.extend(encoder.companion(Some(file), world, notes)?);
                }
            }
            Kind::Answer(_) | Kind::Lines | Kind::Tokens(_) | Kind::Stack(_) => {}
        }
        for (split, file) in self.shared {
            self.finished.push(OpenFile::close(file).map_err(|error| error.in_file(path(split).display()))?);
        }
        let all = series.count();
        notes.extend_lines(self.remarks.into_iter().map(|(remark, count)| {
            if count < all { format!("{remark} ({count} of {all} mazes)") } else { remark }
        }));
        Ok(self.finished)
    }
}

fn book_maze<'a>(item: &'a Item, book: &Book) -> BookMaze<'a> {
    let caption = numbered(&book.layouts[item.section].caption, item.number);
    BookMaze { caption, section: item.section, maze: &item.maze }
}
