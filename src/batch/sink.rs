//! Turns lots of mazes into the files of one product.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::PathBuf;

use rayon::prelude::*;

use super::book::write_book;
use super::dealer::Item;
use super::deck::Deck;
use super::encode::encode;
use super::product::{Kind, Product};
use crate::error::{Notes, Result};
use crate::format::npy_header;
use crate::job::{Destination, Folders, Staged};

/// A thousand mazes may each draw a warning of their own, and a few of those are enough.
const MOST_REMARKS: usize = 8;

pub(super) struct Sink<'a> {
    product: &'a Product,
    deck: &'a Deck,
    folders: &'a Folders,
    /// The files that take many mazes, by split.
    shared: BTreeMap<usize, Destination>,
    /// A book's mazes wait here, by split.
    held: BTreeMap<usize, Vec<Item>>,
    finished: Vec<Staged>,
    /// One file in each folder, for a format that needs a companion beside it.
    file_by_folder: BTreeMap<PathBuf, PathBuf>,
    remarks: BTreeSet<String>,
}

impl<'a> Sink<'a> {
    pub(super) fn new(product: &'a Product, deck: &'a Deck, folders: &'a Folders) -> Self {
        let (shared, held, finished, file_by_folder, remarks) = Default::default();
        Self { product, deck, folders, shared, held, finished, file_by_folder, remarks }
    }

    /// The split whose file takes a maze.
    fn group(&self, item: &Item) -> usize {
        if self.product.is_per_split() { item.split } else { 0 }
    }

    pub(super) fn take(&mut self, lot: &[Item]) -> Result<()> {
        let (product, deck) = (self.product, self.deck);
        if let Kind::Book(..) = product.kind {
            for item in lot {
                self.held.entry(self.group(item)).or_default().push(item.clone());
            }
            return Ok(());
        }
        let encoded: Vec<Result<_>> = lot.par_iter().map(|item| encode(&product.kind, deck, item)).collect();
        for (item, encoded) in lot.iter().zip(encoded) {
            let written = encoded.and_then(|(bytes, notes)| self.write(item, &bytes, notes));
            written.map_err(|error| error.in_file(product.path(deck, item.number, item.split).display()))?;
        }
        Ok(())
    }

    fn write(&mut self, item: &Item, bytes: &[u8], notes: Notes) -> Result<()> {
        if self.remarks.len() < MOST_REMARKS {
            self.remarks.extend(notes.into_lines());
        }
        if !self.product.is_per_maze() {
            return Ok(self.shared_file(item)?.write_all(bytes)?);
        }
        let path = self.product.path(self.deck, item.number, item.split);
        let mut file = self.folders.open(&path)?;
        file.write_all(bytes)?;
        self.finished.push(file.stage()?);
        self.file_by_folder.insert(path.with_file_name(""), path);
        Ok(())
    }

    fn shared_file(&mut self, item: &Item) -> Result<&mut Destination> {
        let (product, deck, group) = (self.product, self.deck, self.group(item));
        let entry = match self.shared.entry(group) {
            Entry::Occupied(entry) => return Ok(entry.into_mut()),
            Entry::Vacant(entry) => entry,
        };
        let file = entry.insert(self.folders.open(&product.path(deck, 1, group))?);
        if let Kind::Stack = product.kind {
            let count = if product.is_per_split() { deck.splits[group].count } else { deck.count() };
            let tiles = item.maze.to_tiles()?;
            file.write_all(&npy_header(&[count, tiles.height(), tiles.width()]))?;
        }
        Ok(file)
    }

    pub(super) fn finish(mut self, notes: &mut Notes) -> Result<Vec<Staged>> {
        let (product, deck) = (self.product, self.deck);
        let path = |split| product.path(deck, 1, split);
        match &product.kind {
            Kind::Book(output, keys) => {
                for (split, items) in std::mem::take(&mut self.held) {
                    write_book(keys, &output.renderer, &deck.sections, &items, self.shared_file(&items[0])?)
                        .map_err(|error| error.in_file(path(split).display()))?;
                }
            }
            Kind::Single { output, .. } => {
                for file in self.file_by_folder.values() {
                    self.finished.extend(output.companion(Some(file), notes)?);
                }
            }
            Kind::Answer | Kind::Lines | Kind::Stack => {}
        }
        for (split, file) in self.shared {
            self.finished.push(file.stage().map_err(|error| error.in_file(path(split).display()))?);
        }
        notes.extend_lines(self.remarks);
        Ok(self.finished)
    }
}
