//! How much a survey looks like a maze. Merits are logarithms: a large and flawless maze has 0.

use super::ink::{Tone, View};
use super::survey::Survey;
use crate::maze::Point;
use crate::vision::plane::Pixel;

/// From this many square corridors on, more floor makes a maze no likelier.
const AMPLE_EXTENT: f64 = 300.0;

// The weights of the logarithms of a survey's measures.
const EXTENT_WEIGHT: f64 = 0.5;
const SHARE_WEIGHT: f64 = 0.6;
const COVERAGE_WEIGHT: f64 = 4.0;
const EVENNESS_WEIGHT: f64 = 3.0;
const LOOPS_WEIGHT: f64 = 0.12;
const SPARE_MOUTHS_WEIGHT: f64 = 0.5;
const THICKNESS_WEIGHT: f64 = 0.5;
const LIGHT_THICKNESS_FACTOR: f64 = 3.0;
const LEVEL_WEIGHT: f64 = 0.03;

/// For a loop in every square corridor.
const LOOP_DENSITY_COST: f64 = 3.0;
const MISSING_END_COST: f64 = 0.3;
const LIGHT_WALLS_COST: f64 = 0.3;
const TONE_COST: f64 = 0.02;
/// For a mouth that is more than a corridor from any wall, and so may be a lost stretch of the outer wall.
const BREACH_COST: f64 = 0.6;
/// For a given place that is on a wall, and for one that is far from the hall.
const ON_WALL_COST: f64 = 0.3;
const STRAY_COST: f64 = 1.0;
/// A given place begins to stray at the first of these many corridors from the hall, and is far at the second.
const STRAYING: [f64; 2] = [1.0, 5.0];
/// Only every so many pixels of the hall are measured from.
const HALL_STEP: usize = 7;

// What a sound maze has at least, or at most.
const SOUND_COVERAGE: f64 = 0.98;
const SOUND_EVENNESS: f64 = 0.9;
const SOUND_EXTENT: f64 = 30.0;
const SOUND_SHARE: f64 = 0.2;
const SOUND_THICKNESS: f64 = 0.6;

/// What is known of a sheet, whatever is taken for its ink.
pub(super) struct Judge {
    /// In pixels.
    pub(super) area: f64,
    pub(super) dots: Vec<Point>,
    /// The start and the ends that the user gave.
    pub(super) given: Vec<Point>,
}

impl Judge {
    pub(super) fn merit(&self, survey: &Survey, view: View, level: f64) -> f64 {
        let size = EXTENT_WEIGHT * (survey.extent() / AMPLE_EXTENT).min(1.0).ln()
            + SHARE_WEIGHT * self.share(survey).ln();
        let ends = MISSING_END_COST * self.missing_ends(survey) as f64
            + SPARE_MOUTHS_WEIGHT * (survey.hall_mouths().skip(2).count() as f64).ln_1p();
        // The negative of a maze is a maze too, but its walls are the wider, and most often the lighter.
        let thickness = THICKNESS_WEIGHT * survey.wall_thickness().max(1.0).ln();
        let negative = if view.has_light_walls {
            LIGHT_THICKNESS_FACTOR * thickness + LIGHT_WALLS_COST
        } else {
            thickness
        };
        // Of two guesses that give the same maze, the plainer is taken.
        let oddness =
            LEVEL_WEIGHT * level.ln().abs() + if view.tone == Tone::Brightness { 0.0 } else { TONE_COST };
        size - flaws(survey) - ends - negative - oddness
    }

    /// How badly a survey suits the places that the user gave, and how much of its outer wall is lost.
    pub(super) fn misfit(&self, survey: &Survey) -> f64 {
        let cost = |&place: &Point| {
            let (place, [near, far]) = (place - survey.origin, STRAYING);
            match survey.walls.pixel(place) {
                Some(pixel) if survey.is_in_hall(pixel) => 0.0,
                pixel => {
                    let hall = survey.hall().pixels().step_by(HALL_STEP);
                    let distance = hall
                        .map(|floor| (survey.walls.point(floor) - place).length())
                        .fold(f64::MAX, f64::min);
                    let stray = ((distance / survey.corridor - near) / (far - near)).clamp(0.0, 1.0);
                    STRAY_COST * stray
                        + if pixel.is_some_and(|pixel| survey.walls[pixel]) { ON_WALL_COST } else { 0.0 }
                }
            }
        };
        let is_breach = |&mouth: &Pixel| f64::from(survey.clearance[mouth]) > survey.corridor;
        self.given.iter().map(cost).sum::<f64>()
            + BREACH_COST * survey.hall_mouths().filter(is_breach).count() as f64
    }

    /// A large tree with thin walls, which no other view of the picture will better.
    pub(super) fn is_sound(&self, survey: &Survey) -> bool {
        survey.loops() == 0
            && survey.hall_mouths().count() <= 2
            && survey.coverage() > SOUND_COVERAGE
            && survey.evenness > SOUND_EVENNESS
            && survey.extent() > SOUND_EXTENT
            && survey.wall_thickness() < SOUND_THICKNESS
            && self.share(survey) > SOUND_SHARE
    }

    pub(super) fn missing_ends(&self, survey: &Survey) -> usize {
        let is_on_survey = |&&dot: &&Point| survey.walls.pixel(dot - survey.origin).is_some();
        let marks = self.dots.iter().filter(is_on_survey).count();
        2_usize.saturating_sub(survey.hall_mouths().count() + marks)
    }

    /// Of the sheet, that the hall's bounds take.
    fn share(&self, survey: &Survey) -> f64 {
        let size = survey.hall().size();
        size.x * size.y / self.area
    }
}

/// What shut rooms, uneven corridors and loops take from the merit.
pub(super) fn flaws(survey: &Survey) -> f64 {
    let loops = survey.loops() as f64;
    LOOPS_WEIGHT * loops.ln_1p() + LOOP_DENSITY_COST * loops / survey.extent()
        - COVERAGE_WEIGHT * survey.coverage().ln()
        - EVENNESS_WEIGHT * survey.evenness.ln()
}
