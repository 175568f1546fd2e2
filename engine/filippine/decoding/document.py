"""Decode a whole file, a block of lines at a time: its encoding, hex lines, then layers of mojibake."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from filippine.decoding import hexlines, legacy, mojibake, steps
from filippine.decoding.files import RawText, is_utf8
from filippine.decoding.judge import BYTES_LAYER, Candidate, Judge, Ruling
from filippine.decoding.lines import Array, Lines
from filippine_models.errors import InputError
from filippine_models.rules import Reading

# Small enough that a block's arrays stay in the processor's cache, large enough to hide numpy's overhead.
BLOCK_BYTES = 1 << 19
_SAMPLE_WINDOWS = 256
_WINDOW_BYTES = 1 << 10
_LEGACY_SAMPLE_LINES = 2000
_LEARNING_ROUNDS = 3
_LOST = 0xFFFD
_UNNUMBERED = 0
"""The first line of a sample, whose lines come from all over the file."""


@dataclass
class Block:
    """Some consecutive lines, decoded."""

    first_line: int
    lines: Lines
    routes: Array
    sure: Array
    rivals: dict[int, str] = field(default_factory=dict)
    """The other credible reading of each doubtful row."""

    @classmethod
    def of(cls, first_line: int, lines: Lines) -> "Block":
        return cls(first_line, lines, np.zeros(len(lines), np.uint32), np.ones(len(lines), bool))

    def rewrite(self, rows: Array, lines: Lines, taken: Array | int) -> None:
        self.lines = self.lines.replace(rows, lines)
        self.routes[rows] = self.routes[rows] << steps.STEP_BITS | taken

    def apply(self, rows: Array, ruling: Ruling) -> Array:
        """Follow a ruling on some rows, and return those that it changed."""
        changed = np.flatnonzero(ruling.steps != steps.AS_IS)
        lines = ruling.lines if len(changed) == len(rows) else ruling.lines.pick(changed)
        self.rewrite(rows[changed], lines, ruling.steps[changed])
        self.sure[rows] &= ruling.sure
        self.rivals.update({int(rows[row]): text for row, text in ruling.rivals.items()})
        return changed


class Document:
    def __init__(
        self, raw: RawText, reading: Reading, *, lang: str | None = None, guess: legacy.Guess | None = None
    ) -> None:
        """`guess` is the encoding of any lines that are not UTF-8, where something else tells it."""
        self.raw = raw
        self._reading = reading
        self._lang = lang
        self._guess = guess
        self._sample = _sample(raw.data)
        self.is_hex = reading.format == "hex" or (
            reading.format is None and hexlines.looks_like_hex(self._sample.decode("latin-1").split("\n"))
        )
        self.legacy_encoding: str | None = None
        """Set once a line has turned out not to be UTF-8."""

    @cached_property
    def sample(self) -> Lines:
        """Decoded lines from all over the file, starting with its first."""
        return self._decode(self._sample, _UNNUMBERED, self._judge).lines

    def blocks(self) -> Iterator[tuple[Block, float]]:
        """The file's lines, and with each block how much of the file is done."""
        line = self.raw.first_line
        done = 0
        for data in _split(self.raw.data):
            block = self._decode(data, line, self._judge)
            line += len(block.lines)
            done += len(data)
            yield block, done / len(self.raw.data)

    @cached_property
    def guess(self) -> legacy.Guess:
        """The encoding of the lines that are not UTF-8."""
        if self._guess:
            return self._guess
        foreign = [line for line in self._sample.split(b"\n") if not is_utf8(line)]
        if len(foreign) < _LEGACY_SAMPLE_LINES and len(self._sample) < len(self.raw.data):
            foreign = self._foreign_lines()
        foreign = foreign[:: len(foreign) // _LEGACY_SAMPLE_LINES + 1]
        native = [line for line in self._sample.split(b"\n") if not line.isascii() and is_utf8(line)]
        # A few lines of any 8-bit file are valid UTF-8 by chance; they say nothing about its alphabet.
        known = (
            b"\n".join([*native[:_LEGACY_SAMPLE_LINES], b""]).decode()
            if len(native) * 4 >= len(foreign)
            else ""
        )
        return legacy.guess(b"\n".join([*foreign, b""]), known, self._lang)

    def _foreign_lines(self) -> list[bytes]:
        found = []
        for data in _split(self.raw.data):
            if not is_utf8(data):
                found += [line for line in data.split(b"\n") if not is_utf8(line)]
        return found

    @cached_property
    def _judge(self) -> Judge:
        judge = Judge()
        for _ in range(_LEARNING_ROUNDS):
            block = self._decode(self._sample, _UNNUMBERED, judge)
            contested, all_sure = judge.contested, block.sure.all()
            judge = Judge(block.lines.pick(np.flatnonzero(block.sure)), judge.tally)
            if not contested or all_sure:
                break
        return judge

    def _decode(self, data: bytes, first_line: int, judge: Judge) -> Block:
        block = self._decode_hex(data, first_line, judge) if self.is_hex else self._decode_text(data, judge)
        block.first_line = first_line
        block.lines = block.lines.composed()
        if self._reading.damaged_every and first_line != _UNNUMBERED:
            self._follow_schedule(block, judge)
        elif self._reading.repair:
            _repair(block, judge)
        return block

    def _decode_hex(self, data: bytes, first_line: int, judge: Judge) -> Block:
        words = hexlines.parse(data.decode("utf-8", "replace"), self.raw.name, first_line or None)
        ruling = judge.rule(BYTES_LAYER, len(words), hexlines.candidates(words))
        routes = np.where(ruling.lines.ends > ruling.lines.starts, ruling.steps, 0)
        return Block(_UNNUMBERED, ruling.lines, routes, ruling.sure, ruling.rivals)

    def _decode_text(self, data: bytes, judge: Judge) -> Block:
        utf8, invalid = mojibake.decode_utf8(data)
        block = Block.of(_UNNUMBERED, utf8)
        if not len(invalid) and self.legacy_encoding is None:
            return block
        self.legacy_encoding = self.guess.encoding
        eight_bit = Lines.from_text(legacy.decode(data, self.guess.encoding))
        # A line with some sound UTF-8 in it may be that, perhaps cut off, or be legacy text by chance.
        either = utf8.rows_with((utf8.codes > 0x7F) & (utf8.codes != _LOST))
        foreign = np.setdiff1d(invalid, either, assume_unique=True)
        block.rewrite(foreign, eight_bit.pick(foreign), steps.LEGACY)
        judge.count_unopposed(BYTES_LAYER, steps.LEGACY, len(foreign))
        if len(either):
            everyone = np.arange(len(either))
            candidates = [
                Candidate(steps.AS_IS, everyone, utf8.pick(either).composed()),
                Candidate(steps.LEGACY, everyone, eight_bit.pick(either)),
            ]
            block.apply(either, judge.rule(BYTES_LAYER, len(either), candidates))
        if self.guess.rival:
            rival = Lines.from_text(legacy.decode(data, self.guess.rival))
            rows = np.flatnonzero(block.routes).tolist()
            block.rivals.update({row: rival[row] for row in rows if rival[row] != eight_bit[row]})
        return block

    def _follow_schedule(self, block: Block, judge: Judge) -> None:
        numbers = np.arange(len(block.lines)) + block.first_line
        layers = np.sum([numbers % period == 0 for period in self._reading.damaged_every], axis=0)
        strays = []
        for layer in range(layers.max()):
            rows = np.flatnonzero(layers > layer)
            rows = np.intersect1d(rows, block.lines.rows_with(block.lines.codes > 0x7F))
            undone, invalid = mojibake.undo(block.lines.pick(rows), "latin-1")
            strays += [(row, block.lines[row]) for row in rows[invalid][:1].tolist()]
            block.rewrite(rows, undone, steps.UNDO["latin-1"])
        if strays:
            row, text = min(strays, key=lambda stray: stray[0])
            cause = f'"{text}" does not follow the schedule: it is not UTF-8 that was read as Latin-1'
            raise InputError(cause, self.raw.name, block.first_line + row)
        block.lines = block.lines.composed()
        # The schedule is the user's word, so damage outside it is pointed out but left alone.
        further = Block.of(block.first_line, block.lines)
        _repair(further, judge)
        block.rivals.update({row: further.lines[row] for row in np.flatnonzero(further.routes).tolist()})


def _repair(block: Block, judge: Judge) -> None:
    """Peel off one layer of mojibake after another, for as long as the judge prefers what lies beneath."""
    lines, rows = block.lines, np.arange(len(block.lines))
    for layer in range(steps.MAX_LAYERS):
        fitting = mojibake.possible_misreadings(lines)
        suspects = np.flatnonzero(fitting)
        if block.first_line == _UNNUMBERED:
            judge.count_unopposed(
                layer, steps.AS_IS, len(lines.rows_with(lines.codes > 0x7F)) - len(suspects)
            )
        if not len(suspects):
            return
        candidates = mojibake.candidates(lines.pick(suspects), fitting[suspects])
        ruling = judge.rule(layer, len(suspects), candidates)
        changed = block.apply(rows[suspects], ruling)
        lines, rows = ruling.lines.pick(changed), rows[suspects][changed]


def _split(data: bytes) -> Iterator[bytes]:
    start = 0
    while start < len(data):
        stop = data.find(b"\n", start + BLOCK_BYTES) + 1 or len(data)
        yield data[start:stop]
        start = stop


def _sample(data: bytes) -> bytes:
    """Whole lines from evenly spaced windows, so that a sorted list shows its whole alphabet."""
    if len(data) <= _SAMPLE_WINDOWS * _WINDOW_BYTES:
        return data
    windows = []
    stop = 0
    for window in range(_SAMPLE_WINDOWS):
        start = max(stop, data.rfind(b"\n", 0, len(data) * window // _SAMPLE_WINDOWS) + 1)
        stop = data.find(b"\n", start + _WINDOW_BYTES) + 1 or len(data)
        windows.append(data[start:stop])
    return b"".join(windows)
