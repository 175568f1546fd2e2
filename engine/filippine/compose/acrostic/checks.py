"""What a double acrostic is, and what it cannot do without or go with. This loads nothing heavy."""

from collections.abc import Mapping
from importlib.util import find_spec

from filippine.messages import message
from filippine_models.errors import InputError, MissingExtraError
from filippine_models.puzzle import Puzzle

_NOT_FOR_AN_ACROSTIC = {
    "shifts": "acrostic.cannot_shift",
    "numbers": "acrostic.numbers_are_given",
    "numbered": "acrostic.numbers_are_given",
    "distinct_numbers": "acrostic.numbers_are_given",
    "show_secret": "acrostic.nothing_to_solve",
    "print_missing": "acrostic.nothing_printed",
}


def is_double_acrostic(puzzle: Puzzle) -> bool:
    """Whether each cell is a letter of the quotation, and the first cells are the marked ones."""
    cells = sum(len(row.cells) for row in puzzle.rows)
    initials = tuple((r, 0) for r in range(len(puzzle.rows)))
    return puzzle.kind == "acrostic" and len(puzzle.numbered) == cells and puzzle.shaded == initials


def check_options(options: Mapping[str, object]) -> None:
    for name, code in _NOT_FOR_AN_ACROSTIC.items():
        if options.get(name):
            raise InputError(message(code))


def require_highs() -> None:
    if find_spec("highspy") is None:
        feature = message("acrostic.choosing_words")
        raise MissingExtraError(message("common.needs_extra", feature=feature, extra="words"))
