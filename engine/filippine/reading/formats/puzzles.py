"""A puzzle that is given as a word list stands for its answers."""

import re
from dataclasses import replace

from filippine.decoding.files import RawText
from filippine.messages import Remedy, message
from filippine.reading.content import Content, PuzzleReader, from_columns
from filippine_models.errors import InputError
from filippine_models.puzzle import Puzzle
from filippine_models.reading import Reading


def unpack(text: Content, reading: Reading, read_puzzle: PuzzleReader | None) -> Content | None:
    """None unless the text is a puzzle."""
    raw = text.raw
    if not read_puzzle or (puzzle := read_puzzle(raw, is_certain=reading.format == "puzzle")) is None:
        return None
    content = of_puzzle(puzzle, raw.name, excluding=reading.excluding)
    content = replace(content, raw=replace(content.raw, encoding=raw.encoding))
    lines = _lines_of(puzzle, raw.data.decode(errors="replace")) if content.container else None
    return replace(content, lines_of=lambda column: lines, original=raw) if lines else content


def of_puzzle(puzzle: Puzzle, name: str, *, excluding: bool) -> Content:
    """Its answers with their clues, a line for each row.

    Failing those, whoever gives it as a list can only mean its own. But nobody excludes a whole dictionary.
    """
    saved = puzzle.answers or [""] * len(puzzle.rows)
    words = [row.known or answer for row, answer in zip(puzzle.rows, saved, strict=True)]
    if not any(words):
        if not puzzle.word_list or excluding:
            as_a_list = [] if excluding else [Remedy("format", "plain")]
            raise InputError(message("reading.puzzle_without_answers", *as_a_list), name)
        own_list = RawText(name, puzzle.word_list.encode(errors="surrogateescape").rstrip(b"\n") + b"\n")
        return Content(own_list, notes=(message("reading.own_list_used"),))
    clues = [row.clue if word and row.clue else "" for row, word in zip(puzzle.rows, words, strict=True)]
    notes = []
    if not all(words):
        notes.append(message("reading.some_answers_known", known=sum(map(bool, words)), rows=len(words)))
    if puzzle.word_list and not excluding:
        notes.append(message("reading.answers_used"))
    raw = from_columns([words, clues], name)
    return Content(raw, "records", "puzzle", columns=("word", "clue"), notes=tuple(notes))


def _lines_of(puzzle: Puzzle, text: str) -> list[int] | None:
    """For each row, the line on which its answer is written. None for ipuz, which spells it cell by cell."""

    def last_line_with(pattern: str) -> int:
        return text.count("\n", 0, max((found.end() for found in re.finditer(pattern, text)), default=0)) + 1

    if not puzzle.origin.text:
        return None
    saved = last_line_with(r"(?im)^[^\S\n]*answers *:")
    return [
        last_line_with(rf"= *{re.escape(row.known)}(?!\w)") if row.known else saved for row in puzzle.rows
    ]
