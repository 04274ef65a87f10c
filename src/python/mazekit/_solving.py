"""`solve`, and what it finds."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _native
from ._graph import Graph
from ._keywords import keywords, options_of
from ._making import read_first
from ._maze import Maze
from ._tasks import perform

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import Solving, Source


class Solution:
    """A path, or the lack of one, and the work that it took. It is true if there is a path.

    Attributes:
        steps: The number of moves, or None without a path.
        cost: 1 for a move, √2 for a diagonal, times the terrain; in a graph, the weights. None likewise.
        pushes: How often a place went onto the search's stack or queue.
        pops: How often one came off it.
        operations: Pushes plus pops.
        expanded: How many different places the search expanded.
    """

    def __init__(self, inner: _native.Solution, puzzle: Maze | Graph, options: Mapping[str, Any]) -> None:
        self._inner, self._puzzle, self._options = inner, puzzle, options
        self.steps: int | None = inner.steps()
        self.cost: float | None = inner.cost()
        self.pushes, self.pops, self.operations, self.expanded = inner.work()

    @property
    def solved(self) -> bool:
        """Whether a path was found."""
        return self.steps is not None

    @cached_property
    def path(self) -> list[Any]:
        """The places of a maze, or the names in a graph, from the start to an end; empty without a path."""
        if isinstance(self._puzzle, Maze):
            return self._inner.places(self._puzzle._inner)
        return self._inner.names()

    def __bool__(self) -> bool:
        return self.solved

    def __eq__(self, other: object) -> bool:
        return self._contents() == other._contents() if isinstance(other, Solution) else NotImplemented

    def __repr__(self) -> str:
        found = f"of {self.steps} steps" if self else "with no path"
        return f"<mazekit.Solution {found}, after {self.operations} operations>"

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_inner"} | {"path": self.path}

    def _contents(self) -> tuple[Any, ...]:
        return self.cost, self.pushes, self.pops, self.expanded, self.path

    def _drawing(self) -> dict[str, Any]:
        """Return the keywords with which `render` draws this very path."""
        options = dict(self._options)
        search = options.pop("algorithm", None) or "dfs"
        return options if options.get("last") else {**options, "solver": search}

    def _repr_png_(self) -> bytes | None:
        return self._puzzle._shown(options_of(self._drawing(), keywords("render")))


def solve(source: Source, **options: Unpack[Solving]) -> Solution:
    """Look for one path from the start to an end, depth first unless `algorithm` names another search.

    Finding none is no error. The source is a maze, a graph or whatever `read` takes, with its keywords.

    >>> solve([[0, 0, 1], [1, 0, 1], [1, 0, 0]], algorithm="bfs").path
    [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2)]
    """
    puzzle, given = read_first(source, options)
    puzzle = puzzle.__copy__()
    texts = options_of(given, keywords("solve"))
    found = perform(_native.Task.to_solution, "solve", texts, [puzzle._inner], is_quick=puzzle._is_quick())
    return Solution(found, puzzle, given)
