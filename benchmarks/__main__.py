"""One entry to all suites."""

import json
import os
import platform
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

import filippine
from benchmarks import (
    accuracy,
    cores,
    corpus,
    guessing,
    hunspell,
    making,
    plot,
    printing,
    scale,
    slips,
    solver,
    startup,
    studio,
)
from benchmarks.report import Table, WrongAnswerError
from filippine.scanning.scanner import is_installed

SUITES = (
    "accuracy",
    "solver",
    "startup",
    "scale",
    "cores",
    "making",
    "printing",
    "studio",
    "guessing",
    "scanning",
    "hunspell",
)
_QUICK_LANGUAGES = {"dutch": "nl", "french": "fr", "polish": "pl", "ukrainian": "uk"}
_QUICK_WORDS = 20_000
_A_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_A_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


class Suites:
    """A method for each suite, and what those have in common."""

    def __init__(self, dictionary: Path | None, quick: bool, output: Path, ftfy_cases: Path | None) -> None:
        self._dictionary = dictionary
        self._quick = quick
        self._output = output
        self._ftfy_cases = ftfy_cases
        self._own = corpus.own_words(dictionary) if dictionary else None
        if self._own is not None and len(corpus.plain_words(self._own)) < 100:
            raise corpus.MissingListError(f"{dictionary} has too few words to measure; it takes 100 or more")

    def accuracy(self) -> Iterator[Table]:
        names = _QUICK_LANGUAGES if self._quick else accuracy.DEBIAN_LISTS
        lists = {name: self._words(name) for name in ([self._dictionary.name] if self._dictionary else names)}
        yield from accuracy.run(lists, *((500, 50) if self._quick else (100_000, 3000)))
        if self._ftfy_cases:
            yield accuracy.sentences(self._ftfy_cases)

    def solver(self) -> Iterator[Table]:
        effort = solver.Effort(puzzles=40, peer_puzzles=5, seconds=10)
        if self._quick:
            effort = solver.Effort(puzzles=2, peer_puzzles=1, seconds=0.5, scale=0.05)
        outcome = solver.run(self._words("dutch"), effort)
        plot.draw_decided(outcome.runs, effort.seconds, self._output / "solver.png")
        yield outcome.table

    def startup(self) -> Iterator[Table]:
        runs = 1 if self._quick else 9
        with tempfile.TemporaryDirectory() as folder:
            if ripgrep := shutil.which("rg"):
                names = [self._dictionary.name] if self._dictionary else ["polish", "dutch"]
                lists = {name: self._words(name) for name in names}
                yield startup.warm_solves(lists, ripgrep, Path(folder), runs)
            else:
                click.echo("A warm solve is measured beside ripgrep, which is not installed.", err=True)
            yield startup.first_guess(Path(folder), min(runs, 5))

    def scale(self) -> Iterator[Table]:
        with tempfile.TemporaryDirectory() as folder:
            suite = scale.ScaleSuite(Path(folder), repeats=1 if self._quick else 5)
            suite.large_list(self._words("polish"))
            suite.ordinary_list(self._words("dutch"))
        yield suite.targets

    def cores(self) -> Iterator[Table]:
        with tempfile.TemporaryDirectory() as folder:
            table = cores.run(self._words("dutch"), Path(folder), *((20, 1) if self._quick else (300, 2)))
        if table:
            yield table
        else:
            click.echo("The cores suite needs Linux and two cores.", err=True)

    def making(self) -> Iterator[Table]:
        yield making.run(self._own, 1 if self._quick else 3)

    def printing(self) -> Iterator[Table]:
        with tempfile.TemporaryDirectory() as folder:
            yield printing.run(
                self._words("dutch"), Path(folder), *((3, 5, 1) if self._quick else (30, 100, 5))
            )

    def studio(self) -> Iterator[Table]:
        with tempfile.TemporaryDirectory() as folder:
            yield from studio.run(self._words("polish"), Path(folder), edits=20 if self._quick else 100)

    def guessing(self) -> Iterator[Table]:
        smoke_test = guessing.Plan(
            puzzles=1, settings=["unlisted"], methods=["solve", "frequency"], timed=False
        )
        yield from guessing.run(smoke_test if self._quick else guessing.Plan())
        yield slips.run(puzzles=1 if self._quick else 30)

    def scanning(self) -> Iterator[Table]:
        if not is_installed():
            click.echo("The scanning suite needs the extra scan.", err=True)
            return
        from benchmarks.scanning import run

        yield run.run(*((2, 1) if self._quick else (36, 3)))
        with tempfile.TemporaryDirectory() as folder:
            (guesses,) = startup.first_guess(Path(folder), 1).rows
            yield run.whole_process(Path(folder), float(guesses["warm guess"] or 0))

    def hunspell(self) -> Iterator[Table]:
        names = ["en_US"] if self._quick else hunspell.LANGUAGES
        paths = [path for name in names if (path := hunspell.DEBIAN / f"{name}.dic").exists()]
        if paths and shutil.which("hunspell"):
            yield hunspell.run(paths, 2000 if self._quick else 50_000)
        else:
            click.echo("The hunspell suite needs the hunspell program and Debian's dictionaries.", err=True)

    def _words(self, name: str) -> list[str]:
        if self._own:
            return self._own
        return (
            corpus.built_in_words(_QUICK_LANGUAGES[name], _QUICK_WORDS)
            if self._quick
            else corpus.debian_words(name)
        )


@click.command()
@click.argument("suites", nargs=-1, type=click.Choice(SUITES))
@click.option("--dictionary", type=_A_FILE, help="Use this list in the place of Debian's.")
@click.option("--quick", is_flag=True, help="A smoke test on small built-in lists. Its times mean little.")
@click.option("--ftfy-cases", type=_A_FOLDER, help="The folder tests/test-cases of ftfy's repository.")
@click.option(
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default="benchmark-results",
    show_default=True,
)
def main(
    suites: tuple[str, ...], dictionary: Path | None, quick: bool, ftfy_cases: Path | None, output: Path
) -> None:
    """Measure Filippine beside its peers, by default in all suites and on Debian's word lists.

    Answers are checked first. The tables are printed, and written with their plots to the output folder.
    """
    tables = []
    try:
        output.mkdir(parents=True, exist_ok=True)
        runner = Suites(dictionary, quick, output, ftfy_cases)
        for suite in suites or SUITES:
            for table in getattr(runner, suite)():
                click.echo(table.markdown())
                tables.append(table)
    except WrongAnswerError as error:
        raise click.ClickException(f"wrong answer: {error}") from None
    except (corpus.MissingListError, filippine.FilippineError, OSError) as error:
        raise click.UsageError(str(error)) from None
    machine = {"platform": platform.platform(), "cores": os.cpu_count(), "python": platform.python_version()}
    results = {"machine": machine, "quick": quick, "tables": [asdict(table) for table in tables]}
    (output / "results.json").write_text(json.dumps(results, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
