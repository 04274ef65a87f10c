//! DOT's statements. They nest only as subgraphs do, which is limited.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::words::{keyword, name};
use crate::error::{Notes, Result, error};
use crate::format::codecs::graph_languages::attributes::{EdgeAttributes, VertexAttributes, Way};
use crate::format::codecs::graph_languages::builder::{Builder, Edge, Naming};
use crate::format::codecs::graph_languages::scanner::Scanner;
use crate::format::source::{Draft, Source};
use crate::limits;

/// An edge between subgraphs joins every pair, so a short file could ask for billions. It gets this many,
/// and one for each byte.
const SPARE_EDGES: usize = 1_000_000;

pub(super) struct Header {
    is_strict: bool,
    is_directed: bool,
}

/// All that comes before the first brace.
pub(super) fn header(scanner: &mut Scanner<'_>) -> Result<Header> {
    let (is_strict, is_directed) = (keyword(scanner, "strict"), keyword(scanner, "digraph"));
    if !is_directed && !keyword(scanner, "graph") {
        return Err(scanner.expected("'graph' or 'digraph'"));
    }
    if !scanner.rest().starts_with('{') {
        name(scanner)?;
    }
    Ok(Header { is_strict, is_directed })
}

pub(super) fn read(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let mut scanner = Scanner::new(source.exact_text);
    let Header { is_strict, is_directed } = header(&mut scanner)?;
    let mut parser = Parser {
        scanner,
        builder: Builder::default(),
        mentions: Vec::new(),
        subgraphs: HashMap::new(),
        strict_edges: is_strict.then(HashMap::new),
        allowance: SPARE_EDGES + source.bytes.len(),
    };
    parser.builder.is_directed = is_directed;
    parser.block(Scope::default())?;
    let Parser { mut scanner, builder, .. } = parser;
    scanner.accept(";");
    if !scanner.rest().is_empty() {
        return Err(scanner.expected("the end of the file after its one graph"));
    }
    Ok(Draft { skipped: scanner.skipped, ..builder.finish(Naming::Ids, source.hints, notes)? })
}

/// The defaults in force between two braces.
#[derive(Clone, Default)]
struct Scope {
    vertex: VertexAttributes,
    edge: EdgeAttributes,
    depth: usize,
}

/// What stands on one side of an edge.
enum Side<'a> {
    /// A stretch of `Parser::mentions`.
    Vertices(Range<usize>),
    Anonymous(Range<usize>),
    Named(Cow<'a, str>),
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    builder: Builder,
    /// Each vertex whenever it is named, so that a subgraph is a stretch of this list.
    mentions: Vec<usize>,
    /// A subgraph with a name may be opened again.
    subgraphs: HashMap<Cow<'a, str>, Vec<Range<usize>>>,
    /// In a strict graph, the one edge that each pair may have.
    strict_edges: Option<HashMap<(usize, usize), usize>>,
    allowance: usize,
}

impl<'a> Parser<'a> {
    fn block(&mut self, mut scope: Scope) -> Result<()> {
        scope.depth += 1;
        limits::check_nesting(scope.depth).map_err(|error| error.on_line(self.scanner.line))?;
        self.scanner.expect("{")?;
        while !self.scanner.accept("}") {
            if self.scanner.rest().is_empty() {
                return Err(self.scanner.expected("'}'"));
            } else if keyword(&mut self.scanner, "node") {
                self.attributes()?.iter().for_each(|(key, value)| scope.vertex.set(key, value));
            } else if keyword(&mut self.scanner, "edge") {
                scope.edge = self.edge_attributes()?.or(scope.edge);
            } else if keyword(&mut self.scanner, "graph") {
                self.attributes()?;
            } else if !self.scanner.accept(";") {
                self.statement(&scope)?;
            }
        }
        Ok(())
    }

    /// Vertices, a subgraph, a chain of edges between such, or an attribute of the graph.
    fn statement(&mut self, scope: &Scope) -> Result<()> {
        let line = self.scanner.line;
        let Some(first) = self.side(scope)? else { return name(&mut self.scanner).map(drop) };
        let mut chain = vec![first];
        while self.edge_mark()? {
            chain.push(self.side(scope)?.ok_or_else(|| self.scanner.fault("an edge leads to an attribute"))?);
        }
        if let [only] = &chain[..] {
            let attributes = self.attributes()?;
            if let Side::Vertices(mentions) = only {
                self.spend((mentions.len() - 1).saturating_mul(attributes.len()))?;
                for &vertex in &self.mentions[mentions.clone()] {
                    attributes
                        .iter()
                        .for_each(|(key, value)| self.builder.attributes(vertex).set(key, value));
                }
            }
            return Ok(());
        }
        let own = self.edge_attributes()?;
        let sides = chain.iter().map(|side| self.members(side)).collect::<Result<Vec<_>>>()?;
        for (sources, targets) in sides.iter().zip(&sides[1..]) {
            self.spend(sources.len().saturating_mul(targets.len()))?;
            for &source in sources {
                for &target in targets {
                    self.add(Edge { source, target, attributes: own, line }, scope);
                }
            }
        }
        Ok(())
    }

    /// Nothing if the name is followed by `=`, and so is no vertex.
    fn side(&mut self, scope: &Scope) -> Result<Option<Side<'a>>> {
        let first = self.mentions.len();
        if keyword(&mut self.scanner, "subgraph") || self.scanner.rest().starts_with('{') {
            let title =
                (!self.scanner.rest().starts_with('{')).then(|| name(&mut self.scanner)).transpose()?;
            self.block(scope.clone())?;
            let mentions = first..self.mentions.len();
            let Some(title) = title else { return Ok(Some(Side::Anonymous(mentions))) };
            self.subgraphs
                .entry(title.clone())
                .or_default()
                .extend(Some(mentions).filter(|new| !new.is_empty()));
            return Ok(Some(Side::Named(title)));
        }
        loop {
            let (line, id) = (self.scanner.line, name(&mut self.scanner)?);
            if self.scanner.accept("=") {
                return Ok(None);
            }
            self.mentions.push(self.builder.vertex(&id, &scope.vertex, line));
            // A port only says where on the vertex an edge is drawn.
            while self.scanner.accept(":") {
                name(&mut self.scanner)?;
            }
            if !self.scanner.accept(",") {
                return Ok(Some(Side::Vertices(first..self.mentions.len())));
            }
        }
    }

    fn members(&mut self, side: &Side<'_>) -> Result<Vec<usize>> {
        let stretches = match side {
            Side::Vertices(mentions) => return Ok(self.mentions[mentions.clone()].to_vec()),
            Side::Anonymous(mentions) => vec![mentions.clone()],
            Side::Named(title) => self.subgraphs[title].clone(),
        };
        self.spend(stretches.iter().map(Range::len).sum())?;
        let mut seen = HashSet::new();
        let mentions = stretches.into_iter().flat_map(|stretch| &self.mentions[stretch]);
        Ok(mentions.copied().filter(|&vertex| seen.insert(vertex)).collect())
    }

    fn edge_mark(&mut self) -> Result<bool> {
        let (own, other, kind) =
            if self.builder.is_directed { ("->", "--", "digraph") } else { ("--", "->", "graph") };
        if self.scanner.rest().starts_with(other) {
            return Err(self
                .scanner
                .fault(&format!("the edges of a {kind} are written '{own}', not '{other}'")));
        }
        Ok(self.scanner.accept(own))
    }

    fn add(&mut self, edge: Edge, scope: &Scope) {
        let (Edge { source, target, .. }, edges) = (&edge, &mut self.builder.edges);
        let pair =
            if self.builder.is_directed || source < target { (*source, *target) } else { (*target, *source) };
        let index = self.strict_edges.as_mut().map(|known| *known.entry(pair).or_insert(edges.len()));
        match index.and_then(|index| edges.get_mut(index)) {
            Some(known) => known.attributes = edge.attributes.or(known.attributes),
            None => edges.push(Edge { attributes: edge.attributes.or(scope.edge), ..edge }),
        }
    }

    fn spend(&mut self, amount: usize) -> Result<()> {
        self.allowance = self.allowance.checked_sub(amount).ok_or_else(|| {
            error!(Limit, "groups of vertices multiply past the limit of a million edges")
                .on_line(self.scanner.line)
        })?;
        Ok(())
    }

    /// The keys and values of any lists in square brackets.
    fn attributes(&mut self) -> Result<Vec<(Cow<'a, str>, Cow<'a, str>)>> {
        let (scanner, mut attributes) = (&mut self.scanner, Vec::new());
        while scanner.accept("[") {
            while !scanner.accept("]") {
                let key = name(scanner)?;
                scanner.expect("=")?;
                attributes.push((key, name(scanner)?));
                let _ = scanner.accept(",") || scanner.accept(";");
            }
        }
        Ok(attributes)
    }

    fn edge_attributes(&mut self) -> Result<EdgeAttributes> {
        let (line, mut attributes) = (self.scanner.line, EdgeAttributes::default());
        for (key, value) in self.attributes()? {
            match (&*key, &*value) {
                ("dir", "forward") => attributes.way = Some(Way::Forward),
                ("dir", "back") => attributes.way = Some(Way::Back),
                ("dir", "both" | "none") => attributes.way = Some(Way::Both),
                ("style", _) => attributes.is_invisible = Some(value.contains("invis")),
                _ => attributes.set(&key, &value).map_err(|error| error.on_line(line))?,
            }
        }
        Ok(attributes)
    }
}
