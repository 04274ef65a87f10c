//! The start and the ends of a traced maze: given places, dots, gaps, signs, or its centre.

use std::collections::{HashMap, VecDeque};

use super::dots::{Dot, Hue};
use super::doubts::Doubt;
use super::leaks::narrowest;
use super::skeleton::Skeleton;
use super::survey::{CRACK, Sign, Survey};
use crate::maze::Point;
use crate::vision::given::Given;
use crate::vision::plane::Pixel;

/// A mark outside stands for a gap up to this many corridors from its edge.
const MARK_REACH: f64 = 3.0;
/// A place this many corridors from the hall is meant to be in it, and not in a chink beside it.
const HALL_REACH: f64 = 0.5;
/// Two mouths with less than this many corridors between them belong to one gap.
const ONE_GAP: f64 = 4.0;
/// A gap this many corridors wide is as good as any.
const FULL_GAP: f64 = 0.75;
/// A gap with less than this share of the width of those taken is no rival to them.
const RIVAL_WIDTH: f64 = 0.7;
/// How much more a gap counts if an arrow, a word or a drawing stands beside it.
const SIGNED_GAP: f64 = 1.3;
/// No more gaps than this are compared.
const MOST_GAPS: usize = 16;
/// More signs than this inside a maze are labels or dirt.
const MOST_SIGNS: usize = 12;
/// In corridors.
const ARROW_SIZES: std::ops::Range<f64> = 0.7..6.0;
/// A room whose radius is this many corridors is a goal wherever it is.
const GOAL_RADIUS: f64 = 1.1;

#[derive(Default)]
pub(super) struct Ends {
    pub(super) start: Option<Pixel>,
    pub(super) ends: Vec<Pixel>,
}

impl Ends {
    /// What the user gave, and then what coloured dots show.
    pub(super) fn marked(survey: &Survey, given: &Given, dots: &[Dot]) -> Self {
        let floor = |place: &Point| floor_near(survey, *place - survey.origin, f64::INFINITY);
        let mut found = Self {
            start: given.start.as_ref().and_then(floor),
            ends: given.ends.iter().filter_map(floor).collect(),
        };
        let on_floor = |dot: &Dot| {
            Some((
                dot.hue,
                floor_near(
                    survey,
                    dot.middle - survey.origin,
                    dot.size / 2.0 + MARK_REACH * survey.corridor,
                )?,
            ))
        };
        let mut dots: Vec<(Hue, Pixel)> = dots.iter().filter_map(on_floor).collect();
        // An arrow may point at a dot, and the user at either.
        let mut taken: Vec<Pixel> = found.all().collect();
        dots.retain(|&(_, pixel)| {
            let is_new = taken.iter().all(|&other| corridors_between(survey, pixel, other) > 1.5);
            taken.push(pixel);
            is_new
        });
        let is_start = |hue: Hue| hue == Hue::Green || dots.len() > 1;
        let start = dots.first().filter(|dot| is_start(dot.0) && found.start.is_none()).copied();
        found.start = found.start.or(start.map(|dot| dot.1));
        if found.ends.is_empty() {
            let end_hue = dots.last().map(|dot| dot.0);
            found.ends.extend(
                dots.iter().filter(|&&dot| Some(dot) != start && Some(dot.0) == end_hue).map(|dot| dot.1),
            );
        }
        found
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Pixel> + '_ {
        self.start.iter().chain(&self.ends).copied()
    }

    fn lacks(&self) -> usize {
        usize::from(self.start.is_none()) + usize::from(self.ends.is_empty())
    }

    fn fill(&mut self, pixel: Pixel) {
        match self.start {
            None => self.start = Some(pixel),
            Some(_) if self.ends.is_empty() => self.ends.push(pixel),
            Some(_) => {}
        }
    }

    /// Takes gaps for what is not marked, then signs, and then the centre.
    pub(super) fn complete(&mut self, survey: &Survey, skeleton: &Skeleton, doubts: &mut Vec<Doubt>) {
        if self.lacks() == 0 {
            return;
        }
        let gaps = self.best_gaps(survey, skeleton, doubts);
        let mut has_gap = !gaps.is_empty() || self.all().any(|end| survey.mouths.contains(&end));
        gaps.into_iter().for_each(|gap| self.fill(gap));
        let signs = signs_inside(survey);
        if signs.len() == self.lacks() {
            signs
                .into_iter()
                .filter_map(|sign| nearest(survey, skeleton.pixels(), sign))
                .for_each(|pixel| self.fill(pixel));
        }
        // Arrows may point at gaps that a pen or blur has closed.
        let arrows = arrows_outside(survey);
        if self.lacks() == 2 && arrows.len() <= 2 {
            has_gap = !arrows.is_empty();
            doubts.extend(arrows.first().map(|&arrow| Doubt::ClosedGap(arrow)));
            arrows
                .into_iter()
                .filter_map(|arrow| nearest(survey, skeleton.pixels(), survey.walls.point(arrow)))
                .for_each(|pixel| self.fill(pixel));
        }
        if self.lacks() == 1
            && has_gap
            && let Some(centre) = centre(survey, skeleton)
        {
            doubts.push(Doubt::EndsAtCentre(centre));
            self.fill(centre);
        }
    }

    /// As many as are lacking, if there are so many, in reading order: wide ones with a long way between them.
    fn best_gaps(&self, survey: &Survey, skeleton: &Skeleton, doubts: &mut Vec<Doubt>) -> Vec<Pixel> {
        let mut gaps: Vec<Gap> =
            survey.mouths.iter().filter_map(|&mouth| Gap::at(mouth, survey, skeleton)).collect();
        let is_in_hall = |gap: &Gap| survey.rooms.index_at(gap.mouth) == Some(survey.hall);
        gaps.sort_by(|a, b| is_in_hall(b).cmp(&is_in_hall(a)).then(b.merit.total_cmp(&a.merit)));
        gaps.truncate(MOST_GAPS);
        let mut taken: Vec<Way> = self.all().map(|end| Way::from(end, survey, skeleton)).collect();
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
        // Gaps that are about level are read from the left.
        mouths.sort_by_key(|&mouth| {
            let Point { x, y } = survey.walls.point(mouth);
            (x + 2.0 * y) as u64
        });
        mouths
    }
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
                .map(|way| way.lengths.get(&gap.mouth).map_or(0.01, |length| length.sqrt()))
                .sum::<f64>()
    };
    let free = gaps.iter().filter(|gap| taken.iter().all(|way| way.is_apart(gap)));
    free.map(|gap| (gap, merit(gap))).rev().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| !taken.is_empty())
}

fn corridors_between(survey: &Survey, a: Pixel, b: Pixel) -> f64 {
    (survey.walls.point(a) - survey.walls.point(b)).length() / survey.corridor
}

fn nearest(survey: &Survey, pixels: impl Iterator<Item = Pixel>, place: Point) -> Option<Pixel> {
    let distance = |pixel: Pixel| {
        let offset = survey.walls.point(pixel) - place;
        (offset.x * offset.x + offset.y * offset.y) as u64
    };
    pixels.min_by_key(|&pixel| distance(pixel))
}

/// The floor that a place stands for, if it is within `reach`. From outside, that is the nearest gap.
fn floor_near(survey: &Survey, place: Point, reach: f64) -> Option<Pixel> {
    let distance = |pixel: &Pixel| (survey.walls.point(*pixel) - place).length();
    let is_roomy = |pixel: &Pixel| 2.0 * f64::from(survey.clearance[*pixel]) >= CRACK * survey.corridor;
    let in_hall = nearest(survey, survey.rooms.all[survey.hall].pixels().filter(is_roomy), place)?;
    let pixel = survey.walls.pixel(place);
    if pixel.is_none_or(|pixel| survey.outside[pixel]) {
        let is_near = |mouth: &Pixel| distance(mouth) < distance(&in_hall) + MARK_REACH * survey.corridor;
        let mouths = survey.mouths.iter().copied().filter(|&mouth| survey.is_main_room(mouth));
        let mouth = nearest(survey, mouths, place).filter(is_near);
        // A mark that points at no gap is a part of a drawing, unless it nearly touches the maze.
        let beside =
            Some(in_hall).filter(|pixel| distance(pixel) < reach - (MARK_REACH - 1.0) * survey.corridor);
        return mouth.filter(|mouth| distance(mouth) < reach).or(beside);
    }
    let is_in_own_room =
        distance(&in_hall) > HALL_REACH * survey.corridor && pixel.is_some_and(|pixel| survey.is_room(pixel));
    if is_in_own_room { pixel } else { Some(in_hall) }
}

/// The middles of the letters, words or arrows inside, in reading order.
fn signs_inside(survey: &Survey) -> Vec<Point> {
    let signs: Vec<&Sign> = survey.signs.iter().filter(|sign| sign.is_inside).collect();
    let mut words: Vec<Vec<Point>> = Vec::new();
    for sign in signs.iter().take(MOST_SIGNS) {
        let is_beside = |other: &Point| (*other - sign.middle).length() < 2.0 * sign.size;
        match words.iter_mut().find(|word| word.iter().any(is_beside)) {
            Some(word) => word.push(sign.middle),
            None => words.push(vec![sign.middle]),
        }
    }
    words.retain(|_| signs.len() <= MOST_SIGNS);
    words
        .iter()
        .map(|word| {
            word.iter().fold(Point::default(), |sum, &letter| sum + letter) * (1.0 / word.len() as f64)
        })
        .collect()
}

/// The floor behind each sign that stands alone just outside the maze.
fn arrows_outside(survey: &Survey) -> Vec<Pixel> {
    let signs: Vec<&Sign> = survey
        .signs
        .iter()
        .filter(|sign| !sign.is_inside && ARROW_SIZES.contains(&(sign.size / survey.corridor)))
        .collect();
    let is_alone = |sign: &&&Sign| {
        signs.iter().filter(|other| (other.middle - sign.middle).length() < 2.0 * sign.size).count() <= 2
    };
    let is_near = |sign: &&&Sign| {
        let steps = (0..8).map(|step| {
            sign.middle + Point::towards(f64::from(step) / 8.0) * (sign.size / 2.0 + 2.0 * survey.corridor)
        });
        steps.filter_map(|place| survey.walls.pixel(place)).any(|pixel| !survey.outside[pixel])
    };
    let hall = || survey.rooms.all[survey.hall].pixels();
    let mut floors: Vec<Pixel> = signs
        .iter()
        .filter(is_near)
        .filter(is_alone)
        .take(MOST_SIGNS)
        .filter_map(|sign| nearest(survey, hall(), sign.middle))
        .collect();
    floors.dedup_by(|a, b| corridors_between(survey, *a, *b) < 2.0);
    floors
}

/// The widest room near the middle.
fn centre(survey: &Survey, skeleton: &Skeleton) -> Option<Pixel> {
    let middle = survey.rooms.all[survey.hall].middle();
    let merit = |pixel: Pixel| {
        let (radius, distance) =
            (f64::from(survey.clearance[pixel]), (survey.walls.point(pixel) - middle).length());
        let is_goal = radius > GOAL_RADIUS * survey.corridor;
        let is_near_mouth =
            survey.mouths.iter().any(|&mouth| corridors_between(survey, mouth, pixel) < ONE_GAP);
        (is_goal && !is_near_mouth, radius - distance / 2.0)
    };
    let pixels = skeleton.pixels().filter(|&pixel| survey.rooms.index_at(pixel) == Some(survey.hall));
    pixels
        .map(|pixel| (merit(pixel), pixel))
        .max_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))
        .map(|(_, pixel)| pixel)
}
