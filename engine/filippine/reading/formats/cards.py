"""Cards side by side, as Quizlet exports them: `otter,river swimmer;heron,tall wader`."""

import re
from collections.abc import Iterator

from filippine.reading import weights
from filippine.reading.columns import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.cutters import LineCutter
from filippine.reading.table.records import Record, Records
from filippine.reading.text import features
from filippine.reading.text.sample import Sample

_WITHIN_A_CARD = ("\t", r"\s[-–—]\s", ":", "=", ",")
_SEVERAL_ON_ONE_LINE = 1.6
"""Evidence for an export that is one or two long lines, which outweighs a run of words or a table."""


def propose(proposer: Proposer) -> Iterator[Proposal]:
    cutter, lines = Cards(proposer.sample), len(proposer.sample.filled)
    cards = cutter.cut(proposer.sample.lines).filled()
    are_cards = len(cards) > 1.5 * lines and features.mean(map(_is_a_card, cards)) >= weights.NEARLY_ALL
    if are_cards or proposer.chosen:
        evidence = _SEVERAL_ON_ONE_LINE if lines < 3 and len(cards) > 2 * lines else weights.PLAUSIBLE
        yield proposer.declared(cutter)._replace(evidence=evidence)


def _is_a_card(record: Record) -> bool:
    is_a_pair = len(record.filled) == 2
    return is_a_pair and features.single_entry_score(record.cells[0]) >= features.MAY_BE_ONE_ENTRY


class Cards(LineCutter):
    name = "cards"
    shares_lines = True

    def __init__(self, sample: Sample) -> None:
        def cards_cut(marks: tuple[str, str]) -> tuple[bool, int]:
            between, within = marks
            cards = [card for line in sample.filled for card in line.split(between) if card.strip()]
            whole = sum(bool(re.search(within, card)) for card in cards)
            return whole >= len(cards) * weights.NEARLY_ALL, whole

        choices = [(between, within) for between in ";|,\t" for within in _WITHIN_A_CARD if within != between]
        self._between, within = max(choices, key=cards_cut)
        self._within = re.compile(within)

    def records_in(self, line: str, row: int, records: Records) -> list[str]:
        cards = (self._within.split(card, maxsplit=1) for card in line.split(self._between) if card.strip())
        return ["\t".join(side.replace("\t", " ") for side in sides) for sides in cards]
