"""`read_puzzle` and `write_puzzle`, and the forms in which any function takes a puzzle."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, Unpack

from filippine.decoding import files
from filippine.decoding.files import RawText
from filippine.formats import checks, detect, puzzle_file
from filippine.lexicon.loader import IndexLoader
from filippine.messages import message
from filippine.reading.sources import is_regular_file
from filippine.scanning.file_types import picture_type
from filippine_models.errors import InputError
from filippine_models.made import MadePuzzle
from filippine_models.puzzle import Puzzle
from filippine_models.reading import Reading
from filippine_models.rules import RuleOptions
from filippine_models.text import Text

PuzzleSource = Puzzle | MadePuzzle | Text | str | os.PathLike[str] | Sequence[str]
"""A puzzle itself; a path or `-` for standard input; puzzle text (with a line end in it), JSON, or lines."""

_UNNAMED = "<puzzle>"


def read_puzzle(
    puzzle: PuzzleSource, *, encoding: str | None = None, repair: bool = True, **rules: Unpack[RuleOptions]
) -> Puzzle:
    """A puzzle as a value, from puzzle text, ipuz or a picture. Rules that are given override its own.

    The InputError for its first bad line holds all the bad lines in `errors`.
    """
    if isinstance(puzzle, Puzzle):
        return checks.normalised(puzzle, rules)
    content, name = _content(puzzle)
    return _located(detect.read(_lines(content, name, encoding), rules, repair=repair), puzzle)


def write_puzzle(puzzle: PuzzleSource, *, cells: Literal["compact", "spaced"] | None = None) -> str:
    """Puzzle text that reads back as the same puzzle. Comments stay, as do lines that were not edited."""
    if cells not in (None, "compact", "spaced"):
        raise InputError(message("inputs.unknown_cells", value=cells))
    opened = with_repaired_list(read_puzzle(puzzle), Reading())
    return puzzle_file.write(opened, spaced=cells == "spaced" if cells else opened.origin.spaced)


def open_puzzle(puzzle: PuzzleSource, loader: IndexLoader, options: RuleOptions) -> Puzzle:
    """As `read_puzzle`, in the light of the lists that go with it and of the options for reading those."""
    if isinstance(puzzle, Puzzle):
        return checks.normalised(puzzle, options)
    content, name = _content(puzzle)
    encoding = loader.reading.encoding
    # An encoding that was named for the word lists must not spoil a grid that is plainly Unicode.
    if (
        encoding
        and (loader.lists or loader.excluded)
        and isinstance(content, bytes)
        and files.is_unicode(content)
    ):
        encoding = None
    opened = detect.read(
        _lines(content, name, encoding),
        options,
        repair=loader.reading.repair,
        has_other_words=bool(loader.lists or options.get("lang")),
    )
    return _located(opened, puzzle)


def with_saved_answers(puzzle: PuzzleSource) -> Puzzle:
    """The puzzle, provided that it has answers and that they fit."""
    opened = read_puzzle(puzzle)
    if not opened.answers:
        raise InputError(message("inputs.no_answers"), opened.origin.source)
    checks.check_answers(opened, [(None, word) for word in opened.answers], opened.origin.source)
    return opened


def in_folder(puzzle: Puzzle, folder: str | None) -> Puzzle:
    """The puzzle, with the lists that it names to be looked for there."""
    return replace(puzzle, origin=replace(puzzle.origin, folder=folder))


def with_repaired_list(puzzle: Puzzle, reading: Reading) -> Puzzle:
    """The puzzle with its own word list as clean text, on the same lines."""
    if (own_list := puzzle_file.own_list(puzzle)) is None:
        return puzzle
    from filippine.decoding.document import Document

    document = Document(own_list, reading, lang=puzzle.rules.lang)
    return replace(
        puzzle, word_list="".join(block.lines.text for block, _ in document.blocks()).rstrip("\n") + "\n"
    )


def _located(puzzle: Puzzle, source: PuzzleSource) -> Puzzle:
    if isinstance(source, MadePuzzle) and source.puzzle:
        return in_folder(puzzle, source.puzzle.origin.folder)
    if isinstance(source, str | os.PathLike) and is_regular_file(os.fspath(source)):
        return in_folder(puzzle, str(Path(source).parent))
    return puzzle


def _content(puzzle: PuzzleSource) -> tuple[str | bytes, str]:
    if isinstance(puzzle, MadePuzzle):
        return puzzle.text, _UNNAMED
    if isinstance(puzzle, Text):
        return puzzle.content, puzzle.name or _UNNAMED
    if isinstance(puzzle, str) and ("\n" in puzzle or "\r" in puzzle or puzzle.startswith('{"')):
        return puzzle, _UNNAMED
    if isinstance(puzzle, str | os.PathLike):
        name = os.fspath(puzzle)
        return _text_of(files.read_bytes(name), files.display_name(name))
    lines = list(puzzle) if isinstance(puzzle, Iterable) else [puzzle]
    if not all(isinstance(line, str) for line in lines):
        raise TypeError(f"a puzzle is a Puzzle, a path, text or a list of lines, not {type(puzzle).__name__}")
    return "\n".join(map(str, lines)), _UNNAMED


def _text_of(data: bytes, name: str) -> tuple[str | bytes, str]:
    """A picture stands for the text that it scans to, doubts and all."""
    if picture_type(data) is None:
        return data, name
    from filippine.scanning.scanner import Picture, scan

    return scan([Picture(data, name)]).text, name


def _lines(content: str | bytes, name: str, encoding: str | None) -> RawText:
    if isinstance(content, str):
        return files.from_text(content, name, long_lines=True)
    return files.from_bytes(content, name, encoding, long_lines=True)
