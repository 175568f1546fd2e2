"""The word lists that a puzzle or the page names, each indexed once until its file changes."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from threading import Event, RLock, Thread, current_thread
from typing import Any, NamedTuple, Self

import filippine
from filippine import InputError, Lexicon, OutOfTimeError, Puzzle, Text
from filippine.formats.detect import as_puzzle
from filippine.inputs.named_lists import lexicon_for
from filippine.inputs.puzzles import in_folder
from filippine.inputs.word_lists import loader_of, only_list, required_index
from filippine.messages import Remedy, message
from filippine.reading.opening import column_names
from filippine.reading.reader import ListReader
from filippine.reading.sources import MemorySource, is_built_in
from filippine.studio.file_stamps import FileStamp, FileStamps
from filippine.studio.folder import Folder
from filippine.studio.json_fields import JsonFields
from filippine.studio.list_edits import EditedList, RowEdit, edited_list
from filippine.studio.list_table import ListTable, read_table
from filippine_models.entry import Doubt
from filippine_models.puzzle import NamedList
from filippine_models.reading import Reading
from filippine_models.rules import Rules

_KEPT = 12
_TABLES_KEPT = 4


def named_list(fields: JsonFields) -> NamedList:
    """From a `List` of the page."""
    format: Any = fields.optional("format", str)
    reading = Reading(
        encoding=fields.optional("encoding", str),
        repair=fields.optional("repair", bool) is not False,
        damaged_every=tuple(fields.list_of("damaged_every", int)),
        format=format,
        min_score=fields.number("min_score"),
        columns=column_names(fields.optional("columns", str)),
        sheet=fields.optional("sheet", str),
        stems=fields.flag("stems"),
    )
    return NamedList(fields.required("name", str), reading)


def as_json(listed: NamedList) -> dict[str, Any]:
    return {"name": listed.name, **corrections(listed.reading)}


def names_in(puzzle: Puzzle) -> list[str]:
    return [*(listed.name for listed in puzzle.lists), *puzzle.excluded]


def corrections(reading: Reading) -> dict[str, Any]:
    """The options that are not left to be worked out, as a `List` of the page has them."""
    usual = asdict(Reading())
    options = {name: value for name, value in asdict(reading).items() if value != usual[name]}
    return {**options, "columns": ",".join(reading.columns)} if reading.columns else options


def require_words(content: bytes | str, name: str, reading: Reading) -> None:
    """Raises what the reader has against a list, before that is kept. It reads no more than it must."""
    if not any(ListReader(MemorySource(content, name, as_puzzle), reading, None).words()):
        raise InputError(message("lexicon.no_words"), name)


class ListChoice(NamedTuple):
    name: str
    reading: Reading = Reading()
    text: str | None = None
    """Pasted words, which are no file yet."""
    edits: tuple[RowEdit, ...] = ()
    lang: str | None = None
    """That in which its table was read, since the language helps to decode a list."""

    @classmethod
    def of(cls, fields: JsonFields) -> Self:
        listed, edits = named_list(fields), tuple(map(RowEdit.of, fields.objects("edits")))
        text, lang = fields.optional("text", str), fields.optional("lang", str)
        return cls(listed.name, listed.reading, text, edits, lang)

    @property
    def unedited(self) -> Self:
        return self._replace(edits=())

    @property
    def is_file(self) -> bool:
        return self.text is None and not is_built_in(self.name)


class IndexingProgress(NamedTuple):
    name: str
    share: float
    stop: Event
    worker: Thread


class LexiconCache:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._lock = RLock()
        self._stamps = FileStamps()
        self._single = lru_cache(_KEPT)(self._open)
        self._combined = lru_cache(_KEPT)(filippine.combine)
        self._table = lru_cache(_TABLES_KEPT)(_table_of)
        self._of_puzzle: dict[object, Lexicon] = {}
        self._without_lists = Lexicon(progress=self._report)
        self._indexing: IndexingProgress | None = None

    @property
    def indexing(self) -> IndexingProgress | None:
        """The list that is being read, if any. One that turned out bad never reported its end."""
        latest = self._indexing
        return latest if latest and latest.share < 1 and latest.worker.is_alive() else None

    def of(self, choices: Sequence[ListChoice]) -> Lexicon:
        """Without any, the words are those of the language."""
        with self._lock:
            singles = [self._single(choice, self._stamp(choice)) for choice in choices]
            return self._combined(*singles) if singles else self._without_lists

    def table(self, choice: ListChoice) -> ListTable:
        """As the list is read, before any edit."""
        return self._table(self.of([choice.unedited]), choice.lang)

    def remarks(self, choice: ListChoice) -> tuple[Sequence[str], Iterator[Doubt]]:
        """The notes and doubts that indexing the whole list brings up."""
        [index] = required_index(loader_of(self.of([choice.unedited])), Rules(lang=choice.lang)).lists
        return [*index.summary["warnings"], *index.summary["notes"]], index.doubts()

    def edited(self, choice: ListChoice) -> EditedList | None:
        if not choice.edits:
            return None
        return edited_list(self.table(choice), choice.edits, choice.name, choice.lang)

    def of_puzzle(self, puzzle: Puzzle) -> Lexicon:
        """Its lists, as the command line opens them. If one is missing, only what needs words fails."""
        names = names_in(puzzle)
        if not names or self.missing(puzzle):
            return self._without_lists
        key = (puzzle.lists, puzzle.excluded, bool(puzzle.word_list), puzzle.word_bank, self.edition(names))
        with self._lock:
            if (lexicon := self._of_puzzle.pop(key, None)) is None:
                lexicon = Lexicon(progress=self._report)
                if puzzle.lists:
                    lexicon = lexicon_for(self.located(puzzle), lexicon)
            self._of_puzzle = dict([*self._of_puzzle.items(), (key, lexicon)][-_KEPT:])
        return lexicon

    def located(self, puzzle: Puzzle) -> Puzzle:
        """The library may look for its lists in the folder, provided that they are plain files there."""
        return in_folder(puzzle, None if self.missing(puzzle) else str(self._folder.root))

    def missing(self, puzzle: Puzzle) -> list[str]:
        return [name for name in names_in(puzzle) if not self.has(name)]

    def require(self, puzzle: Puzzle) -> None:
        if missing := self.missing(puzzle):
            raise _gone(missing[0])

    def has(self, name: str) -> bool:
        return is_built_in(name) or self._file_of(name) is not None

    def edition(self, names: Sequence[str]) -> str:
        """Changes when one of the files does, or goes."""
        return repr([(path.name, self._stamps.of(path)) for path in map(self._file_of, names) if path])

    def stop_indexing(self) -> None:
        if indexing := self.indexing:
            indexing.stop.set()

    def _file_of(self, name: str) -> Path | None:
        """A puzzle's text is in NFC, and the name of a file from macOS may not be."""
        with suppress(InputError):
            paths = map(self._folder.path, (name, unicodedata.normalize("NFD", name)))
            return next(filter(Path.is_file, paths), None)
        return None

    def _stamp(self, choice: ListChoice) -> FileStamp | None:
        if not choice.is_file:
            return None
        if not (path := self._folder.path(choice.name)).exists():
            raise _gone(choice.name)
        return self._stamps.of(path)

    def _open(self, choice: ListChoice, _: FileStamp | None) -> Lexicon:
        if edited := self.edited(choice):
            choice = ListChoice(choice.name + edited.suffix, edited.reading, edited.text)
        source: Text | str = choice.name
        if choice.text is not None:
            source = Text(choice.text, choice.name)
        elif choice.is_file:
            source = str(self._folder.path(choice.name))
        return Lexicon(source, **corrections(choice.reading), progress=self._report)

    def _report(self, name: str, share: float) -> None:
        """A call that is merely out of date indexes on, since the next one needs the same list."""
        earlier, worker = self._indexing, current_thread()
        stop = earlier.stop if earlier and earlier.worker is worker else Event()
        self._indexing = IndexingProgress(name, share, stop, worker)
        if stop.is_set():
            raise OutOfTimeError(message("studio.cancelled"))


def _gone(name: str) -> InputError:
    return InputError(message("studio.list_gone", Remedy("words")), name)


def _table_of(lexicon: Lexicon, lang: str | None) -> ListTable:
    loader = loader_of(lexicon)
    return read_table(only_list(loader), loader.reading, lang)
