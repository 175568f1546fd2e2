"""Compare the words of two lists."""

from collections.abc import Iterator

import numpy as np

from filippine.inputs.word_lists import required_index
from filippine.lexicon.entry_columns import EntryColumns, all_entries
from filippine.lexicon.loader import IndexLoader
from filippine.lexicon.merged_index import MergedIndex
from filippine.list_tools.warnings import about_whole_lists
from filippine.messages import message
from filippine.spelling.rules import effective_rules
from filippine_models.list_tools import Difference
from filippine_models.rules import Rules


def diff_lists(first: IndexLoader, second: IndexLoader, rules: Rules) -> Difference:
    one, other = required_index(first, rules), required_index(second, rules)
    ours, theirs = _only_in(one, other), _only_in(other, one)
    only_first, only_second = _first_spellings(ours), _first_spellings(theirs)
    lists = (*one.describe(), *other.describe())
    warnings = (
        *_other_spellings(one, other, ours),
        *_other_spellings(other, one, theirs),
        *about_whole_lists(one),
        *about_whole_lists(other),
    )
    shared = lists[0].words - len(only_first)
    return Difference(only_first, only_second, shared, warnings, lists, effective_rules(rules))


def _only_in(one: MergedIndex, other: MergedIndex) -> EntryColumns:
    return all_entries(MergedIndex(one.lists, other.lists, one.speller, None))


def _first_spellings(entries: EntryColumns) -> tuple[str, ...]:
    return tuple(entries.words[at] for at in np.unique(entries.firsts).tolist())


def _other_spellings(one: MergedIndex, other: MergedIndex, only_in_one: EntryColumns) -> Iterator[str]:
    """`we'll` and `well` fill the same cells, but a list with only one of them still lacks the other."""
    known = {word.strip().lower() for word in other.lists[0].texts("words")}
    unknown = dict.fromkeys(word for word in all_entries(one).words if word.lower() not in known)
    unshared = set(only_in_one.words)
    if shared := [word for word in unknown if word not in unshared]:
        yield message("list_tools.other_spellings", source=one.lists[0].name, count=len(shared), words=shared)
