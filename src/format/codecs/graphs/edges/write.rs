//! Writes an edge list, from a graph or straight from a maze.

use std::io::{self, Write};

use super::NO_EDGES;
use crate::bits::Bits;
use crate::error::{Notes, Result};
use crate::graph::{Detail, Graph, Vertices};
use crate::maze::Maze;
use crate::text::plain::word_or_quoted;

/// How much text is gathered before it is written.
const BUFFER: usize = 1 << 16;

pub(super) fn as_written(graph: &Graph) -> impl Iterator<Item = (usize, usize, f64)> {
    graph
        .edges()
        .map(|(a, b, weight)| if graph.is_directed() { (a, b, weight) } else { (a.min(b), a.max(b), weight) })
}

pub(super) fn write(graph: &Graph, out: &mut dyn Write, _: &mut Notes) -> Result<()> {
    let spell = |vertex, text: &mut Vec<u8>| text.extend(word_or_quoted(graph.name_of(vertex)).as_bytes());
    let mut list = List::new(graph.vertex_count(), spell, out);
    as_written(graph).try_for_each(|(source, target, weight)| list.add(source, target, weight))?;
    Ok(list.finish()?)
}

/// The same bytes as for the graph of a maze without given names, in a few bits of memory for each cell.
pub(in crate::format) fn write_maze(maze: &Maze, out: &mut dyn Write) -> Result<()> {
    let vertices = Vertices::of(maze, Detail::Landmarks);
    let spell = |vertex, text: &mut Vec<u8>| {
        let (letter, number) = vertices.name(vertex);
        text.push(letter as u8);
        number.into_iter().for_each(|number| push_number(number as u32, text));
    };
    let mut list = List::new(vertices.count(), spell, out);
    vertices.visit_edges(&mut |edges| {
        edges.iter().try_for_each(|edge| list.add(edge.source as usize, edge.target as usize, edge.weight))
    })?;
    Ok(list.finish()?)
}

struct List<'a, Spell> {
    vertex_count: usize,
    /// Appends a vertex's name.
    spell: Spell,
    has_edge: Bits,
    text: Vec<u8>,
    out: &'a mut dyn Write,
}

impl<'a, Spell: Fn(usize, &mut Vec<u8>)> List<'a, Spell> {
    fn new(vertex_count: usize, spell: Spell, out: &'a mut dyn Write) -> Self {
        Self { vertex_count, spell, has_edge: Bits::new(vertex_count), text: Vec::new(), out }
    }

    #[inline]
    fn add(&mut self, source: usize, target: usize, weight: f64) -> io::Result<()> {
        for vertex in [source, target] {
            self.has_edge.set(vertex);
            (self.spell)(vertex, &mut self.text);
            self.text.push(b' ');
        }
        match weight as u32 {
            // Whole numbers print several times faster.
            whole if f64::from(whole) == weight => push_number(whole, &mut self.text),
            _ => write!(self.text, "{weight}")?,
        }
        self.end_line()
    }

    fn finish(mut self) -> io::Result<()> {
        if self.has_edge.count() == 0 {
            writeln!(self.text, "{NO_EDGES}")?;
        }
        for vertex in 0..self.vertex_count {
            if !self.has_edge.get(vertex) {
                (self.spell)(vertex, &mut self.text);
                self.end_line()?;
            }
        }
        self.out.write_all(&self.text)?;
        self.out.flush()
    }

    #[inline]
    fn end_line(&mut self) -> io::Result<()> {
        self.text.push(b'\n');
        if self.text.len() >= BUFFER {
            self.out.write_all(&self.text)?;
            self.text.clear();
        }
        Ok(())
    }
}

#[inline]
fn push_number(number: u32, text: &mut Vec<u8>) {
    // This is several times faster than `write!`, and cannot fail.
    let _ = serde_json::to_writer(text, &number);
}
