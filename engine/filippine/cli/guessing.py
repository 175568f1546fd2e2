"""`filippine guess`."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, Unpack

import click

import filippine
from filippine.cli import arguments, guess_drawing, options, terminal
from filippine.cli.arguments import SearchArguments
from filippine.cli.options import WordListOptions
from filippine.cli.progress import bar
from filippine.cli.terminal import FOUND, NOT_FOUND
from filippine_models.errors import FilippineError, InputError


class _GuessFlags(WordListOptions):
    thesaurus: tuple[str, ...]
    model: bool
    model_name: str | None
    hint: bool
    row: int | None
    review: bool
    candidates: int


class _GuessArguments(SearchArguments):
    thesaurus: tuple[str, ...] | Literal[False] | None
    model: str | bool


class _GuessOutput(NamedTuple):
    status: int
    for_json: object
    lines: Iterator[str]


@click.command()
@click.argument("puzzles", metavar="PUZZLE...", nargs=-1, required=True)
@click.option(
    "--thesaurus",
    metavar="FILE",
    multiple=True,
    help="A LibreOffice thesaurus, WordNet's folder, or 'none'. [default: an installed one]",
)
@click.option("--model", is_flag=True, help="Weigh the words with models, downloaded on first use.")
@click.option(
    "--model-name", metavar="NAME_OR_FOLDER", help="With --model: another sentence model for the clues."
)
@click.option("--hint", is_flag=True, help="Show only the surest row that is not filled in.")
@click.option("--row", type=click.IntRange(1), metavar="N", help="Show only this row, as a nudge.")
@click.option("--review", is_flag=True, help="For setters: name rival answers, and give a rough difficulty.")
@click.option(
    "--candidates",
    type=click.IntRange(1, 30),
    default=5,
    show_default=True,
    metavar="N",
    help="Words for each row.",
)
@options.as_json
@options.puzzle_rules
@options.word_lists_without_a_time_limit
# A guess ends by itself, and the first has much to prepare, so it has no limit by default.
@click.option("--timeout", type=float, metavar="SECONDS", help="Settle for the best guess by then.")
def guess(puzzles: tuple[str, ...], as_json: bool, **given: Unpack[_GuessFlags]) -> int:
    """Guess the answers from the clues and the numbers. A guess is likely, never proved.

    Write "= answer" after a row that you know, and the others improve.

    \b
    Examples:
      filippine guess saturday.txt --lang nl --model
      filippine guess saturday.txt --lang en -d old-clues.csv --hint
      filippine guess saturday.txt --lang en --row 15
      filippine guess mine.txt --review
    """
    views = {"--hint": given["hint"], "--row": given["row"], "--review": given["review"]}
    if len(chosen := [flag for flag, value in views.items() if value]) > 1:
        raise click.UsageError(f"{chosen[0]} does not go with {chosen[1]}")
    if given["model_name"] is not None and not given["model"]:
        raise click.UsageError("--model-name goes with --model")
    shared: _GuessArguments = {
        **arguments.for_search(given, puzzles),
        "thesaurus": False if given["thesaurus"] == ("none",) else given["thesaurus"] or None,
        "model": given["model_name"] or given["model"],
    }
    statuses = set()
    for at, puzzle in enumerate(puzzles):
        try:
            answer = _review(puzzle, shared) if given["review"] else _guess(puzzle, given, shared)
        except InputError as error:
            statuses.add(terminal.fail(error))
            # A fault in one puzzle leaves the others to be guessed. One in a list would only repeat.
            if error.source in (puzzle, "<stdin>"):
                continue
            break
        except FilippineError as error:
            statuses.add(terminal.fail(type(error)(f"{puzzle}: {error}")))
            continue
        statuses.add(answer.status)
        if as_json:
            terminal.show_json(answer.for_json)
            continue
        if len(puzzles) > 1:
            heading = terminal.styled(puzzle, bold=True)
            terminal.show(["", heading] if at else [heading])
        terminal.show(answer.lines)
    return terminal.worst(statuses)


def _review(puzzle: str, shared: _GuessArguments) -> _GuessOutput:
    with bar.during(f"Reviewing {puzzle}"):
        review = filippine.review_clues(puzzle, **shared)
    terminal.warn(review.warnings, review.lists)
    return _GuessOutput(FOUND, review, guess_drawing.review(review))


def _guess(puzzle: str, given: _GuessFlags, shared: _GuessArguments) -> _GuessOutput:
    with bar.during(f"Guessing {puzzle}"):
        result = filippine.guess(puzzle, candidates=given["candidates"], **shared)
    terminal.warn(result.warnings, result.lists)
    if given["hint"]:
        return _GuessOutput(FOUND if result.hint else NOT_FOUND, result.hint, guess_drawing.hint(result))
    if number := given["row"]:
        if number > len(result.rows):
            rows = terminal.counted(len(result.rows), "row")
            raise InputError(f"there is no row {number}; the puzzle has {rows}", result.puzzle)
        row = result.rows[number - 1]
        return _GuessOutput(FOUND if row.word else NOT_FOUND, row, guess_drawing.nudge(result, row))
    has_a_word = any(row.word for row in result.rows)
    return _GuessOutput(FOUND if has_a_word else NOT_FOUND, result, guess_drawing.guess(result))
