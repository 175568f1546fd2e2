"""`export`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Literal, Unpack, cast

from filippine import atomic
from filippine.api.job import (
    DEFAULT_TIMEOUT,
    Job,
    PuzzleSource,
    Words,
    check_answers,
    find_vocabulary,
    job_of,
    lexicon_of,
    open_puzzle,
)
from filippine.formats import ipuz
from filippine.formats.puzzle_file import PuzzleFile
from filippine.formats.puzzle_text import write_grid
from filippine.lexicon.lexicon import Lexicon, names_in, reading_of
from filippine.prose import series
from filippine.render import printing
from filippine.render.page import document as page
from filippine.render.sheet import sheet_of
from filippine.solver.clock import Clock
from filippine.solver.model import model_of
from filippine.solver.tuned.engine import Solver
from filippine.spelling.speller import speller_for
from filippine_models.errors import ImpossibleError, InputError, MissingExtraError, OutOfTimeError
from filippine_models.puzzle import Puzzle
from filippine_models.rules import RuleOptions

SUFFIXES = (".pdf", ".svg", ".png", ".html", ".ipuz", ".txt")
_PRINTED = SUFFIXES[:3]


def export(
    puzzle: PuzzleSource,
    output: str | os.PathLike[str],
    words: Words = None,
    *,
    key: bool = False,
    paper: Literal["a4", "letter"] = "a4",
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    **rules: Unpack[RuleOptions],
) -> tuple[str, ...]:
    """Write a puzzle in the format that the suffix of `output` names, and return any warnings.

    `key` asks for the answers: those saved with the puzzle, or else its one fill from `words`.
    """
    suffix = Path(output).suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(f"cannot tell the format: the suffixes are {series(SUFFIXES)}", os.fspath(output))
    if paper not in ("a4", "letter"):
        raise InputError(f'the paper must be "a4" or "letter", not "{paper}"')
    lexicon = lexicon_of(words)
    opened = open_puzzle(puzzle, lexicon, rules)
    secret_in = None if secret_in is None else lexicon_of(secret_in)
    lists = names_in(lexicon) + (names_in(secret_in) if secret_in else [])
    atomic.refuse_overwriting(output, [opened.puzzle.source, *lists])

    drawn, warnings = _with_answers(opened, lexicon, secret_in, timeout, key, suffix in (".html", ".ipuz"))
    if suffix in _PRINTED:
        sheet = sheet_of(drawn)
        data = printing.render(sheet, cast("printing.PrintFormat", suffix[1:]), paper, key)
        warnings += [
            f'no font has "{letter}" (U+{ord(letter):04X}), so it prints as a box; install a font that does'
            for letter in printing.missing_letters(sheet, key)
        ]
    elif suffix == ".html":
        data = page.render(sheet_of(drawn), speller_for(drawn.rules)).encode()
    elif suffix == ".ipuz":
        data = ipuz.write(drawn, _own_list(opened, lexicon)).encode()
    else:
        data = "\n".join(filter(None, [_own_list(opened, lexicon), write_grid(drawn)])).encode()
    atomic.save(output, data)
    return tuple(warnings)


def _with_answers(
    opened: PuzzleFile,
    lexicon: Lexicon,
    secret_in: Words,
    timeout: float | None,
    required: bool,
    useful: bool,
) -> tuple[Puzzle, list[str]]:
    """The puzzle with its answers where they are wanted and certain, and the warnings that this gives."""
    puzzle, warnings = opened.puzzle, [*map(str, opened.doubts)]
    if puzzle.answers:
        check_answers(
            puzzle, [(None, word) for word in puzzle.answers], speller_for(puzzle.rules), puzzle.source
        )
    if puzzle.answers or not (required or useful):
        return puzzle, warnings
    try:
        vocabulary = find_vocabulary(opened, lexicon)
        if required or vocabulary:
            job = job_of(opened, vocabulary, secret_in)
            return replace(job.puzzle, answers=_only_fill(job, Clock(timeout))), list(job.warnings)
        cause = "the puzzle has no answers and no word list"
    except (ImpossibleError, OutOfTimeError, MissingExtraError) as error:
        if required:
            raise
        cause = str(error)
    return puzzle, [*warnings, f"players cannot check or reveal letters, because {cause}"]


def _only_fill(job: Job, clock: Clock) -> tuple[str, ...]:
    verdict, fill, _ = Solver(model_of(job.puzzle, job.vocabulary, job.secrets, clock), clock).decide()
    if verdict == "undecided":
        raise OutOfTimeError("time ran out before the answers were proven")
    if fill is None or verdict == "multiple":
        found = "several fills" if fill else "no fill"
        raise ImpossibleError(f"the puzzle has {found}; put the answers that you mean on an `answers:` line")
    return tuple(job.word(row, fill[row]) for row in range(len(job.puzzle.rows)))


def _own_list(opened: PuzzleFile, lexicon: Lexicon) -> str | None:
    """The word list inside a puzzle file, as clean text on the same lines."""
    if opened.word_list is None:
        return None
    from filippine.decoding.document import Document

    document = Document(opened.word_list, reading_of(lexicon), lang=opened.puzzle.rules.lang)
    return "".join(block.lines.text for block, _ in document.blocks()).rstrip("\n") + "\n"
