//! Readings compete. Each format says how well a file fits it, and those that fit best are read. The one that
//! guesses at the fewest lines wins, and two that are as good, and differ, are an error.

use super::first_part::first_part;
use super::obstacle::obstacle;
use crate::error::{Error, ErrorKind, Notes, Result, error};
use crate::format::codec::Fit;
use crate::format::codecs::graphs::table::is_called_graph;
use crate::format::source::{Draft, Source};
use crate::format::table::Format;
use crate::memory::Appetite;
use crate::puzzle::Puzzle;
use crate::text::plain::{is_not_a_maze, not_a_maze};

/// Files of every kind have these, so they say nothing.
const VAGUE_EXTENSIONS: [&str; 2] = ["txt", "csv"];

pub(super) struct Reading {
    pub(super) format: Format,
    pub(super) draft: Draft,
    pub(super) notes: Notes,
}

impl Reading {
    pub(super) fn of(format: Format, source: &Source<'_>) -> Result<Self> {
        let Some(read) = format.codec().read else {
            let advice = match format {
                Format::Scenarios => "solve takes them as `scenarios: FILE`, beside their map",
                _ => "keep a json copy to read back",
            };
            return Err(error!(Unsupported, "{format} is written but not read; {advice}"));
        };
        appetite(format).check(source.text)?;
        let mut notes = Notes::default();
        Ok(Self { format, draft: read(source, &mut notes)?, notes })
    }

    /// Whether this is worth offering. Nearly any lines pass for a list of names, most of them alone.
    pub(super) fn is_likely(&self) -> bool {
        match (&self.draft.puzzle, self.format) {
            (Puzzle::Graph(graph), Format::Edges | Format::Adjacency) => {
                let (edges, vertices) = (graph.edges().count(), graph.vertex_count());
                2 * edges > vertices && edges <= vertices.saturating_mul(vertices)
            }
            _ => true,
        }
    }
}

/// For the readers that keep something for each word. The parsers of JSON, YAML, XML and literals have their own.
fn appetite(format: Format) -> Appetite {
    match format {
        Format::Matrix | Format::Table => Appetite { per_byte: 12, per_mark: &[("123456789", 48)] },
        Format::Edges => Appetite { per_byte: 12, per_mark: &[("\n", 280)] },
        Format::Costs | Format::WallBits => Appetite::per_byte(24),
        Format::Adjacency | Format::Dot | Format::Gml | Format::Tokens => Appetite::per_byte(80),
        _ => Appetite::per_byte(0),
    }
}

/// The formats that a file fits at all, the best first.
fn claims(source: &Source<'_>) -> Vec<(Format, Fit)> {
    let extension = source.extension().filter(|extension| !VAGUE_EXTENSIONS.contains(&&**extension));
    let mut claims = Vec::new();
    for format in Format::all() {
        let has_extension = extension.as_deref().is_some_and(|own| format.codec().extensions.contains(&own));
        match (format.codec().recognise)(source) {
            Fit::No => {}
            Fit::Signed => return vec![(format, Fit::Signed)],
            Fit::Conceivable if has_extension => claims.push((format, Fit::Plausible)),
            Fit::Plausible if has_extension => claims.push((format, Fit::Evident)),
            fit => claims.push((format, fit)),
        }
    }
    claims.sort_by_key(|&(_, fit)| std::cmp::Reverse(fit));
    claims
}

/// The winner for the whole file, or else for its first part, and why it won.
pub(super) fn best_reading(source: &Source<'_>) -> Result<(Reading, &'static str)> {
    match contest(source) {
        Err(error) if error.kind() == ErrorKind::Input => first_part(source)
            .ok_or_else(|| with_offer(if is_not_a_maze(&error) { obstacle(source) } else { error }, source)),
        settled => settled,
    }
}

/// How many of the claims, which are in order, fit best.
fn contenders(claims: &[(Format, Fit)]) -> (usize, Fit) {
    let best_fit = claims.first().map_or(Fit::No, |&(_, fit)| fit).max(Fit::Plausible);
    (claims.partition_point(|&(_, fit)| fit == best_fit), best_fit)
}

pub(super) fn contest(source: &Source<'_>) -> Result<(Reading, &'static str)> {
    let claims = claims(source);
    let (count, best_fit) = contenders(&claims);
    let (mut readings, mut failures) = (Vec::new(), Vec::new());
    for &(format, _) in &claims[..count] {
        match Reading::of(format, source) {
            Ok(reading) => readings.push(reading),
            Err(error) => failures.push((format, error)),
        }
    }
    // The reader that got furthest knows best what is wrong.
    let failure = failures.into_iter().rev().max_by_key(|(_, error)| error.line());
    readings.sort_by_key(|reading| reading.draft.skipped.guesses());
    let reason = match best_fit {
        _ if readings.len() > 1 => "of the formats that fit as well, it leaves the fewest lines unexplained",
        Fit::Signed => "it has that format's signature",
        Fit::Evident => "its header, marks, walls or extension show it",
        _ => "no other format fits as well",
    };
    let mut readings = readings.into_iter();
    let Some(mut best) = readings.next() else {
        // Any text may pass for tiles, so their reader seldom knows what is wrong with a graph.
        let is_apt = |&(format, _): &(Format, Error)| {
            format != Format::Grid || best_fit > Fit::Plausible || !is_called_graph(source)
        };
        let failure = failure.filter(|failure| failure.1.kind() != ErrorKind::Input || is_apt(failure));
        return Err(failure.map_or_else(not_a_maze, |(_, error)| error));
    };
    let is_as_good = |other: &Reading| other.draft.skipped.guesses() == best.draft.skipped.guesses();
    if let Some(other) =
        readings.filter(is_as_good).find(|other| !other.draft.puzzle.is_same(&best.draft.puzzle))
    {
        return Err(ambiguity(&best, &other));
    }
    if let Some((other, error)) = failure {
        best.notes
            .warn(format!("this is read as {}, but it could be {other} with a fault: {error}", best.format));
    }
    Ok((best, reason))
}

/// The other formats that can read a file, the likeliest first.
pub(super) fn rivals<'a>(chosen: Format, source: &'a Source<'a>) -> impl Iterator<Item = Reading> + 'a {
    let others = claims(source).into_iter().filter(move |&(format, _)| format != chosen);
    others.filter_map(|(format, _)| Reading::of(format, &Source { is_forced: true, ..*source }).ok())
}

fn ambiguity(one: &Reading, other: &Reading) -> Error {
    let [first, second] = [one, other].map(|reading| reading.draft.puzzle.description());
    let [one, other] = [one.format, other.format];
    error!(Ambiguous, "this could be {first} or {second}; say which with `from: {one}` or `from: {other}`")
}

/// Adds a lesser reading to an error, if there is one that explains every line.
fn with_offer(error: Error, source: &Source<'_>) -> Error {
    let claims = claims(source);
    let mut readings =
        claims[contenders(&claims).0..].iter().filter_map(|&(format, _)| Reading::of(format, source).ok());
    match readings.find(|reading| reading.draft.skipped.guesses() == 0 && reading.is_likely()) {
        Some(Reading { format, draft, .. }) => {
            error.advising(format!("`from: {format}` reads it as {}", draft.puzzle.description()))
        }
        None => error,
    }
}
