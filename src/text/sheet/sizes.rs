//! A size that is given in words, as in `Rows: 5` or `width=7 height=6`.

use crate::text::plain::{Line, integer};

/// A warning of the first side that is not the sheet's, in tiles or in cells.
pub(super) fn mismatch(line: &Line<'_>, [width, height]: [usize; 2]) -> Option<String> {
    let words: Vec<&str> =
        line.text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    // The outer wall may be left out of the count.
    let fits = |claim: usize, side: usize| [side, side / 2, side.saturating_sub(2)].contains(&claim);
    words.windows(2).find_map(|pair| {
        let claim = integer(pair[1])?;
        let is_right = match &*pair[0].to_lowercase() {
            "rows" | "height" => fits(claim, height),
            "cols" | "columns" | "width" => fits(claim, width),
            "size" => fits(claim, width) || fits(claim, height),
            _ => true,
        };
        let number = line.number;
        (!is_right).then(|| {
            format!("line {number} claims {} {claim}, but there are {height} rows of {width}", pair[0])
        })
    })
}
