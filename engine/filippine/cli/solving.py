"""`filippine solve` and `filippine check`."""

import sys
from itertools import islice
from typing import Any

import click

import filippine
from filippine.cli import drawing, options, terminal
from filippine.cli.progress import bar
from filippine.cli.terminal import BAD_INPUT, FOUND, NOT_FOUND, UNDECIDED, styled
from filippine.prose import counted
from filippine_models.errors import InputError, OutOfTimeError

_alternatives = click.option(
    "--alternatives",
    type=click.IntRange(0),
    metavar="N",
    help="Find up to N words for each row that is not settled.",
)


@click.command()
@click.argument("puzzle")
@click.option("--all", "every", is_flag=True, help="List every fill as it is found.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="With --all: stop after N fills.")
@click.option("--partial", is_flag=True, help="Skip rows whose answers are not in the list.")
@click.option("--hint", is_flag=True, help="Reveal only one forced word or letter, and why.")
@_alternatives
@options.as_json
@options.puzzle_rules
@options.word_lists
def solve(
    puzzle: str, every: bool, limit: int | None, partial: bool, hint: bool, as_json: bool, **rest: Any
) -> int:
    """Fill a puzzle, show it, and give the verdict.

    PUZZLE holds a grid, or a word list, an empty line and a grid. - reads standard input.

    \b
    Examples:
      filippine solve puzzle.txt
      filippine solve grid.txt -d words.txt --json
      filippine solve grid.txt --lang nl --hint
      filippine solve grid.txt -d words.txt --all --limit 10
    """
    if every + partial + hint > 1:
        raise click.UsageError("choose one of --all, --partial and --hint")
    if limit and not every:
        raise click.UsageError("--limit goes with --all")
    arguments = options.search_arguments(rest, [puzzle])
    if every:
        return _list_fills(puzzle, limit, as_json, arguments)
    if hint:
        return _give_hint(puzzle, as_json, arguments)
    with bar.during("Solving"):
        result = filippine.solve(puzzle, partial=partial, alternatives=rest["alternatives"], **arguments)
    terminal.warn(result.warnings, result.lists)
    if as_json:
        terminal.show_json(result)
    else:
        terminal.show(drawing.solution(result))
    if any(row.word for row in result.rows):
        return FOUND
    return UNDECIDED if result.verdict == "undecided" else NOT_FOUND


@click.command()
@click.argument("puzzles", metavar="PUZZLE...", nargs=-1, required=True)
@click.option("--count", is_flag=True, help="Count the fills exactly.")
@click.option("--suggest", is_flag=True, help="Find letters to give away that leave one fill.")
@click.option("--solution", metavar="FILE", help="The fill that --suggest is to leave, one word a line.")
@click.option("--strict", is_flag=True, help="Exit 3 if a doubtful line of a list could fit a row.")
@_alternatives
@options.as_json
@options.puzzle_rules
@options.word_lists
def check(puzzles: tuple[str, ...], strict: bool, as_json: bool, **rest: Any) -> int:
    """Prove that each puzzle has exactly one fill, or say why not.

    \b
    Examples:
      filippine check puzzles/*.txt -d words.txt
      filippine check grid.txt -d words.txt --count
      filippine check grid.txt -d words.txt --suggest --solution answers.txt
    """
    arguments = options.search_arguments(rest, [*puzzles, rest["solution"]])
    arguments |= {name: rest[name] for name in ("count", "suggest", "solution", "alternatives")}
    statuses = set()
    basis: list[str] = []
    for puzzle in puzzles:
        try:
            with bar.during(f"Checking {puzzle}"):
                result = filippine.solve(puzzle, **arguments)
        except InputError as error:
            statuses.add(terminal.fail(error))
            # A fault in one puzzle leaves the others to be checked. One in a list would only repeat.
            if error.source in (puzzle, "<stdin>"):
                continue
            break
        terminal.warn(result.warnings, result.lists)
        if rest["suggest"] and result.suggestions is None and result.verdict != "none":
            terminal.warn([f"{result.puzzle}: time ran out before letters could be suggested"])
        if as_json:
            terminal.show_json(result)
        else:
            # The lists and rules close each run of puzzles that they hold for.
            earlier, basis = basis, drawing.basis(result)
            terminal.show([*(earlier if earlier != basis else ()), *drawing.finding(result)])
        unsure = result.verdict == "undecided" or (strict and result.warnings)
        statuses.add(UNDECIDED if unsure else FOUND if result.verdict == "unique" else NOT_FOUND)
    terminal.show(basis)
    return next(status for status in (BAD_INPUT, NOT_FOUND, UNDECIDED, FOUND) if status in statuses)


def _list_fills(puzzle: str, limit: int | None, as_json: bool, arguments: options.Options) -> int:
    with bar.during("Solving"):
        fills = filippine.fills(puzzle, **arguments)
    terminal.warn(fills.warnings, fills.lists)
    count = 0
    try:
        for fill in islice(fills, limit and min(limit, sys.maxsize)):
            count += 1
            if as_json:
                terminal.show_json(fill)
            else:
                terminal.show([styled(f"{fill.secret}: " * bool(fill.secret) + ", ".join(fill.words))])
    except OutOfTimeError as error:
        terminal.tell(f"filippine: {error}; there may be more fills than these {count:,}")
        return FOUND if count else UNDECIDED
    extent = "as many as asked for" if count == limit else "all there are"
    terminal.tell(
        f"{counted(count, 'fill')}, {extent}, for {terminal.describe_basis(fills.lists, fills.rules)}"
    )
    return FOUND if count else NOT_FOUND


def _give_hint(puzzle: str, as_json: bool, arguments: options.Options) -> int:
    with bar.during("Solving"):
        hint = filippine.hint(puzzle, **arguments)
    terminal.warn(hint.warnings, hint.lists)
    if as_json:
        terminal.show_json(hint)
    else:
        place = f"Row {hint.row}" + (f", cell {hint.cell}" if hint.cell else "")
        terminal.show([f"{place}: {styled(hint.text, bold=True)}"] if hint.text else [])
        terminal.show([styled(hint.reason), *drawing.basis(hint)])
    return {"none": NOT_FOUND, "undecided": UNDECIDED}.get(hint.verdict, FOUND)
