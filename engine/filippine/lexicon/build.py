"""Build the index of one list, in bulk."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import islice
from typing import NamedTuple, TypeVar

import numpy as np

from filippine.cache import Sections
from filippine.decoding.document import Block
from filippine.decoding.lines import Array
from filippine.lexicon import bit_planes
from filippine.lexicon.bulk_speller import BulkSpeller, SpelledWords
from filippine.lexicon.doubt_builder import DoubtBuilder, DoubtfulLine
from filippine.lexicon.list_index import IndexSummary
from filippine.lexicon.paged_text import PagedText
from filippine.messages import message
from filippine.reading.columns import Columns, RowDoubt, clipped
from filippine.reading.reader import ListReader
from filippine.spelling.speller import Speller
from filippine_models.errors import InputError
from filippine_models.reading import Reading

T = TypeVar("T")
_NOTES_KEPT = 20
# numpy lets go of the interpreter lock while it packs. More threads would mainly add to the peak of memory.
_PACKING_THREADS = 2
_LINES_WORTH_A_THREAD = 100_000


class BuiltIndex(NamedTuple):
    summary: IndexSummary
    sections: Sections


Watcher = Callable[[Block, Columns, float], None]
"""Sees each run of lines, what was made of it, and how much of the list is done."""


def build(reader: ListReader, reading: Reading, speller: Speller, watch: Watcher) -> BuiltIndex:
    """The reader is used up."""
    builder = _Builder(reader, reading, speller)
    for block, columns, done in _one_ahead(reader.pieces()):
        if len(columns.words) or not columns.inflected:
            builder.add(block, columns)
        watch(block, columns, done)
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


# Wording a message takes longer than all the rest that is done for a doubtful line.
@cache
def _damage_cause(*, is_lost: bool, may_ask: bool) -> str:
    if is_lost:
        return message("lexicon.lost_letter")
    return message("lexicon.question_or_lost_letter") if may_ask else message("lexicon.not_repaired")


@cache
def _unspelled_cause(*, has_letters: bool) -> str:
    return message("lexicon.too_long") if has_letters else message("lexicon.no_letter")


class _Builder:
    def __init__(self, reader: ListReader, reading: Reading, speller: Speller) -> None:
        self._reader = reader
        self._min_score = reading.min_score
        self._speller = BulkSpeller(speller, repairing=reading.repair)
        self._words = PagedText(reader.document.raw.data)
        self._clues = PagedText()
        self._doubts = DoubtBuilder(speller)
        self._groups: dict[int, list[SpelledWords]] = {}
        # Entries are numbered from 1, so the scores start with one for no entry.
        self._scores: list[Array] = [np.full(1, np.nan)]
        self._routes: list[tuple[int, Array]] = []
        self._lines: list[tuple[int, Array]] = []
        self._last_line = 0
        self._inflections = 0
        self._notes = list(reader.notes)
        self._note_count = len(self._notes)

    def add(self, block: Block, columns: Columns) -> None:
        reader, first = self._reader, self._words.lines + 1
        self._words.add(columns.words)
        if columns.inflected:
            self._inflections += len(columns.words)
        else:
            self._last_line = block.first_line + len(block.lines) - 1
        for row, note in islice(columns.notes.items(), max(_NOTES_KEPT - len(self._notes), 0)):
            self._notes.append(message("lexicon.note_on_line", line=reader.line_of(block, row), note=note))
        self._note_count += len(columns.notes)
        if (lines := reader.lines_of(block, columns)) is not None:
            self._lines.append((first, lines))
        wanted = None
        if columns.clues is not None:
            self._clues.add(columns.clues)
        if columns.scores is not None:
            self._scores.append(columns.scores)
            wanted = None if self._min_score is None else ~(columns.scores < self._min_score)
        if block.routes.any():
            self._routes.append((first, block.routes if columns.rows is None else block.routes[columns.rows]))
        for length, group in self._speller.groups(columns.words, first, wanted, columns.clues):
            self._groups.setdefault(length, []).append(group)
        doubts = self._doubts_in(columns, wanted)
        self._doubts.add([DoubtfulLine(reader.line_of(block, doubt.row), *doubt[1:]) for doubt in doubts])

    def finish(self) -> BuiltIndex:
        reader = self._reader
        legacy = reader.document.legacy_encoding
        self._doubts.add([DoubtfulLine(aside.row + 1, *aside[1:]) for aside in reader.asides()])
        original = reader.content.original
        last_line = original.data.count(b"\n") if original else self._last_line
        reader.close()  # frees the file's bytes for packing, unless the text section is those bytes
        scores = np.concatenate(self._scores) if len(self._scores) > 1 else None
        if not (self._groups or self._doubts or reader.question or self._min_score is not None):
            raise InputError(message("lexicon.no_words"), reader.name, 1)
        notes = self._notes[:_NOTES_KEPT]
        if self._note_count > len(notes):
            notes.append(message("lexicon.more_notes", count=self._note_count - len(notes)))
        if self._min_score is not None and scores is None:
            notes.append(message("lexicon.no_scores"))

        doubted, sections = self._doubts.finish()
        sections |= self._words.sections("words")
        if self._clues.lines:
            sections |= self._clues.sections("clues")
        if scores is not None:
            sections["scores"] = scores.view(np.uint8).data
        for name, pieces in (("routes", self._routes), ("lines", self._lines)):
            if pieces:
                sections[name] = self._assembled(pieces)
        by_length = self._packed(scores)
        for packed in by_length.values():
            sections |= packed.sections
        summary = IndexSummary(
            format=reader.format,
            encoding=legacy or reader.encoding,
            legacy_encoding=legacy or "",
            lines=last_line,
            numbers=self._words.lines,
            inflections=self._inflections,
            alphabet=self._speller.alphabet,
            lengths=[(length, packed.size) for length, packed in by_length.items()],
            notes=notes,
            warnings=list(reader.layout.warnings),
            question=reader.question,
            not_formed=list(reader.layout.not_formed),
            doubts=len(self._doubts),
            doubted=doubted,
        )
        return BuiltIndex(summary, sections)

    def _assembled(self, pieces: list[tuple[int, Array]]) -> memoryview:
        """A number for each entry, from runs that each come with their first entry."""
        numbers = np.zeros(self._words.lines + 1, np.uint32)
        while pieces:
            first, piece = pieces.pop()
            numbers[first : first + len(piece)] = piece
        return numbers.view(np.uint8).data

    def _packed(self, scores: Array | None) -> dict[int, bit_planes.PackedWords]:
        def pack(length: int) -> bit_planes.PackedWords:
            return bit_planes.pack(self._groups.pop(length), len(self._speller.alphabet), scores)

        lengths = sorted(self._groups)
        with ThreadPoolExecutor(_PACKING_THREADS) as pool:
            spread = pool.map if self._words.lines > _LINES_WORTH_A_THREAD else map
            return dict(zip(lengths, spread(pack, lengths), strict=True))

    def _doubts_in(self, columns: Columns, wanted: Array | None) -> list[RowDoubt]:
        """One for each doubtful text, in order of row. The first cause of several is named."""
        found = []
        for at, (marked, lost) in self._speller.damaged.items():
            word = columns.words[at].strip()
            cause = _damage_cause(is_lost=lost, may_ask=word.endswith("?"))
            found.append(RowDoubt(columns.row_of(at), word, cause, (marked,) if lost else (marked, word)))
        for at in self._speller.unspelled:
            if word := columns.words[at].strip():
                cause = _unspelled_cause(has_letters=any(map(str.isalnum, word)))
                found.append(RowDoubt(columns.row_of(at), clipped(word), cause, ()))
        merged: dict[tuple[int, str], RowDoubt] = {}
        for doubt in (*found, *columns.unsure):
            key = doubt.row, "" if columns.rows is None else doubt.text
            first = merged.setdefault(key, doubt)
            if first is not doubt:
                merged[key] = first._replace(readings=tuple(dict.fromkeys(first.readings + doubt.readings)))
        is_wanted = wanted if columns.rows is None else None
        kept = (doubt for doubt in merged.values() if is_wanted is None or is_wanted[doubt.row])
        return sorted([*kept, *columns.of_whole_columns])
