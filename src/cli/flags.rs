//! A flag for each key of a task.

use std::ffi::{OsStr, OsString};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::error::Result;
use crate::task::{Key, Task, Verb, as_flags};

/// These have too many values for one line of help, which has a section for them instead.
const LISTED_APART: [&str; 3] = ["algorithm", "from", "to"];

pub(super) fn flag(verb: Verb, key: Key) -> Arg {
    let name = key.name();
    let heading = Some(key.heading()).filter(|&heading| heading != "Options");
    let help = as_flags(key.help()).replace("'s format", "'s format; `convert --help` lists them");
    let flag = Arg::new(name).long(name).help(help).help_heading(heading);
    let Some(value_name) = key.value_name() else { return flag.action(ArgAction::SetTrue) };
    flag.value_name(value_name)
        .action(if key.repeats() { ArgAction::Append } else { ArgAction::Set })
        .value_parser(Checked(verb, key))
        .hide_possible_values(LISTED_APART.contains(&name))
        .aliases(name.contains("colour").then(|| name.replace("colour", "color")))
        .allow_negative_numbers(true)
        .allow_hyphen_values(name == "wall")
}

/// A task with each flag that was given.
pub(super) fn task_of(verb: Verb, matches: &ArgMatches) -> Result<Task> {
    verb.keys().try_fold(Task::new(verb), |task, key| match key.value_name() {
        None => task.set(key.name(), matches.get_flag(key.name()).to_string()),
        Some(_) => {
            let mut values = matches.get_many::<OsString>(key.name()).into_iter().flatten();
            values.try_fold(task, |task, value| task.set(key.name(), value))
        }
    })
}

/// A section of help with a line for each value of a key.
pub(super) fn listing(heading: &str, verb: Verb, name: &str) -> String {
    let choices: Vec<_> =
        verb.keys().filter(|key| key.name() == name).flat_map(|key| key.choices()).collect();
    let width = choices.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    let line = |(name, help): &(&str, &str)| format!("  {name:width$}  {}\n", as_flags(help));
    format!("{heading}:\n{}\n", choices.iter().map(line).collect::<String>())
}

/// Lets a task judge a value, and tells help and completions which values there are.
#[derive(Clone)]
struct Checked(Verb, Key);

impl TypedValueParser for Checked {
    type Value = OsString;

    fn parse_ref(&self, _: &Command, _: Option<&Arg>, value: &OsStr) -> Result<OsString, clap::Error> {
        match Task::new(self.0).set(self.1.name(), value) {
            Ok(_) => Ok(value.to_owned()),
            Err(error) => Err(clap::Error::raw(ErrorKind::ValueValidation, as_flags(&error.to_string()))),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let choices = Some(self.1.choices()).filter(|choices| !choices.is_empty())?;
        Some(Box::new(choices.into_iter().map(|(name, _)| PossibleValue::new(name))))
    }
}
