"""Mazes, graphs and solutions as Python objects."""

import copy
import math
import pickle

import pytest

import mazekit

EAST, SOUTH = 1, 2


def objects():
    maze = mazekit.generate(size=5, seed=1, levels=2, terrain=3, weave=0.5)
    graph = maze.to_graph()
    found = mazekit.solve(maze)
    yield from (maze, graph, found, mazekit.solve(graph), mazekit.check(maze, "N"))
    yield mazekit.generate(algorithm="rooms", seed=1)
    yield mazekit.dataset(3, size=4)
    yield mazekit.render(graph)
    yield maze.distances_to(maze.ends)


@pytest.mark.parametrize("original", [*objects()], ids=lambda original: type(original).__name__)
def test_pickles_and_copies_are_equal(original):
    for twin in (pickle.loads(pickle.dumps(original)), copy.copy(original), copy.deepcopy(original)):
        assert (twin, type(twin), repr(twin)) == (original, type(original), repr(original))
    assert original != "something else"


def test_an_error_survives_pickling():
    with pytest.raises(mazekit.Error) as caught:
        mazekit.read("0 0 0\n0 0\n0 0 0", format="grid")
    twin = pickle.loads(pickle.dumps(caught.value))
    assert (str(twin), twin.kind, twin.line) == (str(caught.value), "input", 2)


def test_a_maze_tells_of_its_places():
    maze = mazekit.read("S.#\n#..\n#.E")
    assert str(maze).count("#") == 3
    assert (maze.width, maze.height, maze.levels, maze.is_tiles, maze.moves) == (3, 3, 1, True, "4")
    assert maze.cells() == [(0, 0), (0, 1), (1, 1), (1, 2), (2, 1), (2, 2)]
    assert maze.neighbours((1, 1)) == [(0, 1), (1, 2), (2, 1)]
    assert maze.walls((1, 1)) == [False, False, False, True]
    assert (maze.neighbour((0, 0), EAST), maze.neighbour((0, 0), SOUTH)) == ((0, 1), None)
    assert not any(map(maze.is_floor, [(0, 2), (-1, 0), (0, 3), (2**80, 0)]))
    assert (maze.neighbours((-1, 0)), maze.centre((9, 9)), maze.centre((0, 2))) == ([], None, (2.5, 0.5))


def test_a_perfect_maze_has_its_walls_and_dead_ends():
    maze = mazekit.generate(size=(6, 4), seed=1, closed=True)
    assert len(maze.wall_segments()) == 6 * 5 + 7 * 4 - (6 * 4 - 1)
    assert all(maze.walls(wall.place)[wall.side] for wall in maze.wall_segments())
    assert len(maze.dead_ends()) == mazekit.stats(maze)["dead_ends"]


def test_rooms_are_slices_of_the_grid():
    dungeon = mazekit.generate(algorithm="rooms", seed=1)
    assert {bool((dungeon.grid()[room] != 1).all()) for room in dungeon.rooms()} == {True}


def test_an_edit_changes_no_copy_and_no_solution():
    maze = mazekit.read("S#E\n.#.\n...", wall="#")
    twin, before = copy.copy(maze), mazekit.solve(maze)
    maze.set_wall((0, 0), EAST, False)
    maze.set_floor((1, 1), True)
    maze.set_cost((0, 1), 9)
    assert maze.costs()[0].tolist() == [1, 9, 1]
    assert mazekit.solve(maze, algorithm="dijkstra").cost == 4
    maze.move_start((2, 0))
    maze.move_ends([(2, 2)])
    assert mazekit.solve(maze, algorithm="bfs").path == [(2, 0), (2, 1), (2, 2)]
    assert (len(before.path), mazekit.solve(twin), twin.costs()[0, 1]) == (7, before, math.inf)


def test_places_begin_with_their_level():
    tower = mazekit.generate(size=3, levels=2, seed=1)
    tower.set_stairs((0, 1, 2), True)
    assert (1, 1, 2) in tower.neighbours((0, 1, 2))
    assert (tower.height, tower.ends, tower.costs().shape) == (3, [(1, 2, 2)], (2, 3, 3))


@pytest.mark.parametrize("kind", [{"terrain": 5}, {"levels": 2}])
def test_a_distance_map_agrees_with_a_search_from_each_place(kind):
    maze = mazekit.generate(size=4, braid=0.5, seed=1, **kind)
    distances = maze.distances_to(maze.ends)
    for place in maze.cells():
        maze.move_start(place)
        cost, step = mazekit.solve(maze, algorithm="dijkstra").cost, distances.next_step(place)
        assert distances.distance(place) == distances.array()[place] == cost
        assert place in maze.ends if step is None else distances.distance(step) + maze.cost(step) == cost
