"""Decide where a puzzle file's word list ends and its grid starts.

Each line is evidence for being a row or for being an entry, by what it holds and wherever it stands. The grid
starts after the empty line that puts the most evidence on the right side. If the lines between that place and
the next best say little either way, the choice is a doubt, which a line `grid:` settles.
"""

import re
from collections.abc import Iterator
from enum import Enum
from itertools import islice, pairwise
from typing import NamedTuple

from filippine.decoding.files import RawText
from filippine.formats.text import keys
from filippine.formats.text import rows as row_text
from filippine.formats.text.grid_decoding import without_mojibake
from filippine.limits import MAX_ROWS
from filippine.messages import message
from filippine.patterns import compiled
from filippine.prose import shortened
from filippine_models.entry import Doubt

_MOST_GRID_LINES = 2 * MAX_ROWS
_CHARACTERS_THAT_DECIDE = 200
_MOST_ENTRIES_IN_A_GRID = 130
"""After so many more entries than other lines, the lines further up are not looked at."""
_ENTRIES_IN_A_LIST = 2

_LAST_TEXT = rb"(?rm)^[^\S\n]*+[^#\s]"
_EMPTY_LINE = re.compile(rb"(?m)^(?:[^\S\n]|\xc2\xa0|\xe3\x80\x80)*+\n")
_SETTLING_KEY = re.compile(rb"(?im)^[^\S\n]*+(?:(?P<grid>grid)[^\S\n]*+:[^\S\n]*+(?:#.*)?$|cells *: *spaced)")
_SETTLING_BYTES = 1 << 22

# Words hold hyphens and question marks too, but not in runs or at their edges.
_ROW_SIGN = r"[._*○〇◯\[…—]|[-–?]{2}|^[-–?]|[-–]$"
_LIST_SIGN = r"[;,\t]|\s\d+\.\d+$"
_SPACED_ROW = r"(?:[\s,;/]*+(?:[*○〇◯]?\d*+=?[^\W\d]{0,2}|[-–._?]|\[[^\]]*\])(?:[\s,;/]|$)){2,}+"
_PLAIN_ROW_SIGN = r"[*○〇◯…]|[._]{2}|\[[0-9*]"
_NUMBER_OR_BLANK = r"[0-9?\-–]"
_AS_IN_LISTS = "|".join(
    [
        r"(?i)[0-9]+",
        r"[^0-9]+\s[0-9]+|[0-9]+\s[^0-9]+",  # a score, or a rank
        r"(?:(?:0x|\\x)?[0-9a-f]{2}[\s:]?){3,}",
        r"(?=.*[^\W\d]{2})[^0-9?]+",  # non-stop, but not c-t
    ]
)
_ONLY_ROW_CHARACTERS = r"[\p{L}\p{M}0-9?\-–'’\s]+"


class LineShape(Enum):
    """What a line looks like, by itself."""

    KEY = "a key, or the | that marks the secret"
    ROW = "blanks, marks or brackets"
    CLUED = "as the next, with a clue or lengths"
    EITHER = "letters with digits, question marks or hyphens, as in c1t, R2D2, c?t and c-t"
    ENTRY = "anything else, though a row could have all its letters given"


class _TextLine(NamedTuple):
    start: int
    text: str
    gap_above: int | None
    """Where the empty line is that parts it from the text above, or the top of the file."""


class _Cut(NamedTuple):
    position: int
    evidence: int
    lines_below: int


class GridStart(NamedTuple):
    position: int
    doubts: tuple[Doubt, ...] = ()


def find(raw: RawText, *, has_other_words: bool | None) -> GridStart:
    """`has_other_words` says whether the puzzle can do without a list of its own, if that is known."""
    settled = list(_SETTLING_KEY.finditer(raw.data, max(0, len(raw.data) - _SETTLING_BYTES)))
    if marked := next((found for found in reversed(settled) if found["grid"]), None):
        return GridStart(_with_keys_above(raw.data, marked.start()))
    if len(raw.data) <= _SETTLING_BYTES and not _EMPTY_LINE.search(raw.data):
        return GridStart(0)

    upwards = islice(_lines_upwards(raw.data), _MOST_GRID_LINES)
    certain = _last_paragraph(upwards)
    if not certain:
        return GridStart(0)
    if not certain[-1].gap_above:
        return GridStart(certain[-1].start if certain[-1].gap_above is None else 0)
    if has_other_words is None:
        # Rows that look no clearer than the lines above them suggest that those are rows too.
        has_other_words = all(shape_of(line.text) != LineShape.ROW for line in certain) or None

    above = _with_shapes(upwards, spaced=bool(settled))
    weights = _weights([look for _, look in above], has_other_words)
    cuts, evidence = [_Cut(certain[-1].gap_above, 0, 0)], 0
    for lines_below, (line, look) in enumerate(above, 1):
        evidence += weights[look]
        if line.gap_above is not None:
            cuts.append(_Cut(line.gap_above, evidence, lines_below))
    best = max(cuts, key=lambda cut: cut.evidence)
    return GridStart(best.position, _doubts(raw, best, cuts, [line for line, _ in above]))


def shape_of(line: str, *, spaced: bool = False) -> LineShape:
    if keys.is_key(line) or row_text.is_marker(line):
        return LineShape.KEY
    parts = row_text.split(line[:_CHARACTERS_THAT_DECIDE], spaced=spaced)
    cells, is_clued = parts.cells.strip(), bool(parts.clue or parts.lengths)
    if spaced and re.fullmatch(_SPACED_ROW, cells):
        return LineShape.ROW
    if sign := re.search(_LIST_SIGN, cells):
        # It may be a row whose clue lacks its #.
        return LineShape.EITHER if re.search(_PLAIN_ROW_SIGN, cells[: sign.start()]) else LineShape.ENTRY
    if re.search(_ROW_SIGN, cells):
        # Damaged words are full of dashes too, above all Cyrillic ones misread as Mac Roman.
        beneath = without_mojibake(cells)
        return LineShape.ROW if beneath is None else shape_of(beneath)
    if not (re.search(_NUMBER_OR_BLANK, cells) and compiled(_ONLY_ROW_CHARACTERS).fullmatch(cells)):
        return LineShape.ENTRY
    if re.fullmatch(_AS_IN_LISTS, cells):
        return LineShape.EITHER if is_clued else LineShape.ENTRY
    return LineShape.CLUED if is_clued else LineShape.EITHER


def _with_keys_above(data: bytes, position: int) -> int:
    """Where the paragraph of the line at `position` starts, if it has nothing but keys above that line."""
    above = _EMPTY_LINE.split(data[max(0, position - _SETTLING_BYTES) : position])[-1]
    lines = above.decode(errors="replace").split("\n")[:-1]
    is_all_keys = all(keys.is_key(line) or line.lstrip().startswith("#") for line in lines)
    return position - len(above) if is_all_keys else position


def _with_shapes(upwards: Iterator[_TextLine], *, spaced: bool) -> list[tuple[_TextLine, LineShape]]:
    looked_at, entries_ahead = [], 0
    for line in upwards:
        look = shape_of(line.text, spaced=spaced)
        looked_at.append((line, look))
        entries_ahead = max(0, entries_ahead + (1 if look == LineShape.ENTRY else -1))
        if entries_ahead > _MOST_ENTRIES_IN_A_GRID:
            break
    if any(look == LineShape.ENTRY and keys.split(line.text) for line, look in looked_at):
        return [(line, LineShape.ENTRY if _could_be_a_pair(line) else look) for line, look in looked_at]
    return looked_at


def _could_be_a_pair(line: _TextLine) -> bool:
    """Among words with clues, `list: a series` is likelier to be one of those than a key."""
    return (keys.split(line.text) or ("",))[0] in (*keys.REPEATABLE, "difficulty")


def _weights(looks: list[LineShape], has_other_words: bool | None) -> dict[LineShape, int]:
    """How much each kind of line speaks for a row. The unclear ones go with what the file seems to need."""
    if has_other_words and looks.count(LineShape.ENTRY) < _ENTRIES_IN_A_LIST:
        return {
            LineShape.KEY: 3,
            LineShape.ROW: 3,
            LineShape.CLUED: 3,
            LineShape.EITHER: 1,
            LineShape.ENTRY: -1,
        }
    return {
        LineShape.KEY: 3,
        LineShape.ROW: 3,
        LineShape.CLUED: -1,
        LineShape.EITHER: -1,
        LineShape.ENTRY: -3,
    }


def _lines_upwards(data: bytes) -> Iterator[_TextLine]:
    """The lines that are neither empty nor comments, from the last to the first."""

    def spans() -> Iterator[tuple[int, str]]:
        end = len(data)
        while found := compiled(_LAST_TEXT).search(data, 0, end):
            end = found.start()
            if text := data[end : data.index(b"\n", end)].decode("utf-8", "replace").strip():
                yield end, text
        yield -1, ""

    for (start, text), (upper, _) in pairwise(spans()):
        if upper < 0:
            yield _TextLine(start, text, gap_above=0)
        else:
            gap = _EMPTY_LINE.search(data, upper, start)
            yield _TextLine(start, text, gap.start() if gap else None)


def _last_paragraph(upwards: Iterator[_TextLine]) -> list[_TextLine]:
    """The last paragraph that holds more than keys, and those below it. They are grid in any case."""
    taken = []
    has_row = False
    for line in upwards:
        taken.append(line)
        has_row = has_row or shape_of(line.text) != LineShape.KEY
        if has_row and line.gap_above is not None:
            break
    return taken


def _doubts(raw: RawText, best: _Cut, cuts: list[_Cut], above: list[_TextLine]) -> tuple[Doubt, ...]:
    def margin(cut: _Cut) -> float:
        """By how much it loses, for each line in dispute."""
        return (best.evidence - cut.evidence) / abs(best.lines_below - cut.lines_below)

    rival = min((cut for cut in cuts if cut != best), key=margin, default=None)
    if rival is None or margin(rival) > 1:
        return ()
    disputed = above[max(best.lines_below, rival.lines_below) - 1]
    if rival.position < best.position:
        cause = message("formats.word_could_be_a_row")
    else:
        cause = message("formats.row_could_be_a_word")
    line = raw.data.count(b"\n", 0, disputed.start) + 1
    return (Doubt(raw.name, line, shortened(disputed.text), cause, ()),)
