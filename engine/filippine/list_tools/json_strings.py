"""The strings in the text of valid JSON, for `repair` to change and for `merge` to name."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from filippine.reading.content import on_one_line
from filippine.reading.formats.json.parser import LEAF

_AFTER_A_KEY = re.compile(r"\s*:")


class StringLiteral(NamedTuple):
    value: str
    start: int
    end: int
    is_key: bool


def strings_in(text: str) -> Iterator[StringLiteral]:
    decoder = json.JSONDecoder(strict=False)
    for leaf in LEAF.finditer(text):
        if leaf[0].startswith('"'):
            is_key = bool(_AFTER_A_KEY.match(text, leaf.end()))
            yield StringLiteral(decoder.decode(leaf[0]), *leaf.span(), is_key)


def with_strings_replaced(text: str, replacements: Mapping[str, str]) -> str:
    """The same JSON, line for line, with some of its strings changed."""
    pieces, done = [], 0
    for string in strings_in(text) if replacements else ():
        if (value := on_one_line(string.value)) in replacements:
            pieces += [text[done : string.start], json.dumps(replacements[value], ensure_ascii=False)]
            done = string.end
    return "".join([*pieces, text[done:]])
