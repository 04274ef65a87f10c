//! Each vertex's links in one flat table, in the order in which a search tries them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge {
    pub(crate) source: u32,
    pub(crate) target: u32,
    pub(crate) weight: f64,
}

impl Edge {
    pub(super) fn new(source: usize, target: usize, weight: f64) -> Self {
        Self { source: source as u32, target: target as u32, weight }
    }
}

/// One end of an edge, as seen from a vertex.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Link {
    pub(crate) neighbour: u32,
    /// The place of the same edge among the neighbour's links.
    pub(crate) back: u32,
    pub(crate) weight: f64,
    /// False against the direction of a one-way edge.
    pub(crate) passable: bool,
}

#[derive(Debug)]
pub(crate) struct Adjacency {
    firsts: Vec<usize>,
    links: Vec<Link>,
    /// The vertex of each loop, in rising order. No path uses a loop, but it adds two ways to its vertex.
    loops: Vec<u32>,
}

impl Adjacency {
    pub(crate) fn new(vertex_count: usize, edges: &[Edge], directed: bool) -> Self {
        let pair = |edge: &Edge| (edge.source.min(edge.target), edge.source.max(edge.target));
        let (loops, mut edges): (Vec<Edge>, Vec<Edge>) =
            edges.iter().partition(|edge| edge.source == edge.target);
        // Filling in this order leaves each vertex's links sorted by neighbour, the lightest first.
        edges.sort_by(|a, b| pair(a).cmp(&pair(b)).then(a.weight.total_cmp(&b.weight)));

        // Count each vertex's links, then add the counts up into the place of its first.
        let mut firsts = vec![0; vertex_count + 1];
        for edge in &edges {
            firsts[edge.source as usize + 1] += 1;
            firsts[edge.target as usize + 1] += 1;
        }
        for vertex in 0..vertex_count {
            firsts[vertex + 1] += firsts[vertex];
        }
        let mut links = vec![Link::default(); 2 * edges.len()];
        let mut filled = vec![0_u32; vertex_count];
        for &Edge { source, target, weight } in &edges {
            for (vertex, neighbour, passable) in [(source, target, true), (target, source, !directed)] {
                let place = firsts[vertex as usize] + filled[vertex as usize] as usize;
                links[place] = Link { neighbour, back: filled[neighbour as usize], weight, passable };
            }
            filled[source as usize] += 1;
            filled[target as usize] += 1;
        }
        let mut loops: Vec<u32> = loops.iter().map(|edge| edge.source).collect();
        loops.sort_unstable();
        Self { firsts, links, loops }
    }

    pub(crate) fn vertex_count(&self) -> usize {
        self.firsts.len() - 1
    }

    #[inline]
    pub(crate) fn links(&self, vertex: usize) -> &[Link] {
        &self.links[self.firsts[vertex]..self.firsts[vertex + 1]]
    }

    /// The neighbour at the far end of each link, in either direction.
    pub(crate) fn neighbours(&self, vertex: usize) -> impl DoubleEndedIterator<Item = usize> + '_ {
        self.links(vertex).iter().map(|link| link.neighbour as usize)
    }

    pub(crate) fn degree(&self, vertex: usize) -> usize {
        let loops_before = |bound: usize| self.loops.partition_point(|&looped| (looped as usize) < bound);
        self.links(vertex).len() + 2 * (loops_before(vertex + 1) - loops_before(vertex))
    }
}
