"""`export`, and the functions that give the same as bytes."""

import os
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Literal, Unpack, get_args

from filippine import atomic
from filippine.api.folders import write_folder
from filippine.api.handouts import Preparer
from filippine.api.hosting import grid_data as grid_data
from filippine.api.hosting import grid_files as grid_files
from filippine.api.saving import Saved as Saved
from filippine.api.saving import save_beside as save_beside
from filippine.api.targets import SAVED, Format, check_format, check_hiding, check_options, target_of
from filippine.formats import puzzle_file
from filippine.formats.ipuz import ipuz_writer
from filippine.inputs.prepared_puzzle import DEFAULT_TIMEOUT
from filippine.inputs.puzzles import with_repaired_list
from filippine.inputs.several_puzzles import Puzzles, each_of
from filippine.inputs.word_lists import Words
from filippine.output import writer
from filippine.render import page, print_job, site
from filippine.render.print_job import Order
from filippine_models.rules import RuleOptions
from filippine_models.sheet import PLAIN_SHEET, Paper, SheetOptions


def export(
    puzzle: Puzzles,
    output: str | os.PathLike[str],
    words: Words = None,
    *,
    key: bool = False,
    paper: Paper = "a4",
    sheet: SheetOptions = PLAIN_SHEET,
    reveal: bool = True,
    force: bool = False,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    **rules: Unpack[RuleOptions],
) -> tuple[str, ...]:
    """Write a puzzle in the format that the suffix of `output` names, and return any warnings.

    Several puzzles make a booklet or a class set in a PDF, or else a folder of pages with an index.
    What was there is kept unless `force` is set, and the first warnings say where.
    """
    sources = each_of(puzzle)
    target = target_of(output, len(sources))
    check_options(target, len(sources), paper, sheet)
    check_hiding(target, reveal=reveal)
    notes: list[str] = []
    preparer = Preparer(words, secret_in, timeout, rules, notes.append)
    # A puzzle that was handed over as a value may well be saved where it once came from.
    puzzle_files = [os.fspath(source) for source in sources if isinstance(source, str | os.PathLike)]
    atomic.refuse_overwriting(output, [*puzzle_files, *preparer.list_names()])

    order = Order(preparer.handouts(sources, target, sheet, key=key), paper, key, sheet)
    if target == "folder":
        pages = site.render(order.handouts, sheet, reveal=reveal)
        notes[:0] = write_folder(Path(output), pages, force=force)
    else:
        kept = writer.write(output, _file(order, target, preparer, reveal), force=force)
        # A sheet or a page of ours can be exported again, but a puzzle may be the only one of its kind.
        if kept and (target in SAVED or not kept.was_ours):
            notes.insert(0, str(kept))
    return tuple(dict.fromkeys(notes))


def render_puzzle(
    puzzle: Puzzles,
    format: Format,
    words: Words = None,
    *,
    key: bool = False,
    paper: Paper = "a4",
    sheet: SheetOptions = PLAIN_SHEET,
    reveal: bool = True,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    warn: Callable[[str], object] = warnings.warn,
    **rules: Unpack[RuleOptions],
) -> bytes:
    """A puzzle, or in a PDF several, as the bytes of a file. `warn` is called with each warning.

    `key` asks for the answers: those saved with the puzzle, or else its one fill from `words`.
    Without `reveal`, a page lets players check their letters, but not ask for them.
    """
    sources = each_of(puzzle)
    check_format(format, get_args(Format))
    check_options(format, len(sources), paper, sheet)
    preparer = Preparer(words, secret_in, timeout, rules, warn)
    order = Order(preparer.handouts(sources, format, sheet, key=key), paper, key, sheet)
    return _file(order, format, preparer, reveal)


def render_pages(
    puzzle: Puzzles,
    format: Literal["svg", "png"],
    words: Words = None,
    *,
    key: bool = False,
    paper: Paper = "a4",
    sheet: SheetOptions = PLAIN_SHEET,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    warn: Callable[[str], object] = warnings.warn,
    **rules: Unpack[RuleOptions],
) -> tuple[bytes, ...]:
    """A picture of each page of the PDF that `render_puzzle` would give, as a preview."""
    sources = each_of(puzzle)
    check_format(format, ("svg", "png"))
    check_options("pdf", len(sources), paper, sheet)
    handouts = Preparer(words, secret_in, timeout, rules, warn).handouts(sources, "pdf", sheet, key=key)
    return tuple(print_job.document(Order(handouts, paper, key, sheet), format, warn))


def render_folder(
    puzzle: Puzzles,
    words: Words = None,
    *,
    sheet: SheetOptions = PLAIN_SHEET,
    reveal: bool = True,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    warn: Callable[[str], object] = warnings.warn,
    **rules: Unpack[RuleOptions],
) -> dict[str, bytes]:
    """The files that `export` would write to a folder, by name: a page for each puzzle, and `index.html`."""
    sources = each_of(puzzle)
    check_options("folder", len(sources), "a4", sheet)
    handouts = Preparer(words, secret_in, timeout, rules, warn).handouts(sources, "folder", sheet, key=False)
    return {name: text.encode() for name, text in site.render(handouts, sheet, reveal=reveal).items()}


def _file(order: Order, format: Format, preparer: Preparer, reveal: bool) -> bytes:
    if format == "pdf":
        return print_job.document(order, format, preparer.warn)[0]
    if format in ("svg", "png"):
        return print_job.picture(order, format, preparer.warn)
    ((puzzle, word_bank),) = order.handouts
    if format == "html":
        return page.render(puzzle, word_bank=word_bank, reveal=reveal).encode()
    saved = with_repaired_list(puzzle, preparer.loader.reading)
    if format == "ipuz":
        return ipuz_writer.write(saved).encode()
    return puzzle_file.write(saved, spaced=saved.origin.spaced).encode()
