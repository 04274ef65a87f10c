"""`dataset`, against the lines of the same recipe."""

import json
import runpy

import numpy as np
import pytest

import mazekit


def test_the_arrays_hold_the_lines_of_the_same_recipe(desk):
    (desk / "set.yaml").write_text(
        "{seed: 3, count: 50, gen: {size: 3..6, braid: 0.4, ends: random}, split: {train: 0.8, test: 0.2},"
        " outputs: [{file: set.jsonl}]}"
    )
    data = mazekit.dataset(
        50, seed=3, size=range(3, 7), braid=0.4, ends="random", split={"train": 0.8, "test": 0.2}
    )
    assert data == mazekit.dataset("set.yaml")
    assert (data.grids.shape, data.grids.dtype, len(data.split("test"))) == ((50, 13, 13), np.uint8, 10)
    mazekit.batch("set.yaml")
    lines = [json.loads(line) for line in (desk / "set.jsonl").read_text().splitlines()]
    for n, line in zip(range(50), lines, strict=True):
        grid = np.array([list(map(int, row)) for row in line["grid"]])
        padding = [(0, 13 - side) for side in grid.shape]
        assert np.array_equal(data.grids[n], np.pad(grid, padding, constant_values=1))
        assert np.argwhere(data.solutions[n]).tolist() == sorted(line["path"])
        assert (data.starts[n].tolist(), data.ends[n].tolist()) == (line["start"], line["end"])
        assert (data.seeds[n], data.splits[n], tuple(data.sizes[n])) == (
            line["seed"],
            line["split"],
            grid.shape,
        )


def test_a_seed_makes_its_maze_again():
    data = mazekit.dataset(5, seed=1, size=(7, 4), algorithm="wilson", require={"dead_ends": 9})
    for grid, seed in zip(data.grids, data.seeds, strict=True):
        assert np.array_equal(mazekit.generate(size=(7, 4), algorithm="wilson", seed=seed).grid(), grid)


def test_a_ramp_rises_and_a_sort_orders():
    assert mazekit.dataset(3, seed=1, ramp={"size": range(2, 5)}).sizes[:, 0].tolist() == [5, 7, 9]
    steps = mazekit.dataset(20, seed=1, sort="solution_steps").steps
    assert steps.tolist() == sorted(steps) != sorted(steps, reverse=True)


def test_what_the_arrays_lack_is_a_warning():
    with pytest.warns(mazekit.MazeWarning, match="2 of the 2 mazes have no path"):
        assert mazekit.dataset(2, unsolvable=True).steps.tolist() == [-1, -1]
    with pytest.warns(mazekit.MazeWarning, match="terrain"):
        mazekit.dataset(2, terrain=5)


def test_numpy_saves_a_data_set(desk):
    data = mazekit.dataset(4, seed=1)
    np.savez("set.npz", **data)
    with np.load("set.npz") as saved:
        assert mazekit.Dataset(**saved) == data


def test_the_sample_gives_inputs_and_targets(root):
    mazes = runpy.run_path(str(root / "samples/python/torch_dataset.py"))["Mazes"](20, size=6, seed=1)
    (walls, start, end), target = mazes[7]
    assert (len(mazes), target.shape, target.dtype) == (20, (13, 13), np.float32)
    assert (np.argwhere(start).tolist(), np.argwhere(end).tolist()) == ([[1, 0]], [[11, 12]])
    assert sorted(mazekit.solve(walls).path) == [tuple(tile) for tile in np.argwhere(target)]
