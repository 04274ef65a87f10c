//! Turns a recipe's mappings into the same options that flags give, with each error at its key's line.

use clap::{ArgAction, Args, Command};
use serde_yaml::{Mapping, Value};

use crate::choice::suggestion;
use crate::error::{Error, Result, error, quoted};
use crate::text::yaml_guard::Outline;

/// A mapping of the recipe, and where it is.
#[derive(Clone)]
pub(super) struct Keys<'a> {
    mapping: Option<&'a Mapping>,
    path: String,
    outline: &'a Outline,
}

impl<'a> Keys<'a> {
    pub(super) fn new(value: Option<&'a Value>, path: String, outline: &'a Outline) -> Result<Self> {
        match value {
            Some(Value::Mapping(mapping)) => Ok(Self { mapping: Some(mapping), path, outline }),
            None | Some(Value::Null) => Ok(Self { mapping: None, path, outline }),
            Some(_) => {
                Err(outline.locate(error!(Usage, "expected keys with values here, such as count: 30"), &path))
            }
        }
    }

    fn path_to(&self, key: &str) -> String {
        if self.path.is_empty() { key.to_owned() } else { format!("{}/{key}", self.path) }
    }

    /// Puts an error at a key, or at the mapping if the key is not there.
    pub(super) fn locate(&self, key: &str, error: Error) -> Error {
        self.outline.locate(error, &self.path_to(key))
    }

    fn get(&self, key: &str) -> Option<&'a Value> {
        self.mapping?.get(key)
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub(super) fn child(&self, key: &str) -> Result<Self> {
        Self::new(self.get(key), self.path_to(key), self.outline)
    }

    pub(super) fn list(&self, key: &str) -> Result<Vec<Self>> {
        let item =
            |(index, item)| Self::new(Some(item), format!("{}/{index}", self.path_to(key)), self.outline);
        match self.get(key) {
            Some(Value::Sequence(items)) => items.iter().enumerate().map(item).collect(),
            None => Ok(Vec::new()),
            Some(_) => {
                Err(self.locate(key, error!(Usage, "{key} must be a list, with a dash before each item")))
            }
        }
    }

    /// Each key with its value as text. A mapping gives one `KEY=VALUE` for each entry, a list one text each.
    pub(super) fn entries(&self) -> Result<Vec<(String, Vec<String>)>> {
        let scalar = |value: &Value| match value {
            Value::String(text) => Some(text.clone()),
            Value::Number(number) => Some(number.to_string()),
            Value::Bool(flag) => Some(flag.to_string()),
            _ => None,
        };
        let texts = |value: &Value| match value {
            Value::Mapping(entries) => entries
                .iter()
                .map(|(key, value)| Some(format!("{}={}", scalar(key)?, scalar(value)?)))
                .collect(),
            Value::Sequence(items) => items.iter().map(scalar).collect(),
            _ => scalar(value).map(|text| vec![text]),
        };
        let entry = |(key, value)| {
            let key =
                scalar(key).ok_or_else(|| self.locate("", error!(Usage, "a key must be a plain word")))?;
            Ok((key, texts(value).unwrap_or_default()))
        };
        self.mapping.into_iter().flatten().map(entry).collect()
    }

    /// Reads the options `T` from these mappings, the later one winning. `nested` are the other keys allowed.
    pub(super) fn parse<T: Args>(layers: &[&Self], nested: &[&str]) -> Result<T> {
        let command = T::augment_args(Command::new("recipe").no_binary_name(true).disable_help_flag(true));
        let mut flags: Vec<(String, Vec<String>)> = Vec::new();
        for layer in layers {
            for (key, texts) in layer.entries()?.into_iter().filter(|(key, _)| !nested.contains(&&**key)) {
                let own =
                    as_flags(&command, &key, &texts, nested).map_err(|error| layer.locate(&key, error))?;
                flags.retain(|(earlier, _)| *earlier != key);
                flags.push((key, own));
            }
        }
        let matches = command.try_get_matches_from(flags.into_iter().flat_map(|(_, flags)| flags));
        matches
            .and_then(|matches| T::from_arg_matches(&matches))
            .map_err(|cause| error!(Usage, "{}", reason(&cause)))
    }
}

/// The flags for one key, each checked on its own.
fn as_flags(command: &Command, key: &str, texts: &[String], nested: &[&str]) -> Result<Vec<String>> {
    let is_named = |arg: &&clap::Arg| {
        arg.get_long() == Some(key) || arg.get_all_aliases().is_some_and(|aliases| aliases.contains(&key))
    };
    let Some(arg) = command.get_arguments().find(is_named) else {
        let known = command.get_arguments().filter_map(clap::Arg::get_long).chain(nested.iter().copied());
        return Err(error!(Usage, "unknown key {}; {}", quoted(key), suggestion(key, known)));
    };
    let flags = match (arg.get_action(), texts) {
        (ArgAction::SetTrue, [text]) => match &*text.to_lowercase() {
            "true" | "yes" | "on" => vec![format!("--{key}")],
            "false" | "no" | "off" => Vec::new(),
            _ => return Err(error!(Usage, "{key} is true or false, not {}", quoted(text))),
        },
        (ArgAction::Set, [_]) | (ArgAction::Append, [_, ..]) => {
            texts.iter().map(|text| format!("--{key}={text}")).collect()
        }
        _ => {
            return Err(error!(
                Usage,
                "{key} needs one plain value; put it in quotes if it begins with # or {{"
            ));
        }
    };
    if let Err(cause) = command.clone().try_get_matches_from(&flags) {
        return Err(error!(Usage, "{key} cannot be {}: {}", quoted(texts.join(", ")), reason(&cause)));
    }
    Ok(flags)
}

fn reason(cause: &clap::Error) -> String {
    std::error::Error::source(cause).map_or_else(|| cause.kind().to_string(), ToString::to_string)
}
