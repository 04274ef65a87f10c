//! Tries the ways of telling ink from paper, and keeps the one that makes the best maze.

use rayon::prelude::*;

use super::dots::Dot;
use super::ink::{Depths, Tone, View};
use super::strokes::Strokes;
use super::survey::Survey;
use crate::vision::plane::Plane;

/// Shares of the level that parts ink from paper best. The lower ones find faint lines, and the higher one
/// opens corridors that blur has closed.
const LEVELS: [f64; 5] = [1.0, 0.7, 0.48, 0.32, 1.3];
/// The other levels are tried for this many of the best views.
const VIEWS_PURSUED: usize = 2;
/// From this many square corridors on, more floor makes a maze no likelier.
const AMPLE_EXTENT: f64 = 300.0;
/// A maze has at least this many square corridors of floor.
const LEAST_EXTENT: f64 = 5.0;
/// Below this merit, the stroke that was taken for the maze may be clip art, and so another is tried.
const FAIR_MERIT: f64 = -2.0;
const MOST_CHIEFS: usize = 2;
/// The least merit of a maze. Text, drawings and photos of other things have less.
const LEAST_MERIT: f64 = -4.0;

pub(super) struct Rival {
    pub(super) survey: Survey,
    pub(super) merit: f64,
    view: View,
}

/// `has_light_walls` is what the user said, if anything.
pub(super) fn best(
    picture: &Plane<[u8; 3]>,
    dots: &[Dot],
    has_colour: bool,
    has_light_walls: Option<bool>,
) -> Option<Rival> {
    let tones = &[Tone::Brightness, Tone::ColourIsInk, Tone::ColourIsPaper][..if has_colour { 3 } else { 1 }];
    let mut views = Vec::new();
    for has_light_walls in
        [false, true].into_iter().filter(|&light| has_light_walls.is_none_or(|said| said == light))
    {
        for is_evenly_lit in [false, true] {
            views.extend(tones.iter().map(|&tone| View { has_light_walls, tone, is_evenly_lit }));
        }
    }
    let try_level = |view: View, depths: &Depths, level: f64| {
        let ink = depths.ink(level, dots);
        let (mut strokes, mut best) = (Strokes::of(&ink), None::<Rival>);
        for _ in 0..MOST_CHIEFS {
            let Some(survey) = strokes.next_walls().and_then(|walls| Survey::of(&ink, &strokes, walls))
            else {
                continue;
            };
            let merit = merit(&survey, view, level, dots.len(), picture);
            best = best.into_iter().chain([Rival { survey, merit, view }]).reduce(better);
            if merit > FAIR_MERIT {
                break;
            }
        }
        best
    };
    let mut merits: Vec<(View, f64)> = Vec::new();
    let mut best: Option<Rival> = None;
    for pair in views.chunks(2) {
        let rivals: Vec<Rival> = pair
            .par_iter()
            .filter_map(|&view| try_level(view, &Depths::of(picture, view), LEVELS[0]))
            .collect();
        merits.extend(rivals.iter().map(|rival| (rival.view, rival.merit)));
        best = best.into_iter().chain(rivals).reduce(better);
        if best.as_ref().is_some_and(|best| is_flawless(&best.survey, picture)) {
            return best;
        }
    }
    merits.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut pursued: Vec<View> = merits.iter().take(VIEWS_PURSUED).map(|pair| pair.0).collect();
    // Faint lines fall to pieces at the first level, in the view that suits most photos.
    pursued.extend(views.first().filter(|view| !pursued.contains(view)));
    for view in pursued {
        let depths = Depths::of(picture, view);
        let rival =
            LEVELS[1..].par_iter().filter_map(|&level| try_level(view, &depths, level)).reduce_with(better);
        best = best.into_iter().chain(rival).reduce(better);
    }
    best.filter(|best| best.merit >= LEAST_MERIT && best.survey.extent() >= LEAST_EXTENT)
}

fn better(first: Rival, second: Rival) -> Rival {
    if second.merit > first.merit { second } else { first }
}

fn share_of_picture<T>(survey: &Survey, picture: &Plane<T>) -> f64 {
    let size = survey.rooms.all[survey.hall].size();
    size.x * size.y / picture.values.len() as f64
}

/// A large tree with a way in and a way out. No other guess can do better.
fn is_flawless<T>(survey: &Survey, picture: &Plane<T>) -> bool {
    survey.loops() == 0
        && survey.hall_mouths() == 2
        && survey.coverage() > 0.99
        && survey.evenness > 0.9
        && survey.extent() > 30.0
        && survey.wall_thickness() < 0.6
        && share_of_picture(survey, picture) > 0.2
}

/// How much a survey looks like a maze, as a logarithm. A large and flawless one has 0.
fn merit<T>(survey: &Survey, view: View, level: f64, dots: usize, picture: &Plane<T>) -> f64 {
    let (extent, mouths) = (survey.extent(), survey.hall_mouths());
    let size = 0.5 * (extent / AMPLE_EXTENT).min(1.0).ln() + 0.6 * share_of_picture(survey, picture).ln();
    let wholeness = 4.0 * survey.coverage().ln() + 3.0 * survey.evenness.ln();
    let loops = 0.12 * (survey.loops() as f64).ln_1p() + 3.0 * survey.loops() as f64 / extent;
    let ends =
        0.3 * 2_usize.saturating_sub(mouths + dots) as f64 + 0.5 * (mouths.saturating_sub(2) as f64).ln_1p();
    // The negative of a maze is a maze too, but its walls are the wider.
    let negative = 0.5 * survey.wall_thickness().max(1.0).ln() + if view.has_light_walls { 0.3 } else { 0.0 };
    // Of two guesses that give the same maze, the plainer is taken.
    let oddness = 0.03 * level.ln().abs() + if view.tone == Tone::Brightness { 0.0 } else { 0.02 };
    size + wholeness - loops - ends - negative - oddness
}
