"""Find the words that fit one row, or a regular expression."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

from filippine.bitsets import members
from filippine.formats.text import grid_reader
from filippine.inputs.word_lists import required_index
from filippine.lexicon import doubts
from filippine.lexicon.damage import LOST
from filippine.lexicon.lazy_entries import LazyEntries
from filippine.lexicon.loader import IndexLoader
from filippine.lexicon.merged_index import MergedIndex
from filippine.lexicon.regex_search import RegexSearch
from filippine.messages import Remedy, about_doubt, message
from filippine.solver.clock import Clock
from filippine.spelling.rules import effective_rules, overridden, with_default_signs
from filippine.spelling.speller import Speller
from filippine_models.entry import Doubt, Matches
from filippine_models.rules import RuleOptions, Rules


def match_row(pattern: str, loader: IndexLoader, options: RuleOptions, limit: int | None) -> Matches:
    pattern = unicodedata.normalize("NFC", pattern)
    row, rules = grid_reader.parse_pattern(pattern, with_default_signs(options))
    index = required_index(loader, rules)
    same_length = index.of_length(len(row.cells))
    fitting = same_length.fitting(row, distinct_numbers=rules.distinct_numbers)
    count = fitting.bit_count()
    listed = islice(members(fitting), count if limit is None else min(limit, count))
    numbers = [same_length.line_of(word, row.breaks) for word in listed]
    warnings = _warnings(index, (doubt for doubt, _ in doubts.could_fit(index, [row])))
    if not count:
        warnings += _digraph_advice(pattern, index.speller)
    return _matches(index, rules, count, numbers, warnings)


def match_regex(
    pattern: str, loader: IndexLoader, options: RuleOptions, limit: int | None, timeout: float | None
) -> Matches:
    rules = overridden(Rules(), with_default_signs(options))
    search = RegexSearch(unicodedata.normalize("NFC", pattern))
    index = required_index(loader, rules)
    time_left = Clock(timeout).remaining
    numbers = search.entries(index, time_left)
    # A regex cannot be asked what a lost letter would have to be, so any loss counts.
    fitting_doubts = (
        doubt
        for doubt in index.doubts()
        if LOST in "".join(doubt.readings) or search.matching(list(doubt.readings), time_left)
    )
    return _matches(index, rules, len(numbers), numbers[:limit], _warnings(index, fitting_doubts))


def _matches(
    index: MergedIndex, rules: Rules, count: int, numbers: list[int], warnings: list[str]
) -> Matches:
    words, entries = tuple(map(index.word_at, numbers)), LazyEntries(index, numbers)
    return Matches(count, words, entries, tuple(warnings), index.describe(), effective_rules(rules))


def _warnings(index: MergedIndex, fitting_doubts: Iterable[Doubt]) -> list[str]:
    could_fit = (message("list_tools.could_fit", doubt=about_doubt(doubt)) for doubt in fitting_doubts)
    return [*index.warnings, *doubts.capped(could_fit)]


def _digraph_advice(pattern: str, speller: Speller) -> list[str]:
    """In a pattern each letter is a cell, so `wijn` asks for four, while the Dutch word has three."""
    if not speller.digraphs:
        return []
    pairs = "|".join(map(re.escape, sorted(speller.digraphs, key=len, reverse=True)))
    # What stands in brackets is matched too, but only to be passed over.
    bare = re.compile(rf"\[[^\]]*\]|#.*|({pairs})", re.IGNORECASE)
    typed_apart = list(dict.fromkeys(pair.lower() for pair in bare.findall(pattern) if pair))
    if not typed_apart:
        return []
    joined = bare.sub(lambda found: f"[{found[1]}]" if found[1] else found[0], pattern)
    remedy = Remedy("digraphs", "none")
    return [message("list_tools.digraph_in_pattern", remedy, digraphs=typed_apart, pattern=joined)]
