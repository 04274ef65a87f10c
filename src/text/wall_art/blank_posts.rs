//! Walls of `-` and `|` with nothing where they meet. Posts are drawn in, so that they read as any others.

use super::drawing::Ruling;
use crate::bits::Bits;
use crate::text::plain::{self, Line, has_word};

/// The top wall is among this many lines.
const TOP_LINES: usize = 8;
/// Filling in posts must not turn a few bytes into a huge text.
const MOST_GROWTH: usize = 4;

pub(super) fn with_posts(text: &str) -> Option<String> {
    let is_level =
        |line: &Line<'_>| line.text.contains('-') && line.text.chars().all(|symbol| " -".contains(symbol));
    let is_upright =
        |line: &Line<'_>| line.text.contains('|') && !line.text.contains('-') && !has_word(line.text);
    let mut pairs = plain::lines(text).zip(plain::lines(text).skip(1)).take(TOP_LINES);
    let top = pairs.find(|(above, below)| is_level(above) && is_upright(below))?.0.number;
    let bottom = plain::lines(text).filter(is_level).last()?.number;
    let body = plain::lines(text).take(bottom).skip(top - 1);
    let mut bars = Bits::new(body.clone().map(|line| line.text.len()).max()?);
    for (index, line) in body.enumerate() {
        // Level walls and upright ones take turns.
        if !line.text.is_ascii() || line.text.contains(['+', if index % 2 == 0 { '|' } else { '-' }]) {
            return None;
        }
        line.text.match_indices('|').for_each(|(at, _)| bars.set(at));
        // A blank between two walls is a post too, which counts where bars are few.
        line.text.match_indices("-- --").for_each(|(at, _)| bars.set(at + "--".len()));
    }
    let columns = Ruling::through(&bars, None).filter(|columns| columns.pitch > 1 && bottom > top)?;
    let last = columns.span(2 * columns.cells).start;
    if last.saturating_mul(bottom - top) > MOST_GROWTH * text.len() {
        return None;
    }
    let filled = plain::lines(text).map(|line| {
        if !(top..=bottom).contains(&line.number) || (line.number - top) % 2 == 1 {
            return format!("{}\n", line.text);
        }
        let symbols = line.text.chars().chain(std::iter::repeat(' ')).take(line.text.len().max(last + 1));
        let is_post = |at| columns.tile_at(at, 0).is_some_and(|tile| tile % 2 == 0);
        symbols.enumerate().map(|(at, symbol)| if is_post(at) { '+' } else { symbol }).chain(['\n']).collect()
    });
    Some(filled.collect())
}
