//! Tries the ways of telling ink from paper, and keeps the one that makes the best maze.

use rayon::prelude::*;

use super::dots::Dot;
use super::ink::{Depths, Tone, View};
use super::merit::Judge;
use super::strokes::Strokes;
use super::survey::Survey;
use crate::vision::given::Given;
use crate::vision::plane::Plane;

/// Shares of the level that parts ink from paper best. The lower ones find faint lines, and the higher one
/// opens corridors that blur has closed.
const LEVELS: [f64; 5] = [1.0, 0.7, 0.48, 0.32, 1.3];
/// The other levels are tried for this many of the best views.
const VIEWS_PURSUED: usize = 2;
/// A view that is this far behind the best is not pursued. Nor is one so close that it shows the same ink.
const PURSUED_LAGS: std::ops::Range<f64> = 0.03..2.0;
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
    /// Its merit, less its misfit.
    pub(super) rank: f64,
    view: View,
}

pub(super) fn best(sheet: &Plane<[u8; 3]>, dots: &[Dot], has_colour: bool, given: &Given) -> Option<Rival> {
    let judge = Judge {
        area: sheet.values.len() as f64,
        dots: dots.iter().map(|dot| dot.middle).collect(),
        given: given.start.iter().chain(&given.ends).copied().collect(),
    };
    let contest = Contest { sheet, dots, judge };
    let best = contest.winner(&views(has_colour, given.has_light_walls))?;
    (best.merit >= LEAST_MERIT && best.survey.extent() >= LEAST_EXTENT).then_some(best)
}

/// The likeliest first. `said_light` is what the user said of the walls, if anything.
fn views(has_colour: bool, said_light: Option<bool>) -> Vec<View> {
    let tones = &[Tone::Brightness, Tone::ColourIsInk, Tone::ColourIsPaper][..if has_colour { 3 } else { 1 }];
    let mut views = Vec::new();
    for has_light_walls in said_light.map_or(vec![false, true], |said| vec![said]) {
        for &tone in tones {
            views.extend([false, true].map(|is_evenly_lit| View { has_light_walls, tone, is_evenly_lit }));
        }
    }
    views
}

struct Contest<'a> {
    sheet: &'a Plane<[u8; 3]>,
    dots: &'a [Dot],
    judge: Judge,
}

impl Contest<'_> {
    /// Tries each view at the first level, and then the best of them at the others.
    fn winner(&self, views: &[View]) -> Option<Rival> {
        let (mut ranks, mut best) = (Vec::new(), None::<Rival>);
        for pair in views.chunks(2) {
            let rivals: Vec<Rival> = pair
                .par_iter()
                .filter_map(|&view| self.entry(view, &Depths::of(self.sheet, view), LEVELS[0]))
                .collect();
            ranks.extend(rivals.iter().map(|rival| (rival.view, rival.rank)));
            best = best.into_iter().chain(rivals).reduce(better);
            match best.as_ref().filter(|best| self.judge.is_sound(&best.survey) && best.rank == best.merit) {
                Some(sound) if self.judge.missing_ends(&sound.survey) == 0 => return best,
                Some(_) => break,
                None => {}
            }
        }
        for view in pursued(ranks, views[0]) {
            let depths = Depths::of(self.sheet, view);
            // Two at a time, to bound the memory.
            for pair in LEVELS[1..].chunks(2) {
                let rival =
                    pair.par_iter().filter_map(|&level| self.entry(view, &depths, level)).reduce_with(better);
                best = best.into_iter().chain(rival).reduce(better);
            }
        }
        best
    }

    /// The best maze in the ink of one view at one level.
    fn entry(&self, view: View, depths: &Depths, level: f64) -> Option<Rival> {
        let ink = depths.ink(level, self.dots);
        let (mut strokes, mut best) = (Strokes::of(&ink), None::<Rival>);
        for _ in 0..MOST_CHIEFS {
            let Some(survey) = strokes.next_walls().and_then(|walls| Survey::of(&ink, &strokes, walls))
            else {
                continue;
            };
            let merit = self.judge.merit(&survey, view, level);
            let rank = merit - self.judge.misfit(&survey);
            best = best.into_iter().chain([Rival { survey, merit, rank, view }]).reduce(better);
            if rank > FAIR_MERIT {
                break;
            }
        }
        best
    }
}

/// The views that are worth trying at other levels. The `usual` one suits most photos, and is pursued however
/// it ranks, since faint lines fall to pieces at the first level.
fn pursued(mut ranks: Vec<(View, f64)>, usual: View) -> Vec<View> {
    ranks.sort_by(|a, b| b.1.total_cmp(&a.1));
    let Some(&(leader, top)) = ranks.first() else { return vec![usual] };
    let is_usual_as_good = ranks.iter().any(|&(view, rank)| view == usual && top - rank < PURSUED_LAGS.start);
    let others = ranks.iter().filter(|(_, rank)| PURSUED_LAGS.contains(&(top - rank))).map(|pair| pair.0);
    let first = if is_usual_as_good { usual } else { leader };
    let mut views: Vec<View> = std::iter::once(first).chain(others).take(VIEWS_PURSUED).collect();
    if !views.contains(&usual) {
        views.push(usual);
    }
    views
}

fn better(first: Rival, second: Rival) -> Rival {
    if second.rank > first.rank { second } else { first }
}
