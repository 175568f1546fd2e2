"""The formats of word lists: a module each, and a line for each in `FORMATS`. `numbered` is a short example.

A module is imported when it is first tried, since importing them all takes longer than reading a plain list.
"""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple

from filippine.reading import weights
from filippine.reading.content import Content, PackedText
from filippine.reading.detect.decision import Proposal
from filippine_models.reading import ListFormat

if TYPE_CHECKING:
    from filippine.reading.detect.proposer import Proposer

Step = Literal["unpack", "decode", "propose", "fallback"]
"""When a format is tried, and what its module has:

unpack    first, since its entries are not the file's lines: `unpack(PackedText) -> Content | None`
decode    while the bytes are decoded, since it decides their encoding. `ListReader` calls these by name
propose   on a sample of the decoded lines: `propose(Proposer) -> Iterator[Proposal]`
fallback  the same, unless a table has proved conclusive
"""


class FormatEntry(NamedTuple):
    module: str
    step: Step
    names: tuple[ListFormat, ...]
    """The values of the option `format` under which it is tried. Without the option, all formats are."""


FORMATS = (
    FormatEntry(".puzzles", "unpack", ("puzzle",)),
    FormatEntry(".json", "unpack", ("json",)),
    FormatEntry(".hunspell", "decode", ("hunspell",)),
    FormatEntry("filippine.decoding.hexlines", "decode", ("hex",)),
    FormatEntry(".anki", "propose", ("anki",)),
    FormatEntry(".plain", "propose", ("plain",)),
    FormatEntry(".named_fields", "propose", ("alternating",)),
    FormatEntry(".side_by_side", "propose", ("numbered",)),
    FormatEntry(".delimited", "propose", ("table", "tabs", "semicolons", "commas", "bars", "scored")),
    FormatEntry(".spaced_table", "propose", ("table", "scored")),
    FormatEntry(".numbered", "fallback", ("numbered",)),
    FormatEntry(".scored", "fallback", ("scored",)),
    FormatEntry(".pairs", "fallback", ("pairs",)),
    FormatEntry(".spaced", "fallback", ("spaced",)),
    FormatEntry(".alternating", "fallback", ("alternating",)),
    FormatEntry(".words", "propose", ("words",)),
    FormatEntry(".cards", "propose", ("cards",)),
)
"""Of two with equal evidence, the earlier wins."""


def unpack(text: PackedText) -> Content:
    """The lines that the first format to know this text finds in it, or else its own."""
    for format in _allowed(text.reading.format, "unpack"):
        content: Content | None = import_module(format.module, __name__).unpack(text)
        if content:
            return content
    return Content(text.raw, suffixes=text.suffixes)


def proposals(proposer: Proposer) -> list[Proposal]:
    """Each format's reading of the sample, up to the first that the file itself declares."""
    found: list[Proposal] = []
    for format in _allowed(proposer.chosen, "propose", "fallback"):
        if format.step == "fallback" and any(proposal.is_conclusive for proposal in found):
            continue
        found += import_module(format.module, __name__).propose(proposer)
        if any(proposal.evidence >= weights.DECLARED for proposal in found):
            break
    return found


def _allowed(chosen: ListFormat | None, *steps: Step) -> Iterator[FormatEntry]:
    return (format for format in FORMATS if format.step in steps and chosen in (None, *format.names))
