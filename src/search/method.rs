//! The search behind a picture or an answer key. Both use this, and so they agree.

use super::{Observer, Order, Push, Search, Solution, Solver};
use crate::error::{Notes, Result, error};
use crate::graph::Graph;
use crate::puzzle::Puzzle;

/// What was asked for. Whatever is left out has its default.
#[derive(Clone, Debug, Default)]
pub(crate) struct Method {
    pub(crate) search: Option<Search>,
    pub(crate) order: Option<Order>,
    pub(crate) push: Option<Push>,
    pub(crate) is_last: bool,
}

impl Method {
    pub(crate) fn search(&self) -> Search {
        self.search.unwrap_or(Search::DepthFirst)
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.is_last && (self.search() != Search::DepthFirst || self.push == Some(Push::All)) {
            return Err(error!(Usage, "`last` backtracks depth first; leave out `solver` and `push`"));
        }
        Ok(())
    }

    pub(crate) fn warn_of_idle_options(&self, notes: &mut Notes) {
        if self.order.is_some() && !self.search().takes_an_order() {
            notes.warn("`order` has no effect, since it bears only on the paths of dfs, bfs and tremaux");
        }
        if self.push.is_some() && self.search() != Search::DepthFirst {
            notes.warn("`push` has no effect, since it bears only on the path of dfs");
        }
    }

    pub(crate) fn run(&self, puzzle: &Puzzle, observer: Observer<'_>) -> Result<Solution> {
        let (order, push) = (self.order.clone().unwrap_or_default(), self.push.unwrap_or(Push::One));
        let solver = Solver { search: self.search(), order, push };
        match self.is_last {
            true => solver.last_path_observed(puzzle, observer),
            false => solver.solve_observed(puzzle, observer),
        }
    }

    /// The option that needs a maze's walls or directions, which its graph lacks.
    pub(crate) fn needs_cells(&self) -> Option<String> {
        match (self.search(), &self.order) {
            (search @ (Search::WallFollower | Search::JumpPoints), _) => Some(format!("`solver: {search}`")),
            (_, Some(order)) if ![Order::FORWARD, Order::REVERSE].contains(order) => {
                Some(format!("`order: {order}`"))
            }
            _ => None,
        }
    }

    /// A maze's graph as it is searched: as its matrix has it, unless the search goes by the corridors' costs.
    pub(crate) fn view_of(&self, graph: &Graph) -> Puzzle {
        match self.search() {
            Search::Dijkstra | Search::AStar | Search::Bidirectional | Search::Greedy => graph.clone(),
            _ => graph.as_in_matrix(),
        }
        .into()
    }

    /// Whether what was pushed and not yet popped is the path so far.
    pub(crate) fn holds_the_path(&self) -> bool {
        self.search().keeps_a_stack() && !self.pushes_all()
    }

    fn pushes_all(&self) -> bool {
        self.search() == Search::DepthFirst && self.push == Some(Push::All)
    }

    /// For a caption.
    pub(crate) fn name(&self) -> String {
        let search = match self.search() {
            Search::DepthFirst => "Depth first",
            Search::BreadthFirst => "Breadth first",
            Search::Dijkstra => "Dijkstra",
            Search::AStar => "A*",
            Search::WallFollower => "Wall follower",
            Search::DeadEndFill => "Dead-end filling",
            Search::Greedy => "Greedy best first",
            Search::Bidirectional => "Bidirectional",
            Search::JumpPoints => "Jump point search",
            Search::Tremaux => "Trémaux",
        };
        let order = self.order.as_ref().filter(|_| self.search().takes_an_order());
        let details = [
            order.map(|order| format!(", order {order}")),
            self.pushes_all().then(|| ", push all".to_owned()),
            self.is_last.then(|| ", last path".to_owned()),
        ];
        details.into_iter().flatten().fold(search.to_owned(), |name, detail| name + &detail)
    }
}
