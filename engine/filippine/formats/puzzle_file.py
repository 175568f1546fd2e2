"""Open a puzzle file: find where its word list ends and its grid starts, and decode the grid."""

import re
import unicodedata
from dataclasses import dataclass, replace

from filippine.decoding import files, steps
from filippine.decoding.files import RawText
from filippine.formats import puzzle_text
from filippine.formats.rows import split_clue
from filippine.limits import MAX_ROWS
from filippine_models.entry import Doubt
from filippine_models.errors import InputError
from filippine_models.puzzle import Puzzle
from filippine_models.rules import Reading, RuleOptions

NO_GRID = "there is no grid: it belongs after the word list and an empty line"

_FEW_LINES = 3
_LINES_THAT_DECIDE = 200
# Words hold hyphens and question marks too, but not in runs or at their edges.
_ROW_SIGN = re.compile(r"[._*○〇◯\[…—]|[-–?]{2}|^[-–?]|[-–]$|^\|$")
_LIST_SIGN = re.compile(r"[;,\t](?![^(]*\))|\s\d+\.\d+$")
_AS_TYPED = re.compile(r"(?:[\x00-\x7f–—…’]|[^\W\dªº])*")


@dataclass(frozen=True)
class PuzzleFile:
    puzzle: Puzzle
    word_list: RawText | None = None
    doubts: tuple[Doubt, ...] = ()
    last_line: int = 1


def read_puzzle(raw: RawText, reading: Reading, options: RuleOptions) -> PuzzleFile:
    if not raw.data.strip():
        raise InputError("the file is empty", raw.name, 1)
    if re.match(rb"\s*(ipuz\()?\s*\{\s*\"", raw.data):
        from filippine.formats import ipuz

        lines, doubts = _decoded(raw, raw, reading, options.get("lang"))
        puzzle, words = ipuz.read("\n".join(lines), raw.name, options)
        return PuzzleFile(puzzle, files.from_text(words, raw.name) if words else None, doubts)
    start = _grid_start(raw.data)
    grid = replace(raw, data=raw.data[start:], first_line=raw.data.count(b"\n", 0, start) + 1)
    lines, doubts = _decoded(grid, raw, reading, options.get("lang"))
    has_words = re.search(rb"(?m)^[^\S\n]*[^#\s]", raw.data[:start])
    last_line = grid.first_line + len(lines) - 1
    try:
        puzzle = puzzle_text.parse_grid(lines, raw.name, grid.first_line, options)
    except InputError:
        # A word list without its grid fails as a grid in all sorts of ways, none of them the cause.
        if len(lines) > _FEW_LINES and not _is_grid([line for line in lines if line.strip()]):
            raise InputError(NO_GRID, raw.name, last_line) from None
        raise
    word_list = replace(raw, data=raw.data[:start]) if has_words else None
    return PuzzleFile(puzzle, word_list, doubts, last_line)


def _grid_start(data: bytes) -> int:
    """The last paragraph is grid. So are those before it that look like grid: rows may be double-spaced."""
    start = position = len(data)
    paragraph: list[str] = []
    rows = 0
    while True:
        line_start = data.rfind(b"\n", 0, max(position - 1, 0)) + 1
        line = data[line_start:position].decode("utf-8", "replace").strip()
        if line and not line.startswith("#"):
            paragraph.append(line)
        if line and len(paragraph) <= 2 * MAX_ROWS:
            position = line_start
            continue
        if rows and paragraph and not _is_grid(paragraph):
            return start
        rows += sum(not _is_header(text) for text in paragraph)
        start, paragraph = position, []
        if not position or rows > MAX_ROWS:
            return start
        position = line_start


def _is_header(line: str) -> bool:
    header = puzzle_text.HEADER.fullmatch(line)
    return header is not None and header[1].lower() in (*puzzle_text.KEYS, "language")


def _is_grid(lines: list[str]) -> bool:
    sample = lines[:: len(lines) // _LINES_THAT_DECIDE + 1]
    return sum(_is_header(line) or _looks_like_a_row(line) for line in sample) * 2 > len(sample)


def _looks_like_a_row(line: str) -> bool:
    row = split_clue(line)[0].strip()
    if not _ROW_SIGN.search(row) or _LIST_SIGN.search(row):
        return False
    # Damaged words are full of dashes too, above all Cyrillic ones misread as Mac Roman.
    undone = _undone(row)
    return undone is None or _looks_like_a_row(undone)


def _decoded(
    grid: RawText, whole: RawText, reading: Reading, lang: str | None
) -> tuple[list[str], tuple[Doubt, ...]]:
    if files.is_utf8(grid.data):
        lines = grid.data.decode().split("\n")[:-1]
        # The usual grid is sound, and this look at it is far quicker than importing the decoder.
        if not reading.repair or not any(map(_undone, lines)):
            return [unicodedata.normalize("NFC", line.replace("\ufeff", "")) for line in lines], ()

    from filippine.decoding.document import Document

    as_text = Reading(repair=reading.repair, format="plain")
    stated = re.search(rb"(?im)^\s*lang(?:uage)?\s*:\s*([a-z]+)", grid.data)
    lang = lang or (stated[1].decode().lower() if stated else None)
    # The word list says far more about the file's encoding than a few given letters do.
    guess = None if files.is_utf8(grid.data) else Document(whole, as_text, lang=lang).guess
    blocks = [block for block, _ in Document(grid, as_text, guess=guess).blocks()]
    lines = [line for block in blocks for line in block.lines.to_list()]
    rivals = {b.first_line - grid.first_line + row: text for b in blocks for row, text in b.rivals.items()}
    if guess is None:
        _restore_typed_rows(grid.data.decode().split("\n")[:-1], lines, rivals)
    doubts = tuple(
        Doubt(
            grid.name,
            grid.first_line + row,
            lines[row].strip(),
            f'could also be read as "{text.strip()}"',
            (),
        )
        for row, text in sorted(rivals.items())
        if split_clue(text)[0] != split_clue(lines[row])[0] and not _is_header(lines[row])
    )
    return lines, doubts


def _undone(line: str) -> str | None:
    """What the line says with a layer of mojibake off, if it could have one."""
    readings = (steps.undo(line, encoding) for encoding in steps.MISREADINGS)
    return None if line.isascii() else next(filter(None, readings), None)


def _restore_typed_rows(originals: list[str], lines: list[str], rivals: dict[int, str]) -> None:
    """`Ä…` is a damaged ą, but also a letter and three cells. It is damage only if other lines show some."""
    rows = [row for row, line in enumerate(lines) if line != originals[row] or row in rivals]
    if all(_AS_TYPED.fullmatch(originals[row]) for row in rows):
        for row in rows:
            if re.search("[ÃÄÅ][–—…]", originals[row]):
                other = rivals.get(row, "") if lines[row] == originals[row] else lines[row]
                lines[row], rivals[row] = originals[row], other
            elif re.search("[–—…]", originals[row]):
                lines[row] = originals[row]
                rivals.pop(row, None)
