"""Write to standard output and standard error, keeping users' text as text."""

import os
import sys
from collections.abc import Collection, Iterable, Sequence
from typing import TypedDict, Unpack

import click

import filippine
from filippine.prose import printable
from filippine_models.entry import WordList
from filippine_models.errors import FilippineError, ImpossibleError, OutOfTimeError
from filippine_models.message import Message
from filippine_models.rules import Rules

FOUND, NOT_FOUND, BAD_INPUT, UNDECIDED = range(4)

_LABEL_WIDTH = 10
_WARNINGS_SHOWN = 20
_already_noted: set[str] = set()


class _Style(TypedDict, total=False):
    fg: str | None
    bold: bool
    dim: bool


def styled(text: str, **style: Unpack[_Style]) -> str:
    """Users' text, made safe, and coloured if standard output is a terminal that wants colour."""
    wanted = (
        style and sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )
    return click.style(printable(text), **style) if wanted else printable(text)


def width(text: str) -> int:
    if all(character < "\u0300" for character in text):
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def padding(text: str, columns: int) -> str:
    return " " * (columns - width(printable(text)))


def counted(count: int, noun: str) -> str:
    """`1 row`, `2 rows`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def series(items: Iterable[object], most: int = 12) -> str:
    """`a`, `a and b`, `a, b and c`, or `a, b and 7 more`."""
    names = [str(item) for item in items]
    if len(names) > most + 1:
        names[most:] = [f"{len(names) - most:,} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def named(noun: str, items: Iterable[object]) -> str:
    """`row 1`, `rows 1 and 2`."""
    names = list(items)
    return f"{noun}{'' if len(names) == 1 else 's'} {series(names)}"


def field(label: str, value: str) -> str:
    return f"{label:{_LABEL_WIDTH}}{value}"


def show(lines: Iterable[str]) -> None:
    """Each line must have passed through `styled`."""
    if text := "".join(f"{line.rstrip(' ')}\n" for line in lines):
        click.echo(text, nl=False)


def show_text(text: str) -> None:
    """The content of a file: as UTF-8, but made safe if a terminal is to show it."""
    if sys.stdout.isatty():
        show(map(printable, text.split("\n")[:-1]))
    else:
        click.echo(text.encode(), nl=False)


def show_json(value: object, *, error_stream: bool = False) -> None:
    print(filippine.to_json(value), file=sys.stderr if error_stream else sys.stdout, flush=True)


def tell(text: str) -> None:
    """Only an indented line break is kept, so that no user's text can pass for a message of its own."""
    print(*map(printable, text.split("\n  ")), sep="\n  ", file=sys.stderr)


def fail(error: FilippineError) -> int:
    status = {ImpossibleError: NOT_FOUND, OutOfTimeError: UNDECIDED}.get(type(error), BAD_INPUT)
    tell(f"filippine: {'error: ' if status == BAD_INPUT else ''}{error}")
    return status


def worst(statuses: Collection[int]) -> int:
    """The exit code of a run over several puzzles."""
    return next(status for status in (BAD_INPUT, NOT_FOUND, UNDECIDED, FOUND) if status in statuses)


def warn(warnings: Sequence[str], lists: Iterable[WordList] = ()) -> None:
    """Also says, once a run, what reading each list brought to light."""
    for warning in warnings[:_WARNINGS_SHOWN]:
        tell(f"warning: {warning}")
    if len(warnings) > _WARNINGS_SHOWN:
        tell("warning: and more; see `filippine repair`")
    for word_list in lists:
        if word_list.name in _already_noted:
            continue
        _already_noted.add(word_list.name)
        for note in word_list.notes:
            tell(f"note: {word_list.name}: {note}")
        named_above = sum(_file_of_line_in(text) == word_list.name for text in warnings[:_WARNINGS_SHOWN])
        if word_list.doubtful > named_above:
            first = "" if word_list.doubtful == len(word_list.doubtful_lines) else "starting with "
            where = f"{first}{named('line', word_list.doubtful_lines)}"
            tell(f"note: {word_list.name} has {counted(word_list.doubtful, 'doubtful line')} ({where})")


def note(notes: Iterable[str]) -> None:
    for text in notes:
        tell(f"note: {text}")


def _file_of_line_in(warning: str) -> str | None:
    """For a warning about one line of a file, the name of that file."""
    values = warning.values if isinstance(warning, Message) else {}
    if "doubt" in values:
        return _file_of_line_in(values["doubt"])
    return values.get("source") if "line" in values else None


def describe_lists(lists: Iterable[WordList]) -> str:
    roles = {"words": "", "exclude": "without ", "secret": "secret in "}
    return ", ".join(f"{roles[item.role]}{item.name} ({_describe_words(item)})" for item in lists)


def _describe_words(word_list: WordList) -> str:
    parts = [counted(word_list.words, "word")]
    if word_list.min_score is not None:
        parts.append(f"scoring {word_list.min_score:g} or more")
    if word_list.not_formed:
        parts.append(f"{' and '.join(word_list.not_formed)} not formed")
    return ", ".join(parts)


def describe_spelling(rules: Rules) -> str:
    parts = [
        rules.lang and f"language {rules.lang}",
        "accents ignored" if rules.accents == "ignore" else "accents count",
        "signs take no cell" if rules.signs == "ignore" else None,
        *(f"{digraph} is one cell" for digraph in rules.digraphs or ()),
    ]
    return ", ".join(filter(None, parts))


def describe_rules(rules: Rules) -> str:
    parts = [
        describe_spelling(rules),
        "words may repeat" if rules.allow_reuse else "no word twice",
        "different numbers differ" if rules.distinct_numbers else None,
    ]
    return ", ".join(filter(None, parts))


def describe_basis(lists: Iterable[WordList], rules: Rules) -> str:
    return f"{describe_lists(lists)}; {describe_rules(rules)}"
