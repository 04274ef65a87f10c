//! The options of `solve`.

use std::path::PathBuf;

use super::optional::Optional;
use crate::error::{Notes, Result, error};
use crate::search::{Order, Push, Search, Solver};

#[derive(Clone, Debug, Default)]
pub(in crate::task) struct SolveOptions {
    pub(in crate::task) algorithm: Option<Search>,
    pub(super) order: Option<Order>,
    pub(super) push: Option<Push>,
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

    pub(in crate::task) fn solver(&self) -> Solver {
        Solver::new()
            .algorithm(self.search())
            .maybe(self.order.clone(), Solver::order)
            .maybe(self.push, Solver::push)
    }

    pub(in crate::task) fn check(&self, notes: &mut Notes) -> Result<()> {
        let is_idle = self.count && !self.trace || self.scenarios.is_some() && self.algorithm.is_none();
        if self.order.is_some() && (is_idle || !self.search().takes_an_order()) {
            notes.warn("`order` has no effect, since it bears only on the paths of dfs, bfs and tremaux");
        }
        if self.push.is_some() && (is_idle && !self.count || self.search() != Search::DepthFirst) {
            notes.warn("`push` has no effect, since it bears only on the path of dfs");
        }
        let (backtracks, has_scenarios) = (self.all || self.last || self.count, self.scenarios.is_some());
        let modes = [self.all, self.last, self.count, has_scenarios];
        let fault = match self.algorithm {
            _ if modes.iter().filter(|&&is_set| is_set).count() > 1 => {
                "give only one of `all`, `last`, `count` and `scenarios`"
            }
            _ if self.trace && has_scenarios => "`trace` cannot go with `scenarios`",
            _ if backtracks && self.push == Some(Push::All) => {
                "`all`, `last` and `count` keep the path on the stack, so `push` can only be one"
            }
            Some(search) if backtracks && search != Search::DepthFirst => {
                "`all`, `last` and `count` backtrack depth first; leave out `algorithm`"
            }
            _ if self.limit.is_some() && !self.all && !self.count => "`limit` goes with `all` or `count`",
            _ => return Ok(()),
        };
        Err(error!(Usage, "{fault}"))
    }
}
