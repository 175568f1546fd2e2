"""How much `guess` gets right of double acrostics that were printed in a newspaper."""

import base64
import gzip
import html
import json
import re
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import click

from benchmarks.guessing import figures, guessed
from benchmarks.newspapers import Sample
from benchmarks.report import Table
from filippine import Cell, Lexicon, Puzzle, Row, Rules

_FIRST_YEAR_OF_THE_TRIAL = "2010"
"""The constants were tuned on earlier puzzles."""


def samples(archive: Path, count: int, *, for_tuning: bool) -> list[Sample]:
    """A seeded choice, which a larger count only extends."""
    dated = json.loads(gzip.decompress(archive.read_bytes()))
    packed = [each["acrostic"] for each in dated if (each["date"] < _FIRST_YEAR_OF_THE_TRIAL) == for_tuning]
    Random(0).shuffle(packed)
    return [_sample(json.loads(gzip.decompress(base64.b64decode(each)))) for each in packed[:count]]


def _sample(printed: dict[str, Any]) -> Sample:
    """As a solver sees it: the quotation's word lengths are known, but not those of its source."""
    squares = list(zip(printed["gridNumbers"], printed["answerKey"].lower(), strict=False))
    letter_of = {number: letter for number, letter in squares if number}
    phrase = "".join("." if number else re.sub(r"[^-']", " ", sign) for number, sign in squares)
    numbers = [list(map(int, row.split(","))) for row in printed["clueData"]]
    rows = tuple(
        Row(
            tuple(Cell(number=number, marked=c == 0) for c, number in enumerate(own)),
            clue=html.unescape(clue),
        )
        for own, clue in zip(numbers, printed["clues"], strict=True)
    )
    return Sample(
        Puzzle(rows, Rules(lang="en"), read="numbers", phrase=" ".join(phrase.split())),
        [tuple(map(letter_of.__getitem__, own)) for own in numbers],
        tuple(letter_of.values()),
    )


def run(chosen: Sequence[Sample], methods: Sequence[str]) -> Table:
    table, words = Table("acrostics", f"Guessing {len(chosen)} printed double acrostics"), Lexicon()
    for method in methods:
        attempt = guessed(words, thesaurus=None, model=method == "model")
        table.rows.append({"Method": method, **figures(chosen, attempt)})
    return table


@click.command()
@click.argument("archive", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--puzzles", type=click.IntRange(1), default=20, show_default=True)
@click.option("--method", "methods", multiple=True, type=click.Choice(["thesaurus", "model"]))
@click.option("--tuning", is_flag=True, help="Take the puzzles from before 2010 instead of the later ones.")
def main(archive: Path, puzzles: int, methods: Sequence[str], tuning: bool) -> None:
    """ARCHIVE is data/xwordinfo/acrostics.json.gz of the repository garetht/acrostics-app."""
    click.echo(
        run(samples(archive, puzzles, for_tuning=tuning), methods or ["thesaurus", "model"]).markdown()
    )


if __name__ == "__main__":
    main()
