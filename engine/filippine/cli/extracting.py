"""`filippine extract`."""

import re
from collections.abc import Callable
from typing import Literal, TypeVar, Unpack

import click

import filippine
from filippine.cli import arguments, options, terminal
from filippine.cli.options import SpellingOptions
from filippine.cli.terminal import FOUND, NOT_FOUND, styled
from filippine_models.errors import InputError

T = TypeVar("T")
_file = click.option(
    "-f", "--file", metavar="FILE", help="Read them from a file, one a line; - is standard input."
)


@click.group()
def extract() -> None:
    """Read a secret out of answers that are already known.

    \b
    Examples:
      filippine extract index Street:1 Walk:4 Drive:3
      filippine extract column --align right Tortoise Wildebeest Archerfish
      filippine extract numbers 8 9
    """


@extract.command()
@click.argument("items", metavar="WORD:INDEX...", nargs=-1)
@_file
@options.as_json
@options.spelling
def index(items: tuple[str, ...], file: str | None, as_json: bool, **given: Unpack[SpellingOptions]) -> int:
    """The letter at an index of each word; 1 is the first and -1 the last."""

    def letter(item: str) -> str:
        found = re.fullmatch(r'"?(.*?)"?\s*[:=,;\s]\s*(-?[0-9]{1,9})', item)
        if not found:
            raise InputError(f'"{item}" is not a word and an index, such as Street:1')
        return filippine.letters_at([(found[1], int(found[2]))], **arguments.rules(given))

    return _show("".join(_each(items, file, letter)), as_json)


@extract.command()
@click.argument("items", metavar="WORD...", nargs=-1)
@click.option("--align", type=click.Choice(["left", "right"]), default="left", show_default=True)
@_file
@options.as_json
@options.spelling
def column(
    items: tuple[str, ...],
    align: Literal["left", "right"],
    file: str | None,
    as_json: bool,
    **given: Unpack[SpellingOptions],
) -> int:
    """The letter that all the words share in one column."""
    return _show(filippine.shared_letters(_each(items, file, str), align, **arguments.rules(given)), as_json)


@extract.command()
@click.argument("items", metavar="NUMBER...", nargs=-1)
@_file
@options.as_json
def numbers(items: tuple[str, ...], file: str | None, as_json: bool) -> int:
    """Numbers as letters: 1 is A."""

    def letters(item: str) -> str:
        if not re.fullmatch(r"[0-9,;\s]+", item):
            raise InputError(f'"{item}" is not a number')
        return filippine.numbers_as_letters(map(int, re.findall("[0-9]+", item)))

    return _show("".join(_each(items, file, letters)), as_json)


def _each(items: tuple[str, ...], file: str | None, convert: Callable[[str], T]) -> list[T]:
    if items == ("-",):
        items, file = (), "-"
    if bool(items) == bool(file):
        raise click.UsageError("give either arguments or --file")
    if not file:
        return [convert(item.strip()) for item in items]
    repaired = filippine.repair(file, format="plain")
    terminal.warn([str(doubt) for doubt in repaired.report.doubts])
    converted = []
    for line, text in enumerate(map(str.strip, repaired.text.split("\n")), 1):
        if not text or text.startswith("#"):
            continue
        try:
            converted.append(convert(text))
        except InputError as error:
            raise InputError(error.cause, repaired.report.source, line) from None
    return converted


def _show(secret: str, as_json: bool) -> int:
    if as_json:
        terminal.show_json({"secret": secret or None})
    elif secret:
        terminal.show([styled(secret)])
    else:
        terminal.tell("filippine: no letter was found")
    return FOUND if secret else NOT_FOUND
