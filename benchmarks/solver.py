"""Time the public calls on hard families of puzzles, beside a well-modelled CP-SAT."""

import gc
import random
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil
from statistics import median
from typing import NamedTuple, TypeVar

import filippine
from benchmarks import corpus, families, peers
from benchmarks.families import Cell, Instance
from benchmarks.report import Table, Value, verify

T = TypeVar("T")
VERDICT, SOLVE, PEER = CONTENDERS = ("verdict", "whole solve", "CP-SAT")


class Effort(NamedTuple):
    puzzles: int
    """The most from each family."""
    peer_puzzles: int
    """The peer gets the first so many. It uses up its whole time on most of the dense ones."""
    seconds: float
    scale: float = 1


class Run(NamedTuple):
    seconds: float
    verdict: str


@dataclass
class Outcome:
    table: Table
    runs: dict[str, dict[str, list[Run]]] = field(default_factory=dict)
    """For each family, each contender's runs."""


def run(words: list[str], effort: Effort) -> Outcome:
    # The peer knows nothing of case or of hyphens, so both get the list without them.
    words = list(dict.fromkeys(corpus.plain_words([re.sub("[-' ]", "", word) for word in words])))
    dictionary = _Dictionary(words)
    # Whoever sets off a garbage collection would otherwise pay for a walk through all those words.
    gc.freeze()
    # A first round, not timed, has both sides import what they need.
    _measure(families.newspaper(words, random.Random(0), 15, 1, 2), dictionary, 0.5, with_peer=True)
    title = f"Seconds: median / 95th percentile / worst (all are stopped at {effort.seconds:g} s)"
    outcome = Outcome(Table("solver", title))
    for family in families.all_families(words, effort.scale):
        runs: dict[str, list[Run]] = {who: [] for who in CONTENDERS}
        for number, instance in enumerate(family.instances(effort.puzzles)):
            own = _Dictionary(instance.words) if instance.words else dictionary
            with_peer = number < effort.peer_puzzles or not family.is_dense
            for who, measured in _measure(instance, own, effort.seconds, with_peer).items():
                runs[who].append(measured)
        outcome.runs[family.name] = runs
        outcome.table.rows.append(_row(family.name, runs))
    return outcome


class _Dictionary:
    """The same words, loaded for Filippine and for the peer. Loading is not timed."""

    def __init__(self, words: list[str]) -> None:
        self.lexicon = filippine.Lexicon(words, cache=False)
        filippine.match(".", self.lexicon)
        self._by_length = {
            size: "\n".join(w for w in words if len(w) == size) for size in set(map(len, words))
        }

    def candidates(self, row: list[Cell]) -> list[str]:
        pattern = "".join(_pattern_of(cell, row[:at]) for at, cell in enumerate(row))
        return [found[0] for found in re.finditer(f"(?m)^{pattern}$", self._by_length.get(len(row), ""))]


def _pattern_of(cell: Cell, before: list[Cell]) -> str:
    if isinstance(cell, int):
        return f"(?P=n{cell})" if cell in before else f"(?P<n{cell}>.)"
    return cell or "."


def _measure(instance: Instance, dictionary: _Dictionary, seconds: float, with_peer: bool) -> dict[str, Run]:
    text, lexicon = instance.text, dictionary.lexicon
    runs = {VERDICT: Run(*_timed(lambda: filippine.Analysis(text, lexicon).verdict(timeout=seconds)))}
    taken, result = _timed(lambda: filippine.solve(text, lexicon, timeout=seconds))
    runs[SOLVE] = Run(taken, result.verdict)
    candidates = [dictionary.candidates(row) for row in instance.rows]
    if with_peer:
        runs[PEER] = Run(*_timed(lambda: peers.cp_sat(instance.rows, candidates, seconds)))
    verify(len({run.verdict for run in runs.values()} - {"undecided"}) <= 1, f"verdicts agree: {runs}")
    for fill in ([row.word for row in result.rows if row.word], result.other_fill):
        verify(not fill or _is_fill(list(fill), instance.rows, candidates), f"{fill} is a fill")
    return runs


def _timed(work: Callable[[], T]) -> tuple[float, T]:
    start = time.perf_counter()
    outcome = work()
    return time.perf_counter() - start, outcome


def _row(name: str, runs: dict[str, list[Run]]) -> dict[str, Value]:
    compared = len(runs[PEER])
    sums = {who: sum(run.seconds for run in runs[who][:compared]) for who in CONTENDERS}
    return {
        "family": name,
        "puzzles": len(runs[VERDICT]),
        **{who: _summary(runs[who]) for who in CONTENDERS},
        "CP-SAT ÷ verdict": sums[PEER] / sums[VERDICT],
        "CP-SAT ÷ whole solve": sums[PEER] / sums[SOLVE],
    }


def _summary(runs: list[Run]) -> str:
    times = sorted(run.seconds for run in runs)
    text = " / ".join(
        f"{each:.3f}" for each in (median(times), times[ceil(0.95 * len(times)) - 1], times[-1])
    )
    undecided = sum(run.verdict == "undecided" for run in runs)
    return f"{text} ({undecided} of {len(runs)} undecided)" if undecided else text


def _is_fill(fill: list[str], rows: list[list[Cell]], candidates: list[list[str]]) -> bool:
    pairs = {
        (cell, letter)
        for row, word in zip(rows, fill, strict=True)
        for cell, letter in zip(row, word, strict=True)
        if isinstance(cell, int)
    }
    return (
        len(set(fill)) == len(rows)
        and all(map(list.__contains__, candidates, fill))
        and len(pairs) == len({number for number, _ in pairs})
    )
