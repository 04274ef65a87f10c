"""`check`, and its verdict."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _native
from ._errors import call, respelled, wrong
from ._graph import Graph
from ._keywords import keywords, options_of
from ._making import read_first
from ._solving import Solution

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import Reading, Source


class Fault(NamedTuple):
    """The first illegal step, counted from 1, and why. A fault of the whole answer is at step 0."""

    step: int
    why: str


@dataclass(frozen=True)
class Verdict:
    """What `check` finds of an answer. It is true if the answer is valid.

    Attributes:
        valid: Whether it is a legal path from the start to an end, or rightly says that there is none.
        shortest: Whether it is valid, and no other path is shorter or cheaper.
        steps: The moves along a valid path.
        fault: What is wrong with an answer that is not valid.
        conventions: If they were asked for, each set of keywords with which `solve` gives this answer.
    """

    valid: bool
    shortest: bool
    steps: int | None
    fault: Fault | None
    conventions: list[dict[str, str]]

    def __bool__(self) -> bool:
        return self.valid


def check(
    source: Source,
    answer: Solution | str | Iterable[Any],
    *,
    conventions: bool = False,
    **options: Unpack[Reading],
) -> Verdict:
    """Judge an answer: a solution, a list or an array of places, names or moves, or any text that holds one.

    An empty list claims that there is no path. To find the `conventions` takes about 80 searches.

    >>> check([[0, 0, 1], [1, 0, 1], [1, 0, 0]], "right, down, left").fault
    Fault(step=3, why='W from (1, 1): a wall is in the way')
    """
    options_of(dict.fromkeys(options), keywords("check", "Input"))
    puzzle, _ = read_first(source, options)
    text = _text_of(answer.path if isinstance(answer, Solution) else answer, isinstance(puzzle, Graph))
    is_quick = puzzle._is_quick() and not conventions
    valid, shortest, steps, fault, agreeing = call(
        _native.judge, puzzle._inner, text, bool(conventions), is_quick
    )
    return Verdict(
        valid,
        shortest,
        steps,
        None if fault is None else Fault(fault[0], respelled(fault[1])),
        [dict(option.split(": ") for option in search.strip("`").split("` `")) for search in agreeing],
    )


def _text_of(answer: Any, has_names: bool) -> str:
    if isinstance(answer, str):
        # Half of a surrogate pair in a model's output must not stop the judging.
        return answer.encode(errors="replace").decode()
    try:
        if isinstance(answer, (bytes, bytearray)):
            return answer.decode()
        if isinstance(answer, Mapping):
            return json.dumps(answer, default=_listed)
        path = [str(place) for place in answer] if has_names else list(answer)
        plain = json.loads(json.dumps(path, default=_listed, allow_nan=False), parse_float=_whole)
        return json.dumps({"path": plain})
    except (TypeError, ValueError, AttributeError):
        raise wrong(
            "answer", answer, "a solution, a text, or a list of names, moves or whole places"
        ) from None


def _listed(array: Any) -> Any:
    return array.tolist()


def _whole(digits: str) -> int:
    """Read a float, such as a model gives. The judge would take `1.0` for two numbers."""
    if not float(digits).is_integer():
        raise ValueError(digits)
    return int(float(digits))
