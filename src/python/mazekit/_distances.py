"""How far each place of a maze is from some goals."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import call

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._maze import Maze, Place


class DistanceMap:
    """The way from everywhere to the nearest goal, in a maze as it was when `Maze.distances_to` was called.

    >>> distances = read([[0, 0, 1], [1, 0, 1], [1, 0, 0]]).distances_to([(2, 2)])
    >>> distances.distance((0, 0)), distances.next_step((0, 0))
    (4.0, (0, 1))
    """

    def __init__(self, maze: Maze, goals: Iterable[Sequence[int]]) -> None:
        self._maze = maze.__copy__()
        self._map(maze._all_inside(goals, "goals"))

    def distance(self, place: Sequence[int]) -> float | None:
        """Return the least cost of walking from here to a goal, if there is a way."""
        return self._inner.distance(self._maze._position(place))

    def next_step(self, place: Sequence[int]) -> Place | None:
        """Return the first move of a cheapest path from here. There is none on a goal, or without a way."""
        return self._inner.next_step(self._maze._inner, self._maze._position(place))

    def array(self) -> NDArray[np.float64]:
        """Return the distance of each place, which is `inf` for a wall and where there is no way."""
        return self._maze._by_level(call(self._inner.array, self._maze._inner, self._maze._is_quick()))

    def __getstate__(self) -> tuple[Any, ...]:
        return self._maze, self._goals

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._maze, goals = state
        self._map(goals)

    def __eq__(self, other: object) -> bool:
        return (
            self.__getstate__() == other.__getstate__() if isinstance(other, DistanceMap) else NotImplemented
        )

    def __repr__(self) -> str:
        return f"<mazekit.DistanceMap of {self._maze.width}x{self._maze.height} places>"

    def _map(self, goals: list[tuple[int, int]]) -> None:
        self._goals = goals
        self._inner = call(_native.DistanceMap, self._maze._inner, goals, self._maze._is_quick())
