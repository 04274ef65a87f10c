//! Sorts the lines of an edge list: comments, sections as in Pajek, DIMACS's tagged lines, and named ends.

use super::keywords::{
    Section, dimacs_count, direction, heading, heading_of_ends, is_closing_mark, strip_items, tag,
};
use super::query::{Query, counted_edges};
use super::vertices::Blocks;
use crate::error::{Result, error, quoted};
use crate::format::codecs::graphs::listed::MOST_TITLES;
use crate::text::plain::{self, Line, Skipped, integer};
use crate::text::table::{before_remark, is_remark, is_underline};

/// So few lines may well all begin at one vertex.
const LEAST_TAGGED: usize = 4;

#[derive(Default)]
pub(super) struct Outline<'a> {
    /// Lines that begin with a vertex's name.
    pub(super) vertices: Vec<Line<'a>>,
    /// The edges, after any titles, counts and column names.
    pub(super) edges: Vec<Line<'a>>,
    /// The numbers of the lines that are said to be one-way, in rising order.
    pub(super) one_way: Vec<usize>,
    /// Whether a line above the edges says `directed`.
    pub(super) is_directed: bool,
    pub(super) start: Option<Line<'a>>,
    pub(super) ends: Vec<Line<'a>>,
    /// Whether those two stood among the counts, with no label.
    pub(super) has_bare_ends: bool,
    /// A count of the edges, and the line that gives it.
    pub(super) claim: Option<(usize, usize)>,
    pub(super) remarks: Vec<Line<'a>>,
    /// Whether a heading says that there are edges.
    pub(super) is_declared: bool,
    /// Warnings of what the lines were taken for.
    pub(super) doubts: Vec<String>,
    pub(super) skipped: Skipped,
}

impl<'a> Outline<'a> {
    pub(super) fn of(text: &'a str) -> Result<Self> {
        let lines = plain::lines(text).filter(|line| !line.is_blank());
        let problem_line = lines.clone().find(|line| tag(line).0 != "c" && !is_remark(line));
        let is_tagged_pair = |line: Line<'_>| {
            let (tag, rest) = tag(&line);
            tag == "e" && rest.integers(2).is_some_and(|pair| pair.len() == 2)
        };
        // Without that line, `e 1 2` could join e to 1, but not every edge does.
        let is_tagged = lines.clone().nth(LEAST_TAGGED).is_some() && lines.clone().all(is_tagged_pair);
        let is_dimacs = is_tagged || problem_line.and_then(|line| dimacs_count(&line)).is_some();
        let doubt = is_tagged.then(|| {
            "the e that begins each line is taken for DIMACS's tag; if it is a vertex, put a line `from to weight` on top".to_owned()
        });
        let (mut outline, mut section) =
            (Self { is_declared: is_dimacs, doubts: doubt.into_iter().collect(), ..Self::default() }, None);
        let mut lines = lines.peekable();
        while let Some(line) = lines.next() {
            let is_last = lines.peek().is_none();
            if is_last && is_closing_mark(&line, &outline.edges) {
                outline.skipped.by_rule(line.number, "a closing mark");
            } else if is_remark(&line) {
                outline.skipped.by_rule(line.number, "a comment");
                outline.remarks.push(line);
            } else if is_underline(&line) {
                outline.skipped.by_rule(line.number, "an underline");
            } else if is_dimacs {
                outline.add_tagged(line)?;
            } else if let Some(next) = heading(&line, section.is_some() || outline.edges.is_empty())
                .or_else(|| section.and_then(|_| heading_of_ends(&line)))
            {
                if section.is_none() {
                    outline.pass_over_titles(&line)?;
                }
                outline.is_declared |= matches!(next, Section::Edges | Section::Arcs);
                section = Some(next);
            } else if section.is_some() && line.text.starts_with('*') {
                return Err(line.fault(
                    line.text,
                    "begins a section that is not read; list the edges under *Edges or *Arcs",
                ));
            } else if section.is_none() && outline.is_other_heading(&line) && !is_last {
                let (number, heading) = (line.number, quoted(line.text.trim()));
                outline.doubts.push(format!(
                    "line {number}: {heading} heads something else, so nothing below it is read"
                ));
                [line]
                    .into_iter()
                    .chain(&mut lines)
                    .for_each(|line| outline.skipped.by_rule(line.number, "below the edges"));
            } else if !outline.add_setting(line) {
                outline.add(before_remark(line), section)?;
            }
        }
        strip_items(&mut outline.edges);
        if section.is_none() && !is_dimacs {
            outline.part_by_counts();
        }
        Ok(outline)
    }

    /// Where no heading does, counts or tags may set the edges apart from what is above and below them.
    fn part_by_counts(&mut self) {
        let is_bare = self.claim.is_none() && self.start.is_none() && self.ends.is_empty();
        if let Some(Blocks { vertices, edges, records, titles }) = Blocks::find(&self.edges, &self.remarks) {
            titles.iter().for_each(|line| self.skipped.by_guess(line.number, "a title"));
            records.iter().for_each(|line| self.skipped.by_rule(line.number, "a vertex's record"));
            if let Some(Line { number, .. }) = records.first() {
                let count = records.len();
                self.doubts.push(format!("the {count} lines from line {number} are taken to describe the vertices, and are not read"));
            }
            (self.vertices, self.edges, self.is_declared) = (vertices, edges, true);
        } else if is_bare && let Some(Query { names, edges, is_counted }) = Query::find(&self.edges) {
            (self.start, self.ends, self.has_bare_ends) = (Some(names[0]), names[1..].to_vec(), true);
            self.claim = Some((edges.len(), self.edges[0].number));
            (self.edges, self.is_declared) = (edges, is_counted);
        } else if let Some((edges, below)) = counted_edges(&self.edges) {
            below.iter().for_each(|line| self.skipped.by_rule(line.number, "below the counted edges"));
            let (top, count, next) = (self.edges[0].number, edges.len(), below[0].number);
            self.doubts
                .push(format!("line {top} counts {count} edges, so nothing from line {next} on is read"));
            (self.edges, self.is_declared) = (edges.to_vec(), true);
        }
    }

    fn add(&mut self, line: Line<'a>, section: Option<Section>) -> Result<()> {
        match section {
            Some(Section::Vertices) => {
                // `1: (4, 2)` is a name and its place.
                let place = line.text.split_once(':').filter(|(_, place)| place.trim().starts_with('('));
                self.vertices.push(Line { text: place.map_or(line.text, |(name, _)| name), ..line });
            }
            Some(Section::Start) if self.start.is_some() => {
                return Err(line.fault(line.text, "is a second start"));
            }
            Some(Section::Start) => self.start = Some(line),
            Some(Section::Ends) => self.ends.extend(line.text.split(';').map(|text| Line { text, ..line })),
            _ => self.edges.push(line),
        }
        self.one_way.extend((section == Some(Section::Arcs)).then_some(line.number));
        Ok(())
    }

    /// Whether a word with a colon, such as `Queries:`, stands under edges that have no colons.
    fn is_other_heading(&self, line: &Line<'_>) -> bool {
        let is_edge = |line: &Line<'_>| line.tokens().nth(1).is_some() && !line.text.contains(':');
        line.text
            .trim_end()
            .strip_suffix(':')
            .is_some_and(|word| word.len() > 1 && word.chars().all(char::is_alphabetic))
            && self.edges.len() > 1
            && self.edges.iter().rev().take(2).all(is_edge)
            && self.edges.iter().rev().take(2).all(|line| line.tokens().nth(3).is_none())
    }

    /// What comes before the first section is no part of any.
    fn pass_over_titles(&mut self, heading: &Line<'_>) -> Result<()> {
        if self.edges.len() > MOST_TITLES || self.edges.iter().any(|line| !plain::has_word(line.text)) {
            return Err(heading.fault(heading.text, "begins a section, but the lines above it are in none"));
        }
        self.edges.drain(..).for_each(|line| self.skipped.by_guess(line.number, "a title"));
        Ok(())
    }

    fn add_tagged(&mut self, line: Line<'a>) -> Result<()> {
        match tag(&line) {
            ("c", _) => self.skipped.by_rule(line.number, "a comment"),
            ("p", _) => self.claim = dimacs_count(&line).map(|count| (count, line.number)),
            ("v", vertex) => self.vertices.push(vertex),
            ("e", edge) => self.edges.push(edge),
            ("a", arc) => {
                self.edges.push(arc);
                self.one_way.push(line.number);
            }
            _ => {
                return Err(
                    error!(Input, "a DIMACS line must begin with c, p, v, e or a").on_line(line.number)
                );
            }
        }
        Ok(())
    }

    /// Takes a line such as `Start: A` or `Edges: 7`, and says whether it was one.
    fn add_setting(&mut self, line: Line<'a>) -> bool {
        if self.edges.is_empty()
            && let Some(is_directed) = direction(&line)
        {
            self.is_directed = is_directed;
            return true;
        }
        // Above the edges, a count needs no colon.
        let counted = || {
            line.text.split_once(' ').filter(|(key, _)| {
                self.edges.is_empty() && ["nodes", "vertices", "edges"].contains(&&*key.to_lowercase())
            })
        };
        let Some((key, value)) = line.text.split_once([':', '=']).or_else(counted) else { return false };
        let value = Line { text: value.trim(), ..line };
        match (&*key.trim().to_lowercase(), integer(value.text)) {
            _ if value.text.is_empty() || value.text.starts_with('>') => return false,
            ("start" | "source", _) if self.start.is_none() => self.start = Some(value),
            ("end" | "goal" | "target" | "exit" | "finish", _) => self.ends.push(value),
            ("edges", Some(count)) => self.claim = Some((count, line.number)),
            ("nodes" | "vertices", Some(_)) => self.skipped.by_rule(line.number, "a count of vertices"),
            _ => return false,
        }
        true
    }
}
