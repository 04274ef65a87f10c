//! The pages before the first maze: the title, the copyright notice on its back, and pages of text.

use super::figure::Figure;
use super::pages::{Content, Pages};
use super::typeset::{Block, Type};
use crate::error::{Result, error};
use crate::maze::Maze;
use crate::render::backend::Frame;
use crate::render::paint::Align;
use crate::render::renderer::Renderer;

// Sizes of text, as shares of the page's width.
const TITLE_SIZE: f64 = 1.0 / 9.5;
const SUBTITLE_SIZE: f64 = 1.0 / 24.0;
const HEADING_SIZE: f64 = 1.0 / 15.0;
const BODY_SIZE: f64 = 1.0 / 30.0;
/// A subtitle is never more than this share of its title's size.
const MOST_SUBTITLE: f64 = 0.7;
/// From 10 pt to 18 pt.
const LEAST_BODY: f64 = 3.5;
const MOST_BODY: f64 = 6.4;
/// 9 pt.
const COPYRIGHT_SIZE: f64 = 3.2;

// Shares of the page's height.
const SPACE: f64 = 0.05;
const MOST_TITLE: f64 = 0.32;
const MOST_BYLINE: f64 = 0.12;
/// The maze on the title page takes at most this share of its width.
const SAMPLE_WIDTH: f64 = 0.7;

#[derive(Clone, Debug, Default)]
pub(crate) struct Front {
    pub(crate) title: Option<String>,
    pub(crate) subtitle: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) copyright: Option<String>,
    pub(crate) pages: Vec<TextPage>,
}

#[derive(Clone, Debug)]
pub(crate) struct TextPage {
    pub(crate) title: String,
    pub(crate) text: String,
}

impl Front {
    /// Ends on a left-hand page, so that the mazes begin on the right.
    pub(super) fn write(&self, pages: &mut Pages<'_>, look: &Renderer, sample: &Maze) -> Result<()> {
        if let Some(title) = &self.title {
            self.title_page(title, pages, look, sample)?;
        }
        if let Some(notice) = &self.copyright {
            let page = pages.frame();
            let block = Type::new(pages.renderer, COPYRIGHT_SIZE).wrap(notice, page.width);
            let above = (page.height - block.height()).max(0.0);
            flow(pages, Content::default(), above, block)?;
        }
        pages.make_even()?;
        self.pages.iter().try_for_each(|page| page.write(pages))?;
        pages.make_even()
    }

    fn title_page(&self, title: &str, pages: &mut Pages<'_>, look: &Renderer, sample: &Maze) -> Result<()> {
        let (page, renderer) = (pages.frame(), pages.renderer);
        let space = SPACE * page.height;
        let title = fitted("title", title, Type::new(renderer, TITLE_SIZE * page.width), page, MOST_TITLE)?;
        let small = Type::new(renderer, (SUBTITLE_SIZE * page.width).min(MOST_SUBTITLE * title.style.size));
        let byline =
            |key, text: &Option<String>| fitted(key, text.as_deref().unwrap_or(""), small, page, MOST_BYLINE);
        let (subtitle, author) = (byline("subtitle", &self.subtitle)?, byline("author", &self.author)?);

        let (mut content, mut rest) = (Content::default(), page.below(1.5 * space));
        for block in [title, subtitle] {
            content.lines.extend(block.set(rest, Align::Centre));
            rest = rest.below(block.height() + space / 3.0);
        }
        content.lines.extend(author.set(page.below(page.height - author.height()), Align::Centre));
        let width = SAMPLE_WIDTH * page.width;
        let height = rest.height - author.height() - space;
        let frame =
            Frame { left: page.left + (page.width - width) / 2.0, width, height, ..rest }.below(space / 2.0);
        // Lines that suit a whole page might fill this smaller maze.
        let colours = renderer.colours.clone();
        let mut look = Renderer { line_width: None, theme: renderer.theme, colours, ..look.clone() };
        look.look.instruction = None;
        content.figures.push(Figure::new(&look, sample, frame, false)?);
        pages.add(renderer, content)
    }
}

impl TextPage {
    fn write(&self, pages: &mut Pages<'_>) -> Result<()> {
        let (page, renderer) = (pages.frame(), pages.renderer);
        let space = SPACE * page.height;
        let title =
            fitted("title", &self.title, Type::new(renderer, HEADING_SIZE * page.width), page, MOST_TITLE)?;
        let content = Content { lines: title.set(page.below(space), Align::Centre), ..Content::default() };
        let body = Type::new(renderer, (BODY_SIZE * page.width).clamp(LEAST_BODY, MOST_BODY));
        flow(pages, content, title.height() + 2.0 * space, body.wrap(&self.text, page.width))
    }
}

/// A title in at most `share` of the page's height.
fn fitted<'a>(key: &str, text: &str, style: Type<'a>, page: Frame, share: f64) -> Result<Block<'a>> {
    style
        .title(text, page.width, share * page.height)
        .ok_or_else(|| error!(Usage, "`{key}` is too long for its page"))
}

/// Sets text under the first `taken` millimetres of a page, and on as many more pages as it needs.
fn flow(pages: &mut Pages<'_>, mut content: Content, mut taken: f64, block: Block<'_>) -> Result<()> {
    let (style, mut lines) = (block.style, block.lines.into_iter());
    loop {
        let frame = pages.frame().below(std::mem::take(&mut taken));
        // Rounding must not push the last line of a full page on to the next.
        let fitting = ((frame.height / style.line_height() + 0.01) as usize).max(1);
        content
            .lines
            .extend(Block { lines: lines.by_ref().take(fitting).collect(), style }.set(frame, Align::Left));
        pages.add(pages.renderer, std::mem::take(&mut content))?;
        if lines.len() == 0 {
            return Ok(());
        }
    }
}
