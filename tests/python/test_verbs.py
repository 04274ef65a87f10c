"""Solving, checking, drawing, saving and measuring."""

import json
import re

import numpy as np
import pytest

import mazekit

ROOM = "S..\n...\n..E"


@pytest.mark.parametrize("kind", [{}, {"levels": 2}, {"shape": "round"}, {"weave": 1}, {"terrain": 5}])
@pytest.mark.parametrize("algorithm", ["dfs", "bfs", "astar"])
def test_a_solution_is_that_of_the_command_and_is_valid(desk, printed, kind, algorithm):
    maze = mazekit.generate(size=6, braid=0.5, seed=4, **kind)
    maze.save("maze.json")
    expected = json.loads(printed(f"solve maze.json --json --algorithm {algorithm}"))
    found = mazekit.solve(maze, algorithm=algorithm)
    assert found.path == [tuple(place) for place in expected["path"]]
    for field in ("solved", "steps", "cost", "pushes", "pops", "operations", "expanded"):
        assert getattr(found, field) == expected[field]
    assert mazekit.check(maze, found.path).steps == found.steps
    assert mazekit.check(maze, found)


def test_the_lesson_has_its_known_answer():
    found = mazekit.solve(mazekit.generate(size=4, seed=2).to_graph())
    assert (found.path, found.operations) == (["S", "G1", "G2", "G3", "E"], 9)


def test_no_path_is_no_error():
    maze = mazekit.generate(unsolvable=True, seed=1)
    found = mazekit.solve(maze)
    assert (bool(found), found.path, found.steps, found.cost) == (False, [], None, None)
    assert mazekit.check(maze, found.path).valid
    assert not mazekit.check(ROOM, []).valid


@pytest.mark.parametrize(
    "answer",
    [
        "EESS",
        ["right", "right", "down", "down"],
        np.array([[0, 0], [0, 1], [0, 2], [1, 2], [2, 2]]),
        list(np.array([[0, 0], [0, 1], [0, 2], [1, 2], [2, 2]])),
        np.array([[0, 0], [0, 1], [0, 2], [1, 2], [2, 2]], np.float32),
        {"path": "E E S S", "confidence": 0.5},
    ],
)
def test_an_answer_may_have_any_form(answer):
    assert mazekit.check(ROOM, answer) == mazekit.Verdict(True, True, 4, None, [])


def test_a_verdict_names_the_first_fault_and_the_conventions():
    assert mazekit.check(ROOM, [(0, 0), (0, 1), (2, 1)]).fault.step == 2
    assert not mazekit.check(ROOM, "ESWSEE").shortest
    conventions = mazekit.check(ROOM, "SSEE", conventions=True).conventions
    assert len(conventions) > 1
    for keywords in conventions:
        assert mazekit.solve(ROOM, **keywords).path == [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]


@pytest.mark.parametrize("extension", ["png", "svg", "pdf"])
def test_a_picture_is_that_of_the_command(desk, printed, extension):
    maze = mazekit.generate(seed=1)
    mazekit.render(maze, desk / f"out.{extension}", solve=True, wall_color="navy")
    expected = printed(f"gen --seed 1 --solve --wall-colour navy --to {extension}")
    assert (desk / f"out.{extension}").read_bytes() == expected
    assert mazekit.render(maze, to=extension, solve=True, wall_colour="navy") == expected


def test_a_notebook_shows_pictures():
    maze = mazekit.generate(seed=1, braid=1)
    found = mazekit.solve(maze, algorithm="bfs")
    assert maze._repr_png_() == mazekit.render(maze)
    assert found._repr_png_() == mazekit.render(found) == mazekit.render(maze, solver="bfs")
    assert mazekit.render(mazekit.solve(maze, last=True)) == mazekit.render(maze, last=True)
    assert maze.to_graph()._repr_png_().startswith(b"\x89PNG")
    assert list(mazekit.render(maze)._repr_mimebundle_()) == ["image/png"]
    assert list(mazekit.render(maze, to="svg")._repr_mimebundle_()) == ["image/svg+xml"]
    assert mazekit.generate(size=(1000, 251))._repr_png_() is None


@pytest.mark.parametrize("name", ["maze.txt", "maze.yaml", "maze.npy", "maze.tmx", "maze.png"])
def test_what_is_saved_reads_back(desk, name):
    maze = mazekit.generate(size=(6, 4), seed=1)
    maze.save(name)
    assert mazekit.read(name).to_cells() == maze


def test_an_input_is_never_overwritten(desk):
    mazekit.generate(seed=1).save("maze.png")
    before = (desk / "maze.png").read_bytes()
    with pytest.raises(mazekit.Error, match="never overwritten"):
        mazekit.render("maze.png", "maze.png", solve=True)
    assert (desk / "maze.png").read_bytes() == before


def test_paths_are_counted_and_listed():
    # OEIS A007764
    assert mazekit.count_paths(np.zeros((10, 10))) == 41044208702632496804
    assert len({tuple(path) for path in mazekit.all_paths(ROOM)}) == 12
    with pytest.warns(mazekit.MazeWarning, match="at least 5"):
        assert len(mazekit.all_paths(ROOM, limit=5)) == 5


def test_reports_are_plain_data():
    assert mazekit.stats(mazekit.generate(size=(8, 5)))["cells"] == 40
    assert mazekit.inspect(ROOM)["kind"] == "tiles"
    operations = mazekit.trace(ROOM)
    assert operations[0] == {"op": "push", "node": (0, 0)}
    assert len(operations) == mazekit.solve(ROOM).operations


def test_a_recipe_writes_its_files(desk, root):
    stored = root / "tests/stored/v1"
    (desk / "recipe.yaml").write_bytes((stored / "recipe.yaml").read_bytes())
    mazekit.batch("recipe.yaml")
    # The stored lines name no section.
    lines = re.sub(r'"section":"\w+",', "", (desk / "recipe.jsonl").read_text())
    assert lines == (stored / "recipe.jsonl").read_text()


def test_any_subcommand_runs(root, printed):
    paths = [root / "samples/Maze1.txt", root / "samples/eight-way.txt"]
    assert mazekit.run("stats", *paths, json=True) == printed(f"stats {paths[0]} {paths[1]} --json")
