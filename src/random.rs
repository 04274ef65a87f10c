//! Seeded sampling. A seed must give the same maze on every platform and in every release, so only raw
//! 64-bit words come from `rand`; ranges and shuffles, which it may change, are written here.

use std::time::{SystemTime, UNIX_EPOCH};

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};

use crate::bits::ones;
use crate::error::{Result, error};

/// Drawn and derived seeds stay below 2^53, so that JSON readers keep them exactly.
const SEED_MASK: u64 = (1 << 53) - 1;

pub(crate) fn fresh_seed() -> u64 {
    let clock = |_| SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_nanos() as u64);
    SysRng.try_next_u64().unwrap_or_else(clock) & SEED_MASK
}

/// The `index`-th seed of the family that `seed` stands for.
pub(crate) fn derived_seed(seed: u64, index: u64) -> u64 {
    scramble(scramble(seed).wrapping_add(index)) & SEED_MASK
}

/// One step of SplitMix64.
pub(crate) fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

/// A fraction from 0 to 1 in millionths, which keeps floats out of generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share(usize);

impl Share {
    const WHOLE: usize = 1_000_000;

    pub(crate) fn new(fraction: f64, name: &str) -> Result<Self> {
        if !(0.0..=1.0).contains(&fraction) {
            return Err(error!(Usage, "{name} must be from 0 to 1, not {fraction}"));
        }
        Ok(Self((fraction * Self::WHOLE as f64).round() as usize))
    }

    /// This share of `count`, rounded to the nearest.
    pub(crate) fn of(self, count: usize) -> usize {
        ((count as u64 * self.0 as u64 + Self::WHOLE as u64 / 2) / Self::WHOLE as u64) as usize
    }
}

#[derive(Clone)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The bias is under `bound / 2^64`, far below anything measurable.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    pub(crate) fn chance(&mut self, share: Share) -> bool {
        self.below(Share::WHOLE) < share.0
    }

    /// The place of one of the set bits of `set`, which must not be empty.
    #[inline]
    pub(crate) fn one_of(&mut self, set: u8) -> usize {
        if usize::from(set) >= PICK_SETS {
            return self.one_of_many(set);
        }
        // The draw does not depend on the set, so the processor can make it ahead of time.
        pick(set, self.below(PICK_DRAWS))
    }

    /// Only stairs from a cell of six sides lead past the table of [`pick`].
    #[cold]
    fn one_of_many(&mut self, set: u8) -> usize {
        ones(set.into()).nth(self.below(set.count_ones() as usize)).unwrap_or_default()
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The most members that [`pick`] can choose among.
const PICK_BITS: u8 = 6;
const PICK_SETS: usize = 1 << PICK_BITS;
/// Every size of set from 1 to [`PICK_BITS`] divides this.
pub(crate) const PICK_DRAWS: usize = 60;

/// The member of a set of up to six bits that a draw below [`PICK_DRAWS`] stands for.
#[inline]
pub(crate) fn pick(set: u8, draw: usize) -> usize {
    // The remainder changes no set of six bits, but spares a check of the bounds.
    usize::from(PICKS[usize::from(set) % PICKS.len()][draw])
}

/// For each set, its members over and over.
static PICKS: [[u8; PICK_DRAWS]; PICK_SETS] = {
    let mut picks = [[0; PICK_DRAWS]; PICK_SETS];
    let mut set = 1;
    while set < PICK_SETS {
        let (mut slot, mut place) = (0, 0);
        while slot < PICK_DRAWS {
            if set >> place & 1 == 1 {
                picks[set][slot] = place;
                slot += 1;
            }
            place = (place + 1) % PICK_BITS;
        }
        set += 1;
    }
    picks
};

#[cfg(test)]
mod tests {
    use super::*;

    /// Guards against `rand` changing its seeding or its generator.
    #[test]
    fn words_follow_the_definition_of_xoshiro256_plus_plus() {
        let mut state: [u64; 4] = std::array::from_fn(|n| {
            scramble(7_u64.wrapping_add(0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(n as u64)))
        });
        let mut random = Random::new(7);
        for _ in 0..100 {
            let [a, b, c, d] = state;
            assert_eq!(random.word(), a.wrapping_add(d).rotate_left(23).wrapping_add(a));
            state = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ b << 17, (d ^ b).rotate_left(45)];
        }
    }
}
