"""A `Kind` of `browser/types.js`, from a puzzle and to the options of `make`."""

from typing import Any

from filippine import InputError, Puzzle
from filippine.compose import reshape
from filippine.compose.acrostic.task import Task
from filippine.compose.grid import layout
from filippine.compose.puzzle_options import kind_of
from filippine.messages import message
from filippine.spelling.speller import speller_for
from filippine.studio.json_fields import JsonFields
from filippine_models.making import MakeOptions
from filippine_models.rules import Rules


def for_page(puzzle: Puzzle) -> dict[str, object] | None:
    if not (puzzle.answers and puzzle.secret):
        return None
    options = kind_of(puzzle)
    return {
        "form": options.get("kind") or options.get("at") or "",
        "length": options.get("max_length"),
        "rows": options.get("rows"),
        "source": options.get("source") or "",
        "vertical": puzzle.vertical,
    }


def has_sliding_rows(puzzle: Puzzle) -> bool:
    return puzzle.kind == "column" and layout.slides(puzzle)


def as_options(kind: JsonFields, secret: str, rules: Rules) -> MakeOptions:
    form: Any = kind.optional("form", str)
    options = MakeOptions(vertical=kind.flag("vertical"))
    if form == "acrostic":
        pins = {row + 1: entry.word for row, entry in pinned(kind, secret, rules).pins.items()}
        return options | MakeOptions(kind=form, source=kind.optional("source", str), pins=pins)
    if form == "scattered":
        return options | MakeOptions(kind=form, rows=kind.optional("rows", int))
    if length := kind.optional("length", int):
        options |= MakeOptions(min_length=length, max_length=length)
    return options | MakeOptions(at=form)


def pinned(kind: JsonFields, quotation: str, rules: Rules) -> Task:
    """The double acrostic, with only the words that were typed for it."""
    if not (source := kind.optional("source", str)):
        raise InputError(message("acrostic.needs_source"))
    return reshape.pinned_acrostic(quotation, source, kind.list_of("pins", str), speller_for(rules))
