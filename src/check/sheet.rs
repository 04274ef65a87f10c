//! Finds the path and the count of operations among whatever else an answer holds.

use serde_json::Value;

use super::prose::{denies_a_path, label_of, marked_answer, stated_path, unnumbered};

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
        let lines: Vec<String> =
            marked_answer(text).lines().map(|line| sheet.take_operations(unnumbered(line))).collect();
        // An answer may be corrected, so the last one counts.
        let Some((first, own)) =
            lines.iter().enumerate().rev().find_map(|(index, line)| Some((index, stated_path(line)?)))
        else {
            sheet.claims_no_path = lines.iter().any(|line| denies_a_path(line));
            sheet.lines = lines.into_iter().filter(|line| label_of(line).is_none()).collect();
            return sheet;
        };
        let rest = lines[first + 1..].iter().map(String::as_str).take_while(|line| label_of(line).is_none());
        let path = [own].into_iter().chain(rest).skip_while(|line| line.trim().is_empty());
        sheet.lines = path.take_while(|line| !line.trim().is_empty()).map(str::to_owned).collect();
        sheet.is_labelled = !own.trim().is_empty();
        sheet.claims_no_path = sheet.lines.first().is_some_and(|line| denies_a_path(line));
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
            // A program that failed has claimed nothing.
            Some(_) => Self { claims_no_path: object["error"].is_null(), ..Self::default() },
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
