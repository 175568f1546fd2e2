"""Columns with spaces between them, under a header that says how many there are."""

from collections.abc import Iterator

from filippine.messages import message
from filippine.reading.detect.decision import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.cutters import LineCutter
from filippine.reading.text import headings
from filippine.reading.text.sample import Sample


def propose(proposer: Proposer) -> Iterator[Proposal]:
    first = proposer.sample.filled[0].split() if proposer.sample.filled else []
    if all(map(headings.role_of, first)) and headings.is_header(first):
        ends_in_a_clue = headings.role_of(first[-1]) in ("clue", "side")
        cutter = SpacedTable(proposer.sample, len(first), ends_in_a_clue=ends_in_a_clue)
        yield proposer.mark_if_conclusive(proposer.table(cutter))


class SpacedTable(LineCutter):
    name = "table"
    description = message("reading.as_spaced_table")

    def __init__(self, sample: Sample, width: int, *, ends_in_a_clue: bool) -> None:
        super().__init__(sample)
        self._cuts = width - 1
        self._ends_in_a_clue = ends_in_a_clue

    def bare(self, line: str) -> str:
        return line

    def cells(self, text: str) -> list[str]:
        words = " ".join(text.split())
        return words.split(" ", self._cuts) if self._ends_in_a_clue else words.rsplit(" ", self._cuts)
