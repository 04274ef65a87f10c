//! Dense storage: one bit, or one small number, for each index.

use std::ops::Range;

/// A set of indices below a fixed bound.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits(Vec<u64>);

/// A word with its lowest `count` bits set.
pub(crate) fn low_bits(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// The places of a word's set bits, lowest first.
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        // Clears the lowest set bit.
        word &= word.wrapping_sub(1);
        place
    })
}

/// The bits that are set in at least two of four words.
#[inline]
pub(crate) fn two_or_more([a, b, c, d]: [u64; 4]) -> u64 {
    a & b | c & d | (a | b) & (c | d)
}

impl Bits {
    /// Spare words let a whole word be read or written at any index in bounds.
    fn words_for(len: usize) -> usize {
        len / 64 + 2
    }

    pub(crate) fn new(len: usize) -> Self {
        Self(vec![0; Self::words_for(len)])
    }

    /// From its bits, 64 to a word and the first one lowest.
    pub(crate) fn from_words(mut words: Vec<u64>) -> Self {
        words.resize(Self::words_for(64 * words.len()), 0);
        Self(words)
    }

    pub(crate) fn resize(&mut self, len: usize) {
        self.0.resize(Self::words_for(len), 0);
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline]
    pub(crate) fn set(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub(crate) fn clear(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    /// Sets a bit if `wanted`, without a branch.
    #[inline]
    pub(crate) fn set_if(&mut self, index: usize, wanted: bool) {
        self.0[index / 64] |= u64::from(wanted) << (index % 64);
    }

    /// Clears a bit if `wanted`, without a branch, and tells whether that changed it.
    #[inline]
    pub(crate) fn take_if(&mut self, index: usize, wanted: bool) -> bool {
        let word = &mut self.0[index / 64];
        let taken = *word & u64::from(wanted) << (index % 64);
        *word ^= taken;
        taken != 0
    }

    pub(crate) fn assign(&mut self, index: usize, value: bool) {
        if value { self.set(index) } else { self.clear(index) }
    }

    /// The 64 bits from `index` on, the first one lowest.
    #[inline]
    pub(crate) fn word_at(&self, index: usize) -> u64 {
        let pair = u128::from(self.0[index / 64]) | u128::from(self.0[index / 64 + 1]) << 64;
        (pair >> (index % 64)) as u64
    }

    /// So many words in a row from `index` on, in a form that the compiler turns into vector instructions.
    #[inline]
    pub(crate) fn words_at(&self, index: usize, len: usize) -> impl Iterator<Item = u64> + '_ {
        let (words, shift) = (&self.0[index / 64..][..=len], index % 64);
        words[..len].iter().zip(&words[1..]).map(move |(low, high)| low >> shift | high << 1 << (63 - shift))
    }

    /// `index` is a multiple of 64.
    pub(crate) fn replace_words(&mut self, index: usize, words: &[u64]) {
        self.0[index / 64..][..words.len()].copy_from_slice(words);
    }

    /// Sets the bits of `word` from `index` on.
    #[inline]
    pub(crate) fn set_word_at(&mut self, index: usize, word: u64) {
        let pair = u128::from(word) << (index % 64);
        self.0[index / 64] |= pair as u64;
        self.0[index / 64 + 1] |= (pair >> 64) as u64;
    }

    /// A word with one bit set in every `1 << spacing`, such as 0b…0101_0101.
    pub(crate) fn spaced(spacing: usize) -> u64 {
        u64::MAX / low_bits(1 << spacing)
    }

    /// Sets `count` bits from `first` on, `1 << spacing` apart.
    pub(crate) fn set_spaced(&mut self, first: usize, count: usize, spacing: usize) {
        let pattern = Self::spaced(spacing);
        let span = count << spacing;
        for offset in (0..span).step_by(64) {
            self.set_word_at(first + offset, pattern & low_bits(span - offset));
        }
    }

    /// Sets every bit of a range, which may be empty.
    #[inline]
    pub(crate) fn set_range(&mut self, range: Range<usize>) {
        if range.is_empty() {
            return;
        }
        let (head, tail) = (!low_bits(range.start % 64), low_bits((range.end - 1) % 64 + 1));
        match &mut self.0[range.start / 64..=(range.end - 1) / 64] {
            [first, middle @ .., last] => {
                (*first, *last) = (*first | head, *last | tail);
                middle.fill(u64::MAX);
            }
            only => only[0] |= head & tail,
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Flips the bits that are set in `other`.
    pub(crate) fn toggle(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word ^= other);
    }

    /// The set indices in rising order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().enumerate().flat_map(|(index, &word)| ones(word).map(move |place| index * 64 + place))
    }

    /// Prepares to tell, in constant time, how many set bits precede an index.
    pub(crate) fn ranks(&self) -> impl Fn(usize) -> usize + '_ {
        let running =
            self.0.iter().scan(0, |seen, word| Some(std::mem::replace(seen, *seen + word.count_ones())));
        let before: Vec<u32> = running.collect();
        move |index| (before[index / 64] + (self.0[index / 64] & low_bits(index % 64)).count_ones()) as usize
    }
}

/// A sequence of numbers of 2, 4, 8, 16 or 32 bits each. It serves as an array and as a stack.
#[derive(Clone, Debug)]
pub(crate) struct Packed {
    words: Vec<u64>,
    width: usize,
    len: usize,
}

impl Packed {
    pub(crate) fn zeros(len: usize, width: usize) -> Self {
        Self { words: vec![0; (len * width).div_ceil(64)], width, len }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> usize {
        let bit = index * self.width;
        (self.words[bit / 64] >> (bit % 64) & ((1 << self.width) - 1)) as usize
    }

    #[inline]
    pub(crate) fn set(&mut self, index: usize, value: usize) {
        let bit = index * self.width;
        let word = &mut self.words[bit / 64];
        // Every width divides 64, so no number lies across two words.
        *word = *word & !(((1 << self.width) - 1) << (bit % 64)) | (value as u64) << (bit % 64);
    }

    #[inline]
    pub(crate) fn push(&mut self, value: usize) {
        if self.len * self.width == self.words.len() * 64 {
            self.words.push(0);
        }
        self.set(self.len, value);
        self.len += 1;
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        Some(self.get(self.len))
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
        (0..self.len).map(|index| self.get(index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn word_operations_match_single_bits_at_every_offset() {
        for (first, spacing) in (0..130).flat_map(|first| (0..3).map(move |spacing| (first, spacing))) {
            let mut bits = Bits::new(600);
            bits.set_spaced(first, 70, spacing);
            let expected: Vec<usize> = (0..70).map(|n| first + (n << spacing)).collect();
            assert_eq!(bits.iter().collect::<Vec<_>>(), expected);
            assert!((0..64).all(|n| (bits.word_at(77) >> n & 1 == 1) == expected.contains(&(77 + n))));
            assert_eq!(bits.ranks()(expected[41]), 41);
        }
    }

    #[test]
    fn a_range_sets_just_its_bits() {
        for range in (0..70).flat_map(|start| (0..200).map(move |end| start..end)) {
            let mut bits = Bits::new(200);
            bits.set_range(range.clone());
            assert!(bits.iter().eq(range));
        }
    }

    #[test]
    fn packed_is_a_stack_at_every_width() {
        for width in [2, 4, 8, 16, 32] {
            let values: Vec<usize> =
                (0..200_u64).map(|n| (n * 2_654_435_761 % (1 << width)) as usize).collect();
            let mut stack = Packed::zeros(0, width);
            values.iter().for_each(|&value| stack.push(value));
            assert!(std::iter::from_fn(|| stack.pop()).eq(values.into_iter().rev()));
        }
    }
}
