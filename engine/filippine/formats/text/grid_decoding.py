"""Decode the lines of a grid as the lines of a word list are decoded."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from filippine.decoding import files, steps
from filippine.decoding.files import RawText
from filippine_models.reading import Reading

_TEXT_LINE = re.compile(rb"(?m)^[^\S\n]*+[^#\s].*\n")
_COMMENT = rb"(?m)^[^\S\n]*+#.*\n"
_LATIN_1_LETTER = re.compile(rb"[\xc2\xc3]")
_AS_TYPED = r"(?:[\x00-\x7f–—…’]|[^\W\dªº])*+"


class DecodedGrid(NamedTuple):
    lines: dict[int, str]
    """By their numbers. Empty lines and comments are left out."""
    rivals: dict[int, str]
    """The other credible reading of each doubtful line."""


def decode(
    raw: RawText, start: int, *, repair: bool, lang: str | None, above: Sequence[re.Match[bytes]] = ()
) -> DecodedGrid:
    """The lines from `start` on, and any that are `above` it."""
    numbers, pieces = [], []
    number, position = 1, 0
    for found in chain(above, _TEXT_LINE.finditer(raw.data, start)):
        number += raw.data.count(b"\n", position, found.start())
        position = found.start()
        numbers.append(number)
        pieces.append(found[0])
    texts, rivals = _texts(replace(raw, data=b"".join(pieces)), raw, repair, lang, start > 0)
    return DecodedGrid(
        dict(zip(numbers, texts, strict=True)), {numbers[row]: text for row, text in rivals.items()}
    )


def as_typed(raw: RawText, start: int, decoded: DecodedGrid) -> str:
    """The decoded lines, with the comments and the empty lines that stand between them from `start` on."""
    data, first_line = raw.data[start:], raw.data.count(b"\n", 0, start) + 1
    above = "".join(f"{line}\n" for number, line in decoded.lines.items() if number < first_line)
    lines = (f"{line}\n".encode() for number, line in decoded.lines.items() if number >= first_line)
    comments = (f"{line}\n".encode() for line in comments_in(data, raw))
    data = _TEXT_LINE.sub(lambda _: next(lines), re.sub(_COMMENT, lambda _: next(comments), data))
    return above + data.decode(errors="replace").lstrip("\n")


def comments_in(data: bytes, file: RawText) -> list[str]:
    comments = b"".join(re.findall(_COMMENT, data)) if b"#" in data else b""
    return _texts(replace(file, data=comments), file, False, None, False)[0] if comments else []


def without_mojibake(line: str) -> str | None:
    """What the line says with a layer of mojibake off, if it could have one."""
    if line.isascii():
        return None
    return next(filter(None, (steps.undo(line, encoding) for encoding in steps.MISREADINGS)), None)


def _texts(
    grid: RawText, whole: RawText, repair: bool, lang: str | None, has_own_list: bool
) -> tuple[list[str], dict[int, str]]:
    originals = grid.data.decode().split("\n")[:-1] if files.is_utf8(grid.data) else None
    # Only the word list can tell whether `ê` is a Cyrillic letter that was read as Latin-1.
    may_be_recoded = has_own_list and _LATIN_1_LETTER.search(grid.data)
    # The usual grid is sound, and this look at it is far quicker than importing the decoder.
    if originals is not None and not (repair and (may_be_recoded or any(map(_may_be_damaged, originals)))):
        return [unicodedata.normalize("NFC", line.replace("\ufeff", "")) for line in originals], {}

    from filippine.decoding.document import Document

    as_text = Reading(repair=repair, format="plain")
    stated = re.search(rb"(?im)^[^\S\n]*+lang(?:uage)?[^\S\n]*+:[^\S\n]*+([a-z]+)", grid.data)
    lang = lang or (stated[1].decode().lower() if stated else None)
    # The word list says far more about the file's encoding than a few given letters do.
    file = Document(whole, as_text, lang=lang)
    guess = file.guess if originals is None else None
    blocks = [
        block
        for block, _ in Document(grid, as_text, lang=lang, guess=guess, recodings=file.recodings).blocks()
    ]
    lines = [line for block in blocks for line in block.lines.to_list()]
    rivals = {b.first_line - grid.first_line + row: text for b in blocks for row, text in b.rivals.items()}
    if originals is not None:
        _restore_typed_rows(originals, lines, rivals)
    return lines, rivals


def _may_be_damaged(line: str) -> bool:
    """A damaged clue may stand beside a sound row, so each run of characters beyond ASCII is looked at."""
    return any(map(without_mojibake, re.findall("[^\x00-\x7f]{2,}", line)))


def _restore_typed_rows(originals: list[str], lines: list[str], rivals: dict[int, str]) -> None:
    """`Ä…` is a damaged ą, but also a letter and three cells. It is damage only if other lines show some."""
    rows = [row for row, line in enumerate(lines) if line != originals[row] or row in rivals]
    if all(re.fullmatch(_AS_TYPED, originals[row]) for row in rows):
        for row in rows:
            if re.search("[ÃÄÅ][–—…]", originals[row]):
                other = rivals.get(row, "") if lines[row] == originals[row] else lines[row]
                lines[row], rivals[row] = originals[row], other
            elif re.search("[–—…]", originals[row]):
                lines[row] = originals[row]
                rivals.pop(row, None)
