//! Which cells are joined already.

/// Disjoint sets of slots. Each is known by its lowest.
pub(crate) struct Parts(Vec<u32>);

impl Parts {
    pub(crate) fn new(slot_count: usize) -> Self {
        Self((0..slot_count as u32).collect())
    }

    pub(crate) fn head(&mut self, mut member: usize) -> usize {
        let parents = &mut self.0;
        while parents[member] as usize != member {
            // Halving the path on the way keeps later ones short.
            parents[member] = parents[parents[member] as usize];
            member = parents[member] as usize;
        }
        member
    }

    /// Returns whether they were apart.
    pub(crate) fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.head(one), self.head(other));
        self.0[one.max(other)] = one.min(other) as u32;
        one != other
    }
}
