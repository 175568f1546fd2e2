"""A puzzle as its editor meant it: whether the saved answers hold, and what else would fit beside them.

The verdict is reached first, and never sees them. `key_faults`, `rivals` and `joint_changes` do the finding,
`fixes` chooses what would help, and `advice` words that.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from filippine.bitsets import lowest
from filippine.inputs.combined_lists import with_words
from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.lexicon.candidates import WordSet
from filippine.messages import Remedy, joined, message
from filippine.solver.clock import Clock
from filippine.solver.engine import Decision
from filippine.solver.joint_changes import ChangeFinder, JointChanges
from filippine.solver.model import Fill, RowIndex
from filippine.solver.proof_cache import ProofCache
from filippine.solver.report.advice import Adviser
from filippine.solver.report.key_faults import broken_rules, unlisted_rows
from filippine.solver.report.rivals import rivals_of
from filippine_models.errors import OutOfTimeError
from filippine_models.result import KeyCheck


class AnswerKey:
    def __init__(self, prepared: PreparedPuzzle, proofs: ProofCache) -> None:
        puzzle = prepared.puzzle
        self._prepared = prepared
        self._proofs = proofs
        self._answers = puzzle.answers or ()
        self._letters = list(map(prepared.index.speller.cells, self._answers))
        self._candidates = [
            proofs.words.of(row, distinct_numbers=puzzle.rules.distinct_numbers) for row in puzzle.rows
        ]
        self._faults = broken_rules(prepared, self._letters)
        self.unlisted = _numbers(unlisted_rows(prepared, self._letters))
        self.holds = not (self._faults or self.unlisted)
        self.fills_the_cells = list(map(len, self._letters)) == [len(row.cells) for row in puzzle.rows]

    def as_first_fill(self, decision: Decision) -> Decision:
        """The same verdict, shown with the key instead of whichever fill the search met first."""
        if not self.holds or decision.fill is None or self._fill().items() <= decision.fill.items():
            return decision
        return Decision(decision.verdict, self._fill(), decision.other_fill and decision.fill)

    def check(self, decision: Decision, wanted: int | None, clock: Clock) -> KeyCheck:
        """`wanted` is how many rivals to name in each row."""
        at_fault = {*self.unlisted, *(row + 1 for rows, _ in self._faults for row in rows)}
        reason = None if self.holds else joined(self._reasons(decision))
        check = KeyCheck(self.holds, tuple(sorted(at_fault)), reason)
        if self._faults:
            return check
        check = replace(check, phrase=self._prepared.secret(self._letters).phrase)
        if self.holds:
            return self._with_other_words(check, decision, wanted, clock)
        listed = self._with_all_listed()
        if not listed.holds:  # an answer is excluded
            return self._with_other_words(check, decision, wanted, clock)
        as_meant = listed._proofs.decision(clock)
        opening = "report.one_fill_if_listed" if as_meant.verdict == "unique" else "report.taken_as_listed"
        check = replace(check, summary=(message(opening, count=len(self.unlisted)),))
        return listed._with_other_words(check, as_meant, wanted, clock)

    def _with_all_listed(self) -> "AnswerKey":
        """Editors use names and phrases that no list has, and still need to know what else would fit."""
        index = with_words(self._prepared.index, self._unlisted_words())
        prepared = replace(self._prepared, index=index)
        return AnswerKey(prepared, ProofCache(prepared, self._proofs.engine_name))

    def _unlisted_words(self) -> list[str]:
        return [self._answers[row - 1] for row in self.unlisted]

    def _reasons(self, decision: Decision) -> Iterator[str]:
        for rows, cause in self._faults:
            yield message("report.key_breaks", rows=_numbers(rows), cause=cause)
        if decision.verdict == "unique" and (fill := decision.fill):
            others = [
                message("report.word_in_row", word=own.spelling(fill[r]), row=r + 1)
                for r, own in enumerate(self._candidates)
                if own.cells(fill[r]) != self._letters[r]
            ]
            yield message("report.the_one_fill", words=others)
        # A word of the wrong length needs mending, and no list would help.
        if self.unlisted and self.fills_the_cells:
            words = self._unlisted_words()
            yield message("report.key_unlisted", Remedy("words"), rows=self.unlisted, words=words)

    def _with_other_words(
        self, check: KeyCheck, decision: Decision, wanted: int | None, clock: Clock
    ) -> KeyCheck:
        if self.holds and decision.verdict == "unique":
            return check
        rows = range(len(self._answers))
        rivals = self._rivals(clock)
        with_rivals = [r for r in rivals if rivals[r]]
        without_rivals = [r for r in rivals if not rivals[r]]
        changes, settled = self._joint_changes(without_rivals, decision, clock)
        changing = [r for r in without_rivals if any(r in change for change in changes.values())]
        # Answers that are no fill are asked only for their rivals.
        undecided = set(rows) - ({*with_rivals, *changing, *settled} if self.holds else rivals.keys())
        adviser = Adviser(self._prepared.puzzle, self._letters, self._candidates)
        sentences = [
            (with_rivals, message("report.have_rivals", rows=_numbers(with_rivals))),
            (len(without_rivals) == len(rows), message("report.no_rivals")),
            (changing, message("report.only_together", rows=_numbers(changing))),
            (settled, message("report.cannot_change", rows=_numbers(settled))),
            (undecided, message("report.change_undecided", rows=_numbers(undecided))),
        ]
        return replace(
            check,
            rivals=tuple(adviser.on_rivals(r, rivals[r], wanted) for r in with_rivals),
            together=tuple(adviser.on_change(r, changes[r]) for r in sorted(changes)),
            undecided=_numbers(undecided),
            summary=(*check.summary, *(sentence for applies, sentence in sentences if applies)),
        )

    def _rivals(self, clock: Clock) -> dict[RowIndex, WordSet]:
        """Without the rows for which time ran out."""
        rivals = {}
        for r, own in enumerate(self._candidates):
            with suppress(OutOfTimeError):
                rivals[r] = rivals_of(self._prepared, self._letters, r, own, clock)
        return rivals

    def _joint_changes(self, rows: list[RowIndex], decision: Decision, clock: Clock) -> JointChanges:
        if not self.holds or decision.verdict != "multiple":
            return JointChanges({}, [])
        engine, alternatives = self._proofs.engine(clock), self._proofs.alternatives(clock)
        return ChangeFinder(engine, alternatives, self._fill(), clock).changes_of(rows)

    def _fill(self) -> Fill:
        """For a key that holds. Only a known answer can then be in no list."""
        found = enumerate(map(self._prepared.index.find, self._letters))
        return {r: lowest(self._candidates[r].words) if word is None else word for r, word in found}


def _numbers(rows: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted({row + 1 for row in rows}))
