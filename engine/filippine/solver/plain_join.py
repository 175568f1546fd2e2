"""Find the letters that the numbers can take, as a database would: by joining the rows as tables.

A row's table has a column for each number that it shares, and a line for each way in which its words spell
those. Strike out the lines that some other table has no partner for, join the two tables whose join looks
smallest, and repeat. The last table holds the assignments that every row has a word for. Whether those words
can all be different is for `plain` to find out.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from filippine.lexicon.candidates import WordSet
from filippine.solver.clock import Clock
from filippine.solver.columns import LetterId
from filippine.solver.model import Link, Model, Number, Slot

Array = NDArray[Any]

_MOST_LINES = 200_000
"""A larger join is done in halves. That bounds the memory, and the time between two looks at the clock."""


@dataclass
class _Table:
    columns: dict[Number, Array]
    alphabet_size: int

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def select(self, lines: Array | slice) -> "_Table":
        return _Table({number: column[lines] for number, column in self.columns.items()}, self.alphabet_size)

    @cached_property
    def letter_shares(self) -> dict[Number, Array]:
        """For each number and each letter, the share of the lines that have it there."""
        return {
            number: np.bincount(column, minlength=self.alphabet_size) / len(self)
            for number, column in self.columns.items()
        }


def assignments(model: Model, clock: Clock) -> Iterator[dict[Number, LetterId]]:
    """Each way to give letters to the numbers that rows share, once. No fill has any other."""
    uses = Counter(link.number for slot in model.slots.values() for link in slot.links)
    shared = {number for number, rows in uses.items() if rows > 1}
    if not shared:
        yield {}
        return
    tied = [slot for slot in model.slots.values() if any(link.number in shared for link in slot.links)]
    to_do = [[_table_of(slot, shared, clock) for slot in tied]]
    while to_do:
        if not all(tables := _struck_out(to_do.pop(), clock)):
            continue
        if len(tables) > 1:
            to_do += _after_one_join(tables, model.distinct, clock)
            continue
        for line in zip(*tables[0].columns.values(), strict=True):
            clock.check()
            yield dict(zip(tables[0].columns, map(int, line), strict=True))


def _table_of(slot: Slot, shared: Collection[Number], clock: Clock) -> _Table:
    links = [link for link in slot.links if link.number in shared]
    columns = {link.number: _letters_at(link, slot.words, clock) for link in links}
    _, first_of_each = np.unique(_keys(columns.values(), slot.words.bit_count(), clock), return_index=True)
    return _Table(columns, len(links[0].words_with)).select(first_of_each)


def _letters_at(link: Link, words: WordSet, clock: Clock) -> Array:
    """Each word's letter in one cell. It is read anew, so that no fault of the tuned engine can reach it."""
    letters = np.zeros(words.bit_length(), np.min_scalar_type(len(link.words_with)))
    for letter, words_with_it in enumerate(link.words_with):
        clock.check()
        letters[_listed(words & words_with_it)] = letter
    return letters[_listed(words)]


def _listed(words: WordSet) -> Array:
    packed = np.frombuffer(words.to_bytes(words.bit_length() // 8 + 1, "little"), np.uint8)
    return np.flatnonzero(np.unpackbits(packed, bitorder="little").view(bool))


def _struck_out(tables: list[_Table], clock: Clock) -> list[_Table]:
    """Without the lines that agree with no line of some other table."""
    tables = sorted(tables, key=len)
    for one, other in combinations(range(len(tables)), 2):
        clock.check()
        if tables[one].columns.keys() & tables[other].columns.keys():
            keys, other_keys = _shared_keys(tables[one], tables[other], clock)
            tables[one] = tables[one].select(np.isin(keys, other_keys))
            tables[other] = tables[other].select(np.isin(other_keys, keys))
    return tables


def _after_one_join(tables: list[_Table], distinct: Collection[Number], clock: Clock) -> list[list[_Table]]:
    """The tables with two of them joined. If that is too large: two cases, each with half of one table."""
    small, large = sorted(min(combinations(tables, 2), key=lambda pair: _likely_size(pair, clock)), key=len)
    rest = [table for table in tables if table is not small and table is not large]
    if (joined := _join(small, large, clock)) is None:
        halves = slice(len(large) // 2), slice(len(large) // 2, None)
        return [[small, large.select(half), *rest] for half in halves]
    different = np.ones(len(joined), bool)
    for one, other in product(small.columns, large.columns):
        if one != other and one in distinct and other in distinct:
            different &= joined.columns[one] != joined.columns[other]
    return [[joined.select(different), *rest]]


def _likely_size(pair: tuple[_Table, _Table], clock: Clock) -> float:
    """Were the columns independent. It only chooses the order of the joins."""
    clock.check()
    one, other = pair
    shared = [number for number in one.columns if number in other.columns]
    return len(one) * len(other) * prod(float(one.letter_shares[n] @ other.letter_shares[n]) for n in shared)


def _join(one: _Table, other: _Table, clock: Clock) -> _Table | None:
    """Every pair of lines that agree on the numbers that both have, or None if those are too many."""
    keys, other_keys = _shared_keys(one, other, clock)
    by_key = np.argsort(other_keys, kind="stable")
    starts, ends = (np.searchsorted(other_keys[by_key], keys, side) for side in ("left", "right"))
    partners = ends - starts
    if partners.sum() > _MOST_LINES:
        return None
    lines = np.arange(len(one)).repeat(partners)
    nth_partner = np.arange(len(lines)) - np.searchsorted(lines, lines)
    other_lines = by_key[starts[lines] + nth_partner]
    return _Table(one.select(lines).columns | other.select(other_lines).columns, one.alphabet_size)


def _shared_keys(one: _Table, other: _Table, clock: Clock) -> list[Array]:
    """The keys of each table's lines, in the columns that both have."""
    stacked = (np.concatenate([one.columns[n], other.columns[n]]) for n in one.columns if n in other.columns)
    return np.split(_keys(stacked, len(one) + len(other), clock), [len(one)])


def _keys(columns: Iterable[Array], lines: int, clock: Clock) -> Array:
    """An integer for each line. Two lines get the same one only if they are equal in all these columns."""
    keys = np.zeros(lines, np.int64)
    for column in columns:
        clock.check()
        if keys.max(initial=0) >= 2**32:  # renumber them before they can overflow
            _, keys = np.unique(keys, return_inverse=True)
        keys = keys * (int(column.max(initial=0)) + 1) + column
    return keys
