//! Mazes that are more than one flat sheet of walls.

mod chosen_ends;
mod compounds;
mod contest;
mod demands;
mod dungeons;
mod forms;
mod hidden;
mod masks;
mod model;
mod pictures;
mod terrain;
mod unsolvable;
mod water;
