"""From the values of the shared options to arguments for the API."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TypedDict, TypeVar, cast

import click

import filippine
from filippine.cli.options import (
    ListOptions,
    ReadingOptions,
    SolvingOptions,
    SpellingOptions,
    WordListOptions,
)
from filippine.cli.progress import bar
from filippine_models.reading import ListFormat
from filippine_models.rules import RuleOptions

_Keywords = TypeVar("_Keywords")


class ReadingArguments(TypedDict):
    encoding: str | None
    format: ListFormat | None
    columns: str | None
    sheet: str | None
    damaged_every: tuple[int, ...]
    repair: bool
    progress: Callable[[str, float], None]


class SearchArguments(RuleOptions):
    """What every function takes that searches for words."""

    words: "filippine.Lexicon"
    timeout: float | None


class SolvingArguments(SearchArguments):
    secret_in: "filippine.Lexicon | None"


def values_for(kind: type[_Keywords], given: Mapping[str, object]) -> _Keywords:
    """Those of the options' values whose names are keys of this TypedDict."""
    return cast("_Keywords", {name: value for name, value in given.items() if name in kind.__annotations__})


def rules(given: SpellingOptions) -> RuleOptions:
    return values_for(RuleOptions, given)


def for_reading(given: ReadingOptions) -> ReadingArguments:
    return values_for(ReadingArguments, {**given, "repair": not given["no_repair"], "progress": bar.report})


def for_search(given: WordListOptions, other_inputs: Iterable[str | None] = ()) -> SearchArguments:
    refuse_reading_twice([*other_inputs, *given["dictionary"], *given.get("exclude", ())])
    return {**rules(given), "words": lexicon(given["dictionary"], given), "timeout": given["timeout"]}


def for_solving(given: SolvingOptions, other_inputs: Iterable[str | None]) -> SolvingArguments:
    return {**for_search(given, [*other_inputs, given["secret_in"]]), "secret_in": _secret_list(given)}


def lexicon(lists: Sequence[str], given: ListOptions) -> "filippine.Lexicon":
    excluded = given.get("exclude", ())
    refuse_reading_twice([*lists, *excluded])
    return filippine.Lexicon(
        *lists,
        exclude=[Path(name) for name in excluded],
        min_score=given["min_score"],
        stems=given["stems"],
        cache=not given.get("no_cache"),
        **for_reading(given),
    )


def refuse_reading_twice(inputs: Sequence[str | None]) -> None:
    if inputs.count("-") > 1:
        raise click.UsageError("standard input (-) can be read only once")


def _secret_list(given: SolvingOptions) -> "filippine.Lexicon | None":
    if given["secret_in"] is None:
        return None
    return filippine.Lexicon(
        given["secret_in"],
        columns=given["columns"],
        sheet=given["sheet"],
        repair=not given["no_repair"],
        stems=given["stems"],
        cache=not given.get("no_cache"),
        progress=bar.report,
    )
