"""Time to a verdict on hard families, beside the plain python-constraint model and OR-Tools CP-SAT."""

import re
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import TypeVar

import filippine
from benchmarks import corpus, families, peers
from benchmarks.families import Cell, Instance
from benchmarks.report import Table, Value, verify
from filippine.api.job import prepare
from filippine.solver.clock import Clock
from filippine.solver.model import model_of
from filippine.solver.tuned.engine import Solver

T = TypeVar("T")
TIMEOUT = 2.0
_PEERS = {"plain": peers.plain_model, "CP-SAT": peers.cp_sat}


def run(words: list[str], seeds: int, scale: float, peer_seconds: float) -> list[Table]:
    # The peers know nothing of case or of hyphens, so everyone gets the list without them.
    words = list(dict.fromkeys(corpus.plain_words([re.sub("[-' ]", "", word) for word in words])))
    dictionary = filippine.Lexicon(words, cache=False)
    filippine.match(".", dictionary)
    shelves = _by_length(words)
    table = Table("solver", f"Seconds to a verdict: median / worst (peers stopped at {peer_seconds:g} s)")
    totals: Counter[str] = Counter()
    for name, is_numbered, instances in families.all_families(words, seeds, scale):
        runs = [
            _measure(item, filippine.Lexicon(item.words, cache=False), _by_length(item.words), peer_seconds)
            if item.words
            else _measure(item, dictionary, shelves, peer_seconds)
            for item in instances
        ]
        row: dict[str, Value] = {"family": name, "puzzles": len(runs)}
        sums = {who: sum(run[who][0] for run in runs) for who in runs[0]}
        for who in runs[0]:
            times, undecided = [run[who][0] for run in runs], sum(run[who][1] == "undecided" for run in runs)
            row[who] = f"{median(times):.3f} / {max(times):.3f}" + f" ({undecided} undecided)" * bool(
                undecided
            )
        table.rows.append(row | {"CP-SAT ÷ Filippine": sums["CP-SAT"] / sums["Filippine"]})
        totals.update(sums if is_numbered else {})
    total: dict[str, Value] = {who: f"{seconds:.2f} in all" for who, seconds in totals.items()}
    ratio = totals["CP-SAT"] / totals["Filippine"]
    table.rows.append({"family": "numbered families", "puzzles": None, **total, "CP-SAT ÷ Filippine": ratio})
    return [table]


def _measure(
    instance: Instance, lexicon: filippine.Lexicon, shelves: dict[int, str], peer_seconds: float
) -> dict[str, tuple[float, str]]:
    """Each contender's time and verdict."""
    job = prepare(instance.text, lexicon, None, {})

    def decide() -> str:
        clock = Clock(TIMEOUT)
        try:
            return Solver(model_of(job.puzzle, job.vocabulary, None, clock), clock).decide().verdict
        except filippine.OutOfTimeError:
            return "undecided"

    runs = {"Filippine": _timed(decide)}
    seconds, result = _timed(lambda: filippine.solve(instance.text, lexicon, timeout=TIMEOUT))
    runs["with its explanation"] = seconds, result.verdict
    candidates = [_candidates(row, shelves) for row in instance.rows]
    for name, peer in _PEERS.items():
        runs[name] = _timed(partial(peer, instance.rows, candidates, peer_seconds))
    verify(len({verdict for _, verdict in runs.values()} - {"undecided"}) <= 1, f"verdicts agree: {runs}")
    for fill in ([row.word for row in result.rows if row.word], result.other_fill):
        verify(not fill or _is_fill(list(fill), instance.rows, candidates), f"{fill} is a fill")
    return runs


def _timed(work: Callable[[], T]) -> tuple[float, T]:
    start = time.perf_counter()
    outcome = work()
    return time.perf_counter() - start, outcome


def _by_length(words: list[str]) -> dict[int, str]:
    return {length: "\n".join(w for w in words if len(w) == length) for length in set(map(len, words))}


def _candidates(row: list[Cell], shelves: dict[int, str]) -> list[str]:
    parts = [
        cell
        if isinstance(cell, str)
        else "."
        if cell is None
        else f"(?P=n{cell})"
        if cell in row[:at]
        else f"(?P<n{cell}>.)"
        for at, cell in enumerate(row)
    ]
    return [found[0] for found in re.finditer(f"(?m)^{''.join(parts)}$", shelves.get(len(row), ""))]


def _is_fill(fill: list[str], rows: list[list[Cell]], candidates: list[list[str]]) -> bool:
    pairs = {
        pair
        for row, word in zip(rows, fill, strict=True)
        for pair in zip(row, word, strict=True)
        if type(pair[0]) is int
    }
    return (
        len(set(fill)) == len(rows)
        and all(map(list.__contains__, candidates, fill))
        and len(pairs) == len({number for number, _ in pairs})
    )
