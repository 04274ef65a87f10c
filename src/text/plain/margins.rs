//! The lines round a maze whose own lines are known.

use super::lines::{Line, lines};
use super::skipped::Skipped;
use crate::error::{Result, error};

/// Lists the lines that are not among `own`, whose numbers ascend. One that is like them is an error.
pub(crate) fn margins(
    text: &str,
    own: impl IntoIterator<Item = usize>,
    is_like_data: impl Fn(&Line<'_>) -> bool,
) -> Result<Skipped> {
    let (mut own, mut skipped) = (own.into_iter().peekable(), Skipped::default());
    for line in lines(text).filter(|line| own.next_if_eq(&line.number).is_none()) {
        if line.is_blank() {
            skipped.by_rule(line.number, "blank");
        } else if is_like_data(&line) {
            let error = error!(Input, "this looks like a row, but is damaged or apart from the others");
            return Err(error.on_line(line.number));
        } else if line.is_comment() {
            skipped.by_rule(line.number, "a comment");
        } else {
            skipped.by_guess(line.number, "a title or a note");
        }
    }
    Ok(skipped)
}
