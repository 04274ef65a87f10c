//! What the user should know about a tracing, and where to look.

use super::Tracing;
use super::merit::flaws;
use crate::error::{Notes, first_few};
use crate::vision::plane::Pixel;

/// A maze with no more loops than one for this many square corridors was probably meant to have none.
const EXTENT_PER_STRAY_LOOP: f64 = 40.0;
/// Below this share of the floor, the hall leaves out too much.
const LEAST_COVERAGE: f64 = 0.8;
/// Below this merit, what was traced may not be a maze at all.
const SURE_MERIT: f64 = -2.0;
/// With more flaws than this, even a large maze may be misread.
const MOST_FLAWS: f64 = 1.0;

#[derive(Clone, Copy)]
pub(super) enum Doubt {
    EndsAtCentre(Pixel),
    /// The widest, which is not the centre.
    EndsInRoom(Pixel),
    /// For want of anything better: there is no room there.
    EndsInMiddle(Pixel),
    /// A letter, an arrow or a dull dot, which may be dirt.
    EndsAtSign(Pixel),
    /// To this end.
    ShortRoute(Pixel),
    /// Besides those that were taken.
    AnotherGap(Pixel),
    /// A sign points at a wall.
    ClosedGap(Pixel),
    /// A break in a wall, which was closed.
    Leak(Pixel),
    Loop(Pixel),
    /// On the route.
    Pinch(Pixel),
    NoRoute,
}

impl Tracing {
    /// `ROW,COLpx`
    fn place(&self, pixel: Pixel) -> String {
        let (row, column) = self.point(pixel).pixel();
        format!("{row},{column}px")
    }

    /// Whether this is plainly a maze, with a route if it has ends.
    pub(in crate::vision) fn is_sure(&self) -> bool {
        let is_grave = |doubt: &Doubt| matches!(doubt, Doubt::NoRoute | Doubt::Pinch(_));
        self.merit >= SURE_MERIT && !self.network.doubts.iter().any(is_grave)
    }

    /// How the ends were chosen.
    pub(in crate::vision) fn report_ends(&self, notes: &mut Notes) {
        for &doubt in &self.network.doubts {
            match doubt {
                Doubt::EndsAtCentre(at) => notes.note(format!(
                    "this maze has one opening, so the end is its centre, {}; `end` picks another", self.place(at)
                )),
                Doubt::EndsInRoom(at) => notes.warn(format!(
                    "only one opening was found, so the end is the room at {}; `end` picks another", self.place(at)
                )),
                Doubt::EndsInMiddle(at) => notes.warn(format!(
                    "only one opening was found and no goal, so the end is the centre, {}; `end` picks another",
                    self.place(at)
                )),
                Doubt::EndsAtSign(at) => notes.warn(format!(
                    "a mark at {} is taken for the start or the end; `start` and `end` pick others", self.place(at)
                )),
                Doubt::ShortRoute(at) => notes.warn(format!(
                    "the end at {} is very near the start; `start` and `end` pick others", self.place(at)
                )),
                Doubt::AnotherGap(at) => notes.warn(format!(
                    "there is a further opening at {}; `start` and `end` pick among them", self.place(at)
                )),
                Doubt::ClosedGap(at) => notes.warn(format!(
                    "a mark points at {}, so it is taken for an opening though the wall is closed; `start` and `end` pick others",
                    self.place(at)
                )),
                _ => {}
            }
        }
    }

    /// Where the walls may be wrong.
    pub(in crate::vision) fn report_walls(&self, notes: &mut Notes) {
        let (survey, mut leaks, mut loops) = (&self.survey, Vec::new(), Vec::new());
        for &doubt in &self.network.doubts {
            match doubt {
                Doubt::Leak(at) => leaks.push(self.place(at)),
                Doubt::Loop(at) => loops.push(self.place(at)),
                Doubt::Pinch(at) => notes.warn(format!(
                    "the route squeezes through at {}, which may be a break in a wall",
                    self.place(at)
                )),
                Doubt::NoRoute => {
                    notes.warn("no way joins the start to an end; a mark or a smudge may block it")
                }
                _ => {}
            }
        }
        if !leaks.is_empty() {
            notes.warn(format!(
                "narrow breaks in walls are taken as wall, at {}",
                first_few(leaks.into_iter())
            ));
        }
        if !loops.is_empty() && loops.len() as f64 * EXTENT_PER_STRAY_LOOP < survey.extent() {
            notes.warn(format!(
                "a wall too faint to see may have left a loop near {}",
                first_few(loops.into_iter())
            ));
        }
        if survey.coverage() < LEAST_COVERAGE
            && let Some(at) = survey
                .shut_rooms()
                .max_by_key(|room| room.area)
                .and_then(|room| room.pixels().nth(room.area / 2))
        {
            notes.warn(format!("much of the floor is shut off from the rest, as at {}", self.place(at)));
        } else if self.merit < SURE_MERIT || flaws(survey) > MOST_FLAWS {
            let middle = survey.walls.pixel(survey.hall().middle()).unwrap_or_default();
            notes.warn(format!(
                "what is read, around {}, is not plainly a maze; check it with render",
                self.place(middle)
            ));
        }
    }
}
