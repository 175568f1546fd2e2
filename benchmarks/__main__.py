"""One entry to the accuracy, solver and scale suites."""

import json
import os
import platform
import tempfile
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

import filippine
from benchmarks import accuracy, corpus, plot, scale, solver
from benchmarks.report import Table, WrongAnswerError

SUITES = ("accuracy", "solver", "scale")
_QUICK_LANGUAGES = {"dutch": "nl", "french": "fr", "polish": "pl", "ukrainian": "uk"}
_QUICK_WORDS = 20_000


@click.command()
@click.argument("suites", nargs=-1, type=click.Choice(SUITES))
@click.option(
    "--dictionary", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="Measure this list."
)
@click.option("--quick", is_flag=True, help="A smoke test on small built-in lists. Its times mean little.")
@click.option(
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default="benchmark-results",
    show_default=True,
)
def main(suites: tuple[str, ...], dictionary: Path | None, quick: bool, output: Path) -> None:
    """Measure Filippine beside its peers, by default in all suites and on Debian's word lists.

    Answers are checked first. The tables are printed, and written with a plot to the output folder.
    """
    tables = []
    try:
        output.mkdir(parents=True, exist_ok=True)
        for table in _run(suites or SUITES, dictionary, quick):
            click.echo(table.markdown())
            tables.append(table)
            if table.name == "growth":
                plot.draw(table, output / "scale.png")
    except WrongAnswerError as error:
        raise click.ClickException(f"wrong answer: {error}") from None
    except (corpus.MissingListError, filippine.FilippineError, OSError) as error:
        raise click.UsageError(str(error)) from None
    machine = {"platform": platform.platform(), "cores": os.cpu_count(), "python": platform.python_version()}
    results = {"machine": machine, "quick": quick, "tables": [asdict(table) for table in tables]}
    (output / "results.json").write_text(json.dumps(results, indent=1) + "\n", encoding="utf-8")


def _run(suites: tuple[str, ...], dictionary: Path | None, quick: bool) -> Iterator[Table]:
    own = corpus.own_words(dictionary) if dictionary else None
    if own is not None and len(corpus.plain_words(own)) < 100:
        raise corpus.MissingListError(f"{dictionary} has too few words to measure; it takes 100 or more")

    def words(name: str) -> list[str]:
        return own or (
            corpus.built_in_words(_QUICK_LANGUAGES[name], _QUICK_WORDS)
            if quick
            else corpus.debian_words(name)
        )

    if "accuracy" in suites:
        names = [dictionary.name] if dictionary else _QUICK_LANGUAGES if quick else accuracy.DEBIAN_LISTS
        yield from accuracy.run(
            {name: words(name) for name in names}, *((500, 50) if quick else (100_000, 3000))
        )
    if "solver" in suites:
        yield from solver.run(words("dutch"), *((2, 0.05, 0.3) if quick else (15, 1, 10)))
    if "scale" in suites:
        with tempfile.TemporaryDirectory() as folder:
            suite = scale.ScaleSuite(Path(folder), repeats=1 if quick else 5)
            suite.large_list(words("polish"))
            suite.batch(words("dutch"), 20 if quick else 1000)
        yield from (suite.targets, suite.growth)


if __name__ == "__main__":
    main()
