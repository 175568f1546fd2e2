"""The lines that the formats give their evidence on: all of a short list, and a fair part of a long one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random

from filippine.decoding.document import Block, Document
from filippine.decoding.lines import Lines
from filippine.reading import weights
from filippine.reading.content import Content
from filippine.reading.text import common_words, features
from filippine.reading.text.markers import Markers

SPREADSHEET_SUFFIXES = frozenset({".csv", ".tsv", ".tab"})
HEAD_LINES = 200
_SPREAD_LINES = 200
_LONGEST_LINE = 4000
_NEARLY_ALL = 0.96
"""With so many whole words, no format that cuts lines can come close."""
# `#;word;clue` is no comment, but a header.
_CONTENT = re.compile(r"(?m)^[^\S\n]*+(?:(?!<!--.*-->\s*$)[^#\s]|# *[;,\t])")
_JOINT = re.compile(r"\w[-/_#]+\w|[a-z][^\0-\u03ff]")
"""A sign or a change of script, either of which may part a word from its clue."""


@dataclass(frozen=True)
class Sample:
    preamble: list[str]
    """The comments that the list starts with."""
    first_row: int
    """Where the head starts."""
    head: Lines
    """Consecutive lines, from the first that is no comment."""
    spread: Lines
    """Lines from all over the rest."""
    suffixes: frozenset[str]
    is_a_column: bool
    """Whether the lines are the cells of a workbook."""

    @cached_property
    def lines(self) -> Lines:
        return Lines.from_text(self.head.text + self.spread.text)

    @cached_property
    def filled(self) -> list[str]:
        """The lines that are neither empty nor comments, without padding."""
        return [line.strip() for line in self.lines.to_list() if _CONTENT.match(line)]

    @cached_property
    def markers(self) -> Markers:
        return Markers(self.filled)

    @cached_property
    def alternates_languages(self) -> bool:
        """As when each word has its translation on the next line."""
        texts = [line for line in self.head.to_list() if _CONTENT.match(line)]
        # In a handful of lines, an odd one out speaks against pairs.
        may_be_pairs = len(texts) % 2 == 0 or len(texts) > 10
        return may_be_pairs and common_words.are_two_languages(texts[::2], texts[1::2])

    @property
    def is_bare(self) -> bool:
        """Whether it is single words with nothing to cut at, as most lists are."""
        has_gaps = "\n\n" in self.head.text.rstrip("\n")
        is_declared = bool(self.suffixes & SPREADSHEET_SUFFIXES) or any(":" in line for line in self.preamble)
        # The head of a long sorted list is all numbers and abbreviations, so the rest speaks for it.
        is_long = len(self.spread) * 2 > _SPREAD_LINES
        lines = [*self.filled[:1], *self.spread.to_list()] if is_long else self.filled
        are_whole = [features.single_entry_score(line) == 1 for line in lines]
        may_be_pairs = features.share(map(_JOINT.search, lines)) > weights.HALF
        return (
            not (has_gaps or is_declared or may_be_pairs or self.alternates_languages)
            and all(are_whole[:1])
            and features.mean(are_whole) >= _NEARLY_ALL
        )


def take_sample(
    document: Document, blocks: Iterator[tuple[Block, float]], content: Content
) -> tuple[Sample, list[tuple[Block, float]]]:
    """A sample, and the blocks that were read for it."""
    taken, preamble, first_row = [], [], 0
    texts: list[str] = []
    for block, done in blocks:
        taken.append((block, done))
        text = block.lines.text
        if not texts:
            start = found.start() if (found := _CONTENT.search(text)) else len(text)
            preamble += re.findall("#.*", text[:start])
            first_row += text.count("\n", 0, start)
            text = text[start:]
        texts += text.split("\n")[:-1]
        if len(texts) > HEAD_LINES:
            break
    is_whole = not taken or taken[-1][1] == 1
    rest = texts[HEAD_LINES:] if is_whole else document.sample.to_list()[first_row + HEAD_LINES :]
    rest = list(filter(None, rest))
    # With even steps, a list of words and clues on alternate lines would show only its words.
    spread = [rest[at] for at in sorted(Random(0).sample(range(len(rest)), min(len(rest), _SPREAD_LINES)))]
    head, is_a_column = _clipped(texts[:HEAD_LINES]), content.container == "workbook"
    return Sample(preamble, first_row, head, _clipped(spread), content.suffixes, is_a_column), taken


def _clipped(texts: list[str]) -> Lines:
    return Lines.from_list(text[:_LONGEST_LINE] for text in texts)
