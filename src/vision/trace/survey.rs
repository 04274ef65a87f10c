//! Measures what one guess at the ink makes of a picture: its walls, its floor, and its ways out.

use super::skeleton::is_ridge;
use super::strokes::{Strokes, Walls};
use crate::maze::{Point, point};
use crate::vision::plane::{Patch, Patches, Pixel, Plane, Touch, quantile};

/// The outside is all that a disc of this radius, in corridors, can sweep.
const SEALING_RADIUS: f64 = 1.25;
/// Ink that is nowhere this many corridors from a wall lies in a corridor, and so is no wall itself.
const IN_CORRIDOR: f64 = 0.62;
/// Nor is ink shorter than this.
const SHORTEST_WALL: f64 = 0.8;
/// A sign, such as a letter or an arrow, is at least this many corridors long.
const SMALLEST_SIGN: f64 = 0.3;
/// An opening narrower than this many corridors is a crack.
pub(super) const CRACK: f64 = 0.3;
/// The widths, in corridors, that count as even.
const EVEN_WIDTHS: std::ops::Range<f64> = 0.55..1.7;
/// Floor of less than this many square corridors is a chink in a wall.
const SMALLEST_ROOM: f64 = 0.5;
/// A room with this share of the hall's area is a part of the maze, though no way leads to it.
const MAIN_ROOM: f64 = 0.08;
/// In corridors.
const THICKEST_WALL: f64 = 1.5;
/// A maze is at least this many corridors across.
const LEAST_SIDE: f64 = 2.0;
/// Gaps narrower than this many pixels are those of a texture.
const LEAST_CORRIDOR: f64 = 2.5;
/// Clear pixels beyond the sealing disc, so that all floor has eight neighbours.
const MARGIN: f64 = 3.0;

/// Ink that is no wall.
pub(super) struct Sign {
    pub(super) middle: Point,
    pub(super) size: f64,
    pub(super) is_inside: bool,
    /// Whether it runs off the picture, as the paper's edge does.
    pub(super) is_cut: bool,
}

/// Its planes cover the maze and a clear margin, and all its places are in them.
pub(in crate::vision) struct Survey {
    /// Where the planes' corner is in the picture.
    pub(super) origin: Point,
    pub(in crate::vision) walls: Plane<bool>,
    /// How far each pixel is from a wall.
    pub(super) clearance: Plane<f32>,
    pub(in crate::vision) outside: Plane<bool>,
    /// The stretches of floor inside.
    pub(super) rooms: Patches,
    /// The index of the largest of them.
    hall: usize,
    /// The middle of each place where floor meets the outside.
    pub(super) mouths: Vec<Pixel>,
    pub(super) signs: Vec<Sign>,
    pub(in crate::vision) corridor: f64,
    /// The share of the corridors' length that is about as wide as the rest.
    pub(super) evenness: f64,
}

impl Survey {
    pub(super) fn of(
        ink: &Plane<bool>,
        strokes: &Strokes,
        Walls { is_wall, corridor }: Walls,
    ) -> Option<Self> {
        let chosen = |wanted: bool| {
            strokes.all.iter().zip(&is_wall).filter(move |pair| *pair.1 == wanted).map(|pair| pair.0)
        };
        let low = chosen(true).map(|patch| patch.low).reduce(|a, b| point(a.x.min(b.x), a.y.min(b.y)))?;
        let high = chosen(true).map(|patch| patch.high).reduce(|a, b| point(a.x.max(b.x), a.y.max(b.y)))?;
        let radius = SEALING_RADIUS * corridor;
        let margin = point(1.0, 1.0) * (radius.ceil() + MARGIN);
        let (origin, size) = (low - margin, high - low + margin * 2.0);
        if corridor < LEAST_CORRIDOR || (high.x - low.x).min(high.y - low.y) < LEAST_SIDE * corridor {
            return None;
        }
        let mut walls = Plane::filled(size.x as usize, size.y as usize, false);
        let frame = walls.map(|_| ());
        let placed = |patch: &Patch| -> Vec<Pixel> {
            patch.pixels().filter_map(|pixel| frame.pixel(ink.point(pixel) - origin)).collect()
        };
        chosen(true).flat_map(placed).for_each(|pixel| walls[pixel] = true);
        let mut clearance = walls.distances();
        let outside = outside(&clearance, radius as f32);

        let (mut signs, mut has_islands) = (Vec::new(), false);
        for patch in chosen(false).filter(|patch| patch.length() >= SMALLEST_SIGN * corridor) {
            let pixels = placed(patch);
            let is_inside = 2 * pixels.iter().filter(|&&pixel| !outside[pixel]).count() > patch.area;
            let stands_clear =
                pixels.iter().any(|&pixel| f64::from(clearance[pixel]) > IN_CORRIDOR * corridor);
            if is_inside && stands_clear && patch.length() >= SHORTEST_WALL * corridor {
                pixels.into_iter().for_each(|pixel| walls[pixel] = true);
                has_islands = true;
            } else {
                let (middle, is_cut) = (patch.middle() - origin, strokes.is_at_edge(patch));
                signs.push(Sign { middle, size: patch.length(), is_inside, is_cut });
            }
        }
        if has_islands {
            clearance = walls.distances();
        }
        let rooms =
            Patches::of(&walls.zip(&outside, |is_wall, is_outside| !is_wall && !is_outside), Touch::Side);
        let hall = (0..rooms.all.len()).max_by_key(|&room| rooms.all[room].area)?;
        let (corridor, evenness) = widths(&clearance, &rooms.all[hall])?;
        let mouths = mouths(&clearance, &outside, &rooms, corridor);
        Some(Self { origin, walls, clearance, outside, rooms, hall, mouths, signs, corridor, evenness })
    }

    /// The largest stretch of floor.
    pub(super) fn hall(&self) -> &Patch {
        &self.rooms.all[self.hall]
    }

    pub(super) fn is_in_hall(&self, pixel: Pixel) -> bool {
        self.rooms.index_at(pixel) == Some(self.hall)
    }

    /// How many corridors apart two pixels are, in a straight line.
    pub(super) fn span(&self, a: Pixel, b: Pixel) -> f64 {
        (self.walls.point(a) - self.walls.point(b)).length() / self.corridor
    }

    /// The hall's area, in square corridors.
    pub(super) fn extent(&self) -> f64 {
        self.hall().area as f64 / self.corridor.powi(2)
    }

    /// The rooms that are shut off from the hall but lie by it. Further ones are other things in the picture.
    pub(super) fn shut_rooms(&self) -> impl Iterator<Item = &Patch> {
        let others = self.rooms.all.iter().filter(|&room| !std::ptr::eq(room, self.hall()));
        others
            .filter(|room| room.area as f64 >= SMALLEST_ROOM * self.corridor.powi(2) && self.is_by_hall(room))
    }

    fn is_by_hall(&self, room: &Patch) -> bool {
        let (offset, sizes) = (room.middle() - self.hall().middle(), room.size() + self.hall().size());
        (offset.x.abs() - sizes.x / 2.0).max(offset.y.abs() - sizes.y / 2.0) < THICKEST_WALL * self.corridor
    }

    /// The hall's share of the maze's floor.
    pub(super) fn coverage(&self) -> f64 {
        let shut: usize = self.shut_rooms().map(|room| room.area).sum();
        self.hall().area as f64 / (self.hall().area + shut) as f64
    }

    /// Whether a pixel is in a room that one could stand in.
    pub(super) fn is_room(&self, pixel: Pixel) -> bool {
        self.room_area(pixel) >= SMALLEST_ROOM * self.corridor.powi(2)
    }

    /// Whether it is in the hall, or in a room so large that a wall must have cut the maze in two.
    pub(super) fn is_main_room(&self, pixel: Pixel) -> bool {
        let is_by_hall =
            self.rooms.index_at(pixel).is_some_and(|room| self.is_by_hall(&self.rooms.all[room]));
        is_by_hall && self.is_room(pixel) && self.room_area(pixel) >= MAIN_ROOM * self.hall().area as f64
    }

    fn room_area(&self, pixel: Pixel) -> f64 {
        self.rooms.index_at(pixel).map_or(0.0, |room| self.rooms.all[room].area as f64)
    }

    pub(super) fn loops(&self) -> usize {
        self.hall().holes()
    }

    pub(super) fn hall_mouths(&self) -> impl Iterator<Item = Pixel> + '_ {
        self.mouths.iter().copied().filter(|&mouth| self.is_in_hall(mouth))
    }

    /// The walls' mean thickness within the hall's bounds, in corridors.
    pub(super) fn wall_thickness(&self) -> f64 {
        let Patch { low, high, .. } = *self.hall();
        let rows =
            (low.y as usize..high.y as usize).map(|y| &self.walls.row(y)[low.x as usize..high.x as usize]);
        let ink: usize = rows.map(|row| row.iter().filter(|&&is_wall| is_wall).count()).sum();
        ink as f64 * self.coverage() / self.hall().area as f64
    }
}

/// What a disc can sweep when it comes from the edge.
fn outside(clearance: &Plane<f32>, radius: f32) -> Plane<bool> {
    let mut centres = clearance.map(|clearance| clearance > radius);
    // The margin is clear, so the first patch is the one at the edge.
    for room in Patches::of(&centres, Touch::Side).all.iter().skip(1) {
        room.pixels().for_each(|pixel| centres[pixel] = false);
    }
    centres.distances().map(|distance| distance <= radius)
}

/// The usual width of a room's corridors, and the share of their length that keeps near it.
fn widths(clearance: &Plane<f32>, room: &Patch) -> Option<(f64, f64)> {
    let ridge = room.pixels().filter(|&pixel| is_ridge(clearance, pixel));
    // Clearance runs to the middle of the wall's first pixel.
    let mut widths: Vec<f32> = ridge.map(|pixel| 2.0 * clearance[pixel] - 0.5).collect();
    let usual = f64::from(quantile(&mut widths, 0.5)?);
    let even = widths.iter().filter(|&&width| EVEN_WIDTHS.contains(&(f64::from(width) / usual))).count();
    Some((usual, even as f64 / widths.len() as f64))
}

fn mouths(clearance: &Plane<f32>, outside: &Plane<bool>, rooms: &Patches, corridor: f64) -> Vec<Pixel> {
    let mut rim = outside.map(|_| false);
    for pixel in rooms.all.iter().flat_map(Patch::pixels) {
        rim[pixel] = 2.0 * f64::from(clearance[pixel]) >= CRACK * corridor
            && outside.beside(pixel).iter().any(|&next| outside[next]);
    }
    let clearest = |mouth: &Patch| mouth.pixels().max_by(|&a, &b| clearance[a].total_cmp(&clearance[b]));
    Patches::of(&rim, Touch::Corner).all.iter().filter_map(clearest).collect()
}
