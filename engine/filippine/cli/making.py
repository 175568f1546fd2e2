"""`filippine make` and `filippine export`."""

from pathlib import Path
from typing import Any

import click

import filippine
from filippine import atomic
from filippine.cli import options, terminal
from filippine.cli.progress import bar
from filippine.cli.terminal import FOUND
from filippine.prose import counted, printable

_key = click.option("--key", is_flag=True, help="Add the answers: a page in a PDF, the whole of a picture.")
_paper = click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", show_default=True
)


def _pins(_context: click.Context, _option: click.Parameter, texts: tuple[str, ...]) -> dict[int, str]:
    pins = {}
    for text in texts:
        row, _, word = (part.strip() for part in text.partition("="))
        if not (row.isdecimal() and word) or int(row) in pins:
            raise click.BadParameter("give each row once, with its word, such as 3=apple")
        pins[int(row)] = word
    return pins


@click.command()
@click.argument("secret")
@click.option("-o", "--output", metavar="FILE", help="Puzzle text, or .pdf .svg .png .html .ipuz.")
@click.option("--title", help="The puzzle's title.")
@click.option("--seed", type=int, help="The same seed gives the same puzzle. [default: any]")
@click.option("--unique", is_flag=True, help="Add numbers and letters until the list allows only one fill.")
@click.option("--numbers", type=click.IntRange(0), metavar="N", help="Use N different numbers.")
@click.option("--show-secret", is_flag=True, help="Give the secret's letters away.")
@click.option(
    "--min-length", type=click.IntRange(1), metavar="N", default=1, help="The shortest word, in cells."
)
@click.option("--max-length", type=click.IntRange(1), metavar="N", help="The longest word, in cells.")
@click.option("--width", type=click.IntRange(1), metavar="N", help="The most columns that the grid may have.")
@click.option(
    "--pin", "pins", metavar="ROW=WORD", multiple=True, callback=_pins, help="Fix the word of a row."
)
@click.option("--distinct-numbers", is_flag=True, help="Different numbers hold different letters.")
@_key
@_paper
@options.as_json
@options.word_lists
def make(secret: str, output: str | None, key: bool, paper: Any, as_json: bool, **rest: Any) -> int:
    """Make a puzzle whose column spells SECRET.

    \b
    Examples:
      filippine make "well done" -d clues.csv -o sheet.pdf --key
      filippine make holiday --lang en --unique --seed 7 -o holiday.txt
      filippine make zomer -d woorden.txt --lang nl --numbers 8 --pin 1=zand
    """
    output = None if output == "-" else output
    if output:
        atomic.refuse_overwriting(output, [*rest["dictionary"], *rest["exclude"]])
    wishes = (
        "title",
        "seed",
        "unique",
        "numbers",
        "show_secret",
        "min_length",
        "max_length",
        "width",
        "pins",
    )
    with bar.during("Making"):
        made = filippine.make(
            secret, **{name: rest[name] for name in wishes}, **options.search_arguments(rest)
        )
        warnings = made.warnings
        if output and Path(output).suffix:
            warnings += filippine.export(made.text, output, key=key, paper=paper)
        elif output:
            atomic.save(output, made.text.encode())
    terminal.warn(warnings, made.lists)
    if as_json:
        terminal.show_json(made)
    elif not output:
        terminal.show(map(printable, made.text.split("\n")[:-1]))
    proof = (
        "Proven unique for" if made.proven_unique else "Not checked for a second fill (see --unique). From"
    )
    basis = terminal.describe_basis(made.lists, made.rules)
    terminal.tell(f"{counted(len(made.words), 'row')}, seed {made.seed}. {proof} {basis}.")
    return FOUND


@click.command()
@click.argument("puzzle")
@click.option(
    "-o", "--output", metavar="FILE", required=True, help="A .pdf .svg .png .html .ipuz or .txt file."
)
@_key
@_paper
@options.puzzle_rules
@options.word_lists
def export(puzzle: str, output: str, key: bool, paper: Any, **rest: Any) -> int:
    """Write a puzzle to print, to play, or for another program.

    The answers are those saved with the puzzle, or else its one fill.

    \b
    Examples:
      filippine export puzzle.txt -o sheet.pdf --key --paper letter
      filippine export grid.txt -d words.txt -o play.html
      filippine export puzzle.ipuz -o puzzle.txt
    """
    with bar.during("Exporting"):
        warnings = filippine.export(
            puzzle, output, key=key, paper=paper, **options.search_arguments(rest, [puzzle])
        )
    terminal.warn(warnings)
    return FOUND
