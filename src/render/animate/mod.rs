//! Animations of the real search and the real generator. Each runs twice: once to count its steps, so that
//! the frames can be capped, and once to be filmed.

mod camera;
mod generator;
mod search;

pub(super) use camera::check_size;
pub(super) use generator::film_generator;
pub(super) use search::film_search;
