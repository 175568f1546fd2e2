"""Store a list's doubtful lines, and index the words that they may stand for."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from filippine.decoding.lines import Lines
from filippine.lexicon import packing
from filippine.lexicon.cells import Group, ReadingsSpeller
from filippine.lexicon.index_bytes import Sections
from filippine.lexicon.list_index import DOUBTED_PREFIX, DoubtedSummary
from filippine.lexicon.paged_text import PagedText
from filippine.spelling.speller import Speller


class DoubtfulLine(NamedTuple):
    line: int
    text: str
    cause: str
    readings: Sequence[str]


class DoubtBuilder:
    def __init__(self, speller: Speller) -> None:
        self._records = PagedText()
        self._speller = ReadingsSpeller(speller, repairing=False)
        self._groups: dict[int, list[Group]] = {}

    def __len__(self) -> int:
        return self._records.lines

    def add(self, doubts: Sequence[DoubtfulLine]) -> None:
        if not doubts:
            return
        if readings := [reading for doubt in doubts for reading in doubt.readings]:
            numbers = np.arange(len(self), len(self) + len(doubts), dtype=np.uint32)
            doubt_of_reading = numbers.repeat([len(doubt.readings) for doubt in doubts])
            for length, group in self._speller.groups(Lines.from_list(readings).composed(), 0, None):
                group = group._replace(lines=doubt_of_reading[group.lines])
                self._groups.setdefault(length, []).append(group)
        self._records.add(Lines.from_list(map(json.dumps, doubts)))

    def finish(self) -> tuple[DoubtedSummary, Sections]:
        sections, sizes = self._records.sections("doubts"), []
        for length, groups in sorted(self._groups.items()):
            packed = packing.pack_with_repeats(groups, len(self._speller.alphabet))
            sections |= {DOUBTED_PREFIX + name: section for name, section in packed.items()}
            sizes.append((length, sum(len(group.lines) for group in groups)))
        return DoubtedSummary(alphabet=self._speller.alphabet, lengths=sizes), sections
