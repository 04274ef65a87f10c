//! Where walls begin and end along each axis, and the even spacings that explain it.

use super::ink::{Area, Ink};
use super::runs::wall_runs;

/// Longer runs of wall or floor are counted as this long.
const LONGEST: usize = 1024;
/// A length of run is common if the commonest is at most this many times as frequent.
const COMMONEST_PER_COMMON: u32 = 4;
/// The finest pitches in pixels. A cell needs room for a wall as well as its floor.
const LEAST_TILE_PITCH: f64 = 2.0;
const LEAST_CELL_PITCH: f64 = 3.0;
/// How far an edge may be from its line, as shares of the pitch: usually, and at most.
const TILE_TOLERANCE: (f64, f64) = (0.15, 0.26);
const CELL_TOLERANCE: (f64, f64) = (0.2, 0.3);
/// The outer wall may be this many times as thick as the rest.
const THICKEST_OUTER_WALL: usize = 3;
/// A spacing is first tried on about this many edges, and must explain `SAMPLE_SHARE` of them.
const SAMPLE_EDGES: usize = 400;
const SAMPLE_SHARE: f64 = 0.8;

/// For each boundary between pixels, how many lines cross into a wall there and how many out of one.
pub(crate) struct Axis {
    into: Vec<u32>,
    out_of: Vec<u32>,
}

pub(crate) struct Profile {
    /// Across, then down.
    pub(crate) axes: [Axis; 2],
    /// The thinnest common wall and the narrowest common gap, in pixels.
    pub(crate) thickness: usize,
    pub(crate) gap: usize,
}

/// Evenly spaced lines along an axis, measured from the start of the area.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ruling {
    pub(crate) first: f64,
    pub(crate) pitch: f64,
    pub(crate) count: usize,
}

impl Ruling {
    pub(crate) fn at(&self, index: f64) -> f64 {
        self.first + index * self.pitch
    }

    /// The same lines, with as many more on either side as it takes to hold a place.
    pub(crate) fn reaching(self, index: f64) -> Self {
        let before = (-index.floor()).max(0.0);
        Self { first: self.at(-before), count: self.count.max(index as usize + 1) + before as usize, ..self }
    }

    /// The same span cut finer, to about the given pitch.
    pub(crate) fn refined(self, pitch: f64) -> Self {
        let span = self.pitch * self.count as f64;
        let count = ((span / pitch).round() as usize).max(self.count);
        Self { pitch: span / count as f64, count, ..self }
    }
}

/// An axis while it is being counted.
struct Tally {
    axis: Axis,
    /// How many runs of floor have each length, and how many of wall.
    runs: [[u32; LONGEST + 1]; 2],
}

impl Tally {
    fn new(len: usize) -> Self {
        Self { axis: Axis { into: vec![0; len + 1], out_of: vec![0; len + 1] }, runs: [[0; LONGEST + 1]; 2] }
    }

    /// Counts a run of wall in so many lines, and the floor between it and the last.
    #[inline]
    fn add(&mut self, [start, end]: [usize; 2], last_end: &mut usize, lines: u32) {
        self.axis.into[start] += lines;
        self.axis.out_of[end] += lines;
        // Floor that touches the edge of the area is cut short by it.
        self.runs[0][(start - *last_end).min(LONGEST)] += lines * u32::from(*last_end > 0);
        self.runs[1][(end - start).min(LONGEST)] += lines;
        *last_end = end;
    }
}

impl Profile {
    pub(crate) fn of(ink: &Ink<'_>, area: &Area) -> Self {
        let [mut across, mut down] = [area.xs.len(), area.ys.len()].map(Tally::new);
        let mut last_ends = vec![0; area.xs.len()];
        wall_runs(
            ink,
            area,
            |rows, runs| {
                let mut last_end = 0;
                runs.iter().for_each(|&run| across.add(run, &mut last_end, rows.len() as u32));
            },
            |x, run| down.add([run.start, run.end], &mut last_ends[x], 1),
        );
        let (axes, runs) = ([across.axis, down.axis], [across.runs, down.runs]);
        let shortest_common = |kind: usize| {
            let of_axis = |counts: &[u32; LONGEST + 1]| {
                let most = *counts.iter().max()?;
                counts.iter().position(|&count| count > 0 && count >= most / COMMONEST_PER_COMMON)
            };
            runs.iter().filter_map(|runs| of_axis(&runs[kind])).min().unwrap_or(LONGEST).max(1)
        };
        Self { axes, thickness: shortest_common(1), gap: shortest_common(0) }
    }

    /// The length in pixels of the outline of all walls.
    pub(crate) fn edge_length(&self) -> u64 {
        self.axes
            .iter()
            .flat_map(|axis| axis.into.iter().chain(&axis.out_of))
            .map(|&count| u64::from(count))
            .sum()
    }
}

impl Axis {
    fn len(&self) -> usize {
        self.into.len() - 1
    }

    /// Where there are edges.
    pub(crate) fn places(&self) -> impl Iterator<Item = f64> {
        self.edges(0.0).into_iter().map(|edge| edge.at)
    }

    /// Each edge, moved `shift` into its wall.
    fn edges(&self, shift: f64) -> Vec<Edge> {
        let mut edges = Vec::new();
        for (counts, shift) in [(&self.into, shift), (&self.out_of, -shift)] {
            let crossed = counts.iter().enumerate().filter(|&(_, &count)| count > 0);
            edges.extend(crossed.map(|(at, &count)| Edge { at: at as f64 + shift, weight: count.into() }));
        }
        edges
    }

    /// The coarsest tiles whose boundaries account for `share` of the edges.
    pub(crate) fn tiles(&self, share: f64) -> Option<Ruling> {
        let edges = self.edges(0.0);
        // A hairline round the tiles, such as a plot's frame, makes the area a pixel too large.
        let insets = [(0.0, 0.0), (1.0, 1.0), (1.0, 0.0), (0.0, 1.0)];
        let fit = |(before, after)| {
            coarsest(&edges, before, self.len() as f64 - after, share, LEAST_TILE_PITCH, TILE_TOLERANCE)
        };
        insets.into_iter().filter_map(fit).min_by_key(|ruling| ruling.count)
    }

    /// The coarsest cells whose walls account for `share` of the edges.
    pub(crate) fn cells(&self, thickness: usize, share: f64) -> Option<Ruling> {
        let (half, window) =
            (thickness as f64 / 2.0, (THICKEST_OUTER_WALL * thickness + 1).min(self.len() / 2));
        // The outer wall may be thicker than the rest. Its inner face is the strongest edge near the end.
        let middle_of_outer = |strength: &dyn Fn(usize) -> u32| {
            let depth = (1..=window)
                .rev()
                .max_by_key(|&depth| strength(depth))
                .filter(|&depth| strength(depth) > 0)
                .unwrap_or(thickness);
            // Half way between the outer wall's own middle and that of a usual wall with the same inner face.
            (0.75 * depth as f64 - 0.5 * half).max(0.5)
        };
        let first = middle_of_outer(&|depth| self.out_of[depth]);
        let last = self.len() as f64 - middle_of_outer(&|depth| self.into[self.len() - depth]);
        // A corridor is at least as wide as a wall.
        let least_pitch = (2.0 * thickness as f64).max(LEAST_CELL_PITCH);
        coarsest(&self.edges(half), first, last, share, least_pitch, CELL_TOLERANCE)
    }
}

/// A boundary between pixels, and how many lines cross it.
#[derive(Clone, Copy)]
struct Edge {
    at: f64,
    weight: f64,
}

/// The widest ruling from `first` to `last` that has `share` of the edges within its tolerance.
fn coarsest(
    edges: &[Edge],
    first: f64,
    last: f64,
    share: f64,
    least_pitch: f64,
    (usual, most): (f64, f64),
) -> Option<Ruling> {
    let allowance =
        |edges: &[Edge], share: f64| (1.0 - share) * edges.iter().map(|edge| edge.weight).sum::<f64>();
    let explains = |pitch: f64, edges: &[Edge], mut allowance: f64| {
        // Rounding alone moves an edge by a pixel, but a fine ruling must not explain every edge.
        let tolerance = (usual * pitch).max(1.0).min(most * pitch);
        let is_astray = |edge: &&Edge| {
            let index = (edge.at.clamp(first, last) - first) / pitch;
            (index - index.round()).abs() * pitch > tolerance
        };
        edges.iter().filter(is_astray).all(|edge| {
            allowance -= edge.weight;
            allowance >= 0.0
        })
    };
    // A sample turns most spacings down at once, which keeps this linear.
    let sample: Vec<Edge> = edges.iter().copied().step_by(edges.len() / SAMPLE_EDGES + 1).collect();
    let (loose, exact) = (allowance(&sample, SAMPLE_SHARE), allowance(edges, share));
    (1..=((last - first) / least_pitch) as usize)
        .map(|count| Ruling { first, pitch: (last - first) / count as f64, count })
        .find(|ruling| explains(ruling.pitch, &sample, loose) && explains(ruling.pitch, edges, exact))
}
