"""The options that several commands share, and how they become arguments for the API."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

import filippine
from filippine.cli.progress import bar
from filippine_models.rules import ListFormat, RuleOptions

Command = TypeVar("Command", bound=Callable[..., Any])
Options = dict[str, Any]


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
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


spelling = _together(
    click.option(
        "--lang", metavar="CODE", help="A language's rules and, without -d, its built-in word list."
    ),
    click.option(
        "--accents", type=click.Choice(["keep", "ignore"]), help="Override the language's accent rule."
    ),
    click.option("--digraphs", metavar="LL,CH", help="The letters that take one cell, or 'none'."),
)
reading = _together(
    click.option("--encoding", metavar="NAME", help="The files' encoding. [default: detect]"),
    click.option(
        "--format", type=click.Choice(get_args(ListFormat)), help="The lists' format. [default: detect]"
    ),
    click.option("--no-repair", is_flag=True, help="Leave mojibake as it is."),
    click.option(
        "--damaged-every", metavar="3,5", callback=_periods, help="Undo Latin-1 damage on a known schedule."
    ),
)
word_lists = _together(
    click.option("-d", "--dictionary", metavar="LIST", multiple=True, help="A word list. Repeat to combine."),
    click.option("--exclude", metavar="LIST", multiple=True, help="Words to leave out."),
    click.option("--min-score", type=float, metavar="N", help="Leave out words that score less."),
    spelling,
    reading,
    click.option("--no-cache", is_flag=True, help="Neither read nor write an index."),
    click.option(
        "--timeout", type=float, metavar="SECONDS", default=30, show_default=True, help="The search's limit."
    ),
)
puzzle_rules = _together(
    click.option("--secret-in", metavar="LIST", help="The secret must be a word of this list."),
    click.option("--distinct-numbers", is_flag=True, help="Different numbers hold different letters."),
    click.option("--allow-reuse", is_flag=True, help="One word may fill several rows."),
)
as_json = click.option("--json", "as_json", is_flag=True, help="Write JSON, one object a line.")


def rules(options: Options) -> RuleOptions:
    return RuleOptions(
        lang=options["lang"],
        accents=options["accents"],
        digraphs=options["digraphs"],
        allow_reuse=options.get("allow_reuse", False),
        distinct_numbers=options.get("distinct_numbers", False),
    )


def reading_arguments(options: Options) -> Options:
    shared = {name: options[name] for name in ("encoding", "format", "damaged_every")}
    return {**shared, "repair": not options["no_repair"], "progress": bar.report}


def search_arguments(options: Options, other_inputs: Iterable[str | None] = ()) -> Options:
    """The words, the rules and the time limit, which every searching function takes."""
    secret_in, cache = options.get("secret_in"), not options["no_cache"]
    if [*other_inputs, *options["dictionary"], *options["exclude"], secret_in].count("-") > 1:
        raise click.UsageError("standard input (-) can be read only once")
    words = filippine.Lexicon(
        *options["dictionary"],
        exclude=[Path(name) for name in options["exclude"]],
        min_score=options["min_score"],
        cache=cache,
        **reading_arguments(options),
    )
    arguments = {"words": words, "timeout": options["timeout"], **rules(options)}
    if secret_in is not None:
        repair = not options["no_repair"]
        arguments["secret_in"] = filippine.Lexicon(secret_in, repair=repair, cache=cache, progress=bar.report)
    return arguments
