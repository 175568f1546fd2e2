"""Parse JSON and JSON Lines so that nothing is lost, and find the line of each value.

A leaf is a key, a string, a number, `true`, `false` or `null`. Leaves are numbered in the order of the text.
"""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from filippine.decoding.files import RawText
from filippine.decoding.lines import Array
from filippine.messages import Remedy, message
from filippine_models.errors import InputError

NESTED = (list, tuple)
"""An array, and an object. That is a tuple of pairs, since a word with two clues is the same key twice."""

LEAF = re.compile(r""""(?:[^"\\]++|\\.)*+"|[^\s,:\[\]{}]+""")
"""The library's parser tells no places, but in valid JSON the leaves are all that is not punctuation."""


class Node(NamedTuple):
    """A value in its place. Numbers keep their text: `1984` may be an answer."""

    value: Any
    leaf: int = 0
    """The number of its first leaf."""
    key: str = ""
    """In an array, its position."""

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def name(self) -> "Node":
        return Node(self.key, self.leaf - 1)

    def children(self) -> Iterator["Node"]:
        has_keys, leaf, previous = isinstance(self.value, tuple), self.leaf, ()
        members = self.value if has_keys else enumerate(self.value) if isinstance(self.value, list) else ()
        for key, value in members:
            leaf, previous = leaf + _leaves_in(previous) + has_keys, value
            yield Node(value, leaf, str(key))


def parse(raw: RawText) -> Node:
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
    return Node(value)


def _leaves_in(value: Any) -> int:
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
    starts = np.fromiter(map(re.Match.start, LEAF.finditer(text)), int)
    return (np.searchsorted(line_ends, starts) + 1).astype(np.uint32)
