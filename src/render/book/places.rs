//! Divides a page among its heading, its mazes and their captions.

use super::figure::{Drawn, Figure};
use super::pages::{Content, Pages};
use super::typeset::Type;
use crate::error::{Result, error, quoted};
use crate::render::backend::Frame;
use crate::render::paint::Align;
use crate::render::renderer::Renderer;

const GAP: f64 = 4.0;
/// Headings and captions grow with the width under them, from 11 pt to 24 pt.
const TEXT_SHARE: f64 = 1.0 / 21.0;
const LEAST_TEXT: f64 = 3.9;
const MOST_TEXT: f64 = 8.5;
/// The most that a heading takes of the page's height, and a caption beside it of its width.
const HEADING_SHARE: f64 = 0.2;
const CAPTION_SHARE: f64 = 0.4;
/// Between a heading and the rule under it.
const RULE_GAP: f64 = 1.0;

pub(super) struct Places<'a> {
    look: &'a Renderer,
    content: Content,
    /// Each maze's frame, with the caption that still has to be set above it.
    frames: Vec<(Frame, &'a str)>,
    caption_style: Type<'a>,
}

impl<'a> Places<'a> {
    /// Lays out the next page. A lone maze's caption shares the heading's line, which leaves the maze more room.
    pub(super) fn new(
        pages: &Pages<'_>,
        look: &'a Renderer,
        heading: &str,
        captions: &[&'a str],
        per_page: usize,
    ) -> Result<Self> {
        let mut page = pages.frame();
        let style_for = |width: f64| Type::new(look, (TEXT_SHARE * width).clamp(LEAST_TEXT, MOST_TEXT));
        let mut content = Content { is_numbered: true, ..Content::default() };
        let mut captions = captions.to_vec();
        if !heading.trim().is_empty() {
            let style = style_for(page.width);
            let beside = if per_page == 1 { std::mem::take(&mut captions[0]) } else { "" };
            let (mut room, mut align) = (page.width, Align::Centre);
            if !beside.is_empty() {
                let width = style.width(beside).min(CAPTION_SHARE * page.width);
                let corner = Frame { left: page.left + page.width - width, width, ..page };
                content.lines.push(style.line(beside, corner, Align::Right));
                (room, align) = (page.width - width - GAP, Align::Left);
            }
            let block = style
                .title(heading, room, HEADING_SHARE * page.height)
                .ok_or_else(|| error!(Usage, "the heading {} is too long for the page", quoted(heading)))?;
            content.lines.extend(block.set(page, align));
            page = page.below(block.height().max(style.line_height()) + RULE_GAP);
            content.rule = Some(page.top);
            page = page.below(GAP);
        }

        let few = per_page.isqrt();
        let (columns, rows) =
            if page.width > page.height { (per_page / few, few) } else { (few, per_page / few) };
        let (width, height) = ((page.width + GAP) / columns as f64, (page.height + GAP) / rows as f64);
        // Two mazes a page are as wide as one, but their captions must not rival the heading.
        let caption_style = style_for(width.min(height));
        let frame = |(index, caption): (usize, &'a str)| {
            let left = page.left + width * (index % columns) as f64;
            let top = page.top + height * (index / columns) as f64;
            let strip = if caption.is_empty() { 0.0 } else { caption_style.line_height() };
            (Frame { left, top, width: width - GAP, height: height - GAP }.below(strip), caption)
        };
        let frames = captions.into_iter().enumerate().map(frame).collect();
        Ok(Self { look, content, frames, caption_style })
    }

    /// Adds the page, with the figure that `draw` makes for each place.
    pub(super) fn fill(
        mut self,
        pages: &mut Pages<'_>,
        draw: impl Fn(usize, Frame) -> Result<Figure>,
    ) -> Result<Vec<Drawn>> {
        let figures = self.frames.iter().enumerate().map(|(index, (frame, _))| draw(index, *frame));
        let figures = figures.collect::<Result<Vec<_>>>()?;
        for (frame, caption) in self.frames {
            // The captions of a row stand level, over its tallest maze.
            let row = figures.iter().filter(|figure| figure.frame.top == frame.top);
            let headroom = row.map(Figure::headroom).reduce(f64::min).unwrap_or_default();
            let above = frame.below(headroom - self.caption_style.line_height());
            self.content.lines.push(self.caption_style.line(caption, above, Align::Centre));
        }
        self.content.figures.extend(figures);
        let drawn = self.content.figures.iter().map(|figure| figure.drawn).collect();
        pages.add(self.look, self.content)?;
        Ok(drawn)
    }
}
