"""What mazes and graphs have in common: writing, pickling and a picture in a notebook."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import Error
from ._keywords import Options, keywords, options_of, path_of
from ._tasks import QUICK_PLACES, perform

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import FilePath, Saving

# A larger one is not drawn unasked.
_MOST_SHOWN_PLACES = 250_000


class Puzzle(ABC):
    """A maze or a graph."""

    __slots__ = ("_inner",)
    _inner: _native.Maze | _native.Graph

    def save(self, path: FilePath, to: str | None = None, **options: Unpack[Saving]) -> None:
        """Write a file, whole or not at all, as `mazekit convert` does.

        Its extension picks the format, unless `to` names one.
        """
        self._convert({"to": to, **options}, path_of("path", path))

    def to_bytes(self, to: str, **options: Unpack[Saving]) -> bytes:
        """Return what `save` would write in the format `to`."""
        return self._convert({"to": to, **options}, None)

    def to_text(self, to: str, **options: Unpack[Saving]) -> str:
        """Return the same as text, for a format such as "ascii", "matrix" or "json"."""
        try:
            return self.to_bytes(to, **options).decode()
        except UnicodeDecodeError:
            raise Error(f"`to` cannot be {to!r}, which is not text; use `to_bytes`") from None

    def __getstate__(self) -> bytes:
        return self._quietly("convert", [("to", "json")])

    def __setstate__(self, document: bytes) -> None:
        options = [("from", "json")]
        self._inner = perform(_native.Task.to_puzzle, "convert", options, [document], is_quiet=True)

    def __deepcopy__(self, memo: object) -> Puzzle:
        return self.__copy__()

    @abstractmethod
    def __copy__(self) -> Puzzle: ...

    @abstractmethod
    def _places(self) -> int: ...

    def _is_quick(self) -> bool:
        return self._places() <= QUICK_PLACES

    def _convert(self, options: dict[str, Any], path: str | None) -> bytes:
        return perform(
            _native.Task.run, "convert", options_of(options, keywords("convert")), [self._inner], path
        )

    def _quietly(self, verb: str, options: Options, is_quick: bool = False) -> bytes:
        return perform(_native.Task.run, verb, options, [self._inner], is_quick=is_quick, is_quiet=True)

    def _shown(self, options: Options) -> bytes | None:
        if self._places() > _MOST_SHOWN_PLACES:
            return None
        try:
            return self._quietly("render", [("to", "png"), *options])
        except Error:
            # The notebook then shows the `repr`.
            return None

    def _repr_png_(self) -> bytes | None:
        return self._shown([])
