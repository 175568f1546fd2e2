"""`merge` and `diff`."""

import os
from collections.abc import Iterable, Iterator
from math import isnan
from typing import Unpack, get_args

import numpy as np

from filippine.decoding.lines import Array
from filippine.formats.detect import as_puzzle
from filippine.inputs.word_lists import Words, loader_of, only_list, required_index
from filippine.lexicon import doubts
from filippine.lexicon.entry_columns import EntryColumns, all_entries
from filippine.lexicon.loader import IndexLoader
from filippine.lexicon.merged_index import MergedIndex
from filippine.list_tools import clean_text
from filippine.output import writer
from filippine.prose import counted, series
from filippine.reading.reader import ListReader
from filippine.reading.sources import BUILT_IN_PREFIX
from filippine.reading.write import leftovers, list_text
from filippine.reading.write.list_text import ListLine
from filippine.spelling.rules import effective_rules, overridden
from filippine_models.errors import InputError
from filippine_models.list_tools import Difference, Merged
from filippine_models.reading import ScoreRule
from filippine_models.rules import RuleOptions, Rules


def merge(
    words: Words,
    output: str | os.PathLike[str] | None = None,
    *,
    scores: ScoreRule = "highest",
    force: bool = False,
    **rules: Unpack[RuleOptions],
) -> Merged:
    """Several lists as one, with every spelling and every clue. Also writes it as UTF-8 to `output`.

    A spelling that is listed more than once gets the `highest` of its scores, their `sum`, or the `first`.
    What `output` held is kept unless `force` is set. The warnings say where, and name what is dropped.
    """
    if scores not in get_args(ScoreRule):
        raise InputError(f'the rule for scores is highest, sum or first, not "{scores}"')
    loader, chosen = loader_of(words), overridden(Rules(), rules)
    target = None if output is None else os.fspath(output)
    if target is not None:
        clean_text.check_target(target, [*loader.lists, *loader.excluded])
    index = required_index(loader, chosen)
    entries = all_entries(index)
    combined = _combined(entries, scores).tolist()
    lines = [
        ListLine(entries.words[at], entries.clues[at], None if isnan(combined[at]) else combined[at])
        for at in _distinct(entries)
    ]
    if not lines:
        raise InputError("no word is left to write", loader.lists[0].name if loader.lists else None)
    text = list_text.as_text(lines, target, as_puzzle)
    warnings = [
        *_dropped(loader, index),
        *_warnings(index),
        *doubts.capped(list_text.warnings_about(lines, target)),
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
        (str(kept), *warnings) if kept else tuple(warnings),
        index.describe(),
        effective_rules(chosen),
    )


def diff(first: Words, second: Words, **rules: Unpack[RuleOptions]) -> Difference:
    """The words that only one of two lists has, in list order. Entries with the same cells are one word."""
    chosen, loaders = overridden(Rules(), rules), (loader_of(first), loader_of(second))
    for loader in loaders:
        only_list(loader)
    one, other = (required_index(loader, chosen) for loader in loaders)
    only_first, only_second = _only_in(one, other), _only_in(other, one)
    lists = (*one.describe(), *other.describe())
    warnings = (
        *_other_spellings(one, other),
        *_other_spellings(other, one),
        *_warnings(one),
        *_warnings(other),
    )
    return Difference(
        only_first, only_second, lists[0].words - len(only_first), warnings, lists, effective_rules(chosen)
    )


def _only_in(one: MergedIndex, other: MergedIndex) -> tuple[str, ...]:
    entries = all_entries(MergedIndex(one.lists, other.lists, one.speller, None))
    return tuple(entries.words[at] for at in np.unique(entries.firsts).tolist())


def _warnings(index: MergedIndex) -> tuple[str, ...]:
    return (*index.warnings, *doubts.capped(map(str, index.doubts())))


def _other_spellings(one: MergedIndex, other: MergedIndex) -> Iterator[str]:
    """`we'll` and `well` fill the same cells, but a list with only one of them still lacks the other."""
    ours, theirs = (index.lists[0].texts("words") for index in (one, other))
    known = {word.strip().lower() for word in theirs}
    unknown = dict.fromkeys(word.strip() for word in ours if word.strip().lower() not in known)
    shared = [word for word in unknown if word and other.find(other.speller.cells(word)) is not None]
    if shared:
        examples = series((f'"{word}"' for word in shared), most=5)
        yield f"only {one.lists[0].name} has {counted(len(shared), 'spelling')} of shared words: {examples}"


def _dropped(loader: IndexLoader, index: MergedIndex) -> Iterator[str]:
    """The index holds only entries, so the rest is found by reading each list again."""
    for source, listed in zip(loader.lists, index.lists, strict=False):
        if listed.summary["format"] != "hunspell" and not source.name.startswith(BUILT_IN_PREFIX):
            reader = ListReader(source, source.reading_for(loader.reading), index.speller.lang)
            yield from leftovers.describe(reader)


def _combined(entries: EntryColumns, rule: ScoreRule) -> Array:
    """The score of each entry's spelling. An entry without a score has no say."""
    combined = np.full(len(entries.words), np.nan)
    scored = np.flatnonzero(~np.isnan(entries.scores))
    if not len(scored):
        return combined
    first_of: dict[str, int] = {}
    firsts = np.array([first_of.setdefault(word, at) for at, word in enumerate(entries.words)])
    spellings, scores = firsts[scored], entries.scores[scored]
    if rule == "highest":
        np.fmax.at(combined, spellings, scores)
    elif rule == "sum":
        combined[spellings] = np.bincount(spellings, scores)[spellings]
    else:
        distinct, earliest = np.unique(spellings, return_index=True)
        combined[distinct] = scores[earliest]
    of_each_entry: Array = combined[firsts]
    return of_each_entry


def _distinct(entries: EntryColumns) -> Iterable[int]:
    """The entries to keep, those of one word together: each spelling with each of its clues, or else bare."""
    clued = {word for word, clue in zip(entries.words, entries.clues, strict=True) if clue}
    kept: dict[tuple[str, str], int] = {}
    for at in np.argsort(entries.firsts, kind="stable").tolist():
        word, clue = entries.words[at], entries.clues[at]
        if clue or word not in clued:
            kept.setdefault((word, clue), at)
    return kept.values()
