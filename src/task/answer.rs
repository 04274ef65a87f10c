//! The lines that `solve` prints, which are also a recipe's answer keys.

use std::io::{self, Write};

use crate::search::Solution;

pub(super) fn write_path(solution: &Solution, out: &mut dyn Write) -> io::Result<()> {
    for (index, node) in solution.nodes().enumerate() {
        write!(out, "{}{}", if index == 0 { "Order of nodes: " } else { ", " }, solution.puzzle.label(node))?;
    }
    writeln!(out)
}

/// `no_path` stands in for the path where there is none.
pub(super) fn write_answer(solution: &Solution, no_path: &str, out: &mut dyn Write) -> io::Result<()> {
    if solution.is_solved() { write_path(solution, out) } else { writeln!(out, "{no_path}") }?;
    writeln!(out, "Number of operations: {}", solution.operations())
}
