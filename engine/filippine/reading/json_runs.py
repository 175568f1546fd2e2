"""Turn the long, regular middle of a large JSON list into records without parsing it.

Between the values of such a run stand the same few gaps again and again: `", "clue": "`, `"}, {"word": "`.
Each gap is replaced by a mark. If the marks then come in strict rotation, with only the text of strings and
numbers between them, the run is what it seemed. The rest of the file is short, and is parsed as usual.
"""

import json
import re
from itertools import pairwise
from typing import NamedTuple

_HEAD_BYTES = 1 << 16
_STEADY_VALUES = 48
_PIECE_BYTES = 28_000
"""In text of 30,000 bytes or more, CPython prepares a table for each search, and replacing is far slower."""
_MARKS = bytes(range(1, 9))
_ALL_BUT_MARKS = bytes(byte for byte in range(256) if byte not in _MARKS)
_LEAF = re.compile(rb'"((?:[^"\\]++|\\.)*+)"(?P<key>(?=\s*:))?|([^\s,:\[\]{}"]++)')


class Run(NamedTuple):
    rest: bytes
    """The JSON without the run."""
    leaves_before: list[int]
    """Those of the values of the record that the run follows."""
    records: list[bytes]
    """In pieces, since each copy of so much text costs a tenth of the time that it takes to read."""
    size: int
    lines_each: int


class _Piece(NamedTuple):
    records: bytes
    size: int


def find(data: bytes) -> Run | None:
    if len(data) < 4 * _HEAD_BYTES:
        return None
    # The head is cut off anywhere, so its last leaves may be no real ones.
    leaves = list(enumerate(_LEAF.finditer(data, 0, _HEAD_BYTES)))[:-_STEADY_VALUES]
    values = [(number, leaf) for number, leaf in leaves if leaf["key"] is None]
    # In a map, the keys are values too.
    return _run_after(values, data) or _run_after(leaves, data)


def _run_after(values: list[tuple[int, re.Match[bytes]]], data: bytes) -> Run | None:
    values = values[-_STEADY_VALUES:]
    spans = [leaf.span(1 if leaf[1] is not None else 3) for _, leaf in values]
    gaps = [data[stop:start] for (_, stop), (start, _) in pairwise(spans)]
    width = next((size for size in range(1, len(_MARKS) + 1) if gaps[size:] == gaps[:-size]), None)
    if width is None or len(values) < _STEADY_VALUES:
        return None
    # The gap between two records closes one, or at least has no colon.
    last = max(
        range(width, 2 * width), key=lambda at: (b"}" in gaps[at] or b"]" in gaps[at], b":" not in gaps[at])
    )
    rotation = gaps[last : last + width]
    start, stop = spans[last][1], data.rfind(rotation[0])
    if stop <= start or (records := _records_in_pieces(data, start, stop, rotation)) is None:
        return None
    leaves = [number for number, _ in values[last - width + 1 : last + 1]]
    pieces, sizes = zip(*records, strict=True)
    return Run(data[:start] + data[stop:], leaves, list(pieces), sum(sizes), b"".join(rotation).count(b"\n"))


def _records_in_pieces(data: bytes, start: int, stop: int, rotation: list[bytes]) -> list[_Piece] | None:
    pieces = []
    while start < stop:
        cut = data.find(rotation[0], start + _PIECE_BYTES, stop)
        cut = stop if cut < 0 else cut
        if (records := _records(data[start:cut], rotation)) is None:
            return None
        pieces.append(records)
        start = cut
    return pieces


def _records(run: bytes, rotation: list[bytes]) -> _Piece | None:
    """With tabs between the cells. None unless the run is these gaps in rotation, each with a value."""
    marks = {gap: bytes([mark]) for gap, mark in zip(dict.fromkeys(rotation), _MARKS, strict=False)}
    if any(mark in run for mark in _MARKS):
        return None
    for gap in sorted(marks, key=len, reverse=True):
        run = run.replace(gap, marks[gap])
    before_numbers = [mark for gap, mark in marks.items() if not gap.endswith(b'"')]
    if b"\n" in run or any(
        re.search(mark + rb"(?!-?\d++(?:\.\d++)?(?:[\1-\10]|$))", run) for mark in before_numbers
    ):
        return None
    if b"\\" in run:
        try:
            text = json.loads(f'"{run.decode(errors="surrogateescape")}"', strict=False)
            run = text.encode(errors="surrogateescape")
        except ValueError:
            return None
    elif b'"' in run:
        return None
    turn, found = b"".join(map(marks.__getitem__, rotation)), run.translate(None, _ALL_BUT_MARKS)
    if found != turn * (len(found) // len(turn)) or turn.count(turn[0]) > 1:
        return None
    cuts = bytes.maketrans(b"\t\n\r" + _MARKS, b"   \n" + b"\t" * (len(_MARKS) - 1))
    return _Piece(run.translate(cuts)[1:] + b"\n", len(found) // len(turn))
