"""Parse JSON and JSON Lines so that nothing is lost, and find the line of each value.

A leaf is a key, a string, a number, `true`, `false` or `null`. Leaves are numbered in the order of the text.
"""

import json
import re
from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from json import scanner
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

LeafLines = Callable[[Sequence[int]], Array]
"""Gives the line of each of some leaves."""

NESTED = (list, tuple)

_Scan = Callable[[str, int], tuple[Any, int]]
_TOP_LEVEL_VALUE = re.compile(r"[^\s,]")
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


def leaf_lines(raw: RawText) -> LeafLines:
    """The JSON must be valid."""
    if raw.data.count(b"\n") == 1:
        return lambda leaves: np.ones(len(leaves), np.uint32)
    text = raw.data.decode(errors="surrogateescape")
    line_ends = np.fromiter((found.start() for found in re.finditer("\n", text)), int)
    lines = (np.searchsorted(line_ends, _leaf_starts(text)) + 1).astype(np.uint32)
    return lambda leaves: lines[np.asarray(leaves)]


def strings_in(text: str) -> Iterator[StringLiteral]:
    decoder = json.JSONDecoder(strict=False)
    for start in _leaf_starts(text):
        if text[start] == '"':
            value, end = decoder.raw_decode(text, start)
            yield StringLiteral(value, start, end, bool(_AFTER_A_KEY.match(text, end)))


def with_strings_replaced(text: str, replacements: Mapping[str, str]) -> str:
    """The same JSON, line for line, with some of its strings changed."""
    pieces, done = [], 0
    for string in strings_in(text) if replacements else ():
        if (value := on_one_line(string.value)) in replacements:
            pieces += [text[done : string.start], json.dumps(replacements[value], ensure_ascii=False)]
            done = string.end
    return "".join([*pieces, text[done:]])


def _leaf_starts(text: str) -> Sequence[int]:
    """Where each leaf starts. Only the Python version of the library's parser lets one look on."""
    starts, last_end = array("q"), 0

    def noting(scan: _Scan, has_key: bool, text: str, start: int) -> tuple[None, int]:
        nonlocal last_end
        if has_key:
            starts.append(text.index('"', last_end))
        last_end = start
        if text[start] not in "[{":
            starts.append(start)
        _, last_end = scan(text, start)
        return None, last_end

    decoder: Any = json.JSONDecoder(parse_int=str, strict=False)
    parse_array, parse_object = decoder.parse_array, decoder.parse_object
    decoder.parse_array = lambda place, scan: parse_array(place, partial(noting, scan, False))
    decoder.parse_object = lambda place, strict, scan, *hooks: parse_object(
        place, strict, partial(noting, scan, True), *hooks
    )
    scan = scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    while found := _TOP_LEVEL_VALUE.search(text, last_end):
        noting(scan, False, text, found.start())
    return starts
