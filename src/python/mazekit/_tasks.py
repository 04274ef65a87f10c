"""Runs a task, and passes on its notes and its error."""

from __future__ import annotations

import atexit
from collections.abc import Callable
from typing import TypeVar

from . import _native
from ._errors import error_of, report
from ._keywords import Options

_Result = TypeVar("_Result")

#: A maze, a graph, the bytes of a file, or its path.
Input = _native.Maze | _native.Graph | bytes | str

#: Work on no more places than this takes a millisecond or so. It is done at once, with the interpreter's
#: lock held, since handing it to another thread would often take longer.
QUICK_PLACES = 10_000


def perform(
    method: Callable[[_native.Task], _Result],
    verb: str,
    options: Options,
    inputs: list[Input],
    output: str | None = None,
    *,
    is_quick: bool = False,
    is_quiet: bool = False,
) -> _Result:
    """Get one of a task's results."""
    task = None
    try:
        task = _native.Task(verb, options, inputs, output, is_quick)
        return method(task)
    except _native.Failure as failure:
        raise error_of(failure) from None
    except BaseException:
        # The task was interrupted. It cleans up when it next looks, but the process may end before that.
        atexit.unregister(_native.remove_unfinished_files)
        atexit.register(_native.remove_unfinished_files)
        raise
    finally:
        if task and not is_quiet:
            report(task.take_notes())
