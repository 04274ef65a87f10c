//! One option: its name, its help, and the field that it sets.

use std::ffi::OsStr;
use std::fmt;

use super::Options;
use super::values::{Field, Form};
use crate::choice::suggestion;
use crate::error::{Result, error, quoted};

/// An option of a [`Task`](crate::Task), with what a front end needs to offer it.
#[derive(Clone, Copy)]
pub struct Key {
    pub(super) heading: &'static str,
    pub(super) name: &'static str,
    pub(super) value_name: &'static str,
    pub(super) field: fn(&mut Options) -> &mut dyn Field,
    pub(super) help: &'static str,
}

impl Key {
    /// The name that it has in a recipe, and after two dashes on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The group of options that it belongs to, such as `Picture`.
    pub fn heading(&self) -> &'static str {
        self.heading
    }

    /// What it does, in one line.
    pub fn help(&self) -> &'static str {
        self.help
    }

    /// What its value looks like, such as `WxH`. A switch has none.
    pub fn value_name(&self) -> Option<&'static str> {
        Some(self.value_name).filter(|name| !name.is_empty())
    }

    /// Whether it can be given more than once.
    pub fn repeats(&self) -> bool {
        self.form().repeats
    }

    /// Each value that it takes, with a line of help, if it is a choice among names.
    pub fn choices(&self) -> Vec<(&'static str, &'static str)> {
        self.form().choices
    }

    /// Whether its value is free text, which a recipe keeps exactly as it is written.
    pub(in crate::task) fn is_text(&self) -> bool {
        self.form().is_text
    }

    fn form(&self) -> Form {
        (self.field)(&mut Options::default()).form()
    }

    /// The key of this name, in either spelling of "colour". `others` are more names to suggest.
    pub(in crate::task) fn find(
        keys: impl Iterator<Item = Self> + Clone,
        name: &str,
        others: &[&str],
    ) -> Result<Self> {
        let wanted = name.replace("color", "colour");
        keys.clone().find(|key| key.name == wanted).ok_or_else(|| {
            let known = keys.map(|key| key.name).chain(others.iter().copied());
            error!(Usage, "unknown key {}; {}", quoted(name), suggestion(name, known))
        })
    }

    pub(in crate::task) fn set(&self, options: &mut Options, value: &OsStr) -> Result<()> {
        (self.field)(options).set(value)
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Key").field(&self.name).finish()
    }
}
