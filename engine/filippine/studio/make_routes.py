"""Routes that make a puzzle, and edit one that has its answers."""

from dataclasses import replace
from typing import Any

import filippine
from filippine import InputError
from filippine.messages import message
from filippine.studio import drafts
from filippine.studio.lexicon_cache import named_list
from filippine.studio.page_request import PageRequest
from filippine.studio.snapshots import Reply, snapshot_of

_ALTERNATIVES_SHOWN = 25


def read(request: PageRequest) -> Reply:
    """Text with errors is an answer too, so that it can be saved."""
    return snapshot_of(request.required("text", str))


def make(request: PageRequest) -> Reply:
    """The page follows this up with `set_lists`, once pasted words have become a file."""
    secret, title, lang = (
        request.required("secret", str),
        request.optional("title", str),
        request.optional("lang", str),
    )
    difficulty: Any = request.optional("difficulty", str)
    words = request.chosen_words
    if request.flag("gaps"):
        puzzle = filippine.outline(secret, words, lang=lang, difficulty=difficulty, cancel=request.cancel)
        return request.edited(replace(puzzle, title=title))
    made = filippine.make(
        secret,
        words,
        title=title,
        lang=lang,
        seed=request.optional("seed", int),
        numbered=request.optional("numbered", int),
        difficulty=difficulty,
        cancel=request.cancel,
    )
    return request.edited(filippine.read_puzzle(made))


def set_lists(request: PageRequest) -> Reply:
    """With the language and the difficulty, which are chosen along with them."""
    difficulty: Any = request.optional("difficulty", str)
    lists = tuple(map(named_list, request.objects("lists")))
    rules = replace(request.puzzle.rules, lang=request.optional("lang", str))
    return request.edited(replace(request.puzzle, lists=lists, rules=rules, difficulty=difficulty))


def set_secret(request: PageRequest) -> Reply:
    secret = request.required("secret", str)
    return request.remade(
        filippine.outline(secret, request.words, like=request.puzzle, cancel=request.cancel)
    )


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
        cancel=request.cancel,
    )
    return request.remade(made)


def redraw(request: PageRequest) -> Reply:
    rows = [number for number, row in enumerate(request.puzzle.rows, 1) if not row.locked]
    return request.remade(filippine.remake(request.puzzle, request.words, reroll=rows, cancel=request.cancel))


def toggle_lock(request: PageRequest) -> Reply:
    rows = (
        replace(row, locked=not row.locked) if number == request.required("row", int) else row
        for number, row in enumerate(request.puzzle.rows, 1)
    )
    return request.edited(replace(request.puzzle, rows=tuple(rows)))


def place(request: PageRequest) -> Reply:
    pins = {request.required("row", int): " ".join(request.required("word", str).split())}
    return request.remade(filippine.remake(request.puzzle, request.words, pins=pins, cancel=request.cancel))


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


def set_clue(request: PageRequest) -> Reply:
    rows = (
        replace(row, clue=request.optional("clue", str)) if number == request.required("row", int) else row
        for number, row in enumerate(request.puzzle.rows, 1)
    )
    return request.edited(replace(request.puzzle, rows=tuple(rows)))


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
        cancel=request.cancel,
    )
    return {"offers": [{"word": each.word, "clue": next(iter(each.clues), None)} for each in found]}


ROUTES = (
    read,
    make,
    set_lists,
    set_secret,
    remake,
    redraw,
    toggle_lock,
    place,
    shift,
    give,
    number,
    set_clue,
    set_details,
    alternatives,
)
