"""`filippine guess`."""

from collections.abc import Iterator
from typing import Any

import click

import filippine
from filippine.cli import guess_drawing, options, terminal
from filippine.cli.progress import bar
from filippine.cli.terminal import BAD_INPUT, FOUND, NOT_FOUND, UNDECIDED
from filippine_models.errors import FilippineError, InputError


class _WithoutATimeLimit(click.Command):
    """A guess ends by itself, and the first has much to prepare, so it has no limit by default."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        limit = click.Option(
            ["--timeout"], type=float, metavar="SECONDS", help="Settle for the best guess by then."
        )
        self.params = [
            limit if option.name == "timeout" else option
            for option in self.params
            if option.name != "secret_in"
        ]


@click.command(cls=_WithoutATimeLimit)
@click.argument("puzzles", metavar="PUZZLE...", nargs=-1, required=True)
@click.option(
    "--thesaurus",
    metavar="FILE",
    multiple=True,
    help="A LibreOffice thesaurus, WordNet's folder, or 'none'. [default: an installed one]",
)
@click.option("--model", is_flag=True, help="Read the clues with a sentence model, downloaded on first use.")
@click.option(
    "--model-name", metavar="NAME_OR_FOLDER", help="With --model: another model than the usual one."
)
@click.option("--hint", is_flag=True, help="Show only the surest row that is not filled in.")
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
@options.word_lists
def guess(puzzles: tuple[str, ...], thesaurus: tuple[str, ...], as_json: bool, **rest: Any) -> int:
    """Guess the answers from the clues and the numbers. A guess is likely, never proved.

    Write "= answer" after a row that you know, and the others improve.

    \b
    Examples:
      filippine guess saturday.txt --lang nl --model
      filippine guess saturday.txt --lang en -d old-clues.csv --hint
      filippine guess mine.txt --review
    """
    if rest["hint"] and rest["review"]:
        raise click.UsageError("--hint does not go with --review")
    if rest["model_name"] is not None and not rest["model"]:
        raise click.UsageError("--model-name goes with --model")
    arguments = options.search_arguments(rest, puzzles) | {
        "thesaurus": False if thesaurus == ("none",) else thesaurus or None,
        "model": rest["model_name"] or rest["model"],
    }
    statuses = set()
    for at, puzzle in enumerate(puzzles):
        try:
            status, result, lines = _answer(puzzle, rest, arguments)
        except FilippineError as error:
            is_about_puzzle = not isinstance(error, InputError) or error.source in (puzzle, "<stdin>")
            statuses.add(
                terminal.fail(error if isinstance(error, InputError) else type(error)(f"{puzzle}: {error}"))
            )
            # A fault in one puzzle leaves the others to be guessed. One in a list would only repeat.
            if is_about_puzzle:
                continue
            break
        statuses.add(status)
        if as_json:
            terminal.show_json(result)
        else:
            heading = [*([""] if at else []), terminal.styled(puzzle, bold=True)] if len(puzzles) > 1 else []
            terminal.show([*heading, *lines])
    return next(status for status in (BAD_INPUT, NOT_FOUND, UNDECIDED, FOUND) if status in statuses)


def _answer(
    puzzle: str, asked: options.Options, arguments: options.Options
) -> tuple[int, object, Iterator[str]]:
    """The exit code, what `--json` writes, and the lines for a terminal."""
    if asked["review"]:
        with bar.during(f"Reviewing {puzzle}"):
            review = filippine.review_clues(puzzle, **arguments)
        terminal.warn(review.warnings, review.lists)
        return FOUND, review, guess_drawing.review(review)
    with bar.during(f"Guessing {puzzle}"):
        result = filippine.guess(puzzle, candidates=asked["candidates"], **arguments)
    terminal.warn(result.warnings, result.lists)
    if asked["hint"]:
        return FOUND if result.hint else NOT_FOUND, result.hint, guess_drawing.hint(result.hint)
    return FOUND if any(row.word for row in result.rows) else NOT_FOUND, result, guess_drawing.guess(result)
