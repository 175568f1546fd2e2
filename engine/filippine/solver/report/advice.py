"""Rivals and joint changes in an editor's words, each with what would shut it out."""

from collections.abc import Sequence

from filippine.bitsets import first_members
from filippine.lexicon.candidates import Candidates, WordSet
from filippine.messages import message
from filippine.solver.joint_changes import Change
from filippine.solver.model import RowIndex
from filippine.solver.report.fixes import CellFix, FixChooser
from filippine.solver.report.rivals import Letters
from filippine_models.puzzle import Puzzle
from filippine_models.result import Fix, JointChange, RowRivals

_RIVALS_LISTED = 1000
"""For each row. One without numbers has tens of thousands, and spelling them all would take seconds."""
_WORDS_IN_A_SENTENCE = 4


class Adviser:
    def __init__(self, puzzle: Puzzle, key: Letters, candidates: Sequence[Candidates]) -> None:
        self._answers = puzzle.answers or ()
        self._key = key
        self._candidates = candidates
        self._chooser = FixChooser(puzzle, key)

    def on_rivals(self, r: RowIndex, rivals: WordSet, wanted: int | None) -> RowRivals:
        """`wanted` is how many of them to name."""
        own, count = self._candidates[r], rivals.bit_count()
        best = first_members(rivals, min(count, _RIVALS_LISTED if wanted is None else wanted))
        listed = {word: own.spelling(word) for word in best}
        fixes = []
        for fix, shut_out in self._chooser.against_rivals(r, own, rivals):
            named = _some_of(own, shut_out, wanted or _WORDS_IN_A_SENTENCE)
            text = message("report.fix_of_rivals", cell=fix.place[1] + 1, means=self._means(fix), words=named)
            fixes.append(self._fix(fix, [listed[word] for word in listed if shut_out >> word & 1], text))
        text = message("report.row_has_rivals", row=r + 1, answer=self._answers[r], count=count)
        return RowRivals(r + 1, tuple(listed.values()), count, tuple(fixes), text)

    def on_change(self, r: RowIndex, change: Change) -> JointChange:
        """`r` is the row that needs the others."""
        words = {row: self._candidates[row].spelling(word) for row, word in change.items()}
        fix = self._chooser.against_change({row: self._candidates[row].cells(change[row]) for row in change})
        row, c = fix.place
        advice = message("report.fix_of_change", row=row + 1, cell=c + 1, means=self._means(fix))
        others = [other for other in change if other != r]
        company: str | list[str] = message("report.other_words_in_rows", rows=[other + 1 for other in others])
        if len(others) <= _WORDS_IN_A_SENTENCE:
            company = [message("report.word_in_row", word=words[other], row=other + 1) for other in others]
        text = message(
            "report.row_changes", row=r + 1, answer=self._answers[r], word=words[r], others=company
        )
        rows = tuple(each + 1 for each in change)
        return JointChange(rows, tuple(words.values()), (self._fix(fix, [words[row]], advice),), text)

    def _fix(self, fix: CellFix, words: list[str], text: str) -> Fix:
        (r, c), (number, partner) = fix.place, fix.tie or (None, None)
        counted_from_1 = partner and (partner[0] + 1, partner[1] + 1)
        return Fix(r + 1, c + 1, self._key[r][c], number, counted_from_1, tuple(words), text)

    def _means(self, fix: CellFix) -> str:
        r, c = fix.place
        letter = self._key[r][c]
        if fix.tie is None:
            return message("report.by_letter", letter=letter)
        number, partner = fix.tie
        if partner is None:
            return message("report.by_number", number=number, letter=letter)
        row, cell = partner
        return message("report.by_new_number", number=number, letter=letter, row=row + 1, cell=cell + 1)


def _some_of(own: Candidates, words: WordSet, most: int) -> str:
    """`a, b and c`, or `a, b and 7 more`."""
    count = words.bit_count()
    names = list(map(own.spelling, first_members(words, count if count <= most + 1 else most)))
    if count > len(names):
        names.append(message("common.more", count=count - len(names)))
    return message("common.series", first=", ".join(names[:-1]), last=names[-1]) if count > 1 else names[0]
