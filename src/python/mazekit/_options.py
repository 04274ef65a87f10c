"""The types of the keywords, for type checkers and editors. The command's help says what they mean."""

from __future__ import annotations

import os
from collections.abc import Hashable, Mapping, Sequence
from typing import IO, TYPE_CHECKING, Any, TypeAlias, TypedDict

if TYPE_CHECKING:
    import networkx as nx
    from numpy.typing import ArrayLike

    from ._graph import Graph
    from ._maze import Maze

FilePath: TypeAlias = "str | os.PathLike[str]"
Source: TypeAlias = "Maze | Graph | FilePath | bytes | IO[Any] | ArrayLike | nx.Graph[Any]"
#: Such as (3, 4), "3,4" or (0, 3, "N").
Spot: TypeAlias = "str | Sequence[int | str]"
#: In millimetres, or with its unit, such as "0.5in".
Length: TypeAlias = "float | str"


class _Carving(TypedDict, total=False):
    seed: int | None
    algorithm: str
    shape: str
    wrap: str | None
    terrain: int | None
    mask: FilePath | None
    outline: str | None
    text: str | None
    solution_picture: FilePath | None
    mask_parts: str
    fill_mask: bool
    keep_proportions: bool
    ends: str
    start: Spot
    end: Spot | Sequence[Spot]
    closed: bool
    unsolvable: bool
    require: str | Sequence[str] | Mapping[str, int | str | range | tuple[int | None, int | None]]
    difficulty: str | None
    attempts: int
    solvable: bool


class Generating(_Carving, total=False):
    """The keywords of `generate`."""

    size: int | tuple[int, int] | str
    levels: int
    exits: int
    braid: float
    weave: float
    stairs: float
    newest: float
    density: float


class Sampling(_Carving, total=False):
    """The keywords of `dataset`, where a number may be a range."""

    size: int | tuple[int, int] | range | str
    levels: int | range | str
    exits: int | range | str
    braid: float | str
    stairs: float | str
    newest: float | str
    density: float | str
    unique: str
    sort: str
    split: Mapping[str, float]
    ramp: Mapping[str, range | str]


class Reading(TypedDict, total=False):
    """The keywords of `read`. A start or an end may also be a symbol, a name or a NetworkX node."""

    format: str
    wall: str | int
    start: Spot | Hashable
    end: Spot | Hashable | Sequence[Spot | Hashable]
    moves: int | str
    wrap: str | None
    directed: bool


class _Searching(TypedDict, total=False):
    order: str | Sequence[str]
    push: str
    last: bool


class Solving(Reading, _Searching, total=False):
    """The keywords of `solve`."""

    algorithm: str


class _Drawing(_Searching, total=False):
    solve: bool
    solver: str
    explored: bool
    labels: bool
    graph: bool
    matrix: bool
    title: str
    heat: bool
    tiles: bool
    animate: str
    speed: float
    style: str
    cell: int
    wall_width: int
    theme: str
    background: str
    wall_colour: str
    wall_color: str
    path_colour: str
    path_color: str
    start_colour: str
    start_color: str
    end_colour: str
    end_color: str
    start_picture: FilePath
    end_picture: FilePath
    start_label: str
    end_label: str
    instruction: str
    font: FilePath
    dpi: int
    paper: str | tuple[Length, Length]
    margin: Length
    bleed: Length
    line_width: Length
    cut: bool
    cell_size: Length
    wall_thickness: Length
    wall_height: Length
    base_thickness: Length


class Rendering(Reading, _Drawing, total=False):
    """The keywords of `render`."""

    to: str
    overlay: bool
    plain: bool


class Saving(_Drawing, total=False):
    """The keywords of `save`, besides `to`."""

    seed: int
    lay_out: bool
    closed: bool
