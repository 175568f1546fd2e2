"""The answers that have been proved about one puzzle, kept for later questions and for edits."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.lexicon.candidates import CandidateFinder
from filippine.messages import message
from filippine.solver.alternatives import AlternativeFinder
from filippine.solver.clock import Clock
from filippine.solver.conflict import UnsatCore, find_core
from filippine.solver.counts import count_fills
from filippine.solver.engine import Decision, Engine
from filippine.solver.model import Model
from filippine.solver.model_builder import build_model
from filippine.solver.partial import PartialFill, fill_partially
from filippine_models.errors import OutOfTimeError
from filippine_models.puzzle import Puzzle
from filippine_models.result import Count

EngineName = Literal["tuned", "plain"]


def engine_named(name: EngineName, model: Model, clock: Clock) -> Engine:
    if name == "plain":
        from filippine.solver.plain_engine import PlainEngine

        return PlainEngine(model)
    from filippine.solver.tuned.engine import TunedEngine

    return TunedEngine(model, clock)


class ProofCache:
    """Only finished answers are kept. Threads that ask at the same time may both do the work."""

    def __init__(
        self, prepared: PreparedPuzzle, engine_name: EngineName, earlier: "ProofCache | None" = None
    ) -> None:
        """The candidates and searches of an `earlier` version of the puzzle are reused where they hold."""
        self.engine_name: EngineName = engine_name
        self._puzzle = prepared.puzzle
        self._indexes = prepared.index, prepared.secret_index
        self.words: CandidateFinder = CandidateFinder(prepared.index, earlier.words if earlier else None)
        self._secrets: CandidateFinder | None = None
        if prepared.secret_index:
            self._secrets = CandidateFinder(prepared.secret_index, earlier._secrets if earlier else None)
        self._earlier: Engine | None = (earlier._engine or earlier._earlier) if earlier else None
        self._engine: Engine | None = None
        self._decision: Decision | None = None
        self._core: UnsatCore | None = None
        self._alternatives: AlternativeFinder | None = None
        self._count: Count | None = None
        self._partial_fill: PartialFill | None = None

    def after_edit(self, prepared: PreparedPuzzle) -> "ProofCache":
        has_same_words = (prepared.index, prepared.secret_index) == self._indexes
        if has_same_words and _proof_key(prepared.puzzle) == _proof_key(self._puzzle):
            return self
        return ProofCache(prepared, self.engine_name, self)

    def engine(self, clock: Clock) -> Engine:
        if self._engine is None:
            model, earlier = self._model(clock), self._earlier
            self._engine = (
                earlier.on(model, clock) if earlier else engine_named(self.engine_name, model, clock)
            )
            self._earlier = None
        return self._engine

    def decision(self, clock: Clock) -> Decision:
        if self._decision is None:
            try:
                decision = self.engine(clock).decide(clock)
            except OutOfTimeError:
                return Decision("undecided")
            if decision.verdict == "undecided":
                return decision
            self._decision = decision
        return self._decision

    def certain_decision(self, clock: Clock) -> Decision:
        decision = self.decision(clock)
        if decision.verdict == "undecided":
            clock.check()
            raise OutOfTimeError(message("solver.too_large"))
        return decision

    def core(self, clock: Clock) -> UnsatCore:
        """For a puzzle without a fill."""
        if self._core is None or self._core.cause == "unknown":
            self._core = find_core(self.engine(clock), clock)
        return self._core

    def alternatives(self, clock: Clock) -> AlternativeFinder:
        """For a puzzle with a fill."""
        if self._alternatives is None:
            self._alternatives = AlternativeFinder.of(self.engine(clock), self.certain_decision(clock))
        return self._alternatives

    def count(self, clock: Clock) -> Count:
        if self._count is None or not self._count.exact:
            decision = self.decision(clock)
            self._count = count_fills(self._engine, decision, clock)
        return self._count

    def partial_fill(self, clock: Clock) -> PartialFill | None:
        """For a puzzle without a fill: as many rows as go together. None if time ran out before any did."""
        if self._partial_fill is None or self._partial_fill.decision.verdict == "undecided":
            known = {r for r, row in enumerate(self._puzzle.rows) if row.known}
            with suppress(OutOfTimeError):
                engine = self.engine(clock).on(self._model(clock, givens_apart=True), clock)
                self._partial_fill = fill_partially(engine, known, clock)
        return self._partial_fill

    def _model(self, clock: Clock, *, givens_apart: bool = False) -> Model:
        return build_model(self._puzzle, self.words, clock, secrets=self._secrets, givens_apart=givens_apart)


def _proof_key(puzzle: Puzzle) -> tuple[object, ...]:
    """The puzzle without what no proof depends on. A field that is added to `Puzzle` counts by default."""
    rows = tuple(replace(row, clue=None, indent=0, locked=False) for row in puzzle.rows)
    bare = replace(puzzle, rows=rows, title=None, author=None, note=None, answers=None, difficulty=None)
    bare = replace(bare, source=None, keeps_indents=False, vertical=False)
    return bare, puzzle.secret  # the indents can move the secret
