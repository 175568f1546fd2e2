"""Open a source: work out its format, and give its lines decoded and split into columns."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath

import numpy as np

from filippine.decoding import files
from filippine.decoding.document import Block, Document
from filippine.decoding.legacy import Guess
from filippine.decoding.lines import Lines
from filippine.reading import hunspell, tables
from filippine.reading.layouts import Columns, Layout, Scored, Verbatim
from filippine.reading.records import find_delimiter
from filippine.reading.sources import Source
from filippine_models.errors import InputError
from filippine_models.rules import Reading

_FORMAT_SAMPLE_LINES = 1000
_BARE_SCORE = re.compile(r'[^;,\t"]+[;,\t] *-?\d+(?:\.\d+)?\s*')
SPREADSHEET_SUFFIXES = {".csv", ".tsv", ".tab"}


class ListReader:
    def __init__(self, source: Source, reading: Reading, lang: str | None) -> None:
        self.name = source.name
        raw = source.read(reading.encoding)
        if not raw.data or raw.data.isspace():
            raise InputError("the word list is empty", source.name, 1)
        self.encoding = raw.encoding
        reading = replace(reading, format=source.format or reading.format)
        dictionary = _as_hunspell(source, reading, raw.data)
        declared = dictionary.encoding if dictionary and dictionary.encoding != "utf-8" else None
        self.document = Document(raw, reading, lang=lang, guess=Guess(declared) if declared else None)
        self.layout = dictionary or self._layout(source, reading)
        self.format = "hex" if self.document.is_hex else self.layout.name

    def pieces(self) -> Iterator[tuple[Block, Columns, float]]:
        """Runs of lines, each with its columns and with how much of the list is done."""
        blocks = self.document.blocks()
        if not self.layout.by_block:
            blocks = iter([(_joined([block for block, _ in blocks]), 1.0)])
        for block, done in blocks:
            yield block, self.layout.split(block.lines), done

    def _layout(self, source: Source, reading: Reading) -> Layout:
        if source.verbatim or self.document.is_hex:
            return Verbatim()
        if reading.format == "plain":
            return Layout()
        sample = [line for line in Layout().split(self.document.sample).words.to_list() if line.strip()]
        sample = sample[:-1][:: len(sample) // _FORMAT_SAMPLE_LINES + 1] + sample[-1:]
        suffixes = {suffix.lower() for suffix in PurePath(source.name).suffixes}
        is_table = reading.format == "table" or bool(suffixes & SPREADSHEET_SUFFIXES)
        delimited, spaced = Scored(spaced=False), Scored(spaced=True)
        if reading.format == "scored":
            return max(delimited, spaced, key=lambda layout: layout.share_of(sample))
        # Titles, quotes and clues need the table reader. A bare `word;50` can go through in bulk.
        bare = (
            sample
            and all(_BARE_SCORE.fullmatch(line) for line in sample)
            and not tables.TOTAL.match(sample[-1])
        )
        if bare and not is_table:
            return delimited
        if delimiter := find_delimiter(sample, is_table):
            return tables.Table(delimiter, source.name)
        if spaced.share_of(sample) > 0.5:
            return tables.Table(" ", source.name) if tables.is_header(sample[0].split()) else spaced
        return Layout()


def _as_hunspell(source: Source, reading: Reading, data: bytes) -> hunspell.Hunspell | None:
    affix_file = source.affix_file
    has_affixes = affix_file is not None and affix_file.is_file()
    if reading.format is None:
        head = data[:4096].decode("latin-1").lstrip().split("\n")
        # Crossword programs name their plain and scored lists .dic too.
        counted = hunspell.is_count(head[0]) and (affix_file is not None or _has_flags(head))
        if not (has_affixes or counted):
            return None
    elif reading.format != "hunspell":
        return None
    return hunspell.Hunspell(files.read_file(str(affix_file)).data if has_affixes else b"", str(affix_file))


def _has_flags(head: list[str]) -> bool:
    return head[0].strip().isdecimal() and sum("/" in line for line in head) * 4 > len(head)


def _joined(blocks: list[Block]) -> Block:
    first = blocks[0].first_line
    return Block(
        first,
        Lines.from_text("".join(block.lines.text for block in blocks)),
        np.concatenate([block.routes for block in blocks]),
        np.concatenate([block.sure for block in blocks]),
        {block.first_line - first + row: text for block in blocks for row, text in block.rivals.items()},
    )
