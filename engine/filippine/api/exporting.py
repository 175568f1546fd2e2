"""`export`, and the functions that give the same as bytes."""

import os
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Literal, Unpack

from filippine.inputs.prepared_puzzle import DEFAULT_TIMEOUT
from filippine.inputs.puzzles import PuzzleSource, read_puzzle, with_saved_answers
from filippine.inputs.several_puzzles import Puzzles, each_of
from filippine.inputs.word_lists import Words, loader_of
from filippine.lexicon.loader import IndexLoader
from filippine.messages import message
from filippine.output.export_formats import FOLDER, format_named, format_of
from filippine.output.puzzle_files import Saved as Saved
from filippine.render.export import render_file, render_previews, render_site, save_puzzles, write_export
from filippine.render.page.bundler import BROWSER_CODE
from filippine.render.page.grid_data import GridData, grid_of
from filippine.render.request import ExportRequest
from filippine_models.errors import InputError
from filippine_models.rules import RuleOptions
from filippine_models.sheet import PLAIN_SHEET, Paper, SheetOptions

_PICTURES = ("svg", "png")


def export(
    puzzle: Puzzles,
    output: str | os.PathLike[str],
    words: Words = None,
    *,
    key: bool = False,
    paper: Paper = "a4",
    sheet: SheetOptions = PLAIN_SHEET,
    vertical: bool = False,
    reveal: bool = True,
    clue_text: bool = False,
    force: bool = False,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    **rules: Unpack[RuleOptions],
) -> tuple[str, ...]:
    """Write a puzzle in the format that the suffix of `output` names, and return any warnings.

    Several puzzles make a booklet or a class set in a PDF, or else a folder of pages with an index.
    With `vertical` the words run down. With `clue_text` the words of `x.svg` also go to `x.clues.txt`.
    What was there is kept unless `force` is set, and the first warnings say where.
    """
    sources, notes = each_of(puzzle), list[str]()
    format, lists = format_of(output, len(sources)), _loaders(words, secret_in)
    request = ExportRequest(
        sources, format, *lists, rules, timeout, notes.append, sheet, paper, key, reveal, vertical, clue_text
    )
    about_files = write_export(request, output, force=force)
    return tuple(dict.fromkeys([*about_files, *notes]))


def render_puzzle(
    puzzle: Puzzles,
    format: str,
    words: Words = None,
    *,
    key: bool = False,
    paper: Paper = "a4",
    sheet: SheetOptions = PLAIN_SHEET,
    vertical: bool = False,
    reveal: bool = True,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    warn: Callable[[str], object] = warnings.warn,
    **rules: Unpack[RuleOptions],
) -> bytes:
    """A puzzle, or in a PDF several, as the bytes of a file. `warn` is called with each warning.

    `key` asks for the answers: those saved with the puzzle, or else its one fill from `words`.
    Without `reveal`, a page lets players check their letters, but not ask for them. Puzzle text and ipuz
    cannot hide their answers, and are then refused.
    """
    sources, chosen, lists = each_of(puzzle), format_named(format), _loaders(words, secret_in)
    return render_file(
        ExportRequest(sources, chosen, *lists, rules, timeout, warn, sheet, paper, key, reveal, vertical)
    )


def render_pages(
    puzzle: Puzzles,
    format: Literal["svg", "png"],
    words: Words = None,
    *,
    key: bool = False,
    paper: Paper = "a4",
    sheet: SheetOptions = PLAIN_SHEET,
    vertical: bool = False,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    warn: Callable[[str], object] = warnings.warn,
    **rules: Unpack[RuleOptions],
) -> tuple[bytes, ...]:
    """A picture of each page of the PDF that `render_puzzle` would give, as a preview."""
    if format not in _PICTURES:
        raise InputError(message("output.unknown_format", format=format, formats=_PICTURES))
    sources, lists = each_of(puzzle), _loaders(words, secret_in)
    request = ExportRequest(
        sources, format_named("pdf"), *lists, rules, timeout, warn, sheet, paper, key, vertical=vertical
    )
    return tuple(render_previews(request, format))


def render_folder(
    puzzle: Puzzles,
    words: Words = None,
    *,
    sheet: SheetOptions = PLAIN_SHEET,
    vertical: bool = False,
    reveal: bool = True,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    warn: Callable[[str], object] = warnings.warn,
    **rules: Unpack[RuleOptions],
) -> dict[str, bytes]:
    """The files that `export` would write to a folder, by name: a page for each puzzle, and `index.html`."""
    sources, lists = each_of(puzzle), _loaders(words, secret_in)
    return render_site(
        ExportRequest(sources, FOLDER, *lists, rules, timeout, warn, sheet, reveal=reveal, vertical=vertical)
    )


def save_beside(
    puzzle: Puzzles,
    output: str | os.PathLike[str],
    *,
    sheet: SheetOptions = PLAIN_SHEET,
    reveal: bool = True,
    force: bool = False,
) -> Saved:
    """Save the puzzle of `x.pdf` as `x.puzzle.txt`, or several as `x.puzzles/1.txt` and so on.

    That name always holds the latest. Whatever else had it is kept, unless `force` is set. Without `reveal`
    the puzzle is saved in a private folder instead.
    """
    return save_puzzles(list(map(read_puzzle, each_of(puzzle))), output, sheet, reveal=reveal, force=force)


def grid_data(puzzle: PuzzleSource) -> GridData:
    """A puzzle as the browser's grid takes it, ready for JSON."""
    opened = read_puzzle(puzzle)
    return grid_of(with_saved_answers(opened) if opened.answers else opened)


def grid_files() -> Path:
    """The folder with the grid's modules and style sheets."""
    return BROWSER_CODE / "grid"


def _loaders(words: Words, secret_in: Words) -> tuple[IndexLoader, IndexLoader | None]:
    return loader_of(words), None if secret_in is None else loader_of(secret_in)
