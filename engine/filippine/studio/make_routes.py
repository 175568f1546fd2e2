"""Routes that make a puzzle, and edit one that has its answers."""

from dataclasses import replace
from typing import Any

import filippine
from filippine import InputError, Puzzle
from filippine.compose import edit, reshape
from filippine.compose.grid import layout
from filippine.compose.puzzle_options import kind_of
from filippine.messages import message
from filippine.spelling.speller import speller_for
from filippine.studio import drafts, kinds
from filippine.studio.lexicon_cache import named_list
from filippine.studio.page_request import PageRequest
from filippine.studio.snapshots import Reply, snapshot_of
from filippine_models.making import MakeOptions

_ALTERNATIVES_SHOWN = 25


def read(request: PageRequest) -> Reply:
    """Text with errors is an answer too, so that it can be saved."""
    return snapshot_of(request.required("text", str))


def make(request: PageRequest) -> Reply:
    """The page follows this up with `set_lists`, once pasted words have become a file."""
    secret, rules, words = request.required("secret", str), request.rules, request.chosen_words
    difficulty: Any = request.optional("difficulty", str)
    kind = kinds.as_options(request.kind, secret, rules)
    options = MakeOptions(
        title=request.optional("title", str),
        lang=rules.lang,
        accents=rules.accents,
        seed=request.optional("seed", int),
        numbered=request.optional("numbered", int),
        difficulty=difficulty,
        topic=request.optional("topic", str),
        avoid=request.earlier_words,
        cancel=request.cancel,
    )
    if request.flag("gaps"):
        empty = Puzzle((), rules, title=options["title"], vertical=request.kind.flag("vertical"))
        return request.edited(edit.outline(secret, words, empty, rules.lang, options))
    made = filippine.make(secret, words, **options | kind)
    puzzle, pins = filippine.read_puzzle(made), kind.get("pins") or {}
    rows = (replace(row, locked=number in pins) for number, row in enumerate(puzzle.rows, 1))
    return request.edited(replace(puzzle, rows=tuple(rows)), made.notes)


def letters_left(request: PageRequest) -> Reply:
    """By the words that are typed for a double acrostic."""
    task = kinds.pinned(request.kind, request.optional("secret", str) or "", request.rules)
    letters = [letter.upper() for letter in task.letters_left.elements()]
    return {"letters": letters, "rows": len(task.open_rows)}


def set_lists(request: PageRequest) -> Reply:
    """With the language, the difficulty and the accents, which are chosen along with them."""
    difficulty: Any = request.optional("difficulty", str)
    lists = tuple(map(named_list, request.objects("lists")))
    rules = replace(request.puzzle.rules, lang=request.optional("lang", str))
    puzzle = replace(request.puzzle, lists=lists, rules=rules, difficulty=difficulty)
    if puzzle.answers and request.has("keeps_accents") and request.accented_word:
        return _with_accents(request, puzzle)
    return request.edited(puzzle)


def _with_accents(request: PageRequest, puzzle: Puzzle) -> Reply:
    """Ö may take one cell or two, and is then no longer an O, so the grid may have to be laid anew."""
    if (puzzle.rules.accents == "keep") == request.flag("keeps_accents"):
        return request.edited(puzzle)
    changed = replace(puzzle, rules=replace(puzzle.rules, accents=request.chosen_accents))
    if layout.letters_of(changed) == layout.letters_of(puzzle) or not puzzle.secret:
        return request.edited(changed)
    puzzle, secret = request.workspace.lexicons.located(puzzle), layout.phrase_text(puzzle)
    options = kind_of(puzzle) | MakeOptions(accents=request.chosen_accents, cancel=request.cancel)
    return request.edited(*reshape.reshape(puzzle, secret, request.chosen_words, options))


def set_secret(request: PageRequest) -> Reply:
    kind = kind_of(request.puzzle)
    kind.pop("rows", None)  # a longer secret may need more
    return _reshaped(request, kind)


def set_kind(request: PageRequest) -> Reply:
    """With the `secret`, since another kind may call for another."""
    puzzle, secret = request.puzzle, request.required("secret", str)
    kind = kinds.as_options(request.kind, secret, puzzle.rules)
    turned = replace(puzzle, vertical=request.kind.flag("vertical"))
    speller = speller_for(puzzle.rules)
    is_same_secret = speller.spell(secret) == speller.spell(layout.phrase_text(puzzle))
    if is_same_secret and {name: value for name, value in kind.items() if value} == {
        name: value for name, value in kind_of(turned).items() if value
    }:
        return request.edited(turned)
    return _reshaped(request, kind)


def _reshaped(request: PageRequest, kind: MakeOptions) -> Reply:
    """Only along one column can a row wait for its word."""
    secret, puzzle, avoid = request.required("secret", str), request.puzzle, request.earlier_words
    if kinds.has_sliding_rows(puzzle) and not (kind.get("at") or kind.get("kind")):
        puzzle = replace(puzzle, vertical=bool(kind.get("vertical")))
        return request.remade(
            filippine.outline(secret, request.words, like=puzzle, avoid=avoid, cancel=request.cancel)
        )
    options = kind | MakeOptions(avoid=avoid, cancel=request.cancel)
    return request.edited(*reshape.reshape(puzzle, secret, request.words, options))


def remake(request: PageRequest) -> Reply:
    if request.flag("word_bank") and request.gaps:
        raise InputError(message("studio.bank_needs_words"))
    made = filippine.remake(
        request.puzzle,
        request.words,
        reroll=request.list_of("reroll", int),
        numbered=request.optional("numbered", int),
        unique=request.flag("unique"),
        word_bank=request.optional("word_bank", bool),
        decoys=request.optional("decoys", int),
        avoid=request.earlier_words,
        cancel=request.cancel,
    )
    return request.remade(made)


def redraw(request: PageRequest) -> Reply:
    rows = [number for number, row in enumerate(request.puzzle.rows, 1) if not row.locked]
    return request.remade(
        filippine.remake(
            request.puzzle, request.words, reroll=rows, avoid=request.earlier_words, cancel=request.cancel
        )
    )


def toggle_lock(request: PageRequest) -> Reply:
    rows = (
        replace(row, locked=not row.locked) if number == request.required("row", int) else row
        for number, row in enumerate(request.puzzle.rows, 1)
    )
    return request.edited(replace(request.puzzle, rows=tuple(rows)))


def place(request: PageRequest) -> Reply:
    pins = {request.required("row", int): " ".join(request.required("word", str).split())}
    return request.remade(
        filippine.remake(
            request.puzzle, request.words, pins=pins, avoid=request.earlier_words, cancel=request.cancel
        )
    )


def shift(request: PageRequest) -> Reply:
    shifts = {request.required("row", int): request.required("cell", int)}
    return request.remade(
        filippine.remake(request.puzzle, request.words, shifts=shifts, cancel=request.cancel)
    )


def give(request: PageRequest) -> Reply:
    row, cell = request.required("row", int), request.required("cell", int)
    return request.edited(filippine.give_letter(request.puzzle, row, cell, given=request.flag("given")))


def number(request: PageRequest) -> Reply:
    """The `number` is as it was typed, or `auto`."""
    row, cell, typed = (
        request.required("row", int),
        request.required("cell", int),
        request.required("number", str).strip(),
    )
    if typed == "auto":
        return request.edited(filippine.number_cell(request.puzzle, row, cell))
    if typed and not (typed.isdecimal() and len(typed) < 10):
        raise InputError(message("studio.bad_cell_number"))
    return request.edited(filippine.number_cell(request.puzzle, row, cell, int(typed) if typed else None))


def set_details(request: PageRequest) -> Reply:
    """Only those that are sent change."""
    texts: dict[str, Any] = {
        name: request.optional(name, str) for name in ("title", "author", "note", "read") if request.has(name)
    }
    puzzle = replace(request.puzzle, **texts)
    if request.has("lang"):
        puzzle = replace(puzzle, rules=replace(puzzle.rules, lang=request.optional("lang", str)))
    if request.has("phrase"):
        puzzle = drafts.with_phrase(puzzle, request.required("phrase", str))
    return request.edited(puzzle)


def alternatives(request: PageRequest) -> Reply:
    found = filippine.alternatives(
        request.puzzle,
        request.required("row", int),
        request.words,
        limit=_ALTERNATIVES_SHOWN,
        containing=request.optional("containing", str) or "",
        avoid=request.earlier_words,
        cancel=request.cancel,
    )
    offers = [
        {"word": each.word, "clue": next(iter(each.clues), None), "refits": each.refits} for each in found
    ]
    return {"offers": offers}


ROUTES = (
    read,
    make,
    letters_left,
    set_lists,
    set_secret,
    set_kind,
    remake,
    redraw,
    toggle_lock,
    place,
    shift,
    give,
    number,
    set_details,
    alternatives,
)
