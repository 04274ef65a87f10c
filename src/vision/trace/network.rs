//! From a skeleton to places and the smooth lines between them.

use std::collections::{BTreeSet, HashMap, VecDeque};

use super::dots::Dot;
use super::doubts::Doubt;
use super::ends::Ends;
use super::leaks::{Sets, pinch, stop_leaks};
use super::skeleton::{STEPS_PER_LENGTH, Skeleton};
use super::survey::Survey;
use crate::maze::{Point, simplified};
use crate::vision::given::Given;
use crate::vision::plane::Pixel;

/// Forks with less than this many corridors between them are one junction.
const ONE_JUNCTION: f64 = 0.62;
/// A line is smoothed over this share of the clearance at each point, and so stays clear of the walls.
const SMOOTHING: f64 = 0.9;
/// A smooth line keeps only the points that it needs to stay within this many corridors of its course.
const TOLERANCE: f64 = 0.03;
/// No puzzle has a route shorter than this share of its side.
const SHORT_ROUTE: f64 = 0.4;

/// The places at which a corridor begins and ends, and its course.
type Line = ([Pixel; 2], Vec<Point>);

/// Places are in the survey's planes.
pub(super) struct Network {
    pub(super) ends: Ends,
    /// In reading order.
    pub(super) places: BTreeSet<Pixel>,
    pub(super) lines: Vec<Line>,
    pub(super) doubts: Vec<Doubt>,
}

impl Network {
    pub(super) fn of(survey: &Survey, given: &Given, dots: &[Dot]) -> Self {
        let mut doubts = Vec::new();
        let mut ends = Ends::marked(survey, given, dots, &mut doubts);
        let marked_rooms: Vec<_> = ends.all().filter_map(|end| survey.rooms.index_at(end)).collect();
        let mut floor = survey.walls.map(|_| false);
        for (index, room) in survey.rooms.all.iter().enumerate() {
            if marked_rooms.contains(&index) || room.pixels().take(1).any(|pixel| survey.is_main_room(pixel))
            {
                room.pixels().for_each(|pixel| floor[pixel] = true);
            }
        }
        let kept: Vec<Pixel> =
            ends.all().chain(survey.mouths.iter().copied().filter(|&mouth| floor[mouth])).collect();
        let mut skeleton = Skeleton::of(floor, &survey.clearance, &kept);
        skeleton.prune(&survey.clearance, survey.corridor, &kept);
        let loops = stop_leaks(survey, &mut skeleton, &kept);
        skeleton.prune(&survey.clearance, survey.corridor, &kept);
        ends.complete(survey, &skeleton, dots, &mut doubts);
        for end in ends.start.iter_mut().chain(&mut ends.ends).filter(|end| !survey.mouths.contains(end)) {
            *end = centred(survey, &skeleton, *end);
        }
        let stops: Vec<Pixel> = ends.all().collect();
        skeleton.prune(&survey.clearance, survey.corridor, &stops);

        doubts.extend(loops.leaks.into_iter().map(Doubt::Leak));
        doubts.extend(loops.open.into_iter().map(Doubt::Loop));
        match route(&skeleton, &ends) {
            Some(route) => {
                doubts.extend(pinch(survey, &route).map(Doubt::Pinch));
                let is_given = given.start.is_some() && !given.ends.is_empty();
                if !is_given && (route.len() as f64) < SHORT_ROUTE * survey.hall().length() {
                    doubts.push(Doubt::ShortRoute(route[0]));
                }
            }
            None if ends.start.is_some() && !ends.ends.is_empty() => doubts.push(Doubt::NoRoute),
            None => {}
        }
        let (places, lines) = merged(survey, skeleton.lines(&stops), &stops);
        Self { ends, places, lines, doubts }
    }
}

/// A mark beside the middle of its corridor is moved there, so that it makes no junction.
fn centred(survey: &Survey, skeleton: &Skeleton, mark: Pixel) -> Pixel {
    let [next] = skeleton.next_to(mark).collect::<Vec<_>>()[..] else { return mark };
    let line = skeleton.follow(mark, next, &[]);
    let root = line[line.len() - 1];
    let steps_between = line.len() - 2;
    if (steps_between as f64) < STEPS_PER_LENGTH * f64::from(survey.clearance[root]) { root } else { mark }
}

/// The pixels of a shortest way from the start to an end.
fn route(skeleton: &Skeleton, ends: &Ends) -> Option<Vec<Pixel>> {
    let start = ends.start?;
    let (mut came_from, mut pending) = (HashMap::from([(start, None)]), VecDeque::from([start]));
    while let Some(pixel) = pending.pop_front() {
        if ends.ends.contains(&pixel) {
            return Some(std::iter::successors(Some(pixel), |pixel| came_from[pixel]).collect());
        }
        for next in skeleton.next_to(pixel) {
            came_from.entry(next).or_insert_with(|| {
                pending.push_back(next);
                Some(pixel)
            });
        }
    }
    None
}

/// Draws forks that are close together into one place. A start or an end draws them to itself.
fn merged(survey: &Survey, mut lines: Vec<Vec<Pixel>>, stops: &[Pixel]) -> (BTreeSet<Pixel>, Vec<Line>) {
    let tips = |line: &[Pixel]| [line[0], line[line.len() - 1]];
    let mut degrees = HashMap::<Pixel, usize>::new();
    lines.iter().flat_map(|line| tips(line)).for_each(|tip| *degrees.entry(tip).or_default() += 1);
    let mut sets = Sets::default();
    lines.sort_by_key(Vec::len);
    lines.retain(|line| {
        let is_inner = tips(line).iter().all(|tip| degrees[tip] > 1);
        let [a, b] = tips(line).map(|tip| sets.leader(tip));
        let is_short = (line.len() as f64) < STEPS_PER_LENGTH * ONE_JUNCTION * survey.corridor
            && survey.span(a, b) < ONE_JUNCTION;
        if !is_inner || !is_short || a != b && stops.contains(&a) && stops.contains(&b) {
            return true;
        }
        let merit = |place: Pixel| (stops.contains(&place), survey.clearance[place].to_bits());
        let (leader, other) = if merit(a) >= merit(b) { (a, b) } else { (b, a) };
        sets.join(leader, other);
        false
    });
    let mut places = BTreeSet::from_iter(stops.iter().copied());
    let lines = lines.into_iter().map(|line| {
        let ends = tips(&line).map(|tip| sets.leader(tip));
        places.extend(ends);
        (ends, smoothed(survey, ends, &line))
    });
    let lines = lines.collect();
    (places, lines)
}

fn smoothed(survey: &Survey, [first, last]: [Pixel; 2], line: &[Pixel]) -> Vec<Point> {
    let pixels: Vec<Pixel> = [&[first], line, &[last]].concat();
    let mut sums = vec![Point::default()];
    pixels.iter().for_each(|&pixel| sums.push(sums[sums.len() - 1] + survey.walls.point(pixel)));
    let mean = |(index, &pixel): (usize, &Pixel)| {
        // The reach shrinks to nothing at both ends, which therefore stay where they are.
        let reach = ((SMOOTHING * f64::from(survey.clearance[pixel])) as usize + 1)
            .min(index)
            .min(pixels.len() - 1 - index);
        (sums[index + reach + 1] - sums[index - reach]) * (1.0 / (2 * reach + 1) as f64)
    };
    simplified(&pixels.iter().enumerate().map(mean).collect::<Vec<_>>(), TOLERANCE * survey.corridor)
}
