//! The lines of an adjacency list: `A B C`, `A: B, C` or `A -> B(2) C(5)`.

use crate::format::codecs::graphs::listed::{Arrow, SAMPLE, split_at_arrow};
use crate::text::plain::{Line, integer, number};
use crate::text::table::{Field, Separator, bare_symbols, inside};

/// What stands between a vertex and its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Joint {
    Gap,
    Colon,
    Arrow,
}

pub(super) struct Entry<'a> {
    pub(super) line: Line<'a>,
    pub(super) vertex: Field<'a>,
    /// Each with its weight, if it has one.
    pub(super) neighbours: Vec<(Field<'a>, Option<Field<'a>>)>,
    pub(super) joint: Joint,
}

pub(super) fn entries<'a>(lines: &[Line<'a>]) -> Vec<Entry<'a>> {
    let sample = &lines[..lines.len().min(SAMPLE)];
    if 2 * sample.iter().filter_map(|line| split_at_joint(line.text)).count() <= sample.len() {
        let paired: Option<Vec<_>> = lines.iter().map(|&line| paired_entry(line)).collect();
        if let Some(entries) = paired.filter(|entries| entries.iter().any(|entry| entry.neighbours.len() > 1))
        {
            return entries;
        }
        let spaced: Option<Vec<_>> = lines.iter().map(|&line| spaced_entry(line)).collect();
        if let Some(entries) = spaced.filter(|entries| is_weighted_list(entries)) {
            return entries;
        }
        // Numbers that are lined up by hand have both tabs and spaces between them.
        let are_numbers =
            sample.iter().flat_map(|line| line.text.split_whitespace()).all(|name| integer(name).is_some());
        let separator =
            if are_numbers { Separator::Gaps } else { Separator::of(sample.iter().map(|line| line.text)) };
        return lines.iter().filter_map(|&line| plain_entry(line, separator)).collect();
    }
    joined_entries(lines, split_at_joint)
}

/// For lines that `split` parts into a vertex, a joint and a list.
pub(super) fn joined_entries<'a>(
    lines: &[Line<'a>],
    split: impl Fn(&'a str) -> Option<(&'a str, Joint, &'a str)>,
) -> Vec<Entry<'a>> {
    let joined: Vec<_> = lines.iter().take(SAMPLE).filter_map(|line| split(line.text)).collect();
    let has_spaced_names = joined.iter().any(|(vertex, ..)| Separator::Gaps.split(vertex).len() > 1);
    let is_used = |mark: &Separator| joined.iter().any(|(.., rest)| mark.split(rest).len() > 1);
    let separator = match [',', '|', ';'].map(Separator::Mark).into_iter().find(is_used) {
        Some(Separator::Mark(';')) | None if !has_spaced_names => Separator::Gaps,
        mark => mark.unwrap_or(Separator::Mark(',')),
    };
    // Where no vertex is so named, -1 stands for a wall.
    let nowhere = if joined.iter().any(|(vertex, ..)| vertex.trim().starts_with('-')) { "-" } else { "-1" };
    let entry = |&line: &Line<'a>| {
        let Some((vertex, joint, rest)) = split(line.text) else {
            return plain_entry(line, separator);
        };
        let (vertex, rest) = (Field::of_python(vertex), rest.trim().trim_end_matches([',', ';']));
        let rest = inside(rest, ['[', ']']).or(inside(rest, ['{', '}'])).unwrap_or(rest);
        let mut neighbours: Vec<(Field<'a>, Option<Field<'a>>)> = Vec::new();
        for item in separator.split(rest).into_iter().filter(|item| !["", "-", nowhere].contains(&item.raw)) {
            match (
                inside(item.raw, ['(', ')']).filter(|inner| number(inner).is_some()),
                neighbours.last_mut(),
            ) {
                (Some(weight), Some((_, last @ None))) => *last = Some(Field::new(weight)),
                // Where vertices are named `(0, 1)`, such a pair is no name with its weight.
                _ if vertex.raw.starts_with('(') && item.raw.ends_with(')') => neighbours.push((item, None)),
                _ => neighbours.push(weighted(item.raw, !has_spaced_names)),
            }
        }
        Some(Entry { line, vertex, neighbours, joint })
    };
    lines.iter().filter_map(entry).collect()
}

fn plain_entry(line: Line<'_>, separator: Separator) -> Option<Entry<'_>> {
    let mut fields = separator.split(line.text).into_iter();
    let vertex = fields.next()?;
    let neighbours = fields.filter(|field| !field.raw.is_empty()).map(|field| (field, None)).collect();
    Some(Entry { line, vertex, neighbours, joint: Joint::Gap })
}

/// `A B,2 C,5`
fn paired_entry(line: Line<'_>) -> Option<Entry<'_>> {
    let mut words = line.text.split_whitespace();
    let vertex = Field::new(words.next().filter(|name| !name.contains([',', '"']))?);
    let pairs = words.map(|word| word.split_once(',').filter(|(_, weight)| number(weight).is_some()));
    let neighbours =
        pairs.map(|pair| pair.map(|(name, weight)| (Field::new(name), Some(Field::new(weight)))));
    Some(Entry { line, vertex, neighbours: neighbours.collect::<Option<_>>()?, joint: Joint::Gap })
}

/// `A B 2 C 5`
fn spaced_entry(line: Line<'_>) -> Option<Entry<'_>> {
    let words: Vec<&str> = line.tokens().collect();
    let (vertex, pairs) = words.split_first().filter(|(vertex, _)| number(vertex).is_none())?;
    let neighbours = pairs.chunks(2).map(|pair| match *pair {
        [name, weight] if number(name).is_none() && number(weight).is_some() => {
            Some((Field::new(name), Some(Field::new(weight))))
        }
        _ => None,
    });
    Some(Entry {
        line,
        vertex: Field::new(vertex),
        neighbours: neighbours.collect::<Option<_>>()?,
        joint: Joint::Gap,
    })
}

/// Whether lines of names and numbers in turn are no edges, and no vertices that happen to be called so.
fn is_weighted_list(entries: &[Entry<'_>]) -> bool {
    entries.iter().any(|entry| entry.neighbours.len() > 1)
        && !entries.iter().any(|entry| entry.line.text.contains('"'))
}

fn split_at_joint(line: &str) -> Option<(&str, Joint, &str)> {
    let colon = bare_symbols(line).find(|&(_, symbol)| symbol == ':').map(|(at, _)| at);
    match split_at_arrow(line) {
        Some((vertex, Arrow::Forward, rest)) if colon.is_none_or(|at| at > vertex.len()) => {
            Some((vertex, Joint::Arrow, rest))
        }
        _ => colon.map(|at| (&line[..at], Joint::Colon, &line[at + 1..])),
    }
}

/// Splits `B(2)`, `B:2`, `B=2` or `(B, 2)`, and `B 2` if `at_space`.
fn weighted(item: &str, at_space: bool) -> (Field<'_>, Option<Field<'_>>) {
    let in_brackets = || item.strip_suffix(')')?.rsplit_once('(').filter(|(name, _)| !name.is_empty());
    let after_sign = || {
        let (at, _) = bare_symbols(item).filter(|&(_, symbol)| symbol == ':' || symbol == '=').last()?;
        Some((&item[..at], &item[at + 1..]))
    };
    let after_space = || {
        item.rsplit_once(' ')
            .filter(|(name, weight)| at_space && number(name).is_none() && number(weight).is_some())
    };
    let pair = inside(item, ['(', ')']).and_then(|pair| pair.rsplit_once(','));
    match pair.or_else(in_brackets).or_else(after_sign).or_else(after_space) {
        Some((name, weight)) if at_space || number(weight.trim()).is_some() => {
            (Field::of_python(name), Some(Field::new(weight)))
        }
        _ => (Field::of_python(item), None),
    }
}
