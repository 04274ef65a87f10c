//! The options that dungeons, contest mazes, unsolvable ones and the largest sizes rule out.

use super::algorithms::{Algorithm, contest};
use super::generator::Generator;
use super::placement::Ends;
use crate::choice::name_of;
use crate::error::{Result, error};
use crate::limits;
use crate::maze::Shape;

/// The algorithms that keep no more than a few bits for each cell.
const FRUGAL: [Algorithm; 6] = {
    use Algorithm::{Backtracker, BinaryTree, Division, Eller, HuntAndKill, Sidewinder};
    [Backtracker, HuntAndKill, Eller, Sidewinder, BinaryTree, Division]
};

pub(super) fn check_conflicts(options: &Generator) -> Result<()> {
    let algorithm = options.algorithm;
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

/// Past the usual limit, only work that needs a few bits a cell is done.
pub(super) fn check_size(options: &Generator) -> Result<()> {
    let Generator { width, height, algorithm, .. } = *options;
    if algorithm.method().makes_tiles() {
        return limits::check_tiles(width, height);
    } else if options.shape != Shape::Square || width.saturating_mul(height) <= limits::CELLS {
        return Ok(());
    }
    limits::check_squares(width, height)?;
    let costly = first_given(&[
        ("levels", options.levels > 1),
        ("wrap", options.wrap.is_some()),
        ("weave", options.weave != 0.0),
        ("braid", options.braid != 0.0),
        ("terrain", options.terrain.is_some()),
        ("mask", options.stencil.mask.is_some()),
        ("outline", options.stencil.outline.is_some()),
        ("text", options.stencil.text.is_some()),
        ("solution-picture", options.stencil.picture.is_some()),
        ("unsolvable", options.unsolvable),
        ("exits", options.exits > 1 && options.ends == Some(Ends::Random)),
        ("difficulty", options.difficulty.is_some()),
        ("require", !options.demands.is_empty()),
    ]);
    let advice = match costly {
        Some(key) => format!("with `{key}`; leave that out"),
        None if FRUGAL.contains(&algorithm) => return Ok(()),
        None => format!(
            "for {algorithm}; up to 1.1 billion, `algorithm` can be {}",
            FRUGAL.map(name_of).join(", ")
        ),
    };
    Err(error!(Limit, "{width}x{height} is past the limit of 400 million cells {advice}"))
}

fn first_given(keys: &[(&'static str, bool)]) -> Option<&'static str> {
    keys.iter().find(|(_, is_given)| *is_given).map(|&(key, _)| key)
}
