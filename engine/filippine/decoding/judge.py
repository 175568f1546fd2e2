"""Choose among a line's possible readings, on the evidence of the whole list.

A reading costs what its characters cost, plus what its step costs. Both start from general beliefs and are
then learned from the lines that leave no doubt: which scripts and letters the list uses, and which kinds of
damage it has. The cheapest reading wins.
"""

from collections import Counter
from dataclasses import dataclass
from math import exp, log

import numpy as np

from filippine.decoding import characters, steps
from filippine.decoding.lines import NEWLINE, Array, CharacterTable, Lines

DOUBT_MARGIN = log(20)
"""A rival that is less than 20 times less likely is credible."""
SURE_MARGIN = log(400)
"""Only clearer lines teach the judge, so that a wrong guess cannot confirm itself."""

BYTES_LAYER = -1
"""The choice of an encoding for a line's bytes. Layers of mojibake count from 0."""

# How many observed characters or lines the general beliefs weigh as much as.
_LETTER_PRIOR_WEIGHT = 50
_SCRIPT_PRIOR_WEIGHT = 20
_STEP_PRIOR_WEIGHT = 2
# A sample can miss a few damaged lines, so absence from it raises a step's cost by this much at most.
_MAX_SURPRISE = 8.0
# Once a line is not UTF-8, it is unusual for others in the file to be.
_MIXED_FILE_COST = 3.0
# Text in the other code pages passes for UTF-8 by chance: Ukrainian Гі is the bytes of ó.
_STEP_COSTS = {
    **dict.fromkeys(steps.UNDO.values(), 8.0),
    steps.UNDO["latin-1"]: 3.0,
    steps.UNDO["cp1252"]: 3.1,
    steps.HEX["latin-1"]: 1.0,
    steps.HEX["utf-16-le"]: 1.5,
    steps.HEX["utf-16-be"]: 1.5,
}


@dataclass(frozen=True)
class Candidate:
    """One way to read some of the lines in question."""

    step: int
    rows: Array
    lines: Lines
    beneath: "Candidate | None" = None
    """These lines with the same step taken once more, where it can be."""

    def text_of(self, row: int) -> str:
        return self.lines[int(np.searchsorted(self.rows, row))]


@dataclass(frozen=True)
class Ruling:
    lines: Lines
    steps: Array
    sure: Array
    rivals: dict[int, str]
    """The other credible reading of each doubtful line."""


class Judge:
    def __init__(self, seen: Lines | None = None, taken: Counter[tuple[int, int | None]] | None = None):
        """`seen` is text known to be right, and `taken` an earlier judge's `tally`."""
        self._taken = taken or Counter()
        self.tally: Counter[tuple[int, int | None]] = Counter()
        """For each layer, how many lines took each step; under `None`, how many lines there were."""
        self.contested = False
        self._letters: Counter[str] = Counter()
        self._scripts = characters.SCRIPT_SHARES * _SCRIPT_PRIOR_WEIGHT
        if seen is not None:
            codes, counts = np.unique(seen.codes[seen.codes != NEWLINE], return_counts=True)
            for character, count in zip(map(chr, codes.tolist()), counts.tolist(), strict=True):
                self._letters[character.lower()] += count
                self._scripts[characters.script_of(character)] += count
        self._total = self._letters.total()
        self._character_costs = CharacterTable(self._character_cost, np.float32)

    def costs(self, lines: Lines) -> Array:
        costs = self._character_costs(lines.codes) + characters.neighbour_costs(lines.codes)
        return lines.reduce(np.add, costs)

    def count_unopposed(self, layer: int, step: int, lines: int) -> None:
        self.tally[layer, step] += lines
        self.tally[layer, None] += lines

    def rule(self, layer: int, size: int, candidates: list[Candidate]) -> Ruling:
        """Pick a reading for each of `size` lines."""
        self.contested = True
        costs = np.full((len(candidates), size), np.inf, np.float32)
        prints = np.zeros(costs.shape, np.uint32)
        for index, candidate in enumerate(candidates):
            costs[index, candidate.rows] = self._candidate_costs(layer, candidate)
            prints[index, candidate.rows] = _fingerprints(candidate.lines)
        best = costs.argmin(axis=0)
        agrees = (prints == prints[best, np.arange(size)]) & np.isfinite(costs)
        rival_costs = np.where(agrees, np.inf, costs)
        margins = rival_costs.min(axis=0) - costs.min(axis=0)
        sure = margins >= SURE_MARGIN

        self.tally[layer, None] += int(sure.sum())
        for index, candidate in enumerate(candidates):
            self.tally[layer, candidate.step] += int((agrees[index] & sure).sum())
        pooled = Lines.from_codes(np.concatenate([candidate.lines.codes for candidate in candidates]))
        places = np.cumsum(np.isfinite(costs)).reshape(costs.shape) - 1
        lines = pooled.pick(places[best, np.arange(size)])
        rivals = {
            row: candidates[rival_costs[:, row].argmin()].text_of(row)
            for row in np.flatnonzero(margins < DOUBT_MARGIN).tolist()
        }
        return Ruling(lines, np.array([c.step for c in candidates], np.uint32)[best], sure, rivals)

    def _candidate_costs(self, layer: int, candidate: Candidate) -> Array:
        # Half-repaired text can look worse than before, so a step is worth the best that it leads to.
        costs = self.costs(candidate.lines)
        if deeper := candidate.beneath:
            costs[deeper.rows] = np.minimum(costs[deeper.rows], self._candidate_costs(layer + 1, deeper))
        return costs + self._step_cost(layer, candidate.step)

    def _character_cost(self, character: str) -> float:
        script_share = self._scripts[characters.script_of(character)] / (self._total + _SCRIPT_PRIOR_WEIGHT)
        expected = _LETTER_PRIOR_WEIGHT * script_share * characters.share_in_script(character)
        return log((self._total + _LETTER_PRIOR_WEIGHT + 1) / (self._letters[character.lower()] + expected))

    def _step_cost(self, layer: int, step: int) -> float:
        believed = (
            _MIXED_FILE_COST if (layer, step) == (BYTES_LAYER, steps.AS_IS) else _STEP_COSTS.get(step, 0.0)
        )
        expected = self._taken[layer, step] + _STEP_PRIOR_WEIGHT * exp(-believed)
        return min(log((self._taken[layer, None] + _STEP_PRIOR_WEIGHT) / expected), believed + _MAX_SURPRISE)


def _fingerprints(lines: Lines) -> Array:
    """Numbers that tell whether two candidates read a line alike."""
    mixed = lines.codes.astype(np.uint32) * np.uint32(0x9E3779B1)
    mixed ^= mixed >> 15
    sums: Array = np.add.reduceat(mixed, lines.starts, dtype=np.uint32) if len(mixed) else mixed
    return sums
