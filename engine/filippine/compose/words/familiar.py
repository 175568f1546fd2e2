"""The words of a language that are worth printing, and how common each is.

Sifting them takes seconds, so they are kept in the cache, and once more as each speller cuts them into cells.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from filippine import cache
from filippine.cache import CacheKey, Sections
from filippine.compose import languages
from filippine.compose.requirements import Cells
from filippine.spelling.speller import Speller
from filippine_models.rules import Difficulty


class Band(NamedTuple):
    """A range of Zipf values."""

    rarest: float
    commonest: float

    def distance(self, zipf: float) -> float:
        return max(self.rarest - zipf, zipf - self.commonest, 0)


BANDS: dict[Difficulty, Band] = {"easy": Band(4.0, 5.5), "medium": Band(3.2, 4.4), "hard": Band(2.6, 3.3)}


def band_of(difficulty: Difficulty, lang: str | None) -> Band:
    rarest = languages.language(lang).rarest_easy_word if difficulty == "easy" else None
    return BANDS[difficulty] if rarest is None else BANDS[difficulty]._replace(rarest=rarest)


class FamiliarWord(NamedTuple):
    word: str
    cells: Cells
    zipf: float


class FamiliarWords:
    """Held as lines of a word, its Zipf value and its cells, of which only those that are used are parsed."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines

    def __iter__(self) -> Iterator[FamiliarWord]:
        """Commonest first."""
        return map(parse_line, self._lines)

    def lines_with(self, *runs: Cells) -> list[str]:
        """Those of the words that have each run of letters."""
        lines = self._lines
        for wanted in map(_spaced, filter(None, runs)):
            lines = [line for line in lines if wanted in line]
        return lines

    def find(self, cells: Cells) -> FamiliarWord | None:
        line = self._by_cells.get(_spaced(cells))
        return parse_line(line) if line else None

    @cached_property
    def _by_cells(self) -> dict[str, str]:
        return {line.rpartition("\t")[2]: line for line in reversed(self._lines)}


def parse_line(line: str) -> FamiliarWord:
    word, zipf, cells = line.split("\t")
    return FamiliarWord(word, tuple(cells.split()), float(zipf))


@lru_cache(4)
def familiar_words(lang: str, speller: Speller, *, cached: bool) -> FamiliarWords:
    key = CacheKey(f"words worth printing ({lang})", ("familiar", lang), enabled=cached)

    def sift() -> Sections:
        from filippine.compose.words.printable import printable_words

        return _sections([f"{word}\t{zipf}" for word, zipf in printable_words(lang)])

    def spell() -> Sections:
        lines = _lines(cache.load(key, sift).read("lines"))
        return _sections([f"{line}\t{_spaced(speller.cells(line.split()[0]))}" for line in lines])

    spelled = key._replace(options=(key.options, speller.identity))
    return FamiliarWords(_lines(cache.load(spelled, spell).read("lines")))


def _spaced(cells: Cells) -> str:
    return f" {' '.join(cells)} "


def _sections(lines: list[str]) -> Sections:
    return {"lines": memoryview("\n".join(lines).encode())}


def _lines(data: memoryview) -> list[str]:
    return str(data, "utf-8").splitlines()
