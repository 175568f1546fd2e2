"""`filippine inspect`, `filippine merge` and `filippine diff`."""

import sys
from collections.abc import Iterator, Mapping
from typing import TypeVar, Unpack, get_args

import click

import filippine
from filippine.cli import arguments, exporting, options, terminal
from filippine.cli.options import ListOptions
from filippine.cli.progress import bar
from filippine.cli.terminal import FOUND, NOT_FOUND, counted, padding, styled
from filippine.prose import printable
from filippine_models.entry import Entry
from filippine_models.list_tools import Inspection, Speed
from filippine_models.reading import ScoreRule

Label = TypeVar("Label")

_BAR_WIDTH = 30
_BARS = 20
_PLURALS = {"entry": "entries"} | {
    fate: f"{fate}s" for fate in ("duplicate", "header", "title", "doubt", "continuation", "comment")
}


@click.command()
@click.argument("words", metavar="LIST")
@click.option(
    "--entries", type=click.IntRange(0), default=10, metavar="N", help="Show the first N. [default: 10]"
)
@options.as_json
@options.list_tool
def inspect(words: str, entries: int, as_json: bool, **given: Unpack[ListOptions]) -> int:
    """Show how a list is read, what it holds, and how fast it is.

    \b
    Examples:
      filippine inspect clues.xlsx --sheet Animals
      filippine inspect wordfreq:nl --lang nl --json
    """
    with bar.during("Inspecting"):
        found = filippine.inspect(
            arguments.lexicon([words], given), entries=entries, **arguments.rules(given)
        )
    if as_json:
        terminal.show_json(found)
    else:
        terminal.show(map(styled, _report(found)))
    return FOUND


@click.command()
@click.argument("lists", metavar="LIST...", nargs=-1, required=True)
@click.option("-o", "--output", metavar="FILE", help="Where to write. [default: standard output]")
@click.option(
    "--scores",
    type=click.Choice(get_args(ScoreRule)),
    default="highest",
    show_default=True,
    help="The score of a spelling that has several.",
)
@exporting.force
@options.exclude
@options.list_tool
@options.no_cache
def merge(
    lists: tuple[str, ...], output: str | None, scores: ScoreRule, force: bool, **given: Unpack[ListOptions]
) -> int:
    """Join lists into one, with every spelling and every clue.

    \b
    Examples:
      filippine merge old.csv new.xlsx -o all.csv
      filippine merge monday.txt tuesday.txt --scores sum
    """
    output = None if output == "-" else output
    with bar.during("Merging"):
        merged = filippine.merge(
            arguments.lexicon(lists, given), output, scores=scores, force=force, **arguments.rules(given)
        )
    if output is None:
        terminal.show_text(merged.text)
    terminal.warn(merged.warnings, merged.lists)
    size = f"{counted(merged.words, 'word')} on {counted(merged.entries, 'line')}"
    rule = f"; scores: the {scores}" if merged.has_scores else ""
    terminal.tell(f"Merged {size}, leaving out {counted(merged.duplicates, 'repeat')}{rule}")
    return FOUND


@click.command()
@click.argument("first", metavar="LIST")
@click.argument("second", metavar="LIST")
@options.as_json
@options.list_tool
@options.no_cache
def diff(first: str, second: str, as_json: bool, **given: Unpack[ListOptions]) -> int:
    """List the words that only one of two lists has.

    `<` marks those of the first and `>` those of the second. The exit code is 0 if there are none.

    \b
    Examples:
      filippine diff last-year.txt this-year.csv
      filippine diff mine.txt wordfreq:fr --lang fr --json
    """
    arguments.refuse_reading_twice([first, second])
    with bar.during("Comparing"):
        lexicons = (arguments.lexicon([name], given) for name in (first, second))
        found = filippine.diff(*lexicons, **arguments.rules(given))
    terminal.warn(found.warnings, found.lists)
    if as_json:
        terminal.show_json(found)
    else:
        terminal.show(f"< {printable(word)}" for word in found.only_first)
        terminal.show(f"> {printable(word)}" for word in found.only_second)
        one, other = (item.name for item in found.lists)
        terminal.tell(
            f"{len(found.only_first):,} only in {one}, {len(found.only_second):,} only in {other}, "
            f"{found.shared:,} in both"
        )
    return NOT_FOUND if found.only_first or found.only_second else FOUND


def _report(found: Inspection) -> Iterator[str]:
    tallies = (
        f"{count:,} {_PLURALS.get(fate, fate) if count > 1 else fate}"
        for fate, count in found.account.items()
    )
    yield f"{found.source}: {counted(found.words, 'word')}"
    yield f"Read as   {found.format}, in {found.encoding}; columns {found.columns}"
    yield f"Lines     {found.lines:,}: {', '.join(tallies)}"
    yield f"Rules     {terminal.describe_spelling(found.rules)}"
    if found.question:
        yield from f"Question  {found.question}".split("\n")
    yield from (f"Note      {note}" for note in found.notes)
    yield from (f'Doubt     line {doubt.line}: "{doubt.text}" {doubt.cause}' for doubt in found.doubts)
    if found.doubtful > len(found.doubts):
        yield f"Doubt     {found.doubtful:,} in all, which `filippine repair --json` lists"
    for title, lines in (
        ("First entries", _entries(found.entries)),
        ("Lengths", _chart(found.lengths)),
        ("Letters", _chart(found.letters)),
        ("Speed", _speed(found.speed)),
    ):
        if section := list(lines):
            yield from ("", title, *section)


def _entries(entries: tuple[Entry, ...]) -> Iterator[str]:
    widest = max((terminal.width(printable(entry.word)) for entry in entries), default=0)
    for entry in entries:
        score = "" if entry.score is None else f"{entry.score:g}  "
        yield f"{entry.line:6}  {entry.word}{padding(entry.word, widest)}  {score}{entry.clue or ''}"


def _chart(counts: Mapping[Label, int]) -> Iterator[str]:
    items = [(str(label), count) for label, count in counts.items()]
    if len(items) > _BARS + 1:
        items[_BARS:] = [("others", sum(count for _, count in items[_BARS:]))]
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    most = max((count for _, count in items), default=1)
    for label, count in items:
        yield f"{padding(label, 6)}{label}  {block * max(1, round(_BAR_WIDTH * count / most))} {count:,}"


def _speed(speed: Speed) -> Iterator[str]:
    yield f"  Indexing  {speed.index_seconds:.3f} s"
    peak = f"; the process took {speed.peak_bytes / 1e6:,.0f} MB at most" if speed.peak_bytes else ""
    size = f"{speed.index_bytes / 1e6:,.{1 if speed.index_bytes > 1e5 else 4}f} MB"
    yield f"  Memory    {size} of index{peak}"
    if speed.look_ups_a_second:
        yield f"  Look-ups  {speed.look_ups_a_second:,.0f} a second"
