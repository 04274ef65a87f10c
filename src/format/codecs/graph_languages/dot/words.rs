//! DOT's keywords, and its three kinds of name: bare, quoted and HTML.

use std::borrow::Cow;

use crate::error::Result;
use crate::format::codecs::graph_languages::scanner::Scanner;
use crate::text::xml::without_entities;

/// Takes this keyword, in any case, if it comes next.
pub(super) fn keyword(scanner: &mut Scanner<'_>, word: &str) -> bool {
    let is_next = bare(scanner.rest()).eq_ignore_ascii_case(word);
    if is_next {
        scanner.take(word.len());
    }
    is_next
}

pub(super) fn name<'a>(scanner: &mut Scanner<'a>) -> Result<Cow<'a, str>> {
    match (scanner.rest().chars().next(), bare(scanner.rest())) {
        (Some('"'), _) => {
            let mut name = in_quotes(scanner)?;
            while scanner.accept("+") {
                name += &in_quotes(scanner)?;
            }
            Ok(name.into())
        }
        (Some('<'), _) => html(scanner),
        (_, "" | "-") => Err(scanner.expected("a name")),
        (_, word) => Ok(scanner.take(word.len()).into()),
    }
}

/// The word or the numeral that a text begins with.
fn bare(text: &str) -> &str {
    let is_part = |symbol: char| {
        symbol.is_ascii_alphanumeric()
            || matches!(symbol, '_' | '.')
            || !symbol.is_ascii() && !symbol.is_whitespace()
    };
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    &text[..text.len() - unsigned.trim_start_matches(is_part).len()]
}

/// The text as Graphviz would show it.
fn in_quotes(scanner: &mut Scanner<'_>) -> Result<String> {
    let Some(inside) = scanner.rest().strip_prefix('"') else {
        return Err(scanner.expected("text in quotes"));
    };
    let (mut text, mut symbols) = (String::new(), inside.char_indices());
    while let Some((offset, symbol)) = symbols.next() {
        match symbol {
            '"' => {
                scanner.take(offset + 2);
                return Ok(without_entities(&text).into_owned());
            }
            '\\' => match symbols.next() {
                Some((_, '\n')) | None => {}
                Some((_, escaped @ ('"' | '\\'))) => text.push(escaped),
                Some((_, other)) => text.extend(['\\', other]),
            },
            _ => text.push(symbol),
        }
    }
    Err(scanner.fault("this quote is never closed"))
}

fn html<'a>(scanner: &mut Scanner<'a>) -> Result<Cow<'a, str>> {
    let mut depth = 0_usize;
    let last = scanner.rest().bytes().position(|byte| {
        depth = depth + usize::from(byte == b'<') - usize::from(byte == b'>');
        depth == 0
    });
    let last = last.ok_or_else(|| scanner.fault("this '<' is never closed"))?;
    Ok(without_entities(&scanner.take(last + 1)[1..last]))
}
