//! One damaged line gives the same maze, an error or a warning, unless it makes another valid file.

use mazekit::{Ends, Format, Generator, Puzzle, Reader};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::oracle::{seeded, text_of, written};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    Mistyped,
    Word,
    CutShort,
    Lost,
    Doubled,
}

const CASES: u32 = 60;
const SLIPS: [Slip; 5] = [Slip::Mistyped, Slip::Word, Slip::CutShort, Slip::Lost, Slip::Doubled];

fn damaged(text: &str, slip: Slip, line: Index, column: Index) -> String {
    let mut lines: Vec<String> = text.lines().map(|line| format!("{line}\n")).collect();
    let index = line.index(lines.len());
    let symbols: Vec<char> = lines[index].trim_end_matches('\n').chars().collect();
    let at = column.index(symbols.len().max(1));
    let (before, after): (String, String) =
        (symbols[..at].iter().collect(), symbols.iter().skip(at + 1).collect());
    lines[index] = match slip {
        Slip::Mistyped => format!("{before}?{after}\n"),
        Slip::Word => format!("{before}junk{after}\n"),
        Slip::CutShort => format!("{before}\n"),
        Slip::Lost => String::new(),
        Slip::Doubled => lines[index].repeat(2),
    };
    lines.concat()
}

/// What is read without an error or a warning.
fn silent_reading(text: &str) -> Option<Puzzle> {
    let (puzzle, notes) = Reader::new().read_with_notes(text.as_bytes()).ok()?;
    (!notes.iter().any(|note| note.starts_with("warning"))).then_some(puzzle)
}

/// Whether the damaged text says just what was read from it.
fn is_valid(format: Format, text: &str, slip: Slip, good: &Puzzle, read: &Puzzle) -> bool {
    match (good, read) {
        // Any name is a name, and any line may be left out of a list, so only what a slip costs is checked.
        (Puzzle::Graph(good), Puzzle::Graph(read)) => {
            let lost = good.edges().len().saturating_sub(read.edges().len());
            match slip {
                // A line may hold many edges, and a slip may join two names.
                _ if format == Format::Adjacency => lost < good.vertex_count(),
                Slip::CutShort | Slip::Lost => lost <= 1,
                _ => lost == 0,
            }
        }
        // Any rows of tiles are a grid, so each must be there.
        (Puzzle::Maze(_), Puzzle::Maze(read))
            if matches!(
                format,
                Format::Grid | Format::Csv | Format::Blocks | Format::Levels | Format::Costs
            ) =>
        {
            let rows = text.lines().filter(|line| !line.trim().is_empty()).count();
            ![Slip::Mistyped, Slip::Word].contains(&slip) && read.height() == rows
        }
        // The start, the ends and the generator have lines of their own, which a document may lack.
        (Puzzle::Maze(good), Puzzle::Maze(read))
            if matches!(format, Format::Json | Format::Yaml | Format::Tmx) =>
        {
            [Slip::Lost, Slip::CutShort].contains(&slip)
                && text_of(Format::MovingAi, good) == text_of(Format::MovingAi, read)
        }
        // Passages alone are a whole maze.
        _ if format == Format::Tokens => text.trim_end().ends_with("<ADJLIST_END>"),
        (Puzzle::Maze(_), Puzzle::Maze(_)) => {
            // A mark is written only where the rules need it, so a drawing is judged by its walls.
            let has_marks = matches!(format, Format::Ascii | Format::Unicode | Format::Micromouse);
            let filled = |text: &str| -> Vec<String> {
                let text =
                    text.replace(|symbol| has_marks && slip == Slip::CutShort && "SEG".contains(symbol), " ");
                text.lines().map(|line| line.trim_end().to_owned()).filter(|line| !line.is_empty()).collect()
            };
            let mut again = Vec::new();
            format.write(read, &mut again).is_ok() && filled(&String::from_utf8_lossy(&again)) == filled(text)
        }
        // A list of one edge, `S E`, is also a row of tiles.
        (Puzzle::Graph(good), _) => good.vertex_count() == 2,
        _ => false,
    }
}

#[test]
fn a_damaged_line_is_never_misread() {
    let ends = prop::sample::select(Ends::all().collect::<Vec<_>>());
    let cases = (3..6_usize, 3..6_usize, 0..1000_u64, ends, any::<Index>(), any::<Index>());
    let (mut runner, mut misread) = (TestRunner::new(seeded(CASES)), Vec::new());
    for _ in 0..CASES {
        let (width, height, seed, ends, line, column) = cases.new_tree(&mut runner).unwrap().current();
        let maze = Generator::new(width, height).seed(seed).ends(ends).generate().unwrap();
        let formats = Format::all().filter(|format| format.is_readable() && format.is_writable());
        for format in formats.filter(|&format| format != Format::Maz) {
            let Ok(text) = String::from_utf8(written(format, &maze)) else { continue };
            let Some(good) = silent_reading(&text) else { continue };
            for slip in SLIPS {
                let text = damaged(&text, slip, line, column);
                let Some(read) = silent_reading(&text) else { continue };
                let is_same = text_of(Format::Json, &read) == text_of(Format::Json, &good);
                if !is_same && !is_valid(format, &text, slip, &good, &read) {
                    misread.push(format!("misread: {format} {slip:?}\n{text}"));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.concat());
}
