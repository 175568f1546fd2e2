"""Calls that make a puzzle, and edit one that has its answers."""

from dataclasses import replace
from typing import Any

import filippine
from filippine import InputError, Puzzle, Text
from filippine.studio.call import Answer, Call, snapshot_of

_ALTERNATIVES_SHOWN = 25


def read(call: Call) -> Answer:
    """Text with errors is an answer too, so that it can be saved."""
    return {**snapshot_of(call.need("text", str), call.table("letters")), "locked": call.each("locked", int)}


def make(call: Call) -> Answer:
    secret, title, lang = call.need("secret", str), call.maybe("title", str), call.maybe("lang", str)
    if call.flag("gaps"):
        outline = filippine.outline(
            secret, call.words, lang=lang, difficulty=call.difficulty, cancel=call.cancel
        )
        return call.edited(replace(outline, title=title))
    made = filippine.make(
        secret,
        call.words,
        title=title,
        lang=lang,
        seed=call.maybe("seed", int),
        numbered=call.maybe("numbered", int),
        difficulty=call.difficulty,
        cancel=call.cancel,
    )
    return call.edited(made)


def set_secret(call: Call) -> Answer:
    puzzle = filippine.outline(
        call.need("secret", str), call.words, like=call.puzzle, difficulty=call.difficulty, cancel=call.cancel
    )
    answers = call.puzzle.answers or ()
    held = {word for row, word in enumerate(answers, 1) if row in call.each("locked", int)}
    locked = [row for row, word in enumerate(puzzle.answers or (), 1) if word in held]
    return {**call.edited(puzzle), "locked": locked}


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
        difficulty=call.difficulty,
        cancel=call.cancel,
    )
    return call.edited(made)


def redraw(call: Call) -> Answer:
    rows = set(range(1, len(call.puzzle.rows) + 1)).difference(call.each("locked", int))
    made = filippine.remake(
        call.puzzle, call.words, reroll=rows, difficulty=call.difficulty, cancel=call.cancel
    )
    return call.edited(made)


def place(call: Call) -> Answer:
    pins = {call.need("row", int): " ".join(call.need("word", str).split())}
    return call.edited(filippine.remake(call.puzzle, call.words, pins=pins, cancel=call.cancel))


def shift(call: Call) -> Answer:
    shifts = {call.need("row", int): call.need("cell", int)}
    return call.edited(filippine.remake(call.puzzle, call.words, shifts=shifts, cancel=call.cancel))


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
        puzzle = _with_phrase(puzzle, call.need("phrase", str))
    return call.edited(puzzle)


def alternatives(call: Call) -> Answer:
    found = filippine.alternatives(
        call.puzzle,
        call.need("row", int),
        call.words,
        limit=_ALTERNATIVES_SHOWN,
        containing=call.maybe("containing", str) or "",
        difficulty=call.difficulty,
        cancel=call.cancel,
    )
    return {"offers": [{"word": each.word, "clue": next(iter(each.clues), None)} for each in found]}


def _with_phrase(puzzle: Puzzle, typed: str) -> Puzzle:
    """It is typed as in puzzle text, so that is what reads it."""
    text = filippine.write_puzzle(replace(puzzle, phrase=None))
    return filippine.read_puzzle(Text(f"{text}phrase: {' '.join(typed.split())}\n"))


CALLS = (
    read,
    make,
    set_secret,
    remake,
    redraw,
    place,
    shift,
    give,
    number,
    set_clue,
    set_details,
    alternatives,
)
