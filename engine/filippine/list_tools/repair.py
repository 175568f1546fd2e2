"""Write a list as clean UTF-8, line for line, and report what was changed."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from heapq import nsmallest
from pathlib import Path

import numpy as np

from filippine import atomic
from filippine.cache import SectionStore
from filippine.decoding import files, steps
from filippine.decoding.document import Block
from filippine.decoding.files import RawText
from filippine.decoding.lines import NEWLINE, Array, Lines
from filippine.lexicon.build import build
from filippine.lexicon.list_index import ListIndex
from filippine.list_tools import clean_text
from filippine.messages import Remedy, message
from filippine.output import writer
from filippine.reading.columns import Columns
from filippine.reading.reader import ListReader
from filippine.reading.sources import FileSource, Source
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError
from filippine_models.list_tools import Change, Duplicate, Repaired, RepairReport
from filippine_models.reading import Reading
from filippine_models.rules import Rules

_EXAMPLES = 5


def repair_list(
    source: Source,
    reading: Reading,
    rules: Rules,
    target: str | None,
    progress: Callable[[str, float], None] | None,
    *,
    in_place: bool,
    force: bool,
) -> Repaired:
    speller = speller_for(rules)
    reader = ListReader(source, reading, speller.lang)
    content = reader.content
    if in_place and content.container in ("workbook", "document"):
        raise InputError(message("list_tools.not_text_in_place", Remedy("output")), source.name)
    blocks: list[Block] = []

    def keep(block: Block, columns: Columns, done: float) -> None:
        # Only the text is kept, since the arrays that were made of it are several times its size.
        blocks.append(replace(block, lines=Lines.from_text(block.lines.text)))
        if progress:
            progress(source.name, done)

    built = build(reader, reading, speller, keep)
    index = ListIndex(source.name, built.summary, SectionStore(built.sections), speller)
    whole = Block.joined(blocks)
    report = _report(index, reader, content.raw.data, whole)
    text = clean_text.clean_text(whole.lines.text, content, reader, built.summary["legacy_encoding"], target)
    if reader.format == "hunspell":
        notes = _hunspell_notes(source, index, content.raw, target)
        report = replace(report, notes=(*report.notes, *notes))
    if target is not None:
        data = clean_text.encoded(text, target)
        if kept := writer.rewrite(target, data) if in_place else writer.write(target, data, force=force):
            report = replace(report, backup=str(kept.copy))
    return Repaired(text, report)


def target_for(source: Source, output: str | None, *, in_place: bool) -> str | None:
    """The file to write, if any. The list itself is overwritten only when that was asked for."""
    if in_place:
        if not isinstance(source, FileSource):
            raise InputError(message("list_tools.no_file_in_place"), source.name)
        if output is not None and not atomic.same_file(output, source.name):
            raise InputError(message("list_tools.output_and_in_place"))
        return source.name
    if output is not None:
        if atomic.same_file(output, source.name):
            raise InputError(message("list_tools.output_is_the_list", Remedy("in_place")), output)
        clean_text.check_target(output, [source])
    return output


def _hunspell_notes(source: Source, index: ListIndex, raw: RawText, target: str | None) -> Iterator[str]:
    """A dictionary is two files, and only the one with the stems is repaired."""
    if "inflections" in index.summary["not_formed"]:
        yield message("list_tools.stems_counted")
    if target is None or source.affix_file is None or not source.affix_file.is_file():
        return
    if not (beside := Path(target.removesuffix(".gz")).with_suffix(".aff")).exists():
        yield message("list_tools.copy_affixes", affixes=str(source.affix_file), copy=str(beside))
    if not files.is_utf8(raw.data):
        yield message("list_tools.affixes_as_utf8")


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
