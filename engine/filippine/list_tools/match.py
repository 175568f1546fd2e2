"""`match`."""

import re
import unicodedata
from itertools import islice
from typing import Unpack

from filippine.bitsets import members
from filippine.formats.text import grid_reader
from filippine.inputs.prepared_puzzle import DEFAULT_TIMEOUT, check_limit
from filippine.inputs.word_lists import Words, loader_of, required_index
from filippine.lexicon import doubts
from filippine.lexicon.damage import LOST
from filippine.lexicon.lazy_entries import LazyEntries
from filippine.lexicon.regex_search import RegexSearch
from filippine.prose import series
from filippine.solver.clock import Clock
from filippine.spelling.rules import effective_rules, overridden, with_default_signs
from filippine.spelling.speller import Speller
from filippine_models.entry import Matches
from filippine_models.rules import RuleOptions, Rules


def match(
    pattern: str,
    words: Words = None,
    *,
    limit: int | None = None,
    regex: bool = False,
    timeout: float | None = DEFAULT_TIMEOUT,
    **rules: Unpack[RuleOptions],
) -> Matches:
    """The words that fit one row, best score first and otherwise in list order.

    With `regex`, the pattern is one for the `regex` package. It must match a whole entry as the list spells
    it, ignoring case, within `timeout` seconds for the whole list.
    """
    check_limit(limit)
    pattern = unicodedata.normalize("NFC", pattern)
    rules = with_default_signs(rules)
    if regex:
        chosen, search = overridden(Rules(), rules), RegexSearch(pattern)
        index = required_index(loader_of(words), chosen)
        time_left = Clock(timeout).remaining
        numbers = search.entries(index, time_left)
        count, numbers = len(numbers), numbers[:limit]
        # A regex cannot be asked what a lost letter would have to be, so any loss counts.
        doubtful = (
            doubt
            for doubt in index.doubts()
            if LOST in "".join(doubt.readings) or search.matching(list(doubt.readings), time_left)
        )
    else:
        row, chosen = grid_reader.parse_pattern(pattern, rules)
        index = required_index(loader_of(words), chosen)
        same_length = index.of_length(len(row.cells))
        fitting = same_length.fitting(row, distinct_numbers=chosen.distinct_numbers)
        count = fitting.bit_count()
        listed = islice(members(fitting), count if limit is None else min(limit, count))
        numbers = [same_length.line_of(word, row.breaks) for word in listed]
        doubtful = (doubt for doubt, _ in doubts.could_fit(index, [row]))
    warnings = [*index.warnings, *doubts.capped(f"{doubt}, and could fit" for doubt in doubtful)]
    if not (count or regex):
        warnings += _digraph_advice(pattern, index.speller)
    return Matches(
        count,
        tuple(map(index.word_at, numbers)),
        LazyEntries(index, numbers),
        tuple(warnings),
        index.describe(),
        effective_rules(chosen),
    )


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
    verb = "takes one cell" if len(typed_apart) == 1 else "take one cell each"
    return [
        f"{series(typed_apart)} {verb} under these rules, so use brackets, as in {joined}; "
        "or give every letter its own cell with --digraphs none"
    ]
