//! The nodes that wait to be expanded, about the cheapest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::Node;

/// Where one move may cost more than so many of the cheapest, passing over empty buckets costs more than a heap.
const WIDEST_RATIO: f64 = 256.0;

pub(super) enum Frontier {
    /// Dial's ring. A bucket is as wide as the cheapest move, so no node in it can improve on another, and they
    /// need no order.
    Buckets { ring: Vec<Vec<(f64, u32)>>, width: f64, current: usize, len: usize },
    /// Costs are never negative, so their bits sort as they do.
    Heap(BinaryHeap<Reverse<(u64, u32)>>),
}

impl Frontier {
    pub(super) fn for_any_moves() -> Self {
        Self::Heap(BinaryHeap::new())
    }

    /// For moves whose costs lie within these bounds.
    pub(super) fn for_moves(least: f64, most: f64) -> Self {
        if least == 0.0 || most / least > WIDEST_RATIO {
            return Self::for_any_moves();
        }
        // The dearest move from the top of a bucket must not come round to that bucket again.
        let count = ((most / least) as usize + 3).next_power_of_two();
        Self::Buckets { ring: vec![Vec::new(); count], width: least, current: 0, len: 0 }
    }

    #[inline]
    pub(super) fn push(&mut self, cost: f64, node: Node) {
        match self {
            Self::Buckets { ring, width, len, .. } => {
                let bucket = (cost / *width) as usize & (ring.len() - 1);
                ring[bucket].push((cost, node as u32));
                *len += 1;
            }
            Self::Heap(heap) => heap.push(Reverse((cost.to_bits(), node as u32))),
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<(f64, Node)> {
        let (cost, node) = match self {
            Self::Buckets { ring, current, len, .. } => {
                *len = len.checked_sub(1)?;
                while ring[*current].is_empty() {
                    *current = (*current + 1) & (ring.len() - 1);
                }
                ring[*current].pop()?
            }
            Self::Heap(heap) => heap.pop().map(|Reverse((bits, node))| (f64::from_bits(bits), node))?,
        };
        Some((cost, node as Node))
    }
}
