"""A wrong argument raises `mazekit.Error`, which names it."""

import contextlib
import math
import typing

import networkx as nx
import numpy as np
import pytest

import mazekit
from mazekit import _keywords, _options

MAZE = mazekit.generate(size=3, seed=1)
ODD_VALUES = [
    -1,
    0,
    10**5000,
    math.nan,
    "",
    "\0",
    "\ud800",
    b"x",
    True,
    [],
    [[]],
    (1, 2, 3),
    {1: 2},
    object(),
]


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        (lambda: mazekit.generate(sise=3), "`sise`; did you mean `size`"),
        (lambda: mazekit.generate(solve=True), "`solve`"),
        (lambda: mazekit.generate(size=-1), "`size`"),
        (lambda: mazekit.generate(size=(1, 2, 3)), "`size`"),
        (lambda: mazekit.generate(size=2.5), "`size`"),
        (lambda: mazekit.generate(seed=2**64), "`seed`"),
        (lambda: mazekit.generate(braid=2), "`braid`"),
        (lambda: mazekit.generate(fill_mask="perhaps"), "`fill_mask`"),
        (lambda: mazekit.generate(algorithm="wilsen"), "`algorithm`.*'wilson'"),
        (lambda: mazekit.generate(newest=0.5), '`algorithm="growing-tree"`'),
        (lambda: mazekit.read(None), "`source`"),
        (lambda: mazekit.read([[0, 1], [0]]), "`source`"),
        (lambda: mazekit.read(np.zeros((2, 2), complex)), "`source`"),
        (lambda: mazekit.read(np.zeros((2, 2, 2, 2))), "dimensions"),
        (lambda: mazekit.read("missing.txt"), "missing.txt"),
        (lambda: mazekit.read(MAZE.grid(), format="nope"), "`format`"),
        (lambda: mazekit.read(nx.Graph([(1, 2, {"weight": "far"})])), "weight 'far'"),
        (lambda: mazekit.read(nx.Graph([(1, "1")])), "two nodes"),
        (lambda: mazekit.solve(MAZE, count=True), "`count`"),
        (lambda: mazekit.check(MAZE, [(0, 0), (0.1, 1)]), "`answer`"),
        (lambda: mazekit.check(MAZE, 5), "`answer`"),
        (lambda: mazekit.check(MAZE, "N", json=True), "`json`"),
        (lambda: mazekit.render(MAZE, 5), "`path`"),
        (lambda: mazekit.render(MAZE, wall_width=-1), "`wall_width`"),
        (lambda: mazekit.dataset(-1), "^count"),
        (lambda: mazekit.dataset(1, size="big"), "^size"),
        (lambda: mazekit.dataset(1, shape="hex"), "shape"),
        (lambda: mazekit.dataset(10**9, size=100), "`count`"),
        (lambda: mazekit.dataset(1, split=0.5), "`split`"),
        (lambda: mazekit.run("slove"), "'solve'"),
        (lambda: mazekit.Maze("maze.txt"), "mazekit.read"),
        (lambda: MAZE.to_text("png"), "`to`"),
        (lambda: MAZE.is_floor((1.5, 0)), "`place`"),
        (lambda: MAZE.neighbour((0, 0), -1), "`side`"),
        (lambda: MAZE.set_cost((0, 0), "dear"), "`cost`"),
        (lambda: MAZE.move_ends((1, 1)), "`ends`"),
        (lambda: MAZE.move_start((3, 0)), "`place`"),
    ],
)
def test_a_mistake_is_named(mistake, named):
    with pytest.raises(mazekit.Error, match=named):
        mistake()


@pytest.mark.parametrize(
    ("function", "typed"),
    [
        (mazekit.generate, _options.Generating),
        (lambda **given: mazekit.dataset(2, **given), _options.Sampling),
        (lambda **given: mazekit.solve(MAZE, **given), _options.Solving),
        (lambda **given: mazekit.render(MAZE, **given), _options.Rendering),
        (lambda source: mazekit.read(source), typing.TypedDict("Source", {"source": object})),
        (lambda answer: mazekit.check(MAZE, answer), typing.TypedDict("Answer", {"answer": object})),
    ],
)
def test_no_value_raises_anything_else(desk, function, typed):
    kinds = set()
    for keyword in typed.__annotations__:
        for value in ODD_VALUES:
            with contextlib.suppress(mazekit.MazeWarning):
                try:
                    function(**{keyword: value})
                except mazekit.Error as error:
                    kinds.add(error.kind)
    assert "usage" in kinds
    assert "bug" not in kinds


def test_a_warning_points_at_the_caller():
    with pytest.warns(mazekit.MazeWarning, match="`stairs` has no effect") as caught:
        mazekit.generate(stairs=0.5)
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        (_options.Generating, ("gen", "Maze")),
        (_options.Reading, ("convert", "Input")),
        (_options.Rendering, ("render",)),
    ],
)
def test_every_key_of_the_library_has_a_type(typed, keys):
    assert set(typed.__annotations__) == set(_keywords.keywords(*keys))
