"""Benchmarks side by side, as the cells of the table that the terminal and the report both show."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from filippine_models.benchmark import Benchmark, LettersToGive, Measurements, Trial

PART_NAMES = {0.01: "A hundredth", 0.1: "A tenth", 1: "The whole"}
NOTHING = "-"

_RAREST_SHOWN = 5
_SCARCE_SHOWN = 6
_PERCENTAGES_OF_PARTS = (40, 70, 100)


class Line(NamedTuple):
    label: str
    cells: list[str]
    """One for each list."""


class Section(NamedTuple):
    title: str
    lines: list[Line]


def headings(results: Sequence[Benchmark]) -> list[str]:
    """The lists' names, without their folders if that still tells them apart."""
    short = [re.split(r"[/\\]", result.name)[-1] for result in results]
    return short if len(set(short)) == len(short) else [result.name for result in results]


def sections(results: Sequence[Benchmark]) -> list[Section]:
    def line(label: str, cell: Callable[[Benchmark], str]) -> Line:
        return Line(label, list(map(cell, results)))

    def by_percentage(cell: Callable[[Trial], str]) -> list[Line]:
        return [
            Line(f"{percent}% numbered", [cell(result.trials[percent]) for result in results])
            for percent in results[0].trials
        ]

    shared = [
        Line(f"Also in {heading}", [_overlap(result, other) for result in results])
        for heading, other in zip(headings(results), results, strict=True)
        if other.overlap
    ]
    contents = [
        line("Words", lambda result: f"{result.words:,}"),
        *shared,
        line("Doubtful lines", lambda result: f"{result.doubtful:,}"),
        *(line(label, cell) for label, cell in _FOR_MAKING.items()),
        line("Rarest letters", lambda result: " ".join(islice(result.letters, _RAREST_SHOWN)) or NOTHING),
        line("Words with the rarest", lambda result: f"{min(result.letters.values(), default=0):,}"),
    ]
    speed = [line(label, cell) for label, cell in _SPEED.items()]
    return [
        Section("Contents", contents),
        Section("Speed", [line("Puzzles", lambda result: f"{result.puzzles:,}"), *speed]),
        Section("Puzzles with one fill (95% interval)", by_percentage(_unique)),
        Section(
            "Letters to give away in the others: mean (range)",
            by_percentage(lambda trial: _letters(trial.letters_to_give)),
        ),
        *_parts(results),
    ]


def seconds(value: float) -> str:
    return f"{value * 1000:.{0 if value >= 0.00995 else 1}f} ms" if value < 0.9995 else f"{value:,.1f} s"


def size(value: float) -> str:
    return f"{value / 1e3:.0f} kB" if value < 999_500 else f"{value / 1e6:,.1f} MB"


def _parts(results: Sequence[Benchmark]) -> Iterator[Section]:
    for fraction in sorted({part.fraction for result in results for part in result.parts}, reverse=True):
        parts = [next((p for p in result.parts if p.fraction == fraction), None) for result in results]
        cells: dict[str, Callable[[Measurements], str]] = {"Words": lambda part: f"{part.words:,}"}
        lines = [
            Line(label, [cell(part) if part else NOTHING for part in parts])
            for label, cell in (cells | _FOR_MAKING | _SPEED).items()
        ]
        for label, cell in (("One fill", _unique), ("Letters", lambda t: _letters(t.letters_to_give))):
            lines += (
                Line(f"{label} at {at}%", [cell(part.trials[at]) if part else NOTHING for part in parts])
                for at in _PERCENTAGES_OF_PARTS
            )
        yield Section(f"{PART_NAMES[fraction]} of the words, at random", lines)


def _overlap(result: Benchmark, other: Benchmark) -> str:
    return _share(result.overlap[other.name], result.words) if other is not result else NOTHING


def _share(count: int, total: int) -> str:
    """Rounding never makes it none or all."""
    share = min(max(count / total, 0.001), 0.999) if 0 < count < total else count / total
    return f"{count:,} ({share:.{1 if 0 < min(share, 1 - share) < 0.01 else 0}%})" if count else "0"


def _unique(trial: Trial) -> str:
    low, high = trial.interval
    share = trial.unique / trial.puzzles
    return f"{share:.0%} ({100 * low:.0f}-{100 * high:.0f}){_undecided(trial.undecided)}"


def _letters(letters: LettersToGive) -> str:
    if letters.mean is None:
        return f"{letters.undecided} undecided" if letters.undecided else NOTHING
    return f"{letters.mean:.1f} ({letters.fewest}-{letters.most}){_undecided(letters.undecided)}"


def _undecided(count: int) -> str:
    return f", {count:,} undecided" if count else ""


def _time_at(measured: Measurements, value: float, share_slower: float) -> str:
    """With too many undecided puzzles, that time is only a lower bound."""
    return f"{'over ' if measured.undecided > share_slower * _verdicts(measured) else ''}{seconds(value)}"


def _verdicts(measured: Measurements) -> int:
    return sum(trial.puzzles for trial in measured.trials.values())


def _some(items: Sequence[object]) -> str:
    more = f" +{len(items) - _SCARCE_SHOWN:,}" if len(items) > _SCARCE_SHOWN else ""
    return " ".join(map(str, items[:_SCARCE_SHOWN])) + more if items else "none"


_FOR_MAKING: dict[str, Callable[[Measurements], str]] = {
    "Words with a clue": lambda each: _share(each.clued, each.words),
    "Scarce lengths": lambda each: _some(each.scarce_lengths),
    "Scarce letters": lambda each: _some(each.scarce_letters),
}
_SPEED: dict[str, Callable[[Measurements], str]] = {
    "Index time": lambda each: seconds(each.index_seconds),
    "Index memory": lambda each: size(each.index_bytes),
    "Verdict, median": lambda each: _time_at(each, each.verdict_seconds.median, 0.5),
    "Verdict, 95th percentile": lambda each: _time_at(each, each.verdict_seconds.p95, 0.05),
    "Verdicts undecided": lambda each: f"{each.undecided:,} of {_verdicts(each):,}",
}
