"""`filippine benchmark`."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Unpack

import click

import filippine
from filippine.cli import arguments, exporting, options, terminal
from filippine.cli.options import ListOptions
from filippine.cli.terminal import FOUND, padding, styled
from filippine.prose import printable
from filippine_models.benchmark import Benchmark
from filippine_models.benchmark_table import Section, headings, sections

_GAP = "   "
_INDENT = "  "
_WIDEST_PROSE = 100


@click.command()
@click.argument("lists", metavar="LIST...", nargs=-1)
@click.option(
    "--puzzles", type=int, metavar="N", help="How many to draw. [default: 50, or 20 past a million words]"
)
@click.option("--seed", type=int, metavar="N", default=0, show_default=True, help="Chooses the puzzles.")
@click.option(
    "--timeout",
    type=float,
    metavar="SECONDS",
    default=5,
    show_default=True,
    help="The limit for each search, not for the run. Fewer --puzzles make that shorter.",
)
@click.option("-o", "--output", metavar="REPORT.html", help="Also write a report with plots.")
@exporting.force
@options.as_json
@options.list_tool
@options.no_cache
def benchmark(
    lists: tuple[str, ...],
    puzzles: int | None,
    seed: int,
    timeout: float,
    output: str | None,
    force: bool,
    as_json: bool,
    **given: Unpack[ListOptions],
) -> int:
    """Compare word lists, on puzzles drawn from each.

    Each list is indexed afresh, and the cache is left alone. With no list, --lang names a built-in one.

    \b
    Examples:
      filippine benchmark words.txt
      filippine benchmark words.txt wordfreq:nl nl.dic --lang nl -o report.html
      filippine benchmark old.csv new.csv --puzzles 200 --json
    """
    arguments.refuse_reading_twice(lists)
    lexicons = [arguments.lexicon([name], given) for name in lists] or [arguments.lexicon([], given)]
    notes: list[str] = []
    with _progress_bar() as progress:
        results = filippine.benchmark(
            *lexicons,
            puzzles=puzzles,
            seed=seed,
            timeout=timeout,
            output=output,
            force=force,
            progress=progress,
            warn=notes.append,
            **arguments.rules(given),
        )
    for result in results:
        terminal.warn(result.warnings, result.lists)
    if as_json:
        for result in results:
            terminal.show_json(result)
    else:
        terminal.show(_report(results, shutil.get_terminal_size((120, 0)).columns))
    terminal.warn(notes)
    if output:
        terminal.tell(f"Wrote {output}")
    return FOUND


@contextmanager
def _progress_bar() -> Iterator[Callable[[str, float], None] | None]:
    """A benchmark always takes a while, so this one appears at once and shows the time."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    # Drawing takes the interpreter from the searches that are being timed, so it is done seldom.
    with Progress(
        *columns, TimeElapsedColumn(), console=Console(stderr=True), transient=True, refresh_per_second=2
    ) as display:
        task = display.add_task("Starting", total=1)
        # A task that reaches its total stops its clock for good.
        yield lambda activity, done: display.update(
            task, description=printable(activity), completed=min(done, 0.999)
        )


def _report(results: Sequence[Benchmark], columns: int) -> Iterator[str]:
    yield from _tables(headings(results), sections(results), columns)
    for result in results:
        yield styled(result.name, bold=True)
        text = printable(" ".join(result.summary))
        yield from (_INDENT + line for line in _wrapped(text, columns - len(_INDENT)))
        yield ""
    first = results[0]
    limit = "no time limit" if first.timeout is None else f"{first.timeout:g} s for each search"
    yield terminal.field("Puzzles", f"{first.rows} rows, no letter given; seed {first.seed}; {limit}")
    yield terminal.field("Rules", styled(terminal.describe_rules(first.rules)))


def _wrapped(text: str, columns: int) -> list[str]:
    return textwrap.wrap(text, max(20, min(columns, _WIDEST_PROSE)), break_on_hyphens=False)


def _tables(names: list[str], table: list[Section], columns: int) -> Iterator[str]:
    """One table, or several if the lists do not fit side by side."""
    lines = [line for section in table for line in section.lines]
    label_width = _widest([line.label for line in lines])
    widths = [_widest([name, *(line.cells[at] for line in lines)]) for at, name in enumerate(names)]

    def row(label: str, cells: list[str], shown: list[int], *, bold: bool = False) -> str:
        aligned = (padding(cells[at], widths[at]) + styled(cells[at], bold=bold) for at in shown)
        return _GAP.join([_INDENT + styled(label) + padding(label, label_width), *aligned])

    for shown in _side_by_side(widths, columns - len(_INDENT) - label_width):
        yield row("", names, shown, bold=True)
        for section in table:
            yield styled(section.title, bold=True)
            yield from (row(line.label, line.cells, shown) for line in section.lines)
            yield ""


def _widest(texts: list[str]) -> int:
    return max(terminal.width(printable(text)) for text in texts)


def _side_by_side(widths: list[int], room: int) -> Iterator[list[int]]:
    shown: list[int] = []
    for at in range(len(widths)):
        if shown and sum(len(_GAP) + widths[each] for each in (*shown, at)) > room:
            yield shown
            shown = []
        shown.append(at)
    yield shown
