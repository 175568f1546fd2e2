"""The formats of word lists: a module each, and a line for each in `filippine_models.reading.LIST_FORMATS`.

`cards` is a short example. A module is imported when it is first tried, since importing them all takes
longer than reading a plain list.
"""

from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING

from filippine.decoding import files
from filippine.decoding.files import RawText
from filippine.reading import weights
from filippine.reading.columns import Proposal
from filippine.reading.content import Content, PuzzleReader
from filippine_models.reading import LIST_FORMATS, FormatEntry, FormatStep, ListFormat, Reading

if TYPE_CHECKING:
    from filippine.reading.detect.proposer import Proposer

_OFFICE_MAGIC = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1")


def _to_try(chosen: ListFormat | None, *steps: FormatStep) -> list[FormatEntry]:
    return [format for format in LIST_FORMATS if format.step in steps and chosen in (None, *format.names)]


def unpack(
    text: bytes | RawText, name: str, reading: Reading, suffixes: frozenset[str], puzzles: PuzzleReader | None
) -> Content:
    """A file's lines: out of a workbook, a document, JSON or a puzzle, or else as they stand."""
    if isinstance(text, bytes):
        if text.startswith(_OFFICE_MAGIC):
            from filippine.reading.formats.office import archives

            if content := archives.unpack(text, name, reading.sheet):
                return content
        text = files.from_bytes(text, name, reading.encoding, long_lines=True)
    packed = Content(text, suffixes=suffixes)
    modules = (import_module(format.module, __name__) for format in _to_try(reading.format, "unpack"))
    return next(filter(None, (module.unpack(packed, reading, puzzles) for module in modules)), packed)


def options_for(content: Content, reading: Reading) -> Reading:
    """Less those that are meant for some other list."""
    if content.columns:
        return replace(reading, format=None, columns=content.columns)
    if content.shape == "sheet":
        applies = reading.format in ("words", "tabs", "table", "cards")
    elif content.shape == "text":
        is_decoded = not content.container and _to_try(reading.format, "decode")
        applies = bool(is_decoded or _to_try(reading.format, "propose", "fallback"))
    else:
        applies = reading.format == content.container
    return reading if applies else replace(reading, format=None)


def proposals(proposer: "Proposer") -> list[Proposal]:
    """Each format's reading of the sample, up to the first that the file itself declares."""
    found: list[Proposal] = []
    for format in _to_try(proposer.chosen, "propose", "fallback"):
        if format.step == "fallback" and any(proposal.is_conclusive for proposal in found):
            continue
        found += import_module(format.module, __name__).propose(proposer)
        if any(proposal.evidence >= weights.DECLARED for proposal in found):
            break
    return found
