//! Steps from many nodes at once to their neighbours, without a branch that the processor could not foresee.

use super::space::Space;
use crate::bits::Bits;
use crate::maze::{Node, Port};

/// A queued node and what the search notes of it, in one word so that one store queues both.
#[derive(Clone, Copy)]
pub(crate) struct Entry(u64);

impl Entry {
    /// Enough for the plane of the largest maze. The note has the rest.
    pub(super) const NODE_BITS: usize = 34;

    #[inline]
    pub(crate) fn new(node: Node, note: usize) -> Self {
        Self(node as u64 | (note as u64) << Self::NODE_BITS)
    }

    #[inline]
    pub(crate) fn node(self) -> Node {
        (self.0 % (1 << Self::NODE_BITS)) as Node
    }

    #[inline]
    pub(crate) fn note(self) -> usize {
        (self.0 >> Self::NODE_BITS) as usize
    }
}

/// A list of entries with room behind it, where one can be written before it is known to be wanted.
#[derive(Default)]
pub(crate) struct Wave {
    slots: Vec<Entry>,
    len: usize,
}

impl FromIterator<Entry> for Wave {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let slots = Vec::from_iter(entries);
        Self { len: slots.len(), slots }
    }
}

impl Wave {
    #[inline]
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.slots[..self.len]
    }

    #[inline]
    pub(super) fn entries_mut(&mut self) -> &mut [Entry] {
        &mut self.slots[..self.len]
    }

    #[inline]
    pub(super) fn push(&mut self, entry: Entry) {
        self.append(1, |slots| {
            slots[0] = entry;
            1
        });
    }

    #[inline]
    pub(crate) fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    /// Appends what `fill` writes to the start of so much room. It returns how many entries that is.
    #[inline]
    fn append(&mut self, room: usize, fill: impl FnOnce(&mut [Entry]) -> usize) {
        if self.slots.len() < self.len + room {
            self.slots.resize(self.len + room, Entry(0));
        }
        self.len += fill(&mut self.slots[self.len..]);
    }

    /// Appends each neighbour that can be walked to and that `admits` lets in, given the entry, its port and the
    /// neighbour. `note` is given the entry and the neighbour's port back to it.
    #[inline(never)] // Apart from its caller, the loop's values fit in registers.
    pub(super) fn gather(
        &mut self,
        space: &impl Space,
        from: &[Entry],
        admits: impl Fn(Entry, Port, Node) -> bool,
        note: impl Fn(Entry, Port) -> usize,
    ) {
        self.append(from.iter().map(|entry| space.side_count(entry.node())).sum(), |slots| {
            let mut len = 0;
            for &entry in from {
                let node = entry.node();
                let (room, mut added) = (&mut slots[len..len + space.side_count(node)], 0);
                space.each_side(node, |port, is_clear| {
                    let neighbour = space.step(node, port);
                    room[added] = Entry::new(neighbour, note(entry, space.back(node, port)));
                    added += usize::from(is_clear & admits(entry, port, neighbour));
                });
                len += added;
            }
            len
        });
    }

    /// Appends the neighbours that are in `free`, each once, takes them out of it, and returns them.
    ///
    /// All are looked up before any is taken. Else each look would have to wait for the write before it.
    #[inline]
    pub(crate) fn spread(
        &mut self,
        space: &impl Space,
        from: &[Entry],
        free: &mut Bits,
        note: impl Fn(Entry, Port) -> usize,
    ) -> &[Entry] {
        let first = self.len;
        self.gather(space, from, |_, _, neighbour| free.get(neighbour), note);
        let (found, mut kept) = (&mut self.slots[first..self.len], 0);
        for index in 0..found.len() {
            let entry = found[index];
            if free.take_if(entry.node(), true) {
                found[kept] = entry;
                kept += 1;
            }
        }
        self.len = first + kept;
        &self.slots[first..self.len]
    }
}
