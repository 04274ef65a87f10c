"""Generate, convert, solve and draw mazes.

>>> import mazekit
>>> maze = mazekit.generate(size=(20, 10), algorithm="wilson", seed=7)
>>> found = mazekit.solve(maze, algorithm="bfs")
>>> mazekit.check(maze, found.path).shortest
True

A keyword is one of the command's flags, with `_` for `-`; `mazekit gen --help` explains those of
`generate`. Failures raise `Error`, doubts go through `warnings`, and guesses through `logging`.
"""

from . import _native
from ._checking import Fault, Verdict, check
from ._dataset import Dataset, dataset
from ._distances import DistanceMap
from ._errors import Error, MazeWarning
from ._graph import Graph
from ._making import generate, read
from ._maze import Maze, Segment
from ._picture import Picture
from ._reports import all_paths, batch, count_paths, inspect, render, run, stats, trace
from ._solving import Solution, solve

__version__ = _native.VERSION

__all__ = [
    "Dataset",
    "DistanceMap",
    "Error",
    "Fault",
    "Graph",
    "Maze",
    "MazeWarning",
    "Picture",
    "Segment",
    "Solution",
    "Verdict",
    "all_paths",
    "batch",
    "check",
    "count_paths",
    "dataset",
    "generate",
    "inspect",
    "read",
    "render",
    "run",
    "solve",
    "stats",
    "trace",
]

# Tracebacks and pickles then name `mazekit.Maze`, wherever it is defined.
for _name in __all__:
    globals()[_name].__module__ = __name__
