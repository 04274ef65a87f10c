//! A puzzle book: a title page, numbered mazes by section, and their solutions at the back. All lengths are
//! in millimetres.

use std::io::Write;

use super::backend::{Frame, Pdf};
use super::paint::{Align, Canvas, Text};
use super::renderer::Renderer;
use crate::error::{Notes, Result, error};
use crate::maze::{Maze, point};
use crate::search::Search;

const HEADER: f64 = 10.0;
const FOOTER: f64 = 8.0;
const CAPTION: f64 = 6.0;
const GAP: f64 = 4.0;
const HEADING_SIZE: f64 = 6.0;
const CAPTION_SIZE: f64 = 4.2;
const PAGE_NUMBER_SIZE: f64 = 3.6;
/// What the margins must leave of a page.
const LEAST_WIDTH: f64 = 30.0;
const LEAST_HEIGHT: f64 = 70.0;
const FEWEST_SOLUTIONS_A_PAGE: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct Book {
    pub(crate) title: Option<String>,
    pub(crate) subtitle: Option<String>,
    pub(crate) per_page: usize,
    pub(crate) has_solutions: bool,
    /// Added to the margin on the side of the binding.
    pub(crate) inner_margin: f64,
}

pub(crate) struct BookMaze<'a> {
    pub(crate) number: usize,
    /// Each section begins a new page.
    pub(crate) section: usize,
    pub(crate) heading: &'a str,
    pub(crate) maze: &'a Maze,
}

impl Book {
    pub(crate) fn check(&self, renderer: &Renderer) -> Result<()> {
        let page = renderer.paper.printable();
        if !matches!(self.per_page, 1 | 2 | 4 | 6) {
            return Err(error!(Usage, "per-page is 1, 2, 4 or 6"));
        } else if page.width - self.inner_margin < LEAST_WIDTH || page.height < LEAST_HEIGHT {
            return Err(error!(Usage, "the margins leave too little of the page for a book"));
        }
        Ok(())
    }

    pub(crate) fn write(
        &self,
        renderer: &Renderer,
        mazes: &[BookMaze<'_>],
        out: &mut dyn Write,
        notes: &mut Notes,
    ) -> Result<()> {
        let mut pages = Pages { pdf: renderer.pdf(), book: self, renderer, count: 0 };
        if let Some((title, first)) = self.title.as_ref().zip(mazes.first()) {
            pages.title_page(title, first.maze)?;
        }
        for section in mazes.chunk_by(|a, b| a.section == b.section) {
            for mazes in section.chunks(self.per_page) {
                pages.maze_page(mazes[0].heading, mazes, self.per_page, renderer)?;
            }
        }
        if self.has_solutions {
            let solved = renderer.clone().last(false).solve(Search::BreadthFirst);
            let per_page = self.per_page.max(FEWEST_SOLUTIONS_A_PAGE);
            mazes
                .chunks(per_page)
                .try_for_each(|mazes| pages.maze_page("Solutions", mazes, per_page, &solved))?;
        }
        pages.pdf.warn_of_letters(notes);
        pages.pdf.finish(self.title.as_deref(), out)
    }
}

/// The pages so far.
struct Pages<'a> {
    pdf: Pdf,
    book: &'a Book,
    renderer: &'a Renderer,
    count: usize,
}

impl Pages<'_> {
    /// Counts a new page, and returns what its margins leave. Odd pages are bound on their left.
    fn turn_page(&mut self) -> Frame {
        self.count += 1;
        let (page, inner) = (self.renderer.paper.printable(), self.book.inner_margin);
        Frame {
            left: page.left + if self.count % 2 == 1 { inner } else { 0.0 },
            width: page.width - inner,
            ..page
        }
    }

    /// A line of text across a frame, smaller than `size` if it would not fit.
    fn line(&self, words: &str, frame: Frame, y: f64, align: Align, size: f64) -> Text {
        let x = frame.left + frame.width * align.share();
        let size = size.min(frame.width / self.renderer.look.font.width(words));
        Text {
            words: words.to_owned(),
            anchor: point(x, y),
            align,
            size,
            colour: self.renderer.colours().wall,
        }
    }

    /// The title page, and its blank back, so that the mazes begin on a right-hand page.
    fn title_page(&mut self, title: &str, sample: &Maze) -> Result<()> {
        let (page, background) = (self.turn_page(), self.renderer.colours().background);
        let at = |share: f64| page.top + share * page.height;
        let mut lines = vec![self.line(title, page, at(0.18), Align::Centre, page.width / 11.0)];
        if let Some(subtitle) = &self.book.subtitle {
            lines.push(self.line(subtitle, page, at(0.27), Align::Centre, page.width / 28.0));
        }
        let frame = Frame {
            left: page.left + 0.2 * page.width,
            top: at(0.38),
            width: 0.6 * page.width,
            height: 0.45 * page.height,
        };
        let scene = self.renderer.page_scene(sample, frame)?;
        self.pdf.add_page(background, |canvas| {
            lines.iter().for_each(|line| canvas.text(line));
            canvas.place(&scene, frame);
        })?;
        self.turn_page();
        self.pdf.add_page(background, |_| {})
    }

    fn maze_page(
        &mut self,
        heading: &str,
        items: &[BookMaze<'_>],
        per_page: usize,
        renderer: &Renderer,
    ) -> Result<()> {
        let page = self.turn_page();
        let outer = if self.count % 2 == 1 { Align::Right } else { Align::Left };
        let mut lines = vec![self.line(
            &self.count.to_string(),
            page,
            page.top + page.height - 1.5,
            outer,
            PAGE_NUMBER_SIZE,
        )];
        if !heading.is_empty() {
            lines.push(self.line(heading, page, page.top + 2.5, Align::Centre, HEADING_SIZE));
        }

        let (few, many) = if per_page >= 4 { (2, per_page / 2) } else { (1, per_page) };
        let (columns, rows) = if page.width > page.height { (many, few) } else { (few, many) };
        let (width, height) =
            ((page.width + GAP) / columns as f64, (page.height - HEADER - FOOTER + GAP) / rows as f64);
        let mut pictures = Vec::new();
        for (slot, item) in items.iter().enumerate() {
            let left = page.left + width * (slot % columns) as f64;
            let top = page.top + HEADER + height * (slot / columns) as f64;
            let frame =
                Frame { left, top: top + CAPTION, width: width - GAP, height: height - GAP - CAPTION };
            let scene = renderer.page_scene(item.maze, frame)?;
            let drawn_height = scene.height as f64 * frame.scale_for(scene.width as f64, scene.height as f64);
            let above = frame.top + (frame.height - drawn_height) / 2.0 - CAPTION / 2.0;
            lines.push(self.line(
                &format!("Maze {}", item.number),
                frame,
                above,
                Align::Centre,
                CAPTION_SIZE,
            ));
            pictures.push((scene, frame));
        }
        self.pdf.add_page(renderer.colours().background, |canvas| {
            lines.iter().for_each(|line| canvas.text(line));
            pictures.iter().for_each(|(scene, frame)| canvas.place(scene, *frame));
        })
    }
}
