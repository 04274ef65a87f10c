//! The table of algorithms. Each is one file that defines `METHOD`, a `mod` line, and a line in the table.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod caves;
pub(super) mod contest;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod rooms;
mod scatter;
mod sidewinder;
mod wilson;

use crate::choice::choices;
use crate::generate::carving::Method;

macro_rules! algorithms {
    ($($variant:ident, $name:literal, $module:ident, $help:literal;)+) => {
        choices! {
            /// A way to generate a maze. All but `Scatter`, `Rooms`, `Caves` and `Contest` make a perfect
            /// maze: one with exactly one route between any two cells.
            Algorithm, "algorithm" {
                $(#[doc = $help] $variant = $name,)+
            }
        }

        impl Algorithm {
            pub(super) fn method(self) -> Method {
                match self {
                    $(Self::$variant => $module::METHOD,)+
                }
            }
        }
    };
}

algorithms! {
    Backtracker, "backtracker", backtracker, "Long winding corridors, few dead ends";
    HuntAndKill, "hunt-and-kill", hunt_and_kill, "Long corridors, with a shorter solution";
    GrowingTree, "growing-tree", growing_tree, "A mix of winding and branching, set by `newest`";
    Prim, "prim", prim, "Many short dead ends, spreading from one cell";
    Kruskal, "kruskal", kruskal, "Many short dead ends, evenly spread";
    Wilson, "wilson", wilson, "Every perfect maze is equally likely";
    AldousBroder, "aldous-broder", aldous_broder, "Like wilson, but slow by nature";
    Eller, "eller", eller, "Row by row; squares only";
    Sidewinder, "sidewinder", sidewinder, "An open top row, very fast; squares only";
    BinaryTree, "binary-tree", binary_tree, "A strong diagonal grain, fastest; squares only";
    Division, "division", division, "Long straight walls; squares only";
    Scatter, "scatter", scatter, "Random wall tiles, set by `density`";
    Rooms, "rooms", rooms, "Tiles: rooms joined by winding corridors";
    Caves, "caves", caves, "Tiles: caverns with rough walls";
    Contest, "contest", contest, "A micromouse maze that keeps the contest rules";
}

impl Algorithm {
    /// The columns and rows that suit it, where the user gives none.
    pub(crate) fn usual_size(self) -> (usize, usize) {
        match self {
            Self::Rooms | Self::Caves => (61, 41),
            Self::Contest => (16, 16),
            _ => (10, 10),
        }
    }

    pub(crate) fn makes_dungeons(self) -> bool {
        matches!(self.method(), Method::Dungeon(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::{ErrorKind, Notes};
    use crate::generate::{Generator, Mask, Sampler};
    use crate::maze::Shape;

    /// These lie on both sides of the 32 and 64 cells that the fast paths take at a time.
    const WIDTHS: [usize; 8] = [1, 2, 7, 31, 32, 33, 64, 70];

    /// Carves a maze by both paths. A watcher sends an algorithm down its plain one. Returns how many changes
    /// the watcher saw.
    fn compare_paths(options: &Generator) -> usize {
        let sampler = Sampler::new(options, &mut Notes::default())
            .unwrap_or_else(|error| panic!("{options:?}: {error}"));
        let mut changes = 0;
        let [fast, plain] = [sampler.draw(5, None), sampler.draw(5, Some(&mut |_| changes += 1))]
            .map(|maze| maze.unwrap_or_else(|error| panic!("{options:?}: {error}")));
        assert_eq!(fast, plain, "{options:?}");
        changes
    }

    #[test]
    fn fast_paths_carve_what_the_plain_ones_do() {
        use Algorithm::{BinaryTree, Division, Eller, Scatter, Sidewinder};
        let frame = Mask::new(3, 3, |position| position != (1, 1)).unwrap();
        let refusal = |options: &Generator| options.generate().err().map(|error| error.kind());
        for algorithm in Algorithm::all() {
            if algorithm.makes_dungeons() || algorithm == Algorithm::Contest {
                for width in WIDTHS.into_iter().filter(|width| algorithm.makes_dungeons() || width % 32 == 0)
                {
                    assert!(compare_paths(&Generator::new(width, 14).algorithm(algorithm)) > 0);
                }
                continue;
            }
            let needs_rows = matches!(algorithm, Eller | Sidewinder | BinaryTree | Division | Scatter);
            for (shape, width) in Shape::all().flat_map(|shape| WIDTHS.map(|width| (shape, width))) {
                let whole = Generator::new(width, 1 + width % 13).shape(shape).algorithm(algorithm);
                let masked = whole.clone().mask(frame.clone());
                if needs_rows {
                    assert_eq!(refusal(&masked), Some(ErrorKind::Unsupported), "{masked:?}");
                } else {
                    compare_paths(&masked);
                }
                if needs_rows && shape != Shape::Square {
                    assert_eq!(refusal(&whole), Some(ErrorKind::Unsupported), "{whole:?}");
                    continue;
                }
                assert!(compare_paths(&whole) > 0, "the watcher saw nothing of {whole:?}");
                // A second exit is drawn after the carving, so it shows that both paths used up the same
                // random numbers. A column of two tiles has no room for one.
                if (algorithm, width) != (Scatter, 1) {
                    compare_paths(&whole.exits(2));
                }
            }
        }
    }
}
