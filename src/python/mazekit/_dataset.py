"""`dataset`: many mazes as arrays."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import Error, wrong
from ._keywords import keywords, options_of, path_of
from ._tasks import perform

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

    from ._options import FilePath, Sampling

# These stand at the top of a recipe, and the other keywords under its `gen`.
_OF_RECIPE = {key: key for key in ("count", "seed", "unique", "sort")}


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Solved mazes as arrays of tiles, whose first axis is the maze. `data["grids"]` is `data.grids`.

    Smaller mazes are padded with wall, below and to the right. With `levels`, the tiles have an axis for them
    before the rows, and a place or a size has three numbers. -1 stands for a number that a maze lacks.

    Attributes:
        grids: (count, rows, columns), with 1 for wall and 0 for floor.
        solutions: The same shape, with 1 for each tile of a shortest path.
        starts: (count, 2), the row and the column of each start.
        ends: (count, 2), of the end that each path reaches.
        seeds: (count,), with which `generate` makes each maze again.
        sizes: (count, 2), the rows and the columns without the padding.
        steps: (count,), the moves from tile to tile along each path.
        splits: (count,), the name of each maze's split, or "" without `split`.
    """

    grids: NDArray[np.uint8]
    solutions: NDArray[np.uint8]
    starts: NDArray[np.int64]
    ends: NDArray[np.int64]
    seeds: NDArray[np.uint64]
    sizes: NDArray[np.int64]
    steps: NDArray[np.int64]
    splits: NDArray[np.str_]

    def split(self, name: str) -> Dataset:
        """Return the mazes of one split."""
        chosen = self.splits == str(name)
        if not chosen.any():
            raise wrong("name", name, f"one of the splits, {sorted(set(self.splits.tolist()) - {''})}")
        return Dataset(**{field: array[chosen] for field, array in vars(self).items()})

    def keys(self) -> list[str]:
        """List the arrays' names, so that `numpy.savez(path, **data)` saves them all."""
        return list(vars(self))

    def __getitem__(self, name: str) -> NDArray[Any]:
        if not isinstance(name, str):
            raise TypeError(f"a data set is indexed by an array's name, as in data['grids'][{name!r}]")
        array: NDArray[Any] = vars(self)[name]
        return array

    def __len__(self) -> int:
        return len(self.grids)

    def __eq__(self, other: object) -> bool:
        import numpy as np

        if not isinstance(other, Dataset):
            return NotImplemented
        return all(np.array_equal(array, other[name]) for name, array in vars(self).items())

    def __repr__(self) -> str:
        size = "x".join(map(str, reversed(self.grids.shape[1:])))
        return f"<mazekit.Dataset of {len(self)} mazes of {size} tiles>"


def dataset(count: int | FilePath, **options: Unpack[Sampling]) -> Dataset:
    """Make the different mazes that a recipe with this count, seed and `gen` makes, and solve them.

    The keywords are those of `generate`, and a recipe's `split`, `ramp`, `sort` and `unique`. A number may be
    a range, drawn for each maze: `size=range(5, 10)` or `braid="0..0.5"`. The path of a recipe may stand
    in place of all the arguments; its outputs are not written.

    >>> dataset(1000, seed=1, size=10).grids.shape
    (1000, 21, 21)
    """
    import numpy as np

    if isinstance(count, (str, os.PathLike)):
        if options:
            raise Error(f"`{next(iter(options))}` cannot go with a recipe's file, which has its own keys")
        arrays = perform(_native.Task.to_data_set, "batch", [], [path_of("count", count)])
    else:
        try:
            arrays = perform(_native.Task.to_data_set, "batch", [], [_recipe(count, dict(options))])
        except Error as error:
            # The user never saw the text that these would point into.
            raise Error(re.sub(r"^line \d+, column \d+: ", "", str(error)), error.kind) from None
    splits = arrays.pop("splits")
    return Dataset(**arrays, splits=np.array(splits) if splits else np.zeros(len(arrays["seeds"]), "U1"))


def _recipe(count: object, given: dict[str, Any]) -> bytes:
    if count is None:
        raise wrong("count", count, "a number of mazes")
    known = keywords("gen", "Maze") | _OF_RECIPE | {"ramp": "ramp", "split": "split"}
    recipe: dict[str, Any] = {"gen": {}}
    for name in ("ramp", "split"):
        mapping = given.pop(name, None)
        if isinstance(mapping, Mapping):
            recipe[name] = dict(options_of(mapping, {key: str(key) for key in mapping}))
        elif mapping is not None:
            raise wrong(name, mapping, "a dict")
    for key, text in options_of({"count": count, **given}, known):
        (recipe if key in _OF_RECIPE else recipe["gen"]).setdefault(key, []).append(text)
    # JSON is YAML.
    return json.dumps(recipe, ensure_ascii=False).encode(errors="replace")
