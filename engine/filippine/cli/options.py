"""The options that several commands share, and the types of the values that click hands over for them."""

from collections.abc import Callable
from typing import Any, NotRequired, TypedDict, TypeVar

import click

from filippine_models.reading import FORMAT_NAMES, ListFormat
from filippine_models.rules import Accents, Signs

Command = TypeVar("Command", bound=Callable[..., Any])


class SpellingOptions(TypedDict):
    lang: str | None
    accents: Accents | None
    signs: Signs | None
    digraphs: str | None


class ReadingOptions(SpellingOptions):
    encoding: str | None
    format: ListFormat | None
    columns: str | None
    sheet: str | None
    no_repair: bool
    damaged_every: tuple[int, ...]


class ListOptions(ReadingOptions):
    min_score: float | None
    stems: bool
    exclude: NotRequired[tuple[str, ...]]
    no_cache: NotRequired[bool]


class WordListOptions(ListOptions):
    dictionary: tuple[str, ...]
    timeout: float | None
    distinct_numbers: NotRequired[bool | None]
    allow_reuse: NotRequired[bool | None]


class SolvingOptions(WordListOptions):
    secret_in: str | None


def together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


def _periods(_context: click.Context, _option: click.Parameter, text: str | None) -> tuple[int, ...]:
    try:
        return () if text is None else tuple(int(period) for period in text.split(","))
    except ValueError:
        raise click.BadParameter("give whole numbers with commas between them, such as 3,5") from None


spelling = together(
    click.option(
        "--lang", metavar="CODE", help="A language's rules and, without -d, its built-in word list."
    ),
    click.option(
        "--accents", type=click.Choice(["keep", "ignore"]), help="Override the language's accent rule."
    ),
    click.option(
        "--signs", type=click.Choice(["keep", "ignore"]), help="Whether . , ! and ? in a word take a cell."
    ),
    click.option("--digraphs", metavar="LL,CH", help="The letters that take one cell, or 'none'."),
)
reading = together(
    click.option("--encoding", metavar="NAME", help="The files' encoding. [default: detect]"),
    click.option(
        "--format",
        type=click.Choice(FORMAT_NAMES),
        metavar="NAME",
        help=f"The lists' format: {', '.join(FORMAT_NAMES)}. [default: detect]",
    ),
    click.option(
        "--columns", metavar="word,clue", help="A table's columns: word, clue, score or -. [default: detect]"
    ),
    click.option("--sheet", metavar="NAME", help="A workbook's sheet, or the key of a list in JSON."),
    click.option("--no-repair", is_flag=True, help="Leave mojibake as it is."),
    click.option(
        "--damaged-every", metavar="3,5", callback=_periods, help="Undo Latin-1 damage on a known schedule."
    ),
)
_min_score = click.option("--min-score", type=float, metavar="N", help="Leave out words that score less.")
_stems = click.option("--stems", is_flag=True, help="Read a Hunspell list without its inflections.")
exclude = click.option("--exclude", metavar="LIST", multiple=True, help="Words to leave out.")
no_cache = click.option("--no-cache", is_flag=True, help="Neither read nor write an index.")
list_tool = together(_min_score, _stems, spelling, reading)
word_lists_without_a_time_limit = together(
    click.option("-d", "--dictionary", metavar="LIST", multiple=True, help="A word list. Repeat to combine."),
    exclude,
    list_tool,
    no_cache,
)
word_lists = together(
    word_lists_without_a_time_limit,
    click.option(
        "--timeout", type=float, metavar="SECONDS", default=30, show_default=True, help="The search's limit."
    ),
)
puzzle_rules = together(
    click.option(
        "--distinct-numbers/--free-numbers",
        default=None,
        help="Whether different numbers hold different letters.",
    ),
    click.option("--allow-reuse/--no-reuse", default=None, help="Whether one word may fill several rows."),
)
solving = together(
    click.option("--secret-in", metavar="LIST", help="The secret must be a word of this list."),
    puzzle_rules,
    word_lists,
)
as_json = click.option("--json", "as_json", is_flag=True, help="Write JSON, one object a line.")
