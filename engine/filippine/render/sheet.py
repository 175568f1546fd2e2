"""A puzzle as the templates in `typst/` take it. A blank sheet holds no answers, so it can show none."""

from dataclasses import dataclass, replace
from itertools import groupby

from filippine.formats.text.rows import word_lengths
from filippine.prose import one_line, printable
from filippine.render.direction import runs_right_to_left
from filippine.render.handout import Handout
from filippine.render.labels import labels_for
from filippine.render.page.grid_data import capitals
from filippine.spelling import phrases
from filippine.spelling.phrases import PhraseWord
from filippine.spelling.speller import Speller, speller_for
from filippine_models.puzzle import Puzzle
from filippine_models.sheet import SheetOptions


@dataclass(frozen=True)
class Box:
    letter: str
    """A capital, or nothing."""
    number: int | None
    given: bool
    secret: bool
    starts_word: bool


@dataclass(frozen=True)
class Line:
    indent: int
    boxes: list[Box]
    clue: str
    lengths: str
    answer: str = ""


@dataclass(frozen=True)
class Heading:
    title: str
    tag: str
    """What stands opposite the title: the version, or the word for a key."""
    number: int | None
    """Its place in a booklet."""
    lang: str
    right_to_left: bool


@dataclass(frozen=True)
class Sheet:
    heading: Heading
    author: str
    notes: list[str]
    name_line: bool
    columns: int
    lines: list[Line]
    phrase: list[list[Box | str]]
    """Its words, each of boxes and of text that is printed as it stands."""
    solved_phrase: str
    word_bank: tuple[str, ...]
    labels: dict[str, str]


@dataclass(frozen=True)
class CompactKey:
    heading: Heading
    phrase: str
    answers: list[str]


def heading_of(puzzle: Puzzle, tag: str = "", number: int | None = None) -> Heading:
    letters = "".join(puzzle.answers or (cell.given or "" for row in puzzle.rows for cell in row.cells))
    clues = "".join(row.clue or "" for row in puzzle.rows)
    lang = puzzle.rules.lang
    right_to_left = runs_right_to_left(letters, lang, clues)
    return Heading(as_line(puzzle.title) or "Filippine", tag, number, lang or "en", right_to_left)


def blank_sheet(handout: Handout, heading: Heading, options: SheetOptions) -> Sheet:
    puzzle, speller = handout.puzzle, speller_for(handout.puzzle.rules)
    givens = [[speller.capital(cell.given or "") for cell in row.cells] for row in puzzle.rows]
    return replace(
        _sheet(puzzle, heading, givens, with_numbers=True),
        notes=_notes(handout, options),
        name_line=options.name_line or options.class_set,
        word_bank=tuple(map(as_line, handout.word_bank)),
    )


def filled_sheet(puzzle: Puzzle, heading: Heading, *, with_clues: bool) -> Sheet:
    """The numbers would crowd the letters, so they stay only where they spell the secret."""
    speller, key = speller_for(puzzle.rules), compact_key(puzzle, heading)
    letters = [capitals(answer, speller) for answer in puzzle.answers or ()]
    sheet = _sheet(puzzle, heading, letters, with_numbers=puzzle.read == "numbers")
    lines = [
        replace(line, answer=answer, clue=line.clue if with_clues else "")
        for line, answer in zip(sheet.lines, key.answers, strict=True)
    ]
    return replace(sheet, lines=lines, solved_phrase=key.phrase)


def compact_key(puzzle: Puzzle, heading: Heading) -> CompactKey:
    speller, answers = speller_for(puzzle.rules), puzzle.answers or ()
    letters = [capitals(answer, speller) for answer in answers]
    phrase = phrases.spelled(_phrase_words(puzzle), [letters[r][c] for r, c in puzzle.secret], speller)
    return CompactKey(heading, printable(phrase), list(map(as_line, answers)))


def as_line(text: str | None) -> str:
    return printable(one_line(text or ""))


def _sheet(puzzle: Puzzle, heading: Heading, letters: list[list[str]], *, with_numbers: bool) -> Sheet:
    in_column = set(puzzle.secret if puzzle.read == "column" else ())
    lines = []
    for r, row in enumerate(puzzle.rows):
        boxes = [
            Box(
                letter=printable(letter),
                number=cell.number if with_numbers else None,
                given=bool(cell.given),
                secret=(r, c) in in_column,
                starts_word=c in row.breaks,
            )
            for c, (cell, letter) in enumerate(zip(row.cells, letters[r], strict=True))
        ]
        lines.append(
            Line(puzzle.indents[r], boxes, as_line(row.clue), ", ".join(map(str, word_lengths(row))))
        )
    secret = [replace(lines[r].boxes[c], secret=True, starts_word=False) for r, c in puzzle.secret]
    return Sheet(
        heading=heading,
        author=as_line(puzzle.author),
        notes=[],
        name_line=False,
        columns=max(line.indent + len(line.boxes) for line in lines),
        lines=lines,
        phrase=[_pieces(word, secret, speller_for(puzzle.rules)) for word in _phrase_words(puzzle)],
        solved_phrase="",
        word_bank=(),
        labels={
            name: labels_for(puzzle.rules.lang)[name] for name in ("secret", "word_bank", "name", "date")
        },
    )


def _phrase_words(puzzle: Puzzle) -> list[PhraseWord]:
    """Printed letters are capitals, like those in the boxes."""
    capital = speller_for(puzzle.rules).capital
    return [
        tuple(piece if isinstance(piece, int) else capital(piece) for piece in word)
        for word in phrases.words_in(puzzle)
    ]


def _pieces(word: PhraseWord, secret: list[Box], speller: Speller) -> list[Box | str]:
    """Printed characters stay together, or 40 would read 04 from right to left."""
    letters = list(filter(phrases.is_letter, word))
    pieces: list[Box | str] = []
    for are_cells, run in groupby(word, key=lambda piece: isinstance(piece, int)):
        if not are_cells:
            pieces.append(printable("".join(map(str, run))))
            continue
        for cell in run:
            box = secret[int(cell)]
            ends_word = len(letters) > 1 and cell == letters[-1]
            pieces.append(replace(box, letter=speller.as_word(["", box.letter])) if ends_word else box)
    return pieces


def _notes(handout: Handout, options: SheetOptions) -> list[str]:
    """Paragraphs: the maker's own words, and then the rules."""
    puzzle = handout.puzzle
    rules = []
    if options.how_to_play:
        rules.append("how_with_word_bank" if handout.word_bank else "how_with_clues")
    if options.how_to_play and puzzle.secret:
        rules.append(f"how_to_read_{puzzle.read}")
    if any(len(places) > 1 for places in puzzle.numbered.values()):
        rules.append("numbers")
    if puzzle.rules.distinct_numbers and len(puzzle.numbered) > 1:
        rules.append("different_numbers")
    explained = " ".join(labels_for(puzzle.rules.lang)[name] for name in rules)
    return list(filter(None, [as_line(puzzle.note), explained]))
