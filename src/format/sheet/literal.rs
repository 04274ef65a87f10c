//! List literals from Python, JSON, C, Java and MATLAB, and numpy's printed arrays.

use super::Sheet;
use crate::error::{Result, error};
use crate::format::text::{Place, integer, number};
use crate::limits;

#[derive(Clone, Copy)]
struct Value<'a> {
    text: &'a str,
    is_quoted: bool,
    place: Place,
}

/// The values of one bracketed expression, or of several in a row, grouped by their innermost lists.
#[derive(Default)]
struct Literal<'a> {
    lists: Vec<Vec<Value<'a>>>,
    is_nested: bool,
    /// The offset of its first bracket, and its length.
    span: (usize, usize),
    unclosed: Option<Place>,
}

/// Returns nothing if the text is not mainly a literal.
pub(super) fn parse(text: &str) -> Result<Option<Sheet>> {
    if !text.contains(['[', '{']) && !text.contains("((") && !text.contains("(\n") {
        return Ok(None);
    }
    let mut scanner = Scanner { text, offset: 0, place: (1, 1) };
    let mut best = Literal::default();
    let size = |literal: &Literal<'_>| {
        literal
            .lists
            .iter()
            .flatten()
            .filter(|value| is_tile(value))
            .map(|value| value.text.len())
            .sum::<usize>()
    };
    let mut best_size = 0;
    while scanner.skip_to_bracket() {
        let literal = scanner.literal()?;
        if size(&literal) > best_size {
            best_size = size(&literal);
            best = literal;
        }
    }
    let is_grid = best.lists.len() > 1
        || best.lists.iter().flatten().any(|value| value.place.0 != best.lists[0][0].place.0);
    if best_size < 2
        || !is_grid && 2 * best.span.1 < text.trim().len() && declared_size(&text[..best.span.0]).is_none()
    {
        return Ok(None);
    }
    if let Some(place) = best.unclosed {
        return Err(error!(Input, "this bracket is never closed; the file may be cut short").at(place));
    }
    into_sheet(&best, declared_size(&text[..best.span.0])).map(Some)
}

fn is_tile(value: &Value<'_>) -> bool {
    value.is_quoted || value.text.chars().count() == 1 || number(value.text).is_some()
}

/// The rows and columns of a declaration such as `int maze[5][7] =`.
fn declared_size(before: &str) -> Option<(usize, usize)> {
    let (rest, columns) =
        before.trim_end().strip_suffix('=')?.trim_end().strip_suffix(']')?.rsplit_once('[')?;
    let (_, rows) = rest.trim_end().strip_suffix(']')?.rsplit_once('[')?;
    integer(rows.trim()).zip(integer(columns.trim()))
}

fn into_sheet(literal: &Literal<'_>, declared: Option<(usize, usize)>) -> Result<Sheet> {
    let is_row_string = |value: &Value<'_>| {
        value.is_quoted
            && value.text.chars().count() > 1
            && (number(value.text).is_none() || !value.text.contains('.'))
    };
    let values = || literal.lists.iter().flatten();
    let has_row_strings = values().any(is_row_string);
    let rows: Vec<&[Value<'_>]> = match (&literal.lists[..], declared) {
        _ if has_row_strings => literal.lists.iter().flat_map(|list| list.chunks(1)).collect(),
        ([flat], Some((_, columns @ 1..))) if !literal.is_nested => flat.chunks(columns).collect(),
        ([flat], None) if !literal.is_nested => flat.chunk_by(|a, b| a.place.0 == b.place.0).collect(),
        (lists, _) => lists.iter().map(Vec::as_slice).collect(),
    };
    let mut sheet = Sheet::new(if has_row_strings { "" } else { " " });
    for row in &rows {
        for value in *row {
            if has_row_strings {
                sheet.push_each(value.text, 1, (value.place.0, value.place.1 + 1))?;
            } else {
                sheet.push(if value.text.is_empty() { super::BLANK } else { value.text }, || value.place)?;
            }
        }
        sheet.end_row(row[0].place.0);
    }
    // Strings are declared with room for their terminator, so only numbers are held to the declaration.
    match declared.filter(|&size| !has_row_strings && size.0 != rows.len() && !literal.is_nested) {
        Some((height, width)) => Err(error!(
            Input,
            "the array is declared {height} by {width}, but holds {} values",
            values().count()
        )
        .on_line(rows[0][0].place.0)),
        None => Ok(sheet),
    }
}

struct Scanner<'a> {
    text: &'a str,
    offset: usize,
    place: Place,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest().find(|symbol| !keep(symbol)).unwrap_or(self.rest().len()))
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken = &self.rest()[..bytes];
        for symbol in taken.chars() {
            self.place =
                if symbol == '\n' { (self.place.0 + 1, 1) } else { (self.place.0, self.place.1 + 1) };
        }
        self.offset += bytes;
        taken
    }

    fn skip_to_bracket(&mut self) -> bool {
        loop {
            self.take_while(|symbol| !"[{(".contains(symbol));
            // A round bracket opens a literal only as a tuple of tuples.
            match self.rest().strip_prefix('(') {
                Some(inside) if !inside.trim_start().starts_with('(') => _ = self.take(1),
                _ => return !self.rest().is_empty(),
            }
        }
    }

    fn skip_gaps(&mut self) {
        loop {
            self.take_while(|symbol| symbol.is_whitespace() || symbol == ',');
            let rest = self.rest();
            let is_hash_comment = rest
                .strip_prefix('#')
                .is_some_and(|after| !after.trim_start_matches(' ').starts_with([',', ']', '}']));
            match rest.strip_prefix("/*") {
                Some(comment) => _ = self.take(comment.find("*/").map_or(rest.len(), |end| end + 4)),
                None if rest.starts_with("//") || is_hash_comment => {
                    _ = self.take_while(|symbol| symbol != '\n');
                }
                None => return,
            }
        }
    }

    /// Reads from an opening bracket.
    fn literal(&mut self) -> Result<Literal<'a>> {
        let mut literal = Literal { span: (self.offset, 0), ..Literal::default() };
        let (mut open, mut list): (Vec<Place>, _) = (Vec::new(), Vec::new());
        while let Some(symbol) = self.rest().chars().next() {
            let place = self.place;
            match symbol {
                '[' | '{' | '(' | ']' | '}' | ')' | ';' => {
                    self.take(1);
                    literal.lists.extend((!list.is_empty()).then(|| std::mem::take(&mut list)));
                    match symbol {
                        '[' | '{' | '(' => open.push(place),
                        ';' => {}
                        _ => drop(open.pop()),
                    }
                    limits::check_nesting(open.len()).map_err(|error| error.at(place))?;
                    literal.is_nested |= open.len() > 1;
                }
                '"' | '\'' => {
                    self.take(1);
                    list.push(Value {
                        text: self.take_while(|other| other != symbol && other != '\n'),
                        is_quoted: true,
                        place,
                    });
                    self.take(usize::from(self.rest().starts_with(symbol)));
                }
                _ => {
                    let text =
                        self.take_while(|other| !other.is_whitespace() && !"[]{}(),;\"'".contains(other));
                    // The name of a constructor, as in array(…) or vec![…], is no value.
                    list.extend((!self.rest().starts_with(['(', '[', '{'])).then_some(Value {
                        text,
                        is_quoted: false,
                        place,
                    }));
                }
            }
            literal.span.1 = self.offset - literal.span.0;
            let line = self.place.0;
            self.skip_gaps();
            // Printed rows follow each other on new lines, with no bracket round them all.
            if open.is_empty() && !(self.place.0 > line && self.rest().starts_with(['[', '{'])) {
                break;
            }
        }
        literal.lists.extend((!list.is_empty()).then_some(list));
        literal.unclosed = open.pop();
        Ok(literal)
    }
}
