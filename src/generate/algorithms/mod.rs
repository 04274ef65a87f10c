//! The table of algorithms. Each is one file that defines `METHOD`, its `mod` line, and its line in the table.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod scatter;
mod sidewinder;
mod wilson;

use super::method::Method;
use crate::choice::choices;

macro_rules! algorithms {
    ($($variant:ident, $name:literal, $module:ident, $help:literal;)+) => {
        choices! {
            /// A way to generate a maze. All but `Scatter` make a perfect maze: one with exactly one route
            /// between any two cells.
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
    GrowingTree, "growing-tree", growing_tree, "A mix of winding and branching, set by --newest";
    Prim, "prim", prim, "Many short dead ends, spreading from one cell";
    Kruskal, "kruskal", kruskal, "Many short dead ends, evenly spread";
    Wilson, "wilson", wilson, "Every perfect maze is equally likely";
    AldousBroder, "aldous-broder", aldous_broder, "Like wilson, but slow by nature";
    Eller, "eller", eller, "Row by row; squares only";
    Sidewinder, "sidewinder", sidewinder, "An open top row, very fast; squares only";
    BinaryTree, "binary-tree", binary_tree, "A strong diagonal grain, fastest; squares only";
    Division, "division", division, "Long straight walls; squares only";
    Scatter, "scatter", scatter, "Random wall tiles, set by --density";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Notes;
    use crate::generate::{Generator, Mask, Sampler};
    use crate::maze::Shape;

    /// A watcher sends an algorithm down its plain path.
    #[test]
    fn fast_paths_carve_what_the_plain_ones_do() {
        for (algorithm, shape) in
            Algorithm::all().flat_map(|algorithm| Shape::all().map(move |shape| (algorithm, shape)))
        {
            for width in [1, 2, 7, 31, 32, 33, 64, 70] {
                let whole = Generator::new(width, 1 + width % 13).shape(shape).algorithm(algorithm);
                let masked = whole.clone().mask(Mask::new(3, 3, |position| position != (1, 1)).unwrap());
                for sampler in [whole.clone().exits(2), whole, masked]
                    .iter()
                    .filter_map(|options| Sampler::new(options, &mut Notes::default()).ok())
                {
                    assert_eq!(
                        sampler.draw(5, None).ok(),
                        sampler.draw(5, Some(&mut |_| {})).ok(),
                        "{algorithm} {shape} {width}"
                    );
                }
            }
        }
    }
}
