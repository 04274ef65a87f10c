//! A set of mazes, against answers that are matched to them by `n`, or else in order.

use std::collections::HashMap;
use std::io::Write;

use rayon::prelude::*;
use serde_json::Value;

use super::answers::{Answer, Answers};
use super::report::Report;
use crate::check::{Fault, Judge, Verdict};
use crate::error::{Notes, Result, error, quoted};
use crate::format::Set;
use crate::task::request::{Input, Outcome};
use crate::task::verbs::rows::{MAZES_PER_LOT, Remarks};
use crate::task::world::World;

/// An answer, and the index of its maze or why it has none.
struct Pairing<'a> {
    answer: Answer<'a>,
    number: Value,
    maze: Result<usize, String>,
}

pub(super) fn check(
    set: &Set,
    input: &Input,
    answers: &[Input],
    is_json: bool,
    world: World<'_>,
    out: &mut dyn Write,
) -> Result<Outcome> {
    let numbers: Vec<Value> = (0..set.count()).into_par_iter().map(|index| set.number(index)).collect();
    let mut places = HashMap::new();
    for (index, number) in numbers.iter().enumerate() {
        if places.insert(key(number), index).is_some() {
            // A damaged line has only its place for a number, and its own fault says more.
            let repeat = || set.locate(index, error!(Input, "n is {number} here and on an earlier line"));
            return Err(set
                .load(index, &mut Notes::default())
                .err()
                .unwrap_or_else(repeat)
                .in_file(input.file_name()));
        }
    }
    let judge = |Pairing { answer, maze, .. }: &Pairing<'_>| -> Result<(Verdict, Notes)> {
        let mut notes = Notes::default();
        let verdict = match maze {
            Ok(index) => {
                let loaded =
                    set.load(*index, &mut notes).map_err(|error| error.in_file(input.file_name()))?;
                // A row has room for one convention only, which is not worth a dozen searches of every maze.
                answer.judged(&Judge::new(loaded.puzzle, is_json))
            }
            Err(why) => Verdict::invalid(Fault::of_whole(why)),
        };
        Ok((verdict, notes))
    };
    let (mut report, mut remarks) =
        (Report::begin(is_json, numbers.iter().map(Value::to_string), out)?, Remarks::default());
    for file in answers {
        let read = Answers::read(file, world)?.unlisted();
        let pairings = pair(read.to_set(set.count()), &numbers, &places)
            .map_err(|error| error.in_file(file.file_name()))?;
        for lot in pairings.chunks(MAZES_PER_LOT) {
            for (pairing, (verdict, notes)) in
                lot.iter().zip(lot.par_iter().map(judge).collect::<Result<Vec<_>>>()?)
            {
                remarks.say(input, &pairing.number, notes.into_lines(), world);
                report.row(&file.name(), Some(&pairing.number), &verdict)?;
            }
            world.check_not_cancelled()?;
        }
        if let count @ 1.. = set.count() - pairings.iter().filter(|pairing| pairing.maze.is_ok()).count() {
            let (name, all) = (quoted(file.name()), set.count());
            world.warn(&format!(
                "{name} has no answer to {count} of the set's {all} mazes, which the totals leave out"
            ));
        }
    }
    report.totals()?;
    Ok(report.outcome())
}

fn pair<'a>(
    answers: Vec<Answer<'a>>,
    numbers: &[Value],
    places: &HashMap<String, usize>,
) -> Result<Vec<Pairing<'a>>> {
    let stated: Vec<Option<Value>> = answers.par_iter().map(|answer| answer.number()).collect();
    if stated.iter().all(Option::is_none) {
        if answers.len() != numbers.len() {
            let (count, all) = (answers.len(), numbers.len());
            return Err(error!(
                Input,
                "answers without an n are taken in order, but there are {count} for the set's {all} mazes"
            ));
        }
        let in_order =
            |(index, answer): (usize, _)| Pairing { answer, number: numbers[index].clone(), maze: Ok(index) };
        return Ok(answers.into_iter().enumerate().map(in_order).collect());
    }
    // Numbers that only give a maze's place would pair a split's answers with the wrong mazes.
    let counts_from_one = numbers.iter().zip(1_u64..).all(|(number, place)| *number == place);
    if let Some(stray) = stated.iter().flatten().find(|number| !places.contains_key(&key(number)))
        && counts_from_one
        && answers.len() <= numbers.len()
        && stray.is_u64()
    {
        return Err(error!(
            Input,
            "an answer has n {stray}, but the set counts its mazes from 1 to {}; \
             check a split against its .jsonl, or leave out n",
            numbers.len()
        ));
    }
    let mut is_answered = vec![false; numbers.len()];
    let by_number = |(answer, number): (Answer<'a>, Option<Value>)| {
        let line = if let Answer::Line(line, _) = answer { line } else { 0 };
        let index = number.as_ref().and_then(|number| places.get(&key(number))).copied();
        let maze = match index {
            Some(index) if !std::mem::replace(&mut is_answered[index], true) => Ok(index),
            Some(_) => Err("this maze has an earlier answer".to_owned()),
            None => Err(format!("line {line} is no JSON object with an n of this set")),
        };
        Pairing {
            answer,
            number: index.map_or(number.unwrap_or_default(), |index| numbers[index].clone()),
            maze,
        }
    };
    Ok(answers.into_iter().zip(stated).map(by_number).collect())
}

/// 7 and "7" are the same maze.
fn key(number: &Value) -> String {
    number.as_str().map_or_else(|| number.to_string(), str::to_owned)
}
