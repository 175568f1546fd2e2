"""`benchmark`."""

import os
from collections.abc import Callable, Iterator, Sequence
from math import inf
from pathlib import Path
from typing import Unpack, cast

from filippine import __version__, atomic
from filippine.inputs.word_lists import Lexicon, Words, loader_of, only_list
from filippine.lexicon.loader import IndexLoader, LoadOptions
from filippine.messages import Remedy, message
from filippine.output import writer
from filippine.reading.sources import BUILT_IN_PREFIX, is_built_in, is_regular_file
from filippine.solver.clock import Clock
from filippine.spelling.rules import overridden
from filippine_models.benchmark import Benchmark
from filippine_models.errors import InputError
from filippine_models.rules import RuleOptions, Rules

_MOST_PUZZLES = 100_000


def benchmark(
    *lists: Words | Sequence[Lexicon],
    puzzles: int | None = None,
    seed: int = 0,
    timeout: float | None = 5,
    output: str | os.PathLike[str] | None = None,
    force: bool = False,
    progress: Callable[[str, float], None] | None = None,
    warn: Callable[[str], None] | None = None,
    **rules: Unpack[RuleOptions],
) -> tuple[Benchmark, ...]:
    """Measure each list on seeded puzzles from its own words. Also writes an HTML report to `output`.

    Without `puzzles` there are 50, or 20 for a list of over a million words. `timeout` limits each search, in
    seconds. Every list is indexed afresh, and the cache is left alone. A `Lexicon` brings the options for
    reading its list. `progress` is called with what is being done, and the share of that which is done.
    What `output` held is kept unless `force` is set, and `warn` is told where.
    """
    from filippine.benchmarking.report import to_html
    from filippine.benchmarking.run import Plan, benchmark_lists

    if puzzles is not None and not 1 <= puzzles <= _MOST_PUZZLES:
        raise InputError(message("benchmarking.bad_puzzles", most=_MOST_PUZZLES))
    Clock(timeout)  # refuses a bad limit before any list is read
    plan = Plan(puzzles, seed, None if timeout == inf else timeout, overridden(Rules(), rules))
    loaders = [loader for words in lists or [None] for loader in _one_for_each_list(words, plan.rules.lang)]
    if output is not None:
        _check_output(Path(output), loaders)
    results = benchmark_lists(loaders, plan, progress or (lambda activity, done: None))
    if output is not None:
        backup = writer.write(output, to_html(results, __version__).encode(), force=force)
        if backup and warn and not backup.was_ours:
            warn(backup.note)
    return results


def _one_for_each_list(words: Words | Sequence[Lexicon], lang: str | None) -> Iterator[IndexLoader]:
    if isinstance(words, list | tuple) and words and all(map(_is_a_whole_list, words)):
        yield from (loader for each in words for loader in _one_for_each_list(each, lang))
        return
    loader = loader_of(cast("Words", words))
    if isinstance(words, Lexicon) and (loader.lists or loader.excluded):
        only_list(loader)  # elsewhere its lists count as one, so they must not pass for several here
    if not (loader.lists or lang):
        raise InputError(message("benchmarking.no_lists", Remedy("lang")))
    for source in loader.lists or loader_of(f"{BUILT_IN_PREFIX}{lang}").lists:
        yield IndexLoader([source], [], LoadOptions(loader.reading, cached=False, progress=loader.report))


def _is_a_whole_list(item: object) -> bool:
    """Strings in a list are words, unless each names a list."""
    if isinstance(item, str):
        return is_built_in(item) or is_regular_file(item)
    return isinstance(item, Lexicon | os.PathLike)


def _check_output(path: Path, loaders: Sequence[IndexLoader]) -> None:
    """Before the run, which may take minutes."""
    atomic.refuse_overwriting(path, (loader.lists[0].name for loader in loaders))
    with atomic.os_errors_as("common.cannot_write", path):
        if path.suffix.lower() not in (".html", ".htm") or path.is_dir():
            raise InputError(message("benchmarking.report_is_html"), str(path))
        if not path.parent.is_dir():
            raise InputError(message("benchmarking.no_such_folder"), str(path))
    writer.refuse_read_only(path)
