"""Write ipuz. What it has no field for goes in the extension `filippine:puzzle`.

Crossword programs find the entries and their numbers from the grid's shape. So a bar below each square
keeps them from finding Down entries, and no bar stands within a row, where it would end the entry.
Words that run down are Down entries, with the bars beside them.
"""

import html
import json
import re
from dataclasses import asdict
from typing import Any

from filippine.formats.text import list_lines
from filippine.spelling.speller import speller_for
from filippine_models.layout import GridLayout, LayoutCell, LayoutRow, lay_out
from filippine_models.puzzle import Puzzle

EXTENSION = "filippine:puzzle"
LOCALE = "org.libipuz:locale"
_KINDS = ["http://ipuz.org/crossword#1", "https://libipuz.org/filippine#1"]
_NO_LABEL = 0
_SECRET = {"highlight": True, "shapebg": "circle", "color": "BFDFFF"}
"""Crossword Nexus and Exolve ignore the first, and Exolve the last too."""


def write(puzzle: Puzzle) -> str:
    """The puzzle's own list, if it has one, must be text by now."""
    speller = speller_for(puzzle.rules)
    layout = lay_out(puzzle, speller.typed_capital, speller.cells)
    texts = {"title": puzzle.title, "author": puzzle.author, "notes": puzzle.note}
    document: dict[str, Any] = {"version": "http://ipuz.org/v2", "kind": _KINDS}
    document |= {field: html.escape(text, quote=False) for field, text in texts.items() if text}
    if puzzle.rules.lang:
        document[LOCALE] = puzzle.rules.lang
    labels = _labels(layout)
    grid = _as_drawn(layout, _squares(layout, labels))
    document["dimensions"] = {"width": len(grid[0]), "height": len(grid)}
    document["puzzle"] = grid
    clues = [_clue(layout.rows[r], label) for r, label in labels.items()]
    document["clues"] = {"Down" if layout.vertical else "Across": clues}
    if puzzle.answers:
        letters = [[cell.letter for cell in row.cells] for row in layout.rows]
        document["solution"] = _as_drawn(layout, letters)
        if puzzle.secret:
            document["answer"] = "".join(layout.letters_of(layout.secrets[0]))
    if puzzle.phrase and re.fullmatch(r"\.+(?:[ '-]\.+)*", puzzle.phrase):
        document["enumeration"] = re.sub(r"\.+", lambda cells: str(len(cells[0])), puzzle.phrase)
    document[EXTENSION] = _extension(puzzle)
    # One value a line keeps the file open to readers that limit a line's length.
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def _extension(puzzle: Puzzle) -> dict[str, Any]:
    extension: dict[str, Any] = {
        "numbers": [[cell.number for cell in row.cells] for row in puzzle.rows],
        "read": puzzle.read,
        "rules": asdict(puzzle.rules),
        "answers": puzzle.answers,
        "word_list": puzzle.word_list.split("\n") if puzzle.word_list else None,
    }
    if puzzle.phrase:
        extension["phrase"] = puzzle.phrase
    if puzzle.word_bank:
        extension["word_bank"] = True
    if any(row.known for row in puzzle.rows):
        extension["known"] = [row.known for row in puzzle.rows]
    if any(row.letters for row in puzzle.rows):
        extension["letters"] = [row.letters for row in puzzle.rows]
    optional = {
        "secret": puzzle.secret_numbers,
        "source": puzzle.source,
        "keeps_indents": puzzle.keeps_indents,
        "vertical": puzzle.vertical,
        "locked": [number for number, row in enumerate(puzzle.rows, 1) if row.locked],
        "lists": list(map(list_lines.write, puzzle.lists)),
        "excluded": puzzle.excluded,
        "difficulty": puzzle.difficulty,
    }
    return extension | {name: value for name, value in optional.items() if value}


def _as_drawn(layout: GridLayout, rows: list[list[Any]]) -> list[list[Any]]:
    width = layout.width
    lines = [
        [None] * row.indent + values + [None] * (width - row.indent - len(values))
        for row, values in zip(layout.rows, rows, strict=True)
    ]
    return list(map(list, zip(*lines, strict=True))) if layout.vertical else lines


def _labels(layout: GridLayout) -> dict[int, int]:
    """For each row, in the order in which other programs number the entries: by their first squares.

    They do not count a row of one square as an entry, so those come last.
    """

    def order(r: int) -> tuple[bool, int]:
        return len(layout.rows[r].cells) == 1, layout.rows[r].indent if layout.vertical else 0

    rows = sorted(range(len(layout.rows)), key=order)
    return {r: label for label, r in enumerate(rows, 1)}


def _clue(row: LayoutRow, label: int) -> dict[str, Any]:
    # Crossword Nexus does not show the field `enumeration`.
    text = f"{row.clue} ({row.enumeration})".lstrip() if len(row.word_lengths) > 1 else row.clue
    lengths = " ".join(map(str, row.word_lengths))
    return {"number": label, "clue": html.escape(text, quote=False), "enumeration": lengths}


def _squares(layout: GridLayout, labels: dict[int, int]) -> list[list[Any]]:
    bar = "R" if layout.vertical else "B"
    return [
        [_square(cell, _NO_LABEL if at else labels[r], bar) for at, cell in enumerate(row.cells)]
        for r, row in enumerate(layout.rows)
    ]


def _square(cell: LayoutCell, label: int, bar: str) -> dict[str, Any]:
    style: dict[str, Any] = {"barred": bar}
    if cell.shaded:
        style |= _SECRET
    if cell.number is not None:
        style["mark"] = {"TR": str(cell.number)}
    return {"cell": label, "style": style} | ({"value": cell.letter} if cell.given else {})
