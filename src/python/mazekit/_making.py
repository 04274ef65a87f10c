"""`generate` and `read`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from . import _native
from ._graph import Graph
from ._keywords import keywords, options_of
from ._maze import Maze
from ._sources import input_of
from ._tasks import QUICK_PLACES, perform

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import Generating, Reading, Source

# With no other keywords than these, the size alone says how long a maze takes.
_LIGHT = frozenset({"seed", "size", "algorithm", "shape", "braid", "ends", "start", "end", "closed"})


def generate(**options: Unpack[Generating]) -> Maze:
    """Make a random maze. The keywords are the flags of `mazekit gen`, and a seed gives the same maze.

    `size` is one number or (columns, rows). `require` maps a field of `stats` to a number, a `range` or
    (least, most), with None for no bound.

    >>> generate(size=(20, 10), algorithm="wilson", seed=7)
    <mazekit.Maze of 20x10 square cells, seed 7>
    >>> hard = generate(size=12, seed=1, require={"solution_steps": (80, None)})
    """
    texts = options_of(options, keywords("gen", "Maze"))
    maze = perform(_native.Task.to_puzzle, "gen", texts, [], is_quick=_is_quick(options))
    assert isinstance(maze, _native.Maze)
    return Maze(maze)


def _is_quick(options: Mapping[str, Any]) -> bool:
    size = options.get("size", 1)
    # A random walk along a narrow maze takes as long as in a square one of that length.
    side = max(size) if type(size) is tuple and set(map(type, size)) == {int} else size
    return type(side) is int and side * side <= QUICK_PLACES and options.keys() <= _LIGHT


def read(source: Source, **options: Unpack[Reading]) -> Maze | Graph:
    """Read a maze or a graph in any format, which is told from the content unless `format` names it.

    The source is a path, bytes, an open file, a text of several lines, a 2-D array or a NetworkX graph,
    whose nodes are then named by `str`. The other keywords are the command's flags for its input.

    >>> read([[0, 0, 1], [1, 0, 1], [1, 0, 0]]).ends
    [(2, 2)]
    """
    content, given = input_of(source, options)
    texts = options_of(given, keywords("convert", "Input"))
    puzzle = perform(_native.Task.to_puzzle, "convert", texts, [content])
    return Maze(puzzle) if isinstance(puzzle, _native.Maze) else Graph(puzzle)


def read_first(source: Source, given: Mapping[str, Any]) -> tuple[Maze | Graph, Mapping[str, Any]]:
    """Read a source unless it is a maze or a graph as it stands, and return the keywords that are left."""
    reading = keywords("convert", "Input")
    if isinstance(source, (Maze, Graph)) and reading.keys().isdisjoint(given):
        return source, given
    own = {keyword: value for keyword, value in given.items() if keyword in reading}
    return read(source, **own), {keyword: value for keyword, value in given.items() if keyword not in own}
