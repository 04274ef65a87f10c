//! Contraction under a budget (after Geisberger and others).
//!
//! A corner is taken out of the graph by linking its neighbours to each other. It keeps its own links, which
//! then all lead up, to corners that outlast it. Every cheapest path has a twin that only climbs, crosses the
//! *core* that is left, and descends. Nothing is left of a maze, and most of an open field.

use super::corners::{Corner, Link};
use crate::bits::Bits;

/// The budget for one corner: how many links its neighbours may have in all.
const MOST_LINKS_AROUND: usize = 200;
/// The budget for the graph: it stays as it is after a round that takes out under one corner in so many.
const LEAST_PROGRESS: usize = 32;

pub(super) struct Hierarchy {
    /// Where each corner's links begin.
    firsts: Vec<usize>,
    links: Vec<Link>,
    pub(super) core: Bits,
}

impl Hierarchy {
    /// Takes time linear in the size of the graph.
    pub(super) fn new(mut links: Vec<Vec<Link>>) -> Self {
        let mut left: Vec<Corner> = (0..links.len()).collect();
        let mut is_neighbour = vec![false; links.len()];
        loop {
            // No two neighbours go in one round, which keeps every climb short.
            let (mut staying, before) = (Bits::new(links.len()), left.len());
            left.retain(|&corner| {
                if staying.get(corner) || !is_cheap_to_bypass(&links, corner, &mut is_neighbour) {
                    return true;
                }
                bypass(&mut links, corner);
                links[corner].iter().for_each(|link| staying.set(link.to));
                false
            });
            if (before - left.len()) * LEAST_PROGRESS <= before {
                break;
            }
        }
        let (mut core, mut firsts) = (Bits::new(links.len()), vec![0]);
        left.into_iter().for_each(|corner| core.set(corner));
        for own in &links {
            firsts.push(firsts[firsts.len() - 1] + own.len());
        }
        Self { firsts, links: links.concat(), core }
    }

    pub(super) fn corner_count(&self) -> usize {
        self.firsts.len() - 1
    }

    #[inline]
    pub(super) fn links(&self, corner: Corner) -> &[Link] {
        &self.links[self.firsts[corner]..self.firsts[corner + 1]]
    }
}

/// Whether a bypass is within the budget, and adds no more links than it removes. `is_neighbour` is all false,
/// before and after.
fn is_cheap_to_bypass(links: &[Vec<Link>], corner: Corner, is_neighbour: &mut [bool]) -> bool {
    let own = &links[corner];
    if own.iter().map(|link| links[link.to].len()).sum::<usize>() > MOST_LINKS_AROUND {
        return false;
    }
    own.iter().for_each(|link| is_neighbour[link.to] = true);
    let linked = |link: &Link| links[link.to].iter().filter(|onward| is_neighbour[onward.to]).count();
    let missing_ends: usize = own.iter().map(|link| own.len() - 1 - linked(link)).sum();
    own.iter().for_each(|link| is_neighbour[link.to] = false);
    missing_ends / 2 <= own.len()
}

fn bypass(links: &mut [Vec<Link>], corner: Corner) {
    let own = std::mem::take(&mut links[corner]);
    for one in &own {
        let theirs = &mut links[one.to];
        theirs.retain(|link| link.to != corner);
        for other in own.iter().filter(|other| other.to != one.to) {
            let cost = one.cost + other.cost;
            match theirs.iter_mut().find(|link| link.to == other.to) {
                Some(link) => link.cost = link.cost.min(cost),
                None => theirs.push(Link { to: other.to, cost }),
            }
        }
    }
    links[corner] = own;
}
