"""Write the lines of a puzzle, so that they read back the same."""

import csv
import io

from filippine.formats.text import list_lines
from filippine.prose import one_line
from filippine.spelling.speller import Speller, graphemes, speller_for
from filippine_models.puzzle import Cell, Puzzle, Row


def key_lines(puzzle: Puzzle, spaced: bool) -> dict[str, list[str]]:
    """For each key that has to be written."""
    values = {key: [one_line(value)] for key, value in _keys(puzzle, spaced).items() if value}
    values["list"] = list(map(list_lines.write, puzzle.lists))
    values["exclude"] = list(puzzle.excluded)
    if puzzle.answers:
        answers = io.StringIO()
        csv.writer(answers, lineterminator="").writerow(map(one_line, puzzle.answers))
        values["answers"] = [answers.getvalue()]
    return {key: [f"{key}: {value}" for value in values[key]] for key in values if values[key]}


def row_lines(puzzle: Puzzle, spaced: bool) -> list[str]:
    """With their clues lined up."""
    speller, column = speller_for(puzzle.rules), "  " if spaced else " "
    texts = [
        column * row.indent + write_pattern(row, speller, spaced=spaced) + after_cells(row, speller)
        for row in puzzle.rows
    ]
    width = max(map(len, texts))
    return [with_clue(text, row, width) for text, row in zip(texts, puzzle.rows, strict=True)]


def with_clue(text: str, row: Row, width: int = 0) -> str:
    return f"{text.ljust(width)}  # {one_line(row.clue)}" if row.clue else text


def after_cells(row: Row, speller: Speller) -> str:
    """The row's lock, and what a solver has written in it."""
    text = " (locked)" if row.locked else ""
    if row.letters:
        return f"{text} ~ {write_pattern(Row(tuple(map(Cell, row.letters))), speller)}"
    if row.known is None:
        return text
    known = one_line(row.known)
    if "#" in known or known.startswith('"') or known.endswith(")"):
        known = '"' + known.replace('"', '""') + '"'
    return f"{text} = {known}"


def pattern_of(puzzle: Puzzle, index: int) -> str:
    """A row's cells as they were typed, unless they have changed since."""
    row = puzzle.rows[index]
    for typed in puzzle.origin.typed[index : index + 1]:
        if (typed.row.cells, typed.row.breaks) == (row.cells, row.breaks):
            return typed.pattern
    return write_pattern(row, speller_for(puzzle.rules))


def write_pattern(row: Row, speller: Speller, *, spaced: bool = False) -> str:
    tokens = []
    for at, cell in enumerate(row.cells):
        if at in row.breaks:
            tokens.append("/" if spaced else " ")
        tokens.append(_cell(cell, speller, spaced))
    return (" " if spaced else "").join(tokens)


def _keys(puzzle: Puzzle, spaced: bool) -> dict[str, str | None]:
    rules = puzzle.rules
    return {
        "title": puzzle.title,
        "author": puzzle.author,
        "note": puzzle.note,
        "lang": rules.lang,
        "accents": rules.accents,
        "digraphs": None if rules.digraphs is None else ", ".join(rules.digraphs) or "none",
        "signs": "ignore" if rules.signs == "ignore" else None,
        "reuse": "allowed" if rules.allow_reuse else None,
        "numbers": "distinct" if rules.distinct_numbers else None,
        "read": None if puzzle.read == "column" else puzzle.read,
        "secret": " ".join(map(str, puzzle.secret_numbers)),
        "phrase": puzzle.phrase,
        "source": puzzle.source,
        "layout": "typed " * puzzle.keeps_indents + "vertical" * puzzle.vertical,
        "bank": "shown" if puzzle.word_bank else None,
        "difficulty": puzzle.difficulty,
        "cells": "spaced" if spaced else None,
    }


def _cell(cell: Cell, speller: Speller, spaced: bool) -> str:
    mark = "*" if cell.marked else ""
    if cell.number is None and cell.given is None:
        return mark or "."
    number = "" if cell.number is None else str(cell.number)
    given = speller.typed(cell.given) if cell.given else ""
    equals = "=" if given and (number or not given[0].isalpha()) else ""
    inside = f"{mark}{number}{equals}{given}"
    if spaced:
        is_bare = not given or (given.isalpha() and len(given) <= 2)
    else:
        is_bare = inside == given and _stands_alone(given)
    return inside if is_bare else f"[{inside}]"


def _stands_alone(letter: str) -> bool:
    """Some letters fuse with a neighbour, as the parts of a Korean syllable do. Those need brackets."""
    return (
        len(letter) == 1 and letter.isalpha() and (letter.isascii() or len(graphemes(f"가{letter}가")) == 3)
    )
