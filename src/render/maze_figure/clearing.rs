//! Finds the place nearest to an opening at which a rectangle hides nothing.

use super::grid::Grid;
use crate::maze::{Doorway, Maze, Point, Shape, point};

/// A search goes outward in so many steps for each length of the rectangle's diagonal, for at most so many.
const STEPS_PER_DIAGONAL: f64 = 24.0;
const MOST_STEPS: usize = 160;
/// In turns from straight out. A place aside counts as further away, by this for each turn.
const HEADINGS: [f64; 11] = [0.0, 0.04, -0.04, 0.08, -0.08, 0.12, -0.12, 0.17, -0.17, 0.22, -0.22];
const COST_OF_TURNING: f64 = 5.0;

#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) centre: Point,
    pub(super) size: Point,
}

impl Area {
    pub(super) fn corners(self) -> [Point; 2] {
        [self.centre - self.size * 0.5, self.centre + self.size * 0.5]
    }

    /// From edge to edge, and 0 if they overlap.
    fn distance_to(self, other: Self) -> f64 {
        let (apart, sizes) = (self.centre - other.centre, (self.size + other.size) * 0.5);
        point((apart.x.abs() - sizes.x).max(0.0), (apart.y.abs() - sizes.y).max(0.0)).length()
    }
}

/// A place for something of this size that is `gap` clear of the maze, and clear of what is `taken`.
pub(super) fn beside(grid: &Grid, maze: &Maze, door: Doorway, size: Point, gap: f64, taken: &[Area]) -> Area {
    let step = size.length() / STEPS_PER_DIAGONAL;
    let mut places = Vec::new();
    for turns in HEADINGS {
        let (sine, cosine) = (turns * std::f64::consts::TAU).sin_cos();
        let heading = door.out * cosine + door.out.right() * sine;
        places.extend((1..=MOST_STEPS).map(|count| {
            let distance = gap + step * count as f64;
            (distance * (1.0 + COST_OF_TURNING * turns.abs()), door.at + heading * distance)
        }));
    }
    places.sort_by(|a, b| a.0.total_cmp(&b.0));
    let opening = Area { centre: door.at, size: Point::default() };
    let is_free = |area: &Area| {
        area.distance_to(opening) >= gap
            && taken.iter().all(|&other| area.distance_to(other) > 0.0)
            && !covers_cells(grid, maze, *area, gap)
    };
    let mut areas = places.into_iter().map(|(_, centre)| Area { centre, size });
    let beyond = grid.geometry().extent().length() * grid.scale.cell + size.length();
    areas.find(is_free).unwrap_or(Area { centre: door.at + door.out * beyond, size })
}

fn covers_cells(grid: &Grid, maze: &Maze, area: Area, gap: f64) -> bool {
    let cell = grid.scale.cell;
    if maze.is_tiles() {
        let extent = grid.geometry().extent() * cell;
        return area.distance_to(Area { centre: grid.scale.origin + extent * 0.5, size: extent }) < gap;
    }
    // The half diagonal of a cell, or more, in cell sizes.
    let radius = match grid.layout.shape() {
        Shape::Square => 0.71,
        Shape::Hex => 0.58,
        _ => 0.9,
    };
    let (reach, [near, far]) = (radius * cell + grid.scale.wall + gap / 2.0, area.corners());
    grid.nodes_in(&maze.open, &(near.y - reach..far.y + reach))
        .any(|node| area.distance_to(Area { centre: grid.centre(node), size: Point::default() }) < reach)
}
