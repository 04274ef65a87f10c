//! A range of one of the numbers of `gen`, such as `size: 5..9`. Its values are whole steps apart, which keeps
//! floats out of the choice among them.

use crate::error::{Result, error, quoted};
use crate::generate::Generator;

/// Shares are counted in millionths.
const WHOLE: u64 = 1_000_000;
/// A share moves in hundredths, unless an end of its range is finer.
const SHARE_STEPS: [u64; 5] = [10_000, 1000, 100, 10, 1];

#[derive(Clone, Copy)]
enum Setter {
    Size,
    Count(fn(Generator, usize) -> Generator),
    Share(fn(Generator, f64) -> Generator),
}

const SETTERS: [(&str, Setter); 8] = [
    ("size", Setter::Size),
    ("levels", Setter::Count(Generator::levels)),
    ("exits", Setter::Count(Generator::exits)),
    ("braid", Setter::Share(Generator::braid)),
    ("weave", Setter::Share(Generator::weave)),
    ("stairs", Setter::Share(Generator::stairs)),
    ("newest", Setter::Share(Generator::newest)),
    ("density", Setter::Share(Generator::density)),
];

/// The keys that can have a range.
pub(super) fn ranged_keys() -> impl Iterator<Item = &'static str> {
    SETTERS.into_iter().map(|(key, _)| key)
}

/// A width and a height, or else the same number twice.
type Value = [u64; 2];

#[derive(Clone, Copy)]
pub(super) struct Range {
    pub(super) key: &'static str,
    setter: Setter,
    ends: [Value; 2],
    /// The first value is at step 0, and the last at this one.
    pub(super) last_step: u64,
    /// Whether it runs through its section, and is not drawn.
    pub(super) is_ramp: bool,
}

impl Range {
    /// A lone value is a range too.
    pub(super) fn parse(key: &str, text: &str, is_ramp: bool) -> Result<Self> {
        let Some((key, setter)) = SETTERS.into_iter().find(|&(known, _)| known == key) else {
            let keys = ranged_keys().collect::<Vec<_>>().join(", ");
            return Err(error!(Usage, "{} cannot have a range; these can: {keys}", quoted(key)));
        };
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let (Some(first), Some(last)) = (setter.read(first), setter.read(last.trim_start_matches('=')))
        else {
            let example = match setter {
                Setter::Size => "5..9 or 8x10..24x30",
                Setter::Count(_) => "1..3",
                Setter::Share(_) => "0.1..0.5, between 0 and 1",
            };
            return Err(error!(
                Usage,
                "{key} cannot be {}: expected a range such as {example}",
                quoted(text)
            ));
        };
        if !is_ramp && first[0] * first[1] > last[0] * last[1] {
            return Err(error!(Usage, "{key} cannot be {}: only a `ramp` can fall", quoted(text)));
        }
        let fits = |step: &u64| first[0].is_multiple_of(*step) && last[0].is_multiple_of(*step);
        let step =
            if let Setter::Share(_) = setter { SHARE_STEPS.into_iter().find(fits).unwrap_or(1) } else { 1 };
        let last_step = first[0].abs_diff(last[0]).max(first[1].abs_diff(last[1])) / step;
        Ok(Self { key, setter, ends: [first, last], last_step, is_ramp })
    }

    /// The steps of the smaller end and of the larger.
    pub(super) fn extremes(&self) -> [u64; 2] {
        let [first, last] = self.ends.map(|[width, height]| width * height);
        if first <= last { [0, self.last_step] } else { [self.last_step, 0] }
    }

    /// The step of a ramp at `place`, counted from 0, among `count` mazes.
    pub(super) fn step_at(&self, place: usize, count: usize) -> u64 {
        between(0, self.last_step, place as u64, count as u64 - 1)
    }

    fn value(&self, step: u64) -> Value {
        [0, 1].map(|axis| between(self.ends[0][axis], self.ends[1][axis], step, self.last_step))
    }

    /// A value as its flag takes it.
    pub(super) fn text(&self, step: u64) -> String {
        let [value, height] = self.value(step);
        match self.setter {
            Setter::Size => format!("{value}x{height}"),
            Setter::Count(_) => value.to_string(),
            Setter::Share(_) => share(value).to_string(),
        }
    }

    pub(super) fn apply(&self, generator: Generator, step: u64) -> Generator {
        let [value, height] = self.value(step);
        match self.setter {
            Setter::Size => generator.sized(value as usize, height as usize),
            Setter::Count(set) => set(generator, value as usize),
            Setter::Share(set) => set(generator, share(value)),
        }
    }
}

impl Setter {
    fn read(self, text: &str) -> Option<Value> {
        let whole = |text: &str| text.trim().parse::<u32>().ok().map(u64::from);
        match self {
            Self::Size => {
                let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
                Some([whole(width)?, whole(height)?])
            }
            Self::Count(_) => Some([whole(text)?; 2]),
            Self::Share(_) => {
                let share = text.trim().parse().ok().filter(|share: &f64| (0.0..=1.0).contains(share))?;
                Some([(share * WHOLE as f64).round() as u64; 2])
            }
        }
    }
}

fn share(millionths: u64) -> f64 {
    millionths as f64 / WHOLE as f64
}

/// The whole number nearest to `part / whole` of the way from `first` to `last`.
fn between(first: u64, last: u64, part: u64, whole: u64) -> u64 {
    let [first, last, part, whole] = [first, last, part, whole.max(1)].map(u128::from);
    ((first * (whole - part) + last * part + whole / 2) / whole) as u64
}
