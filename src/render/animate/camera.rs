//! Turns a run of steps into a film of at most so many frames.

use std::io::Write;

use crate::error::{Result, error};
use crate::render::backend::Film;
use crate::render::paint::Tint;
use crate::render::stage::{Overlay, Stage};

pub(super) const MOST_FRAMES: u64 = 240;
/// A large picture gets fewer frames, so that about this many pixels are drawn in all.
const PIXEL_BUDGET: f64 = 250e6;
/// A picture so large that the budget gives fewer frames than this is refused.
const LEAST_FRAMES: f64 = 8.0;

/// Times in hundredths of a second. A film aims at one length, but no frame flickers past or drags.
const FILM_TIME: u64 = 1500;
const LEAST_DELAY: u64 = 6;
const MOST_DELAY: u64 = 70;
/// Browsers play anything shorter slowly, so a faster film has fewer frames instead.
const SHORTEST_PLAYED: f64 = 2.0;
/// The result stays up for this long before the film starts again.
const LAST_DELAY: u16 = 300;

/// The levels of an animation's tint.
pub(super) const PLAIN: u8 = 0;
pub(super) const ACTIVE: u8 = 1;
pub(super) const FAINT: u8 = 2;
pub(super) const CURSOR: u8 = 3;

pub(in crate::render) fn check_size(pixels: f64) -> Result<()> {
    if pixels > PIXEL_BUDGET / LEAST_FRAMES {
        return Err(error!(
            Limit,
            "an animation is limited to 31 megapixels; lower `cell` or use a smaller maze"
        ));
    }
    Ok(())
}

/// Takes a frame at every so many steps. A step cannot fail, so the first error is kept for the end.
pub(super) struct Camera<'a> {
    stage: &'a Stage,
    film: Result<Film<'a>>,
    steps: u64,
    steps_per_frame: u64,
    /// In hundredths of a second.
    delay: u16,
}

impl<'a> Camera<'a> {
    pub(super) fn new(
        stage: &'a Stage,
        total_steps: u64,
        speed: Option<f64>,
        out: &'a mut dyn Write,
    ) -> Result<Self> {
        check_size(stage.size.x * stage.size.y)?;
        let frames =
            MOST_FRAMES.min((PIXEL_BUDGET / (stage.size.x * stage.size.y)) as u64).min(total_steps).max(1);
        let film = Ok(Film::new(&stage.scene(Overlay::default()), true, out)?);
        let wanted = (FILM_TIME / frames).clamp(LEAST_DELAY, MOST_DELAY) as f64 / speed.unwrap_or(1.0);
        let frames = (frames as f64 * (wanted / SHORTEST_PLAYED).min(1.0)).ceil() as u64;
        let delay = wanted.max(SHORTEST_PLAYED).round() as u16;
        Ok(Self { stage, film, steps: 0, steps_per_frame: total_steps.div_ceil(frames).max(1), delay })
    }

    pub(super) fn step(&mut self, overlay: impl FnOnce() -> Overlay) {
        self.steps += 1;
        if self.steps.is_multiple_of(self.steps_per_frame)
            && let Ok(film) = &mut self.film
            && let Err(error) = film.add(&self.stage.scene(overlay()), self.delay)
        {
            self.film = Err(error);
        }
    }

    pub(super) fn finish(self, overlay: Overlay) -> Result<()> {
        let mut film = self.film?;
        film.add(&self.stage.scene(overlay), LAST_DELAY)?;
        film.finish()
    }

    pub(super) fn blank_tint(&self, slots: usize) -> Tint {
        let colours = &self.stage.colours;
        Tint { levels: vec![PLAIN; slots], colours: vec![colours.accent, colours.faint(), colours.path] }
    }
}
