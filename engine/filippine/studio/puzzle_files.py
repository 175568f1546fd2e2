"""From the bytes of a puzzle's file to the text that the page works on."""

from contextlib import suppress

import filippine
from filippine import InputError, Text


def as_text(content: bytes, name: str) -> str:
    """Puzzle text in UTF-8 stays as it was typed."""
    with suppress(UnicodeDecodeError):
        if not is_ipuz(content) and b"\0" not in content:
            return content.decode("utf-8-sig")
    try:
        return filippine.write_puzzle(Text(content, name))
    except InputError:
        if is_ipuz(content):
            raise
        return filippine.repair(Text(content, name)).text


def is_ipuz(content: bytes) -> bool:
    return content.removeprefix(b"\xef\xbb\xbf").lstrip().startswith((b"{", b"ipuz("))
