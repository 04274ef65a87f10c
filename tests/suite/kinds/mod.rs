//! Mazes that are more than one flat sheet of walls.

mod compounds;
mod model;
