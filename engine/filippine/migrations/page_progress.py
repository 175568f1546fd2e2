"""The keys under which released pages keep their progress. `render/browser/page/released.js` reads them.

The first release hashed the `repr` of its `Sheet`. The second hashed the answers, or else the cells.

This module is frozen, with `page_progress_labels.toml`. The classes' names, the order of their fields and
every label go into a hash. It repeats code on purpose, so that the code elsewhere is free to change.
"""

import hashlib
import json
import re
import tomllib
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from filippine.spelling.speller import speller_for
from filippine_models.puzzle import Place, Puzzle

_ESCAPED = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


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


def released_keys(puzzle: Puzzle, *, reveal: bool = True) -> list[str]:
    """The likeliest first. The last are those of a page that was exported before it had answers."""
    cells = [[(cell.given, cell.number) for cell in row.cells] for row in puzzle.rows]
    if not puzzle.answers:
        return [_letters_key([cells, puzzle.secret]), _sheet_key(puzzle)]
    answers = [speller_for(puzzle.rules).cells(answer) for answer in puzzle.answers]
    # In the first release every page with answers could reveal them, so it was not this page.
    first = [_sheet_key(puzzle)] if reveal else []
    return [_letters_key(answers), *first, *released_keys(replace(puzzle, answers=None))]


def _letters_key(identity: object) -> str:
    return "filippine:letters:" + hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:16]


def _sheet_key(puzzle: Puzzle) -> str:
    marked = set(puzzle.secret if puzzle.read == "column" else ())
    puzzle = replace(puzzle, keeps_indents=puzzle.read != "column")
    lines = [_line(puzzle, r, marked) for r in range(len(puzzle.rows))]
    lang = puzzle.rules.lang or ""
    labels = tomllib.loads(Path(__file__).with_name("page_progress_labels.toml").read_text(encoding="utf-8"))
    sheet = Sheet(
        title=_escaped(puzzle.title or "Filippine"),
        lang=lang or "en",
        right_to_left=_right_to_left(lines, lang),
        columns=max(line.indent + len(line.boxes) for line in lines),
        lines=lines,
        secret=list(puzzle.secret),
        has_equal_numbers=any(len(places) > 1 for places in puzzle.numbered.values()),
        labels=dict(zip(labels["order"], labels["labels"].get(lang, labels["labels"]["en"]), strict=True)),
    )
    return "filippine:" + hashlib.sha256(repr(sheet).encode()).hexdigest()[:16]


def _line(puzzle: Puzzle, r: int, marked: set[Place]) -> Line:
    row, speller = puzzle.rows[r], speller_for(puzzle.rules)
    answer = puzzle.answers[r] if puzzle.answers else ""
    letters = speller.cells(answer) or [""] * len(row.cells)
    boxes = [
        Box(
            given=speller.capital(cell.given or ""),
            answer=speller.capital(letter),
            number=cell.number,
            secret=(r, c) in marked,
            starts_word=c in row.breaks,
        )
        for c, (cell, letter) in enumerate(zip(row.cells, letters, strict=True))
    ]
    lengths = ", ".join(str(stop - start) for start, stop in pairwise([0, *row.breaks, len(row.cells)]))
    return Line(puzzle.indents[r], boxes, _escaped(row.clue or ""), lengths, _escaped(answer))


def _right_to_left(lines: list[Line], lang: str) -> bool:
    text = "".join(box.given + box.answer for line in lines for box in line.boxes)
    if not text and lang:
        return lang in ("ar", "fa", "he", "ur")
    directions = Counter(map(unicodedata.bidirectional, text or "".join(line.clue for line in lines)))
    return directions["R"] + directions["AL"] > directions["L"]


def _escaped(text: str) -> str:
    return _ESCAPED.sub(lambda found: ascii(found[0])[1:-1], text)
