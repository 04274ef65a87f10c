//! Files as people have them: each is read rightly, or refused with its cause.

mod cells;
mod codes;
mod contests;
mod coursework;
mod documents;
mod exports;
mod frames;
mod graph_languages;
mod graphs;
mod levels;
mod literals;
mod maps;
mod random_graphs;
mod random_grids;
mod slips;
mod surroundings;
mod tiles;
mod typed;
