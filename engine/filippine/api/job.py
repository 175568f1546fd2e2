"""From the arguments of a call to a puzzle and the words that go with it."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from filippine.decoding import files
from filippine.formats.puzzle_file import NO_GRID, PuzzleFile, read_puzzle
from filippine.lexicon import doubts
from filippine.lexicon.lexicon import Lexicon, Lists, as_lists, names_in, reading_of, vocabulary_of
from filippine.lexicon.vocabulary import Vocabulary
from filippine.prose import named
from filippine.reading.sources import MemorySource
from filippine.spelling.speller import Speller, speller_for
from filippine_models.entry import Entry, WordList
from filippine_models.errors import InputError
from filippine_models.puzzle import Cell, Puzzle, Row
from filippine_models.rules import RuleOptions, Rules

PuzzleSource = str | os.PathLike[str] | Sequence[str]
"""A path, `-` for standard input, puzzle text (with a line end in it), or its lines."""
Words = Lexicon | Lists | None
"""A lexicon, anything that a lexicon takes as one list, or the paths of several."""

DEFAULT_TIMEOUT = 30.0


@dataclass(frozen=True)
class Job:
    puzzle: Puzzle
    vocabulary: Vocabulary
    secrets: Vocabulary | None
    warnings: tuple[str, ...]

    @property
    def lists(self) -> tuple[WordList, ...]:
        return self.vocabulary.describe() + (self.secrets.describe("secret") if self.secrets else ())

    def entry(self, row: int, word: int) -> Entry:
        return self.vocabulary.entry(len(self.puzzle.rows[row].cells), word, self.puzzle.rows[row].breaks)

    def word(self, row: int, word: int) -> str:
        return self.vocabulary.word(len(self.puzzle.rows[row].cells), word, self.puzzle.rows[row].breaks)

    def having(self, row: int, cell: int, letter: str) -> int:
        return self.vocabulary.shelf(len(self.puzzle.rows[row].cells)).having(cell, letter)

    def secret(self, cells: Sequence[Sequence[str | None]]) -> str | None:
        return self.vocabulary.speller.as_word([cells[r][c] or "?" for r, c in self.puzzle.secret]) or None


def lexicon_of(words: Words) -> Lexicon:
    if isinstance(words, Lexicon):
        return words
    if words is None:
        return Lexicon()
    if not (lists := as_lists(words)):
        raise InputError("the word list is empty", "<words>")
    return Lexicon(*lists)


def open_puzzle(puzzle: PuzzleSource, lexicon: Lexicon, options: RuleOptions) -> PuzzleFile:
    reading = reading_of(lexicon)
    if isinstance(puzzle, os.PathLike) or (isinstance(puzzle, str) and not {"\n", "\r"} & set(puzzle)):
        name = os.fspath(puzzle)
        data = files.read_bytes(name)
        # An encoding that was named for the word lists must not spoil a grid that is plainly Unicode.
        encoding = None if names_in(lexicon) and files.is_unicode(data) else reading.encoding
        raw = files.from_bytes(data, files.display_name(name), encoding)
    else:
        raw = files.from_text(puzzle if isinstance(puzzle, str) else "\n".join(puzzle), "<puzzle>")
    return read_puzzle(raw, reading, options)


def find_vocabulary(opened: PuzzleFile, lexicon: Lexicon) -> Vocabulary | None:
    own_list = MemorySource(opened.word_list, opened.word_list.name) if opened.word_list else None
    return vocabulary_of(lexicon, speller_for(opened.puzzle.rules), own_list)


def required_vocabulary(lexicon: Lexicon, rules: Rules) -> Vocabulary:
    vocabulary = vocabulary_of(lexicon, speller_for(rules))
    if vocabulary is None:
        raise InputError("there is no word list: give one with -d, or a language with --lang")
    return vocabulary


def prepare(puzzle: PuzzleSource, words: Words, secret_in: Words, options: RuleOptions) -> Job:
    lexicon = lexicon_of(words)
    opened = open_puzzle(puzzle, lexicon, options)
    return job_of(opened, find_vocabulary(opened, lexicon), secret_in)


def job_of(opened: PuzzleFile, vocabulary: Vocabulary | None, secret_in: Words) -> Job:
    puzzle = opened.puzzle
    if vocabulary is None:
        if all(cell.given for row in puzzle.rows for cell in row.cells):
            cause = NO_GRID
        else:
            cause = "there is no word list: put one and an empty line above the grid, or use -d or --lang"
        raise InputError(cause, puzzle.source, opened.last_line)
    warnings = [*map(str, opened.doubts), *doubt_warnings(vocabulary, puzzle.rows)]
    secrets = None
    if secret_in is not None:
        if not puzzle.secret and puzzle.numbered:
            puzzle = replace(puzzle, read="numbers")
        if not puzzle.secret:
            raise InputError("the secret is to be a word, but the grid marks no secret", puzzle.source)
        secrets = required_vocabulary(lexicon_of(secret_in), puzzle.rules)
        secret = Row(tuple(Cell(puzzle.rows[r].cells[c].given) for r, c in puzzle.secret))
        fitting = doubts.could_fit(secrets.doubts(), [secret], secrets.speller)
        warnings += doubts.capped(f"{doubt}, and could be the secret" for doubt, _ in fitting)
    return Job(puzzle, vocabulary, secrets, tuple(warnings))


def doubt_warnings(vocabulary: Vocabulary, rows: Sequence[Row]) -> list[str]:
    fitting = doubts.could_fit(vocabulary.doubts(), rows, vocabulary.speller)
    return doubts.capped(f"{doubt}, and could fit {named('row', numbers)}" for doubt, numbers in fitting)


def check_answers(
    puzzle: Puzzle, answers: Iterable[tuple[int | None, str]], speller: Speller, source: str
) -> None:
    """Refuse answers, each with its line, that do not fit the grid."""
    letter_of: dict[int, str] = {}
    for number, (row, (line, answer)) in enumerate(zip(puzzle.rows, answers, strict=True), 1):
        letters = speller.cells(answer)
        if len(letters) != len(row.cells) or not all(
            cell.given in (None, letter)
            and (cell.number is None or letter_of.setdefault(cell.number, letter) == letter)
            for cell, letter in zip(row.cells, letters, strict=True)
        ):
            raise InputError(f'the answer "{answer}" does not fit row {number}', source, line)
