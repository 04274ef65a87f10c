//! Sorts the lines of an edge list: comments, sections as in Pajek, DIMACS's tagged lines, and named ends.

use super::query::Query;
use super::vertices::Blocks;
use crate::error::{Result, error};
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
    pub(super) skipped: Skipped,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Vertices,
    Edges,
    Arcs,
    Start,
    Ends,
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
        let is_dimacs = problem_line.and_then(|line| dimacs_count(&line)).is_some()
            || lines.clone().nth(LEAST_TAGGED).is_some() && lines.clone().all(is_tagged_pair);
        let (mut outline, mut section) = (Self { is_declared: is_dimacs, ..Self::default() }, None);
        for line in lines {
            if is_remark(&line) {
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
            } else if !outline.add_setting(line) {
                outline.add(before_remark(line), section)?;
            }
        }
        if section.is_none()
            && !is_dimacs
            && let Some(Blocks { vertices, edges }) = Blocks::find(&outline.edges, &outline.remarks)
        {
            (outline.vertices, outline.edges, outline.is_declared) = (vertices, edges, true);
        } else if section.is_none()
            && outline.claim.is_none()
            && outline.start.is_none()
            && outline.ends.is_empty()
            && let Some(Query { names, edges, is_counted }) = Query::find(&outline.edges)
        {
            (outline.start, outline.ends, outline.has_bare_ends) =
                (Some(names[0]), names[1..].to_vec(), true);
            outline.claim = Some((edges.len(), outline.edges[0].number));
            (outline.edges, outline.is_declared) = (edges, is_counted);
        }
        Ok(outline)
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
        let Some((key, value)) = line.text.split_once([':', '=']) else { return false };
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

/// What `directed` or `undirected graph` says.
fn direction(line: &Line<'_>) -> Option<bool> {
    let mut words = line.tokens().map(str::to_lowercase).filter(|word| word != "graph");
    match (words.next()?.as_str(), words.next()) {
        ("directed", None) => Some(true),
        ("undirected", None) => Some(false),
        _ => None,
    }
}

/// A line's first word, and the rest of it.
fn tag<'a>(line: &Line<'a>) -> (&'a str, Line<'a>) {
    let (tag, text) = line.text.trim().split_once([' ', '\t']).unwrap_or((line.text.trim(), ""));
    (tag, Line { text, ..*line })
}

/// The edges that `p KIND VERTICES EDGES` claims.
fn dimacs_count(line: &Line<'_>) -> Option<usize> {
    match line.tokens().take(5).collect::<Vec<_>>()[..] {
        ["p", "sp" | "edge" | "edges" | "col", vertices, edges] => integer(vertices).and(integer(edges)),
        _ => None,
    }
}

/// `EDGES:`, `[edges]` or `*Edges`. The word alone could be a vertex, so it counts only if `may_be_bare`.
fn heading(line: &Line<'_>, may_be_bare: bool) -> Option<Section> {
    let text = line.text.trim();
    let word = match text.strip_prefix('*') {
        Some(rest) => rest.split_whitespace().next()?,
        None => {
            Some(text.trim_matches(['[', ']', ':'])).filter(|word| may_be_bare || word.len() < text.len())?
        }
    };
    let sections = [
        ("nodes", Section::Vertices),
        ("vertices", Section::Vertices),
        ("edges", Section::Edges),
        ("links", Section::Edges),
        ("arcs", Section::Arcs),
    ];
    sections.into_iter().find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|(_, section)| section)
}

/// `Origin:` or `Destinations:`, with the names on the lines below.
fn heading_of_ends(line: &Line<'_>) -> Option<Section> {
    match line.text.trim().strip_suffix(':')?.to_lowercase().trim_end_matches('s') {
        "start" | "source" | "origin" => Some(Section::Start),
        "end" | "goal" | "target" | "destination" => Some(Section::Ends),
        _ => None,
    }
}
