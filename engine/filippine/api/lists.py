"""Tools for word lists. Each is imported when it is called, so that `match` starts without the others."""

import os
from collections.abc import Callable, Sequence
from typing import Unpack, get_args

from filippine.cache import housekeeping
from filippine.inputs.prepared_puzzle import DEFAULT_TIMEOUT, check_limit
from filippine.inputs.word_lists import Words, loader_of, only_list
from filippine.messages import message
from filippine.reading.opening import WordSource, checked, column_names, open_source
from filippine.spelling.profiles import language_codes
from filippine.spelling.rules import overridden
from filippine_models.entry import Matches
from filippine_models.errors import InputError
from filippine_models.list_tools import CachedIndex, Difference, Inspection, Merged, Repaired
from filippine_models.reading import ListFormat, Reading, ScoreRule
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
    from filippine.list_tools.match import match_regex, match_row

    check_limit(limit)
    if regex:
        return match_regex(pattern, loader_of(words), rules, limit, timeout)
    return match_row(pattern, loader_of(words), rules, limit)


def inspect(words: Words, *, entries: int = 10, **rules: Unpack[RuleOptions]) -> Inspection:
    """How one list is read, what it holds, and how fast it is indexed and searched.

    The list is indexed afresh, and the cache is left alone. A `Lexicon` brings the options for reading it.
    """
    from filippine.list_tools.inspect import inspect_list

    if entries < 0:
        raise InputError(message("list_tools.negative_entries"))
    loader = loader_of(words)
    return inspect_list(only_list(loader), loader, overridden(Rules(), rules), entries)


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
    from filippine.list_tools.repair import repair_list, target_for

    source = open_source(words)
    target = target_for(source, None if output is None else os.fspath(output), in_place=in_place)
    sheet = None if sheet is None else str(sheet)
    reading = Reading(encoding, repair, tuple(damaged_every), format, None, column_names(columns), sheet)
    chosen = overridden(Rules(), rules)
    return repair_list(source, checked(reading), chosen, target, progress, in_place=in_place, force=force)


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
    from filippine.list_tools.merge import merge_lists

    if scores not in get_args(ScoreRule):
        raise InputError(message("list_tools.unknown_score_rule", rule=str(scores)))
    target = None if output is None else os.fspath(output)
    return merge_lists(loader_of(words), overridden(Rules(), rules), scores, target, force=force)


def diff(first: Words, second: Words, **rules: Unpack[RuleOptions]) -> Difference:
    """The words that only one of two lists has, in list order. Entries with the same cells are one word."""
    from filippine.list_tools.diff import diff_lists

    one, other = loader_of(first), loader_of(second)
    only_list(one)
    only_list(other)
    return diff_lists(one, other, overridden(Rules(), rules))


def languages() -> tuple[str, ...]:
    """The codes that `lang` takes."""
    return tuple(language_codes())


def cached_indexes() -> tuple[CachedIndex, ...]:
    """The indexes in the cache, last used first."""
    return tuple(housekeeping.listing())


def clear_cache() -> None:
    """Remove every index. Other files in the cache's folder stay."""
    housekeeping.clear()
