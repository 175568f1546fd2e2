"""A comment that starts with `unsure:` is a doubt, for as long as it stands in the file."""

import re

from filippine.decoding.files import RawText
from filippine.formats.text import keys
from filippine.formats.text import rows as row_text
from filippine.messages import message
from filippine.prose import one_line, shortened
from filippine_models.entry import Doubt

PREFIX = "# unsure: "
# With the first line below it that is no comment.
_COMMENT = PREFIX.encode() + rb"(.*)\n(?=(?:[ \t]*#.*\n){0,300}(.*))"


def write(cause: str) -> str:
    return PREFIX + one_line(cause)


def is_about_a_row(line: str) -> bool:
    return line.lstrip().startswith(f"{PREFIX}row ")


def find(raw: RawText) -> tuple[Doubt, ...]:
    """Each is about the row below it, or else about the grid."""
    if PREFIX.encode() not in raw.data:
        return ()
    doubts, line, position = [], 1, 0
    for found in re.finditer(rb"(?m)^[ \t]*" + _COMMENT, raw.data):
        line, position = line + raw.data.count(b"\n", position, found.start()), found.start()
        cause, below = (text.decode(errors="replace") for text in found.groups())
        row = "" if keys.is_key(below) else row_text.split(below).cells.strip()
        cause = message("formats.marked_unsure", cause=shortened(cause, 300))
        doubts.append(Doubt(raw.name, line, shortened(row) or "grid", cause, ()))
    return tuple(doubts)
