"""A maze: what it holds, how to edit it, and its other forms."""

from __future__ import annotations

import contextlib
import io
import operator
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from . import _native
from ._distances import DistanceMap
from ._errors import Error, call, wrong
from ._graph import Graph
from ._puzzle import Puzzle

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    _Number = TypeVar("_Number", bound=np.generic)

#: A row and a column from 0, after the level in a maze that has several.
Place = tuple[int, ...]

# No maze reaches this position.
_OUTSIDE = (2**31, 2**31)
_MOST_SIDES = 16


class Segment(NamedTuple):
    """One side of a cell, clockwise from `first` to `last`. Points are (x, y), as for `Maze.centre`."""

    place: Place
    side: int
    first: tuple[float, float]
    last: tuple[float, float]
    #: The centre of its circle, if it is an arc of a round maze.
    arc_centre: tuple[float, float] | None


class Maze(Puzzle):
    """A maze with its start and its ends, as `generate` and `read` give it.

    It is made either of cells, with thin walls between them, or of tiles, which are wall or floor. A place
    is `(row, column)` of a cell or a tile, or `(level, row, column)` where there are levels. A side is an
    index into `walls(place)`: for a square 0 is north, 1 east, 2 south and 3 west.

    Mazes are equal when their walls, ends, moves and costs are. An edit never changes a copy or a solution.
    """

    __slots__ = ()
    _inner: _native.Maze

    def __init__(self, inner: _native.Maze) -> None:
        if type(inner) is not _native.Maze:
            raise Error("a maze comes from `mazekit.generate` or `mazekit.read`")
        self._inner = inner

    @property
    def width(self) -> int:
        """The number of columns, or of cells in a round maze's outer ring."""
        return self._inner.size()[2]

    @property
    def height(self) -> int:
        """The number of rows or rings of one level."""
        return self._inner.size()[1]

    @property
    def levels(self) -> int:
        """The number of floors."""
        return self._inner.size()[0]

    @property
    def shape(self) -> str:
        """The shape of the cells, such as "square" or "hex"."""
        return self._inner.shape()

    @property
    def is_tiles(self) -> bool:
        """Whether it is made of tiles, and not of cells."""
        return self._inner.is_tiles()

    @property
    def wrap(self) -> str | None:
        """The edges that lead to the opposite ones: "x", "y" or "both"."""
        return self._inner.wrap()

    @property
    def moves(self) -> str:
        """The moves between tiles: "4", "8" or "8-strict"."""
        return self._inner.moves()

    @property
    def seed(self) -> int | None:
        """The seed that makes this maze again, if it was generated and has not been edited."""
        return self._inner.seed()

    @property
    def start(self) -> Place | None:
        """The start. For an opening in a maze of cells, this is the cell that it leads to."""
        return self._inner.start()

    @property
    def ends(self) -> list[Place]:
        """The ends, in reading order. A path may stop at any of them."""
        return self._inner.ends()

    def cells(self) -> list[Place]:
        """List every cell or floor tile, in reading order."""
        return self._inner.cells()

    def dead_ends(self) -> list[Place]:
        """List the places with at most one way out, apart from the start and the ends."""
        return self._inner.dead_ends()

    def rooms(self) -> list[tuple[slice, slice]]:
        """List the rows and the columns of each room of a dungeon, so that `grid()[room]` is that room."""
        return [(slice(*bounds[:2]), slice(*bounds[2:])) for bounds in self._inner.rooms()]

    def is_floor(self, place: Sequence[int]) -> bool:
        """Tell whether one can stand here: not on a wall, in a masked cell or outside."""
        return self._inner.is_floor(self._position(place))

    def cost(self, place: Sequence[int]) -> float | None:
        """Return the cost of entering a place, if it is floor."""
        return self._inner.cost(self._position(place))

    def walls(self, place: Sequence[int]) -> list[bool]:
        """Tell for each side of a floor place, clockwise, whether it has a wall."""
        return self._inner.walls(self._position(place))

    def neighbours(self, place: Sequence[int]) -> list[Place]:
        """List where one can go in one move, clockwise from north, and then up and down."""
        return self._inner.neighbours(self._position(place))

    def neighbour(self, place: Sequence[int], side: int) -> Place | None:
        """Return where a move through one side leads, unless a wall or the outside is there."""
        return self._inner.neighbour(self._position(place), _side(side))

    def centre(self, place: Sequence[int]) -> tuple[float, float] | None:
        """Return the middle of a place as (x, y), in cells from the top left, with y pointing down."""
        return self._inner.centre(self._position(place))

    def wall_segments(self) -> list[Segment]:
        """List every wall once, for drawing a maze of any shape."""
        return [Segment(*segment) for segment in self._inner.wall_segments()]

    def distances_to(self, goals: Iterable[Sequence[int]]) -> DistanceMap:
        """Map the way from everywhere to the nearest of these places, such as `ends`, in one pass."""
        return DistanceMap(self, goals)

    def set_wall(self, place: Sequence[int], side: int, is_wall: bool) -> None:
        """Build or remove the wall on one side of a cell. Among tiles, that is the tile on that side."""
        call(self._inner.set_wall, self._inside(place), _side(side), bool(is_wall))

    def set_floor(self, place: Sequence[int], is_floor: bool) -> None:
        """Make a tile floor or wall, or add or take out a cell."""
        call(self._inner.set_floor, self._inside(place), bool(is_floor))

    def set_stairs(self, place: Sequence[int], has_stairs: bool) -> None:
        """Build or remove the stairs from a cell up to the next level."""
        call(self._inner.set_stairs, self._inside(place), bool(has_stairs))

    def set_cost(self, place: Sequence[int], cost: float) -> None:
        """Set the cost of entering a place: any finite number from 0 up."""
        position = self._inside(place)
        try:
            call(self._inner.set_cost, position, cost)
        except (TypeError, OverflowError):
            raise wrong("cost", cost, "a number") from None

    def move_start(self, place: Sequence[int]) -> None:
        """Put the start on a cell or a floor tile."""
        call(self._inner.move_start, self._inside(place))

    def move_ends(self, ends: Iterable[Sequence[int]]) -> None:
        """Replace the ends with these places."""
        call(self._inner.move_ends, self._all_inside(ends, "ends"))

    def grid(self, *, marks: bool = True) -> NDArray[np.uint8]:
        """Return the tiles of a square maze, with 1 for wall and 0 for floor, as `--to grid` has them.

        Where that has `S` and `E`, since the walls do not show the ends, this has 2 and 3 unless `marks` is
        false or the maze has terrain or levels. Levels add a first axis, with the stairs between each two.
        """
        import numpy as np

        tiles = self.to_tiles()
        is_quick = tiles._is_quick()
        if marks:
            # A file of numpy's refuses levels and terrain.
            with contextlib.suppress(Error):
                grid: NDArray[np.uint8] = np.load(
                    io.BytesIO(tiles._quietly("convert", [("to", "npy")], is_quick))
                )
                return grid
        return tiles._by_level(call(tiles._inner.wall_array, is_quick))

    def costs(self) -> NDArray[np.float64]:
        """Return the cost of entering each place, which is `inf` where there is no floor."""
        return self._by_level(call(self._inner.cost_array, self._is_quick()))

    def to_tiles(self) -> Maze:
        """Return the maze as tiles, whose places are those of `grid`."""
        return Maze(call(self._inner.to_tiles, self._is_quick()))

    def to_cells(self) -> Maze:
        """Return the cells that these tiles draw."""
        return Maze(call(self._inner.to_cells, self._is_quick()))

    def to_graph(self, *, every_cell: bool = False) -> Graph:
        """Return the graph of the start, the dead ends, the junctions and the ends, or of every cell."""
        return Graph(call(self._inner.to_graph, bool(every_cell), self._is_quick()))

    def __copy__(self) -> Maze:
        return Maze(self._inner.copy())

    def __eq__(self, other: object) -> bool:
        return self._inner.equals(other._inner) if isinstance(other, Maze) else NotImplemented

    def __repr__(self) -> str:
        unit = "tiles" if self.is_tiles else f"{self.shape} cells"
        levels = f" on {self.levels} levels" if self.levels > 1 else ""
        seed = "" if self.seed is None else f", seed {self.seed}"
        return f"<mazekit.Maze of {self.width}x{self.height} {unit}{levels}{seed}>"

    def __str__(self) -> str:
        """Draw a small, flat maze of squares as text."""
        if not self._is_quick():
            return repr(self)
        try:
            return self._quietly("convert", [("to", "blocks" if self.is_tiles else "ascii")]).decode()[:-1]
        except Error:
            return repr(self)

    def _places(self) -> int:
        levels, rows, columns = self._inner.size()
        return levels * rows * columns

    def _by_level(self, array: NDArray[_Number]) -> NDArray[_Number]:
        return array.reshape(self._inner.size()) if self.levels > 1 else array

    def _position(self, place: Sequence[int], name: str = "place") -> tuple[int, int]:
        """Turn a place into the library's position, whose rows run on through the levels."""
        levels, rows, columns = self._inner.size()
        try:
            level, row, column = map(operator.index, place if levels > 1 else (0, *place))
        except (TypeError, ValueError):
            raise wrong(name, place, "(level, row, column)" if levels > 1 else "(row, column)") from None
        is_inside = 0 <= level < levels and 0 <= row < rows and 0 <= column < columns
        return (level * rows + row, column) if is_inside else _OUTSIDE

    def _inside(self, place: Sequence[int], name: str = "place") -> tuple[int, int]:
        position = self._position(place, name)
        if position == _OUTSIDE:
            raise wrong(name, place, f"a place within {self.height} rows and {self.width} columns")
        return position

    def _all_inside(self, places: Iterable[Sequence[int]], name: str) -> list[tuple[int, int]]:
        if not isinstance(places, Iterable):
            raise wrong(name, places, "a list of places")
        return [self._inside(place, name) for place in places]


def _side(side: int) -> int:
    if not hasattr(side, "__index__") or not 0 <= operator.index(side) < _MOST_SIDES:
        raise wrong("side", side, "an index into `walls(place)`")
    return operator.index(side)
