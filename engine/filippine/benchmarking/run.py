"""Benchmark some lists: index each with its parts, try their puzzles, and put the figures together."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import combinations, count
from typing import NamedTuple

from filippine.benchmarking import contents, indexes
from filippine.benchmarking.generator import ROWS
from filippine.benchmarking.indexes import TimedIndex
from filippine.benchmarking.summary import summary_of
from filippine.benchmarking.trials import Trials, run_trials
from filippine.lexicon.loader import IndexLoader, Progress
from filippine.lexicon.merged_index import MergedIndex
from filippine.list_tools.warnings import not_formed
from filippine.messages import message
from filippine.spelling.rules import effective_rules
from filippine_models.benchmark import Benchmark, Measurements
from filippine_models.errors import InputError
from filippine_models.rules import Rules

_PUZZLES = 50
_PUZZLES_OF_A_HUGE_LIST = 20
_HUGE = 1_000_000
"""Past so many words a verdict takes most of a second. Going by size, not by the clock, keeps runs alike."""


class Plan(NamedTuple):
    puzzles: int | None
    seed: int
    timeout: float | None
    rules: Rules


class _Subject(NamedTuple):
    name: str
    as_read: MergedIndex
    whole: TimedIndex
    parts: list[TimedIndex]
    puzzles: int


def benchmark_lists(loaders: Sequence[IndexLoader], plan: Plan, progress: Progress) -> tuple[Benchmark, ...]:
    """Each loader has one list."""
    subjects: list[_Subject] = []
    for loader in loaders:
        subjects.append(_subject(loader, [subject.name for subject in subjects], plan, progress))
    progress(message("benchmarking.comparing"), 0)
    overlaps = _overlaps(subjects)
    puzzles = {index: subject.puzzles for subject in subjects for index in (subject.whole, *subject.parts)}
    trials = run_trials(puzzles, plan.seed, plan.timeout, progress)
    results = [_benchmark(subject, trials, overlaps[subject.name], plan) for subject in subjects]
    return tuple(replace(result, summary=summary_of(result, results)) for result in results)


def _subject(loader: IndexLoader, taken: Collection[str], plan: Plan, progress: Progress) -> _Subject:
    def report(name: str, done: float) -> None:
        loader.report(name, done)
        progress(message("benchmarking.indexing", name=name), done)

    source = loader.lists[0].name
    progress(message("benchmarking.indexing", name=source), 0)
    index, seconds = indexes.index_whole(loader, plan.rules, report)
    whole = TimedIndex(index.lists[0], plan.rules, seconds, fraction=1)
    if whole.words < ROWS:
        raise InputError(message("benchmarking.too_few_words", words=whole.words, rows=ROWS), source)
    names = (f"{source} ({number})" if number > 1 else source for number in count(1))
    return _Subject(
        next(name for name in names if name not in taken),
        index,
        whole,
        list(indexes.parts_of(whole, plan.seed)),
        plan.puzzles or (_PUZZLES_OF_A_HUGE_LIST if whole.words > _HUGE else _PUZZLES),
    )


def _overlaps(subjects: Sequence[_Subject]) -> dict[str, dict[str, int]]:
    overlaps: dict[str, dict[str, int]] = {subject.name: {} for subject in subjects}
    for one, other in combinations(subjects, 2):
        shared = contents.count_shared(one.whole.listed, other.whole.listed, one.as_read.speller)
        overlaps[one.name][other.name] = overlaps[other.name][one.name] = shared
    return overlaps


def _benchmark(
    subject: _Subject, trials: dict[TimedIndex, Trials], overlap: dict[str, int], plan: Plan
) -> Benchmark:
    holders = {index: contents.count_holders(index.listed) for index in (subject.whole, *subject.parts)}
    alphabet = contents.alphabet_of(holders[subject.whole], subject.whole.words)
    whole, *parts = (
        _measurements(index, trials[index], contents.rarest_first(counts, alphabet))
        for index, counts in holders.items()
    )
    (described,) = subject.as_read.describe()
    left_out = (
        message("common.in_file", source=subject.name, cause=cause)
        for cause in not_formed(described.not_formed)
    )
    return Benchmark(
        **vars(whole),
        name=subject.name,
        doubtful=described.doubtful,
        overlap=overlap,
        parts=tuple(parts),
        summary=(),
        puzzles=subject.puzzles,
        rows=ROWS,
        seed=plan.seed,
        timeout=plan.timeout,
        warnings=(*subject.as_read.warnings, *left_out),
        lists=(described,),
        rules=effective_rules(plan.rules),
    )


def _measurements(index: TimedIndex, tried: Trials, letters: dict[str, int]) -> Measurements:
    trials = tried.by_percentage
    return Measurements(
        fraction=index.fraction,
        words=index.words,
        clued=contents.count_clued(index.listed),
        index_seconds=index.seconds,
        index_bytes=index.size,
        verdict_seconds=tried.verdict_seconds,
        unique={percent: trial.unique / trial.puzzles for percent, trial in trials.items()},
        undecided=sum(trial.undecided for trial in trials.values()),
        trials=trials,
        lengths=dict(index.listed.sizes),
        letters=letters,
        scarce_lengths=contents.scarce(index.listed.sizes, contents.MAKING_LENGTHS),
        scarce_letters=contents.scarce(letters, letters),
    )
