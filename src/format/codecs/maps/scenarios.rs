//! Random queries on a map, as a Moving AI scenario file. `read::scenarios` reads these beside their map.

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::ops::Range;

use crate::error::{Notes, Result, error, printable};
use crate::format::codec::{Codec, Fit, Writer};
use crate::format::source::Source;
use crate::maze::{Maze, Moves, Node, Position};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::search::{Solver, Space, flood, with_space};
use crate::text::plain::content;

const USUAL_COUNT: usize = 100;
const MOST_QUERIES: usize = 1_000_000;
/// A bucket holds the lengths from one multiple of this to the next.
const BUCKET_LENGTH: f64 = 4.0;
/// Very short and very long queries are rare by chance, so this many times as many are drawn as are kept.
const SURPLUS: usize = 4;
/// So many draws for each query find even the last pair of a small map.
const PATIENCE: usize = 40;
const FIELDS: usize = 9;

pub(in crate::format) const CODEC: Codec =
    Codec { extensions: &["scen"], recognise, read: None, write: Writer::Queries };

fn recognise(source: &Source<'_>) -> Fit {
    let mut lines = content(source.text);
    let has_version = lines.next().is_some_and(|line| line.tokens().eq(["version", "1"]));
    Fit::Signed.when(has_version && lines.next().is_some_and(|line| line.text.split('\t').count() == FIELDS))
}

/// What was asked for. Whatever is left out has its default.
#[derive(Clone, Debug, Default)]
pub(crate) struct Queries {
    pub(crate) count: Option<usize>,
    /// By default the maze's own.
    pub(crate) seed: Option<u64>,
    /// The name of the map's file.
    pub(crate) map: Option<String>,
    /// By default those of the benchmarks.
    pub(crate) moves: Option<Moves>,
}

impl Queries {
    pub(in crate::format) fn write(
        &self,
        tiles: &Maze,
        out: &mut dyn Write,
        notes: &mut Notes,
    ) -> Result<()> {
        let map = tiles.with_moves(self.moves.unwrap_or(Moves::EightStrict));
        if map.moves != Moves::EightStrict {
            notes.warn(format!(
                "these lengths are for `moves: {}`, and other programs expect `moves: 8-strict`",
                map.moves
            ));
        }
        let count = self.count.unwrap_or(USUAL_COUNT);
        if !(1..=MOST_QUERIES).contains(&count) {
            return Err(error!(Usage, "`count` must be from 1 to a million"));
        }
        let pairs = joined_pairs(&map, count, &mut Random::new(self.seed.or(map.seed()).unwrap_or(0)));
        match pairs.len() {
            0 => {
                return Err(error!(Unsupported, "no two tiles of this map are joined, so it has no queries"));
            }
            found if found < count => notes.warn(format!("this map has only {found} different queries")),
            _ => {}
        }
        let lengths: Vec<f64> = Solver::least_costs(&map, &pairs).into_iter().flatten().collect();
        let buckets: Vec<usize> = lengths.iter().map(|length| (length / BUCKET_LENGTH) as usize).collect();
        let (name, width, height) =
            (printable(self.map.as_deref().unwrap_or("maze.map")), map.width(), map.height());
        writeln!(out, "version 1")?;
        for query in spread(&buckets, count) {
            let (((start_y, start_x), (end_y, end_x)), bucket, length) =
                (pairs[query], buckets[query], lengths[query]);
            writeln!(
                out,
                "{bucket}\t{name}\t{width}\t{height}\t{start_x}\t{start_y}\t{end_x}\t{end_y}\t{length:.8}"
            )?;
        }
        Ok(())
    }
}

/// Different pairs of tiles with a path between them, and more than `count` if there are.
fn joined_pairs(map: &Maze, count: usize, random: &mut Random) -> Vec<(Position, Position)> {
    let (tiles, regions) = with_space!(&Puzzle::from(map), space => regions(space));
    let (mut pairs, mut seen) = (Vec::new(), HashSet::new());
    for _ in 0..PATIENCE * count {
        if tiles.is_empty() || pairs.len() == SURPLUS * count {
            break;
        }
        let start = random.below(tiles.len());
        let region = &regions[regions.partition_point(|region| region.end <= start)];
        // Counting on from the start gives any other tile of its region.
        let end = region.start + (start - region.start + 1 + random.below(region.len() - 1)) % region.len();
        if seen.insert((start, end)) {
            pairs.push([start, end].map(|index| map.topology().position(tiles[index])).into());
        }
    }
    pairs
}

/// The floor, one connected region after another, and where each is in that list. Lone tiles are left out.
fn regions(space: &impl Space) -> (Vec<Node>, Vec<Range<usize>>) {
    let (mut tiles, mut regions, mut unreached) = (Vec::new(), Vec::new(), space.unvisited());
    for tile in space.nodes() {
        if unreached.get(tile) && space.links(tile).next().is_some() {
            let first = tiles.len();
            flood(space, &mut unreached, &[tile], |tile, _| tiles.push(tile));
            // A seed must not depend on the order of a flood.
            tiles[first..].sort_unstable();
            regions.push(first..tiles.len());
        }
    }
    (tiles, regions)
}

/// Picks queries from each bucket in turn, and lists them by bucket.
fn spread(buckets: &[usize], count: usize) -> Vec<usize> {
    let mut taken = HashMap::<usize, usize>::new();
    let with_turn = |(query, &bucket): (usize, &usize)| {
        (*taken.entry(bucket).and_modify(|turn| *turn += 1).or_default(), query)
    };
    let mut turns: Vec<(usize, usize)> = buckets.iter().enumerate().map(with_turn).collect();
    turns.sort_unstable();
    let mut picked: Vec<usize> = turns.into_iter().take(count).map(|(_, query)| query).collect();
    picked.sort_by_key(|&query| buckets[query]);
    picked
}
