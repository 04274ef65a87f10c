//! A puzzle book: front matter, numbered mazes by section, and their solutions at the back. All lengths are
//! in millimetres.

mod figure;
mod front;
mod pages;
mod places;
mod typeset;

use std::io::Write;

use figure::{Drawn, Figure};
pub(crate) use front::{Front, TextPage};
use pages::Pages;
use places::Places;

use super::renderer::Renderer;
use crate::error::{Notes, Result, error};
use crate::maze::Maze;

/// What the margins must leave of a page.
const LEAST_WIDTH: f64 = 30.0;
const LEAST_HEIGHT: f64 = 70.0;

#[derive(Clone, Debug)]
pub(crate) struct Book {
    /// Gives the paper, and the look of the front matter.
    pub(crate) renderer: Renderer,
    pub(crate) front: Front,
    /// That of each section.
    pub(crate) layouts: Vec<Layout>,
    /// Their heading, and how many go on a page.
    pub(crate) solutions: Option<(String, usize)>,
    /// Added to the margin on the side of the binding.
    pub(crate) inner_margin: f64,
    pub(crate) has_page_numbers: bool,
    pub(crate) has_even_pages: bool,
}

/// How the pages of one section look.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) renderer: Renderer,
    pub(crate) heading: String,
    /// A template for each maze's caption.
    pub(crate) caption: String,
    pub(crate) per_page: usize,
    /// Whether a maze may lie on its side. By default it may if nothing in it has a right way up.
    pub(crate) turn: Option<bool>,
}

pub(crate) struct BookMaze<'a> {
    pub(crate) caption: String,
    /// Each section begins a new page.
    pub(crate) section: usize,
    pub(crate) maze: &'a Maze,
}

impl Book {
    pub(crate) fn check(&self) -> Result<()> {
        let page = self.renderer.paper.printable();
        if self.solutions.as_ref().is_some_and(|(_, per_page)| !matches!(per_page, 4 | 6 | 9)) {
            return Err(error!(Usage, "`solutions-per-page` is 4, 6 or 9"));
        } else if page.width - self.inner_margin < LEAST_WIDTH || page.height < LEAST_HEIGHT {
            return Err(error!(Usage, "the margins leave too little of the page for a book"));
        }
        Ok(())
    }

    pub(crate) fn write(&self, mazes: &[BookMaze<'_>], out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
        let mut pages = Pages::new(&self.renderer, self.inner_margin, self.has_page_numbers);
        if let Some(first) = mazes.first() {
            self.front.write(&mut pages, &self.layouts[first.section].renderer, first.maze)?;
        }
        let mut drawn = Vec::new();
        for section in mazes.chunk_by(|a, b| a.section == b.section) {
            let layout = &self.layouts[section[0].section];
            for mazes in section.chunks(layout.per_page) {
                drawn.extend(puzzle_page(&mut pages, layout, mazes)?);
            }
        }
        if let Some((heading, per_page)) = &self.solutions {
            for (mazes, drawn) in mazes.chunks(*per_page).zip(drawn.chunks(*per_page)) {
                let captions: Vec<&str> = mazes.iter().map(|item| &*item.caption).collect();
                let places = Places::new(&pages, &self.renderer, heading, &captions, *per_page)?;
                places.fill(&mut pages, |index, frame| {
                    let renderer = &self.layouts[mazes[index].section].renderer;
                    Figure::solution(renderer, mazes[index].maze, frame, drawn[index])
                })?;
            }
        }
        if self.has_even_pages {
            pages.make_even()?;
        }
        pages.finish(self.front.title.as_deref(), out, notes)
    }
}

fn puzzle_page(pages: &mut Pages<'_>, layout: &Layout, mazes: &[BookMaze<'_>]) -> Result<Vec<Drawn>> {
    let captions: Vec<&str> = mazes.iter().map(|item| &*item.caption).collect();
    let places = Places::new(pages, &layout.renderer, &layout.heading, &captions, layout.per_page)?;
    places.fill(pages, |index, frame| Figure::puzzle(&layout.renderer, mazes[index].maze, frame, layout.turn))
}
