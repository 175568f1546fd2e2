"""`repair`."""

import gzip
import os
import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import PurePath
from typing import Unpack

import numpy as np

from filippine import atomic
from filippine.decoding import steps
from filippine.decoding.document import Block
from filippine.decoding.lines import NEWLINE
from filippine.lexicon.build import Built, build
from filippine.lexicon.index import Index
from filippine.lexicon.index_bytes import Store
from filippine.lexicon.lexicon import WordSource, checked, open_source
from filippine.reading import tables
from filippine.reading.reader import SPREADSHEET_SUFFIXES, ListReader
from filippine.reading.records import DELIMITERS
from filippine.reading.sources import FileSource
from filippine.reading.spreadsheet import defused
from filippine.spelling.rules import overridden
from filippine.spelling.speller import speller_for
from filippine_models.entry import Change, Duplicate, Repaired, RepairReport
from filippine_models.errors import InputError
from filippine_models.rules import ListFormat, Reading, RuleOptions, Rules

_EXAMPLES = 5


def repair(
    words: WordSource,
    output: str | os.PathLike[str] | None = None,
    *,
    in_place: bool = False,
    encoding: str | None = None,
    repair: bool = True,
    damaged_every: Sequence[int] = (),
    format: ListFormat | None = None,
    progress: Callable[[str, float], None] | None = None,
    **rules: Unpack[RuleOptions],
) -> Repaired:
    """A list as clean text, line for line, and a report. Also writes it as UTF-8 to `output`, or in place.

    The rules decide only which entries count as duplicates.
    """
    source = open_source(words)
    if in_place:
        if not isinstance(source, FileSource):
            raise InputError("only a file can be repaired in place", source.name)
        if output is not None and not atomic.same_file(output, source.name):
            raise InputError("give either another file to write or --in-place, not both")
        output = source.name
    elif output is not None and atomic.same_file(output, source.name):
        raise InputError("this is the list itself; use --in-place to overwrite it", os.fspath(output))
    if output is not None and source.affix_file:
        atomic.refuse_overwriting(output, [str(source.affix_file)])

    reading = checked(Reading(encoding, repair, tuple(damaged_every), format))
    speller = speller_for(overridden(Rules(), rules))
    reader = ListReader(source, reading, speller.lang)
    original = reader.document.raw.data
    blocks: list[str] = []

    def keep(block: Block, done: float) -> None:
        blocks.append(block.lines.text)
        if progress:
            progress(source.name, done)

    built = build(reader, reading, speller, keep)
    text = "".join(blocks)
    if reader.format == "hex":
        text = _tidied_hex(text, original)
    index = Index(source.name, built.summary, Store(built.sections), speller)
    report = _report(index, built, original, text.encode(), reader.encoding)
    suffixes = {suffix.lower() for suffix in PurePath(output or "").suffixes}
    if isinstance(reader.layout, tables.Table):
        text = defused(text, reader.layout.delimiter)
    elif suffixes & SPREADSHEET_SUFFIXES:
        text = defused(text, DELIMITERS)
    if output is not None:
        atomic.save(output, gzip.compress(text.encode(), 6, mtime=0) if ".gz" in suffixes else text.encode())
    return Repaired(text, report)


def _tidied_hex(text: str, original: bytes) -> str:
    """Put the comment lines back, and mark control characters as lost so that the result is a text file."""
    text = re.sub("[\x00-\x08\x0e-\x1f]", "\ufffd", text)
    if b"#" not in original:
        return text
    pairs = zip(text.split("\n"), original.decode("utf-8", "replace").split("\n"), strict=True)
    return "\n".join(line or before for line, before in pairs)


def _report(index: Index, built: Built, original: bytes, repaired: bytes, file_encoding: str) -> RepairReport:
    legacy = built.summary["legacy_encoding"]
    stored = built.sections.get("routes")
    routes = np.frombuffer(stored, np.uint32)[1:] if stored else np.zeros(built.summary["lines"], np.uint32)
    encodings: Counter[str] = Counter()
    repairs: Counter[str] = Counter()
    examples: dict[int, tuple[str, ...]] = {}
    for route, count in zip(
        *(column.tolist() for column in np.unique(routes, return_counts=True)), strict=True
    ):
        taken = steps.describe(route, legacy)
        decoded = [step.removeprefix("decode ") for step in taken if step.startswith("decode ")]
        encodings[decoded[0] if decoded else file_encoding] += count
        if undone := taken[len(decoded) :]:
            repairs[", ".join(undone)] += count
            examples |= dict.fromkeys((np.flatnonzero(routes == route)[:_EXAMPLES] + 1).tolist(), taken)
    lines = sorted(examples)
    changes = zip(lines, _lines_of(original, lines), _lines_of(repaired, lines), strict=True)
    duplicates = np.concatenate([np.zeros((0, 2), np.uint32), *built.duplicates])
    return RepairReport(
        source=index.name,
        format=built.summary["format"],
        lines=built.summary["lines"],
        words=sum(index.sizes.values()),
        encodings=dict(encodings.most_common()),
        repaired=repairs.total(),
        repairs=dict(repairs.most_common()),
        repair_examples=tuple(Change(line, before, after, examples[line]) for line, before, after in changes),
        duplicates=len(duplicates),
        duplicate_examples=tuple(
            Duplicate(line, index.word(line), first)
            for line, first in duplicates[np.argsort(duplicates[:, 0])[:_EXAMPLES]].tolist()
        ),
        doubtful=built.summary["doubts"],
        doubts=tuple(index.doubts()),
        notes=tuple(built.summary["notes"]),
    )


def _lines_of(data: bytes, lines: list[int]) -> list[str]:
    bounds = np.concatenate(([-1], np.flatnonzero(np.frombuffer(data, np.uint8) == NEWLINE)))
    return [data[bounds[line - 1] + 1 : bounds[line]].decode("utf-8", "backslashreplace") for line in lines]
