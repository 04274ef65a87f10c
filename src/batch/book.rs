//! A puzzle book: a title page, numbered mazes by section, and their solutions at the back. All lengths are
//! in millimetres.

use std::io::Write;

use super::dealer::Item;
use super::deck::Section;
use crate::error::{Result, error};
use crate::job::millimetres;
use crate::render::{Align, Canvas, Frame, Pdf, Renderer, Text, point, text_width};
use crate::search::Search;

const HEADER: f64 = 10.0;
const FOOTER: f64 = 8.0;
const CAPTION: f64 = 6.0;
const GAP: f64 = 4.0;

#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
pub(super) struct BookKeys {
    #[arg(long)]
    title: Option<String>,
    #[arg(long)]
    subtitle: Option<String>,
    #[arg(long)]
    per_page: Option<usize>,
    #[arg(long)]
    solutions: bool,
    /// Added to the margin on the side of the binding.
    #[arg(long, value_parser = millimetres)]
    inner_margin: Option<f64>,
}

impl BookKeys {
    pub(super) fn check(&self, renderer: &Renderer) -> Result<()> {
        let page = renderer.paper.printable();
        if !matches!(self.per_page, None | Some(1 | 2 | 4 | 6)) {
            return Err(error!(Usage, "per-page is 1, 2, 4 or 6"));
        } else if page.width - self.inner_margin.unwrap_or(0.0) < 30.0 || page.height < 70.0 {
            return Err(error!(Usage, "the margins leave too little of the page for a book"));
        }
        Ok(())
    }
}

struct Book<'a> {
    pdf: Pdf,
    keys: &'a BookKeys,
    renderer: &'a Renderer,
    pages: usize,
}

pub(super) fn write_book(
    keys: &BookKeys,
    renderer: &Renderer,
    sections: &[Section],
    items: &[Item],
    out: &mut dyn Write,
) -> Result<()> {
    let mut book = Book { pdf: Pdf::new(renderer.paper), keys, renderer, pages: 0 };
    let per_page = keys.per_page.unwrap_or(1);
    if let Some((title, first)) = keys.title.as_ref().zip(items.first()) {
        book.title_page(title, first)?;
    }
    for section in items.chunk_by(|a, b| a.section == b.section) {
        let heading = sections[section[0].section].title.as_deref().unwrap_or_default();
        section.chunks(per_page).try_for_each(|mazes| book.maze_page(heading, mazes, per_page, renderer))?;
    }
    if keys.solutions {
        let (solved, per_page) = (renderer.clone().solve(Search::BreadthFirst), per_page.max(4));
        items.chunks(per_page).try_for_each(|mazes| book.maze_page("Solutions", mazes, per_page, &solved))?;
    }
    book.pdf.finish(keys.title.as_deref(), out)
}

impl Book<'_> {
    /// Counts a new page, and returns what its margins leave. Odd pages are bound on their left.
    fn turn_page(&mut self) -> Frame {
        self.pages += 1;
        let (page, inner) = (self.renderer.paper.printable(), self.keys.inner_margin.unwrap_or(0.0));
        Frame {
            left: page.left + if self.pages % 2 == 1 { inner } else { 0.0 },
            width: page.width - inner,
            ..page
        }
    }

    /// A line of text across a frame, smaller than `size` if it would not fit.
    fn line(&self, words: &str, frame: Frame, y: f64, align: Align, size: f64) -> Text {
        let x = frame.left + frame.width * align.share();
        let size = size.min(frame.width / text_width(words));
        Text {
            words: words.to_owned(),
            anchor: point(x, y),
            align,
            size,
            colour: self.renderer.colours().wall,
        }
    }

    /// The title page, and its blank back, so that the mazes begin on a right-hand page.
    fn title_page(&mut self, title: &str, sample: &Item) -> Result<()> {
        let (page, background) = (self.turn_page(), self.renderer.colours().background);
        let at = |share: f64| page.top + share * page.height;
        let mut lines = vec![self.line(title, page, at(0.18), Align::Centre, page.width / 11.0)];
        if let Some(subtitle) = &self.keys.subtitle {
            lines.push(self.line(subtitle, page, at(0.27), Align::Centre, page.width / 28.0));
        }
        let frame = Frame {
            left: page.left + 0.2 * page.width,
            top: at(0.38),
            width: 0.6 * page.width,
            height: 0.45 * page.height,
        };
        let scene = self.renderer.page_scene(&sample.maze, frame)?;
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
        items: &[Item],
        per_page: usize,
        renderer: &Renderer,
    ) -> Result<()> {
        let page = self.turn_page();
        let outer = if self.pages % 2 == 1 { Align::Right } else { Align::Left };
        let mut lines =
            vec![self.line(&self.pages.to_string(), page, page.top + page.height - 1.5, outer, 3.6)];
        if !heading.is_empty() {
            lines.push(self.line(heading, page, page.top + 2.5, Align::Centre, 6.0));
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
            let scene = renderer.page_scene(&item.maze, frame)?;
            let drawn_height = scene.height as f64 * frame.scale_for(scene.width as f64, scene.height as f64);
            let above = frame.top + (frame.height - drawn_height) / 2.0 - CAPTION / 2.0;
            lines.push(self.line(&format!("Maze {}", item.number), frame, above, Align::Centre, 4.2));
            pictures.push((scene, frame));
        }
        self.pdf.add_page(renderer.colours().background, |canvas| {
            lines.iter().for_each(|line| canvas.text(line));
            pictures.iter().for_each(|(scene, frame)| canvas.place(scene, *frame));
        })
    }
}
