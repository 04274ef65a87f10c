//! The words that people and language models put round an answer.

const NO_PATH: [&str; 7] =
    ["no path", "no route", "no solution", "no valid path", "no such path", "not solvable", "unsolvable"];
/// These deny a path only in a line that speaks of one of the next, or in a very short one.
const DENIALS: [&str; 7] =
    ["impossible", "unreachable", "cannot be", "can't be", "not found", "not exist", "no way"];
const SUBJECTS: [&str; 9] = ["path", "route", "solv", "solution", "maze", "reach", "exit", "goal", " end"];
const SHORT_DENIAL_WORDS: usize = 3;
/// As the whole of an answer.
const NOTHING: [&str; 5] = ["none", "null", "no", "false", "[]"];
/// A label with one of these words stands before the path, unless it has one of the next.
const PATH_LABELS: [&str; 9] =
    ["order", "path", "route", "solution", "answer", "final", "moves", "directions", "nodes"];
const FIGURE_LABELS: [&str; 8] =
    ["length", "cost", "number", "steps", "count", "visited", "expanded", "stack"];
/// What follows one of these in a sentence is the path.
const INTRODUCTIONS: [&str; 4] = ["path is ", "route is ", "answer is ", "solution is "];

pub(super) fn denies_a_path(line: &str) -> bool {
    let line = line.to_lowercase();
    let has = |phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
    let is_on_topic = has(&SUBJECTS) || line.split_whitespace().count() <= SHORT_DENIAL_WORDS;
    let compares = has(&["shorter", "cheaper", "better", "not impossible"]);
    !compares
        && (has(&NO_PATH)
            || has(&DENIALS) && is_on_topic
            || NOTHING.contains(&line.trim().trim_end_matches('.')))
}

/// The part that is marked as the answer, or else what follows the thinking.
pub(super) fn marked_answer(text: &str) -> &str {
    let between = |(open, close): (&str, &str)| Some(text.rsplit_once(open)?.1.split_once(close)?.0);
    let marked = [("<answer>", "</answer>"), ("\\boxed{", "}")].into_iter().find_map(between);
    marked.unwrap_or_else(|| text.rsplit_once("</think>").map_or(text, |(_, after)| after))
}

/// Takes `1.`, `1)` or `Step 1:` off the lines of a list.
pub(super) fn unnumbered(line: &str) -> &str {
    let start = line.trim_start();
    let numbered = start.strip_prefix("Step ").or_else(|| start.strip_prefix("step ")).unwrap_or(start);
    let after = numbered.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let item = after
        .strip_prefix(['.', ')', ':'])
        .filter(|item| after.len() < numbered.len() && item.starts_with([' ', '\t', '(']));
    item.unwrap_or(line)
}

/// The words before a colon or an equals sign, and the rest.
pub(super) fn label_of(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = line.split_once([':', '='])?;
    let is_words = label.contains(char::is_alphabetic) && !label.contains([',', '(', '[', '{', '>']);
    (is_words && !rest.starts_with('>')).then_some((label, rest))
}

/// What a line gives as the path, if it says that it does.
pub(super) fn stated_path(line: &str) -> Option<&str> {
    let is_of_path = |label: &str| {
        let label = label.to_lowercase();
        PATH_LABELS.iter().any(|word| label.contains(word))
            && !FIGURE_LABELS.iter().any(|word| label.contains(word))
    };
    let labelled = label_of(line).filter(|(label, _)| is_of_path(label) && !denies_a_path(label));
    let introduced = || {
        // A sentence that goes on in words only remarks on the path.
        let rest = INTRODUCTIONS.iter().find_map(|words| line.rsplit_once(words))?.1;
        Some(rest).filter(|rest| {
            rest.contains([',', '>', '→']) || !rest.starts_with(char::is_lowercase) && !rest.contains("steps")
        })
    };
    labelled.map(|(_, rest)| rest).or_else(introduced)
}
