//! A size, and after it every tile in turn, with nothing to show where a row ends.

use super::symbols::Sheet;
use crate::text::hints::is_symbol;
use crate::text::plain::{self, integer};

/// Under a smaller size, so many numbers may be the edges that it counts.
const LEAST_SIDE: usize = 4;

/// The sheet, if just so many tiles follow, each on its own line or all on one.
pub(super) fn parse(text: &str) -> Option<Sheet> {
    let mut tokens = plain::lines(text).flat_map(|line| line.tokens().map(move |token| (line, token)));
    let mut side = || integer(tokens.next()?.1).filter(|&side| side >= LEAST_SIDE);
    let (first, second) = (side()?, side()?);
    let count = first.checked_mul(second)?;
    let pairs = |distance: usize| tokens.clone().zip(tokens.clone().skip(distance));
    let mut share_lines = pairs(1).map(|((line, _), (next, _))| line.number == next.number);
    let is_one_line = share_lines.next()?;
    let is_sound = share_lines.all(|is_shared| is_shared == is_one_line)
        && tokens.clone().all(|(_, token)| is_symbol(token))
        && tokens.clone().count() == count;
    is_sound.then_some(())?;

    // Walls run down as well as across, so at the true width more tiles are like those under them.
    let alike = |width: usize| pairs(width).filter(|((_, tile), (_, under))| tile == under).count();
    let width = if alike(first) > alike(second) { first } else { second };
    let mut sheet = Sheet::new(" ");
    for ((line, token), so_far) in tokens.zip(1..) {
        sheet.push(token, || line.place_of(token)).ok()?;
        if so_far % width == 0 {
            sheet.end_row(line.number);
        }
    }
    if first != second {
        let height = count / width;
        sheet.doubts.push(format!(
            "nothing shows where a row ends, so the tiles are cut into {height} rows of {width}"
        ));
    }
    Some(sheet)
}
