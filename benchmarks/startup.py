"""How long a user waits: a warm solve beside ripgrep, and the first guess in a language beside a warm one."""

import json
import random
import time
from collections.abc import Mapping
from pathlib import Path
from statistics import median

import filippine
from benchmarks import corpus
from benchmarks.guessing import SETTINGS, SMALL_TABLE
from benchmarks.newspapers import Press
from benchmarks.processes import FILIPPINE, SETTLING_SECONDS, Runner
from benchmarks.report import Table, Value, verify

_ROWS = 20


def warm_solves(lists: Mapping[str, list[str]], ripgrep: str, folder: Path, grids: int) -> Table:
    """The two take turns, a grid at a time, so that a busy spell slows both."""
    table, runner = Table("warm-solve", "A warm solve beside ripgrep"), Runner(folder / "cache", repeats=1)
    paths = {name: corpus.save(folder / f"{name}.list", words) for name, words in lists.items()}
    time.sleep(SETTLING_SECONDS)
    for name, words in lists.items():
        answers, chance = corpus.plain_words(words[:: max(1, len(words) // 50_000)]), random.Random(0)
        grid, ours, theirs = folder / "grid.txt", [], []
        solve: list[str | Path] = [*FILIPPINE, "solve", grid, "-d", paths[name], "--json"]
        for at in range(grids):
            chosen = chance.choices(answers, k=_ROWS)
            corpus.save(grid, [corpus.row_with_one_letter(word, chance) for word in chosen])
            cold = runner.measure(*solve) if at == 0 else None
            warm = runner.measure(*solve)
            verify(cold is None or cold.output == warm.output, "a warm run answers as a cold one does")
            verify(json.loads(warm.output)["verdict"] != "undecided", "the grid is decided")
            ours.append(warm.seconds)
            theirs.append(runner.measure(ripgrep, "-c", "-i", "-x", "-f", grid, paths[name]).seconds)
        figures = {"warm solve": median(ours), "ripgrep": median(theirs)}
        table.rows.append(
            {"list": name, "words": len(words), **figures, "ratio": median(ours) / median(theirs)}
        )
    return table


def first_guess(folder: Path, puzzles: int) -> Table:
    """In English, with an installed thesaurus. The warm guesses are of that puzzle and of others."""
    press, runner = Press(SMALL_TABLE, "en"), Runner(folder / "cache", repeats=1)
    paths = [folder / f"{seed}.txt" for seed in range(puzzles)]
    for seed, path in enumerate(paths):
        path.write_text(filippine.write_puzzle(press.sample(SETTINGS["80"], seed).puzzle), encoding="utf-8")
    first = runner.measure(*FILIPPINE, "guess", paths[0], "--json", cold=True)
    warm = [runner.measure(*FILIPPINE, "guess", path, "--json") for path in paths]
    verify(first.output == warm[0].output, "a warm guess answers as the first does")
    seconds = median(cost.seconds for cost in warm)
    figures = {"first guess": first.seconds, "warm guess": seconds, "ratio": first.seconds / seconds}
    evidence = ", ".join(json.loads(first.output)["evidence"])
    row: dict[str, Value] = {"evidence": evidence, **figures, "first guess, MB": first.megabytes}
    return Table("first-guess", "The first guess beside a warm one", [row])
