"""A graph of named vertices."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import Error
from ._keywords import keywords, options_of
from ._puzzle import Puzzle
from ._tasks import perform

if TYPE_CHECKING:
    import networkx as nx

    from ._maze import Maze


class Graph(Puzzle):
    """Named vertices and weighted edges, with a start and its ends, from `read` or `Maze.to_graph`."""

    __slots__ = ()
    _inner: _native.Graph

    def __init__(self, inner: _native.Graph) -> None:
        if type(inner) is not _native.Graph:
            raise Error("a graph comes from `mazekit.read` or `Maze.to_graph`")
        self._inner = inner

    @property
    def names(self) -> list[str]:
        """The vertices' names, in order."""
        return self._inner.names()

    @property
    def edges(self) -> list[tuple[str, str, float]]:
        """The source, the target and the weight of each edge. Parallel edges and loops are kept."""
        names = self.names
        return [(names[source], names[target], weight) for source, target, weight in self._inner.edges()]

    @property
    def directed(self) -> bool:
        """Whether an edge leads only from its source to its target."""
        return self._inner.is_directed()

    @property
    def start(self) -> str | None:
        """The vertex where every path begins."""
        return self._inner.start()

    @property
    def ends(self) -> list[str]:
        """The vertices where a path may stop."""
        return self._inner.ends()

    def to_maze(self, *, seed: int | None = None) -> Maze:
        """Lay the graph out as a maze. The seed picks the layout."""
        from ._maze import Maze

        options = options_of({"lay_out": True, "seed": seed}, keywords("convert"))
        maze = perform(_native.Task.to_puzzle, "convert", options, [self._inner])
        assert isinstance(maze, _native.Maze)
        return Maze(maze)

    def to_networkx(self) -> nx.MultiGraph[str]:
        """Return a NetworkX `MultiGraph` or `MultiDiGraph`, since two corridors may join the same vertices.

        Each node has its `kind`, and its `row` and `col` if it came from a maze. Each edge has its `weight`.
        """
        import networkx as nx

        graph: nx.MultiGraph[str] = nx.MultiDiGraph() if self.directed else nx.MultiGraph()
        for name, kind, position in zip(
            self.names, self._inner.kinds(), self._inner.positions(), strict=True
        ):
            graph.add_node(name, kind=kind, **({"row": position[0], "col": position[1]} if position else {}))
        graph.add_weighted_edges_from(self.edges)
        if self.start in self.ends:
            graph.graph["start_is_end"] = True
        return graph

    def __copy__(self) -> Graph:
        return Graph(self._inner)

    def __eq__(self, other: object) -> bool:
        return self._contents() == other._contents() if isinstance(other, Graph) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._places(), self.start))

    def __repr__(self) -> str:
        edges = f"{self._inner.edge_count()} {'one-way ' if self.directed else ''}edges"
        return f"<mazekit.Graph of {self._inner.vertex_count()} vertices and {edges}>"

    def _contents(self) -> tuple[Any, ...]:
        """Leave out the order of the edges, and the way round of those that lead both ways."""
        turn = tuple if self.directed else sorted
        edges = sorted((*turn(edge[:2]), edge[2]) for edge in self._inner.edges())
        return self.directed, self.start, self.ends, self.names, edges

    def _places(self) -> int:
        return self._inner.vertex_count() + self._inner.edge_count()
