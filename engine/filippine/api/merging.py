"""`merge` and `diff`."""

import os
from collections.abc import Iterator
from itertools import pairwise
from math import isnan
from typing import Unpack, get_args

import numpy as np

from filippine.api.lexicon import Words, loader_of, only_list, required_index
from filippine.api.puzzle_lists import as_puzzle
from filippine.decoding.lines import Array
from filippine.lexicon import doubts
from filippine.lexicon.listing import Listing, listing
from filippine.lexicon.merged_index import MergedIndex
from filippine.reading import tabulating, writing
from filippine.reading.tabulating import Line
from filippine.spelling.rules import overridden, spelled_out
from filippine.spelling.speller import Speller
from filippine_models.errors import InputError
from filippine_models.list_tools import Difference, Merged
from filippine_models.reading import ScoreRule
from filippine_models.rules import RuleOptions, Rules


def merge(
    words: Words,
    output: str | os.PathLike[str] | None = None,
    *,
    scores: ScoreRule = "highest",
    **rules: Unpack[RuleOptions],
) -> Merged:
    """Several lists as one, without repeats and with every clue. Also writes it as UTF-8 to `output`.

    Entries with the same cells under the rules are one word. It gets the `highest` of their scores, their
    `sum`, or the `first`.
    """
    if scores not in get_args(ScoreRule):
        raise InputError(f'the rule for scores is highest, sum or first, not "{scores}"')
    loader, chosen = loader_of(words), overridden(Rules(), rules)
    target = None if output is None else os.fspath(output)
    if target is not None:
        writing.check_target(target, [*loader.lists, *loader.excluded])
    index = required_index(loader, chosen)
    entries = listing(index)
    combined = _combined(entries, scores).tolist()
    lines = [
        Line(entries.words[at], entries.clues[at], None if isnan(combined[at]) else combined[at])
        for at in _distinct(entries, index.speller)
    ]
    if not lines:
        raise InputError("no word is left to write", loader.lists[0].name if loader.lists else None)
    text = tabulating.as_text(lines, target, as_puzzle)
    if target is not None:
        writing.save(target, text)
    count = len(np.unique(entries.firsts))
    repeats = len(entries.words) - len(lines)
    return Merged(
        text,
        count,
        len(lines),
        repeats,
        index.scored,
        (*_warnings(index), *doubts.capped(tabulating.warnings_about(lines, target))),
        index.describe(),
        spelled_out(chosen),
    )


def diff(first: Words, second: Words, **rules: Unpack[RuleOptions]) -> Difference:
    """The words that only one of two lists has, in list order. Entries with the same cells are one word."""
    chosen, loaders = overridden(Rules(), rules), (loader_of(first), loader_of(second))
    for loader in loaders:
        only_list(loader)
    one, other = (required_index(loader, chosen) for loader in loaders)
    only_first, only_second = _only_in(one, other), _only_in(other, one)
    lists = (*one.describe(), *other.describe())
    warnings = (*_warnings(one), *_warnings(other))
    return Difference(
        only_first, only_second, lists[0].words - len(only_first), warnings, lists, spelled_out(chosen)
    )


def _only_in(one: MergedIndex, other: MergedIndex) -> tuple[str, ...]:
    entries = listing(MergedIndex(one.lists, other.lists, one.speller, None))
    return tuple(entries.words[at] for at in np.unique(entries.firsts).tolist())


def _warnings(index: MergedIndex) -> tuple[str, ...]:
    return (*index.warnings, *doubts.capped(map(str, index.doubts())))


def _combined(entries: Listing, rule: ScoreRule) -> Array:
    """The score of each entry's word. An entry without a score has no say."""
    scored = np.flatnonzero(~np.isnan(entries.scores))
    words, scores = entries.firsts[scored], entries.scores[scored]
    combined = np.full(len(entries.words), np.nan)
    if rule == "highest":
        np.fmax.at(combined, words, scores)
    elif rule == "sum":
        combined[words] = np.bincount(words, scores)[words]
    else:
        distinct, earliest = np.unique(words, return_index=True)
        combined[distinct] = scores[earliest]
    return combined[entries.firsts]


def _distinct(entries: Listing, speller: Speller) -> Iterator[int]:
    """The entries to keep, those of one word together."""
    order = np.argsort(entries.firsts, kind="stable")
    starts = np.flatnonzero(np.diff(entries.firsts[order], prepend=-1, append=-1)).tolist()
    places = order.tolist()
    for start, stop in pairwise(starts):
        if stop - start == 1:
            yield places[start]
        else:
            yield from _telling(places[start:stop], entries, speller)


def _telling(places: list[int], entries: Listing, speller: Speller) -> list[int]:
    """Of one word's entries: each clue with its own spelling, and each other way to break it into words."""
    spellings = {entries.words[at] for at in places}
    breaks = {word: speller.spell(word)[1] if len(spellings) > 1 else () for word in spellings}
    clued = {breaks[entries.words[at]] for at in places if entries.clues[at]}
    kept: dict[tuple[tuple[int, ...], str], int] = {}
    for at in places:
        if entries.clues[at] or breaks[entries.words[at]] not in clued:
            kept.setdefault((breaks[entries.words[at]], entries.clues[at]), at)
    return list(kept.values())
