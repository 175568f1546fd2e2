"""A list's figures in a few sentences. They claim no more than the intervals bear out."""

from collections.abc import Iterator, Sequence

from filippine.benchmarking.contents import SCARCE_BELOW
from filippine.messages import Remedy, message
from filippine_models.benchmark import Benchmark, Measurements
from filippine_models.benchmark_table import headings

NEWSPAPER_PERCENTAGE = 70


def summary_of(result: Benchmark, results: Sequence[Benchmark]) -> tuple[str, ...]:
    return (*_uniqueness(result), *_comparisons(result, results), *_scarcity(result), *_undecided(result))


def _uniqueness(result: Benchmark) -> Iterator[str]:
    if percent := _percentage_for_most(result):
        unique = result.trials[percent].unique
        yield message("benchmarking.mostly_unique", percent=percent, unique=unique, puzzles=result.puzzles)
    else:
        unique = result.trials[max(result.trials)].unique
        yield message("benchmarking.not_mostly_unique", unique=unique, puzzles=result.puzzles)
    if (mean := result.trials[NEWSPAPER_PERCENTAGE].letters_to_give.mean) is not None:
        yield message("benchmarking.letters_needed", percent=NEWSPAPER_PERCENTAGE, letters=round(mean))
    for part in result.parts[:1]:
        if (sooner := _percentage_for_most(part)) and sooner != percent:
            yield message("benchmarking.part_mostly_unique", words=part.words, percent=sooner)


def _percentage_for_most(measured: Measurements) -> int | None:
    """The lowest at which more than half are unique, even at the low end of the interval."""
    return next((percent for percent, trial in measured.trials.items() if trial.interval[0] > 0.5), None)


def _comparisons(result: Benchmark, results: Sequence[Benchmark]) -> Iterator[str]:
    names: dict[tuple[bool, bool], list[str]] = {}
    for name, other in zip(headings(results), results, strict=True):
        if other is not result:
            names.setdefault((_is_ahead(result, other), _is_ahead(other, result)), []).append(name)
    if behind := names.get((True, False)):
        yield message("benchmarking.more_often_unique", lists=behind)
    if ahead := names.get((False, True)):
        yield message("benchmarking.less_often_unique", lists=ahead)
    if level := names.get((False, False)):
        yield message("benchmarking.no_clear_difference", lists=level)


def _is_ahead(one: Benchmark, other: Benchmark) -> bool:
    """Intervals that do not meet are a stricter test than 95%, which allows for looking at seven pairs."""
    return any(trial.interval[0] > other.trials[at].interval[1] for at, trial in one.trials.items())


def _scarcity(result: Benchmark) -> Iterator[str]:
    if result.scarce_lengths:
        yield message("benchmarking.scarce_lengths", limit=SCARCE_BELOW, lengths=result.scarce_lengths)
    if result.scarce_letters:
        yield message("benchmarking.scarce_letters", limit=SCARCE_BELOW, letters=result.scarce_letters)


def _undecided(result: Benchmark) -> Iterator[str]:
    trials = [trial for measured in (result, *result.parts) for trial in measured.trials.values()]
    if searches := sum(trial.undecided + trial.letters_to_give.undecided for trial in trials):
        yield message("benchmarking.undecided", Remedy("timeout"), count=searches)
