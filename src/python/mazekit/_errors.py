"""Errors, warnings and notes, with options spelled as keywords."""

from __future__ import annotations

import re
import reprlib
import sys
import warnings
from collections.abc import Callable, Iterable
from typing import ParamSpec, TypeVar

from . import _native

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

# What is in quotes is the user's own text.
_OPTION = r"(?<!')`([a-z][a-z-]*)(?:: ([^`]+))?`"


class Error(Exception):
    """Whatever mazekit refuses or cannot do.

    Attributes:
        kind: "usage", "input", "ambiguous", "unsupported", "limit", "exhausted" or "io".
        line: The line of the input at fault, counted from 1, if there is one.
        column: Its column, likewise.
    """

    def __init__(
        self, message: str, kind: str = "usage", line: int | None = None, column: int | None = None
    ) -> None:
        super().__init__(message)
        self.kind, self.line, self.column = kind, line, column


class MazeWarning(UserWarning):
    """Something was doubtful, was lost, or had no effect."""


def wrong(name: str, value: object, expected: str) -> Error:
    """Name an argument that is not what it should be."""
    try:
        shown = reprlib.repr(value)
    except ValueError:
        shown = "so large"
    return Error(f"`{name}` cannot be {shown}: expected {expected}")


def keyword_of(key: str) -> str:
    """Spell an option's key as a keyword. `from` is Python's own."""
    return "format" if key == "from" else key.replace("-", "_")


def respelled(message: str) -> str:
    """Turn `wall-width` into `wall_width`, and `from: grid` into `format="grid"`."""

    def option(match: re.Match[str]) -> str:
        keyword, value = keyword_of(match[1]), match[2]
        if value is None:
            return f"`{keyword}`"
        is_literal = value.isdigit() or value.startswith("'")
        return f"`{keyword}={value}`" if is_literal else f'`{keyword}="{value}"`'

    return re.sub(_OPTION, option, message)


def error_of(failure: _native.Failure) -> Error:
    """Make the public error. Bytes from Python are the library's standard input, and have no name."""
    message, kind, line, column = failure.args
    return Error(respelled(re.sub(r"^standard (in|out)put: ", "", message)), kind, line, column)


def call(
    native: Callable[_Arguments, _Result], *arguments: _Arguments.args, **keywords: _Arguments.kwargs
) -> _Result:
    """Call a native function that may fail."""
    try:
        return native(*arguments, **keywords)
    except _native.Failure as failure:
        raise error_of(failure) from None


def warn(message: str) -> None:
    """Warn at the line that called mazekit."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, MazeWarning, stacklevel=level)


def report(notes: Iterable[str]) -> None:
    """Pass on a task's warnings, and log its other notes."""
    for note in notes:
        label, _, message = note.partition(": ")
        if label in ("warning", "error"):
            warn(respelled(message))
        # A maze knows its own seed, and nobody listens unless `logging` has been imported.
        elif label != "seed" and (logging := sys.modules.get("logging")):
            logging.getLogger("mazekit").info("%s", respelled(message if label == "note" else note))
