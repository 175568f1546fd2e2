"""Fill in `page.html`."""

import base64
import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import replace
from html import escape
from pathlib import Path
from string import Template
from typing import TypedDict

from filippine.migrations.page_progress import released_keys
from filippine.prose import printable
from filippine.render.instructions import how_to_play, number_rules, secret_titles, spelling_rules
from filippine.render.labels import language_of_labels, page_labels, sheet_labels
from filippine.render.page.bundler import BROWSER_CODE, joined_modules
from filippine.render.page.grid_data import RowData, capitals, grid_of, hashed_grid_of, salted_hash
from filippine.spelling.speller import speller_for
from filippine_models.puzzle import Puzzle
from filippine_models.sheet import PLAIN_SHEET, SheetOptions

_STYLE_SHEETS = ("grid/colours.css", "grid/grid.css", "grid/keyboard.css", "page/page.css", "page/dock.css")
# A secret of more letters takes several lines, and gets a place beside the rows on a wide screen.
_LONG_SECRET = 30
_SETTINGS = re.compile(rb'data-settings="((?:[A-Za-z0-9+/]{4})*)')


class ProgressIds(TypedDict):
    """What a page needs to find its progress. `browser/page/storage.js` adds its clues and its address."""

    own: str
    withoutAnswers: str
    """The id that the page had before its answers were added."""
    released: list[str]
    """The keys that released pages used, as hashes salted with `own`: a key itself is an unsalted hash."""


def render(
    puzzle: Puzzle,
    *,
    word_bank: Sequence[str] = (),
    reveal: bool = True,
    options: SheetOptions = PLAIN_SHEET,
    index: str = "",
) -> str:
    """The puzzle's answers, if it has any, must fit it. The word bank is shown in the order given.

    Without `reveal`, the page holds only hashes of the answers. It links to the file `index`.
    """
    lang = language_of_labels(puzzle, options)
    labels = page_labels(lang, vertical=puzzle.vertical)
    titles = secret_titles(puzzle, labels)
    bank = [capitals(word, speller_for(puzzle.rules)) for word in word_bank]
    ids = _progress_ids(puzzle, word_bank, reveal)
    # The id is a salt that differs from page to page, and yet gives the same bytes at each export.
    grid = hashed_grid_of(puzzle, ids["own"], bank) if puzzle.answers and not reveal else grid_of(puzzle)
    settings = {"grid": grid, "wordBank": bank, "progressIds": ids, "labels": labels, "titles": titles}
    has_bar_of_numbers = any(secret["showsNumbers"] for secret in grid["secrets"])
    has_long_secret = has_bar_of_numbers and len(puzzle.secret) > _LONG_SECRET and not grid["vertical"]
    style = "".join((BROWSER_CODE / name).read_text(encoding="utf-8") for name in _STYLE_SHEETS)
    script = joined_modules(BROWSER_CODE / "page" / "main.js")
    return Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8")).substitute(
        {f"label_{name}": escape(label) for name, label in labels.items()},
        lang=lang,
        direction="rtl" if grid["rightToLeft"] else "ltr",
        title=_text(puzzle.title or "Filippine"),
        author=_text(puzzle.author or ""),
        note=_text(puzzle.note or ""),
        clues="\n".join(
            _clue(number, row, options) for number, row in enumerate(grid["rows"], 1) if row["clue"]
        ),
        word_bank="\n".join(f"<li><button><bdi>{_text(word)}</bdi></button></li>" for word in word_bank),
        answer_buttons=_answer_buttons(labels, reveal) if puzzle.answers else "",
        instructions=escape(" ".join(_instructions(puzzle, word_bank, reveal, lang))),
        arrangement="long-secret" if has_long_secret else "",
        secret_title=escape(titles[0] if titles else ""),
        unless_bar_of_numbers=_hidden_unless(has_bar_of_numbers),
        unless_lengths=_hidden_unless(options.lengths),
        index=escape(index),
        label_puzzles=escape(sheet_labels(lang)["puzzles"]),
        unless_index=_hidden_unless(bool(index)),
        unless_given=_hidden_unless(any(cell.given for row in puzzle.rows for cell in row.cells)),
        unless_secret=_hidden_unless(bool(puzzle.secret)),
        unless_word_bank=_hidden_unless(bool(word_bank)),
        unless_clues=_hidden_unless(any(row.clue for row in puzzle.rows)),
        # Encoded so that a glance at the source spoils nothing.
        settings=_base64(json.dumps(settings, separators=(",", ":")).encode()),
        policy=f"default-src 'none'; style-src {_policy_hash(style)}; script-src {_policy_hash(script)}",
        style=style,
        script=script,
    )


def holds_answers(page: bytes) -> bool:
    """Whether a page of ours has its answers in it. In earlier releases even those without Reveal had."""
    settings = _SETTINGS.search(page)
    return bool(settings and re.search(rb'"answer":"[^"]', base64.b64decode(settings[1])))


def _instructions(puzzle: Puzzle, word_bank: Sequence[str], reveal: bool, lang: str) -> list[str]:
    labels = sheet_labels(lang)
    is_ordinary = puzzle.kind == "column" and not puzzle.vertical
    return [
        *([] if is_ordinary else how_to_play(puzzle, labels, word_bank)),
        *number_rules(puzzle, labels),
        # A test does not even tell whether one of its answers has an IJ.
        *spelling_rules(puzzle if reveal else replace(puzzle, answers=None), labels, word_bank),
    ]


def _clue(number: int, row: RowData, options: SheetOptions) -> str:
    clue = f"<bdi>{escape(row['clue'])}</bdi>"
    lengths = f' <span class="lengths">({row["lengths"]})</span>' if options.lengths else ""
    return f'<li value="{number}"><b>{row["label"]}</b> <span>{clue}{lengths}</span></li>'


def _answer_buttons(labels: dict[str, str], reveal: bool) -> str:
    buttons = [("check", "button primary", labels["check"])]
    if reveal:
        buttons.append(("reveal-letter", "button", labels["reveal_letter"]))
        buttons.append(("reveal-row", "button", labels["reveal_row"]))
    return "\n".join(
        f'<button id="{name}" class="{classes}">{escape(label)}</button>' for name, classes, label in buttons
    )


def _text(text: str) -> str:
    return escape(printable(text))


def _hidden_unless(shown: bool) -> str:
    return "" if shown else "hidden"


def _policy_hash(code: str) -> str:
    """What lets a content security policy allow this code and no other."""
    return f"'sha256-{_base64(hashlib.sha256(code.encode()).digest())}'"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _progress_ids(puzzle: Puzzle, word_bank: Sequence[str], reveal: bool) -> ProgressIds:
    own = _page_id(puzzle, word_bank, reveal)
    return ProgressIds(
        own=own,
        withoutAnswers=_page_id(replace(puzzle, answers=None), word_bank, reveal),
        released=[salted_hash(own, key) for key in released_keys(puzzle, reveal=reveal)],
    )


def _page_id(puzzle: Puzzle, word_bank: Sequence[str], reveal: bool) -> str:
    """A hash of all that makes a page another page. Players lose their progress if this ever changes."""
    cells = [[(cell.given, cell.number) for cell in row.cells] for row in puzzle.rows]
    # Without answers, only the word bank may tell the versions of a class set apart.
    words = [speller_for(puzzle.rules).cells(word) for word in puzzle.answers or word_bank]
    identity = [puzzle.title or "", cells, words, bool(puzzle.answers), bool(word_bank), reveal]
    return salted_hash("filippine page", json.dumps(identity))
