//! How wide walls are on paper: as they are asked for, or else wide enough to print.

use super::backend::{Frame, LEAST_STROKE, MOST_STROKE_SHARE};
use super::renderer::Renderer;
use super::stage::{Scene, Stage};
use crate::maze::Scale;

/// 0.75 pt, in millimetres.
const HAIRLINE: f64 = 0.75 * 25.4 / 72.0;

impl Renderer {
    /// The width in millimetres that the walls of a stage must be changed to. Where `exact_wall` is set already,
    /// the maze is a smaller copy of one with `line_width`, and its walls shrink only as far as they will print.
    pub(super) fn wall_on_paper(&self, stage: &Stage, frame: Frame) -> Option<f64> {
        if self.exact_wall.is_none() && self.sets_wall() {
            return self.line_width;
        }
        let Scale { cell, wall, .. } = stage.maze_scale().filter(|scale| scale.wall > 0.0)?;
        let scale = frame.scale_for(stage.size.x.ceil(), stage.size.y.ceil());
        let least =
            self.line_width.unwrap_or(LEAST_STROKE).min(LEAST_STROKE).min(MOST_STROKE_SHARE * cell * scale);
        (wall * scale < least).then_some(least)
    }

    /// Whether the cells are so small that their walls are too thin to print, though nobody asked for that.
    pub(super) fn has_hairlines(&self, scene: &Scene, frame: Frame) -> bool {
        let scale = frame.scale_for(scene.width as f64, scene.height as f64);
        !self.sets_wall()
            && scene.maze_scale().is_some_and(|maze| maze.wall > 0.0 && maze.wall * scale < HAIRLINE)
    }

    fn sets_wall(&self) -> bool {
        self.line_width.is_some() || self.wall_width.is_some()
    }
}
