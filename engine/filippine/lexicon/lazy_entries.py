"""The entries of a result, read from the index only when they are asked for."""

from collections.abc import Sequence
from typing import overload

from filippine.lexicon.merged_index import MergedIndex
from filippine_models.entry import Entry


class LazyEntries(Sequence[Entry]):
    """Most callers want only the words of what may be a million matches."""

    def __init__(self, index: MergedIndex, numbers: list[int]) -> None:
        self._index = index
        self._numbers = numbers

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, at: int) -> Entry: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[Entry]: ...
    def __getitem__(self, at: int | slice) -> Entry | Sequence[Entry]:
        if isinstance(at, slice):
            return LazyEntries(self._index, self._numbers[at])
        return self._index.entry_at(self._numbers[at])

    def __reduce__(self) -> tuple[type[tuple[Entry, ...]], tuple[list[Entry]]]:
        """A copy or a pickle is a plain tuple, which needs no index behind it."""
        return tuple, (list(self),)

    def __repr__(self) -> str:
        return f"<{len(self):,} item{'' if len(self) == 1 else 's'}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))
