"""How often `guess` finds a slip in a copied puzzle, and how often it suspects a true copy."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import click

import filippine
from benchmarks.guessing import SETTINGS, SMALL_TABLE
from benchmarks.newspapers import Press, Sample
from benchmarks.report import Table
from filippine import Cell

_SLIPS_READ = 2

Miscopied = tuple[int, tuple[Cell, ...]]
"""A row, and its cells as they were typed."""


def _wrong_number(sample: Sample, random: Random) -> Miscopied:
    """Any of the puzzle's numbers that stands for another letter."""
    letter_of = {number: sample.answers[r][c] for number, ((r, c), *_) in sample.puzzle.numbered.items()}
    r, c = random.choice([place for places in sample.puzzle.numbered.values() for place in places])
    number = random.choice([number for number, letter in letter_of.items() if letter != sample.answers[r][c]])
    cells = sample.puzzle.rows[r].cells
    return r, (*cells[:c], replace(cells[c], number=number), *cells[c + 1 :])


def _wrong_length(sample: Sample, random: Random) -> Miscopied:
    """A cell is left out, or an empty one is put in."""
    r = random.randrange(len(sample.answers))
    cells = sample.puzzle.rows[r].cells
    c = random.choice([c for c, cell in enumerate(cells) if not cell.marked])
    return r, random.choice([(*cells[:c], *cells[c + 1 :]), (*cells[:c], Cell(), *cells[c:])])


def run(
    table: Path = SMALL_TABLE, lang: str = "en", puzzles: int = 30, settings: Sequence[str] = ("80",)
) -> Table:
    press, words = Press(table, lang), filippine.Lexicon()

    def is_found(sample: Sample, miscopy: Callable[[Sample, Random], Miscopied], seed: int) -> bool:
        r, cells = miscopy(sample, Random(f"slip {seed}"))
        rows = list(sample.puzzle.rows)
        rows[r] = replace(rows[r], cells=cells)
        slips = filippine.guess(replace(sample.puzzle, rows=tuple(rows)), words).slips
        return r + 1 in [slip.row for slip in slips[:_SLIPS_READ]]

    result = Table("slips", f"Finding the slip in {puzzles} puzzles from {table.name}")
    for setting in map(SETTINGS.__getitem__, settings):
        samples = [press.sample(setting, seed) for seed in range(puzzles)]
        outcomes = {
            "Wrong number found": [is_found(each, _wrong_number, at) for at, each in enumerate(samples)],
            "Wrong length found": [is_found(each, _wrong_length, at) for at, each in enumerate(samples)],
            "True copies with a slip": [bool(filippine.guess(each.puzzle, words).slips) for each in samples],
        }
        shares = {name: f"{sum(found) / puzzles:.0%}" for name, found in outcomes.items()}
        result.rows.append({"Cells numbered": setting.name, **shares})
    return result


@click.command()
@click.argument("table", type=click.Path(exists=True, dir_okay=False, path_type=Path), default=SMALL_TABLE)
@click.option("--lang", default="en", show_default=True)
@click.option("--puzzles", type=click.IntRange(1), default=30, show_default=True, help="In each setting.")
@click.option("--setting", "settings", multiple=True, type=click.Choice(list(SETTINGS)), default=["80"])
def main(table: Path, lang: str, puzzles: int, settings: Sequence[str]) -> None:
    """Make puzzles from TABLE, a CSV file of words and clues, and guess each with a slip and without."""
    click.echo(run(table, lang, puzzles, settings).markdown())


if __name__ == "__main__":
    main()
