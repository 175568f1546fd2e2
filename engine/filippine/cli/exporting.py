"""`filippine export`, and the options for output that `make` shares with it."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict, Unpack

import click

import filippine
from filippine import atomic
from filippine.cli import arguments, options, terminal
from filippine.cli.arguments import values_for
from filippine.cli.options import SolvingOptions
from filippine.cli.progress import bar
from filippine.cli.terminal import FOUND
from filippine.output.export_formats import format_of, suffixes
from filippine_models.message import Message
from filippine_models.sheet import PLAIN_SHEET, Paper, SheetOptions

_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72}
_LENGTH = re.compile(rf"(?i)\s*([0-9]+(?:[.,][0-9]+)?)\s*({'|'.join(_MILLIMETRES)})?\s*")


class _SheetFlags(TypedDict):
    """Named after the fields of `SheetOptions`."""

    author: str | None
    instructions: str | None
    how_to_play: bool
    instructions_lang: str | None
    lengths: bool
    name_line: bool
    large_print: bool
    grid_width: float | None


class _FileFlags(TypedDict):
    """Named after the arguments of `export`."""

    key: bool
    paper: Paper
    reveal: bool
    clue_text: bool
    force: bool


class OutputOptions(_SheetFlags, _FileFlags):
    pass


class _ExportOptions(OutputOptions, SolvingOptions):
    pass


def _millimetres(_context: click.Context, _option: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    if not (found := _LENGTH.fullmatch(text)):
        raise click.BadParameter("give a length such as 120mm, 12cm, 4.5in or 340pt")
    return float(found[1].replace(",", ".")) * _MILLIMETRES[(found[2] or "mm").lower()]


def _negated(_context: click.Context, _option: click.Parameter, is_set: bool) -> bool:
    return not is_set


force = click.option("--force", is_flag=True, help="Replace the output and keep no copy of it.")
output_options = options.together(
    click.option(
        "--key", is_flag=True, help="Add the answers: at the end of a PDF, or as the whole of a picture."
    ),
    click.option(
        "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", show_default=True
    ),
    click.option("--author", metavar="NAME", help="Printed opposite the title."),
    click.option("--instructions", metavar="TEXT", help="A line of your own above the grid."),
    click.option("--how-to-play", is_flag=True, help="Explain the puzzle above the grid."),
    click.option(
        "--instructions-lang",
        metavar="CODE",
        help="The language of instructions and labels. [default: the puzzle's]",
    ),
    click.option(
        "--no-lengths", "lengths", is_flag=True, callback=_negated, help="Leave the lengths out of the clues."
    ),
    click.option("--clue-text", is_flag=True, help="Also write the clues of x.svg, as x.clues.txt."),
    click.option("--name-line", is_flag=True, help="Add a line for a name and a date."),
    click.option("--large-print", is_flag=True, help="Type of 14 to 16 pt, and larger boxes."),
    click.option(
        "--grid-width",
        metavar="LENGTH",
        callback=_millimetres,
        help="Only the grid, this wide: 120mm, 4.5in.",
    ),
    click.option(
        "--no-reveal",
        "reveal",
        is_flag=True,
        callback=_negated,
        help="A page can check rows, but holds no answers.",
    ),
    force,
)


def check_output(output: str | None, given: OutputOptions, puzzle_count: int = 1) -> None:
    """Refuse what plain puzzle text cannot hold, before any puzzle is made."""
    is_for_a_sheet = given["clue_text"] or SheetOptions(**values_for(_SheetFlags, given)) != PLAIN_SHEET
    if is_plain_text(output, puzzle_count) and is_for_a_sheet:
        raise click.UsageError("the options for a sheet need -o with a suffix, such as -o sheet.pdf")
    if is_plain_text(output, puzzle_count) and not given["reveal"]:
        raise click.UsageError(
            "puzzle text holds the answers; --no-reveal needs a page, such as -o page.html"
        )


def is_plain_text(output: str | None, puzzle_count: int = 1) -> bool:
    """Whether `make` has nothing to export: its output names neither a format nor a folder."""
    if not output:
        return True
    return puzzle_count == 1 and not (
        Path(output).suffix or output.endswith(("/", "\\")) or Path(output).is_dir()
    )


def export_made(
    made: Sequence[filippine.MadePuzzle], output: str, source: str | None, given: OutputOptions
) -> tuple[str, ...]:
    """Write new puzzles, several as a class set, and save them too if the output cannot be opened again.

    Returns the warnings.
    """
    from filippine.output import puzzle_files, writer

    if is_plain_text(output, len(made)):
        backup = writer.write(output, made[0].text.encode(), force=given["force"])
        _note_lists_elsewhere(made[0], Path(output))
        return (backup.note,) if backup else ()
    sheet = SheetOptions(class_set=len(made) > 1, **values_for(_SheetFlags, given))
    if format_of(output, len(made)).medium == "data":
        warnings = filippine.export(made, output, sheet=sheet, **values_for(_FileFlags, given))
        _note_lists_elsewhere(made[0], Path(output))
        return warnings
    # No sheet is written whose puzzle could not be saved.
    writer.refuse_read_only(puzzle_files.place_for(output, len(made), reveal=given["reveal"]))
    warnings = filippine.export(made, output, sheet=sheet, **values_for(_FileFlags, given))
    saved = filippine.save_beside(made, output, sheet=sheet, reveal=given["reveal"], force=given["force"])
    terminal.tell(f"Saved with the answers as {saved.path}")
    _note_lists_elsewhere(made[0], saved.path / "1.txt" if len(made) > 1 else saved.path)
    if saved.earlier:
        terminal.tell(f"note: what was in {saved.path} before is now in {saved.earlier}")
    if given["reveal"]:
        return warnings
    moved = list(puzzle_files.withdraw_answers(output, source))
    return (*moved, *(puzzle_files.answers_in_view(output) if Path(output).is_dir() else ()), *warnings)


def _note_lists_elsewhere(made: filippine.MadePuzzle, saved: Path) -> None:
    files = [Path(listed.name) for listed in made.sources if Path(listed.name).is_file()]
    if elsewhere := [file.name for file in files if not atomic.same_file(file, saved.with_name(file.name))]:
        terminal.tell(
            f"note: the saved puzzle names {', '.join(elsewhere)}, which is looked for in its own folder; "
            "copy it there, or give -d when you check or change the puzzle"
        )


@click.command()
@click.argument("puzzles", metavar="PUZZLE...", nargs=-1, required=True)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    required=True,
    help=f"A file that ends in {' '.join(suffixes())}, or a folder/.",
)
@click.option("--title", help="The title of the puzzle, or of the booklet or index.")
@click.option("--class-set", is_flag=True, help="The puzzles are versions of one sheet, not a booklet.")
@click.option("--vertical", is_flag=True, help="Let the words run down, and the secret across.")
@output_options
@options.solving
def export(
    puzzles: tuple[str, ...],
    output: str,
    title: str | None,
    class_set: bool,
    vertical: bool,
    **given: Unpack[_ExportOptions],
) -> int:
    """Write puzzles to print, to play, or for another program.

    The answers are those saved with a puzzle, or else its one fill. Several puzzles make a booklet, or a
    folder of pages with an index.

    \b
    Examples:
      filippine export puzzle.txt -o sheet.pdf --key --paper letter
      filippine export week*.txt -o booklet.pdf --key --title "Winter puzzles"
      filippine export week*.txt -o site/
      filippine export grid.txt -d words.txt -o play.html
      filippine export puzzle.ipuz -o puzzle.txt
    """
    with bar.during("Exporting"):
        warnings = filippine.export(
            puzzles[0] if len(puzzles) == 1 else [Path(name) for name in puzzles],
            output,
            sheet=SheetOptions(title=title, class_set=class_set, **values_for(_SheetFlags, given)),
            vertical=vertical,
            **values_for(_FileFlags, given),
            **arguments.for_solving(given, puzzles),
        )
    if not given["reveal"]:
        from filippine.output import puzzle_files

        warnings += tuple(puzzle_files.answers_in_view(output))
    terminal.note(filter(_is_about_a_slip, warnings))
    terminal.warn([warning for warning in warnings if not _is_about_a_slip(warning)])
    return FOUND


def _is_about_a_slip(warning: str) -> bool:
    return isinstance(warning, Message) and warning.code.startswith("formats.slip_")
