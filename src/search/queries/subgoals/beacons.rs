//! Estimates that know of the walls (Goldberg and Harrelson's landmarks).
//!
//! Two places are at least as far apart as their costs from a third differ. That third is a *beacon*: a corner of
//! the core near the map's edge, from which the cost to all of the core is found once.

use rayon::prelude::*;

use super::contraction::Hierarchy;
use super::corners::{Corner, Link};
use super::frontier::{Frontier, UNREACHED};
use crate::maze::Tiles;
use crate::search::queries::octile::{Point, octile};

/// Where the beacons stand, in quarters of the map's height and width. The most useful come first.
#[rustfmt::skip]
const SITES: [Point; 16] = [
    (0, 0), (0, 4), (4, 4), (4, 0), (0, 2), (2, 4), (4, 2), (2, 0),
    (0, 1), (1, 4), (4, 3), (3, 0), (0, 3), (3, 4), (4, 1), (1, 0),
];
/// A beacon takes a search of the whole core, which only so many queries repay.
const QUERIES_PER_BEACON: usize = 100;

pub(super) struct Beacons {
    count: usize,
    /// A row for each corner, with its cost from each beacon.
    costs: Vec<u64>,
}

impl Beacons {
    pub(super) fn new(tiles: Tiles, hierarchy: &Hierarchy, points: &[Point], queries: usize) -> Self {
        let survey = |&(down, right): &Point| {
            let site = (down * tiles.height as i32 / 4, right * tiles.width as i32 / 4);
            let beacon = hierarchy.core.iter().min_by_key(|&corner| octile(points[corner], site))?;
            let mut frontier = Frontier::new(points.len());
            frontier.follow(0, Link { to: beacon, cost: 0 }, |_| 0);
            frontier.spread(|corner| hierarchy.links(corner));
            Some((0..points.len()).map(|corner| frontier.cost(corner)).collect())
        };
        let sites = &SITES[..(queries / QUERIES_PER_BEACON).min(SITES.len())];
        let columns: Vec<Vec<u64>> = sites.par_iter().filter_map(survey).collect();
        let costs = (0..points.len()).flat_map(|corner| columns.iter().map(move |column| column[corner]));
        Self { count: columns.len(), costs: costs.collect() }
    }

    /// A lower bound on the cost from a corner of the core to a goal, given all of the goal's ways into the core.
    pub(super) fn estimator(&self, ways_in: impl Iterator<Item = Link>) -> impl Fn(Corner) -> u64 {
        let mut goal = [UNREACHED; SITES.len()];
        for way in ways_in {
            goal.iter_mut()
                .zip(self.row(way.to))
                .for_each(|(least, cost)| *least = (cost + way.cost).min(*least));
        }
        move |corner| {
            self.row(corner).iter().zip(&goal).fold(0, |most, (cost, &goal)| cost.abs_diff(goal).max(most))
        }
    }

    #[inline]
    fn row(&self, corner: Corner) -> &[u64] {
        &self.costs[corner * self.count..][..self.count]
    }
}
