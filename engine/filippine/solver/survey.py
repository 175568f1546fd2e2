"""Among several fills: which words can really stand in each row, and which letters cannot vary."""

from filippine.bitsets import without
from filippine.solver.model import Fill
from filippine.solver.tuned.engine import Solver


class Survey:
    """Knowledge that only grows, so that it stays true when the clock cuts a question short."""

    def __init__(self, solver: Solver, fills: list[Fill]) -> None:
        self._solver = solver
        self.seen = {slot: 1 << word for slot, word in fills[0].items()}
        """The words that stand in some known fill."""
        self._possible = {
            slot: value.words for group in solver.groups for slot, value in group.model.slots.items()
        }
        self._fills = fills
        for group in solver.groups:
            for slot in group.model.slots:
                if group.network.numbers:
                    self.seen[slot] |= 1 << fills[-1][slot]
                else:
                    # Presolving leaves such a group only words that stand in some fill.
                    self.seen[slot] = self._possible[slot]

    def is_complete(self, row: int) -> bool:
        return self.seen[row] == self._possible[row]

    def unexamined(self) -> int:
        """How many words are neither seen nor ruled out."""
        return sum((words ^ self.seen[slot]).bit_count() for slot, words in self._possible.items())

    def widen(self) -> None:
        """Note the words that share a known fill's lettering. This takes no search."""
        for group in self._solver.groups:
            for fill in self._fills if group.network.numbers else ():
                self._note(group.variations(fill))

    def find_another(self, row: int) -> None:
        """See one more word in the row, or prove that there is none."""
        self.can_leave(row, self.seen[row])

    def can_leave(self, row: int, words: int) -> bool:
        """Whether any fill gives the row a word other than these."""
        if without(self.seen[row], words):
            return True
        others = without(self._possible[row], words)
        if others and (fill := self._solver.fill_with(row, others)):
            self._note(self._solver.group_of[row].variations(fill))
            return True
        self._possible[row] &= words
        return False

    def _note(self, words: dict[int, int]) -> None:
        for slot, more in words.items():
            self.seen[slot] |= more
