//! What is found of one answer.

use super::walk::Fault;

/// What a [`Judge`](crate::Judge) finds of one answer.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub(crate) is_shortest: bool,
    /// Of a valid path.
    pub(crate) steps: Option<usize>,
    /// Nothing if the answer is valid.
    pub(crate) fault: Option<Fault>,
    pub(crate) conventions: Vec<String>,
    /// Whether those are for the maze's graph, as the answer names its vertices.
    pub(crate) is_on_graph: bool,
    /// Whether some search gives this path, but none the stated count.
    pub(crate) miscounts: bool,
}

impl Verdict {
    /// Whether the answer is a legal path from the start to an end, or rightly says that there is none.
    pub fn is_valid(&self) -> bool {
        self.fault.is_none()
    }

    /// Whether it is valid, and no other path is shorter or cheaper.
    pub fn is_shortest(&self) -> bool {
        self.is_shortest
    }

    /// The number of moves along a valid path.
    pub fn steps(&self) -> Option<usize> {
        self.steps
    }

    /// The first illegal step, counted from 1, and why it is illegal. A fault of the whole answer is at step 0.
    pub fn fault(&self) -> Option<(usize, &str)> {
        self.fault.as_ref().map(|fault| (fault.step, fault.why.as_str()))
    }

    /// The options of each search that gives this path, and this count of operations if one is stated, such as
    /// `` `algorithm: astar` ``. There are none unless the judge [looks for them](crate::Judge::conventions).
    pub fn conventions(&self) -> impl Iterator<Item = &str> {
        self.conventions.iter().map(String::as_str)
    }

    pub(crate) fn invalid(fault: Fault) -> Self {
        Self {
            is_shortest: false,
            steps: None,
            fault: Some(fault),
            conventions: Vec::new(),
            is_on_graph: false,
            miscounts: false,
        }
    }
}
