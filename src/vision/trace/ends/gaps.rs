//! Chooses among the openings in a maze's outer wall.

use std::collections::{HashMap, VecDeque};

use super::{MARK_REACH, ONE_GAP};
use crate::maze::Point;
use crate::vision::plane::Pixel;
use crate::vision::trace::doubts::Doubt;
use crate::vision::trace::leaks::narrowest;
use crate::vision::trace::skeleton::Skeleton;
use crate::vision::trace::survey::{CRACK, Sign, Survey};

/// A gap this many corridors wide is as good as any.
const FULL_GAP: f64 = 0.75;
/// A gap with less than this share of the width of those taken is no rival to them.
const RIVAL_WIDTH: f64 = 0.7;
/// How much more a gap counts if an arrow, a word or a drawing stands beside it.
const SIGNED_GAP: f64 = 1.3;
/// No more gaps than this are compared.
const MOST_GAPS: usize = 16;
/// What counts for the length of the way to a gap that cannot be reached.
const UNREACHED: f64 = 0.01;
/// Gaps are read from the top, unless one is this many times further to the left than it is lower.
const ROW_WEIGHT: f64 = 2.0;

/// As many as it takes to make two with those `marked`, in reading order: wide ones with a long way between.
pub(super) fn best(
    survey: &Survey,
    skeleton: &Skeleton,
    marked: impl Iterator<Item = Pixel>,
    doubts: &mut Vec<Doubt>,
) -> Vec<Pixel> {
    let mut gaps: Vec<Gap> =
        survey.mouths.iter().filter_map(|&mouth| Gap::at(mouth, survey, skeleton)).collect();
    let is_in_hall = |gap: &Gap| survey.is_in_hall(gap.mouth);
    gaps.sort_by(|a, b| is_in_hall(b).cmp(&is_in_hall(a)).then(b.merit.total_cmp(&a.merit)));
    gaps.truncate(MOST_GAPS);
    let mut taken: Vec<Way> = marked.map(|end| Way::from(end, survey, skeleton)).collect();
    let marked = taken.len();
    if let (true, Some(first)) = (taken.is_empty(), gaps.first()) {
        // The better gap of the best pair.
        let with_partner = |gap: &Gap| {
            let way = [Way::from(gap.mouth, survey, skeleton)];
            best_partner(&gaps, &way).map_or(0.0, |(_, merit)| merit * gap.merit)
        };
        let merits: Vec<f64> = gaps.iter().map(with_partner).collect();
        let best = (0..gaps.len()).rev().max_by(|&a, &b| merits[a].total_cmp(&merits[b]));
        taken.push(Way::from(best.map_or(first, |best| &gaps[best]).mouth, survey, skeleton));
    }
    if let Some((partner, _)) = best_partner(&gaps, &taken) {
        taken.push(Way::from(partner.mouth, survey, skeleton));
        let is_rival = |gap: &&Gap| {
            is_in_hall(gap)
                && gap.merit > RIVAL_WIDTH.powi(2) * partner.merit
                && taken.iter().all(|way| way.is_apart(gap))
        };
        doubts.extend(gaps.iter().find(is_rival).map(|gap| Doubt::AnotherGap(gap.mouth)));
    }
    let mut mouths: Vec<Pixel> = taken[marked..].iter().map(|way| way.origin).collect();
    mouths.sort_by_key(|&mouth| {
        let Point { x, y } = survey.walls.point(mouth);
        (x + ROW_WEIGHT * y) as u64
    });
    mouths
}

struct Gap {
    mouth: Pixel,
    merit: f64,
}

impl Gap {
    fn at(mouth: Pixel, survey: &Survey, skeleton: &Skeleton) -> Option<Self> {
        let next = skeleton.next_to(mouth).next().filter(|_| skeleton.plane[mouth])?;
        let mut line = skeleton.follow(mouth, next, &[]);
        line.truncate((ONE_GAP * survey.corridor) as usize + 2);
        let (_, width) = narrowest(survey, &line);
        let is_beside = |sign: &Sign| {
            (sign.middle - survey.walls.point(mouth)).length()
                < sign.size / 2.0 + MARK_REACH * survey.corridor
        };
        let sign = if survey.signs.iter().any(is_beside) { SIGNED_GAP } else { 1.0 };
        (width >= CRACK).then_some(Self { mouth, merit: sign * width.min(FULL_GAP).powi(2) })
    }
}

/// How many corridors each mouth is from one place, along the floor.
struct Way {
    origin: Pixel,
    lengths: HashMap<Pixel, f64>,
}

impl Way {
    fn from(origin: Pixel, survey: &Survey, skeleton: &Skeleton) -> Self {
        let (mut lengths, mut pending) = (HashMap::from([(origin, 0.0)]), VecDeque::from([(origin, 0.0)]));
        while let Some((pixel, length)) = pending.pop_front() {
            for next in skeleton.next_to(pixel) {
                lengths.entry(next).or_insert_with(|| {
                    pending.push_back((next, length + 1.0 / survey.corridor));
                    length + 1.0 / survey.corridor
                });
            }
        }
        let lengths = survey.mouths.iter().filter_map(|mouth| Some((*mouth, *lengths.get(mouth)?))).collect();
        Self { origin, lengths }
    }

    fn is_apart(&self, gap: &Gap) -> bool {
        self.lengths.get(&gap.mouth).is_none_or(|&length| length > ONE_GAP)
    }
}

/// A gap that cannot be reached is taken only if there is no other.
fn best_partner<'a>(gaps: &'a [Gap], taken: &[Way]) -> Option<(&'a Gap, f64)> {
    let merit = |gap: &Gap| {
        gap.merit
            * taken
                .iter()
                .map(|way| way.lengths.get(&gap.mouth).map_or(UNREACHED, |length| length.sqrt()))
                .sum::<f64>()
    };
    let free = gaps.iter().filter(|gap| taken.iter().all(|way| way.is_apart(gap)));
    free.map(|gap| (gap, merit(gap))).rev().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| !taken.is_empty())
}
