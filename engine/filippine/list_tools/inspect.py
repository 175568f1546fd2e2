"""Index one list afresh, and report how it was read, what it holds and how fast that was."""

import random
import sys
import time
from collections import Counter
from heapq import nsmallest
from itertools import cycle, islice

import numpy as np

from filippine.cache import SectionStore
from filippine.decoding.document import Block
from filippine.lexicon import bit_planes
from filippine.lexicon.build import build
from filippine.lexicon.line_fates import FATES, LineFateTracker
from filippine.lexicon.list_index import ListIndex
from filippine.lexicon.loader import IndexLoader
from filippine.list_tools.warnings import not_formed
from filippine.reading.columns import Columns
from filippine.reading.reader import ListReader
from filippine.reading.sources import Source
from filippine.spelling.rules import effective_rules
from filippine.spelling.speller import speller_for
from filippine_models.list_tools import Inspection, Speed
from filippine_models.puzzle import Cell, Row
from filippine_models.rules import Rules

_DOUBTS_NAMED = 20
_PATTERNS = 200
_LETTERS_GIVEN = 2
_LOOK_UP_SECONDS = 0.2


def inspect_list(source: Source, loader: IndexLoader, rules: Rules, entries: int) -> Inspection:
    speller = speller_for(rules)
    reading = source.reading_for(loader.reading)

    started, watching = time.perf_counter(), 0.0
    reader = ListReader(source, reading, speller.lang, inflect=not reading.stems)
    accountant = LineFateTracker(reader, reading.min_score)

    def watch(block: Block, columns: Columns, done: float) -> None:
        nonlocal watching
        before = time.perf_counter()
        accountant.watch(block, columns)
        loader.report(source.name, done)
        watching += time.perf_counter() - before

    summary, sections = build(reader, reading, speller, watch)
    seconds, peak = time.perf_counter() - started - watching, _peak_memory()
    index = ListIndex(source.name, summary, SectionStore(sections), speller)
    counts = np.bincount(accountant.fates(index), minlength=len(FATES)).tolist()
    firsts = nsmallest(entries, (n for length in index.sizes for n in index.of_length(length).lines()))
    return Inspection(
        source=source.name,
        format=summary["format"],
        encoding=summary["encoding"],
        columns=reader.layout.columns,
        lines=summary["lines"],
        account={fate: count for fate, count in zip(FATES, counts, strict=False) if count},
        words=sum(index.sizes.values()),
        entries=tuple(map(index.entry, firsts)),
        lengths=dict(index.sizes),
        letters=_letters(index),
        doubtful=summary["doubts"],
        doubts=tuple(islice(index.doubts(), _DOUBTS_NAMED)),
        notes=(*source.warnings, *summary["warnings"], *summary["notes"], *not_formed(summary["not_formed"])),
        question=reader.question,
        speed=Speed(seconds, sum(map(len, sections.values())), peak, _look_ups_a_second(index)),
        rules=effective_rules(rules),
    )


def _letters(index: ListIndex) -> dict[str, int]:
    alphabet = index.summary["alphabet"]
    counts = np.zeros(len(alphabet), int)
    for length, size in index.sizes.items():
        cells = bit_planes.unpack(index.of_length(length), list(range(len(alphabet))), 0).cells[:size]
        counts += sum(np.bincount(column, minlength=len(alphabet)) for column in cells.T)
    found = Counter(dict(zip(alphabet, counts.tolist(), strict=True)))
    return {letter: count for letter, count in found.most_common() if count}


def _look_ups_a_second(index: ListIndex) -> float | None:
    """A look-up counts the words that fit one of the list's own words with all but two letters blanked."""
    if not index.sizes:
        return None
    chance, rows = random.Random(0), []
    for length in chance.choices(list(index.sizes), list(index.sizes.values()), k=_PATTERNS):
        cells = index.entry(index.of_length(length).line_of(chance.randrange(index.sizes[length]))).cells
        given = chance.sample(range(len(cells)), min(_LETTERS_GIVEN, len(cells)))
        rows.append(Row(tuple(Cell(letter if at in given else None) for at, letter in enumerate(cells))))
    started, done = time.perf_counter(), 0
    for row in cycle(rows):
        index.of_length(len(row.cells)).fitting(row).bit_count()
        done += 1
        if (seconds := time.perf_counter() - started) > _LOOK_UP_SECONDS:
            break
    return done / seconds


def _peak_memory() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024
