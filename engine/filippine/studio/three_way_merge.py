"""Join two versions of a puzzle, if one of them changed nothing but a solver's letters.

This is a three-way merge, cell by cell. Any other pair of changes is for the user to decide on.
"""

import re
from itertools import chain

import filippine
from filippine import InputError, Puzzle
from filippine.studio import drafts


def merged(base: str, mine: str, theirs: str) -> str | None:
    """Both are puzzle text that began as `base`. None if they conflict."""
    if mine in (base, theirs):
        return theirs
    if theirs == base:
        return mine
    try:
        original, own, other = (drafts.read(text) for text in (base, mine, theirs))
        if own.unsolved() == original.unsolved() and _comments(mine) == _comments(base):
            return _with_letters(other, original, own)
        if other.unsolved() == original.unsolved() and _comments(theirs) == _comments(base):
            return _with_letters(own, original, other)
    except InputError:
        pass
    return None


def only_adds_letters(before: str, after: str) -> bool:
    """Whether empty cells were filled, and nothing else has changed."""
    try:
        earlier, later = drafts.read(before), drafts.read(after)
    except InputError:
        return False
    if earlier.unsolved() != later.unsolved() or _comments(before) != _comments(after):
        return False
    old, new = (list(chain(*filippine.letters_in(puzzle))) for puzzle in (earlier, later))
    return old != new and all(was in ("", now) for was, now in zip(old, new, strict=True))


def _with_letters(target: Puzzle, before: Puzzle, after: Puzzle) -> str | None:
    """The target with the change from `before` to `after`, unless it has changed those cells otherwise."""
    letters, old, new = map(filippine.letters_in, (target, before, after))
    if list(map(len, letters)) != list(map(len, old)):
        return None
    for row, old_row, new_row in zip(letters, old, new, strict=True):
        for at, (was, now) in enumerate(zip(old_row, new_row, strict=True)):
            if was != now:
                if row[at] not in (was, now):
                    return None
                row[at] = now
    return drafts.write(filippine.write_in(target, letters, loose=False))


def _comments(text: str) -> list[str]:
    return [comment.rstrip() for comment in re.findall("#.*", text)]
