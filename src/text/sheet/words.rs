//! Rows whose tiles are spelt out, as in `wall,start,empty,wall`.

use super::key::{Key, Sense, sense_of};
use super::symbols::Sheet;
use crate::error::{first_few, quoted};
use crate::text::plain::{self, Line};

/// Fewer words than this on a line may be an edge between rooms.
const LEAST_WIDTH: usize = 4;

/// The sheet, if four in five of the words mean wall, floor or a mark.
pub(super) fn parse(text: &str) -> Option<Sheet> {
    let lines = plain::lines(text).filter(|line| !line.is_blank());
    let top = lines.clone().next()?;
    if words_of(&top).take(LEAST_WIDTH).filter_map(sense_of).count() < LEAST_WIDTH {
        return None;
    }
    let mut sheet = Sheet::new(if top.text.contains(',') { "," } else { " " });
    for line in lines {
        words_of(&line).try_for_each(|word| sheet.push(word, || line.place_of(word))).ok()?;
        sheet.end_row(line.number);
    }
    let words = || sheet.symbols.iter().map(|symbol| &*symbol.text);
    let items = first_few(words().filter(|word| sense_of(word).is_none()).map(quoted));
    sheet.key =
        Key::of(words().map(|word| (word.to_owned(), sense_of(word).unwrap_or(Sense::Floor))).collect());
    sheet.doubts.extend((!items.is_empty()).then(|| format!("taking {items} for floor")));
    let known = sheet.count_where(|word| sense_of(word).is_some());
    (sheet.height() > 1 && sheet.key.has(Sense::Wall) && 5 * known >= 4 * sheet.tile_count()).then_some(sheet)
}

fn words_of<'a>(line: &Line<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    line.tokens().map(|word| word.trim_matches('"'))
}
