//! Finds a block of vertices above the edges where no heading shows it: by counts, by tags, or as in TGF.
//! A block is believed only if it names each vertex once, and both ends of every edge.

use std::collections::HashSet;

use crate::text::plain::{Line, integer};

/// Fewer lines than this could begin with different tiles.
const LEAST_VERTICES: usize = 3;

pub(super) struct Blocks<'a> {
    pub(super) vertices: Vec<Line<'a>>,
    pub(super) edges: Vec<Line<'a>>,
}

impl<'a> Blocks<'a> {
    pub(super) fn find(lines: &[Line<'a>], remarks: &[Line<'a>]) -> Option<Self> {
        Self::counted(lines).or_else(|| Self::tagged(lines)).or_else(|| Self::parted(lines, remarks))
    }

    fn checked(vertices: &[Line<'a>], edges: &[Line<'a>]) -> Option<Self> {
        let mut names = HashSet::new();
        let is_sound = vertices.len() >= LEAST_VERTICES
            && !edges.is_empty()
            && vertices.iter().all(|line| line.tokens().next().is_some_and(|name| names.insert(name)))
            && edges.iter().all(|line| line.tokens().take(2).filter(|end| names.contains(end)).count() == 2);
        is_sound.then(|| Self { vertices: vertices.to_vec(), edges: edges.to_vec() })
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
            return Self::checked(vertices, edges).filter(|_| edge_count == edges.len() && !is_all_pairs);
        }
        let is_counted = |line| count(line) == Some(after_next.len());
        let is_names = vertices.iter().all(|line| line.tokens().count() == 1);
        (is_counted(next).then(|| Self::checked(vertices, after_next)).flatten())
            .or_else(|| {
                is_counted(&rest[0]).then(|| Self::checked(&rest[1..=counts[0]], after_next)).flatten()
            })
            .or_else(|| is_names.then(|| Self::checked(vertices, edges)).flatten())
    }

    /// `vertex a`, and `edge a b 3` or just `a b 3`.
    fn tagged(lines: &[Line<'a>]) -> Option<Self> {
        let (mut vertices, mut edges) = (Vec::new(), Vec::new());
        let first_word = |line: &Line<'a>| line.tokens().next().unwrap_or_default().to_lowercase();
        let is_untagged = ["vertex", "node"].contains(&&*first_word(lines.first()?))
            && lines.iter().all(|line| first_word(line) != "edge");
        for line in lines {
            let (tag, text) = line.text.trim().split_once([' ', '\t', ','])?;
            match &*tag.to_lowercase() {
                "vertex" | "node" => vertices.push(Line { text, ..*line }),
                _ if is_untagged => edges.push(*line),
                "v" | "n" => vertices.push(Line { text, ..*line }),
                "edge" | "e" => edges.push(Line { text, ..*line }),
                _ => return None,
            }
        }
        Self::checked(&vertices, &edges)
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
