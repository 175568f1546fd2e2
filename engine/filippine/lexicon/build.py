"""Build the index of one list, in bulk."""

import json
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import NamedTuple, TypeVar

import numpy as np

from filippine.decoding.document import Block
from filippine.decoding.lines import NEWLINE, Array, Lines
from filippine.lexicon import packing
from filippine.lexicon.cells import BulkSpeller, Group
from filippine.lexicon.index import LINES_PER_PAGE, Summary
from filippine.lexicon.index_bytes import Sections
from filippine.reading.layouts import Columns
from filippine.reading.reader import ListReader
from filippine.spelling.speller import Speller
from filippine_models.errors import InputError
from filippine_models.rules import Reading

T = TypeVar("T")
_NOTES_KEPT = 20
# numpy lets go of the interpreter lock while it packs. More threads would mainly add to the peak of memory.
_PACKING_THREADS = 2
_LINES_WORTH_A_THREAD = 100_000


class Built(NamedTuple):
    summary: Summary
    sections: Sections
    duplicates: list[Array]


def build(
    reader: ListReader, reading: Reading, speller: Speller, watch: Callable[[Block, float], None]
) -> Built:
    """`watch` sees each block, and how much of the list is done. The reader is used up."""
    builder = _Builder(reader, reading, speller)
    for block, columns, done in _one_ahead(reader.pieces()):
        builder.add(block, columns)
        watch(block, done)
    return builder.finish()


def _one_ahead(items: Iterator[T]) -> Iterator[T]:
    """Decode the next block on another thread while this one is spelled. A list of one block starts none."""
    yield from islice(items, 2)
    if (item := next(items, None)) is None:
        return
    with ThreadPoolExecutor(1) as pool:
        while item is not None:
            coming = pool.submit(next, items, None)
            yield item
            item = coming.result()


class _PagedText:
    def __init__(self, likely: bytes = b"") -> None:
        """For as long as the text equals `likely`, as it does in a clean list, nothing is copied."""
        self._data: bytes | bytearray = likely
        self._size = 0
        self._offsets: list[Array] = []
        self.lines = 0

    def add(self, lines: Lines) -> None:
        ends = np.flatnonzero(np.frombuffer(lines.utf8, np.uint8) == NEWLINE)
        starts = np.concatenate(([-1], ends[:-1]))[-self.lines % LINES_PER_PAGE :: LINES_PER_PAGE] + 1
        self._offsets.append(starts + self._size)
        if isinstance(self._data, bytes) and not self._data.startswith(lines.utf8, self._size):
            self._data = bytearray(memoryview(self._data)[: self._size])
        if isinstance(self._data, bytearray):
            self._data += lines.utf8
        self._size += len(lines.utf8)
        self.lines += len(ends)

    def sections(self, name: str) -> Sections:
        offsets = np.concatenate([*self._offsets, [self._size]]).astype(np.uint64)
        return {name: memoryview(self._data)[: self._size], f"{name}.pages": offsets.view(np.uint8).data}


class _Builder:
    def __init__(self, reader: ListReader, reading: Reading, speller: Speller) -> None:
        self._reader = reader
        self._min_score = reading.min_score
        self._speller = BulkSpeller(speller, repairing=reading.repair)
        self._words = _PagedText(reader.document.raw.data)
        self._clues, self._doubts = _PagedText(), _PagedText()
        self._groups: dict[int, list[Group]] = {}
        # Scores are indexed by line number, so they start with one for line 0.
        self._scores: list[Array] = [np.full(1, np.nan)]
        self._routes: list[tuple[int, Array]] = []
        self._notes: list[str] = []

    def add(self, block: Block, columns: Columns) -> None:
        self._words.add(columns.words)
        self._notes += columns.notes
        wanted = None
        if columns.clues is not None:
            self._clues.add(columns.clues)
        if columns.scores is not None:
            self._scores.append(columns.scores)
            wanted = None if self._min_score is None else ~(columns.scores < self._min_score)
        if block.routes.any():
            self._routes.append((block.first_line, block.routes))
        for length, group in self._speller.groups(columns.words, block.first_line, wanted):
            self._groups.setdefault(length, []).append(group)
        doubts = [
            json.dumps([block.first_line + row, *doubt])
            for row, doubt in sorted(self._doubts_in(block, columns).items())
            if wanted is None or wanted[row]
        ]
        if doubts:
            self._doubts.add(Lines.from_list(doubts))

    def finish(self) -> Built:
        reader = self._reader
        legacy = reader.document.legacy_encoding
        del reader.document  # frees the file's bytes for the shelves, unless the text section is those bytes
        scores = np.concatenate(self._scores) if len(self._scores) > 1 else None
        if not (self._groups or self._doubts.lines or self._min_score is not None):
            raise InputError("the word list holds no words", reader.name, 1)
        if self._min_score is not None and scores is None:
            self._notes.append("it has no scores, so the minimum score does not apply")

        sections = self._words.sections("words") | self._doubts.sections("doubts")
        if self._clues.lines:
            sections |= self._clues.sections("clues")
        if scores is not None:
            sections["scores"] = scores.view(np.uint8).data
        if self._routes:
            routes = np.zeros(self._words.lines + 1, np.uint32)
            while self._routes:
                first_line, piece = self._routes.pop()
                routes[first_line : first_line + len(piece)] = piece
            sections["routes"] = routes.view(np.uint8).data
        shelves = self._packed(scores)
        for packed in shelves.values():
            sections |= packed.sections
        if len(self._notes) > _NOTES_KEPT:
            self._notes[_NOTES_KEPT:] = [f"and {len(self._notes) - _NOTES_KEPT:,} more notes"]
        summary = Summary(
            format=reader.format,
            encoding=legacy or reader.encoding,
            legacy_encoding=legacy or "",
            lines=self._words.lines,
            alphabet=self._speller.alphabet,
            shelves=[(length, packed.size) for length, packed in shelves.items()],
            notes=self._notes,
            doubts=self._doubts.lines,
        )
        return Built(summary, sections, [packed.duplicates for packed in shelves.values()])

    def _packed(self, scores: Array | None) -> dict[int, packing.Packed]:
        def pack(length: int) -> packing.Packed:
            return packing.pack(self._groups.pop(length), len(self._speller.alphabet), scores)

        lengths = sorted(self._groups)
        with ThreadPoolExecutor(_PACKING_THREADS) as pool:
            spread = pool.map if self._words.lines > _LINES_WORTH_A_THREAD else map
            return dict(zip(lengths, spread(pack, lengths), strict=True))

    def _doubts_in(self, block: Block, columns: Columns) -> dict[int, tuple[str, str, list[str]]]:
        """For each doubtful row: its text, the cause, and the words that it may stand for."""
        found = {row: (word, cause, [word]) for row, (word, cause) in columns.unsure.items()}
        for row, rival in block.rivals.items():
            word, other = columns.words[row].strip(), self._reader.layout.word_in(rival)
            if word and word != other:
                found[row] = (word, f'could also be read as "{other}"', [word, other])
            elif word:
                found[row] = (block.lines[row], f'could also be read as "{rival}"', [])
        for row, (marked, lost) in self._speller.damaged.items():
            word = columns.words[row].strip()
            readings = [marked, *([] if lost else [word]), *found.get(row, ("", "", []))[2]]
            found[row] = (
                word,
                "has lost a letter" if lost else "looks damaged, but was not repaired",
                readings,
            )
        return found
