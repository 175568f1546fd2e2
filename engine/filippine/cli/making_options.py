"""Read the values of the options of `make`, and those that it shares with `secrets`."""

import re
from typing import get_args

import click

from filippine.cli import options
from filippine_models.rules import Difficulty

_ROWS = re.compile(r"\s*([0-9]{1,5})\s*(?:-\s*([0-9]{1,5})\s*)?")
_SHIFT = re.compile(r"\s*([0-9]{1,5})\s*(?:=\s*([0-9]{1,5})\s*)?")


def pins(_context: click.Context, _option: click.Parameter, texts: tuple[str, ...]) -> dict[int, str]:
    words = {}
    for text in texts:
        row, _, word = (part.strip() for part in text.partition("="))
        if not (row.isdecimal() and word) or int(row) in words:
            raise click.BadParameter("give each row once, with its word, such as 3=apple")
        words[int(row)] = word
    return words


def rows(_context: click.Context, _option: click.Parameter, texts: tuple[str, ...]) -> list[int]:
    numbers: list[int] = []
    for part in (part for text in texts for part in text.split(",")):
        found = _ROWS.fullmatch(part)
        if not found or not (span := range(int(found[1]), int(found[2] or found[1]) + 1)):
            raise click.BadParameter("give rows such as 3, 3,5 or 3-7")
        numbers += span
    return numbers


def shifts(
    _context: click.Context, _option: click.Parameter, texts: tuple[str, ...]
) -> dict[int, int | None]:
    cells = {}
    for found in map(_SHIFT.fullmatch, texts):
        if not found or int(found[1]) in cells:
            raise click.BadParameter("give each row once, alone or with a cell, such as 3 or 3=5")
        cells[int(found[1])] = int(found[2]) if found[2] else None
    return cells


def percentage(_context: click.Context, _option: click.Parameter, text: str | None) -> float | None:
    try:
        return None if text is None else float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        raise click.BadParameter("give a percentage, such as 70") from None


_SIZE = click.IntRange(1)
word_limits = options.together(
    click.option("--min-length", type=_SIZE, metavar="N", default=1, help="The shortest word, in cells."),
    click.option("--max-length", type=_SIZE, metavar="N", help="The longest word, in cells."),
    click.option("--width", type=_SIZE, metavar="N", help="The most columns that the grid may have."),
)
level_and_topic = options.together(
    click.option("--difficulty", type=click.Choice(get_args(Difficulty)), help="Easy suits a child of ten."),
    click.option("--topic", metavar="NAME", help="Built-in words on animals, food, sport... '?' lists all."),
)
