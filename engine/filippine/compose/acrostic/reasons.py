"""Why the words of a double acrostic cannot be chosen, and what would help."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from filippine.compose.acrostic.pool import Pool
from filippine.compose.acrostic.program import Program
from filippine.compose.acrostic.task import Task
from filippine.messages import Message, message
from filippine.solver.clock import Clock

_MISFIT_WORTH_NAMING = 0.05
_EXCESS_WORTH_NAMING = 1.8
"""In standard deviations."""
_GOOD_WORDS = 3000
_LETTERS_NAMED = 3


def plain_reason(task: Task, pool: Pool) -> Message | None:
    """One that counting proves, without a search."""
    return (
        _lacking_initial(task)
        or _unused_letters(task)
        or _too_few_words(task, pool)
        or _uneven_count(task, pool)
        or _letter_out_of_reach(pool)
    )


def reason_after_search(pool: Pool, clock: Clock) -> Message:
    """For a pool that is proved to have no choice."""
    misfits = list(zip(pool.letters, Program(pool, np.arange(len(pool.costs)), clock).misfit(), strict=True))
    over = [letter for letter, misfit in misfits if misfit > _MISFIT_WORTH_NAMING]
    lacking = [letter for letter, misfit in misfits if misfit < -_MISFIT_WORTH_NAMING]
    if over:
        return message("acrostic.letters_over", letters=over)
    return message("acrostic.letters_short", letters=lacking) if lacking else message("acrostic.no_choice")


def awkward_letters(pool: Pool) -> Message | None:
    """Advice where the search had trouble: the letters of which there are far more than good words use."""
    letters = len(pool.letters)
    used = pool.tallies[np.argsort(pool.costs, kind="stable")[:_GOOD_WORDS], :letters].sum(axis=0) + 1
    expected = used / used.sum() * pool.target[:letters].sum()
    excess = (pool.target[:letters] - expected) / np.sqrt(expected)
    worst = np.argsort(-excess, kind="stable")[:_LETTERS_NAMED]
    awkward = [pool.letters[at] for at in worst if excess[at] > _EXCESS_WORTH_NAMING]
    return message("acrostic.awkward_letters", letters=awkward) if awkward else None


def _lacking_initial(task: Task) -> Message | None:
    if causes := list(_shortages(task)):
        cause = reduce(lambda one, other: message("compose.both_causes", first=one, second=other), causes)
        return message("acrostic.initials_lacking", cause=cause)
    for letter in Counter(task.open_rows.values()) - task.letters_left:
        return message("acrostic.initial_pinned", letter=letter, rows=_rows_with(letter, task))
    return None


def _shortages(task: Task) -> Iterator[Message]:
    """All of them, so that one new wording of the source is enough."""
    needed, quoted = Counter(task.initials), Counter(letter for word in task.quotation for letter in word)
    if absent := [letter for letter in needed if not quoted[letter]]:
        yield message("acrostic.initial_absent", letters=absent)
    for letter in needed - quoted:
        if letter not in absent:
            yield message(
                "acrostic.initial_scarce", letter=letter, needed=needed[letter], count=quoted[letter]
            )


def _unused_letters(task: Task) -> Message | None:
    return message("acrostic.all_pinned") if task.letters_left and not task.open_rows else None


def _too_few_words(task: Task, pool: Pool) -> Message | None:
    for at, letter in enumerate(pool.initials, len(pool.letters)):
        if (count := int(pool.tallies[:, at].sum())) < pool.target[at]:
            code = "acrostic.few_words" if count else "acrostic.no_word"
            return message(code, letter=letter, rows=_rows_with(letter, task), count=count)
    return None


def _uneven_count(task: Task, pool: Pool) -> Message | None:
    letters, rows = task.letters_left.total(), len(task.open_rows)
    least, most = _reach(pool, pool.lengths)
    if letters < least:
        return message("acrostic.too_few_letters", letters=letters, rows=rows, least=least)
    if letters > most:
        return message("acrostic.too_many_letters", letters=letters, rows=rows, most=most)
    return None


def _letter_out_of_reach(pool: Pool) -> Message | None:
    for at, letter in enumerate(pool.letters):
        count, (least, most) = int(pool.target[at]), _reach(pool, pool.tallies[:, at])
        if count > most:
            code = "acrostic.letter_over" if most else "acrostic.letter_unused"
            return message(code, letter=letter, count=count, most=most)
        if count < least:
            return message("acrostic.letter_short", letter=letter, count=count, least=least)
    return None


def _reach(pool: Pool, amounts: NDArray[np.int16]) -> tuple[int, int]:
    """The least and the most that words for all open rows can add up to, given an amount for each word."""
    least = most = 0
    for at in range(len(pool.letters), len(pool.target)):
        in_order, rows = np.sort(amounts[pool.tallies[:, at] > 0]), pool.target[at]
        least, most = least + int(in_order[:rows].sum()), most + int(in_order[-rows:].sum())
    return least, most


def _rows_with(initial: str, task: Task) -> list[int]:
    return [row + 1 for row, letter in task.open_rows.items() if letter == initial]
