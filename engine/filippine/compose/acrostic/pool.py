"""Every listed word that fits an open row, with a cost that says how poor it is. A word is its number here.

Looking a word up in a thesaurus is slow, so its cost starts as the best that it could be. `vet` raises that
once the search wants the word.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from filippine.compose.acrostic.task import Task
from filippine.compose.clues.spoilers import mentions, names_a_secret, telling_parts
from filippine.compose.context import MakingContext
from filippine.compose.languages import language
from filippine.compose.requirements import Cells
from filippine.compose.words.built_in import SUITABLE_LEVELS
from filippine.compose.words.familiar import band_of
from filippine.compose.words.ranking import PLEASANT_LENGTHS, is_letters, share_a_stem
from filippine.compose.words.sampler import is_coarse, is_picked_by_hand
from filippine.compose.words.supply import has_clues
from filippine.lexicon import bit_planes
from filippine.reading.sources import is_built_in
from filippine_models.entry import Entry
from filippine_models.rules import Difficulty

Words = NDArray[np.intp]
Tally = NDArray[np.int16]
"""A count for each letter that is left, and then one for each initial of the open rows."""


class Grade(IntEnum):
    """The kinds of word, best first. The value is the larger part of a word's cost."""

    OLD = -100
    CLUED = 0
    PICKED_BY_HAND = 2
    FAMILIAR = 3
    UNFAMILIAR = 5
    """Such a word is good only if a thesaurus has a clue for it, or if no word is known to be familiar."""
    DOUBTFUL = 9
    LOOKALIKE = 20
    UNSUITABLE = 40
    BARRED = 1000


# The smaller parts of a cost.
_PER_SQUARED_CELL_OFF_AVERAGE = 0.08
_PER_CELL_TOO_SHORT = 1.5
_PER_ZIPF_OUTSIDE_BAND = 1.0
_PER_TENFOLD_RANK = 2.0
_WEAK_CLUE = 0.6
_TELLING_CLUE = 1.5
_NAMES_THE_SECRET = 15.0
_SECOND_BEST_LEVEL = 0.4
_UNSUITABLE_LEVEL = 6.0
_NO_BUILT_IN_CLUE = 14.0
_AVOIDED = 4.0
_ON_THE_THEME = -2.0
_PER_EARLIER_USE = 1.5
_RANDOM_NOISE = 0.8

_SHORTEST_STEM = 4
_RANK_OF_A_COMMON_WORD = 10_000
_SHORTEST_BUILT_IN_WORD = 3
"""The built-in lists come from the web, where nearly any one or two letters occur."""


class _Known(NamedTuple):
    """What is known of a word before it is vetted."""

    grade: Grade
    extra_cost: float = 0


class _Listed(NamedTuple):
    """The words of one length that fit."""

    numbers: Words
    tallies: Tally
    scores: NDArray[np.float64]
    keys: list[str]


def _level_costs(difficulty: Difficulty) -> dict[Difficulty, float]:
    """Of the levels that do not suit it, the harder costs more."""
    suitable = SUITABLE_LEVELS[difficulty]
    others = [level for level in SUITABLE_LEVELS if level not in suitable]
    costs = {level: _SECOND_BEST_LEVEL * place for place, level in enumerate(suitable)}
    return costs | {level: _UNSUITABLE_LEVEL * place for place, level in enumerate(others, 1)}


class Pool:
    def __init__(self, task: Task, context: MakingContext) -> None:
        self._task, self._context, self._index = task, context, context.index
        self._preferences = context.preferences({}, needs_words=bool(task.open_rows))
        self._language = language(context.lang)
        self._picked_by_hand = [listed for listed in self._index.lists if is_picked_by_hand(listed)]
        self._hidden = telling_parts([task.quotation, task.source])
        self._stems = [word for word in (*task.quotation, *task.source) if len(word) >= _SHORTEST_STEM]
        self._stems += [entry.cells for entry in task.pins.values()]
        self._vetted: set[int] = set()
        self.entry = cache(self._entry)

        self.letters = list(task.letters_left)
        self.initials = sorted(set(task.open_rows.values()))
        self.target = self._tally(task.letters_left.elements(), task.open_rows.values())
        self._old = [entry for entry in task.old.values() if Counter(entry.cells) <= task.letters_left]
        self.old = list(range(len(self._old)))
        """The words that an edit could keep come first, listed or not."""

        listed = [self._listed(length) for length in self._lengths()]
        old_tallies = [self._tally(entry.cells, entry.cells[:1]) for entry in self._old]
        no_tallies = np.zeros((0, len(self.target)), np.int16)
        self.tallies: Tally = np.vstack([no_tallies, *old_tallies, *(each.tallies for each in listed)])
        self.lengths = self.tallies[:, : len(self.letters)].sum(axis=1)
        self._numbers = np.concatenate([np.array(self.old, np.intp), *(each.numbers for each in listed)])
        keys = [*(self._key(entry.cells) for entry in self._old), *chain(*(each.keys for each in listed))]
        scores = np.concatenate([np.zeros(len(self.old)), *(each.scores for each in listed)])
        self.grades, self.costs = self._first_costs(keys, scores)
        self.are_clued = self._with_a_written_clue(keys)
        self.earlier = self._earlier_choices(keys)
        """The choices that would repeat an earlier version."""

    def left_by(self, words: Sequence[int]) -> Tally:
        left: Tally = self.target - self.tallies[list(words)].sum(axis=0, dtype=np.int16)
        return left

    def open_rows(self, left: Tally) -> list[int]:
        """Each as the place of its initial in a tally."""
        return [at for at in range(len(self.letters), len(left)) for _ in range(left[at])]

    def cost(self, words: Iterable[int]) -> float:
        return float(self.costs[list(words)].sum())

    def vet(self, words: Iterable[int]) -> bool:
        """Gives the words their true grades and costs, and tells whether any had not had them."""
        fresh = [word for word in dict.fromkeys(words) if word not in self._vetted]
        self._vetted.update(fresh)
        for word in fresh:
            self._context.clock.check()
            hoped = Grade(self.grades[word])
            if hoped != Grade.OLD:
                grade, extra_cost = self._judge(self.entry(word), hoped)
                self.grades[word] = max(grade, hoped)
                self.costs[word] += max(grade, hoped) - hoped + extra_cost
        return bool(fresh)

    def clashes(self, word: int, others: Iterable[int]) -> bool:
        """Whether it looks like one of them, or stands in the built-in clue of one, or one in its own."""
        others = list(others)
        return self.looks_like(word, others) or any(
            self._clue_holds(word, other) or self._clue_holds(other, word) for other in others
        )

    def looks_like(self, word: int, others: Iterable[int]) -> bool:
        """Whether it shares a stem with one of them. What an editor has let stand is no clash."""
        rivals = (other for other in others if other == word or max(other, word) >= len(self.old))
        return any(self._are_alike(self.entry(word).cells, self.entry(other).cells) for other in rivals)

    def _clue_holds(self, word: int, other: int) -> bool:
        entry = self.entry(word)
        is_ours = entry.source == self._context.built_in.source
        return is_ours and mentions(entry.clue or "", [self.entry(other).cells], self._index.speller)

    def _judge(self, entry: Entry, hoped: Grade) -> _Known:
        is_ours = entry.source == self._context.built_in.source
        is_filler = hoped > Grade.PICKED_BY_HAND and not is_ours
        clues = self._preferences.thesaurus_clues if is_filler else None
        if is_filler and is_coarse(entry):
            return _Known(Grade.BARRED)
        if is_filler and (
            self._language.is_unsuitable(entry.word) or (clues and not clues.is_decent(entry.word))
        ):
            return _Known(Grade.UNSUITABLE)
        if entry.cells in (*self._task.quotation, *self._task.source) or any(
            self._are_alike(entry.cells, cells) for cells in self._stems
        ):
            return _Known(Grade.LOOKALIKE)
        if is_filler and (not is_letters(entry.word) or entry.word in self._language.function_words):
            return _Known(Grade.DOUBTFUL, 1)
        if is_ours or hoped == Grade.CLUED:
            return _Known(hoped, self._cost_of_clues(entry))
        if not clues:
            return _Known(hoped)
        if not clues.clues(entry.word, self._hidden):
            return _Known(Grade.DOUBTFUL, hoped - Grade.FAMILIAR)
        return _Known(hoped, 0 if clues.has_a_good_clue(entry.word) else _WEAK_CLUE)

    def _cost_of_clues(self, entry: Entry) -> float:
        """Something if each of them tells of the secrets."""
        speller, secrets = self._index.speller, [sum(self._task.quotation, ()), sum(self._task.source, ())]
        listed = self._index.entries_with(entry.cells)
        clues = [each.clue for each in (entry, *listed) if each.clue]
        if all(names_a_secret(clue, secrets, speller) for clue in clues):
            return _NAMES_THE_SECRET
        return _TELLING_CLUE * all(mentions(clue, self._hidden, speller) for clue in clues)

    def _are_alike(self, first: Cells, second: Cells) -> bool:
        return share_a_stem(first, second) or self._language.share_a_root("".join(first), "".join(second))

    def _entry(self, word: int) -> Entry:
        if word < len(self._old):
            return self._old[word]
        entry = self._index.entry(int(self.lengths[word]), int(self._numbers[word]))
        if ours := self._context.built_in.entry(entry.cells):
            return ours
        familiar, clues = self._preferences.familiar, self._preferences.thesaurus_clues
        if not is_built_in(entry.source):
            return entry
        if known := familiar and familiar.find(entry.cells):
            return replace(entry, word=known.word)
        return replace(entry, word=clues.spelling(entry.word)) if clues else entry

    def _tally(self, letters: Iterable[str], initials: Iterable[str]) -> Tally:
        letters, initials = Counter(letters), Counter(initials)
        counts = [*(letters[each] for each in self.letters), *(initials[each] for each in self.initials)]
        return np.array(counts, np.int16)

    def _key(self, cells: Cells) -> str:
        """A character for each cell. Empty if the lists lack one of the letters."""
        alphabet = self._index.alphabet
        return "".join([chr(alphabet[cell] + 1) for cell in cells]) if alphabet.keys() >= set(cells) else ""

    def _lengths(self) -> list[int]:
        longest = min(self._task.letters_left.total(), self._context.width or self._context.lengths.stop)
        return [
            length for length in self._index.lengths if length in self._context.lengths and length <= longest
        ]

    def _listed(self, length: int) -> _Listed:
        self._context.clock.check()
        alphabet, same_length = self._index.alphabet, self._index.of_length(length)
        cells = bit_planes.unpack(same_length, list(alphabet.values()), 0).cells[: same_length.size]
        letter_at = np.array([self.letters.index(each) if each in self.letters else -1 for each in alphabet])
        initial_at = np.array(
            [self.initials.index(each) if each in self.initials else -1 for each in alphabet]
        )
        numbers = np.flatnonzero((initial_at[cells[:, 0]] >= 0) & (letter_at >= 0)[cells].all(axis=1))

        tallies = np.zeros((len(numbers), len(self.target)), np.int16)
        rows = np.arange(len(numbers))
        tallies[rows, len(self.letters) + initial_at[cells[numbers, 0]]] = 1
        for column in cells[numbers].T:
            tallies[rows, letter_at[column]] += 1

        keys = (cells[numbers].astype(np.uint32, order="C") + 1).view(f"U{length}").ravel()
        taken = [entry.cells for entry in (*self._task.pins.values(), *self._task.old.values())]
        fits = (tallies <= self.target).all(axis=1)
        fits &= ~np.isin(keys, [self._key(each) for each in (*taken, *self._task.barred)])
        if length < _SHORTEST_BUILT_IN_WORD:
            fits &= np.array([self._is_in_a_users_list(length, word) for word in numbers.tolist()], bool)
        scores = np.array(self._index.scores(length))[numbers[fits]]
        return _Listed(numbers[fits], tallies[fits], scores, keys[fits].tolist())

    def _is_in_a_users_list(self, length: int, word: int) -> bool:
        return not all(is_built_in(entry.source) for entry in self._index.entries_of(length, word))

    def _first_costs(
        self, keys: list[str], scores: NDArray[np.float64]
    ) -> tuple[NDArray[np.int16], NDArray[np.float64]]:
        preferences, rng = self._preferences, self._context.rng
        noise = np.array([rng.random() for _ in keys])
        rank = np.argsort(np.lexsort((noise, -np.nan_to_num(scores, nan=-np.inf))), kind="stable")
        extra = _PER_TENFOLD_RANK * np.log10(1 + rank / _RANK_OF_A_COMMON_WORD).round(3)
        is_vouched_for = preferences.thesaurus_clues or not preferences.familiar
        grades = np.full(len(keys), Grade.UNFAMILIAR if is_vouched_for else Grade.DOUBTFUL, np.int16)

        extra += _NO_BUILT_IN_CLUE * preferences.built_in.are_on_offer
        known = {self._key(cells): each for cells, each in self._known_words()}
        leanings: defaultdict[str, float] = defaultdict(float)
        for cells, amount in self._leanings():
            leanings[self._key(cells)] += amount
        for word, key in enumerate(keys):
            if key in known:
                grades[word], extra[word] = known[key]
            if key in leanings:
                extra[word] += leanings[key]
        grades[self.old] = Grade.OLD

        average = self._task.letters_left.total() / max(len(self._task.open_rows), 1)
        extra += _PER_SQUARED_CELL_OFF_AVERAGE * (self.lengths - average) ** 2
        extra += _PER_CELL_TOO_SHORT * np.maximum(PLEASANT_LENGTHS.start - self.lengths, 0)
        return grades, grades + extra + _RANDOM_NOISE * noise

    def _known_words(self) -> Iterator[tuple[Cells, _Known]]:
        """The better kinds come later."""
        built_in = self._preferences.built_in
        band = band_of(self._preferences.difficulty or "medium", self._context.lang)
        misfits = {word.cells: band.distance(word.zipf) for word in self._preferences.familiar or ()}
        weight = _PER_ZIPF_OUTSIDE_BAND * (3 if self._preferences.difficulty else 1)
        for cells, misfit in misfits.items():
            yield cells, _Known(Grade.FAMILIAR, weight * misfit + _NO_BUILT_IN_CLUE * built_in.are_on_offer)
        level_costs = _level_costs(self._preferences.difficulty or "medium")
        for cells, word in built_in.by_cells.items() if built_in.are_on_offer else ():
            yield cells, _Known(Grade.FAMILIAR, level_costs[word.level])
        clued = (entry for listed in filter(has_clues, self._index.lists) for entry in listed.clued_entries())
        picked = (listed.entry(number) for listed in self._picked_by_hand for number in listed.numbers())
        for grade, entries in (Grade.PICKED_BY_HAND, picked), (Grade.CLUED, clued):
            for entry in entries:
                self._context.clock.check()
                misfit = misfits.get(entry.cells, 1) if self._preferences.difficulty else 0
                yield entry.cells, _Known(grade, misfit)

    def _with_a_written_clue(self, keys: list[str]) -> NDArray[np.bool_]:
        """The user's own words count too. Without built-in clues to prefer, all do."""
        built_in = self._preferences.built_in
        if not built_in.are_on_offer:
            return np.ones(len(keys), bool)
        ours = set(map(self._key, built_in.by_cells))
        are_clued = np.array([key in ours for key in keys], bool)
        are_clued[self.grades <= Grade.PICKED_BY_HAND] = True
        return are_clued

    def _leanings(self) -> Iterator[tuple[Cells, float]]:
        for word, closeness in self._preferences.related.items():
            yield self._index.speller.cells(word), _ON_THE_THEME * closeness
        for cells in chain(*self._task.earlier):
            yield cells, _PER_EARLIER_USE
        for cells in self._preferences.avoided:
            yield cells, _AVOIDED

    def _earlier_choices(self, keys: list[str]) -> list[set[int]]:
        pinned = {entry.cells for entry in self._task.pins.values()}
        versions = [
            {self._key(cells) for cells in words if cells not in pinned} for words in self._task.earlier
        ]
        used = set().union(*versions)
        word_of = {key: word for word, key in enumerate(keys) if key in used}
        return [{word_of[key] for key in version} for version in versions if version <= word_of.keys()]
