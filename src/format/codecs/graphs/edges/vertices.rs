//! Finds a block of vertices above the edges where no heading shows it: by counts, by tags, or as in TGF.
//! A block is believed only if it names each vertex once and both ends of every edge, or if the edges join
//! its lines by their numbers.

use std::collections::HashSet;

use crate::format::codecs::graphs::listed::{MOST_TITLES, SAMPLE};
use crate::text::plain::{Line, WIDEST_EDGE, has_word, integer, number};
use crate::text::table::Separator;

/// Fewer lines than this could begin with different tiles.
const LEAST_VERTICES: usize = 3;

#[derive(Default)]
pub(super) struct Blocks<'a> {
    pub(super) vertices: Vec<Line<'a>>,
    pub(super) edges: Vec<Line<'a>>,
    /// Lines that stand for the vertices without naming them.
    pub(super) records: Vec<Line<'a>>,
    /// Lines round the two blocks.
    pub(super) titles: Vec<Line<'a>>,
}

impl<'a> Blocks<'a> {
    pub(super) fn find(lines: &[Line<'a>], remarks: &[Line<'a>]) -> Option<Self> {
        Self::counted(lines)
            .or_else(|| Self::tagged(lines, false))
            .or_else(|| Self::tagged(lines, true))
            .or_else(|| Self::parted(lines, remarks))
            .or_else(|| Self::on_one_line(lines))
    }

    fn checked(vertices: &[Line<'a>], edges: &[Line<'a>]) -> Option<Self> {
        let names_both_ends = |separator: Separator| {
            let (mut names, fields) =
                (HashSet::new(), |line: &Line<'a>| separator.split(line.text).into_iter());
            vertices.iter().all(|line| fields(line).next().is_some_and(|name| names.insert(name.raw)))
                && edges
                    .iter()
                    .all(|line| fields(line).take(2).filter(|end| names.contains(end.raw)).count() == 2)
        };
        let is_sound = vertices.len() >= LEAST_VERTICES
            && !edges.is_empty()
            && (names_both_ends(Separator::Gaps)
                || names_both_ends(Separator::of(edges.iter().take(SAMPLE).map(|line| line.text))));
        is_sound.then(|| Self { vertices: vertices.to_vec(), edges: edges.to_vec(), ..Self::default() })
    }

    /// For a block whose size the file bears out, and whose lines may have no names.
    fn named_or_numbered(vertices: &[Line<'a>], edges: &[Line<'a>]) -> Option<Self> {
        let ends = |line: &Line<'_>| {
            let mut numbers = line.tokens().map(integer);
            numbers
                .next()?
                .zip(numbers.next()?)
                .filter(|&(from, to)| from != to && from.max(to) <= vertices.len())
        };
        let is_numbered = || {
            vertices.len().min(edges.len()) >= LEAST_VERTICES
                && edges
                    .iter()
                    .all(|line| ends(line).is_some() && line.tokens().skip(WIDEST_EDGE).all(has_word))
                && !vertices
                    .iter()
                    .all(|line| ends(line).is_some() && line.tokens().count() == edges[0].tokens().count())
        };
        let numbered = || Self { edges: edges.to_vec(), records: vertices.to_vec(), ..Self::default() };
        Self::checked(vertices, edges).or_else(|| is_numbered().then(numbered))
    }

    /// The count of the edges stands beside that of the vertices, under it, or above the edges.
    fn counted(lines: &[Line<'a>]) -> Option<Self> {
        let count = |line: &Line<'_>| integer(line.text.trim());
        let (first, rest) = lines.split_first()?;
        let counts = first.integers(2)?;
        let (vertices, edges) = rest.split_at_checked(counts[0])?;
        let (next, after_next) = edges.split_first()?;
        if let [_, edge_count] = counts[..] {
            // With two numbers on every line, the first is an edge like the others.
            let is_all_pairs = lines.iter().all(|line| line.integers(2).is_some_and(|pair| pair.len() == 2));
            let is_counted = edge_count == edges.len();
            return Self::named_or_numbered(vertices, edges)
                .filter(|blocks| is_counted && (!is_all_pairs || !blocks.records.is_empty()));
        }
        let is_counted = |line| count(line) == Some(after_next.len());
        let is_names = vertices.iter().all(|line| line.tokens().count() == 1);
        (is_counted(next).then(|| Self::named_or_numbered(vertices, after_next)).flatten())
            .or_else(|| {
                is_counted(&rest[0])
                    .then(|| Self::named_or_numbered(&rest[1..=counts[0]], after_next))
                    .flatten()
            })
            .or_else(|| is_names.then(|| Self::checked(vertices, edges)).flatten())
    }

    /// `vertex a`, and `edge a b 3` or a bare `a b 3`.
    fn tagged(lines: &[Line<'a>], are_edges_bare: bool) -> Option<Self> {
        let (mut vertices, mut edges) = (Vec::new(), Vec::new());
        // A title or a count may come first, and gSpan opens and closes a graph with a `t`.
        let is_bound = |line: &&Line<'_>| line.tokens().nth(1).is_none() || line.text.starts_with("t #");
        let (titles, lines) = lines.split_at(lines.iter().take(MOST_TITLES).take_while(is_bound).count());
        let (lines, closing) = lines.split_at(lines.len() - usize::from(lines.last()?.text.trim() == "t"));
        let split = |line: &Line<'a>| line.text.trim().split_once([' ', '\t', ',', ';']);
        // Any two words may be the tags, such as `town` and `road`, since the names must bear them out.
        let own_tags = [split(lines.first()?)?.0, split(lines.last()?)?.0];
        let has_own_tags = !are_edges_bare && own_tags.iter().all(|tag| has_word(tag));
        for line in lines {
            let (tag, text) = split(line)?;
            match &*tag.to_lowercase() {
                "vertex" | "node" => vertices.push(Line { text, ..*line }),
                _ if are_edges_bare && !vertices.is_empty() => edges.push(*line),
                "v" | "n" => vertices.push(Line { text, ..*line }),
                "edge" | "e" => edges.push(Line { text, ..*line }),
                _ if has_own_tags && tag == own_tags[0] => vertices.push(Line { text, ..*line }),
                _ if has_own_tags && tag == own_tags[1] => edges.push(Line { text, ..*line }),
                _ => return None,
            }
        }
        let check = if are_edges_bare { Self::checked } else { Self::named_or_numbered };
        Some(Self { titles: [titles, closing].concat(), ..check(&vertices, &edges)? })
    }

    /// `A B C D` above the edges. In an adjacency list, the first name would begin no other line.
    fn on_one_line(lines: &[Line<'a>]) -> Option<Self> {
        let (first, edges) = lines.split_first()?;
        let vertices: Vec<Line<'a>> = first.tokens().map(|text| Line { text, ..*first }).collect();
        let is_edge = |line: &Line<'_>| {
            line.tokens().nth(2).is_none_or(|weight| number(weight).is_some())
                && line.tokens().nth(WIDEST_EDGE).is_none()
        };
        let is_roll = number(vertices.get(2)?.text).is_none()
            && edges.iter().any(|line| line.tokens().next() == first.tokens().next())
            && edges.iter().all(is_edge);
        is_roll.then(|| Self::checked(&vertices, edges))?
    }

    /// TGF has a lone `#` after the vertices. So may a list of edges, as an empty comment.
    fn parted(lines: &[Line<'a>], remarks: &[Line<'a>]) -> Option<Self> {
        let mark = remarks.iter().find(|line| line.text.trim() == "#")?;
        let (vertices, edges) = lines.split_at(lines.partition_point(|line| line.number < mark.number));
        let ends: HashSet<&str> = edges.iter().flat_map(|line| line.tokens().take(2)).collect();
        let is_like_edge = |line: &Line<'_>| {
            let mut words = line.tokens();
            words.next().zip(words.next()).is_some_and(|(name, label)| name != label && ends.contains(label))
        };
        Self::checked(vertices, edges).filter(|_| !vertices.iter().any(is_like_edge))
    }
}
