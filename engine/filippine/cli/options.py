"""The options that several commands share, and how they become arguments for the API."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

import filippine
from filippine.cli.progress import bar
from filippine_models.reading import ListFormat
from filippine_models.rules import RuleOptions

Command = TypeVar("Command", bound=Callable[..., Any])
Options = dict[str, Any]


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
        type=click.Choice(get_args(ListFormat)),
        metavar="NAME",
        help=f"The lists' format: {', '.join(get_args(ListFormat))}. [default: detect]",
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
exclude = click.option("--exclude", metavar="LIST", multiple=True, help="Words to leave out.")
no_cache = click.option("--no-cache", is_flag=True, help="Neither read nor write an index.")
list_tool = together(_min_score, spelling, reading)
word_lists = together(
    click.option("-d", "--dictionary", metavar="LIST", multiple=True, help="A word list. Repeat to combine."),
    exclude,
    list_tool,
    no_cache,
    click.option(
        "--timeout", type=float, metavar="SECONDS", default=30, show_default=True, help="The search's limit."
    ),
)
puzzle_rules = together(
    click.option("--secret-in", metavar="LIST", help="The secret must be a word of this list."),
    click.option(
        "--distinct-numbers/--free-numbers",
        default=None,
        help="Whether different numbers hold different letters.",
    ),
    click.option("--allow-reuse/--no-reuse", default=None, help="Whether one word may fill several rows."),
)
as_json = click.option("--json", "as_json", is_flag=True, help="Write JSON, one object a line.")


def rules(options: Options) -> RuleOptions:
    return RuleOptions(
        lang=options["lang"],
        accents=options["accents"],
        digraphs=options["digraphs"],
        signs=options["signs"],
        allow_reuse=options.get("allow_reuse"),
        distinct_numbers=options.get("distinct_numbers"),
    )


def reading_arguments(options: Options) -> Options:
    shared = {name: options[name] for name in ("encoding", "format", "columns", "sheet", "damaged_every")}
    return {**shared, "repair": not options["no_repair"], "progress": bar.report}


def refuse_reading_twice(inputs: Sequence[str | None]) -> None:
    if inputs.count("-") > 1:
        raise click.UsageError("standard input (-) can be read only once")


def lexicon(lists: Sequence[str], options: Options) -> "filippine.Lexicon":
    excluded = options.get("exclude", ())
    refuse_reading_twice([*lists, *excluded])
    return filippine.Lexicon(
        *lists,
        exclude=[Path(name) for name in excluded],
        min_score=options["min_score"],
        cache=not options.get("no_cache"),
        **reading_arguments(options),
    )


def search_arguments(options: Options, other_inputs: Iterable[str | None] = ()) -> Options:
    """The words, the rules and the time limit, which every searching function takes."""
    secret_in, cache = options.get("secret_in"), not options["no_cache"]
    refuse_reading_twice([*other_inputs, *options["dictionary"], *options["exclude"], secret_in])
    words = lexicon(options["dictionary"], options)
    arguments = {"words": words, "timeout": options["timeout"], **rules(options)}
    if secret_in is not None:
        tables = {name: options[name] for name in ("columns", "sheet")}
        arguments["secret_in"] = filippine.Lexicon(
            secret_in, repair=not options["no_repair"], cache=cache, progress=bar.report, **tables
        )
    return arguments
