"""Write ipuz, the open puzzle format. What it has no field for goes in the extension `filippine:puzzle`."""

import html
import json
import re
from dataclasses import asdict
from typing import Any

from filippine.formats.text import list_lines
from filippine.formats.text.rows import word_lengths
from filippine.spelling.speller import Speller, speller_for
from filippine_models.puzzle import Place, Puzzle

EXTENSION = "filippine:puzzle"
LOCALE = "org.libipuz:locale"
_KINDS = ["http://ipuz.org/crossword#1", "https://libipuz.org/filippine#1"]
_NO_LABEL = 0


def write(puzzle: Puzzle) -> str:
    """The puzzle's own list, if it has one, must be text by now."""
    speller = speller_for(puzzle.rules)
    texts = {"title": puzzle.title, "author": puzzle.author, "notes": puzzle.note}
    document: dict[str, Any] = {"version": "http://ipuz.org/v2", "kind": _KINDS}
    document |= {field: html.escape(text, quote=False) for field, text in texts.items() if text}
    if puzzle.rules.lang:
        document[LOCALE] = puzzle.rules.lang
    document["dimensions"] = {"width": _width(puzzle), "height": len(puzzle.rows)}
    document["puzzle"] = _padded(puzzle, _squares(puzzle, speller))
    document["clues"] = {"Across": _clues(puzzle)}
    if puzzle.answers:
        letters = [
            [speller.typed_capital(cell) for cell in speller.cells(answer)] for answer in puzzle.answers
        ]
        document["solution"] = _padded(puzzle, letters)
        if puzzle.secret:
            document["answer"] = "".join(letters[r][c] for r, c in puzzle.secret)
    if puzzle.phrase and re.fullmatch(r"\.+(?:[ '-]\.+)*", puzzle.phrase):
        document["enumeration"] = re.sub(r"\.+", lambda cells: str(len(cells[0])), puzzle.phrase)
    document[EXTENSION] = _extension(puzzle)
    # One value a line keeps the file open to readers that limit a line's length.
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def _extension(puzzle: Puzzle) -> dict[str, Any]:
    rules = asdict(puzzle.rules)
    if puzzle.rules.signs == "keep":
        del rules["signs"]  # version 1.0 refuses a rule that it does not know
    extension: dict[str, Any] = {
        "numbers": [[cell.number for cell in row.cells] for row in puzzle.rows],
        "read": puzzle.read,
        "rules": rules,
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


def _width(puzzle: Puzzle) -> int:
    return max(indent + len(row.cells) for indent, row in zip(puzzle.indents, puzzle.rows, strict=True))


def _padded(puzzle: Puzzle, rows: list[list[Any]]) -> list[list[Any]]:
    width = _width(puzzle)
    return [
        [None] * indent + row + [None] * (width - indent - len(row))
        for indent, row in zip(puzzle.indents, rows, strict=True)
    ]


def _clues(puzzle: Puzzle) -> list[dict[str, Any]]:
    return [
        {
            "number": number,
            "clue": html.escape(row.clue or "", quote=False),
            "enumeration": " ".join(map(str, word_lengths(row))),
        }
        for number, row in enumerate(puzzle.rows, 1)
    ]


def _squares(puzzle: Puzzle, speller: Speller) -> list[list[Any]]:
    highlighted = set(puzzle.secret if puzzle.read == "column" else ())
    return [
        [_square(puzzle, (r, c), (r, c) in highlighted, speller) for c in range(len(row.cells))]
        for r, row in enumerate(puzzle.rows)
    ]


def _square(puzzle: Puzzle, place: Place, highlighted: bool, speller: Speller) -> Any:
    r, c = place
    row = puzzle.rows[r]
    cell, label = row.cells[c], r + 1 if c == 0 else _NO_LABEL
    style: dict[str, Any] = {}
    if highlighted:
        style["highlight"] = True
    if cell.number is not None:
        style["mark"] = {"TR": str(cell.number)}
    if c in row.breaks:
        style["barred"] = "L"
    square: dict[str, Any] = {}
    if style:
        square["style"] = style
    if cell.given:
        square["value"] = speller.typed_capital(cell.given)
    return {"cell": label, **square} if square else label
