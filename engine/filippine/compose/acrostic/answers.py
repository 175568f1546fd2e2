"""From a task to a word for each row, or to the reason why there is none."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from filippine.compose.acrostic.pool import Grade, Pool
from filippine.compose.acrostic.reasons import awkward_letters, plain_reason, reason_after_search
from filippine.compose.acrostic.search import Search
from filippine.compose.acrostic.task import Task, in_runs
from filippine.compose.context import MakingContext
from filippine.messages import Message, message
from filippine_models.entry import Entry
from filippine_models.errors import ImpossibleError, OutOfTimeError


def choose_answers(task: Task, context: MakingContext, *, exhaustive: bool = True) -> list[Entry]:
    """Unless it is exhaustive, an `ImpossibleError` proves nothing and is not for the user."""
    with _telling_letters_left(task, context):
        pool = _pool_for(task, context)
        cause = plain_reason(task, pool)
        choice = None if cause else _search(pool, context, exhaustive)
        if choice is None:
            raise ImpossibleError(_why_not(task, cause, pool, context))
    rows = _in_rows(choice, task, pool)
    context.notes += _notes(rows, pool)
    entries = {**task.pins, **{row: pool.entry(word) for row, word in rows.items()}}
    return [entries[row] for row in range(len(task.initials))]


def other_answers(task: Task, row: int, context: MakingContext) -> Iterator[tuple[Entry, int]]:
    """Words for a row that has none, each with how many other rows must change for it, fewest first."""
    pool = _pool_for(task, context)
    if plain_reason(task, pool):
        return
    seen = set(pool.old)
    for choice in Search(pool, context.rng, context.clock).refits():
        for word in choice:
            if word not in seen and pool.entry(word).cells[0] == task.initials[row]:
                seen.add(word)
                yield pool.entry(word), len(set(pool.old).difference(choice))


def _search(pool: Pool, context: MakingContext, exhaustive: bool) -> list[int] | None:
    try:
        return Search(pool, context.rng, context.clock).choose(exhaustive=exhaustive)
    except OutOfTimeError as error:
        if advice := awkward_letters(pool):
            raise OutOfTimeError(message("compose.both_causes", first=error.args[0], second=advice)) from None
        raise


def _pool_for(task: Task, context: MakingContext) -> Pool:
    context.index.require_understood()
    return Pool(task, context)


@contextmanager
def _telling_letters_left(task: Task, context: MakingContext) -> Iterator[None]:
    """An editor who pins words wants to see them, above all when the rest is not found."""
    left = tuple(task.letters_left.elements()) if task.pins else ()
    told = message("acrostic.letters_left", count=len(left), letters=in_runs(left), rows=len(task.open_rows))
    try:
        yield
    except (ImpossibleError, OutOfTimeError) as error:
        if left:
            error.letters_left = left
            error.args = (message("acrostic.with_letters_left", cause=error.args[0], left=told),)
        raise
    if left:
        context.letters_left = left
        context.notes.append(told)


def _why_not(task: Task, cause: Message | None, pool: Pool, context: MakingContext) -> Message:
    if task.earlier:
        return message("compose.too_few_versions", count=len(task.earlier))
    cause = cause or reason_after_search(pool, context.clock)
    if task.barred:
        rows = [row + 1 for row in task.open_rows if row not in task.old]
        return message("acrostic.no_other_word", rows=rows, cause=cause)
    return message("acrostic.none_with_pins" if task.pins else "acrostic.none", cause=cause)


def _in_rows(choice: Sequence[int], task: Task, pool: Pool) -> dict[int, int]:
    """An old word stays in its row."""
    home = {entry.cells: row for row, entry in task.old.items()}
    rows = {home[pool.entry(word).cells]: word for word in choice if word in pool.old}
    for word in (word for word in choice if word not in pool.old):
        initial = pool.entry(word).cells[0]
        rows[next(row for row, own in task.open_rows.items() if own == initial and row not in rows)] = word
    return dict(sorted(rows.items()))


def _notes(rows: dict[int, int], pool: Pool) -> Iterator[Message]:
    """The words that were taken for want of better ones."""
    grades = {row + 1: pool.grades[word] for row, word in rows.items()}
    for row, word in rows.items():
        if word not in pool.old and pool.looks_like(word, set(rows.values()) - {word}):
            grades[row + 1] = max(grades[row + 1], Grade.LOOKALIKE)
    for code, grade in (
        ("acrostic.doubtful", Grade.DOUBTFUL),
        ("acrostic.lookalike", Grade.LOOKALIKE),
        ("acrostic.unsuitable", Grade.UNSUITABLE),
    ):
        if found := [row for row in grades if grades[row] == grade]:
            yield message(code, rows=found, words=[pool.entry(rows[row - 1]).word for row in found])
    if max(grades.values(), default=0) >= Grade.DOUBTFUL and (advice := awkward_letters(pool)):
        yield advice
