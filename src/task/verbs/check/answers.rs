//! A file of answers: text, or the arrays that a model predicted.

use serde_json::{Map, Value, json};

use crate::check::{Judge, Sheet, Verdict};
use crate::error::{Result, error};
use crate::format::{Predictions, number_of};
use crate::memory::{self, Appetite};
use crate::task::request::Input;
use crate::task::world::World;
use crate::text::json_guard::parse_leniently;
use crate::text::plain::{content, decode_whole, lines};

const APPETITE: Appetite = Appetite { per_byte: 8, per_mark: &[(", \n[{:", 100)] };

pub(super) enum Answers {
    Text(String),
    Arrays(Predictions),
}

/// One of the answers to a set.
#[derive(Clone, Copy)]
pub(super) enum Answer<'a> {
    /// With its number.
    Line(usize, &'a str),
    Array(&'a Predictions, usize),
}

impl Answers {
    pub(super) fn read(input: &Input, world: World<'_>) -> Result<Self> {
        let path = match input {
            Input::File(path) => Some(path.as_path()),
            Input::Standard => None,
            Input::Given(_) => return Err(error!(Usage, "an answer is a file")),
        };
        world.read(path, |file| {
            let mut bytes = Vec::new();
            memory::read_rest(file, &mut bytes)?;
            if let Some(arrays) = Predictions::read(&bytes)? {
                return Ok(Self::Arrays(arrays));
            }
            let text = decode_whole(&bytes)?
                .ok_or_else(|| error!(Input, "this is not text; save the answer as plain text"))?;
            APPETITE.check(&text)?;
            Ok(Self::Text(text.into()))
        })
    }

    /// The whole file as the answer to one puzzle.
    pub(super) fn judge_one(&self, judge: &Judge) -> Result<Verdict> {
        match self {
            Self::Text(text) => Ok(judge.judge(&Sheet::of_text(text))),
            Self::Arrays(arrays) if arrays.count == 1 => Ok(Answer::Array(arrays, 0).judged(judge)),
            Self::Arrays(arrays) => {
                Err(error!(Input, "these are {} answers, but there is one maze", arrays.count))
            }
        }
    }

    /// A JSON list of objects stands for a line of each.
    pub(super) fn unlisted(self) -> Self {
        let Self::Text(text) = &self else { return self };
        match serde_json::from_str::<Vec<Map<String, Value>>>(text) {
            Ok(objects) if !objects.is_empty() => {
                Self::Text(objects.iter().map(|object| format!("{}\n", json!(object))).collect())
            }
            _ => self,
        }
    }

    /// A blank line is an answer only where it takes that to give one for each maze.
    pub(super) fn to_set(&self, mazes: usize) -> Vec<Answer<'_>> {
        match self {
            Self::Arrays(arrays) => (0..arrays.count).map(|index| Answer::Array(arrays, index)).collect(),
            Self::Text(text) => {
                let is_json =
                    content(text).next().is_some_and(|first| first.text.trim_start().starts_with('{'));
                let keeps_all = !is_json && lines(text).count() == mazes;
                let own: Vec<_> = if keeps_all { lines(text).collect() } else { content(text).collect() };
                own.into_iter().map(|line| Answer::Line(line.number, line.text)).collect()
            }
        }
    }
}

impl Answer<'_> {
    /// The `n` of the maze that it is for, if it says.
    pub(super) fn number(self) -> Option<Value> {
        let Self::Line(_, line) = self else { return None };
        number_of(line)
    }

    pub(super) fn judged(self, judge: &Judge) -> Verdict {
        match self {
            Self::Array(arrays, index) => {
                judge.judge_array(arrays.size, &|place| arrays.is_marked(index, place))
            }
            Self::Line(_, line) => judge.judge(&match parse_leniently::<Value>(line) {
                Ok(object @ Value::Object(_)) => Sheet::of_json(&object),
                Ok(path) => Sheet::of_json(&json!({ "path": path })),
                Err(_) => Sheet::of_text(line),
            }),
        }
    }
}
