//! A document may say which symbol is wall: `"wall": 0`, or a legend that runs either way.

use super::fields::Fields;
use super::tiles::symbol_for;
use crate::text::hints::Hints;
use crate::text::tree::{Entry, Tree};

const WALL_KEYS: [&str; 4] = ["wall", "wallchar", "wallsymbol", "wallvalue"];
const LEGEND_KEYS: [&str; 3] = ["legend", "symbols", "key"];

fn symbol(text: &str) -> Option<&str> {
    (text.chars().count() == 1).then_some(text)
}

/// The symbol in an entry of a legend, and the usual symbol for what it means.
fn meaning((key, value): &Entry) -> Option<(&str, &'static str)> {
    let value = value.text()?;
    symbol(key).zip(symbol_for(value)).or_else(|| symbol(value).zip(symbol_for(key)))
}

/// The hints with the document's walls, unless they name their own.
pub(super) fn applied(fields: &Fields<'_>, hints: &Hints) -> Hints {
    let named = fields.take_if(&WALL_KEYS, |value| value.text().and_then(symbol).is_some()).map(Tree::name);
    // A legend with more in it than wall and floor stays unread, and so is warned of.
    let is_plain =
        |entry: &Entry| meaning(entry).is_some_and(|(own, usual)| "#.".contains(usual) || own == usual);
    let legend =
        fields.take_if(&LEGEND_KEYS, |legend| legend.is_map() && legend.entries().iter().all(is_plain));
    let meanings = legend.into_iter().flat_map(Tree::entries).filter_map(meaning);
    let listed: String = meanings.filter(|&(_, usual)| usual == "#").map(|(own, _)| own).collect();
    let wall = hints.wall.clone().or(named).or(Some(listed).filter(|listed| !listed.is_empty()));
    Hints { wall, ..hints.clone() }
}
