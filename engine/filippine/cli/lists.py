"""`filippine match`, `filippine repair` and `filippine cache`."""

import sys
from collections.abc import Iterator
from typing import Unpack

import click

import filippine
from filippine.cli import arguments, exporting, options, terminal
from filippine.cli.options import ReadingOptions, WordListOptions
from filippine.cli.progress import bar
from filippine.cli.terminal import FOUND, NOT_FOUND, counted, styled
from filippine.prose import printable
from filippine_models.list_tools import RepairReport

_DOUBTS_SHOWN = 20


@click.command()
@click.argument("pattern")
@click.option("--count", is_flag=True, help="Print only how many words fit.")
@click.option("--limit", type=click.IntRange(0), metavar="N", help="Print N words at most.")
@click.option("--regex", is_flag=True, help="PATTERN is a regular expression for the whole word.")
@click.option("--distinct-numbers", is_flag=True, help="Different numbers hold different letters.")
@options.as_json
@options.word_lists
def match(
    pattern: str, count: bool, limit: int | None, regex: bool, as_json: bool, **given: Unpack[WordListOptions]
) -> int:
    """List the words that fit one row, best first.

    \b
    Examples:
      filippine match c..t -d words.txt
      filippine match "[1][2][2][1]" --lang en --limit 5
      filippine match --regex "(un|re).*able" -d words.txt --count
      filippine match -d words.txt -- --a-
    """
    with bar.during("Matching"):
        found = filippine.match(
            pattern, limit=0 if count else limit, regex=regex, **arguments.for_search(given)
        )
    terminal.warn(found.warnings, found.lists)
    if as_json:
        terminal.show_json(found)
    else:
        terminal.show([str(found.count)] if count else map(printable, found.words))
        if sys.stderr.isatty():
            terminal.tell(
                f"{counted(found.count, 'word')} in {terminal.describe_basis(found.lists, found.rules)}"
            )
    return FOUND if found.count else NOT_FOUND


@click.command()
@click.argument("words", metavar="LIST")
@click.option("-o", "--output", metavar="FILE", help="Where to write. [default: standard output]")
@click.option("--in-place", is_flag=True, help="Overwrite LIST itself, and keep its original.")
@exporting.force
@click.option("--json", "as_json", is_flag=True, help="Write the report as JSON.")
@options.reading
@options.spelling
def repair(
    words: str,
    output: str | None,
    in_place: bool,
    force: bool,
    as_json: bool,
    **given: Unpack[ReadingOptions],
) -> int:
    """Write a list as clean UTF-8, line for line.

    The report goes to standard error.

    \b
    Examples:
      filippine repair mangled.txt -o clean.txt
      filippine repair clues.csv --in-place --json
    """
    output = None if output == "-" else output
    with bar.during("Repairing"):
        repaired = filippine.repair(
            words,
            output,
            in_place=in_place,
            force=force,
            **arguments.for_reading(given),
            **arguments.rules(given),
        )
    if output is None and not in_place:
        terminal.show_text(repaired.text)
    if as_json:
        terminal.show_json(repaired.report, error_stream=True)
    else:
        for line in _report(repaired.report):
            terminal.tell(line)
    return FOUND


@click.command()
@click.argument("action", type=click.Choice(["list", "clear"]), default="list")
@click.option("--clear", is_flag=True, help="The same as the action clear.")
@options.as_json
def cache(action: str, clear: bool, as_json: bool) -> int:
    """List or clear the indexes of large word lists.

    FILIPPINE_CACHE names the folder, and FILIPPINE_CACHE_MB its size limit.

    \b
    Examples:
      filippine cache
      filippine cache clear
    """
    indexes = filippine.cached_indexes()
    if clear := clear or action == "clear":
        filippine.clear_cache()
    if as_json:
        for index in indexes:
            terminal.show_json(index)
        return FOUND
    for index in indexes:
        content = "damaged" if index.list is None else index.list
        if index.words:
            content += f" ({counted(index.words, 'word')})"
        terminal.show([styled(f"{index.bytes / 1e6:8.1f} MB  {content}  {index.path}")])
    total = f"{sum(index.bytes for index in indexes) / 1e6:.1f} MB in {counted(len(indexes), 'file')}"
    terminal.show([f"Removed {total}" if clear else total])
    return FOUND


def _report(report: RepairReport) -> Iterator[str]:
    def tally(counts: dict[str, int]) -> str:
        return "; ".join(f"{name}: {count:,}" for name, count in counts.items())

    size = f"{counted(report.lines, 'line')}, {counted(report.words, 'word')}"
    yield f"{report.source}: {size}, format {report.format}"
    yield f"Encodings   {tally(report.encodings)}"
    kinds = f" ({tally(report.repairs)})" if report.repairs else ""
    yield f"Repaired    {report.repaired:,}{kinds}"
    yield from (
        f"  line {change.line}: {change.before} -> {change.after}" for change in report.repair_examples
    )
    yield f"Duplicates  {report.duplicates:,}"
    yield from (f"  line {d.line}: {d.word} repeats line {d.first_line}" for d in report.duplicate_examples)
    yield f"Doubtful    {report.doubtful:,}"
    yield from (
        f'  line {doubt.line}: "{doubt.text}" {doubt.cause}' for doubt in report.doubts[:_DOUBTS_SHOWN]
    )
    if report.doubtful > _DOUBTS_SHOWN:
        yield "  --json lists them all"
    if report.backup:
        yield f"The file that was overwritten is kept as {report.backup}"
    yield from (f"Note: {note}" for note in report.notes)
