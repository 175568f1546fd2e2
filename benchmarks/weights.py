"""Fit the weights of `guessing/evidence/weights.toml` to a table of words and clues.

Each clue is a choice among all the words of its answer's length, and a word's odds are the exponential of its
weighted signals. That is a conditional logit, which Newton's method fits by maximum likelihood. A sample of
rival words stands in for all of them.
"""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import click
import numpy as np

from filippine import Cell, FilippineError, Puzzle, Row, Rules
from filippine.guessing.arrays import Array
from filippine.guessing.guess_inputs import GuessOptions
from filippine.guessing.guesser import Guesser
from filippine.guessing.run import MOST_ROWS, GuessRun
from filippine.inputs.word_lists import loader_of
from filippine.spelling.speller import speller_for

_CELLS = range(5, 12)
_RIVALS = 600
_NEWTON_STEPS = 40
_PULL_TO_ZERO = 0.1
"""Keeps the weight of a signal finite where it happens to speak only for answers, or only against them."""


class Signal(NamedTuple):
    source: str
    name: str


class Choice(NamedTuple):
    """Some words for one clue. The first is the answer."""

    signals: dict[Signal, Array]
    stands_for: Array
    """How many of all the words each one stands for."""


def fitted(choices: Sequence[Choice]) -> dict[Signal, float]:
    names = sorted({name for choice in choices for name in choice.signals})
    absent = np.zeros(len(choices[0].stands_for), np.float32)
    signals = np.array([[choice.signals.get(name, absent) for name in names] for choice in choices])
    head_starts = np.log([choice.stands_for for choice in choices])
    weights = np.zeros(len(names))
    for _ in range(_NEWTON_STEPS):
        scores = weights @ signals + head_starts
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        expected = np.einsum("csw,cw->cs", signals, chances)
        slope = (signals[:, :, 0] - expected).sum(axis=0) - _PULL_TO_ZERO * weights
        spread = sum((one * own) @ one.T for one, own in zip(signals, chances, strict=True))
        curvature = spread - expected.T @ expected + _PULL_TO_ZERO * np.eye(len(names))
        step = np.linalg.solve(curvature, slope)
        # Far from the top, a whole step overshoots.
        weights += step / max(np.abs(step).max(), 1)
    return dict(zip(names, weights.tolist(), strict=True))


def _choices(clued: Sequence[tuple[str, str]], lang: str, model: bool) -> Iterator[Choice]:
    rules, chance = Rules(lang=lang), np.random.default_rng(0)
    speller, loader = speller_for(rules), loader_of(None)
    for start in range(0, len(clued), MOST_ROWS):
        batch = clued[start : start + MOST_ROWS]
        rows = tuple(Row((Cell(),) * len(speller.cells(word)), clue=clue) for word, clue in batch)
        guesser = GuessRun(Puzzle(rows, rules), GuessOptions(loader, model=model)).guesser
        for r, (word, _) in enumerate(batch):
            answer = guesser.evidence[r].group.find(guesser.context.key(word))
            if answer is not None:
                yield _choice(guesser, r, answer, chance)


def _choice(guesser: Guesser, r: int, answer: int, chance: np.random.Generator) -> Choice:
    """Half of the rivals are drawn evenly, and half from those that the present weights favour."""
    clue, group, _, favour = guesser.evidence[r]
    shares = favour / favour.sum() + 1 / len(group)
    shares[answer] = 0
    shares /= shares.sum()
    rivals = chance.choice(len(group), _RIVALS, p=shares)
    signals = {
        Signal(source.name, name): values[[answer, *rivals]].astype(np.float32)
        for source in guesser.scorer.sources
        for name, values in source.signals(clue, group).items()
    }
    return Choice(signals, np.concatenate([[1], 1 / (_RIVALS * shares[rivals])]))


@click.command()
@click.argument("table", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--lang", default="en", show_default=True)
@click.option("--clues", type=click.IntRange(1), default=6000, show_default=True, help="How many to draw.")
@click.option("--model", is_flag=True, help="With the sentence model too.")
def main(table: Path, lang: str, clues: int, model: bool) -> None:
    """Print the weights that best pick the answers of TABLE, a CSV file of words and clues.

    The evidence is the built-in list and the installed thesaurus.
    """
    try:
        speller = speller_for(Rules(lang=lang))
        with table.open(encoding="utf-8-sig", newline="") as file:
            clued = [(row[0], row[1]) for row in csv.reader(file) if len(row) > 1 and row[1].strip()]
        clued = [(word, clue) for word, clue in clued if len(speller.cells(word)) in _CELLS]
        choices = list(_choices(Random(0).sample(clued, min(clues, len(clued))), lang, model))
    except (FilippineError, UnicodeDecodeError) as error:
        raise click.UsageError(str(error)) from None
    if not choices:
        raise click.UsageError(f"{table} has no clue for a listed word of 5 to 11 cells")
    click.echo(f"# From {len(choices):,} clues.")
    for signal, weight in fitted(choices).items():
        click.echo(f"{signal.source}.{signal.name} = {weight:.2f}")


if __name__ == "__main__":
    main()
