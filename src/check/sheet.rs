//! Finds the path and the count of operations among whatever else an answer holds.

use serde_json::Value;

const NO_PATH: [&str; 14] = [
    "no path",
    "no route",
    "no solution",
    "no way",
    "no valid path",
    "no such path",
    "not solvable",
    "unsolvable",
    "impossible",
    "unreachable",
    "cannot be",
    "can't be",
    "not found",
    "does not exist",
];
/// As the whole of an answer.
const NOTHING: [&str; 5] = ["none", "null", "no", "false", "[]"];
/// A label with one of these words stands before the path, unless it has one of the next.
const PATH_LABELS: [&str; 8] =
    ["order", "path", "route", "solution", "answer", "moves", "directions", "nodes"];
const FIGURE_LABELS: [&str; 7] = ["length", "cost", "number", "steps", "count", "visited", "expanded"];
const OPERATIONS: [&str; 3] = ["operations", "operation", "ops"];

#[derive(Default)]
pub(crate) struct Sheet {
    /// As it was written, for a drawing.
    pub(super) whole: String,
    /// Without the count of operations, and without lines that are labelled as something else.
    lines: Vec<String>,
    /// Whether a label says where the path is.
    pub(super) is_labelled: bool,
    pub(super) operations: Option<u64>,
    pub(super) claims_no_path: bool,
}

impl Sheet {
    pub(crate) fn of_text(text: &str) -> Self {
        // After a trace, the result is on the last line.
        let last_line = text.trim_end().lines().next_back().unwrap_or_default();
        let object = [text, last_line]
            .into_iter()
            .find_map(|text| serde_json::from_str::<Value>(text).ok().filter(Value::is_object));
        if let Some(object) = object {
            return Self::of_json(&object);
        }
        let mut sheet = Self { whole: text.to_owned(), ..Self::default() };
        let lines: Vec<String> = text.lines().map(|line| sheet.take_operations(line)).collect();
        let labelled =
            lines.iter().position(|line| label_of(line).is_some_and(|(label, _)| is_path_label(label)));
        sheet.is_labelled = labelled
            .is_some_and(|first| label_of(&lines[first]).is_some_and(|(_, own)| !own.trim().is_empty()));
        sheet.lines = match labelled {
            Some(first) => {
                let rest = lines[first + 1..].iter().take_while(|line| label_of(line).is_none());
                let own =
                    label_of(&lines[first]).map(|(_, own)| own).into_iter().chain(rest.map(String::as_str));
                own.skip_while(|line| line.trim().is_empty())
                    .take_while(|line| !line.trim().is_empty())
                    .map(str::to_owned)
                    .collect()
            }
            None => lines.iter().filter(|line| label_of(line).is_none()).cloned().collect(),
        };
        let said = if labelled.is_some() { &sheet.lines } else { &lines }.join(" ").to_lowercase();
        sheet.claims_no_path = NO_PATH.iter().any(|phrase| said.contains(phrase))
            || NOTHING.contains(&said.trim().trim_end_matches('.'));
        sheet
    }

    /// An object as `solve` prints it, or any with a `path`, which may be a text.
    pub(crate) fn of_json(object: &Value) -> Self {
        let path =
            ["path", "route", "solution", "answer", "moves"].into_iter().find_map(|key| object.get(key));
        let mut sheet = match path {
            // This would be parsed as an object again, and again, for as long as it nests.
            Some(Value::String(text)) if text.contains('{') => {
                Self { lines: vec![text.clone()], ..Self::default() }
            }
            Some(Value::String(text)) => Self::of_text(text),
            Some(Value::Array(places)) if !places.is_empty() => Self {
                lines: vec![places.iter().map(place_text).collect::<Vec<_>>().join(", ")],
                ..Self::default()
            },
            Some(_) => Self { claims_no_path: true, ..Self::default() },
            None => Self::default(),
        };
        sheet.claims_no_path |= object["solved"] == false;
        sheet.operations = object["operations"].as_u64().or(sheet.operations);
        sheet
    }

    /// The lines from the first that `is_known` to the last, which leaves out a name above and a remark below.
    pub(super) fn path(&self, is_known: impl Fn(&str) -> bool) -> String {
        let Some(first) = self.lines.iter().position(|line| self.lines.len() == 1 || is_known(line)) else {
            return String::new();
        };
        let last = self.lines[first + 1..]
            .iter()
            .rposition(|line| is_known(line))
            .map_or(first, |after| first + 1 + after);
        self.lines[first..=last].join("\n")
    }

    /// Notes `Number of operations: 7` or `7 operations`, and returns the rest of the line.
    fn take_operations(&mut self, line: &str) -> String {
        let words: Vec<&str> = line.split_inclusive([' ', '\t', ':', '=']).collect();
        let bare = |word: &str| word.trim_matches(|symbol: char| !symbol.is_alphanumeric()).to_lowercase();
        let Some(at) = words.iter().position(|word| OPERATIONS.contains(&&*bare(word))) else {
            return line.to_owned();
        };
        let number = |index: usize| Some((index, bare(words[index]).replace(',', "").parse().ok()?));
        let after = (at + 1..words.len()).find_map(number);
        let Some((index, count)) = after.or_else(|| number(at.checked_sub(1)?)) else {
            return line.to_owned();
        };
        self.operations = Some(count);
        let is_preamble = |word: &&&str| {
            matches!(&*bare(word), "" | "number" | "of" | "total" | "stack" | "no" | "in" | "with")
        };
        let first = at.min(index);
        let first = first - words[..first].iter().rev().take_while(is_preamble).count();
        words[..first].concat() + &words[at.max(index) + 1..].concat()
    }
}

/// The words before a colon or an equals sign, and the rest.
fn label_of(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = line.split_once([':', '='])?;
    let is_words = label.contains(char::is_alphabetic) && !label.contains([',', '(', '[', '{', '>']);
    (is_words && !rest.starts_with('>')).then_some((label, rest))
}

fn is_path_label(label: &str) -> bool {
    let label = label.to_lowercase();
    PATH_LABELS.iter().any(|word| label.contains(word))
        && !FIGURE_LABELS.iter().any(|word| label.contains(word))
}

fn place_text(place: &Value) -> String {
    let either = |keys: [&str; 3]| keys.into_iter().find_map(|key| place.get(key));
    match (place, either(["row", "r", "y"]).zip(either(["col", "column", "x"]))) {
        (Value::String(name), _) => name.clone(),
        (_, Some((row, column))) => format!(
            "({}{row}, {column})",
            place.get("level").map_or(String::new(), |level| format!("{level}, "))
        ),
        _ => place.to_string(),
    }
}
