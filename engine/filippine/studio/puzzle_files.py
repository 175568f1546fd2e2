"""From the bytes of a puzzle's file to the text that the page works on."""

from contextlib import suppress

import filippine
from filippine import InputError, Text
from filippine.decoding import files
from filippine.formats import detect


def as_text(content: bytes, name: str) -> str:
    """Puzzle text in UTF-8 stays as it was typed."""
    with suppress(UnicodeDecodeError):
        if not is_json(content, name) and b"\0" not in content:
            return content.decode("utf-8-sig")
    try:
        return filippine.write_puzzle(Text(content, name))
    except InputError:
        if is_json(content, name):
            raise
        return filippine.repair(Text(content, name)).text


def is_json(content: bytes, name: str) -> bool:
    """Whether it is ipuz or a puzzle's JSON, which the studio reads but never writes over."""
    with suppress(InputError):
        data = files.from_bytes(content, name, long_lines=True).data
        return detect.is_ipuz(data) or detect.is_puzzle_json(data)
    return False
