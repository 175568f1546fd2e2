"""Open a source: work out its format, and give its lines decoded and split into columns."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

import numpy as np

from filippine.decoding import files
from filippine.decoding.document import Block, Document
from filippine.decoding.legacy import EncodingGuess
from filippine.decoding.lines import Array, Lines
from filippine.messages import Message, Remedy, message
from filippine.reading import formats
from filippine.reading.columns import Columns, Layout, RowDoubt, clipped
from filippine.reading.formats.hunspell.dictionary import Hunspell, is_dictionary
from filippine.reading.formats.plain import LikelyPlain, Plain
from filippine.reading.sources import Source, UnpackedSource
from filippine.reading.text import headings, sample
from filippine_models.errors import InputError
from filippine_models.reading import Reading

_BETWEEN_WORDS = [sign.encode() for sign in ",; \t|、"]
_LINES_IN_A_PIECE = 200
"""A block with fewer may lie wholly within a quoted cell."""
_SHARE_OF_STEMS = 0.25
"""About so much of the time for a Hunspell dictionary goes to its own lines."""


class ListReader:
    def __init__(self, source: Source, reading: Reading, lang: str | None, *, inflect: bool = False) -> None:
        """Without `inflect`, it gives only the words that the lines themselves spell."""
        self.name = source.name
        self.content = content = source.open(reading)
        raw = content.raw
        if not raw.data or raw.data.isspace():
            raise InputError(message("reading.empty"), source.name, 1)
        self.encoding = raw.encoding
        self._reading = reading = formats.options_for(content, reading)
        self._lang = lang
        self._taken: list[tuple[Block, float]] = []

        is_text = content.shape == "text" and not content.container
        dictionary = None
        if is_text and is_dictionary(raw.data, source.affix_file, reading.format):
            dictionary = Hunspell(source.name, source.affix_file, inflect=inflect)
        declared = dictionary.encoding if dictionary and dictionary.encoding != "utf-8" else None
        may_be_hex = is_text and not _starts_with_a_header(raw.data, reading)
        options = reading if may_be_hex else replace(reading, format="plain")
        self.document = Document(raw, options, lang=lang, guess=EncodingGuess(declared) if declared else None)
        # A line of megabytes is worth decoding only if it has something between its words.
        start = raw.data[: 1 << 20]
        if is_text and sum(map(start.count, _BETWEEN_WORDS)) * 200 <= len(start):
            files.refuse_long_lines(raw.data, raw.name)
        self._blocks = self.document.blocks()
        self.question: Message | None = None
        """What to ask, if the list was not understood. It is then read in the likeliest way."""
        self.layout = layout = dictionary or self._decide()
        if is_text and not layout.shares_lines:
            files.refuse_long_lines(raw.data, raw.name)

        self.format = content.container or ("hex" if self.document.is_hex else layout.name)
        self.notes = [*content.notes, *layout.notes]
        word_column = layout.columns.split(",").index("word")
        if layout.width is not None and layout.width <= word_column:
            cause = message("reading.too_few_columns", column=word_column + 1, width=layout.width)
            raise InputError(cause, self.name)
        self._lines = np.asarray(content.lines_of(word_column)) if content.lines_of else None

    def pieces(self) -> Iterator[tuple[Block, Columns, float]]:
        """Runs of lines, each with its columns and with how much of the list is done.

        After the last, those of a Hunspell dictionary come again with their inflections.
        """
        if not (isinstance(self.layout, Hunspell) and self.layout.inflects):
            yield from self._split_blocks()
            return
        blocks = {}
        for block, columns, done in self._split_blocks():
            blocks[block.first_line - 1] = block
            yield block, columns, done * _SHARE_OF_STEMS
        for first_row, columns, done in self.layout.inflections():
            yield blocks[first_row], columns, _SHARE_OF_STEMS + done * (1 - _SHARE_OF_STEMS)

    def words(self) -> Iterator[tuple[int, str]]:
        """Each word with its line. The reader is used up."""
        for block, columns, _ in self.pieces():
            yield from ((self.line_of(block, row), word) for row, word, _ in columns.entries())

    def line_of(self, block: Block, row: int) -> int:
        return block.first_line + row if self._lines is None else int(self._lines[block.first_line + row - 1])

    def lines_of(self, block: Block, columns: Columns) -> Array | None:
        """The line of the file for each word, or None if there is one word for each line."""
        if columns.rows is None and self._lines is None:
            return None
        rows = np.arange(len(block.lines)) if columns.rows is None else columns.rows
        return rows + block.first_line if self._lines is None else self._lines[rows + block.first_line - 1]

    def asides(self) -> Iterator[RowDoubt]:
        """The text outside the lines that were read."""
        yield from self.content.asides
        for title, content in self.content.other_sheets:
            cause = message("reading.on_another_sheet", Remedy("sheet", title), sheet=title)
            other = ListReader(UnpackedSource(content), replace(self._reading, columns=()), self._lang)
            yield from (RowDoubt(line - 1, word, cause, (word,)) for line, word in other.words())

    def close(self) -> None:
        """Let go of the file's bytes."""
        del self.document, self.content, self._blocks, self._taken

    def _split_blocks(self) -> Iterator[tuple[Block, Columns, float]]:
        # The sample's blocks go as one, so that all titles and headers are in the first piece.
        waiting = [block for block, _ in self._taken[:-1]]
        for block, done in chain(self._taken[-1:], self._blocks):
            waiting.append(block)
            is_long = len(block.lines) > _LINES_IN_A_PIECE
            if done == 1 or (is_long and self.layout.can_stop_after(block.lines)):
                block, waiting = waiting[0] if len(waiting) == 1 else Block.joined(waiting), []
                columns = self.layout.split(block.lines, block.first_line - 1)
                if self.question:  # It speaks for them all.
                    columns.unsure, columns.of_whole_columns = [], []
                columns.unsure += self._other_decodings(block, columns)
                yield block, columns, done

    def _decide(self) -> Layout:
        content = self.content
        if content.shape == "words" or self.document.is_hex:
            return Plain(has_comments=False)
        taken, self._taken = sample.take_sample(self.document, self._blocks, content)
        if content.shape == "text" and not self._reading.format and taken.is_bare:
            return LikelyPlain(taken)
        # The other formats take longer to import than a short list takes to read.
        from filippine.reading.decision import Decider

        layout, self.question = Decider(content, taken).decide(self._reading)
        return layout

    def _other_decodings(self, block: Block, columns: Columns) -> Iterator[RowDoubt]:
        """What the other credible decodings of a line make of its word."""
        doubts = {row: block.doubts[row] for row in sorted(block.doubts) if row not in columns.passed}
        if not doubts:
            return
        own_lines = Lines.from_list(block.lines[row] for row in doubts)
        other_lines = Lines.from_list(text for others in doubts.values() for text in others.texts)
        words, other_words = self.layout.words_in(own_lines), self.layout.words_in(other_lines)
        others_in_order = (other_words.get(at, []) for at in range(len(other_lines)))
        for at, (row, (texts, remedies)) in enumerate(doubts.items()):
            ours, theirs = words.get(at, []), list(islice(others_in_order, len(texts)))
            if ours and any(other != ours for other in theirs):
                doubted = [word for word in ours if not all(word in other for other in theirs)]
                instead = list(dict.fromkeys(word for word in chain(*theirs) if word not in ours))
                cause = _could_also_be(instead, *remedies)
                shown = doubted[0] if len(doubted) == 1 else block.lines[row].strip()
                yield RowDoubt(row, clipped(shown), cause, (*doubted, *instead))
            elif ours:
                cause = message("reading.could_also_be", *remedies, words=list(texts))
                yield RowDoubt(row, block.lines[row], cause, ())


def _starts_with_a_header(data: bytes, reading: Reading) -> bool:
    """Then the lines are no hex, however much a few of them look it."""
    cells = re.split("[\t;,]", data[:200].partition(b"\n")[0].decode(errors="replace"))
    return reading.format is None and len(cells) > 1 and headings.is_header(cells)


def _could_also_be(words: list[str], *remedies: Remedy) -> Message:
    if not words:
        return message("reading.could_be_no_word", *remedies)
    return message("reading.could_also_be", *remedies, words=list(map(clipped, words)))
