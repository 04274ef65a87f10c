//! The options of `solve`.

use std::path::PathBuf;

use crate::error::{Result, error};
use crate::search::Search;

#[derive(Clone, Debug, Default)]
pub(in crate::task) struct SolveOptions {
    pub(super) algorithm: Option<Search>,
    pub(in crate::task) all: bool,
    pub(in crate::task) last: bool,
    pub(in crate::task) count: bool,
    pub(in crate::task) limit: Option<u64>,
    pub(in crate::task) scenarios: Option<PathBuf>,
    pub(in crate::task) summary: bool,
    pub(in crate::task) trace: bool,
}

impl SolveOptions {
    pub(in crate::task) fn search(&self) -> Search {
        self.algorithm.unwrap_or(Search::DepthFirst)
    }

    pub(in crate::task) fn check(&self, is_json: bool) -> Result<()> {
        let (backtracks, has_scenarios) = (self.all || self.last || self.count, self.scenarios.is_some());
        let modes = [self.all, self.last, self.count, has_scenarios];
        let fault = match self.algorithm {
            _ if modes.iter().filter(|&&is_set| is_set).count() > 1 => {
                "give only one of `all`, `last`, `count` and `scenarios`"
            }
            _ if self.trace && (is_json || has_scenarios) => "`trace` cannot go with `json` or `scenarios`",
            Some(search) if backtracks && search != Search::DepthFirst => {
                "`all`, `last` and `count` backtrack depth first; leave out `algorithm`"
            }
            Some(search) if has_scenarios && !matches!(search, Search::AStar | Search::Dijkstra) => {
                "scenarios list least costs, so `algorithm` can only be astar or dijkstra"
            }
            _ if self.limit.is_some() && !self.all && !self.count => "`limit` goes with `all` or `count`",
            _ => return Ok(()),
        };
        Err(error!(Usage, "{fault}"))
    }
}
