//! A row for each answer, or an object a line.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use crate::check::{Fault, Verdict};
use crate::error::{Error, printable};
use crate::task::request::Outcome;
use crate::task::spelling::as_flags;
use crate::task::verbs::rows::or_none;
use crate::task::world::World;

pub(super) struct Report<'a> {
    out: &'a mut dyn Write,
    is_json: bool,
    /// Of the first column.
    width: usize,
    totals: Totals,
    unreadable: usize,
}

#[derive(Default, Serialize)]
struct Totals {
    answers: usize,
    valid: usize,
    shortest: usize,
}

#[derive(Serialize)]
struct Line<'a> {
    answer: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    n: Option<&'a Value>,
    valid: bool,
    shortest: bool,
    steps: Option<usize>,
    fault: Option<Fault>,
    conventions: Vec<String>,
}

impl<'a> Report<'a> {
    pub(super) fn begin(
        is_json: bool,
        names: impl Iterator<Item = String>,
        out: &'a mut dyn Write,
    ) -> io::Result<Self> {
        let width = names.map(|name| printable(&name).chars().count()).fold("answer".len(), usize::max);
        let mut report = Self { out, is_json, width, totals: Totals::default(), unreadable: 0 };
        if !is_json {
            report.cells(["answer", "valid", "shortest", "steps", "conventions, or the fault"])?;
        }
        Ok(report)
    }

    fn cells(&mut self, [name, valid, shortest, steps, remark]: [&str; 5]) -> io::Result<()> {
        let line = format!(
            "{:width$}  {valid:5}  {shortest:8}  {steps:>5}  {remark}",
            printable(name),
            width = self.width
        );
        writeln!(self.out, "{}", line.trim_end())
    }

    /// `n` is the number of a maze in a set, and then names the row.
    pub(super) fn row(&mut self, answer: &str, n: Option<&Value>, verdict: &Verdict) -> io::Result<()> {
        let (valid, shortest, steps) = (verdict.fault.is_none(), verdict.is_shortest, verdict.steps);
        self.totals.answers += 1;
        self.totals.valid += usize::from(valid);
        self.totals.shortest += usize::from(shortest);
        let fault = verdict.fault.as_ref().map(|fault| Fault { step: fault.step, why: as_flags(&fault.why) });
        let conventions: Vec<String> = verdict.conventions.iter().map(|options| as_flags(options)).collect();
        if self.is_json {
            serde_json::to_writer(
                &mut *self.out,
                &Line { answer, n, valid, shortest, steps, fault, conventions },
            )?;
            return writeln!(self.out);
        }
        let on_graph = if verdict.is_on_graph { "on the graph, " } else { "" };
        let remark = match (fault, &conventions[..]) {
            (Some(Fault { step: 0, why }), _) => why,
            (Some(Fault { step, why }), _) => format!("step {step}: {why}"),
            (None, []) if verdict.miscounts => {
                "no search that finds this answer takes that many operations".to_owned()
            }
            (None, []) => String::new(),
            (None, [only]) => format!("{on_graph}{only}"),
            (None, [first, rest @ ..]) => format!("{on_graph}{first}, and {} more", rest.len()),
        };
        let word = |holds: bool| if holds { "yes" } else { "no" };
        let (name, steps) = (
            n.map_or(answer.to_owned(), Value::to_string),
            if valid { or_none(steps) } else { String::new() },
        );
        self.cells([&name, word(valid), word(shortest), &steps, &printable(&remark)])
    }

    pub(super) fn unreadable(&mut self, answer: &str, error: Error, world: World<'_>) -> io::Result<()> {
        world.say(&format!("error: {error}"));
        self.unreadable += 1;
        self.row(answer, None, &Verdict::invalid(Fault::of_whole(error.to_string())))
    }

    pub(super) fn totals(&mut self) -> io::Result<()> {
        let Totals { answers, valid, shortest } = self.totals;
        match self.is_json {
            true => writeln!(self.out, "{}", json!(self.totals)),
            false => {
                writeln!(self.out, "Answers: {answers}, of which {valid} are valid and {shortest} shortest")
            }
        }
    }

    pub(super) fn outcome(&self) -> Outcome {
        Outcome {
            is_found: self.totals.valid == self.totals.answers,
            bad_inputs: self.unreadable,
            ..Outcome::DONE
        }
    }
}
