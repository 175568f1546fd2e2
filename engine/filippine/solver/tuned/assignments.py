"""Partial assignments of letters to numbers, as arrays, and their extension by one more number."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from filippine.lexicon.candidates import WordSet
from filippine.solver.columns import LetterColumn, flags_of
from filippine.solver.matching import Variable
from filippine.solver.tuned.propagation import Propagator, letters_in

Indexes = NDArray[np.intp]
Flags = NDArray[np.bool_]

_MOST_TABLE_CELLS = 1 << 27


class Level(NamedTuple):
    """The assignments after one more number: each is one of the level before, and a letter."""

    number: Variable
    parents: Indexes
    letters: NDArray[Any]


def likeliest_first(likelihoods: NDArray[np.int32]) -> Indexes:
    return np.argsort(-likelihoods, kind="stable")


class _WordClasses:
    """A slot's words, in classes that agree on the numbers taken so far. Each assignment points at one."""

    def __init__(self, words: WordSet, open_cells: int, assignments: int) -> None:
        self.words = np.flatnonzero(flags_of(words, words.bit_length()))
        self.open_cells = open_cells
        self.classes = 1
        self.class_of_word = np.zeros(len(self.words), np.intp)
        self.class_of_assignment = np.zeros(assignments, np.intp)

    def drop_dead_classes(self) -> None:
        is_alive = np.zeros(self.classes, bool)
        is_alive[self.class_of_assignment] = True
        if not is_alive.all():
            kept = np.flatnonzero(is_alive[self.class_of_word])
            renumbered = np.cumsum(is_alive) - 1
            self.words, self.class_of_word = self.words[kept], renumbered[self.class_of_word[kept]]
            self.class_of_assignment, self.classes = renumbered[self.class_of_assignment], int(is_alive.sum())


class _Split:
    """A row's classes, parted by the letter in one more cell. A key is a class and a letter's place."""

    def __init__(self, row: _WordClasses, column: LetterColumn, place_of_letter: Indexes, width: int) -> None:
        self._row = row
        self._width = width
        self._key_of_word = row.class_of_word * width + place_of_letter[column.letter_of_word[row.words]]
        self._occurs = np.zeros(row.classes * width, bool)
        self._occurs[self._key_of_word] = True

    def allowed(self) -> Flags:
        """For each assignment and each letter, whether the row has a word with both."""
        return self._occurs.reshape(-1, self._width).take(self._row.class_of_assignment, axis=0)

    def apply(self, place_of_assignment: Indexes) -> None:
        row, keys = self._row, np.flatnonzero(self._occurs)
        class_of_key = np.empty(len(self._occurs), np.intp)
        class_of_key[keys] = np.arange(len(keys))
        row.classes, row.class_of_word = len(keys), class_of_key[self._key_of_word]
        row.class_of_assignment = class_of_key[row.class_of_assignment * self._width + place_of_assignment]


class Extension:
    """The letters that each assignment can go on with at one number."""

    def __init__(self, number: Variable, letters: Sequence[int], splits: dict[Variable, _Split]) -> None:
        self.number = number
        self.letters = np.array(letters, np.min_scalar_type(letters[-1]))
        self.splits = splits
        self.allowed: Flags = reduce(np.logical_and, (split.allowed() for split in splits.values()))
        self.size = int(np.count_nonzero(self.allowed))

    def keep_likeliest(self, likelihoods: NDArray[np.int32], most: int) -> None:
        order = likeliest_first(likelihoods)
        so_far = np.cumsum(np.count_nonzero(self.allowed, axis=1)[order])
        self.allowed[order[np.searchsorted(so_far, most) + 1 :]] = False


class PartialAssignments:
    def __init__(self, propagator: Propagator) -> None:
        self.size = 1
        self._graph = propagator.graph
        self._state = propagator.state
        self._rows: dict[Variable, _WordClasses] = {}
        """Those that have cells both taken and open."""

    def step(self, number: Variable) -> Extension | None:
        """None if its tables would be too large, as they are with thousands of letters."""
        letters = letters_in(self._state.domains[number])
        if self.size * len(letters) > _MOST_TABLE_CELLS:
            return None
        place_of_letter = np.zeros(letters[-1] + 1, np.intp)
        place_of_letter[list(letters)] = np.arange(len(letters))
        splits = {
            slot: _Split(self._row(slot), column, place_of_letter, len(letters))
            for slot, column in self._graph.neighbours[number]
        }
        return Extension(number, letters, splits)

    def take(self, step: Extension) -> Level:
        parents, places = np.divmod(np.flatnonzero(step.allowed), len(step.letters))
        self.size = len(parents)
        for slot, row in list(self._rows.items()):
            row.open_cells -= slot in step.splits
            if not row.open_cells:
                del self._rows[slot]
                continue
            row.class_of_assignment = row.class_of_assignment[parents]
            if slot in step.splits:
                step.splits[slot].apply(places)
        return Level(step.number, parents, step.letters[places])

    def likelihoods(self) -> NDArray[np.int32]:
        """The logarithm of the ways to go on, were the rows independent. Rounded, to sort alike anywhere."""
        total = np.zeros(self.size, np.int32)
        for row in self._rows.values():
            words = np.bincount(row.class_of_word, minlength=row.classes)
            total += np.rint(100 * np.log(np.maximum(words, 1))).astype(np.int32)[row.class_of_assignment]
        return total

    def _row(self, slot: Variable) -> _WordClasses:
        if slot not in self._rows:
            open_cells = sum(self._state.sizes[number] > 1 for number, _ in self._graph.neighbours[slot])
            self._rows[slot] = _WordClasses(self._state.domains[slot], open_cells, self.size)
        self._rows[slot].drop_dead_classes()
        return self._rows[slot]
