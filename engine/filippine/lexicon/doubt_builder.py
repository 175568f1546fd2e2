"""Store a list's doubtful lines, and index the words that they may stand for."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from filippine.cache import Sections
from filippine.decoding.lines import Lines
from filippine.lexicon import bit_planes
from filippine.lexicon.bulk_speller import ReadingsSpeller, SpelledWords
from filippine.lexicon.list_index import DOUBTED_PREFIX, DoubtedSummary
from filippine.lexicon.paged_text import PagedText
from filippine.messages.stored import to_data
from filippine.spelling.speller import Speller


class DoubtfulLine(NamedTuple):
    line: int
    text: str
    cause: str
    readings: Sequence[str]


class DoubtBuilder:
    def __init__(self, speller: Speller) -> None:
        self._records = PagedText()
        self._causes: dict[str, int] = {}
        """Each is stored once, since millions of lines may share one. They are numbered from 1."""
        self._speller = ReadingsSpeller(speller, repairing=False)
        self._groups: dict[int, list[SpelledWords]] = {}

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
        causes = self._causes
        records = (
            (line, text, causes.setdefault(cause, len(causes) + 1), readings)
            for line, text, cause, readings in doubts
        )
        self._records.add(Lines.from_list(map(json.dumps, records)))

    def finish(self) -> tuple[DoubtedSummary, Sections]:
        causes = PagedText()
        if self._causes:
            causes.add(Lines.from_list(json.dumps(to_data(cause)) for cause in self._causes))
        sections, sizes = self._records.sections("doubts") | causes.sections("causes"), []
        for length, groups in sorted(self._groups.items()):
            packed = bit_planes.pack_with_repeats(groups, len(self._speller.alphabet))
            sections |= {DOUBTED_PREFIX + name: section for name, section in packed.items()}
            sizes.append((length, sum(len(group.lines) for group in groups)))
        return DoubtedSummary(alphabet=self._speller.alphabet, lengths=sizes), sections
