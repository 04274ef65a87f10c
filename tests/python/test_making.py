"""`generate` and `read`."""

import io
import json
import logging

import networkx as nx
import numpy as np
import pytest

import mazekit

BEND = [[0, 0, 1, 1], [1, 0, 0, 1], [1, 1, 0, 0]]
BEND_PATH = [(0, 0), (0, 1), (1, 1), (1, 2), (2, 2), (2, 3)]


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({"size": (20, 10), "algorithm": "wilson"}, "--size 20x10 --algorithm wilson"),
        ({"size": 150, "algorithm": "kruskal"}, "--size 150 --algorithm kruskal"),
        ({"size": np.int64(6), "shape": "hex", "braid": np.float32(0.5)}, "--size 6 --shape hex --braid 0.5"),
        (
            {"levels": 2, "weave": 0.5, "wrap": "x", "terrain": 4},
            "--levels 2 --weave 0.5 --wrap x --terrain 4",
        ),
        ({"start": (0, 3, "N"), "end": [(4, 4), "5,5"]}, "--start 0,3,N --end 4,4 --end 5,5"),
        ({"end": np.array([2, 3]), "closed": True, "mask": None}, "--end 2,3 --closed"),
        ({"require": {"dead_ends": range(14, 16)}}, "--require dead_ends=14..15"),
        ({"require": {"solution_steps": (60, None)}}, "--require solution_steps=60.."),
        (
            {"outline": "heart", "difficulty": "hard", "size": 12},
            "--outline heart --difficulty hard --size 12",
        ),
    ],
)
def test_a_seed_gives_the_maze_of_the_command(printed, keywords, flags):
    assert mazekit.generate(seed=7, **keywords).to_bytes("json") == printed(f"gen --seed 7 --to json {flags}")


def test_a_drawn_seed_makes_the_maze_again():
    maze = mazekit.generate()
    assert mazekit.generate(seed=maze.seed) == maze != mazekit.generate()


@pytest.mark.parametrize("ends", ["sides", "random"])
def test_a_grid_is_that_of_the_command_and_reads_back(printed, ends):
    maze = mazekit.generate(size=(5, 3), seed=2, ends=ends)
    text = printed(f"gen --size 5x3 --seed 2 --ends {ends} --to grid")
    assert maze.grid().dtype == np.uint8
    assert (
        maze.grid().tolist() == np.loadtxt(io.BytesIO(text.replace(b"S", b"2").replace(b"E", b"3"))).tolist()
    )
    assert np.array_equal(maze.grid(marks=False), maze.grid() == 1)
    assert mazekit.read(maze.grid()).to_cells() == maze


def test_terrain_leaves_the_grid_as_it_is():
    assert np.array_equal(mazekit.generate(terrain=5, seed=1).grid(), mazekit.generate(seed=1).grid())


def test_a_grid_of_levels_has_an_axis_for_them():
    maze = mazekit.generate(size=(4, 3), levels=2, seed=1)
    assert maze.grid().shape == (3, 7, 9)
    assert [tuple(place) for place in np.argwhere(maze.grid() == 0)] == maze.to_tiles().cells()


@pytest.mark.parametrize(
    "source",
    [
        BEND,
        tuple(map(tuple, BEND)),
        *(np.array(BEND, dtype) for dtype in ["?", "u1", "i8", ">i2", "f2", "f8", "g", "O", "U1", "S1"]),
        np.asfortranarray(BEND),
        np.kron(BEND, [[1, 1], [1, 1]])[::2, ::2],
        np.array(BEND)[::-1].copy()[::-1],
        ["..##", "#..#", "##.."],
        "0011\n1001\n1100",
        b"0 0 1 1\n1 0 0 1\n1 1 0 0\n",
        bytearray(b"S.##\n#..#\n##.E"),
    ],
)
def test_rows_are_read_however_they_are_held(source):
    assert mazekit.solve(mazekit.read(source)).path == BEND_PATH


def test_files_are_read_by_path_or_open(root):
    path = root / "tests/stored/v1/maze.json"
    with path.open() as text, path.open("rb") as binary:
        mazes = [mazekit.read(source) for source in (path, str(path), text, binary)]
    assert [(maze.width, maze.start, maze.ends) for maze in mazes] == [(3, (0, 0), [(2, 2)])] * 4


def test_reading_takes_its_keywords():
    maze = mazekit.read(1 - np.array(BEND), wall=0, start=(2, 3), end=(0, 1), moves=8)
    assert mazekit.solve(maze, algorithm="bfs").path == [(2, 3), (1, 2), (0, 1)]
    assert mazekit.solve(mazekit.read(BEND), start=(1, 2)).path == BEND_PATH[3:]
    assert isinstance(mazekit.read([[0, 1], [1, 0]], format="matrix"), mazekit.Graph)


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph])
def test_a_networkx_graph_has_the_distances_that_networkx_finds(kind):
    graph, random = kind(nx.grid_2d_graph(5, 4)), np.random.default_rng(1)
    for *_, data in graph.edges(data=True):
        data["weight"] = random.integers(1, 9)
    read = mazekit.read(graph, start=(0, 1), end=(4, 2))
    found = mazekit.solve(read, algorithm="dijkstra")
    assert found.cost == nx.dijkstra_path_length(graph, (0, 1), (4, 2))
    assert read.directed == graph.is_directed()
    assert mazekit.check(read, nx.dijkstra_path(graph, (0, 1), (4, 2))).shortest


def test_numbered_nodes_can_be_several_ends():
    assert mazekit.read(nx.path_graph(5), start=2, end=[0, 4]).ends == ["0", "4"]


def test_a_graph_goes_to_networkx_and_back():
    maze = mazekit.generate(braid=0.5, seed=3, exits=2)
    graph = maze.to_graph()
    network = graph.to_networkx()
    nearest = min(nx.dijkstra_path_length(network, "S", end) for end in graph.ends)
    assert nearest == mazekit.solve(maze, algorithm="bfs").steps
    assert mazekit.read(network) == graph
    assert dict(network.nodes(data=True)) == {
        node.pop("id"): node for node in json.loads(graph.to_text("json"))["nodes"]
    }
    assert nx.is_tree(mazekit.generate(seed=3).to_graph(every_cell=True).to_networkx())


def test_a_graph_is_laid_out_as_a_maze(root):
    graph = mazekit.read(root / "samples/Maze1.txt")
    assert nx.is_isomorphic(graph.to_maze(seed=1).to_graph().to_networkx(), graph.to_networkx())


def test_a_guess_is_logged(caplog):
    with caplog.at_level(logging.INFO, "mazekit"):
        mazekit.read(nx.path_graph(3))
    assert "starting at the first vertex" in caplog.text
