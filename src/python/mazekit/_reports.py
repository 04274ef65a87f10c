"""Pictures, measures and whatever else the command writes."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, overload

from . import _native
from ._errors import Error, warn, wrong
from ._keywords import keywords, options_of, path_of
from ._picture import Picture
from ._solving import Solution
from ._sources import input_of
from ._tasks import Input, perform

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import FilePath, Reading, Rendering, Solving, Source


@overload
def render(source: Source | Solution, path: None = None, **options: Unpack[Rendering]) -> Picture: ...
@overload
def render(source: Source | Solution, path: FilePath, **options: Unpack[Rendering]) -> None: ...
def render(
    source: Source | Solution, path: FilePath | None = None, **options: Unpack[Rendering]
) -> Picture | None:
    """Draw a maze, a graph, a solution or whatever `read` takes. The keywords are those of `mazekit render`.

    The extension of `path` picks PNG, SVG, PDF, GIF, JPEG or STL. Without a path, the picture is returned,
    as a PNG or an animation's GIF unless `to` names another format.

    >>> render([[0, 0, 1], [1, 0, 1], [1, 0, 0]], solve=True, theme="dark")[1:4]
    b'PNG'
    """
    given: dict[str, Any] = dict(options)
    if isinstance(source, Solution):
        given = {**source._drawing(), **given}
        source = source._puzzle
    if path is not None:
        _run("render", [source], path_of("path", path), given)
        return None
    given["to"] = given.get("to") or ("gif" if given.get("animate") else "svg" if given.get("cut") else "png")
    return Picture(_run("render", [source], None, given))


def stats(source: Source, **options: Unpack[Reading]) -> dict[str, Any]:
    """Measure a maze or a graph, with the fields of `mazekit stats --json`.

    >>> stats([[0, 0, 1], [1, 0, 1], [1, 0, 0]])["solution_steps"]
    4
    """
    return _objects("stats", source, options)[0]


def inspect(source: Source, **options: Unpack[Reading]) -> dict[str, Any]:
    """Say how a source is understood, and why, with the fields of `mazekit inspect --json`."""
    return _objects("inspect", source, options)[0]


def count_paths(source: Source, **options: Unpack[Reading]) -> int:
    """Count the simple paths, without walking them. Where that is too hard, warn and return a lower bound.

    >>> count_paths([[0] * 7] * 7)
    575780564
    """
    [total] = _objects("solve", source, {**options, "count": True})
    return _count(total)


def all_paths(source: Source, limit: int = 10_000, **options: Unpack[Solving]) -> list[list[Any]]:
    """List the simple paths by backtracking, with a warning if `limit` is reached. 0 is no limit."""
    *paths, total = _objects("solve", source, {**options, "all": True, "limit": limit})
    _count(total)
    return [[_place(place) for place in found["path"]] for found in paths]


def trace(source: Source, **options: Unpack[Solving]) -> list[dict[str, Any]]:
    """List each push and pop of a search, with its `op` and `node`, and `g` and `h` where it has them."""
    *operations, _ = _objects("solve", source, {**options, "trace": True})
    return [{**operation, "node": _place(operation["node"])} for operation in operations]


def batch(recipe: FilePath, *, allow_outside: bool = False) -> None:
    """Write all the files of a YAML recipe, or none of them, as `mazekit batch` does."""
    options = options_of({"allow_outside": allow_outside}, keywords("batch"))
    perform(_native.Task.run, "batch", options, [path_of("recipe", recipe)])


def run(verb: str, *sources: Source, output: FilePath | None = None, **options: object) -> bytes:
    """Run any subcommand with its flags as keywords, and return what it would print.

    >>> run("solve", [[0, 0, 1], [1, 0, 1], [1, 0, 0]], summary=True).splitlines()[0]
    b'Steps: 4'
    """
    if not isinstance(verb, str) or not verb.isascii():
        raise wrong("verb", verb, 'a subcommand, such as "solve"')
    return _run(verb, list(sources), None if output is None else path_of("output", output), options)


def _run(verb: str, sources: list[Source], output: str | None, given: Mapping[str, Any]) -> bytes:
    inputs: list[Input] = []
    for source in sources:
        content, given = input_of(source, given)
        inputs.append(content)
    if sum(isinstance(content, bytes) for content in inputs) > 1:
        raise Error("only one of the `sources` can be bytes or an array; give paths, or `read` them first")
    return perform(_native.Task.run, verb, options_of(given, keywords(verb)), inputs, output)


def _objects(verb: str, source: Source, given: Mapping[str, Any]) -> list[dict[str, Any]]:
    lines = _run(verb, [source], None, {**given, "json": True}).splitlines()
    return [json.loads(line, parse_int=_whole_number) for line in lines]


def _whole_number(digits: str) -> int:
    """Read a count of paths, which may have more digits than `int` takes."""
    try:
        return int(digits)
    except ValueError:
        import decimal

        return int(decimal.Decimal(digits))


def _count(total: Mapping[str, Any]) -> int:
    count: int = total["paths"]
    if not total["complete"]:
        warn(f"there are at least {count} paths, and there may be more")
    return count


def _place(place: list[int] | str) -> tuple[int, ...] | str:
    return place if isinstance(place, str) else tuple(place)
