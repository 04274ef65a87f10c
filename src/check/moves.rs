//! A path as moves: `NESW`, `UDLR`, arrows or words, each perhaps with a count.

use super::places::FILLERS;
use super::walk::Walk;
use crate::error::quoted;
use crate::maze::{Heading, Maze};
use crate::puzzle::Puzzle;

/// No walk is followed for more steps than this, since a few digits can ask for any number.
const MOST_STEPS: usize = 100_000_000;

#[derive(Clone)]
enum Token {
    Move(Heading),
    Count(usize),
    Unknown(String),
}

/// Where the start is an opening, the first move may be the one that comes in, so there may be two readings.
pub(super) fn read(puzzle: &Puzzle, text: &str) -> Vec<Walk> {
    let Puzzle::Maze(maze) = puzzle else { return Vec::new() };
    let mut moves = counted(tokens(maze, text));
    let known = moves.iter().filter(|(heading, _)| heading.is_ok()).count();
    if known == 0 {
        return Vec::new();
    }
    // `S, G1, E` names vertices, though two of its three words are moves too.
    let names_a_junction = moves.iter().any(|(heading, _)| heading.as_ref().is_err_and(|word| word == "G"));
    let is_understood = 2 * known > moves.len() && !names_a_junction;
    let mut walks = vec![Walk { is_understood, ..follow(puzzle, maze, &moves) }];
    let inward = maze.start.and_then(|start| Some(maze.topology().back(start.node, start.opening?)));
    if let [(Ok(first), count @ 1..), ..] = &mut moves[..]
        && inward.is_some()
        && maze.port_facing(*first) == inward
    {
        *count -= 1;
        walks.push(Walk { is_understood, ..follow(puzzle, maze, &moves) });
    }
    walks
}

fn follow(puzzle: &Puzzle, maze: &Maze, moves: &[(Result<Heading, String>, usize)]) -> Walk {
    let mut walk = Walk::from_start(puzzle);
    let mut steps = moves
        .iter()
        .flat_map(|(heading, count)| std::iter::repeat_n(heading, *count))
        .take(MOST_STEPS)
        .peekable();
    while let (Some(here), Some(heading)) = (walk.here(), steps.next()) {
        let port = heading.as_ref().ok().and_then(|&heading| maze.port_facing(heading));
        let is_way_out = steps.peek().is_none()
            && port.is_some()
            && maze.ends.iter().any(|end| end.node == here && end.opening == port);
        if walk.step(puzzle, &|own, _| Some(own) == port) || is_way_out {
            continue;
        }
        walk.fail(match (heading, port) {
            (Err(word), _) => format!("{} is no move", quoted(word)),
            (Ok(heading), None) => format!("{} is no move in this maze", heading.name()),
            (Ok(heading), _) => {
                format!("{} from {}: a wall is in the way", heading.name(), puzzle.label(here))
            }
        });
    }
    walk.finished(puzzle)
}

fn tokens(maze: &Maze, text: &str) -> Vec<Token> {
    let has_diagonals = maze.flat_headings().iter().any(|heading| heading.is_diagonal());
    let named = |word: &str| Heading::named(word, maze.levels() > 1);
    // An arrow between words joins them, and is a move only where there are no words.
    let has_letters = text.contains(|symbol: char| symbol.is_alphabetic() && symbol != 'v');
    let class =
        |symbol: char| (symbol.is_alphabetic() || has_diagonals && symbol == '-', symbol.is_ascii_digit());
    let (symbols, mut tokens) = (text.chars().collect::<Vec<_>>(), Vec::new());
    for run in symbols.chunk_by(|&a, &b| class(a) == class(b) && class(a) != (false, false)) {
        let word = String::from_iter(run);
        let word = word.trim_matches('-');
        // NE is one move where there are diagonals, and two where there are none.
        let whole = named(word).filter(|heading| has_diagonals || run.len() > 2 || !heading.is_diagonal());
        let is_spelt_with = |letters: &str| {
            word.chars().all(|letter| letter == '-' || letters.contains(letter.to_ascii_uppercase()))
        };
        let is_letters =
            is_spelt_with("UDLR") || is_spelt_with(if maze.levels() > 1 { "NESWUD" } else { "NESW" });
        if let Some(count) = word.parse().ok().or_else(|| count_named(word)) {
            tokens.push(Token::Count(count));
        } else if !word.starts_with(char::is_alphanumeric) {
            tokens.extend(whole.filter(|_| !has_letters).map(Token::Move));
        } else if let Some(heading) = whole {
            tokens.push(Token::Move(heading));
        } else if is_letters && word != "we" || word.chars().all(|letter| letter == 'v') {
            tokens.extend(word.matches(char::is_alphabetic).filter_map(named).map(Token::Move));
        } else if word != "x" && !FILLERS.contains(&&*word.to_lowercase()) {
            tokens.push(Token::Unknown(word.to_owned()));
        }
    }
    tokens
}

fn count_named(word: &str) -> Option<usize> {
    const COUNTS: [&str; 12] =
        ["once", "twice", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let place = COUNTS.iter().position(|count| count.eq_ignore_ascii_case(word))?;
    Some(if place < 2 { place + 1 } else { place - 1 })
}

/// Counts follow their moves, unless the text begins with one.
fn counted(tokens: Vec<Token>) -> Vec<(Result<Heading, String>, usize)> {
    let counts_come_first = matches!(tokens.first(), Some(Token::Count(_)));
    let (mut moves, mut pending): (Vec<(_, usize)>, _) = (Vec::new(), 1);
    for token in tokens {
        match (token, moves.last_mut()) {
            (Token::Count(count), Some(last)) if !counts_come_first => last.1 = count,
            (Token::Count(count), _) => pending = count,
            (Token::Move(heading), _) => moves.push((Ok(heading), std::mem::replace(&mut pending, 1))),
            (Token::Unknown(word), _) => moves.push((Err(word), 1)),
        }
    }
    moves
}
