"""Write ipuz, the open puzzle format. What it has no field for goes in the extension `filippine:puzzle`."""

import html
import json
import re
from dataclasses import asdict
from typing import Any

from filippine.formats.text import list_lines
from filippine.spelling.speller import speller_for
from filippine_models.layout import GridLayout, LayoutCell, lay_out
from filippine_models.puzzle import Puzzle

EXTENSION = "filippine:puzzle"
LOCALE = "org.libipuz:locale"
_KINDS = ["http://ipuz.org/crossword#1", "https://libipuz.org/filippine#1"]
_NO_LABEL = 0


def write(puzzle: Puzzle) -> str:
    """The puzzle's own list, if it has one, must be text by now."""
    speller = speller_for(puzzle.rules)
    layout = lay_out(puzzle, speller.typed_capital, speller.cells)
    texts = {"title": puzzle.title, "author": puzzle.author, "notes": puzzle.note}
    document: dict[str, Any] = {"version": "http://ipuz.org/v2", "kind": _KINDS}
    document |= {field: html.escape(text, quote=False) for field, text in texts.items() if text}
    if puzzle.rules.lang:
        document[LOCALE] = puzzle.rules.lang
    document["dimensions"] = {"width": layout.width, "height": len(layout.rows)}
    document["puzzle"] = _padded(layout, _squares(layout))
    document["clues"] = {"Across": _clues(layout)}
    if puzzle.answers:
        document["solution"] = _padded(layout, [[cell.letter for cell in row.cells] for row in layout.rows])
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
        "locked": [number for number, row in enumerate(puzzle.rows, 1) if row.locked],
        "lists": list(map(list_lines.write, puzzle.lists)),
        "excluded": puzzle.excluded,
        "difficulty": puzzle.difficulty,
    }
    return extension | {name: value for name, value in optional.items() if value}


def _padded(layout: GridLayout, rows: list[list[Any]]) -> list[list[Any]]:
    width = layout.width
    return [
        [None] * row.indent + values + [None] * (width - row.indent - len(values))
        for row, values in zip(layout.rows, rows, strict=True)
    ]


def _clues(layout: GridLayout) -> list[dict[str, Any]]:
    return [
        {
            "number": number,
            "clue": html.escape(row.clue, quote=False),
            "enumeration": " ".join(map(str, row.word_lengths)),
        }
        for number, row in enumerate(layout.rows, 1)
    ]


def _squares(layout: GridLayout) -> list[list[Any]]:
    return [
        [_square(cell, _NO_LABEL if at else number) for at, cell in enumerate(row.cells)]
        for number, row in enumerate(layout.rows, 1)
    ]


def _square(cell: LayoutCell, label: int) -> Any:
    style: dict[str, Any] = {}
    if cell.shaded:
        style["highlight"] = True
    if cell.number is not None:
        style["mark"] = {"TR": str(cell.number)}
    if cell.starts_word:
        style["barred"] = "L"
    square: dict[str, Any] = {}
    if style:
        square["style"] = style
    if cell.given:
        square["value"] = cell.letter
    return {"cell": label, **square} if square else label
