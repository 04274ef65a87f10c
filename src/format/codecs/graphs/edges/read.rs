//! From the rows of an edge list to a graph.

use std::collections::{HashMap, HashSet};

use super::columns::Columns;
use super::outline::Outline;
use super::rows::{Row, Syntax};
use super::spelling::{apply_labels, as_integer, has_float_names};
use super::top::Top;
use super::unread::{warn_of_labels, warn_of_places, warn_of_remarks_like_edges, warn_of_unread_fields};
use super::{oddities, sort_as_usual};
use crate::error::{Notes, Result, error, first_few, quoted};
use crate::format::codecs::documents::dictionary;
use crate::format::codecs::graphs::listed::{Arrow, Link, Names, SAMPLE, split_at_arrow, weight_of};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::graph::Graph;
use crate::text::plain::{Decimals, Line, tidy_around_names};
use crate::text::table::{Field, Separator};

#[derive(Default)]
struct List<'a> {
    names: Names<'a>,
    links: Vec<Link>,
    /// For each link, the way that the file says it leads.
    arrows: Vec<Option<Arrow>>,
    decimals: Decimals,
    has_float_names: bool,
    /// The lines of the edges that have no weight.
    weightless: Vec<usize>,
    /// The lines that hold only a name.
    lone: Vec<(usize, usize)>,
}

pub(super) fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    if let Some(draft) = dictionary::read_edges(source, notes) {
        return Ok(draft);
    }
    let text = tidy_around_names(source.exact_text);
    let mut outline = Outline::of(&text)?;
    // NetworkX, whose extension this is, writes no counts.
    let mut top = Top::of(&mut outline, source.extension().as_deref() == Some("edgelist"), notes);
    if let Some(doubt) = top.doubt.take() {
        return Err(doubt);
    }
    let rows = outline.edges[top.height..].iter().map(|&line| top.syntax.row(line));
    let weights = rows.clone().take(SAMPLE).filter_map(|row| Some(row.text(top.columns.weight?).to_owned()));
    let decimals = Decimals::of(weights, top.syntax.mark() == Some(';'));
    let has_float_names = outline.vertices.is_empty() && has_float_names(rows.clone().take(SAMPLE), &top);
    let mut list = List { decimals, has_float_names, ..List::default() };
    for line in &outline.vertices {
        if let Some(name) = top.syntax.row(*line).fields.first() {
            list.names.index(line, name)?;
        }
    }
    for mut row in rows {
        let is_arc = outline.one_way.binary_search(&row.line.number).is_ok()
            || top.columns.kind.is_some_and(|column| row.text(column).eq_ignore_ascii_case("directed"));
        row.arrow = row.arrow.or(is_arc.then_some(Arrow::Forward));
        list.add(&row, &top)?;
    }
    if list.names.in_order.is_empty() {
        return Err(error!(Input, "there are no edges here"));
    }
    if let Some((claimed, line)) = outline.claim.filter(|&(claimed, _)| claimed != list.links.len()) {
        let count = list.links.len();
        return Err(error!(Input, "this line claims {claimed} edges, and there are {count}").on_line(line));
    }
    outline.doubts.iter().for_each(|doubt| notes.warn(doubt));
    list.warn_of_odd_lines(notes);
    oddities::warn(&list.names, &list.links, &outline, &top, notes);
    warn_of_remarks_like_edges(&outline, &top, notes);
    warn_of_places(&outline, &top, notes);
    warn_of_labels(&outline, &top, notes);
    warn_of_unread_fields(&outline, &top, list.weightless.len() == list.links.len(), notes);
    if !source.hints.directed && !outline.is_directed {
        list.warn_of_two_weights(notes);
    }
    if text.trim_start().starts_with('*') && outline.start.is_none() && outline.ends.is_empty() {
        apply_labels(&mut list.names, &outline, &top, source.hints);
    }
    let mut graph = list.into_graph(source.hints.directed || outline.is_directed)?;
    mark_ends(&mut graph, &outline)?;
    if let Some(start) = outline.start.filter(|_| outline.has_bare_ends) {
        let end = outline.ends.first().map(|end| format!(" and {} for the end", quoted(end.text)));
        let (line, start, end) = (start.number, quoted(start.text), end.unwrap_or_default());
        notes.warn(format!("line {line}: taking {start} for the start{end}; `start` and `end` pick others"));
    }
    Ok(Draft { skipped: outline.skipped, ..Draft::new(graph, Conventions::Plain) })
}

impl<'a> List<'a> {
    fn add(&mut self, row: &Row<'a>, top: &Top) -> Result<()> {
        let (line, Columns { source, target, weight, count, .. }) = (&row.line, top.columns);
        let (from, to) = match (&row.fields[..], row.fields.get(source).zip(row.fields.get(target))) {
            ([name], _) if source == 0 && row.arrow.is_none() && row.attributes.is_none() => {
                let index = self.index(line, name)?;
                self.lone.push((index, line.number));
                return Ok(());
            }
            (_, Some(ends)) => ends,
            _ => return Err(error!(Input, "this edge lacks one of its ends").on_line(line.number)),
        };
        if matches!(top.syntax, Syntax::Arrows { .. }) {
            match split_at_arrow(line.text) {
                Some((.., right)) if split_at_arrow(right).is_none() => {}
                _ => {
                    return Err(
                        error!(Input, "each line of this list needs just one arrow").on_line(line.number)
                    );
                }
            }
        }
        let given = weight.and_then(|column| row.fields.get(column)).filter(|field| !field.raw.is_empty());
        let weight = match given.cloned().or_else(|| row.weight_attribute()) {
            Some(field) => weight_of(line, &field, self.decimals)?,
            None => {
                self.weightless.push(line.number);
                1.0
            }
        };
        if let Some(extra) = row.fields.get(count).or(given.filter(|_| row.attributes.is_some())) {
            let form = if top.header.is_some() { "the header" } else { "NAME NAME [WEIGHT]" };
            let or_header = if top.header.is_some() { "" } else { "name the columns on a line above, or " };
            return Err(line.fault(
                extra.raw,
                &format!("is one field too many for {form}; {or_header}put a name with spaces in quotes"),
            ));
        }
        let (from, to) = (self.index(line, from)?, self.index(line, to)?);
        let (from, to) = if row.arrow == Some(Arrow::Backward) { (to, from) } else { (from, to) };
        self.links.push(Link { from, to, weight });
        self.arrows.push(row.arrow);
        Ok(())
    }

    fn index(&mut self, line: &Line<'a>, name: &Field<'a>) -> Result<usize> {
        if self.has_float_names {
            self.names.index(line, &as_integer(name))
        } else {
            self.names.index(line, name)
        }
    }

    /// These lines are allowed, but they are also what a damaged edge looks like.
    fn warn_of_odd_lines(&self, notes: &mut Notes) {
        if (1..self.links.len()).contains(&self.weightless.len()) {
            let lines = first_few(self.weightless.iter().map(|line| format!("line {line}")));
            notes.warn(format!("some edges have no weight, so they weigh 1: {lines}"));
        }
        let last_linked = self.links.iter().map(|link| link.from.max(link.to)).max();
        let is_odd = |&&(index, _): &&(usize, usize)| last_linked.is_some_and(|last| index <= last);
        if let Some(&(index, line)) = self.lone.iter().find(is_odd) {
            notes.warn(format!(
                "line {line}: {} stands alone, so it is taken for a vertex",
                quoted(&self.names.in_order[index].0)
            ));
        }
    }

    /// A pair with another weight on the way back was likely meant as two one-way edges.
    fn warn_of_two_weights(&self, notes: &mut Notes) {
        let plain = self.links.iter().zip(&self.arrows).take(SAMPLE).filter(|(_, arrow)| arrow.is_none());
        let links: Vec<Link> = plain.map(|(link, _)| *link).collect();
        let ways_back =
            |link: Link| links.iter().filter(move |back| (back.from, back.to) == (link.to, link.from));
        let is_uneven = |link: &&Link| {
            ways_back(**link).next().is_some() && ways_back(**link).all(|back| back.weight != link.weight)
        };
        if let Some(link) = links.iter().find(is_uneven) {
            let [from, to] = [link.from, link.to].map(|index| &self.names.in_order[index].0);
            notes.warn(format!(
                "{from}–{to} has another weight on the way back, and both are taken both ways; `directed` reads them as one-way"
            ));
        }
    }

    fn into_graph(mut self, directed: bool) -> Result<Graph> {
        let has_arcs =
            self.arrows.iter().any(|arrow| matches!(arrow, Some(Arrow::Forward | Arrow::Backward)));
        if has_arcs || directed {
            let is_two_way = |arrow: Option<Arrow>| arrow.map_or(!directed, |arrow| arrow == Arrow::BothWays);
            let two_way = self
                .links
                .iter()
                .zip(&self.arrows)
                .filter(|&(link, &arrow)| is_two_way(arrow) && link.from != link.to);
            let ways_back: Vec<Link> =
                two_way.map(|(link, _)| Link { from: link.to, to: link.from, ..*link }).collect();
            self.links.extend(ways_back);
        } else {
            drop_mirror_images(&mut self.links);
        }
        let mut order: Vec<usize> = (0..self.names.in_order.len()).collect();
        sort_as_usual(&mut order, self.names.in_order.iter().map(|(name, _)| &**name));
        self.names.graph(order, self.links, has_arcs || directed)
    }
}

fn mark_ends(graph: &mut Graph, outline: &Outline<'_>) -> Result<()> {
    if outline.start.is_none() && outline.ends.is_empty() {
        return Ok(());
    }
    let vertices: HashMap<&str, usize> = graph.names().zip(0..).collect();
    let find = |line: &Line<'_>, name: Field<'_>| {
        vertices
            .get(&*name.text)
            .copied()
            .ok_or_else(|| error!(Input, "no vertex is named {}", quoted(&name.text)).on_line(line.number))
    };
    let start = outline.start.map(|line| find(&line, Field::new(line.text))).transpose()?;
    let ends = outline
        .ends
        .iter()
        .flat_map(|line| Separator::Mark(',').split(line.text).into_iter().map(move |name| (line, name)));
    let ends = ends.map(|(line, name)| find(line, name)).collect::<Result<_>>()?;
    graph.start = start;
    graph.set_ends(ends);
    Ok(())
}

/// A list that gives every edge both ways round means each once.
fn drop_mirror_images(links: &mut Vec<Link>) {
    let is_forward = |link: &Link| link.from < link.to;
    if 2 * links.iter().filter(|link| is_forward(link)).count() != links.len() {
        return;
    }
    let listed: HashSet<_> = links.iter().map(|link| (link.from, link.to, link.weight.to_bits())).collect();
    if links
        .iter()
        .all(|link| link.from != link.to && listed.contains(&(link.to, link.from, link.weight.to_bits())))
    {
        links.retain(is_forward);
    }
}
