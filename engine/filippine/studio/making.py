"""Calls that make a puzzle, and edit one that has its answers."""

from dataclasses import replace
from typing import Any

import filippine
from filippine import InputError
from filippine.studio import drafts
from filippine.studio.call import Answer, Call, snapshot_of
from filippine.studio.lists import named_list

_ALTERNATIVES_SHOWN = 25


def read(call: Call) -> Answer:
    """Text with errors is an answer too, so that it can be saved."""
    return snapshot_of(call.need("text", str))


def make(call: Call) -> Answer:
    """The page follows this up with `set_lists`, once pasted words have become a file."""
    secret, title, lang = call.need("secret", str), call.maybe("title", str), call.maybe("lang", str)
    difficulty: Any = call.maybe("difficulty", str)
    words = call.chosen_words
    if call.flag("gaps"):
        puzzle = filippine.outline(secret, words, lang=lang, difficulty=difficulty, cancel=call.cancel)
        return call.edited(replace(puzzle, title=title))
    made = filippine.make(
        secret,
        words,
        title=title,
        lang=lang,
        seed=call.maybe("seed", int),
        numbered=call.maybe("numbered", int),
        difficulty=difficulty,
        cancel=call.cancel,
    )
    return call.edited(filippine.read_puzzle(made))


def set_lists(call: Call) -> Answer:
    """With the language and the difficulty, which are chosen along with them."""
    difficulty: Any = call.maybe("difficulty", str)
    lists = tuple(map(named_list, call.objects("lists")))
    rules = replace(call.puzzle.rules, lang=call.maybe("lang", str))
    return call.edited(replace(call.puzzle, lists=lists, rules=rules, difficulty=difficulty))


def set_secret(call: Call) -> Answer:
    secret = call.need("secret", str)
    return call.remade(filippine.outline(secret, call.words, like=call.puzzle, cancel=call.cancel))


def remake(call: Call) -> Answer:
    if call.flag("word_bank") and call.gaps:
        raise InputError("give every row a word first")
    made = filippine.remake(
        call.puzzle,
        call.words,
        reroll=call.each("reroll", int),
        numbered=call.maybe("numbered", int),
        unique=call.flag("unique"),
        word_bank=call.maybe("word_bank", bool),
        decoys=call.maybe("decoys", int),
        cancel=call.cancel,
    )
    return call.remade(made)


def redraw(call: Call) -> Answer:
    rows = [number for number, row in enumerate(call.puzzle.rows, 1) if not row.locked]
    return call.remade(filippine.remake(call.puzzle, call.words, reroll=rows, cancel=call.cancel))


def toggle_lock(call: Call) -> Answer:
    rows = (
        replace(row, locked=not row.locked) if number == call.need("row", int) else row
        for number, row in enumerate(call.puzzle.rows, 1)
    )
    return call.edited(replace(call.puzzle, rows=tuple(rows)))


def place(call: Call) -> Answer:
    pins = {call.need("row", int): " ".join(call.need("word", str).split())}
    return call.remade(filippine.remake(call.puzzle, call.words, pins=pins, cancel=call.cancel))


def shift(call: Call) -> Answer:
    shifts = {call.need("row", int): call.need("cell", int)}
    return call.remade(filippine.remake(call.puzzle, call.words, shifts=shifts, cancel=call.cancel))


def give(call: Call) -> Answer:
    row, cell = call.need("row", int), call.need("cell", int)
    return call.edited(filippine.give_letter(call.puzzle, row, cell, given=call.flag("given")))


def number(call: Call) -> Answer:
    """The `number` is as it was typed, or `auto`."""
    row, cell, typed = call.need("row", int), call.need("cell", int), call.need("number", str).strip()
    if typed == "auto":
        return call.edited(filippine.number_cell(call.puzzle, row, cell))
    if typed and not (typed.isdecimal() and len(typed) < 10):
        raise InputError("a cell's number is a whole number, such as 7")
    return call.edited(filippine.number_cell(call.puzzle, row, cell, int(typed) if typed else None))


def set_clue(call: Call) -> Answer:
    rows = (
        replace(row, clue=call.maybe("clue", str)) if number == call.need("row", int) else row
        for number, row in enumerate(call.puzzle.rows, 1)
    )
    return call.edited(replace(call.puzzle, rows=tuple(rows)))


def set_details(call: Call) -> Answer:
    """Only those that are sent change."""
    texts: dict[str, Any] = {
        name: call.maybe(name, str) for name in ("title", "author", "note", "read") if call.has(name)
    }
    puzzle = replace(call.puzzle, **texts)
    if call.has("lang"):
        puzzle = replace(puzzle, rules=replace(puzzle.rules, lang=call.maybe("lang", str)))
    if call.has("phrase"):
        puzzle = drafts.with_phrase(puzzle, call.need("phrase", str))
    return call.edited(puzzle)


def alternatives(call: Call) -> Answer:
    found = filippine.alternatives(
        call.puzzle,
        call.need("row", int),
        call.words,
        limit=_ALTERNATIVES_SHOWN,
        containing=call.maybe("containing", str) or "",
        cancel=call.cancel,
    )
    return {"offers": [{"word": each.word, "clue": next(iter(each.clues), None)} for each in found]}


CALLS = (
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
