"""Parse JSON and JSON Lines so that nothing is lost, and find the line of each value.

A leaf is a key, a string, a number, `true`, `false` or `null`. Leaves are numbered in the order of the text.
"""

import json
import re
from collections.abc import Mapping
from itertools import chain
from typing import Any, TypeAlias, cast

import numpy as np

from filippine.decoding.files import RawText
from filippine.decoding.lines import NEWLINE, Array
from filippine.reading.content import on_one_line
from filippine_models.errors import InputError

Members: TypeAlias = "tuple[tuple[str, Value], ...]"
"""An object, as pairs, since a word with two clues is the same key twice."""
Value: TypeAlias = "str | bool | list[Value] | Members | None"
"""Numbers keep their text: `1984` may be an answer."""

NESTED = (list, tuple)

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_IS_PUNCTUATION = np.isin(np.arange(256), list(b" \t\n[]{},:"))
_BYTES_AT_ONCE = 1 << 19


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
        cause = f"this is not valid JSON: {error.msg.lower().removesuffix(' at')} at column {error.colno}"
        line = min(error.lineno, raw.data.count(b"\n"))
        raise InputError(f"{cause}; if it is no JSON, name its --format", raw.name, line) from None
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


def lines_of(leaves: Array, data: bytes) -> Array:
    """The line on which each of some leaves starts."""
    if data.count(b"\n") == 1:
        return np.ones(len(leaves), np.uint32)
    # With these two escapes gone, each quote opens or closes a string.
    plain = data.replace(b"\\\\", b"__").replace(b'\\"', b"__") if b"\\" in data else data
    counts, start, starts_in_a_string = [], 0, False
    while start < len(plain):
        stop = plain.find(b"\n", start + _BYTES_AT_ONCE) + 1 or len(plain)
        codes = np.frombuffer(plain, np.uint8, stop - start, start)
        is_quote = codes == ord('"')
        in_a_string = np.logical_xor.accumulate(is_quote) ^ starts_in_a_string
        in_a_leaf = np.concatenate(([starts_in_a_string], in_a_string | ~_IS_PUNCTUATION.take(codes)))
        firsts = np.flatnonzero(in_a_leaf[1:] > in_a_leaf[:-1])
        counts.append(np.diff(np.searchsorted(firsts, np.flatnonzero(codes == NEWLINE)), prepend=0))
        start, starts_in_a_string = stop, bool(in_a_string[-1])
    return np.searchsorted(np.cumsum(np.concatenate(counts)), leaves, side="right") + 1


def with_strings_replaced(text: str, replacements: Mapping[str, str]) -> str:
    """The same JSON, line for line, with some of its strings changed."""

    def replaced(literal: re.Match[str]) -> str:
        value = on_one_line(json.loads(literal[0], strict=False))
        return json.dumps(replacements[value], ensure_ascii=False) if value in replacements else literal[0]

    return _STRING.sub(replaced, text) if replacements else text
