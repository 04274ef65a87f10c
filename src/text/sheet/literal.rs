//! List literals from Python, JSON, C, Java and MATLAB, and numpy's printed arrays.

use std::borrow::Cow;
use std::ops::Range;

use super::symbols::{BLANK, Sheet};
use crate::error::{Result, error};
use crate::limits;
use crate::text::hints::is_symbol;
use crate::text::plain::{Place, integer, number};

struct Value<'a> {
    text: Cow<'a, str>,
    is_quoted: bool,
    place: Place,
}

impl Value<'_> {
    fn could_be_tiles(&self) -> bool {
        self.is_quoted || is_symbol(&self.text) || number(&self.text).is_some()
    }

    /// Whether this is a string of several tiles, such as "0110", rather than one such as "1.0".
    fn is_row(&self) -> bool {
        let is_float = self.text.contains('.') && number(&self.text).is_some();
        self.is_quoted && self.text.chars().count() > 1 && !is_float
    }
}

/// The values of one bracketed expression, or of several in a row, grouped by their innermost lists.
#[derive(Default)]
struct Literal<'a> {
    lists: Vec<Vec<Value<'a>>>,
    is_nested: bool,
    /// Where it is in the text.
    span: Range<usize>,
    unclosed: Option<Place>,
}

/// Returns nothing if the text is not mainly a literal.
pub(super) fn parse(text: &str) -> Result<Option<Sheet>> {
    let Some((literal, declared)) = largest_literal(text)? else { return Ok(None) };
    let rows = literal.rows(declared)?;
    let has_row_strings = literal.has_row_strings();
    let mut sheet = Sheet::new(if has_row_strings { "" } else { " " });
    for row in rows {
        for Value { text, place: (line, column), .. } in row {
            if has_row_strings {
                sheet.push_each(text, 1, (*line, column + 1))?;
            } else {
                sheet.push(if text.is_empty() { BLANK } else { text }, || (*line, *column))?;
            }
        }
        sheet.end_row(row[0].place.0);
    }
    Ok(Some(sheet))
}

/// The values of a literal's rows, each row with its line, for a reader of matrices.
pub(crate) fn literal_rows(text: &str) -> Option<Vec<(usize, Vec<String>)>> {
    let (literal, declared) = largest_literal(text).ok()??;
    let row = |row: &[Value<'_>]| (row[0].place.0, row.iter().map(|value| value.text.to_string()).collect());
    Some(literal.rows(declared).ok()?.into_iter().map(row).collect())
}

/// Rows and columns.
type Size = (usize, usize);

/// The literal with the most tiles in it, and its declared size if it has one.
fn largest_literal(text: &str) -> Result<Option<(Literal<'_>, Option<Size>)>> {
    if !text.contains(['[', '{']) && !text.contains("((") && !text.contains("(\n") {
        return Ok(None);
    }
    let mut scanner = Scanner { text, offset: 0, place: (1, 1) };
    let (mut best, mut best_size) = (Literal::default(), 0);
    while scanner.skip_to_bracket() {
        let literal = scanner.literal()?;
        let size =
            literal.values().filter(|value| value.could_be_tiles()).map(|value| value.text.len()).sum();
        if size > best_size {
            (best, best_size) = (literal, size);
        }
    }
    let declared = declared_size(&text[..best.span.start]);
    let has_rows =
        best.lists.len() > 1 || best.values().any(|value| value.place.0 != best.lists[0][0].place.0);
    let fills_text = 2 * best.span.len() >= text.trim().len();
    if best_size < 2 || !(has_rows || fills_text || declared.is_some()) {
        return Ok(None);
    }
    match best.unclosed {
        Some(place) => {
            Err(error!(Input, "this bracket is never closed; the file may be cut short").at(place))
        }
        None => Ok(Some((best, declared))),
    }
}

/// The size in a declaration such as `int maze[5][7] =`.
fn declared_size(before: &str) -> Option<Size> {
    let (rest, columns) =
        before.trim_end().strip_suffix('=')?.trim_end().strip_suffix(']')?.rsplit_once('[')?;
    let (_, rows) = rest.trim_end().strip_suffix(']')?.rsplit_once('[')?;
    integer(rows.trim()).zip(integer(columns.trim()))
}

impl<'a> Literal<'a> {
    fn values(&self) -> impl Iterator<Item = &Value<'a>> {
        self.lists.iter().flatten()
    }

    fn has_row_strings(&self) -> bool {
        self.values().any(Value::is_row)
    }

    /// A flat list is cut to its declared width, or else at its line ends.
    fn rows(&self, declared: Option<Size>) -> Result<Vec<&[Value<'a>]>> {
        match (&self.lists[..], declared) {
            _ if self.has_row_strings() => Ok(self.values().map(std::slice::from_ref).collect()),
            ([flat], None) if !self.is_nested => Ok(flat.chunk_by(|a, b| a.place.0 == b.place.0).collect()),
            ([flat], Some((height, width))) if !self.is_nested => {
                if height.checked_mul(width) != Some(flat.len()) {
                    let error = error!(
                        Input,
                        "the array is declared {height} by {width}, but holds {} values",
                        flat.len()
                    );
                    return Err(error.on_line(flat[0].place.0));
                }
                Ok(flat.chunks(width).collect())
            }
            (lists, _) => Ok(lists.iter().map(Vec::as_slice).collect()),
        }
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
        let mut literal = Literal { span: self.offset..self.offset, ..Literal::default() };
        let (mut open, mut list): (Vec<Place>, _) = (Vec::new(), Vec::new());
        while let Some(symbol) = self.rest().chars().next() {
            let place = self.place;
            if "[{()}];".contains(symbol) {
                self.take(1);
                if !list.is_empty() {
                    literal.lists.push(std::mem::take(&mut list));
                }
                match symbol {
                    '[' | '{' | '(' => open.push(place),
                    ']' | '}' | ')' => _ = open.pop(),
                    _ => {}
                }
                limits::check_nesting(open.len()).map_err(|error| error.at(place))?;
                literal.is_nested |= open.len() > 1;
            } else {
                list.extend(self.value(symbol));
            }
            literal.span.end = self.offset;
            let line = self.place.0;
            self.skip_gaps();
            // Printed rows follow each other on new lines, with no bracket round them all.
            if open.is_empty() && !(self.place.0 > line && self.rest().starts_with(['[', '{'])) {
                break;
            }
        }
        if !list.is_empty() {
            literal.lists.push(list);
        }
        literal.unclosed = open.pop();
        Ok(literal)
    }

    /// Reads a string or a bare word. The name of a constructor, as in `array(…)` or `vec![…]`, is no value.
    fn value(&mut self, first: char) -> Option<Value<'a>> {
        let place = self.place;
        if !matches!(first, '"' | '\'') {
            let text = self.take_while(|symbol| !symbol.is_whitespace() && !"[]{}(),;\"'".contains(symbol));
            let value = Value { text: text.into(), is_quoted: false, place };
            return (!self.rest().starts_with(['(', '[', '{'])).then_some(value);
        }
        self.take(1);
        let text = self.take_while(|symbol| symbol != first && symbol != '\n');
        if self.rest().starts_with(first) {
            self.take(1);
        }
        // JSON writers spell a block as \u2588.
        let unescaped =
            text.contains("\\u").then(|| serde_json::from_str(&format!("\"{text}\"")).ok()).flatten();
        Some(Value { text: unescaped.map_or(text.into(), Cow::Owned), is_quoted: true, place })
    }
}
