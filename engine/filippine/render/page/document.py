"""One offline HTML file in which to play a puzzle."""

import base64
import hashlib
import json
from html import escape
from string import Template

from filippine.render.sheet import Box, Line, Sheet, resource
from filippine.spelling.speller import Speller

# Letters on people's keyboards that the rules may write differently: Latin, Greek, Cyrillic and Hebrew.
_KEYBOARD = [*range(0x41, 0x7B), *range(0xC0, 0x180), *range(0x386, 0x460), *range(0x5D0, 0x5EB)]


def render(sheet: Sheet, speller: Speller) -> str:
    has_answers = bool(sheet.lines[0].answer)
    typed = {
        key: [speller.capital(cell) for cell in speller.cells(key)]
        for key in map(chr, _KEYBOARD)
        if key.isalpha()
    }
    grid = "\n".join(_row(number, line, sheet) for number, line in enumerate(sheet.lines, 1))
    settings = {
        "storageKey": "filippine:" + hashlib.sha256(repr(sheet).encode()).hexdigest()[:16],
        "answers": [box.answer for line in sheet.lines for box in line.boxes] if has_answers else None,
        "secret": sheet.secret,
        "digraphs": [speller.capital(digraph) for digraph in speller.digraphs],
        "typed": {key: cells for key, cells in typed.items() if cells != [key.upper()]},
        "labels": sheet.labels,
    }
    clues = "\n".join(
        f'<li id="clue-{number}" value="{number}"><label for="cell-{number}-1"><bdi>{escape(line.clue)}</bdi>'
        f' <span class="lengths">({line.lengths})</span></label></li>'
        for number, line in enumerate(sheet.lines, 1)
        if line.clue
    )
    return Template(resource("page.html")).substitute(
        {f"label_{name}": escape(label) for name, label in sheet.labels.items()},
        title=escape(sheet.title),
        lang=sheet.lang,
        direction="rtl" if sheet.right_to_left else "ltr",
        columns=sheet.columns,
        grid=grid,
        clues=clues,
        unless_numbers="" if sheet.has_equal_numbers else "hidden",
        unless_answers="" if has_answers else "hidden",
        unless_secret="" if sheet.secret else "hidden",
        # Encoded so that a glance at the source spoils nothing, and no text can close the script.
        settings=base64.b64encode(json.dumps(settings).encode()).decode(),
        style=resource("page.css"),
        script=resource("page.js"),
    )


def _row(number: int, line: Line, sheet: Sheet) -> str:
    boxes = "".join(_box(number, at, box, line, sheet) for at, box in enumerate(line.boxes, 1))
    clue = f' aria-describedby="clue-{number}"' if line.clue else ""
    return (
        f'<div class="row" role="group" aria-label="{escape(sheet.labels["row"])} {number}"{clue}'
        f' style="--indent:{line.indent}"><span class="label" aria-hidden="true">{number}</span>{boxes}</div>'
    )


def _box(row: int, at: int, box: Box, line: Line, sheet: Sheet) -> str:
    labels = sheet.labels
    name = [f"{labels['row']} {row}", f"{labels['cell']} {at}/{len(line.boxes)}"]
    name += [] if box.number is None else [f"{labels['number']} {box.number}"]
    name += [labels["secret"]] if box.secret else []
    classes = "box" + " secret" * box.secret + " starts-word" * box.starts_word
    number = "" if box.number is None else str(box.number)
    return (
        f'<span class="{classes}"><small aria-hidden="true">{number}</small>'
        f'<input id="cell-{row}-{at}" aria-label="{escape(", ".join(name))}" data-number="{number}"'
        f' data-column="{line.indent + at}" value="{escape(box.given)}"{" readonly" * bool(box.given)}'
        ' autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"></span>'
    )
