"""The `mazekit` command against maze-dataset itself, in both directions."""

import json
import subprocess

import pytest

np = pytest.importorskip("numpy")
maze_dataset = pytest.importorskip("maze_dataset")
tokenization = pytest.importorskip("maze_dataset.tokenization")

pytestmark = pytest.mark.filterwarnings("ignore:.*only supports legacy UT strings")

COUNT = 25
DEFAULT = tokenization.MazeTokenizerModular()
SPACED = tokenization.MazeTokenizer(tokenization_mode=tokenization.TokenizationMode.AOTP_CTT_indexed)


def run(*arguments, text=""):
    command = ["mazekit", *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def objects(lines):
    return [json.loads(line) for line in lines.splitlines()]


def tiles(maze):
    """maze-dataset's own drawing, in the values of a target array."""
    return [[" #SEX".index(symbol) for symbol in row] for row in maze.as_ascii().splitlines()]


def theirs(generator, **options):
    make = getattr(maze_dataset.LatticeMazeGenerators, generator)
    config = maze_dataset.MazeDatasetConfig(
        name="theirs", grid_n=11, n_mazes=COUNT, maze_ctor=make, maze_ctor_kwargs=options
    )
    return maze_dataset.MazeDataset.generate(config).mazes


def lines_of(mazes, tokenizer=DEFAULT):
    return "".join(" ".join(maze.as_tokens(tokenizer)) + "\n" for maze in mazes)


@pytest.mark.parametrize("tokenizer", [DEFAULT, SPACED], ids=["default", "spaced"])
def test_their_tokens_are_the_mazes_that_they_draw(tokenizer, tmp_path):
    for maze in theirs("gen_dfs"):
        run("convert", "--solve", "-o", tmp_path / "maze.npy", text=lines_of([maze], tokenizer))
        assert np.load(tmp_path / "maze.npy").tolist() == tiles(maze)


@pytest.mark.parametrize(
    ("generator", "options"),
    [("gen_wilson", {}), ("gen_dfs_percolation", {"p": 0.2}), ("gen_dfs", {"accessible_cells": 30})],
)
def test_their_sets_have_their_shortest_paths(generator, options, tmp_path):
    mazes, file = theirs(generator, **options), tmp_path / "set.txt"
    file.write_text(lines_of(mazes))
    solved = objects(run("solve", file, "--algorithm", "bfs", "--json"))
    assert [row["steps"] + 1 for row in solved] == [len(maze.solution) for maze in mazes]
    assert objects(run("check", file, file, "--json"))[-1]["shortest"] == COUNT


@pytest.mark.parametrize("options", ["size: 12, ends: random, braid: 0.4", "size: 5, closed: true"])
def test_they_read_our_tokens_as_our_arrays(options, tmp_path):
    recipe = tmp_path / "recipe.yaml"
    outputs = "[{file: set.tokens, solve: true}, {file: set.npy, solve: true}]"
    recipe.write_text(f"seed: 1\ncount: {COUNT}\ngen: {{{options}}}\noutputs: {outputs}\n")
    run("batch", recipe)
    lines = (tmp_path / "set.tokens").read_text().splitlines()
    for line, array in zip(lines, np.load(tmp_path / "set.npy"), strict=True):
        maze = maze_dataset.SolvedMaze.from_tokens(line.split(), DEFAULT)
        assert tiles(maze) == array.tolist()
        assert len(maze.find_shortest_path(maze.start_pos, maze.end_pos)) == len(maze.solution)
        assert set(line.split()) <= set(DEFAULT.token_arr)


def test_they_read_an_unsolved_maze():
    line = run("gen", "--size", "6", "--ends", "corners", "--seed", "1", "--to", "tokens")
    maze = maze_dataset.LatticeMaze.from_tokens(line.split(), DEFAULT)
    assert (list(maze.start_pos), list(maze.end_pos), maze.connection_list.sum()) == ([0, 0], [5, 5], 35)
