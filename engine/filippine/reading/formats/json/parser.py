"""Parse JSON and JSON Lines so that nothing is lost, and find the line of each value.

A leaf is a key, a string, a number, `true`, `false` or `null`. Leaves are numbered in the order of the text.
"""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any, NamedTuple, TypeAlias, cast

import numpy as np

from filippine.decoding.files import RawText
from filippine.decoding.lines import Array
from filippine.messages import Remedy, message
from filippine.reading.content import on_one_line
from filippine_models.errors import InputError

Members: TypeAlias = "tuple[tuple[str, Value], ...]"
"""An object, as pairs, since a word with two clues is the same key twice."""
Value: TypeAlias = "str | bool | list[Value] | Members | None"
"""Numbers keep their text: `1984` may be an answer."""

NESTED = (list, tuple)

_LEAF = re.compile(r""""(?:[^"\\]++|\\.)*+"|[^\s,:\[\]{}]+""")
"""The library's parser tells no places, but in valid JSON the leaves are all that is not punctuation."""
_AFTER_A_KEY = re.compile(r"\s*:")


class StringLiteral(NamedTuple):
    value: str
    start: int
    end: int
    is_key: bool


def parse(raw: RawText) -> Value:
    """JSON Lines give an array."""
    text = raw.data.decode(errors="surrogateescape")
    decoder = json.JSONDecoder(
        object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    try:
        value, end = decoder.raw_decode(text, len(text) - len(text.lstrip()))
        if text[end:].strip():
            lines = (f"{line}," if line.strip() else "" for line in text.rstrip().split("\n"))
            value = decoder.decode("[" + "\n".join(lines)[:-1] + "]")
    except json.JSONDecodeError as error:
        reason = error.msg.lower().removesuffix(" at")
        cause = message("reading.bad_json", Remedy("format", "plain"), reason=reason, column=error.colno)
        line = min(error.lineno, raw.data.count(b"\n"))
        raise InputError(cause, raw.name, line) from None
    return cast("Value", value)


def leaves_in(value: Value) -> int:
    if not isinstance(value, NESTED):
        return 1
    count = 0
    level: list[Any] = [value]
    while level:
        items = list(chain.from_iterable(level))
        level = [item for item in items if isinstance(item, NESTED)]
        count += len(items) - len(level)
    return count


def leaf_lines(raw: RawText) -> Array:
    """Indexed by a leaf's number, it gives that leaf's line. The JSON must be valid."""
    if raw.data.count(b"\n") == 1:
        return np.broadcast_to(np.uint32(1), len(raw.data))
    text = raw.data.decode(errors="surrogateescape")
    line_ends = np.fromiter(map(re.Match.start, re.finditer("\n", text)), int)
    starts = np.fromiter(map(re.Match.start, _LEAF.finditer(text)), int)
    return (np.searchsorted(line_ends, starts) + 1).astype(np.uint32)


def strings_in(text: str) -> Iterator[StringLiteral]:
    decoder = json.JSONDecoder(strict=False)
    for leaf in _LEAF.finditer(text):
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
