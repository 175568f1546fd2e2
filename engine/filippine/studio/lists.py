"""The word lists that the page names, each indexed once for as long as its file stays the same."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from threading import Event, RLock, Thread, current_thread
from typing import Any, NamedTuple, Self

import filippine
from filippine import InputError, Inspection, Lexicon, OutOfTimeError, Text
from filippine.studio.fields import Fields
from filippine.studio.folder import Folder

BUILT_IN = "wordfreq:"

_KEPT = 12
_ENTRIES_SHOWN = 6
_GONE = "cannot read: it is no longer in the folder. Restore it from the trash, or choose other word lists"

_Stamp = tuple[int, ...]
"""Changes when a file does."""


@dataclass(frozen=True)
class ListChoice:
    name: str
    text: str | None = None
    """Pasted words, which are no file yet."""
    columns: str | None = None
    format: Any = None
    sheet: str | None = None
    encoding: str | None = None

    @classmethod
    def of(cls, fields: Fields) -> Self:
        options = ("text", "columns", "format", "sheet", "encoding")
        return cls(fields.need("name", str), *(fields.maybe(option, str) for option in options))

    @property
    def is_file(self) -> bool:
        return self.text is None and not self.name.startswith(BUILT_IN)

    @property
    def reading(self) -> dict[str, str]:
        """The user's corrections."""
        options = {
            "columns": self.columns,
            "format": self.format,
            "sheet": self.sheet,
            "encoding": self.encoding,
        }
        return {name: value for name, value in options.items() if value}


class Indexing(NamedTuple):
    name: str
    share: float
    stop: Event
    worker: Thread


class Lexicons:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._lock = RLock()
        self._single = lru_cache(_KEPT)(self._open)
        self._combined = lru_cache(_KEPT)(filippine.combine)
        self._inspected = lru_cache(_KEPT)(_inspect)
        self._without_lists = Lexicon(progress=self._report)
        self._indexing: Indexing | None = None

    @property
    def indexing(self) -> Indexing | None:
        """The list that is being read, if any. One that turned out bad never reported its end."""
        latest = self._indexing
        return latest if latest and latest.share < 1 and latest.worker.is_alive() else None

    def of(self, choices: Sequence[ListChoice]) -> Lexicon:
        """Without any, a puzzle has its own list, or else that of its language."""
        with self._lock:
            singles = [self._single(choice, self._stamp(choice)) for choice in choices]
            return self._combined(*singles) if singles else self._without_lists

    def inspect(self, choice: ListChoice, lang: str | None) -> Inspection:
        return self._inspected(self.of([choice]), lang)

    def edition(self, choices: Sequence[ListChoice]) -> str:
        """Changes when one of the files does, or goes."""
        names = self._folder.names()
        return repr([self._stamp(choice) for choice in choices if choice.name in names])

    def stop_indexing(self) -> None:
        if indexing := self.indexing:
            indexing.stop.set()

    def _stamp(self, choice: ListChoice) -> _Stamp:
        if not choice.is_file:
            return ()
        if not self._folder.path(choice.name).exists():
            raise InputError(_GONE, choice.name)
        status = self._folder.status(choice.name)
        return status.st_ino, status.st_size, status.st_mtime_ns

    def _open(self, choice: ListChoice, _: _Stamp) -> Lexicon:
        source: Text | str = choice.name
        if choice.text is not None:
            source = Text(choice.text, choice.name)
        elif choice.is_file:
            source = str(self._folder.path(choice.name))
        return Lexicon(
            source,
            columns=choice.columns,
            format=choice.format,
            sheet=choice.sheet,
            encoding=choice.encoding,
            progress=self._report,
        )

    def _report(self, name: str, share: float) -> None:
        """A call that is merely out of date indexes on, since the next one needs the same list."""
        earlier, worker = self._indexing, current_thread()
        stop = earlier.stop if earlier and earlier.worker is worker else Event()
        self._indexing = Indexing(name, share, stop, worker)
        if stop.is_set():
            raise OutOfTimeError("reading the list was cancelled")


def _inspect(lexicon: Lexicon, lang: str | None) -> Inspection:
    return filippine.inspect(lexicon, entries=_ENTRIES_SHOWN, lang=lang)
