//! The start and the ends of a traced maze: given places, dots, gaps, signs, or its centre.

mod gaps;
mod marks;
mod signs;

use super::dots::{Dot, Hue};
use super::doubts::Doubt;
use super::skeleton::Skeleton;
use super::survey::Survey;
use crate::maze::Point;
use crate::vision::given::Given;
use crate::vision::plane::Pixel;

/// A mark outside stands for a gap up to this many corridors from its edge.
const MARK_REACH: f64 = 3.0;
/// Two places with no more than this many corridors between them belong to one gap.
const ONE_GAP: f64 = 4.0;
/// A room whose radius is this many corridors is a goal wherever it is.
const GOAL_RADIUS: f64 = 1.1;
/// A centre with this radius is roomier than a junction, and so was drawn to be reached.
const CENTRE_RADIUS: f64 = 0.75;
/// A room is the centre if it is within this share of the maze's side from its middle.
const CENTRAL: f64 = 0.2;

#[derive(Default)]
pub(super) struct Ends {
    pub(super) start: Option<Pixel>,
    pub(super) ends: Vec<Pixel>,
}

impl Ends {
    /// What the user gave, and then what coloured dots plainly show.
    pub(super) fn marked(survey: &Survey, given: &Given, dots: &[Dot], doubts: &mut Vec<Doubt>) -> Self {
        let floor = |place: &Point| marks::floor_near(survey, *place - survey.origin, f64::INFINITY);
        let mut found = Self {
            start: given.start.as_ref().and_then(floor),
            ends: given.ends.iter().filter_map(floor).collect(),
        };
        let lacked = found.lacks();
        let dots = marks::plain_dots(survey, dots, found.all());
        // Green is a start wherever it stands, and a lone dot of another hue is an end.
        let start =
            dots.first().filter(|dot| found.start.is_none() && (dot.0 == Hue::Green || dots.len() > 1));
        found.start = found.start.or(start.map(|dot| dot.1));
        if found.ends.is_empty() {
            let end_hue = dots.last().map(|dot| dot.0);
            let ends = dots.iter().filter(|&dot| Some(dot) != start && Some(dot.0) == end_hue);
            found.ends.extend(ends.map(|dot| dot.1));
        }
        if lacked == 2 && found.lacks() == 0 {
            // Dots far from a way in and a way out may be mere decoration.
            let is_unused = |&mouth: &Pixel| found.all().all(|end| survey.span(end, mouth) > ONE_GAP);
            if let [mouth, _] = survey.hall_mouths().filter(is_unused).collect::<Vec<_>>()[..] {
                doubts.push(Doubt::AnotherGap(mouth));
            }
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

    /// Takes gaps for what is not marked, then dull dots and signs, and then the centre.
    pub(super) fn complete(
        &mut self,
        survey: &Survey,
        skeleton: &Skeleton,
        dots: &[Dot],
        doubts: &mut Vec<Doubt>,
    ) {
        if self.lacks() == 0 {
            return;
        }
        let gaps = gaps::best(survey, skeleton, self.all(), doubts);
        gaps.into_iter().for_each(|gap| self.fill(gap));
        let has_gap = self.all().any(|end| survey.mouths.contains(&end));
        let on_skeleton = |place: Point| nearest(survey, skeleton.pixels(), place);

        for places in [marks::dull_dots(survey, dots), signs::inside(survey)] {
            let pixels = marks::apart(survey, places.into_iter().filter_map(on_skeleton), self.all());
            if pixels.len() == self.lacks() {
                doubts.extend(pixels.iter().copied().map(Doubt::EndsAtSign));
                pixels.into_iter().for_each(|pixel| self.fill(pixel));
            }
        }
        if self.lacks() == 0 {
            return;
        }
        let Some(centre) = centre(survey, skeleton) else { return };
        let is_roomy = f64::from(survey.clearance[centre]) > CENTRE_RADIUS * survey.corridor;

        // Arrows and words may point at gaps that a pen or blur has closed. They come in pairs, so one counts
        // only if the end that is known has its own.
        let (known, closed): (Vec<Pixel>, Vec<Pixel>) = signs::outside(survey)
            .into_iter()
            .filter_map(on_skeleton)
            .partition(|&pixel| self.all().any(|end| survey.span(end, pixel) < 2.0 * ONE_GAP));
        let is_pointed_at = match self.lacks() {
            1 => closed.len() == 1 && !known.is_empty() && !is_roomy,
            _ => closed.len() == 2 || closed.len() == 1 && is_roomy,
        };
        if is_pointed_at {
            doubts.extend(closed.iter().copied().map(Doubt::ClosedGap));
            closed.into_iter().for_each(|pixel| self.fill(pixel));
        }
        if self.lacks() == 1 && (has_gap || is_pointed_at) {
            let offset = (survey.walls.point(centre) - survey.hall().middle()).length();
            doubts.push(match is_roomy {
                true if offset < CENTRAL * survey.hall().length() => Doubt::EndsAtCentre(centre),
                true => Doubt::EndsInRoom(centre),
                false => Doubt::EndsInMiddle(centre),
            });
            self.fill(centre);
        }
    }
}

fn nearest(survey: &Survey, pixels: impl Iterator<Item = Pixel>, place: Point) -> Option<Pixel> {
    let distance = |pixel: Pixel| {
        let offset = survey.walls.point(pixel) - place;
        (offset.x * offset.x + offset.y * offset.y) as u64
    };
    pixels.min_by_key(|&pixel| distance(pixel))
}

/// The widest room near the middle.
fn centre(survey: &Survey, skeleton: &Skeleton) -> Option<Pixel> {
    let middle = survey.hall().middle();
    let mouths: Vec<Pixel> = survey.hall_mouths().collect();
    let merit = |pixel: Pixel| {
        let (radius, distance) =
            (f64::from(survey.clearance[pixel]), (survey.walls.point(pixel) - middle).length());
        let is_goal = radius > GOAL_RADIUS * survey.corridor;
        let is_near_mouth = mouths.iter().any(|&mouth| survey.span(mouth, pixel) < ONE_GAP);
        (is_goal && !is_near_mouth, radius - distance / 2.0)
    };
    let pixels = skeleton.pixels().filter(|&pixel| survey.is_in_hall(pixel));
    pixels
        .map(|pixel| (merit(pixel), pixel))
        .max_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))
        .map(|(_, pixel)| pixel)
}
