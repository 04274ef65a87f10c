//! The tests of the library's API and of the command, as one binary, which links faster than many.

mod camera;
mod counting;
mod damage;
mod formats;
mod games;
mod generators;
mod geometry;
mod graphs;
mod kinds;
mod layers;
mod layouts;
mod looks;
mod oracle;
mod own_pictures;
mod photos;
mod pictures;
mod playable;
mod reading;
mod release;
mod results;
mod round_trips;
mod searches;
mod shapes;
mod solvers;
mod tasks;
mod tile_text;

#[cfg(feature = "cli")]
mod books;
#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
mod data_sets;
#[cfg(feature = "cli")]
mod lesson;
#[cfg(feature = "making")]
mod making;
#[cfg(feature = "cli")]
mod overlay;
#[cfg(feature = "cli")]
mod printed;
#[cfg(feature = "cli")]
mod progression;
#[cfg(feature = "cli")]
mod tracing;
