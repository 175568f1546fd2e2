"""One word list under one spelling: its shelves, its entries and its doubts."""

import json
from collections.abc import Iterator
from functools import lru_cache
from math import isnan
from typing import TypedDict

from filippine.decoding import steps
from filippine.lexicon.index_bytes import Store
from filippine.lexicon.words_of_length import Shelf
from filippine.spelling.speller import Speller
from filippine_models.entry import Doubt, Entry

LINES_PER_PAGE = 32
"""Text is stored whole, with the offset of every so many lines."""
_PAGES_KEPT = 1 << 14


class Summary(TypedDict):
    format: str
    encoding: str
    legacy_encoding: str
    lines: int
    alphabet: list[str]
    shelves: list[tuple[int, int]]
    """Each word length, and how many words have it."""
    notes: list[str]
    doubts: int


class Index:
    def __init__(self, name: str, summary: Summary, store: Store, speller: Speller) -> None:
        self.name = name
        self.summary = summary
        self.store = store
        self.scored = "scores" in store.sections
        self.sizes = dict(summary["shelves"])
        self._speller = speller
        self._alphabet = {letter: number for number, letter in enumerate(summary["alphabet"])}
        self._page = lru_cache(_PAGES_KEPT)(self._read_page)

    def shelf(self, length: int) -> Shelf:
        return Shelf(self.store, length, self.sizes.get(length, 0), self._alphabet)

    def word(self, line: int) -> str:
        return self._text("words", line)

    def entry(self, line: int) -> Entry:
        word, sections = self.word(line), self.store.sections
        clue = self._text("clues", line) if "clues" in sections else None
        route = self.store.read("routes", line * 4, line * 4 + 4).cast("I")[0] if "routes" in sections else 0
        repairs = steps.describe(route, self.summary["legacy_encoding"])
        return Entry(
            word, self._speller.cells(word), self.name, line, self.score(line), clue or None, repairs
        )

    def score(self, line: int) -> float | None:
        if not self.scored:
            return None
        score = self.store.read("scores", line * 8, line * 8 + 8).cast("d")[0]
        return None if isnan(score) else score

    def words(self, pages_at_once: int = 512) -> Iterator[tuple[int, list[str]]]:
        """The text of every line, in runs, each with the number of its first line."""
        offsets = self.store.read("words.pages").cast("Q")
        for page in range(0, len(offsets) - 1, pages_at_once):
            data = self.store.read(
                "words", offsets[page], offsets[min(page + pages_at_once, len(offsets) - 1)]
            )
            yield page * LINES_PER_PAGE + 1, str(data, "utf-8").split("\n")[:-1]

    def doubts(self) -> Iterator[Doubt]:
        """Lazily, since a list that lost all its accents has millions."""
        for page in range(-(-self.summary["doubts"] // LINES_PER_PAGE)):
            for record in self._page("doubts", page)[:-1]:
                line, text, cause, readings = json.loads(record)
                yield Doubt(self.name, line, text, cause, tuple(readings))

    def _text(self, section: str, line: int) -> str:
        page, row = divmod(line - 1, LINES_PER_PAGE)
        return self._page(section, page)[row].strip()

    def _read_page(self, section: str, page: int) -> list[str]:
        start, stop = self.store.read(f"{section}.pages", page * 8, page * 8 + 16).cast("Q")
        return str(self.store.read(section, start, stop), "utf-8").split("\n")
