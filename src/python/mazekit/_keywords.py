"""Turns keywords into the keys of a task, and their values into the text that the flags take."""

from __future__ import annotations

import numbers
import os
from collections.abc import Mapping
from functools import cache
from typing import Any

from . import _native
from ._errors import Error, call, keyword_of, wrong

Options = list[tuple[str, str]]

# A list for one of these keys is one value, with this between its items.
_JOINTS = {"size": "x", "paper": "x", "start": ",", "end": ",", "order": ","}
# Any whole number that an option takes is smaller, and Python refuses to print a huge one.
_HUGE = 2**128


@cache
def keywords(verb: str, *headings: str) -> dict[str, str]:
    """Map each keyword of a verb to its key: all of them, or only those under some headings of its help."""
    keys = [key for key, heading in call(_native.keys, verb) if heading in headings or not headings]
    return {keyword_of(name): key for key in keys for name in (key, key.replace("colour", "color"))}


def options_of(given: Mapping[str, object], known: Mapping[str, str]) -> Options:
    """List a key and a text for each value. A keyword that is None counts as left out."""
    options = []
    for keyword, value in given.items():
        key = known.get(keyword)
        if key is None:
            raise _unknown(keyword, known)
        if type(value) is int and value.bit_length() <= 64:
            options.append((key, str(value)))
        elif value is not None:
            options += [(key, text) for text in _texts(key, value)]
    return options


def path_of(name: str, value: object) -> str:
    """Check an argument that names a file."""
    if not isinstance(value, (str, os.PathLike)):
        raise wrong(name, value, "a path")
    return _text(name, value)


def _unknown(keyword: str, known: Mapping[str, str]) -> Error:
    import difflib

    near = difflib.get_close_matches(str(keyword), known, n=1)
    advice = f"did you mean `{near[0]}`?" if near else f"choose from {', '.join(known)}"
    return Error(f"unknown keyword `{keyword}`; {advice}")


def _texts(key: str, value: Any) -> list[str]:
    if isinstance(value, str):
        return [_text(key, value)]
    if hasattr(value, "tolist"):
        value = value.tolist()
    if key == "require" and isinstance(value, Mapping):
        return [f"{_text(key, measure)}={_bounds(bounds)}" for measure, bounds in value.items()]
    if not isinstance(value, (list, tuple)):
        return [_text(key, value)]
    # One place begins with a number, and several ends with a place or a name.
    if key == "require" or (key == "end" and not (value and isinstance(value[0], numbers.Number))):
        return [_joined(key, item) for item in value]
    return [_joined(key, value)]


def _joined(key: str, value: Any) -> str:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if key in _JOINTS and isinstance(value, (list, tuple)):
        return _JOINTS[key].join([_text(key, item) for item in value])
    return _text(key, value)


def _bounds(bounds: object) -> str:
    if isinstance(bounds, (list, tuple)) and len(bounds) == 2:
        return "..".join("" if bound is None else _text("require", bound) for bound in bounds)
    return _text("require", bounds)


def _text(key: str, value: object) -> str:
    if isinstance(value, str):
        if not value.isascii():
            try:
                os.fsencode(value)
            except UnicodeError:
                raise wrong(keyword_of(key), value, "valid Unicode") from None
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, (int, numbers.Integral)):
        if abs(int(value)) < _HUGE:
            return str(int(value))
    elif isinstance(value, (float, numbers.Real)):
        return repr(float(value))
    elif isinstance(value, os.PathLike):
        return _text(key, os.fsdecode(value))
    elif isinstance(value, range) and value and value.step == 1:
        return f"{_text(key, value[0])}..{_text(key, value[-1])}"
    raise wrong(keyword_of(key), value, "a number or a text, as the flag takes it")
