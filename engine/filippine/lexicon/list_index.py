"""One word list under one spelling: its words by length, its entries and its doubts.

Entries are numbered from 1. In most lists each line has a number, whether it holds a word or not, so that an
entry's number is its line. The lines are stored only where that fails, as it does in JSON. The inflections of
a Hunspell dictionary are numbered after its last line.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from math import isnan
from typing import TypedDict

from filippine.cache import WORD_COUNT, Sections, SectionStore, json_section
from filippine.decoding import steps
from filippine.lexicon.words_of_length import WordsOfLength
from filippine.messages.stored import from_data, to_data
from filippine.spelling.speller import Speller
from filippine_models.entry import Doubt, Entry

LINES_PER_PAGE = 32
"""Text is stored whole, with the offset of every so many lines."""
DOUBTED_PREFIX = "doubted."
_PAGES_KEPT = 1 << 14
_CAUSES_KEPT = 1 << 10


class DoubtedSummary(TypedDict):
    """The words that the doubtful lines may stand for."""

    alphabet: list[str]
    lengths: list[tuple[int, int]]


class IndexSummary(TypedDict):
    format: str
    encoding: str
    legacy_encoding: str
    lines: int
    numbers: int
    """The highest that an entry could have."""
    inflections: int
    """So many of the last numbers are those of inflections."""
    alphabet: list[str]
    lengths: list[tuple[int, int]]
    """Each word length, and how many words have it."""
    notes: list[str]
    warnings: list[str]
    question: str | None
    """See `ListReader.question`."""
    not_formed: list[str]
    doubts: int
    doubted: DoubtedSummary


def summary_sections(summary: IndexSummary) -> Sections:
    data = {name: to_data(value) for name, value in summary.items()}
    words = sum(size for _, size in summary["lengths"])
    return {"summary": json_section(data), WORD_COUNT: json_section(words)}


def read_summary(stored: SectionStore) -> IndexSummary:
    summary: IndexSummary = stored.read_json("summary")
    for name in ("notes", "warnings", "question", "not_formed"):
        summary[name] = from_data(summary[name])
    return summary


class ListIndex:
    def __init__(
        self,
        name: str,
        summary: IndexSummary,
        stored: SectionStore,
        speller: Speller,
        *,
        is_cached: bool = False,
    ) -> None:
        self.name = name
        self.is_cached = is_cached
        self.summary = summary
        self.stored = stored
        self.scored = "scores" in stored.sections
        self.sizes = dict(summary["lengths"])
        self._speller = speller
        self._alphabet = {letter: number for number, letter in enumerate(summary["alphabet"])}
        self._by_length: dict[int, WordsOfLength] = {}
        self._page = lru_cache(_PAGES_KEPT)(self._read_page)
        self._cause = lru_cache(_CAUSES_KEPT)(self._read_cause)

    def of_length(self, length: int) -> WordsOfLength:
        words = WordsOfLength(self.stored, length, self.sizes.get(length, 0), self._alphabet)
        return self._by_length.setdefault(length, words)

    def entries_with(self, cells: Sequence[str]) -> list[Entry]:
        same_length = self.of_length(len(cells))
        word = same_length.find(cells)
        return [] if word is None else list(map(self.entry, same_length.lines_of(word)))

    def numbers(self) -> list[int]:
        """Those of all its entries, repeats included, in order."""
        by_length = map(self.of_length, self.sizes)
        return sorted(number for words in by_length for number in (*words.lines(), *words.repeats()[1]))

    def duplicates(self) -> list[tuple[int, int]]:
        """Each entry that repeats a word, and the first, by number. A further clue on one line is none."""
        pairs = (zip(*self.of_length(length).repeats(), strict=True) for length in self.sizes)
        found = [(later, first) for same_length in pairs for first, later in same_length]
        if {"lines", "clues"} <= self.stored.sections.keys():
            return [pair for pair in found if not self._is_further_clue(*pair)]
        return found

    def clued_entries(self) -> Iterator[Entry]:
        if "clues" not in self.stored.sections:
            return iter(())
        return (self.entry(number) for number in self.numbers() if self._text("clues", number))

    def word(self, number: int) -> str:
        return self._text("words", number)

    def line(self, number: int) -> int:
        return self._number_in("lines", number) or number

    def entry(self, number: int) -> Entry:
        word = self.word(number)
        clue = self._text("clues", number) if "clues" in self.stored.sections else None
        repairs = steps.describe(self._number_in("routes", number), self.summary["legacy_encoding"])
        cells, line = self._speller.cells(word), self.line(number)
        return Entry(word, cells, self.name, line, self.score(number), clue or None, repairs)

    def score(self, number: int) -> float | None:
        if not self.scored:
            return None
        score = self.stored.read("scores", number * 8, number * 8 + 8).cast("d")[0]
        return None if isnan(score) else score

    def scores(self) -> Sequence[float]:
        """Indexed by an entry's number, with NaN for no score. Empty if the list has no scores."""
        return self.stored.read("scores").cast("d") if self.scored else ()

    def words(self, pages_at_once: int = 512) -> Iterator[tuple[int, list[str]]]:
        """The text for every number, in runs, each with its first number."""
        offsets = self.stored.read("words.pages").cast("Q")
        for page in range(0, len(offsets) - 1, pages_at_once):
            data = self.stored.read(
                "words", offsets[page], offsets[min(page + pages_at_once, len(offsets) - 1)]
            )
            yield page * LINES_PER_PAGE + 1, str(data, "utf-8").split("\n")[:-1]

    def texts(self, section: str) -> list[str]:
        """All the words or all the clues, one for each number. Empty if there are no clues."""
        if section not in self.stored.sections:
            return []
        return str(self.stored.read(section), "utf-8").split("\n")[:-1]

    def doubts(self) -> Iterator[Doubt]:
        """Lazily, since a list that lost all its accents has millions."""
        return map(self.doubt, range(self.summary["doubts"]))

    def doubt(self, number: int) -> Doubt:
        """They count from 0."""
        line, text, cause, readings = json.loads(self._text("doubts", number + 1))
        return Doubt(self.name, line, text, self._cause(cause), tuple(readings))

    @cached_property
    def doubted(self) -> list[WordsOfLength]:
        """The readings of the doubts. Where a word has its line, a reading has the number of its doubt."""
        summary = self.summary["doubted"]
        alphabet = {letter: number for number, letter in enumerate(summary["alphabet"])}
        return [
            WordsOfLength(self.stored, length, size, alphabet, DOUBTED_PREFIX)
            for length, size in summary["lengths"]
        ]

    def _is_further_clue(self, later: int, first: int) -> bool:
        return self.line(later) == self.line(first) and self._text("clues", later) != self._text(
            "clues", first
        )

    def _number_in(self, section: str, number: int) -> int:
        """0 if the list has no need of that section."""
        if section not in self.stored.sections:
            return 0
        return self.stored.read(section, number * 4, number * 4 + 4).cast("I")[0]

    def _text(self, section: str, number: int) -> str:
        page, row = divmod(number - 1, LINES_PER_PAGE)
        return self._page(section, page)[row].strip()

    def _read_cause(self, number: int) -> str:
        cause: str = from_data(json.loads(self._text("causes", number)))
        return cause

    def _read_page(self, section: str, page: int) -> list[str]:
        start, stop = self.stored.read(f"{section}.pages", page * 8, page * 8 + 16).cast("Q")
        return str(self.stored.read(section, start, stop), "utf-8").split("\n")
