//! The states at one moment of a sweep, each with the number of ways to it.
//!
//! The numbers lie end to end as 64-bit digits, lowest first, all of one length. A big integer for each would
//! cost an allocation where the rest of a step costs a few nanoseconds.

use super::pieces::Pieces;

#[derive(Default)]
pub(super) struct Layer<const WORDS: usize> {
    states: Vec<Pieces<WORDS>>,
    digits: Vec<u64>,
    number_len: usize,
}

/// Finds a layer's states while it is filled. Each entry is a state's index plus 1, or 0.
#[derive(Default)]
pub(super) struct Index(Vec<u32>);

impl<const WORDS: usize> Layer<WORDS> {
    /// Empties it, to hold numbers of so many bits.
    pub(super) fn reset(&mut self, bits: usize) {
        self.states.clear();
        self.digits.clear();
        self.number_len = bits.div_ceil(64).max(1);
    }

    pub(super) fn len(&self) -> usize {
        self.states.len()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.states[..]) + size_of_val(&self.digits[..])
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Pieces<WORDS>, &[u64])> {
        self.states.iter().copied().zip(self.digits.chunks_exact(self.number_len.max(1)))
    }

    /// The length of the longest number.
    pub(super) fn bits(&self) -> usize {
        let bits_up_to = |place: usize| {
            let any =
                self.digits.iter().skip(place).step_by(self.number_len).fold(0, |any, digit| any | digit);
            any.checked_ilog2().map(|top| 64 * place + top as usize + 1)
        };
        (0..self.number_len).rev().find_map(bits_up_to).unwrap_or(0)
    }

    /// For a state that is known to be new.
    #[inline]
    pub(super) fn push(&mut self, state: Pieces<WORDS>, number: &[u64]) {
        self.states.push(state);
        self.digits.extend((0..self.number_len).map(|place| number.get(place).copied().unwrap_or(0)));
    }

    #[inline]
    pub(super) fn add(&mut self, index: &mut Index, state: Pieces<WORDS>, number: &[u64]) {
        let entry = index.entry_for(&self.states, state);
        match (index.0[entry] as usize).checked_sub(1) {
            Some(known) => add(&mut self.digits[known * self.number_len..][..self.number_len], number),
            None => {
                self.push(state, number);
                index.0[entry] = self.len() as u32;
                if 2 * self.len() > index.0.len() {
                    index.rebuild(&self.states, self.len());
                }
            }
        }
    }
}

impl Index {
    /// Leaves three quarters of the entries empty for so many states, which keeps runs short.
    #[cold]
    pub(super) fn rebuild<const WORDS: usize>(&mut self, states: &[Pieces<WORDS>], room: usize) {
        self.0.clear();
        self.0.resize((4 * room.max(1)).next_power_of_two(), 0);
        for (count, &state) in (1..).zip(states) {
            let entry = self.entry_for(states, state);
            self.0[entry] = count;
        }
    }

    /// The entry that holds a state, or the empty one where it belongs.
    #[inline]
    fn entry_for<const WORDS: usize>(&self, states: &[Pieces<WORDS>], state: Pieces<WORDS>) -> usize {
        let mut entry = (state.hash() >> (64 - self.0.len().ilog2())) as usize;
        while self.0[entry] != 0 && states[self.0[entry] as usize - 1] != state {
            entry = (entry + 1) & (self.0.len() - 1);
        }
        entry
    }
}

/// The sum must fit.
#[inline]
fn add(sum: &mut [u64], number: &[u64]) {
    let mut carry = false;
    for (place, digit) in sum.iter_mut().enumerate() {
        (*digit, carry) = digit.carrying_add(number.get(place).copied().unwrap_or(0), carry);
    }
}

pub(super) fn multiply(product: &mut Vec<u64>, number: &[u64], factor: &[u64]) {
    product.clear();
    product.resize(number.len() + factor.len(), 0);
    for (shift, &times) in factor.iter().enumerate() {
        let mut carry = 0;
        for (digit, &own) in product[shift..].iter_mut().zip(number) {
            (*digit, carry) = own.carrying_mul_add(times, *digit, carry);
        }
        product[shift + number.len()] = carry;
    }
}
