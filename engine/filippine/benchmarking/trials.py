"""Try the puzzles of each index: first every verdict, and then the letters to give away for some."""

import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from importlib import import_module
from statistics import fmean
from typing import NamedTuple, TypeVar

from filippine import parallel
from filippine.benchmarking.generator import PuzzleGenerator
from filippine.benchmarking.indexes import TimedIndex
from filippine.benchmarking.statistics import share_interval, verdict_times
from filippine.compose.grid import layout, numbering
from filippine.lexicon.candidates import CandidateFinder
from filippine.lexicon.loader import Progress
from filippine.lexicon.merged_index import MergedIndex
from filippine.messages import message
from filippine.solver.clock import Clock
from filippine.solver.givens import letters_to_give
from filippine.solver.model import Fill
from filippine.solver.model_builder import build_model
from filippine.solver.tuned.engine import TunedEngine
from filippine_models.benchmark import LettersToGive, Trial, VerdictTimes
from filippine_models.errors import OutOfTimeError
from filippine_models.puzzle import Puzzle
from filippine_models.result import Verdict

Outcome = TypeVar("Outcome")

PERCENTAGES = (20, 40, 60, 70, 80, 90, 100)

# Choosing letters takes many searches, and their number varies little. So only some puzzles get them.
_PUZZLES_PER_CHOICE_OF_LETTERS = 5
_FEWEST_CHOICES_OF_LETTERS = 5

_seconds_used = time.perf_counter if sys.platform == "win32" else time.thread_time
"""Processor time, so that a busy moment does not count against one list. On Windows that is too coarse."""


class Trials(NamedTuple):
    by_percentage: dict[int, Trial]
    verdict_seconds: VerdictTimes


class _Case(NamedTuple):
    part: int
    """Which of the indexes."""
    number: int
    percent: int


class _TimedVerdict(NamedTuple):
    verdict: Verdict
    seconds: float
    numbered: float


def run_trials(
    puzzles: Mapping[TimedIndex, int], seed: int, timeout: float | None, progress: Progress
) -> dict[TimedIndex, Trials]:
    """So many puzzles from each index, at each percentage."""
    # The slowest go first, so that no core is left with a long search at the end.
    indexes = sorted(puzzles, key=lambda index: -index.words)
    solver = _CaseSolver(indexes, seed, timeout)
    cases = [
        _Case(part, number, percent)
        for part, index in enumerate(indexes)
        for number in range(puzzles[index])
        for percent in PERCENTAGES
    ]
    deciding = _with_limit(message("benchmarking.deciding", count=len(cases)), timeout)
    verdicts = _solve_all(solver.verdict, cases, deciding, progress)

    groups: dict[tuple[int, int], list[_Case]] = {}
    for case in cases:
        groups.setdefault((case.part, case.percent), []).append(case)
    ambiguous = sorted(case for group in groups.values() for case in _first_ambiguous(group, verdicts))
    giving = _with_limit(message("benchmarking.giving_letters", count=len(ambiguous)), timeout)
    letters = _solve_all(solver.letters, ambiguous, giving, progress)

    return {
        index: Trials(
            {percent: _trial(groups[part, percent], verdicts, letters) for percent in PERCENTAGES},
            verdict_times([verdicts[case].seconds for case in cases if case.part == part]),
        )
        for part, index in enumerate(indexes)
    }


class _CaseSolver:
    """Keeps only the last index open, since the columns that searches unpack are larger than the index."""

    def __init__(self, indexes: Sequence[TimedIndex], seed: int, timeout: float | None) -> None:
        self._indexes = indexes
        self._seed = seed
        self._timeout = timeout
        self._open: dict[int, tuple[MergedIndex, PuzzleGenerator]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return _CaseSolver, (self._indexes, self._seed, self._timeout)

    def verdict(self, case: _Case) -> _TimedVerdict:
        index, puzzle = self._drawn(case)
        started, clock = _seconds_used(), Clock(self._timeout)
        try:
            verdict = _engine(puzzle, index, clock).decide(clock).verdict
        except OutOfTimeError:
            verdict = "undecided"
        assert verdict != "none", "a puzzle's own answers are a fill"
        return _TimedVerdict(verdict, _seconds_used() - started, numbering.percent_numbered(puzzle))

    def letters(self, case: _Case) -> int | None:
        """As many as `check --suggest` gives away. None if time runs out."""
        index, puzzle = self._drawn(case)
        found = map(index.find, layout.letters_of(puzzle))
        answers: Fill = {row: word for row, word in enumerate(found) if word is not None}
        clock = Clock(self._timeout)
        try:
            return len(letters_to_give(puzzle, _engine(puzzle, index, clock), answers, clock))
        except OutOfTimeError:
            return None

    def _drawn(self, case: _Case) -> tuple[MergedIndex, Puzzle]:
        if case.part not in self._open:
            self._open.clear()
            self._open[case.part] = self._warmed_up(self._indexes[case.part])
        index, generator = self._open[case.part]
        return index, generator.puzzle(case.number, case.percent)

    def _warmed_up(self, timed: TimedIndex) -> tuple[MergedIndex, PuzzleGenerator]:
        """What is loaded on first use would otherwise count as the time of whichever puzzle came first."""
        import_module("filippine.solver.tuned.join")
        index = timed.opened()
        generator = PuzzleGenerator(index, timed.rules, self._seed)
        for length in generator.lengths:
            for position in range(length):
                index.of_length(length).letters(position)
        return index, generator


def _engine(puzzle: Puzzle, index: MergedIndex, clock: Clock) -> TunedEngine:
    return TunedEngine(build_model(puzzle, CandidateFinder(index), clock), clock)


def _with_limit(activity: str, timeout: float | None) -> str:
    return (
        activity if timeout is None else message("benchmarking.limited", activity=activity, seconds=timeout)
    )


def _solve_all(
    solve: Callable[[_Case], Outcome], cases: Sequence[_Case], activity: str, progress: Progress
) -> dict[_Case, Outcome]:
    solved: dict[_Case, Outcome] = {}
    progress(activity, 0)
    with closing(parallel.ordered_map(solve, cases)) as outcomes:
        for case, outcome in zip(cases, outcomes, strict=True):
            solved[case] = outcome
            progress(activity, len(solved) / len(cases))
    return solved


def _first_ambiguous(group: Sequence[_Case], verdicts: Mapping[_Case, _TimedVerdict]) -> list[_Case]:
    wanted = max(_FEWEST_CHOICES_OF_LETTERS, len(group) // _PUZZLES_PER_CHOICE_OF_LETTERS)
    return [case for case in group if verdicts[case].verdict == "multiple"][:wanted]


def _trial(
    group: Sequence[_Case], verdicts: Mapping[_Case, _TimedVerdict], letters: Mapping[_Case, int | None]
) -> Trial:
    found = [verdicts[case] for case in group]
    count = [each.verdict for each in found].count
    sought = [letters[case] for case in group if case in letters]
    given = [each for each in sought if each is not None]
    return Trial(
        puzzles=len(found),
        numbered=fmean(each.numbered for each in found),
        unique=count("unique"),
        multiple=count("multiple"),
        undecided=count("undecided"),
        interval=share_interval(count("unique"), count("undecided"), len(found)),
        verdict_seconds=verdict_times([each.seconds for each in found]),
        letters_to_give=LettersToGive(
            mean=fmean(given) if given else None,
            fewest=min(given, default=None),
            most=max(given, default=None),
            puzzles=len(sought),
            undecided=len(sought) - len(given),
        ),
    )
