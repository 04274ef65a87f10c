//! Option enums that know their names, so that flags, recipes, documents and help agree.

use crate::error::{Result, error, first_few, quoted};

/// An enum whose values users pick by name.
pub(crate) trait Choice: Copy + PartialEq + Send + Sync + 'static {
    /// What one value is called in messages.
    const NOUN: &'static str;
    /// Each value with its name and one line of help.
    const VALUES: &'static [(Self, &'static str, &'static str)];
}

/// Declares a public option enum. Each variant's doc comment is also its help.
macro_rules! choices {
    ($(#[$meta:meta])* $choice:ident, $noun:literal {
        $($(#[doc = $help:literal])+ $variant:ident = $name:expr,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $choice {
            $($(#[doc = $help])+ $variant,)+
        }

        impl $crate::choice::Choice for $choice {
            const NOUN: &'static str = $noun;
            const VALUES: &'static [(Self, &'static str, &'static str)] =
                &[$((Self::$variant, $name, concat!($($help),+)),)+];
        }

        impl $choice {
            /// Every value. Later releases may add more.
            #[allow(dead_code)]
            pub fn all() -> impl Iterator<Item = Self> {
                [$(Self::$variant),+].into_iter()
            }
        }

        impl std::fmt::Display for $choice {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::choice::name_of(*self))
            }
        }

        impl std::str::FromStr for $choice {
            type Err = $crate::error::Error;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::choice::by_name(name)
            }
        }
    };
}
pub(crate) use choices;

pub(crate) fn name_of<C: Choice>(value: C) -> &'static str {
    C::VALUES.iter().find(|(known, ..)| *known == value).map_or("", |&(_, name, _)| name)
}

#[cfg(feature = "cli")]
pub(crate) fn help_of<C: Choice>(value: C) -> &'static str {
    C::VALUES.iter().find(|(known, ..)| *known == value).map_or("", |&(.., help)| help.trim())
}

/// Finds a value by its name, in any case and in either spelling of "centre".
pub(crate) fn by_name<C: Choice>(name: &str) -> Result<C> {
    let wanted = name.trim().to_lowercase().replace('_', "-").replace("center", "centre");
    let names = || C::VALUES.iter().map(|&(_, known, _)| known);
    match names().position(|known| known.replace('_', "-") == wanted) {
        Some(index) => Ok(C::VALUES[index].0),
        None => Err(error!(Usage, "unknown {} {}; {}", C::NOUN, quoted(name), suggestion(&wanted, names()))),
    }
}

/// Offers the known name nearest to a mistyped one, or all of them if none is near.
pub(crate) fn suggestion<'a>(mistyped: &str, known: impl Iterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.collect();
    let mistyped: String = mistyped.chars().take(64).collect();
    let likeness = |name: &str| strsim::jaro_winkler(&mistyped, name);
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) > 0.7 => format!("did you mean '{nearest}'?"),
        _ if known.len() > 40 => {
            format!("choose from {}", first_few(known.iter().map(|&name| name.to_owned())))
        }
        _ => format!("choose from {}", known.join(", ")),
    }
}
