//! The options that dungeons, contest mazes and unsolvable ones rule out.

use super::algorithms::{Algorithm, contest};
use super::generator::Generator;
use super::placement::Ends;
use crate::error::{Result, error};
use crate::maze::Shape;

pub(super) fn check_conflicts(options: &Generator) -> Result<()> {
    let algorithm = options.algorithm;
    let first_given =
        |keys: &[(&'static str, bool)]| keys.iter().find(|(_, is_given)| *is_given).map(|&(key, _)| key);
    let beyond_flat_squares = first_given(&[
        ("shape", options.shape != Shape::Square),
        ("levels", options.levels > 1),
        ("wrap", options.wrap.is_some()),
        ("weave", options.weave != 0.0),
        ("braid", options.braid != 0.0),
    ]);
    if let Some(key) = beyond_flat_squares.filter(|_| algorithm.makes_dungeons()) {
        return Err(error!(Unsupported, "{algorithm} makes one flat sheet of tiles, and takes no `{key}`"));
    }
    if algorithm == Algorithm::Contest {
        let against_the_rules = first_given(&[
            ("mask", options.stencil.mask.is_some()),
            ("outline", options.stencil.outline.is_some()),
            ("text", options.stencil.text.is_some()),
            ("ends", options.ends.is_some_and(|ends| ends != Ends::Centre)),
            ("start", options.start.is_some()),
            ("end", !options.chosen_ends.is_empty()),
            ("exits", options.exits != 1),
        ]);
        if let Some(key) = beyond_flat_squares.or(against_the_rules) {
            return Err(error!(
                Unsupported,
                "the contest rules fix the form of the maze and its ends; leave out `{key}`"
            ));
        } else if let Some(fault) = contest::size_fault(options.width, options.height) {
            return Err(error!(Usage, "{fault}"));
        }
    }
    let needs_a_path = first_given(&[
        ("solvable", options.solvable),
        ("difficulty", options.difficulty.is_some()),
        ("require", options.demands.iter().any(|(measure, _)| measure.needs_a_path())),
    ]);
    match needs_a_path.filter(|_| options.unsolvable) {
        Some(key) => Err(error!(Usage, "`{key}` asks for a path here, and `unsolvable` leaves none")),
        None => Ok(()),
    }
}
