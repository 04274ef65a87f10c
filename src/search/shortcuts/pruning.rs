//! Depth first on tiles, with the dead ends cut off beforehand, 64 tiles at a time.
//!
//! The search can only walk into such a branch and back out, with a push and a pop for each tile. So it runs on
//! what is left, and the branches that it would have entered are then grown again and counted.

use crate::bits::{Bits, two_or_more};
use crate::maze::{Node, Tiles, Topology};
use crate::search::algorithms::depth_first::DepthFirst;
use crate::search::order::PortOrder;
use crate::search::run::{Route, Run};
use crate::search::space::{MazeSpace, Space};

/// How many words change at once.
const BLOCK: usize = 128;
/// A round repays itself while it cuts off one tile in so many words.
const WORDS_PER_CUT: usize = 4;
/// Below this, too little is saved. Above it, one more copy of the maze is too much memory.
const TILES: std::ops::Range<usize> = 1 << 14..1 << 28;

/// A round passes over the whole maze, so the search must be likely to see much of it.
pub(super) fn is_worth_it(tiles: Tiles, floor: &Bits, run: &Run<'_>) -> bool {
    let distance = || MazeSpace::plain(&tiles, floor).estimator(&run.ends)(run.start) as usize;
    TILES.contains(&tiles.node_count()) && 4 * distance() >= tiles.width + tiles.height
}

pub(super) fn first_route(tiles: Tiles, floor: &Bits, order: PortOrder, run: &mut Run<'_>) -> Option<Route> {
    let (trunk, rounds) = pruned(tiles, floor, run);
    let (route, mut entered) = DepthFirst::explore(&MazeSpace::plain(&tiles, &trunk), order, false, run);
    entered.toggle(&trunk);
    let mut branches = trunk;
    branches.toggle(floor);

    // A tile that was popped had all its branches tried, and one on the route only those before the way on.
    let (space, mut tile, mut tried) = (MazeSpace::plain(&tiles, floor), run.start, 0);
    for way_on in route.iter().flat_map(Route::iter) {
        entered.clear(tile);
        let earlier = space.exits(tile, order, floor).take_while(|&port| port != way_on);
        for first in earlier.map(|port| tiles.step(tile, port)).filter(|&first| branches.get(first)) {
            entered.set(first);
            tried += 1;
        }
        tile = tiles.step(tile, way_on);
    }
    entered.take_if(tile, route.is_some());

    let before = entered.count();
    (0..rounds).for_each(|_| grow(tiles, &mut entered, &branches));
    let walked = (tried + entered.count() - before) as u64;
    (run.pushes, run.pops, run.expanded) = (run.pushes + walked, run.pops + walked, run.expanded + walked);
    route
}

/// The floor without the dead ends that are cheap to find, and the number of rounds that it took.
fn pruned(tiles: Tiles, floor: &Bits, run: &Run<'_>) -> (Bits, usize) {
    let mut kept: Vec<Node> = run.ends.iter().copied().chain([run.start]).collect();
    kept.sort_unstable();
    let (mut trunk, mut words, mut rounds) = (floor.clone(), Vec::with_capacity(BLOCK), 0);
    loop {
        rounds += 1;
        // One word of each block stands for all.
        let (mut samples, mut cuts) = (0, 0);
        for (first, len) in blocks(tiles) {
            let sample = trunk.word_at(first);
            words.clear();
            words.extend(
                neighbourhoods(tiles, &trunk, first, len).map(|(own, around)| own & two_or_more(around)),
            );
            trunk.replace_words(first, &words);
            let inside = kept[kept.partition_point(|&tile| tile < first)..].iter();
            inside.take_while(|&&tile| tile < first + 64 * len).for_each(|&tile| trunk.set(tile));
            (samples, cuts) = (samples + 1, cuts + (sample ^ trunk.word_at(first)).count_ones() as usize);
        }
        if cuts * WORDS_PER_CUT <= samples {
            return (trunk, rounds);
        }
    }
}

/// Undoes one round for the branches that touch `entered`. The blocks go in the opposite order, so that each tile
/// comes back after the one that it hung from.
fn grow(tiles: Tiles, entered: &mut Bits, branches: &Bits) {
    let mut words = Vec::with_capacity(BLOCK);
    for (first, len) in blocks(tiles).rev() {
        let sites = neighbourhoods(tiles, entered, first, len).zip(branches.words_at(first, len));
        words.clear();
        words.extend(
            sites.map(|((own, [north, east, south, west]), branch)| {
                own | branch & (north | east | south | west)
            }),
        );
        entered.replace_words(first, &words);
    }
}

/// Each block's first bit, and its length in words. A few tiles of the first and last rows are in none.
fn blocks(tiles: Tiles) -> impl DoubleEndedIterator<Item = (Node, usize)> {
    let words = tiles.stride().div_ceil(64)..(tiles.bit_len() - tiles.stride()) / 64;
    words.clone().step_by(BLOCK).map(move |word| (64 * word, BLOCK.min(words.end - word)))
}

/// Words of tiles, each with the words of their four neighbours.
#[inline]
fn neighbourhoods(
    tiles: Tiles,
    plane: &Bits,
    first: Node,
    len: usize,
) -> impl Iterator<Item = (u64, [u64; 4])> {
    let beside = |port| plane.words_at(tiles.step(first, port), len);
    let around = beside(0).zip(beside(1)).zip(beside(2).zip(beside(3)));
    plane.words_at(first, len).zip(around.map(|((north, east), (south, west))| [north, east, south, west]))
}
