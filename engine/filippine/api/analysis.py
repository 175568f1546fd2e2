"""`Analysis`, and `solve`, `fills` and `hint`, which each ask a new one a single question."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from itertools import islice
from threading import Event
from typing import Self, Unpack, get_args

from filippine.bitsets import members
from filippine.inputs.prepared_puzzle import (
    DEFAULT_TIMEOUT,
    PreparedPuzzle,
    check_limit,
    find_index,
    prepare,
    row_index,
)
from filippine.inputs.puzzles import PuzzleSource, in_folder, open_puzzle
from filippine.inputs.word_lists import Words, loader_of
from filippine.messages import message
from filippine.reading.opening import WordSource
from filippine.solver.clock import Clock
from filippine.solver.proof_cache import EngineName, ProofCache
from filippine.solver.report import conflicts, results
from filippine_models.entry import Matches, WordList
from filippine_models.errors import InputError, OutOfTimeError
from filippine_models.puzzle import Puzzle
from filippine_models.result import (
    Conflict,
    Count,
    Fill,
    FillStream,
    Hint,
    PossibleWords,
    Result,
    Suggestion,
    Verdict,
)
from filippine_models.rules import RuleOptions, Rules


class Analysis:
    """A puzzle and its words, to be asked one question at a time. Later questions build on earlier ones.

    Each question has its own `timeout`, in seconds. Setting its `cancel` event, from any thread, ends it as
    if its time had run out. Questions may be asked from several threads at once. Rows count from 1.
    """

    def __init__(
        self,
        puzzle: PuzzleSource,
        words: Words = None,
        *,
        secret_in: Words = None,
        engine: EngineName = "tuned",
        **rules: Unpack[RuleOptions],
    ) -> None:
        if engine not in get_args(EngineName):
            raise InputError(message("inputs.unknown_engine", value=engine))
        self._loader = loader_of(words)
        self._secret_loader = None if secret_in is None else loader_of(secret_in)
        self._options = rules
        self._prepared = self._prepare(puzzle)
        self._proofs = ProofCache(self._prepared, engine)

    @property
    def puzzle(self) -> Puzzle:
        return self._prepared.as_read

    @property
    def warnings(self) -> tuple[str, ...]:
        """Doubts about the input that could change an answer."""
        return self._prepared.warnings

    @property
    def lists(self) -> tuple[WordList, ...]:
        return self._prepared.lists

    @property
    def rules(self) -> Rules:
        return self._prepared.rules

    def after_edit(self, puzzle: PuzzleSource) -> Self:
        """The analysis of a changed puzzle, with the same words and options. This one stays as it is."""
        edited = copy(self)
        edited._prepared = self._prepare(puzzle, self.puzzle.origin.folder)
        edited._proofs = self._proofs.after_edit(edited._prepared)
        return edited

    def verdict(self, *, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None) -> Verdict:
        return self._proofs.decision(Clock(timeout, cancel)).verdict

    def candidates(
        self,
        row: int,
        *,
        limit: int | None = None,
        timeout: float | None = DEFAULT_TIMEOUT,
        cancel: Event | None = None,
    ) -> Matches:
        """The listed words that fit a row, best first. This takes no search.

        The letters that other rows give to its numbers count, but its own known answer does not.
        """
        from filippine.solver.report.candidates import candidates_of

        check_limit(limit)
        return candidates_of(self._prepared, row_index(self.puzzle, row), limit, Clock(timeout, cancel))

    def possible_words(
        self,
        row: int,
        *,
        limit: int = 25,
        timeout: float | None = DEFAULT_TIMEOUT,
        cancel: Event | None = None,
    ) -> PossibleWords:
        """Words that each stand in the row in some fill: `limit` of them, or those found in time."""
        check_limit(limit)
        r, clock = row_index(self.puzzle, row), Clock(timeout, cancel)
        verdict = self._proofs.decision(clock).verdict
        if verdict in ("none", "undecided"):
            return PossibleWords((), 0 if verdict == "none" else None)
        finder = self._proofs.alternatives(clock)
        with suppress(OutOfTimeError):
            finder.find_words(r, limit + 1, clock)
        seen, model = finder.found(r), self._proofs.engine(clock).model
        listed = results.spell_words(model, {r: islice(members(seen.words), limit)}, clock)[r]
        return PossibleWords(listed, seen.words.bit_count() if seen.are_all else None)

    def conflict(
        self, *, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None
    ) -> Conflict | None:
        """Rows that cannot all be filled, or None if there is a fill. OutOfTimeError if that is not known."""
        clock = Clock(timeout, cancel)
        if self._proofs.decision(clock).fill or self._proofs.certain_decision(clock).fill:
            return None
        return conflicts.conflict_of(self._prepared, self._proofs, clock)

    def count(self, *, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None) -> Count:
        return self._proofs.count(Clock(timeout, cancel))

    def hint(
        self,
        row: int | None = None,
        *,
        partial: bool = False,
        timeout: float | None = DEFAULT_TIMEOUT,
        cancel: Event | None = None,
    ) -> Hint:
        """One word, or failing that one letter, that every fill has, with the reason, and nothing more.

        With `partial`, a puzzle without a fill gets a hint from the rows that can be filled.
        """
        from filippine.solver.report.hints import hint_for

        only = None if row is None else row_index(self.puzzle, row)
        return hint_for(self._prepared, self._proofs, only, partial, Clock(timeout, cancel))

    def suggestions(
        self,
        solution: WordSource | None = None,
        *,
        timeout: float | None = DEFAULT_TIMEOUT,
        cancel: Event | None = None,
    ) -> tuple[Suggestion, ...] | None:
        """Letters to give away that leave one fill: `solution`, or else the saved answers.

        None if there is no fill, if the saved answers are meant and are not one, or if time ran out.
        """
        from filippine.solver.report.suggestions import read_solution, suggestions_for

        meant = None if solution is None else read_solution(self._prepared, self._proofs, solution)
        return suggestions_for(self._prepared, self._proofs, meant, Clock(timeout, cancel))

    def fills(self, *, timeout: float | None = DEFAULT_TIMEOUT, cancel: Event | None = None) -> FillStream:
        """Every fill, as it is found. The time between two of them is the caller's, and does not count."""
        clock = Clock(timeout, cancel)
        clock.pause()
        return FillStream(self._each_fill(clock), self.warnings, self.lists, self.rules, self._prepared.notes)

    def result(
        self,
        *,
        count: bool = False,
        suggest: bool = False,
        solution: WordSource | None = None,
        partial: bool = False,
        alternatives: int | None = None,
        verify: bool = False,
        timeout: float | None = DEFAULT_TIMEOUT,
        cancel: Event | None = None,
    ) -> Result:
        """The verdict and its explanation, as `solve` gives them. Verifying has a time limit of its own."""
        if alternatives is not None and alternatives < 0:
            raise InputError(message("inputs.negative_alternatives"))
        prepared, proofs, meant, suggestions = self._prepared, self._proofs, None, None
        if suggest or solution is not None:
            from filippine.solver.report.suggestions import read_solution, suggestions_for

            meant = None if solution is None else read_solution(prepared, proofs, solution)
        clock = Clock(timeout, cancel)
        if suggest or meant:
            suggestions = suggestions_for(prepared, proofs, meant, clock)
        result = replace(self._explained(clock, partial, alternatives), suggestions=suggestions)
        if count:
            counted = proofs.count(clock)
            result = replace(result, fills=counted.fills, fills_exact=counted.exact)
        if verify:
            from filippine.solver.report.verification import verify_result

            result = verify_result(result, prepared, proofs, Clock(timeout, cancel))
        return result

    def _explained(self, clock: Clock, partial: bool, alternatives: int | None) -> Result:
        prepared, proofs = self._prepared, self._proofs
        decision = proofs.decision(clock)
        if not prepared.puzzle.answers:
            return results.build_result(
                prepared, proofs, decision, clock, partial=partial, alternatives=alternatives
            )

        from filippine.compose.notes import clue_notes
        from filippine.solver.report.answer_key import AnswerKey

        key = AnswerKey(prepared, proofs)
        check = key.check(decision, alternatives, clock)
        if key.fills_the_cells:
            check = replace(check, remarks=tuple(clue_notes(prepared.puzzle)))
        shown = key.as_first_fill(decision)
        result = results.build_result(
            prepared, proofs, shown, clock, partial=partial, alternatives=alternatives
        )
        return replace(result, key=check, unlisted_answers=key.unlisted)

    def _prepare(self, source: PuzzleSource, earlier_folder: str | None = None) -> PreparedPuzzle:
        puzzle = open_puzzle(source, self._loader, self._options)
        if earlier_folder and not puzzle.origin.folder:
            puzzle = in_folder(puzzle, earlier_folder)
        return prepare(puzzle, find_index(puzzle, self._loader), self._secret_loader)

    def _each_fill(self, clock: Clock) -> Iterator[Fill]:
        clock.resume()
        engine = self._proofs.engine(clock)
        for fill in engine.fills(clock):
            found = results.fill_of(self._prepared, engine.model, fill)
            clock.pause()
            yield found
            clock.resume()


def solve(
    puzzle: PuzzleSource,
    words: Words = None,
    *,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    cancel: Event | None = None,
    count: bool = False,
    suggest: bool = False,
    solution: WordSource | None = None,
    partial: bool = False,
    alternatives: int | None = None,
    engine: EngineName = "tuned",
    verify: bool = False,
    **rules: Unpack[RuleOptions],
) -> Result:
    """Fill a puzzle, and prove whether its fill is the only one.

    `secret_in` is a list that each word of the secret must be in. `timeout` limits the search, in seconds.
    `count` counts the fills. `suggest` finds letters to give away that leave one fill: `solution`, if given.
    `partial` skips rows that cannot be filled. `alternatives` is how many words to find for each open row.
    `verify` has the other engine confirm the verdict.
    Setting `cancel` ends the search as if its time had run out.
    """
    return Analysis(puzzle, words, secret_in=secret_in, engine=engine, **rules).result(
        count=count,
        suggest=suggest,
        solution=solution,
        partial=partial,
        alternatives=alternatives,
        verify=verify,
        timeout=timeout,
        cancel=cancel,
    )


def fills(
    puzzle: PuzzleSource,
    words: Words = None,
    *,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    cancel: Event | None = None,
    engine: EngineName = "tuned",
    **rules: Unpack[RuleOptions],
) -> FillStream:
    """Every fill, as it is found. If time runs out before the last, iterating raises OutOfTimeError."""
    return Analysis(puzzle, words, secret_in=secret_in, engine=engine, **rules).fills(
        timeout=timeout, cancel=cancel
    )


def hint(
    puzzle: PuzzleSource,
    words: Words = None,
    *,
    row: int | None = None,
    partial: bool = False,
    secret_in: Words = None,
    timeout: float | None = DEFAULT_TIMEOUT,
    cancel: Event | None = None,
    engine: EngineName = "tuned",
    **rules: Unpack[RuleOptions],
) -> Hint:
    """One word, or failing that one letter, that every fill has, with the reason, and nothing more.

    `row` keeps it to one row, counted from 1. `partial` skips rows that cannot be filled.
    """
    analysis = Analysis(puzzle, words, secret_in=secret_in, engine=engine, **rules)
    return analysis.hint(row, partial=partial, timeout=timeout, cancel=cancel)
