"""Join lists into one that keeps every spelling and every clue, and name what cannot be kept."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import isnan

import numpy as np

from filippine.formats.detect import as_puzzle
from filippine.inputs.word_lists import required_index
from filippine.lexicon import doubts
from filippine.lexicon.entry_columns import EntryColumns, all_entries
from filippine.lexicon.list_index import ListIndex
from filippine.lexicon.loader import IndexLoader
from filippine.lexicon.merged_index import MergedIndex
from filippine.list_tools import clean_text, leftovers, list_text
from filippine.list_tools.list_text import ListLine
from filippine.list_tools.warnings import about_whole_lists
from filippine.messages import message
from filippine.output import writer
from filippine.prose import shortened
from filippine.reading.reader import ListReader
from filippine.reading.sources import BUILT_IN_PREFIX
from filippine.spelling.rules import effective_rules
from filippine_models.errors import InputError
from filippine_models.list_tools import Merged
from filippine_models.reading import ScoreRule
from filippine_models.rules import Rules


def merge_lists(
    loader: IndexLoader, rules: Rules, rule: ScoreRule, target: str | None, *, force: bool
) -> Merged:
    if target is not None:
        clean_text.check_target(target, [*loader.lists, *loader.excluded])
    index = required_index(loader, rules)
    index.require_understood()
    entries = all_entries(index)
    scores = _combined_scores(index, entries, rule) if index.scored else {}
    lines = [ListLine(word, clue, scores.get(word)) for word, clue in _distinct(entries)]
    if not lines:
        raise InputError(
            message("list_tools.nothing_to_write"), loader.lists[0].name if loader.lists else None
        )
    text = list_text.as_text(lines, target, as_puzzle)
    warnings = [
        *_dropped(loader, index),
        *about_whole_lists(index),
        *doubts.capped(list_text.warnings_about(lines)),
    ]
    kept = None if target is None else writer.write(target, clean_text.encoded(text, target), force=force)
    count = len(np.unique(entries.firsts))
    repeats = len(entries.words) - len(lines)
    return Merged(
        text,
        count,
        len(lines),
        repeats,
        index.scored,
        (kept.note, *warnings) if kept else tuple(warnings),
        index.describe(),
        effective_rules(rules),
    )


def _dropped(loader: IndexLoader, index: MergedIndex) -> Iterator[str]:
    """The index holds only entries, so the rest is found by reading each list again."""
    for source, listed in zip(loader.lists, index.lists, strict=False):
        if listed.summary["format"] != "hunspell" and not source.name.startswith(BUILT_IN_PREFIX):
            reader = ListReader(source, source.reading_for(loader.reading), index.speller.lang)
            yield from leftovers.describe(reader)
        if clues := _clues_of_doubts(listed, loader.reading.min_score):
            yield message(
                "list_tools.dropped_clues",
                source=listed.name,
                lines=list(dict.fromkeys(line for line, _ in clues)),
                clues=[shortened(clue) for _, clue in clues],
            )


def _clues_of_doubts(listed: ListIndex, min_score: float | None) -> list[tuple[int, str]]:
    """With their lines: the clues whose words are too damaged to be entries."""
    if not listed.summary["doubts"] or not (clues := listed.texts("clues")):
        return []
    quoted = {(doubt.line, doubt.text) for doubt in listed.doubts()}
    doubtful_lines, entries = {line for line, _ in quoted}, set(listed.numbers())
    found = []
    for number, clue in enumerate(map(str.strip, clues), 1):
        if clue and number not in entries and (line := listed.line(number)) in doubtful_lines:
            score = listed.score(number)
            is_wanted = min_score is None or score is None or score >= min_score
            if is_wanted and (line, clue) not in quoted:
                found.append((line, clue))
    return found


def _combined_scores(index: MergedIndex, entries: EntryColumns, rule: ScoreRule) -> dict[str, float]:
    """The score of each spelling that has one."""
    combined: dict[str, float] = {}
    if rule == "sum":
        for listed in index.lists:
            for word, score in _scores_to_add(all_entries(MergedIndex([listed], [], index.speller, None))):
                combined[word] = combined.get(word, 0) + score
        return combined
    for word, _, score in _scored(entries):
        if word not in combined or (rule == "highest" and score > combined[word]):
            combined[word] = score
    return combined


def _scores_to_add(entries: EntryColumns) -> Iterator[tuple[str, float]]:
    """Of one list. A spelling's score is repeated beside each of its clues, and counts once for them all."""
    times: dict[tuple[str, float], int] = {}
    for (word, _, score), count in Counter(_scored(entries)).items():
        times[word, score] = max(count, times.get((word, score), 0))
    return ((word, score * count) for (word, score), count in times.items())


def _scored(entries: EntryColumns) -> Iterator[tuple[str, str, float]]:
    lines = zip(entries.words, entries.clues, entries.scores.tolist(), strict=True)
    return ((word, clue, score) for word, clue, score in lines if not isnan(score))


def _distinct(entries: EntryColumns) -> Iterable[tuple[str, str]]:
    """The entries to keep, those of one word together: each spelling with each of its clues, or else bare."""
    clued = {word for word, clue in zip(entries.words, entries.clues, strict=True) if clue}
    kept: dict[tuple[str, str], None] = {}
    for at in np.argsort(entries.firsts, kind="stable").tolist():
        word, clue = entries.words[at], entries.clues[at]
        if clue or word not in clued:
            kept[word, clue] = None
    return kept
