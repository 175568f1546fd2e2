"""Decode a whole file, a block of lines at a time: its encoding, hex lines, then damage."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from filippine.decoding import hexlines, legacy, mojibake, recoding, steps
from filippine.decoding.block import Block as Block
from filippine.decoding.block import OtherReadings
from filippine.decoding.cost_model import BYTES_LAYER, CandidateText, CostModel
from filippine.decoding.fields import SplitFields, has_fields
from filippine.decoding.files import RawText, decode_start, is_utf8
from filippine.decoding.lines import Lines
from filippine.decoding.plausible import is_plausible
from filippine.decoding.recoding import Recodings
from filippine.decoding.repair import Repairer
from filippine.messages import Remedy, message
from filippine_models.errors import InputError
from filippine_models.reading import Reading

# Small enough that a block's arrays stay in the processor's cache, large enough to hide numpy's overhead.
BLOCK_BYTES = 1 << 19
_SAMPLE_WINDOWS = 256
_WINDOW_BYTES = 1 << 10
_LEGACY_SAMPLE_LINES = 2000
_LEARNING_ROUNDS = 3
_LOST = 0xFFFD
_UNNUMBERED = 0
"""The first line of a sample, whose lines come from all over the file."""


class Document:
    """One file's lines. What holds for the whole file is learned first, from a sample."""

    def __init__(
        self,
        raw: RawText,
        reading: Reading,
        *,
        lang: str | None = None,
        guess: legacy.EncodingGuess | None = None,
        recodings: Recodings | None = None,
    ) -> None:
        """`guess` and `recodings` are for when something else tells them, such as the rest of the file."""
        self.raw = raw
        self._reading = reading
        self._lang = lang
        self._guess = guess
        self._recodings = recodings
        self._sample = _sample(raw.data)
        detection = hexlines.HexDetection(reading.format == "hex", is_uncertain=False)
        if reading.format is None:
            detection = hexlines.detect(self._sample.decode("latin-1").split("\n"))
        self.is_hex, self.hex_is_uncertain = detection
        self.legacy_encoding: str | None = None
        """Set once a line has turned out not to be UTF-8."""

    @cached_property
    def sample(self) -> Lines:
        """Decoded lines from all over the file, starting with its first."""
        return self._decode(self._sample, _UNNUMBERED, self._repairer).lines

    def blocks(self) -> Iterator[tuple[Block, float]]:
        """The file's lines, and with each block how much of the file is done."""
        line = self.raw.first_line
        done = 0
        for data in _split(self.raw.data):
            block = self._decode(data, line, self._repairer)
            line += len(block.lines)
            done += len(data)
            if done == len(self.raw.data) and self.raw.ends_abruptly:
                self._doubt_the_end(block, data)
            yield block, done / len(self.raw.data)

    @cached_property
    def guess(self) -> legacy.EncodingGuess | None:
        """The encoding of the lines that are not UTF-8. None if they are only cut off."""
        if self._guess or self._is_truncated_utf8:
            return self._guess
        foreign = self._non_utf8_lines[:: len(self._non_utf8_lines) // _LEGACY_SAMPLE_LINES + 1]
        native = self._utf8_lines
        # A few lines of any 8-bit file are valid UTF-8 by chance; they say nothing about its alphabet.
        known = native[:_LEGACY_SAMPLE_LINES] if len(native) * 4 >= len(foreign) else []
        return legacy.guess(b"\n".join([*foreign, b""]), b"\n".join([*known, b""]).decode(), self._lang)

    @cached_property
    def _utf8_lines(self) -> list[bytes]:
        """The lines of the sample that are UTF-8 beyond ASCII."""
        return [line for line in self._sample.split(b"\n") if not line.isascii() and is_utf8(line)]

    @cached_property
    def _non_utf8_lines(self) -> list[bytes]:
        """The lines that are not UTF-8: those of the sample if it has enough, or else all."""
        sampled = _not_utf8(self._sample)
        if len(sampled) >= _LEGACY_SAMPLE_LINES:
            return sampled
        return [line for data in _split(self.raw.data) for line in _not_utf8(data)]

    @cached_property
    def _is_truncated_utf8(self) -> bool:
        """Whether the only lines that are not UTF-8 are those that stop within a letter."""
        native = b"\n".join(self._utf8_lines)
        return not self._guess and all(_is_truncated(line, native) for line in self._non_utf8_lines)

    @cached_property
    def recodings(self) -> Recodings:
        """The legacy encodings that the file shows as Latin-1."""
        if self._recodings is not None:
            return self._recodings
        # A file that is itself in a legacy encoding was not misread and saved anew.
        is_unicode = self.raw.encoding.startswith("utf") and (
            is_utf8(self._sample) or self._is_truncated_utf8
        )
        if self.is_hex or not is_unicode or not self._reading.repair or self._sample.isascii():
            return Recodings()
        sample = Block.of(_UNNUMBERED, Lines.from_text(self._sample.decode(errors="replace")).composed())
        fields = SplitFields(sample, sample.lines.beyond_ascii() if has_fields(sample.lines) else None)
        return recoding.detect(fields.block.lines, fields.leading, self._lang)

    @cached_property
    def _repairer(self) -> Repairer:
        learner = Repairer(CostModel(lang=self._lang), recodings=self.recodings, is_learning=True)
        for _ in range(_LEARNING_ROUNDS):
            model = learner.model
            block = self._decode(self._sample, _UNNUMBERED, learner)
            sure_lines = block.lines.pick(np.flatnonzero(block.sure))
            learner.model = CostModel(sure_lines, model.step_counts, self._lang)
            if not model.had_choices or block.sure.all():
                break
        return replace(learner, is_learning=False)

    def _decode(self, data: bytes, first_line: int, repairer: Repairer) -> Block:
        model = repairer.model
        block = self._decode_hex(data, first_line, model) if self.is_hex else self._decode_text(data, model)
        block.first_line = first_line
        block.lines = block.lines.composed()
        if self._reading.damaged_every and first_line != _UNNUMBERED:
            self._follow_schedule(block, repairer)
        elif self._reading.repair:
            repairer.repair(block)
        if self.hex_is_uncertain and first_line != _UNNUMBERED:
            self._doubt_the_format(block, data)
        return block

    def _doubt_the_format(self, block: Block, data: bytes) -> None:
        written = data.decode("utf-8", "replace").split("\n")[:-1]
        others = dict(enumerate(written)) if self.is_hex else hexlines.readings(written)
        for row, other in others.items():
            if block.lines[row].strip():
                block.doubt(row, other, Remedy("format", "plain" if self.is_hex else "hex"))

    def _doubt_the_end(self, block: Block, data: bytes) -> None:
        """A last line that was read as legacy text, such as `CAFÃ`, may still be UTF-8 that was cut off."""
        line = data[:-1].rpartition(b"\n")[2]
        if not _partial_letter(line) or self._guess or self._is_truncated_utf8:
            return
        other_foreign_lines = len(self._non_utf8_lines) - 1
        if len(self._utf8_lines) >= other_foreign_lines:
            block.doubt(len(block.lines) - 1, line.decode(errors="replace"), Remedy("encoding"))

    def _decode_hex(self, data: bytes, first_line: int, model: CostModel) -> Block:
        words = hexlines.parse(data.decode("utf-8", "replace"), self.raw.name, first_line or None)
        chosen = model.choose(BYTES_LAYER, len(words), hexlines.candidates(words))
        routes = np.where(chosen.lines.ends > chosen.lines.starts, chosen.steps, 0)
        doubts = {row: OtherReadings((text,)) for row, text in chosen.rivals.items()}
        return Block(_UNNUMBERED, chosen.lines, routes, chosen.sure, doubts)

    def _decode_text(self, data: bytes, model: CostModel) -> Block:
        utf8, invalid = mojibake.decode_utf8(data)
        block = Block.of(_UNNUMBERED, utf8)
        if not len(invalid) and self.legacy_encoding is None:
            return block
        guess = self.guess
        if guess is None:
            return Block.of(_UNNUMBERED, Lines.from_text(data.decode(errors="replace")))
        self.legacy_encoding = guess.encoding
        eight_bit = Lines.from_text(legacy.decode(data, guess.encoding))
        # A line with some sound UTF-8 in it may be that, perhaps cut off, or be legacy text by chance.
        either = utf8.rows_with((utf8.codes > 0x7F) & (utf8.codes != _LOST))
        foreign = np.setdiff1d(invalid, either, assume_unique=True)
        block.rewrite(foreign, eight_bit.pick(foreign), steps.LEGACY)
        model.count_unambiguous(BYTES_LAYER, steps.LEGACY, len(foreign))
        if len(either):
            everyone = np.arange(len(either))
            candidates = [
                CandidateText(steps.AS_IS, everyone, utf8.pick(either).composed()),
                CandidateText(steps.LEGACY, everyone, eight_bit.pick(either)),
            ]
            block.apply(either, model.choose(BYTES_LAYER, len(either), candidates))
        rivals = {encoding: Lines.from_text(legacy.decode(data, encoding)) for encoding in guess.rivals}
        for row in np.flatnonzero(block.routes).tolist() if rivals else ():
            if others := {lines[row]: name for name, lines in rivals.items() if lines[row] != eight_bit[row]}:
                remedies = tuple(Remedy("encoding", name) for name in others.values())
                block.doubts[row] = OtherReadings(tuple(others), remedies)
        return block

    def _follow_schedule(self, block: Block, repairer: Repairer) -> None:
        numbers = np.arange(len(block.lines)) + block.first_line
        layers = np.sum([numbers % period == 0 for period in self._reading.damaged_every], axis=0)
        off_schedule = []
        for layer in range(layers.max()):
            rows = np.flatnonzero(layers > layer)
            rows = np.intersect1d(rows, block.lines.beyond_ascii())
            undone, invalid = mojibake.undo(block.lines.pick(rows), "latin-1")
            off_schedule += [(row, block.lines[row]) for row in rows[invalid][:1].tolist()]
            block.rewrite(rows, undone, steps.UNDO["latin-1"])
        if off_schedule:
            row, text = min(off_schedule, key=lambda stray: stray[0])
            cause = message("decoding.off_schedule", text=text)
            raise InputError(cause, self.raw.name, block.first_line + row)
        block.lines = block.lines.composed()
        # The schedule is the user's word, so damage outside it is pointed out but left alone.
        further = Block.of(block.first_line, block.lines)
        repairer.repair(further)
        for row in np.flatnonzero(further.routes).tolist():
            block.doubt(row, further.lines[row])


def _partial_letter(line: bytes) -> bytes:
    """The first bytes of a letter that end a line of otherwise valid UTF-8. Empty for any other line."""
    text = decode_start(line, "utf-8")
    return b"" if text is None else line.removeprefix(text.encode())


def _is_truncated(line: bytes, utf8_text: bytes) -> bool:
    """Whether UTF-8 stops within a letter, as a broken download or a field of fixed size leaves it.

    Latin-1 `café` has the same shape, so `utf8_text`, the valid lines of the file, must tell the two apart.
    """
    if not (partial := _partial_letter(line)):
        return False
    starts_a_known_letter = partial in utf8_text + line.removesuffix(partial)
    return starts_a_known_letter or not is_plausible(legacy.decode(line, "cp1252").rpartition(" ")[2])


def _not_utf8(data: bytes) -> list[bytes]:
    return [] if is_utf8(data) else [line for line in data.split(b"\n") if not is_utf8(line)]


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
