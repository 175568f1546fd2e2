"""A puzzle as it is drawn, on paper or on a screen."""

import tomllib
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from filippine.formats.rows import word_lengths
from filippine.prose import printable
from filippine.spelling.speller import speller_for
from filippine_models.puzzle import Puzzle


@dataclass(frozen=True)
class Box:
    given: str
    answer: str
    number: int | None
    secret: bool
    starts_word: bool


@dataclass(frozen=True)
class Line:
    indent: int
    boxes: list[Box]
    clue: str
    lengths: str
    answer: str


@dataclass(frozen=True)
class Sheet:
    title: str
    lang: str
    right_to_left: bool
    columns: int
    lines: list[Line]
    secret: list[tuple[int, int]]
    has_equal_numbers: bool
    labels: dict[str, str]


def resource(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def sheet_of(puzzle: Puzzle) -> Sheet:
    """Letters are capitals here. The answers, if the puzzle has any, must fit it."""
    speller = speller_for(puzzle.rules)
    in_column = set(puzzle.secret if puzzle.read == "column" else ())
    lines = []
    for r, row in enumerate(puzzle.rows):
        answer = puzzle.answers[r] if puzzle.answers else ""
        letters = speller.cells(answer) or [""] * len(row.cells)
        boxes = [
            Box(
                speller.capital(cell.given or ""),
                speller.capital(letter),
                cell.number,
                (r, c) in in_column,
                c in row.breaks,
            )
            for c, (cell, letter) in enumerate(zip(row.cells, letters, strict=True))
        ]
        lengths = ", ".join(map(str, word_lengths(row)))
        lines.append(Line(puzzle.indents[r], boxes, printable(row.clue or ""), lengths, printable(answer)))
    lang = puzzle.rules.lang or ""
    translations = tomllib.loads(resource("labels.toml"))
    labels = translations["labels"].get(lang, translations["labels"]["en"])
    return Sheet(
        title=printable(puzzle.title or "Filippine"),
        lang=lang or "en",
        right_to_left=_runs_right_to_left(lines, lang),
        columns=max(line.indent + len(line.boxes) for line in lines),
        lines=lines,
        secret=list(puzzle.secret),
        has_equal_numbers=any(len(places) > 1 for places in puzzle.numbered.values()),
        labels=dict(zip(translations["order"], labels, strict=True)),
    )


def _runs_right_to_left(lines: list[Line], lang: str) -> bool:
    """The letters in the grid decide. An empty grid goes by its language, or else by its clues."""
    text = "".join(box.given + box.answer for line in lines for box in line.boxes)
    if not text and lang:
        return lang in ("ar", "fa", "he", "ur")
    directions = Counter(map(unicodedata.bidirectional, text or "".join(line.clue for line in lines)))
    return directions["R"] + directions["AL"] > directions["L"]
