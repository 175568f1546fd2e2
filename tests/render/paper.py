"""Puzzles of any shape, and what a PDF of them shows."""

import random
from io import BytesIO
from typing import NamedTuple

import pypdf

import filippine
from filippine import Cell, Puzzle, Row
from tests.support import real_words


class Mark(NamedTuple):
    """A run of text, in points from the page's bottom left corner."""

    text: str
    x: float
    y: float
    size: float


def puzzle_of(rows, *, longest=11, clue_length=35, lang="en", seed=0, **fields):
    """Real words under a secret column, with most cells numbered. Clue N starts with `Clue N:`."""
    dice, numbers = random.Random(seed), {}
    words = [word for word in real_words(lang) if len(word) <= longest]
    answers = dice.choices(words, k=rows)
    made = []
    for number, answer in enumerate(answers, 1):
        marked = dice.randrange(len(answer))
        cells = [
            Cell(number=numbers.setdefault(letter, len(numbers) + 1) if at % 3 else None, marked=at == marked)
            for at, letter in enumerate(answer)
        ]
        clue = f"Clue {number}: {'that is of a kind ' * 30}"[:clue_length].strip()
        made.append(Row(tuple(cells), clue=clue or None))
    return Puzzle(tuple(made), answers=tuple(answers), **fields)


def printed(puzzle, *, key=False, paper="a4", **sheet):
    data = filippine.render_puzzle(puzzle, "pdf", key=key, paper=paper, sheet=filippine.SheetOptions(**sheet))
    return pypdf.PdfReader(BytesIO(data)).pages


def text_of(page):
    return " ".join(_extracted(page)[0].split())


def letters_of(page):
    """Boxes print O W L, so a search for an answer must not heed case, spaces or the cells' numbers."""
    return "".join(filter(str.isalpha, _extracted(page)[0])).lower()


def marks_of(page):
    return _extracted(page)[1]


def _extracted(page):
    """The page's text and its marks. Reading a page takes longer than printing it, so it is done once."""
    marks = []

    def note(text, matrix, line, _font, size):
        if text.strip():
            marks.append(Mark(text.strip(), matrix[4] + line[4], matrix[5] + line[5], size))

    if not hasattr(page, "extracted"):
        page.extracted = page.extract_text(visitor_text=note), marks
    return page.extracted
