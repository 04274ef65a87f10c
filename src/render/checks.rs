//! Which options of a picture go together.

use std::ops::RangeInclusive;

use super::paint::{OPAQUE, Part};
use super::renderer::{Animation, Picture, Renderer};
use crate::error::{Notes, Result, error};

/// In pixels.
const MOST_CELL: u32 = 10_000;
const SPEEDS: RangeInclusive<f64> = 0.05..=20.0;
/// In characters.
const TITLE_LENGTHS: RangeInclusive<usize> = 1..=200;

impl Renderer {
    /// Checks the options alone, before any maze is made or read.
    pub(crate) fn check(&self, picture: Picture) -> Result<()> {
        if let Some(key) = self.figure_option().filter(|_| self.overlay) {
            return Err(error!(Usage, "`{key}` is for a plain figure, so it cannot go with `overlay`"));
        }
        self.method.check()?;
        self.check_look()?;
        let fault = if self.animation.is_some() && picture != Picture::Gif {
            "`animate` needs a GIF; name the output FILE.gif"
        } else if picture == Picture::Html && (self.tiles || self.overlay || self.matrix) {
            "a page to play cannot go with `tiles`, `overlay` or `matrix`"
        } else if self.animation.is_some() && self.heat {
            "`animate` colours the cells itself, so it cannot go with `heat`"
        } else if self.tiles && (self.labels || self.graph || self.animation.is_some()) {
            "`tiles` leaves no room for `labels`, `graph` or `animate`"
        } else if self.explored && (self.heat || self.animation.is_some()) {
            "`explored` colours the cells itself, so it cannot go with `heat` or `animate`"
        } else if self.tiles && (self.matrix || self.explored || self.title.is_some()) {
            "`tiles` leaves no room for `matrix`, `explored` or `title`"
        } else if self.is_handout() && self.animation == Some(Animation::Generate) {
            "a handout shows the finished maze, so it cannot go with `animate: gen`"
        } else if self.speed.is_some_and(|speed| !SPEEDS.contains(&speed)) {
            "`speed` must be from 0.05 to 20"
        } else if self.title.as_deref().is_some_and(|title| !is_one_line(title)) {
            "`title` must be one line of 1 to 200 characters, with no control character"
        } else if self.tiles && (self.cell.is_some() || self.wall_width.is_some()) {
            "`tiles` draws one pixel a tile, so it cannot go with `cell` or `wall-width`"
        } else if self.cell.is_some_and(|cell| !(1..=MOST_CELL).contains(&cell)) || self.wall_width == Some(0)
        {
            "`cell` must be from 1 to 10000 pixels, and `wall-width` at least 1"
        } else if self.line_width.is_some_and(|width| !(width > 0.0 && width.is_finite())) {
            "`line-width` must be above 0"
        } else {
            return self.paper.check();
        };
        Err(error!(Usage, "{fault}"))
    }

    /// The key of an option that only a plain figure can obey.
    pub(crate) fn figure_option(&self) -> Option<&'static str> {
        let options = [
            ("heat", self.heat),
            ("explored", self.explored),
            ("matrix", self.matrix),
            ("title", self.title.is_some()),
            ("animate", self.animation.is_some()),
            ("tiles", self.tiles),
            ("cell", self.cell.is_some()),
            ("wall-width", self.wall_width.is_some()),
            ("line-width", self.line_width.is_some()),
            ("theme", self.theme.is_some()),
            ("background", self.sets_colour(Part::Background)),
            ("background", self.colours().opacity(Part::Background) < OPAQUE),
            ("wall-colour", self.sets_colour(Part::Wall)),
        ];
        options.into_iter().find_map(|(key, is_set)| is_set.then_some(key)).or(self.look.maze_option())
    }

    pub(crate) fn warn_of_idle_options(&self, notes: &mut Notes) {
        if self.speed.is_some() && self.animation.is_none() {
            notes.warn("`speed` has no effect without `animate`");
        }
        if self.draws_a_path() || self.animation == Some(Animation::Solve) {
            return self.method.warn_of_idle_options(notes);
        }
        for (key, is_set) in [("order", self.method.order.is_some()), ("push", self.method.push.is_some())] {
            if is_set {
                notes.warn(format!("`{key}` has no effect, since no path is drawn; `solve` draws one"));
            }
        }
    }
}

fn is_one_line(title: &str) -> bool {
    let is_unprintable = |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    TITLE_LENGTHS.contains(&title.chars().count()) && !title.contains(is_unprintable)
}
