//! What parts the rows of a text into levels, and the checks that those are of one size.

use super::plain::{Line, integer};
use crate::error::{Result, error};

const CAPTION_WORDS: [&str; 5] = ["level", "floor", "layer", "storey", "story"];
/// The levels, the rows and the columns.
pub(crate) const MOST_SIDES: usize = 3;

/// Whether this is a line such as `Level 2` or `# floor 1:`.
pub(crate) fn is_caption(line: &Line<'_>) -> bool {
    let text = line.text.trim_matches(|symbol: char| !symbol.is_alphanumeric());
    CAPTION_WORDS.iter().any(|word| {
        text.split_at_checked(word.len())
            .is_some_and(|(first, rest)| first.eq_ignore_ascii_case(word) && integer(rest.trim()).is_some())
    })
}

/// The number of levels, from the lines of the rows and of what parts them. Both are in rising order.
pub(crate) fn count_levels(rows: &[usize], partings: &[usize]) -> Result<usize> {
    let above = |row: &usize| partings.partition_point(|parting| parting < row);
    let levels: Vec<&[usize]> = rows.chunk_by(|row, next| above(row) == above(next)).collect();
    match levels.iter().position(|level| level.len() != levels[0].len()) {
        Some(index) => {
            let (own, first) = (levels[index].len(), levels[0].len());
            let error = error!(
                Input,
                "level {index} begins here and has {own} rows where level 0 has {first}; a blank line parts levels"
            );
            Err(error.on_line(levels[index][0]))
        }
        None => Ok(levels.len().max(1)),
    }
}

/// A header gives some of the sides, in any order.
pub(crate) fn check_header(header: &Line<'_>, [levels, rows, columns]: [usize; 3]) -> Result<()> {
    let mut sides = vec![levels, rows, columns];
    for claimed in header.integers(MOST_SIDES).unwrap_or_default() {
        let Some(index) = sides.iter().position(|&side| side == claimed) else {
            let each = if levels > 1 { format!("{levels} levels of ") } else { String::new() };
            let error = error!(
                Input,
                "this is a short row, or a header that does not fit the {each}{rows} rows of {columns} that follow"
            );
            return Err(error.on_line(header.number));
        };
        sides.remove(index);
    }
    Ok(())
}
