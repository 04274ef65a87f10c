//! The rows that are written in strings.

use std::borrow::Cow;

use super::tokens::{Kind, Token};
use crate::text::hints::is_symbol;
use crate::text::plain::{Place, number};

/// The digits after `\u`.
const ESCAPE_DIGITS: usize = 4;

/// A row of tiles, and where it begins.
pub(super) type Strip = (String, Place);

/// Whether this is a string of several tiles, such as "0110", rather than one such as "1.0".
pub(super) fn is_row(token: &Token<'_>) -> bool {
    let is_one_number = || token.text.contains(['.', '-']) && number(token.text).is_some();
    token.kind == Kind::Quoted
        && token.text.len() > 1
        && !is_symbol(&unescaped(token.text))
        && !is_one_number()
}

/// The lines of these strings, whether real or written `\n`.
pub(super) fn strips(strings: &[Token<'_>]) -> Vec<Strip> {
    let mut strips = Vec::new();
    for &Token { text, place: (first_line, column), .. } in strings {
        let mut own: Vec<Strip> = Vec::new();
        for (index, line) in text.split('\n').enumerate() {
            let place = (first_line + index, if index == 0 { column } else { 1 });
            // A backslash at the end continues the string, or parts rows as `\n` does.
            let line = unescaped(line.trim_end_matches('\\'));
            own.extend(line.trim_end_matches('\n').split('\n').map(|row| (row.to_owned(), place)));
        }
        if own.len() > 1 {
            trim_block(&mut own);
        }
        strips.append(&mut own);
    }
    strips
}

/// Drops the lines that hold only the quotes, and the indentation of the code.
fn trim_block(rows: &mut Vec<Strip>) {
    let is_filled = |(row, _): &Strip| !row.trim().is_empty();
    let is_first_beside_quote = rows.first().is_some_and(is_filled) && rows[0].1.0 < rows[1].1.0;
    rows.truncate(rows.iter().rposition(is_filled).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(is_filled).unwrap_or(0));
    let indent_of = |(row, _): &Strip| row.len() - row.trim_start_matches([' ', '\t']).len();
    let indented = rows.get_mut(usize::from(is_first_beside_quote)..).unwrap_or_default();
    let indent = indented.iter().filter(|row| is_filled(row)).map(indent_of).min().unwrap_or(0);
    for (row, (_, column)) in indented {
        *row = row.get(indent..).unwrap_or_default().to_owned();
        *column += indent;
    }
}

pub(super) fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('\\') {
        let coded = || char::from_u32(u32::from_str_radix(after.get(1..=ESCAPE_DIGITS)?, 16).ok()?);
        let (symbol, length) = match after.chars().next() {
            Some('n') => (Some('\n'), 1),
            Some('t') => (Some('\t'), 1),
            Some('r' | '0') => (None, 1),
            Some(symbol @ ('\\' | '"' | '\'')) => (Some(symbol), 1),
            Some('u') if coded().is_some() => (coded(), 1 + ESCAPE_DIGITS),
            _ => (Some('\\'), 0),
        };
        plain.extend(before.chars().chain(symbol));
        rest = &after[length..];
    }
    (plain + rest).into()
}

/// The mark between the tiles of rows such as "1,0,1" or "# . #".
pub(super) fn separator(rows: &[Strip]) -> Option<char> {
    let parts = |mark: char| {
        let is_parted = |(row, _): &Strip| {
            let mut tiles = row.trim().trim_end_matches(mark).split(mark).map(str::trim);
            row.trim().contains(mark) && tiles.all(is_symbol)
        };
        // Without a symbol for floor, the spaces of "# # #" may be the floor.
        rows.iter().all(is_parted) && rows.iter().any(|(row, _)| row.contains(['0', '.', '-', '_', 'O', 'o']))
    };
    [',', ' '].into_iter().find(|&mark| parts(mark))
}
