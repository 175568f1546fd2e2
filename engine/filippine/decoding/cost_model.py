"""Choose among a line's possible readings, on the evidence of the whole list.

A reading costs what its characters cost, plus what its step costs. Both start from general beliefs and are
then learned from the lines that leave no doubt: which scripts and letters the list uses, and which kinds of
damage it has. The cheapest reading wins.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import exp, log

import numpy as np

from filippine.decoding import alphabets, characters, steps
from filippine.decoding.lines import NEWLINE, Array, CharacterTable, Lines

DOUBT_MARGIN = log(20)
"""A rival that is less than 20 times less likely is credible."""
SURE_MARGIN = log(400)
"""The model learns only from clearer lines, so that a wrong guess cannot confirm itself."""

BYTES_LAYER = -1
"""The choice of an encoding for a line's bytes. Layers of mojibake count from 0."""

# How many observed characters or lines the general beliefs weigh as much as.
_LETTER_PRIOR_WEIGHT = 50
_SCRIPT_PRIOR_WEIGHT = 20
_STEP_PRIOR_WEIGHT = 2
# A sample can miss a few damaged lines, so absence from it raises a step's cost by this much at most.
_MAX_SURPRISE = 8.0
_ODDS_AGAINST_A_LOAN_LETTER = 30
_SOUND_SHARE_OF_A_DAMAGED_FILE = 0.1
# Once a line is not UTF-8, it is unusual for others in the file to be.
_MIXED_FILE_COST = 3.0
# Text in the other code pages passes for UTF-8 by chance: Ukrainian Гі is the bytes of ó.
_STEP_COSTS = {
    **dict.fromkeys(steps.UNDO.values(), 8.0),
    steps.UNDO["latin-1"]: 3.0,
    steps.UNDO["cp1252"]: 3.1,
    # Of two that read a line alike, the commoner names the step.
    steps.UNDO["iso8859-2"]: 8.1,
    steps.UNDO["cp1257"]: 8.2,
    # This damage is always glaring, but for Russian её, which is sound.
    steps.UNDO["koi8-r"]: 12.0,
    steps.HEX["latin-1"]: 1.0,
    steps.HEX["utf-16-le"]: 1.5,
    steps.HEX["utf-16-be"]: 1.5,
}


@dataclass(frozen=True)
class CandidateText:
    """One way to read some of the lines in question."""

    step: int
    rows: Array
    lines: Lines
    next_layer: "CandidateText | None" = None
    """These lines with the same step taken once more, where it can be."""

    def text_of(self, row: int) -> str:
        return self.lines[int(np.searchsorted(self.rows, row))]


@dataclass
class CostTable:
    """What each candidate costs for each line. For mojibake, the first candidate is the lines as they are."""

    layer: int
    candidates: list[CandidateText]
    costs: Array
    fingerprints: Array

    @property
    def steps(self) -> list[int]:
        return [candidate.step for candidate in self.candidates]

    @property
    def as_is(self) -> Lines:
        return self.candidates[0].lines

    @cached_property
    def gains(self) -> Array:
        """How much less each line costs with its best repair than as it is."""
        gains: Array = self.costs[0] - self.costs[1:].min(axis=0, initial=np.inf)
        return gains

    @cached_property
    def best_repairs(self) -> Array:
        """For each candidate, the lines for which it gives the same text as the best repair does."""
        repairs = self.costs.copy()
        repairs[0] = np.inf
        return self.best_among(repairs)[1]

    def best_among(self, costs: Array) -> tuple[Array, Array]:
        """Each line's cheapest candidate, and for each candidate the lines that it reads alike."""
        best = costs.argmin(axis=0)
        return best, (self.fingerprints == self.fingerprints[best, np.arange(len(best))]) & np.isfinite(costs)

    def favour_as_is(self, rows: list[int], by: float) -> None:
        self.costs[0, rows] -= np.maximum(self.gains[rows] + by, 0)


@dataclass(frozen=True)
class BestReadings:
    """The cheapest reading of each line, its step, and whether it won by `SURE_MARGIN`."""

    lines: Lines
    steps: Array
    sure: Array
    rivals: dict[int, str]
    """The other credible reading of each doubtful line."""


class CostModel:
    """What characters and steps cost in one list."""

    def __init__(
        self,
        seen: Lines | None = None,
        prior_counts: Counter[tuple[int, int | None]] | None = None,
        lang: str | None = None,
    ):
        """`seen` is text known to be right, and `prior_counts` an earlier model's `step_counts`."""
        self.lang = lang
        self._prior_counts = prior_counts or Counter()
        self.step_counts: Counter[tuple[int, int | None]] = Counter()
        """For each layer, how many lines took each step; under `None`, how many lines there were."""
        self.had_choices = False
        self._beliefs = {(BYTES_LAYER, steps.AS_IS): _MIXED_FILE_COST}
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

    def count_unambiguous(self, layer: int, step: int, lines: int) -> None:
        self.step_counts[layer, step] += lines
        self.step_counts[layer, None] += lines

    @property
    def is_untrained(self) -> bool:
        return not self._prior_counts

    def expect(self, step: int) -> None:
        """Take it that the first layer's damage is as likely of this kind as not there at all."""
        self._beliefs[0, step] = 0.0

    def finds_most_damaged(self, layer: int) -> bool:
        sound, total = self._prior_counts[layer, steps.AS_IS], self._prior_counts[layer, None]
        return sound < total * _SOUND_SHARE_OF_A_DAMAGED_FILE

    def choose(self, layer: int, size: int, candidates: list[CandidateText]) -> BestReadings:
        """Pick a reading for each of `size` lines."""
        return self.choose_from(self.score(layer, size, candidates))

    def score(self, layer: int, size: int, candidates: list[CandidateText]) -> CostTable:
        self.had_choices = True
        costs = np.full((len(candidates), size), np.inf, np.float32)
        fingerprints = np.zeros(costs.shape, np.uint32)
        for index, candidate in enumerate(candidates):
            costs[index, candidate.rows] = self._candidate_costs(layer, candidate)
            fingerprints[index, candidate.rows] = _fingerprints(candidate.lines)
        return CostTable(layer, candidates, costs, fingerprints)

    def choose_from(self, table: CostTable) -> BestReadings:
        layer, candidates, costs = table.layer, table.candidates, table.costs
        best, agrees = table.best_among(costs)
        rival_costs = np.where(agrees, np.inf, costs)
        margins = rival_costs.min(axis=0) - costs.min(axis=0)
        sure = margins >= SURE_MARGIN

        self.step_counts[layer, None] += int(sure.sum())
        credited = agrees if layer == BYTES_LAYER else most_general_steps(agrees & (margins >= DOUBT_MARGIN))
        for step, count in zip(table.steps, (credited & sure).sum(axis=1).tolist(), strict=True):
            self.step_counts[layer, step] += count
        pooled = Lines.from_codes(np.concatenate([candidate.lines.codes for candidate in candidates]))
        places = np.cumsum(np.isfinite(costs)).reshape(costs.shape) - 1
        lines = pooled.pick(places[best, np.arange(len(best))])
        rivals = {
            row: candidates[rival_costs[:, row].argmin()].text_of(row)
            for row in np.flatnonzero(margins < DOUBT_MARGIN).tolist()
        }
        return BestReadings(lines, np.array(table.steps, np.uint32)[best], sure, rivals)

    def _candidate_costs(self, layer: int, candidate: CandidateText) -> Array:
        # Half-repaired text can look worse than before, so a step is worth the best that it leads to.
        costs = self.costs(candidate.lines)
        if deeper := candidate.next_layer:
            costs[deeper.rows] = np.minimum(costs[deeper.rows], self._candidate_costs(layer + 1, deeper))
        return costs + self._step_cost(layer, candidate.step)

    def _character_cost(self, character: str) -> float:
        script_share = self._scripts[characters.script_of(character)] / (self._total + _SCRIPT_PRIOR_WEIGHT)
        expected = _LETTER_PRIOR_WEIGHT * script_share * characters.share_in_script(character)
        if self._is_out_of_place(character):
            expected /= _ODDS_AGAINST_A_LOAN_LETTER
        return log((self._total + _LETTER_PRIOR_WEIGHT + 1) / (self._letters[character.lower()] + expected))

    def _is_out_of_place(self, character: str) -> bool:
        """Whether the list's language lacks this accented letter: a list with ź is Polish, and has no ş."""
        if character.isascii() or characters.script_of(character) != characters.LATIN:
            return False
        return "a" in self._expected_letters and character.lower()[0] not in self._expected_letters

    @cached_property
    def _expected_letters(self) -> frozenset[str]:
        if not self.lang and "".join(self._letters).isascii():
            return frozenset()
        return alphabets.letters_to_expect(self._letters, self.lang)

    def _step_cost(self, layer: int, step: int) -> float:
        believed = self._beliefs.get((layer, step), _STEP_COSTS.get(step, 0.0))
        expected = self._prior_counts[layer, step] + _STEP_PRIOR_WEIGHT * exp(-believed)
        learned = log((self._prior_counts[layer, None] + _STEP_PRIOR_WEIGHT) / expected)
        return min(learned, believed + _MAX_SURPRISE)


def most_general_steps(explains: Array) -> Array:
    """Of the steps that explain a line, only those that explain the most lines.

    Latin-1 damage to `č` is Latin-2 damage too, and must not make the model see the latter in `DĹŽKA`.
    """
    reach = explains * explains.sum(axis=1, keepdims=True)
    simplest: Array = explains & (reach == reach.max(axis=0))
    return simplest


def _fingerprints(lines: Lines) -> Array:
    """Numbers that tell whether two candidates read a line alike."""
    mixed = lines.codes.astype(np.uint32) * np.uint32(0x9E3779B1)
    mixed ^= mixed >> 15
    sums: Array = np.add.reduceat(mixed, lines.starts, dtype=np.uint32) if len(mixed) else mixed
    return sums
