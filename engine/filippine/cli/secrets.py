"""`filippine secrets`."""

from pathlib import Path
from typing import Unpack

import click

import filippine
from filippine.cli import arguments, making_options, options, terminal
from filippine.cli.options import WordListOptions
from filippine.cli.progress import bar
from filippine.cli.terminal import FOUND, NOT_FOUND, counted
from filippine.prose import printable
from filippine_models.rules import Difficulty


@click.command()
@click.option("--phrases", metavar="FILE", help="Phrases of your own to try, one on each line.")
@click.option("--limit", type=click.IntRange(0), metavar="N", default=20, help="List so many. [default: 20]")
@making_options.level_and_topic
@making_options.word_limits
@options.as_json
@options.word_lists
def secrets(
    phrases: str | None,
    limit: int,
    difficulty: Difficulty | None,
    topic: str | None,
    min_length: int,
    max_length: int | None,
    width: int | None,
    as_json: bool,
    **given: Unpack[WordListOptions],
) -> int:
    """List secrets that some words can spell, those that suit them best first.

    \b
    Examples:
      filippine secrets -d biology.csv
      filippine secrets --lang en --difficulty easy --topic animals
      filippine secrets -d woorden.txt --lang nl --phrases gezegden.txt --limit 5
    """
    with bar.during("Searching"):
        found = filippine.secrets(
            phrases=None if phrases is None else Path(phrases),
            limit=limit,
            difficulty=difficulty,
            topic=topic,
            min_length=min_length,
            max_length=max_length,
            width=width,
            **arguments.for_search(given, [phrases]),
        )
    terminal.warn([], found.lists)
    terminal.show([filippine.to_json(found)] if as_json else map(printable, found.phrases))
    if found.lang is None:
        terminal.tell("note: the language is not known, so its words were not tried; give --lang")
    elif found.lang != found.rules.lang:
        terminal.tell(f"note: the words seem to be in {found.lang}; if not, give --lang")
    terminal.tell(
        f"{counted(len(found.phrases), 'secret')} from {terminal.describe_basis(found.lists, found.rules)}."
    )
    return FOUND if found.phrases else NOT_FOUND
