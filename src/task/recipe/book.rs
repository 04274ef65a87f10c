//! A book among the outputs: its own keys, with each section's `layout` laid over them.

use std::path::PathBuf;

use super::mapping::Mapping;
use super::series::Series;
use super::template::numbered;
use crate::error::{Notes, Result, error, quoted};
use crate::format::Format;
use crate::render::{Book, Layout, Renderer, TextPage};
use crate::search::Search;
use crate::task::encoder::Encoder;
use crate::task::options::{Key, Options, PictureOptions, keys};
use crate::task::world::World;

pub(super) const OUTPUT_KEYS: &[&[Key]] =
    &[keys::RECIPE_OUTPUT, keys::LAYOUT, keys::EVERY_CELL, keys::PICTURE, keys::MAKING];
/// The keys of pictures that all the pages of a book share.
const OF_WHOLE_BOOK: [&str; 4] = ["paper", "margin", "bleed", "font"];

/// Each section's `layout`, checked by itself.
pub(super) fn section_layouts<'a>(top: &Mapping<'a>) -> Result<Vec<Mapping<'a>>> {
    let layout = |section: &Mapping<'a>| {
        let layout = section.child("layout")?;
        own_picture(&layout)?;
        match OF_WHOLE_BOOK.into_iter().find(|key| layout.has(key)) {
            Some(key) => {
                Err(layout.locate(key, error!(Usage, "{key} is for a whole book; put it in the output")))
            }
            None => Ok(layout),
        }
    };
    top.list("sections")?.iter().map(layout).collect()
}

fn own_picture(layout: &Mapping<'_>) -> Result<PictureOptions> {
    Ok(Mapping::options(&[layout], &[keys::LAYOUT, keys::PICTURE], &[])?.picture)
}

/// The pictures that the sections read.
pub(super) fn artwork(layouts: &[Mapping<'_>], series: &Series) -> Result<Vec<PathBuf>> {
    let pictures = layouts.iter().map(own_picture).collect::<Result<Vec<_>>>()?;
    Ok(pictures.iter().flat_map(|own| own.look.files(&series.folder)).map(|(_, path, _)| path).collect())
}

pub(super) fn parse(
    output: &Mapping<'_>,
    layouts: &[Mapping<'_>],
    series: &Series,
    renderer: Renderer,
    world: World<'_>,
    notes: &mut Notes,
) -> Result<Book> {
    let Options { book, .. } = Mapping::options(&[output], OUTPUT_KEYS, &["front"])?;
    // The output's own keys must be sound even if every section replaces them.
    let plain = layout(&[output], "", &renderer)?;
    let mut all = Vec::new();
    for (own, section) in layouts.iter().zip(&series.sections) {
        let layout = layout(&[output, own], section.title.as_deref().unwrap_or_default(), &renderer)?;
        let loaded = own_picture(own)?.look.load(layout.renderer, &series.folder, world);
        all.push(Layout {
            renderer: loaded.map_err(|error| own.locate("", error.quoted_whole()))?,
            ..layout
        });
    }
    let pages = output.list("front")?.iter().map(text_page).collect::<Result<_>>()?;
    let book = book.book(renderer, if all.is_empty() { vec![plain] } else { all }, pages, notes);
    book.check().map_err(|error| output.locate("", error))?;
    Ok(book)
}

/// It shares the files that `loaded` has read, so that the book holds each of them once.
fn layout(layers: &[&Mapping<'_>], heading: &str, loaded: &Renderer) -> Result<Layout> {
    let Options { book, picture, .. } = Mapping::options(layers, OUTPUT_KEYS, &["front"])?;
    let (per_page, caption) =
        (book.per_page.unwrap_or(1), book.caption.unwrap_or_else(|| "Maze {n}".to_owned()));
    let own = layers[layers.len() - 1];
    if !matches!(per_page, 1 | 2 | 4 | 6) {
        return Err(own.locate("per-page", error!(Usage, "per-page is 1, 2, 4 or 6")));
    } else if numbered(&caption, 1).contains(['{', '}', '\n']) {
        let error =
            error!(Usage, "{} must be one line, with only {{n}} or {{n:03}} in braces", quoted(&caption));
        return Err(own.locate("caption", error));
    }
    let encoder =
        Encoder::new(Format::Pdf, &picture, Search::DepthFirst).map_err(|error| own.locate("", error))?;
    Ok(Layout {
        renderer: encoder.renderer.with_artwork_of(loaded),
        heading: heading.to_owned(),
        caption,
        per_page,
        turn: book.turn,
    })
}

fn text_page(page: &Mapping<'_>) -> Result<TextPage> {
    let given = Mapping::options(&[page], &[keys::TEXT_PAGE], &[])?.recipe;
    Ok(TextPage { title: given.heading.unwrap_or_default(), text: given.text.unwrap_or_default() })
}
