"""`check` and `benchmark` of many puzzles, on two cores beside one."""

import json
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from benchmarks import corpus, families
from benchmarks.processes import FILIPPINE, SETTLING_SECONDS, Cost, Runner, on_cores
from benchmarks.report import Table, verify

_ROWS = 20
_SHORT_LIST_WORDS = 4000
_TINY_LIST_WORDS = 1000

Arguments = Sequence[str | Path]


def run(words: list[str], folder: Path, puzzles: int, turns: int) -> Table | None:
    """None where processes cannot be kept to one core and to two."""
    with on_cores(2) as is_confined:
        if not is_confined:
            return None
    chance = random.Random(0)
    answers = corpus.plain_words(words)
    some = chance.sample(answers, min(len(answers), _SHORT_LIST_WORDS))
    whole, short = corpus.save(folder / "whole.txt", words), corpus.save(folder / "short.txt", some)
    generator = families.generator_for(some)
    simple, numbered = [], []
    for number in range(puzzles):
        rows = [corpus.row_with_one_letter(word, chance) for word in chance.choices(answers, k=_ROWS)]
        simple.append(corpus.save(folder / f"simple{number}.txt", rows))
        rows = families.generated(generator, 80, chance).text.splitlines()
        numbered.append(corpus.save(folder / f"numbered{number}.txt", rows))
    time.sleep(SETTLING_SECONDS)

    runner = Runner(folder / "cache", repeats=1)
    for path in (whole, short):
        runner.measure(*FILIPPINE, "check", simple[0], "-d", path)  # writes the index
    table = Table("cores", "Whole process, on two cores beside one")

    def compare(job: str, arguments: Arguments, turns: int, answer: Callable[[str], object] = str) -> None:
        # They take turns, and the best of each counts, since a busy moment only ever adds time.
        costs = [[_cost(runner, arguments, cores) for cores in (1, 2)] for _ in range(turns)]
        verify(all(answer(a.output) == answer(b.output) for a, b in costs), f"{job} answers alike, in order")
        one, two = (min(cost.seconds for cost in each) for each in zip(*costs, strict=True))
        table.rows.append({"job": job, "one core": one, "two cores": two, "ratio": two / one})

    compare(f"check {puzzles} grids with a letter a row", ["check", *simple, "-d", whole], turns)
    compare(f"check {puzzles} numbered puzzles", ["check", *numbered, "-d", short], turns)
    tiny, drawn = corpus.save(folder / "tiny.txt", some[:_TINY_LIST_WORDS]), puzzles * 2 // 3
    compare(f"benchmark --puzzles {drawn}", ["benchmark", tiny, "--puzzles", str(drawn)], 1, _shares_unique)
    return table


def _cost(runner: Runner, arguments: Arguments, cores: int) -> Cost:
    with on_cores(cores):
        return runner.measure(*FILIPPINE, *arguments, "--json")


def _shares_unique(output: str) -> object:
    result = json.loads(output)
    return [measured["unique"] for measured in (result, *result["parts"])]
