"""Choose a different word for each letter of the secret, through the constraint engine.

A window says how far words may reach on either side of the secret's column. Narrow windows are tried first.
Each row is offered all its words, or at least as many as there are rows, so no assignment is ever missed.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, islice
from typing import NamedTuple

from filippine.bitsets import bitset, members, without
from filippine.compose import taste
from filippine.compose.dice import Dice
from filippine.lexicon.vocabulary import Vocabulary
from filippine.limits import MAX_CELLS
from filippine.prose import counted, series
from filippine.solver.clock import Clock
from filippine.solver.conflict import find_core
from filippine.solver.model import Model, Slot
from filippine.solver.tuned.engine import Solver
from filippine_models.entry import Entry
from filippine_models.errors import ImpossibleError

_REACHES = (5, 6, 7, 9, 12, 16)
_SPARE_WORDS = 12
_ONE_POOL = 1


@dataclass(frozen=True)
class Brief:
    secret: tuple[str, ...]
    lengths: range
    width: int | None
    pins: Mapping[int, Entry]
    is_coarse: Callable[[Entry], bool]


class Window(NamedTuple):
    before: int
    after: int

    def positions(self, length: int) -> range:
        return range(max(0, length - 1 - self.after), min(length, self.before + 1))


class Placed(NamedTuple):
    entry: Entry
    position: int


_UNBOUNDED = Window(MAX_CELLS, MAX_CELLS)


class Chooser:
    def __init__(self, brief: Brief, vocabulary: Vocabulary, dice: Dice, clock: Clock) -> None:
        self._brief = brief
        self._vocabulary = vocabulary
        self._dice = dice
        self._clock = clock

    def choose(self) -> list[Placed]:
        fallback = None
        for window in self._windows():
            entries, model = self._offer(window)
            if (fill := self._solve(model)) is None:
                continue
            varied = self._varied(entries, model)
            placed = [
                self._place(entries[word], row, window) for row, word in sorted((varied or fill).items())
            ]
            if varied:
                return placed
            fallback = fallback or placed
        if fallback is None:
            raise ImpossibleError(self._why_not())
        return fallback

    def _windows(self) -> Iterator[Window]:
        width = self._brief.width
        yield from (Window(reach, reach) for reach in _REACHES if width is None or 2 * reach + 1 < width)
        if width is None or width >= 2 * max(self._vocabulary.lengths, default=0):
            yield _UNBOUNDED
        else:
            for before in sorted(range(width), key=lambda before: abs(2 * before - width)):
                yield Window(before, width - 1 - before)

    def _offer(self, window: Window) -> tuple[list[Entry], Model]:
        """Some words, best first, and the model that puts them in rows."""
        brief = self._brief
        open_letters = [letter for row, letter in enumerate(brief.secret) if row not in brief.pins]
        offered = {entry.cells: entry for entry in brief.pins.values()}
        for letter in dict.fromkeys(open_letters):
            offered |= {
                entry.cells: entry for entry in self._draw(letter, window) if not brief.is_coarse(entry)
            }
        entries = taste.best_first(list(offered.values()), self._dice)
        holding: dict[str, list[int]] = {}
        for word, entry in enumerate(entries):
            for position in window.positions(len(entry.cells)):
                holding.setdefault(entry.cells[position], []).append(word)
        words_with = {letter: bitset(words) for letter, words in holding.items()}
        pinned = {row: 1 << entries.index(entry) for row, entry in brief.pins.items()}
        unpinned = ~bitset(entries.index(entry) for entry in brief.pins.values())
        slots = {
            row: Slot(words_with.get(letter, 0) & pinned.get(row, unpinned), _ONE_POOL)
            for row, letter in enumerate(brief.secret)
        }
        return entries, Model(slots)

    def _draw(self, letter: str, window: Window) -> Iterator[Entry]:
        count = len(self._brief.secret) + _SPARE_WORDS
        for length in self._vocabulary.lengths:
            self._clock.check()
            shelf, words = self._vocabulary.shelf(length), 0
            for position in window.positions(length) if length in self._brief.lengths else ():
                words |= shelf.having(position, letter)
            best = islice(members(words), count if self._vocabulary.scored else 0)
            for word in dict.fromkeys([*best, *self._dice.draw(words, count)]):
                yield self._vocabulary.entry(length, word)

    def _solve(self, model: Model) -> dict[int, int] | None:
        return Solver(model, self._clock).any_fill()

    def _varied(self, entries: list[Entry], model: Model) -> dict[int, int] | None:
        """A fill in which no word shares a stem with another, or with the secret."""
        secret, pins = self._brief.secret, self._brief.pins
        banned = bitset(word for word, entry in enumerate(entries) if taste.share_a_stem(entry.cells, secret))
        while True:
            slots = {
                row: slot if row in pins else slot._replace(words=without(slot.words, banned))
                for row, slot in model.slots.items()
            }
            model = Model(slots)
            if (fill := self._solve(model)) is None:
                return None
            # Of two alike, the row with more to choose from gives way.
            rows = sorted(fill, key=lambda row: (row not in pins, slots[row].words.bit_count()))
            banned = bitset(
                fill[second]
                for first, second in combinations(rows, 2)
                if second not in pins
                and taste.share_a_stem(entries[fill[first]].cells, entries[fill[second]].cells)
            )
            if not banned:
                return fill

    def _place(self, entry: Entry, row: int, window: Window) -> Placed:
        size = len(entry.cells)
        positions = [at for at in window.positions(size) if entry.cells[at] == self._brief.secret[row]]
        return Placed(entry, min(positions, key=lambda at: abs(2 * at - size)))

    def _why_not(self) -> str:
        secret, width = self._brief.secret, self._brief.width
        _, model = self._offer(_UNBOUNDED)
        prefix = "cannot cover the secret"
        if width and self._solve(model) is not None:
            _, model = self._offer(Window(width // 2, (width - 1) // 2))
            prefix += f" within a width of {width}"
        missing = dict.fromkeys(secret[row] for row, slot in model.slots.items() if not slot.words)
        causes = [f"no word that is allowed has {_quoted(list(missing))}"] if missing else []
        model = model.only([row for row, slot in model.slots.items() if slot.words])
        while (solver := Solver(model, self._clock)).any_fill() is None:
            crowded = find_core(solver).rows
            letters = list(dict.fromkeys(secret[row] for row in crowded))
            rows = [row for row in model.rows if secret[row] in letters]
            causes.append(
                f"{counted(len(rows), 'row')} need {_quoted(letters)}, "
                f"with only {counted(len(crowded) - 1, 'word')} to share"
            )
            model = model.only(set(model.rows) - set(rows))
        return f"{prefix}: {'; '.join(causes)}"


def _quoted(letters: list[str]) -> str:
    return series((f'"{letter}"' for letter in letters), most=len(letters))
