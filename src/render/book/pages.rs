//! The run of a book's pages: their sides, margins and numbers.

use std::io::Write;

use super::figure::Figure;
use super::typeset::Type;
use crate::error::{Notes, Result};
use crate::maze::point;
use crate::render::backend::{Frame, LEAST_STROKE, Pdf};
use crate::render::paint::{Align, Canvas, Text};
use crate::render::renderer::Renderer;

const FOOTER: f64 = 8.0;
const NUMBER_SIZE: f64 = 3.6;

/// What stands on one page.
#[derive(Default)]
pub(super) struct Content {
    pub(super) lines: Vec<Text>,
    pub(super) figures: Vec<Figure>,
    /// The height of a line across the page.
    pub(super) rule: Option<f64>,
    pub(super) is_numbered: bool,
}

pub(super) struct Pages<'a> {
    pdf: Pdf,
    /// The look of the pages that belong to no section.
    pub(super) renderer: &'a Renderer,
    inner_margin: f64,
    has_numbers: bool,
    count: usize,
    first_with_hairlines: Option<usize>,
}

impl<'a> Pages<'a> {
    pub(super) fn new(renderer: &'a Renderer, inner_margin: f64, has_numbers: bool) -> Self {
        let pdf = renderer.pdf();
        Self { pdf, renderer, inner_margin, has_numbers, count: 0, first_with_hairlines: None }
    }

    /// Whether the next page is a right-hand one, which is bound on its left.
    fn is_on_the_right(&self) -> bool {
        self.count.is_multiple_of(2)
    }

    /// What the margins and the page's number leave of the next page.
    pub(super) fn frame(&self) -> Frame {
        let page = self.renderer.paper.printable();
        Frame {
            left: page.left + if self.is_on_the_right() { self.inner_margin } else { 0.0 },
            width: page.width - self.inner_margin,
            height: page.height - if self.has_numbers { FOOTER } else { 0.0 },
            ..page
        }
    }

    pub(super) fn add(&mut self, look: &Renderer, mut content: Content) -> Result<()> {
        let (frame, colours) = (self.frame(), look.colours());
        let outer = if self.is_on_the_right() { Align::Right } else { Align::Left };
        self.count += 1;
        if self.has_numbers && content.is_numbered {
            let style = Type::new(look, NUMBER_SIZE);
            let foot = frame.below(frame.height + FOOTER - style.line_height());
            content.lines.push(style.line(&self.count.to_string(), foot, outer));
        }
        if content.figures.iter().any(|figure| figure.has_hairlines) {
            self.first_with_hairlines.get_or_insert(self.count);
        }
        self.pdf.add_page(colours.background, |page| {
            content.lines.iter().filter(|line| !line.words.is_empty()).for_each(|line| page.text(line));
            if let Some(y) = content.rule {
                let ends = [point(frame.left, y), point(frame.left + frame.width, y)];
                page.bars(&[ends], colours.muted(), LEAST_STROKE);
            }
            for Figure { scene, frame, drawn, .. } in &content.figures {
                if drawn.is_turned { page.place_turned(scene, *frame) } else { page.place(scene, *frame) }
            }
        })
    }

    /// Adds a blank page if the last leaf has no back yet.
    pub(super) fn make_even(&mut self) -> Result<()> {
        if self.is_on_the_right() { Ok(()) } else { self.add(self.renderer, Content::default()) }
    }

    pub(super) fn finish(self, title: Option<&str>, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
        if let Some(page) = self.first_with_hairlines {
            notes.warn(format!(
                "the cells on page {page} are too small for walls of 0.75 pt; put fewer mazes on a page"
            ));
        }
        self.pdf.warn_of_letters(notes);
        self.pdf.finish(title, out)
    }
}
