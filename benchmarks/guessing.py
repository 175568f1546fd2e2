"""How many rows and secrets `guess` gets right, how honest its confidence is, and what it costs.

The table that the puzzles are made from is never given to it.
"""

import resource
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

import click

import filippine
from benchmarks.corpus import MissingListError
from benchmarks.newspapers import Press, Sample, Setting
from benchmarks.processes import FILIPPINE, Runner
from benchmarks.report import Table, Value
from filippine import cache
from filippine.spelling.speller import speller_for

SMALL_TABLE = Path(__file__).with_name("clues.csv")
"""Plain English clues, model-written, for a smoke test."""
SETTINGS = {
    "80": Setting("80%", 0.8),
    "unlisted": Setting("80%, one answer in ten unlisted", 0.8, unlisted=0.1),
    "50": Setting("50%", 0.5),
    "rare": Setting("80%, rare answers too", 0.8, has_rare_answers=True),
    "no-phrase": Setting("80%, no word breaks given", 0.8, has_phrase=False),
    "no-clues": Setting("80%, no clues", 0.8, has_clues=False),
    "50-no-clues": Setting("50%, no clues", 0.5, has_clues=False),
}
METHODS = ("solve", "frequency", "thesaurus", "model")
_SURE = 0.9
_SOLVE_SECONDS = 10
_TIMED_PUZZLES = 5


class Attempt(NamedTuple):
    words: Sequence[str | None]
    secret: str | None
    confidences: Sequence[float] = ()


Method = Callable[[filippine.Puzzle], Attempt]


class Plan(NamedTuple):
    table: Path = SMALL_TABLE
    lang: str = "en"
    puzzles: int = 30
    settings: Sequence[str] = tuple(SETTINGS)
    methods: Sequence[str] = METHODS[:-1]
    thesaurus: Path | None = None
    """An installed one by default."""
    timed: bool = True


def run(plan: Plan) -> Iterator[Table]:
    press = Press(plan.table, plan.lang)
    words = filippine.Lexicon()
    methods: dict[str, Method] = {
        "solve": partial(_solved, words),
        "frequency": guessed(words, thesaurus=False, model=False),
        "thesaurus": guessed(words, thesaurus=plan.thesaurus, model=False),
        "model": guessed(words, thesaurus=plan.thesaurus, model=True),
    }
    table = Table("guessing", f"Guessing {plan.puzzles} puzzles from {plan.table.name}")
    for setting in map(SETTINGS.__getitem__, plan.settings):
        samples = [press.sample(setting, seed) for seed in range(plan.puzzles)]
        # Without clues, all that a guess has is frequency.
        names = plan.methods if setting.has_clues else ["frequency"]
        for method in names:
            measured = figures(samples, methods[method])
            table.rows.append({"Cells numbered": setting.name, "Method": method, **measured})
    yield table
    if plan.timed:
        yield _costs(
            [press.sample(SETTINGS["80"], seed) for seed in range(min(plan.puzzles, _TIMED_PUZZLES))], plan
        )


def _solved(words: filippine.Lexicon, puzzle: filippine.Puzzle) -> Attempt:
    result = filippine.solve(puzzle, words, timeout=_SOLVE_SECONDS)
    return Attempt([row.word for row in result.rows], result.secret)


def guessed(words: filippine.Lexicon, *, thesaurus: Path | Literal[False] | None, model: bool) -> Method:
    def attempt(puzzle: filippine.Puzzle) -> Attempt:
        guess = filippine.guess(puzzle, words, thesaurus=thesaurus, model=model)
        if model and not any(source.startswith("the model") for source in guess.evidence):
            raise MissingListError("; ".join(guess.warnings))
        return Attempt([row.word for row in guess.rows], guess.secret, [row.confidence for row in guess.rows])

    return attempt


def figures(samples: Sequence[Sample], method: Method) -> dict[str, Value]:
    speller = speller_for(samples[0].puzzle.rules)
    rows, sure, secrets, seconds = [], [], [], []
    for sample in samples:
        started = time.process_time()
        attempt = method(sample.puzzle)
        seconds.append(time.process_time() - started)
        right = [
            speller.letters(word or "") == answer
            for word, answer in zip(attempt.words, sample.answers, strict=True)
        ]
        rows += right
        sure += [
            is_right
            for is_right, confidence in zip(right, attempt.confidences, strict=False)
            if confidence >= _SURE
        ]
        secrets.append("".join(speller.letters(attempt.secret or "")) == "".join(sample.secret))
    return {
        "Rows right": _share(rows),
        "Secrets right": _share(secrets),
        "Rows marked 90%+": len(sure),
        "Of those, right": _share(sure),
        "Median CPU s": median(seconds),
    }


def _share(outcomes: Sequence[bool]) -> str | None:
    return f"{sum(outcomes) / len(outcomes):.0%}" if outcomes else None


def _costs(samples: Sequence[Sample], plan: Plan) -> Table:
    """Whole warm processes, without a model."""
    options = ["--thesaurus", str(plan.thesaurus)] if plan.thesaurus else []
    seconds: dict[str, list[float]] = {"solve": [], "guess": []}
    megabytes = dict.fromkeys(seconds, 0.0)
    with TemporaryDirectory() as folder:
        runner = Runner(cache.folder() or Path(folder), repeats=1)
        path = Path(folder, "puzzle.txt")
        for at, sample in enumerate(samples):
            path.write_text(filippine.write_puzzle(sample.puzzle), encoding="utf-8")
            for name, command in (("solve", ["solve"]), ("guess", ["guess", *options])):
                if at == 0:
                    runner.measure(*FILIPPINE, *command, path)
                started = _children_seconds()
                megabytes[name] = max(megabytes[name], runner.measure(*FILIPPINE, *command, path).megabytes)
                seconds[name].append(_children_seconds() - started)
    table = Table("guessing-cost", f"A warm process on {len(samples)} of those puzzles")
    for name, taken in seconds.items():
        ratio = median(taken) / median(seconds["solve"])
        table.rows.append(
            {"Command": name, "Median CPU s": median(taken), "Solves": ratio, "Peak MB": megabytes[name]}
        )
    return table


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@click.command()
@click.argument("table", type=click.Path(exists=True, dir_okay=False, path_type=Path), default=SMALL_TABLE)
@click.option("--lang", default="en", show_default=True)
@click.option("--puzzles", type=click.IntRange(1), default=30, show_default=True, help="In each setting.")
@click.option(
    "--setting", "settings", multiple=True, type=click.Choice(list(SETTINGS)), help="[default: all]"
)
@click.option(
    "--method", "methods", multiple=True, type=click.Choice(METHODS), help="[default: all but model]"
)
@click.option("--thesaurus", type=click.Path(exists=True, path_type=Path), help="[default: an installed one]")
@click.option("--timed/--untimed", default=True, help="Whether to compare whole processes too.")
def main(
    table: Path,
    lang: str,
    puzzles: int,
    settings: Sequence[str],
    methods: Sequence[str],
    thesaurus: Path | None,
    timed: bool,
) -> None:
    """Make puzzles from TABLE, a CSV file of words and clues, and guess them with the built-in list."""
    plan = Plan(table, lang, puzzles, settings or tuple(SETTINGS), methods or METHODS[:-1], thesaurus, timed)
    try:
        for result in run(plan):
            click.echo(result.markdown())
    except (MissingListError, filippine.FilippineError, UnicodeDecodeError) as error:
        raise click.UsageError(str(error)) from None


if __name__ == "__main__":
    main()
