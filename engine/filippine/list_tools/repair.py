"""`repair`."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from heapq import nsmallest
from typing import Unpack

import numpy as np

from filippine import atomic
from filippine.decoding import files, steps
from filippine.decoding.document import Block
from filippine.decoding.lines import NEWLINE, Array
from filippine.lexicon.build import build
from filippine.lexicon.index_bytes import IndexBytes
from filippine.lexicon.list_index import ListIndex
from filippine.list_tools import clean_text
from filippine.output import writer
from filippine.reading.columns import Columns
from filippine.reading.opening import WordSource, checked, column_names, open_source
from filippine.reading.reader import ListReader
from filippine.reading.sources import FileSource, Source
from filippine.spelling.rules import overridden
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError
from filippine_models.list_tools import Change, Duplicate, Repaired, RepairReport
from filippine_models.reading import ListFormat, Reading
from filippine_models.rules import RuleOptions, Rules

_EXAMPLES = 5
_AFFIXES_TOO = "for Hunspell to read this list, save its .aff file as UTF-8 too, with SET UTF-8"


def repair(
    words: WordSource,
    output: str | os.PathLike[str] | None = None,
    *,
    in_place: bool = False,
    force: bool = False,
    encoding: str | None = None,
    repair: bool = True,
    damaged_every: Sequence[int] = (),
    format: ListFormat | None = None,
    columns: str | Sequence[str] | None = None,
    sheet: str | int | None = None,
    progress: Callable[[str, float], None] | None = None,
    **rules: Unpack[RuleOptions],
) -> Repaired:
    """A list as clean text, line for line, and a report. Also writes it as UTF-8 to `output`, or in place.

    JSON stays JSON. A workbook or a document gives its text, and is never overwritten. The rules decide only
    which entries count as duplicates. What `output` held is kept unless `force` is set; in place, the
    original always is.
    """
    source = open_source(words)
    target = _target(source, output, in_place)
    sheet = None if sheet is None else str(sheet)
    reading = checked(
        Reading(encoding, repair, tuple(damaged_every), format, None, column_names(columns), sheet)
    )
    speller = speller_for(overridden(Rules(), rules))
    reader = ListReader(source, reading, speller.lang)
    content = reader.content
    if in_place and content.container in ("workbook", "document"):
        raise InputError(
            f"a {content.container} cannot be repaired in place; write its text with -o", source.name
        )
    blocks: list[Block] = []

    def keep(block: Block, columns: Columns, done: float) -> None:
        blocks.append(clean_text.slimmed(block))
        if progress:
            progress(source.name, done)

    built = build(reader, reading, speller, keep)
    index = ListIndex(source.name, built.summary, IndexBytes(built.sections), speller)
    whole = Block.joined(blocks)
    report = _report(index, reader, content.raw.data, whole)
    text = clean_text.clean_text(whole.lines.text, content, reader, built.summary["legacy_encoding"], target)
    if target is not None:
        # Hunspell itself would misread the new file, until the affix file says that it is UTF-8.
        if in_place and reader.format == "hunspell" and not files.is_utf8(content.raw.data):
            report = replace(report, notes=(*report.notes, _AFFIXES_TOO))
        data = clean_text.encoded(text, target)
        if kept := writer.rewrite(target, data) if in_place else writer.write(target, data, force=force):
            report = replace(report, backup=str(kept.copy))
    return Repaired(text, report)


def _target(source: Source, output: str | os.PathLike[str] | None, in_place: bool) -> str | None:
    if in_place:
        if not isinstance(source, FileSource):
            raise InputError("only a file can be repaired in place", source.name)
        if output is not None and not atomic.same_file(output, source.name):
            raise InputError("give either another file to write or --in-place, not both")
        return source.name
    if output is None:
        return None
    if atomic.same_file(output, source.name):
        raise InputError("this is the list itself; use --in-place to overwrite it", os.fspath(output))
    clean_text.check_target(os.fspath(output), [source])
    return os.fspath(output)


def _report(index: ListIndex, reader: ListReader, original: bytes, whole: Block) -> RepairReport:
    summary = index.summary
    encodings: Counter[str] = Counter()
    repairs: Counter[str] = Counter()
    examples: dict[int, tuple[str, ...]] = {}
    for route, lines in zip(
        *(column.tolist() for column in np.unique(whole.routes, return_counts=True)), strict=True
    ):
        taken = steps.describe(route, summary["legacy_encoding"])
        decoded = [step.removeprefix("decode ") for step in taken if step.startswith("decode ")]
        encodings[decoded[0] if decoded else reader.encoding] += lines
        if undone := taken[len(decoded) :]:
            repairs[", ".join(undone)] += lines
            examples |= dict.fromkeys(np.flatnonzero(whole.routes == route)[:_EXAMPLES].tolist(), taken)
    rows = sorted(examples)
    changes = zip(rows, _lines_of(original, rows), _lines_of(whole.lines.text.encode(), rows), strict=True)
    duplicates = index.duplicates()
    return RepairReport(
        source=index.name,
        format=summary["format"],
        lines=summary["lines"],
        words=sum(index.sizes.values()),
        encodings=dict(encodings.most_common()),
        repaired=repairs.total(),
        repairs=dict(repairs.most_common()),
        repair_examples=tuple(
            Change(reader.line_of(whole, row), before, after, examples[row]) for row, before, after in changes
        ),
        duplicates=len(duplicates),
        duplicate_examples=tuple(
            Duplicate(index.line(later), index.word(later), index.line(first))
            for later, first in nsmallest(_EXAMPLES, duplicates)
        ),
        doubtful=summary["doubts"],
        doubts=tuple(index.doubts()),
        notes=tuple(summary["notes"]),
    )


def _lines_of(data: bytes, rows: list[int]) -> list[str]:
    bounds: Array = np.concatenate(([-1], np.flatnonzero(np.frombuffer(data, np.uint8) == NEWLINE)))
    return [data[bounds[row] + 1 : bounds[row + 1]].decode("utf-8", "backslashreplace") for row in rows]
