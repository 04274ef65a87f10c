"""Turns whatever holds a maze or a graph into the input of a task."""

from __future__ import annotations

import io
import json
import numbers
import os
import sys
from collections.abc import Mapping
from typing import Any

from ._errors import Error, wrong
from ._keywords import keywords, path_of
from ._puzzle import Puzzle
from ._tasks import Input

_EXPECTED = "a path, bytes, a 2-D array or a NetworkX graph"
_KINDS = ("start", "end", "dead-end", "junction", "corridor")


def input_of(source: Any, given: Mapping[str, Any]) -> tuple[Input, Mapping[str, Any]]:
    """Return the input, and the keywords with any nodes of a NetworkX graph turned into their names."""
    if isinstance(source, Puzzle):
        # The options for reading bear on a file.
        is_read_again = any(given.get(keyword) is not None for keyword in keywords("convert", "Input"))
        return source.__getstate__() if is_read_again else source._inner, given
    if isinstance(source, str) and ("\n" in source or not source):
        return _encoded(source), given
    if isinstance(source, (str, os.PathLike)):
        return path_of("source", source), given
    if isinstance(source, (bytes, bytearray, memoryview)):
        return bytes(source), given
    if isinstance(source, io.IOBase):
        content = source.read()
        return _encoded(content) if isinstance(content, str) else content, given
    if (networkx := sys.modules.get("networkx")) and isinstance(source, networkx.Graph):
        return _document(source), {**given, **_named_ends(source, given)}
    return _npy(source), given


def _encoded(text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeError:
        raise wrong("source", text, "valid Unicode") from None


def _npy(source: Any) -> bytes:
    import numpy as np

    try:
        array = np.asarray(source)
        if array.dtype == object:
            array = np.array(array.tolist())
    except (TypeError, ValueError):
        raise wrong("source", source, f"{_EXPECTED}; its rows must be equally long") from None
    if array.ndim == 0 or array.dtype.kind not in "biufSUT":
        raise wrong("source", source, f"{_EXPECTED}; an array holds real numbers or text")
    if array.dtype.kind == "T":
        array = np.array(array.tolist())
    elif array.dtype.kind == "f" and array.itemsize > 8:
        array = array.astype(np.float64)
    file = io.BytesIO()
    np.save(file, array)
    return file.getvalue()


def _document(graph: Any) -> bytes:
    """Write a NetworkX graph as mazekit's own JSON, which is never taken for anything else."""
    document = {
        "format": "mazekit-graph",
        "version": 1,
        "directed": graph.is_directed(),
        "graph": {"start_is_end": graph.graph.get("start_is_end") is True},
        "nodes": [_node(node, data) for node, data in graph.nodes(data=True)],
        "edges": [_edge(*edge) for edge in graph.edges(data="weight", default=1)],
    }
    return _encoded(json.dumps(document, ensure_ascii=False))


def _node(node: object, data: Mapping[str, Any]) -> dict[str, object]:
    entry: dict[str, object] = {"id": str(node)}
    if isinstance(kind := data.get("kind"), str) and kind in _KINDS:
        entry["kind"] = kind
    for axis in ("row", "col"):
        if isinstance(number := data.get(axis), numbers.Integral) and 0 <= int(number) < 2**32:
            entry[axis] = int(number)
    return entry


def _edge(source: object, target: object, weight: object) -> dict[str, object]:
    if not isinstance(weight, numbers.Real) or weight < 0 or not weight <= sys.float_info.max:
        message = f"the edge from {source!r} to {target!r} has the weight {weight!r}; a weight is 0 or more"
        raise Error(message, "input")
    return {"source": str(source), "target": str(target), "weight": float(weight)}


def _named_ends(graph: Any, given: Mapping[str, Any]) -> dict[str, object]:
    named: dict[str, object] = {}
    if (start := given.get("start")) is not None:
        named["start"] = str(start)
    if (end := given.get("end")) is not None:
        is_several = end not in graph and isinstance(end, (list, tuple, set, frozenset))
        named["end"] = [str(node) for node in (end if is_several else [end])]
    return named
