//! How the pieces of a path that lie behind the frontier meet it.
//!
//! Each frontier vertex has a slot of one byte. It is unused, used up, or the tip of a piece, and then it names
//! the slot of that piece's other tip. The start and the end begin as tips of pieces that lead outside.

pub(super) type Slot = usize;

pub(super) const SLOTS_PER_WORD: usize = 8;
pub(super) const MOST_SLOTS: usize = 32;

const UNUSED: u8 = 0;
const USED_UP: u8 = 1;
const TIP: u8 = 0x80;
/// Where edges are one-way, this marks the tip at which the path leaves its piece.
const HEAD: u8 = 0x40;
/// The bits for the other tip's slot. All of them together stand for the outside.
const OUTSIDE: u8 = 0x3f;
const ALL_TIPS: u64 = u64::from_le_bytes([TIP; SLOTS_PER_WORD]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pieces<const WORDS: usize>([u64; WORDS]);

/// What becomes of a state when an edge is added.
pub(super) enum Joined<const WORDS: usize> {
    Open(Pieces<WORDS>),
    /// The start is joined to the end, and no other piece is left.
    Whole,
    Impossible,
}

/// How many more edges a vertex can take.
pub(super) enum Room {
    None,
    ExactlyOne,
    NoneOrTwo,
}

impl<const WORDS: usize> Pieces<WORDS> {
    pub(super) const NONE: Self = Self([0; WORDS]);

    #[inline]
    fn get(&self, slot: Slot) -> u8 {
        (self.0[slot / SLOTS_PER_WORD % WORDS] >> (8 * (slot % SLOTS_PER_WORD))) as u8
    }

    #[inline]
    fn set(&mut self, slot: Slot, value: u8) {
        self.0[slot / SLOTS_PER_WORD % WORDS] ^=
            u64::from(self.get(slot) ^ value) << (8 * (slot % SLOTS_PER_WORD));
    }

    /// Puts the start or the end into a free slot.
    pub(super) fn with_terminal(mut self, slot: Slot, is_head: bool) -> Self {
        self.set(slot, TIP | OUTSIDE | if is_head { HEAD } else { 0 });
        self
    }

    /// Frees the slot of a vertex that leaves the frontier.
    #[inline]
    pub(super) fn without(mut self, slot: Slot) -> Self {
        self.set(slot, UNUSED);
        self
    }

    #[inline]
    pub(super) fn room(&self, slot: Slot) -> Room {
        match self.get(slot) {
            UNUSED => Room::NoneOrTwo,
            USED_UP => Room::None,
            _ => Room::ExactlyOne,
        }
    }

    /// Only an edge at this very slot can change that.
    #[inline]
    pub(super) fn is_tip(&self, slot: Slot) -> bool {
        self.get(slot) & TIP != 0
    }

    /// Adds the edge from one slot to another.
    #[inline(always)] // A call would pass the state through memory.
    pub(super) fn joined(mut self, from: Slot, to: Slot, is_directed: bool) -> Joined<WORDS> {
        let (source, target) = (self.get(from), self.get(to));
        let far_tip = |slot: Slot, value: u8| if value == UNUSED { slot as u8 } else { value & OUTSIDE };
        let (tail, head) = (far_tip(from, source), far_tip(to, target));
        let is_backwards = is_directed && (source & (TIP | HEAD) == TIP || target & HEAD != 0);
        if source == USED_UP || target == USED_UP || usize::from(tail) == to || is_backwards {
            return Joined::Impossible;
        }
        // A vertex that was unused is its own far tip, and so is written again below.
        self.set(from, USED_UP);
        self.set(to, USED_UP);
        if tail == OUTSIDE && head == OUTSIDE {
            return if self.0.iter().all(|word| word & ALL_TIPS == 0) {
                Joined::Whole
            } else {
                Joined::Impossible
            };
        }
        if tail != OUTSIDE {
            self.set(tail.into(), TIP | head);
        }
        if head != OUTSIDE {
            self.set(head.into(), TIP | tail | if is_directed { HEAD } else { 0 });
        }
        Joined::Open(self)
    }

    /// Its high bits depend on every slot.
    #[inline]
    pub(super) fn hash(&self) -> u64 {
        self.0
            .iter()
            .fold(0_u64, |hash, word| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}
