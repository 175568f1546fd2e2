"""ipuz, the open puzzle format. What it has no field for goes in the extension `filippine:puzzle`."""

import html
import json
import re
from dataclasses import asdict, replace
from typing import Any

from filippine.formats.rows import word_lengths, write_pattern
from filippine.limits import MAX_CELLS, MAX_ROWS
from filippine.prose import one_line
from filippine.spelling.rules import overridden, with_implied_digraphs
from filippine.spelling.speller import Speller, graphemes, speller_for
from filippine_models.errors import InputError
from filippine_models.puzzle import Cell, Puzzle, Row
from filippine_models.rules import RuleOptions, Rules

EXTENSION = "filippine:puzzle"
_KINDS = ["http://ipuz.org/crossword#1", "https://libipuz.org/filippine#1"]


def write(puzzle: Puzzle, word_list: str | None) -> str:
    speller = speller_for(puzzle.rules)
    width = max(indent + len(row.cells) for indent, row in zip(puzzle.indents, puzzle.rows, strict=True))
    secret = set(puzzle.secret if puzzle.read == "column" else ())

    def padded(rows: list[list[Any]]) -> list[list[Any]]:
        pairs = zip(puzzle.indents, rows, strict=True)
        return [[None] * indent + row + [None] * (width - indent - len(row)) for indent, row in pairs]

    document: dict[str, Any] = {
        "version": "http://ipuz.org/v2",
        "kind": _KINDS,
        **({"title": html.escape(puzzle.title, quote=False)} if puzzle.title else {}),
        "dimensions": {"width": width, "height": len(puzzle.rows)},
        "puzzle": padded(
            [
                [_written(row, r, c, (r, c) in secret, speller) for c in range(len(row.cells))]
                for r, row in enumerate(puzzle.rows)
            ]
        ),
        "clues": {
            "Across": [
                {
                    "number": r,
                    "clue": html.escape(row.clue or "", quote=False),
                    "enumeration": " ".join(map(str, word_lengths(row))),
                }
                for r, row in enumerate(puzzle.rows, 1)
            ]
        },
    }
    if puzzle.answers:
        letters = [[_capital(cell, speller) for cell in speller.cells(answer)] for answer in puzzle.answers]
        document["solution"] = padded(letters)
        if puzzle.secret:
            document["answer"] = "".join(letters[r][c] for r, c in puzzle.secret)
    document[EXTENSION] = {
        "numbers": [[cell.number for cell in row.cells] for row in puzzle.rows],
        "read": puzzle.read,
        "rules": asdict(puzzle.rules),
        "answers": puzzle.answers,
        "word_list": word_list.split("\n") if word_list else None,
    }
    # One value a line keeps any puzzle within the limit on a line's length.
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def read(text: str, source: str, options: RuleOptions) -> tuple[Puzzle, str | None]:
    """The puzzle, and the word list that it carries."""
    try:
        document = json.loads(re.sub(r"(?s)\A(\s*)ipuz\((.*)\);?\s*\Z", r"\1\2", text))
        return _puzzle(document, source, options)
    except json.JSONDecodeError as error:
        raise InputError(f"not valid ipuz: {error.msg}", source, error.lineno) from None
    except InputError as error:
        raise InputError(error.cause, source) from None
    except KeyError as error:
        raise InputError(f"not valid ipuz: the field {error} is missing", source) from None
    except (TypeError, ValueError, AttributeError, IndexError, OverflowError, RecursionError) as error:
        raise InputError(f"not valid ipuz: a field has the wrong shape ({error})", source) from None


def _capital(cell: str, speller: Speller) -> str:
    """Capitals are the custom, but not where they would read back as another letter, as I would for ı."""
    capital = speller.capital(cell)
    return capital if speller.cells(capital) == (cell,) else cell


def _written(row: Row, r: int, c: int, in_secret: bool, speller: Speller) -> Any:
    cell, label = row.cells[c], 0 if c else r + 1
    style = {
        **({"highlight": True} if in_secret else {}),
        **({"mark": {"TR": str(cell.number)}} if cell.number is not None else {}),
        **({"barred": "L"} if c in row.breaks else {}),
    }
    extras = {
        **({"style": style} if style else {}),
        **({"value": _capital(cell.given, speller)} if cell.given else {}),
    }
    return {"cell": label, **extras} if extras else label


def _puzzle(document: dict[str, Any], source: str, options: RuleOptions) -> tuple[Puzzle, str | None]:
    extension = document.get(EXTENSION) or {}
    runs = _runs(document)
    if not 0 < len(runs) <= MAX_ROWS:
        raise InputError(f"the grid must have 1 to {MAX_ROWS:,} rows, not {len(runs):,}")
    solution = [
        [_value(square) for square in document["solution"][line][start : start + len(squares)]]
        for line, start, squares in (runs if document.get("solution") else ())
    ]
    rules = overridden(overridden(Rules(), extension.get("rules", {})), options)
    values = [square.get("value") for *_, squares in runs for square in squares] + [
        v for row in solution for v in row
    ]
    if rules.digraphs is None:
        rules = with_implied_digraphs(rules, (v for v in values if v and len(graphemes(v)) > 1))

    clues = _clues(document)
    numbers = extension.get("numbers") or [[None] * len(squares) for *_, squares in runs]
    rows = tuple(
        _row(
            squares, start, row_numbers, clues.get(str(squares[0].get("cell"))), document, speller_for(rules)
        )
        for (_, start, squares), row_numbers in zip(runs, numbers, strict=True)
    )
    answers = extension.get("answers") or (all(map(all, solution)) and ["".join(row) for row in solution])
    if answers and len(answers) != len(rows):
        raise InputError("the answers and the rows differ in number")
    puzzle = Puzzle(
        rows,
        rules,
        source,
        _plain(document.get("title")),
        "numbers" if extension.get("read") == "numbers" else "column",
        tuple(map(_text, answers)) if answers else None,
    )
    return puzzle, "\n".join(extension.get("word_list") or ()) or None


def _runs(document: dict[str, Any]) -> list[tuple[int, int, list[dict[str, Any]]]]:
    """For each line of the grid that has cells: its index, the column of its first cell, and its cells."""
    runs = []
    for line, squares in enumerate(document["puzzle"]):
        described = [square if isinstance(square, dict) else {"cell": square} for square in squares]
        used = [
            at
            for at, square in enumerate(described)
            if square.get("cell", 0) not in (None, document.get("block", "#"))
        ]
        if used and (len(used) != used[-1] - used[0] + 1 or len(used) > MAX_CELLS):
            raise InputError(
                f"row {line + 1} is not one word of up to {MAX_CELLS} cells, so this is no filippine"
            )
        if used:
            runs.append((line, used[0], described[used[0] : used[-1] + 1]))
    return runs


def _row(
    squares: list[dict[str, Any]],
    indent: int,
    numbers: list[Any],
    clue: str | None,
    document: dict[str, Any],
    speller: Speller,
) -> Row:
    cells, breaks = [], set()
    for at, (square, number) in enumerate(zip(squares, numbers, strict=True)):
        style = square.get("style") or {}
        style = document["styles"][style] if isinstance(style, str) else style
        letters = speller.cells(_text(square.get("value") or ""))
        if len(letters) > 1:
            raise InputError(f'"{square["value"]}" takes {len(letters)} cells under these rules, not one')
        marked = bool(style.get("highlight") or style.get("shapebg"))
        cells.append(
            Cell(letters[0] if letters else None, None if number is None else abs(int(number)), marked)
        )
        breaks |= {at + after for after, side in enumerate("LR") if side in style.get("barred", "")}
    row = Row(tuple(cells), indent, tuple(sorted(breaks - {0, len(cells)})), clue)
    return replace(row, pattern=write_pattern(row))


def _clues(document: dict[str, Any]) -> dict[str, str | None]:
    clues = {}
    for direction, listed in (document.get("clues") or {}).items():
        for order, clue in enumerate(listed if not direction.startswith("Down") else (), 1):
            if isinstance(clue, dict):
                number, text = clue.get("number", order), clue.get("clue")
            else:
                number, text = clue if isinstance(clue, list) else (order, clue)
            clues[str(number)] = _plain(text)
    return clues


def _value(square: Any) -> str:
    value = square.get("value") if isinstance(square, dict) else square
    return value if isinstance(value, str) else ""


def _plain(markup: str | None) -> str | None:
    """ipuz holds titles and clues as HTML."""
    text = re.sub(r"</?[a-zA-Z][^<>]*>", "", re.sub(r"(?i)<br\s*/?>", " ", markup or ""))
    return _text(html.unescape(text)) or None


def _text(value: str) -> str:
    return one_line(value).encode("utf-8", "replace").decode()
