"""`filippine solve` and `filippine check`."""

import sys
from itertools import islice
from pathlib import Path
from typing import Literal, Unpack

import click

import filippine
from filippine.cli import arguments, options, result_view, terminal
from filippine.cli.options import SolvingOptions
from filippine.cli.progress import bar
from filippine.cli.terminal import FOUND, NOT_FOUND, UNDECIDED, counted, styled
from filippine_models.errors import InputError, OutOfTimeError
from filippine_models.result import Result

_alternatives = click.option(
    "--alternatives",
    type=click.IntRange(0),
    metavar="N",
    help="Find up to N words for each row that is not settled.",
)
_engine = click.option(
    "--engine",
    type=click.Choice(["tuned", "plain"]),
    default="tuned",
    show_default=True,
    help="Which engine searches. The plain one is simple and slow.",
)


class _SolveOptions(SolvingOptions):
    alternatives: int | None
    engine: Literal["tuned", "plain"]


class _HintMayTakeARow(click.Command):
    """`--hint 3` is `--hint --row 3`. As an option with a value, `--hint` would swallow the puzzle's name."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spelled_out: list[str] = []
        for argument in args:
            if argument.startswith("--hint="):
                spelled_out += ["--hint", "--row", argument.removeprefix("--hint=")]
            elif (
                spelled_out[-1:] == ["--hint"] and argument.isdecimal() and not Path(argument[:99]).is_file()
            ):
                spelled_out += ["--row", argument]
            else:
                spelled_out.append(argument)
        return super().parse_args(ctx, spelled_out)


@click.command(cls=_HintMayTakeARow)
@click.argument("puzzle")
@click.option("--all", "every", is_flag=True, help="List every fill as it is found.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="With --all: stop after N fills.")
@click.option("--partial", is_flag=True, help="Skip rows whose answers are not in the list.")
@click.option("--hint", is_flag=True, help="Reveal only one forced word or letter, and why.")
@click.option("--row", type=click.IntRange(1), metavar="N", help="With --hint: in this row. Also --hint N.")
@_alternatives
@_engine
@options.as_json
@options.solving
def solve(
    puzzle: str,
    every: bool,
    limit: int | None,
    partial: bool,
    hint: bool,
    row: int | None,
    as_json: bool,
    **given: Unpack[_SolveOptions],
) -> int:
    """Fill a puzzle, show it, and give the verdict.

    PUZZLE holds a grid, or a word list, an empty line and a grid. - reads standard input.

    \b
    Examples:
      filippine solve puzzle.txt
      filippine solve grid.txt -d words.txt --json
      filippine solve grid.txt --lang nl --hint 3 --partial
      filippine solve grid.txt -d words.txt --all --limit 10
    """
    if every and (partial or hint):
        raise click.UsageError("--all goes with neither --partial nor --hint")
    if limit and not every:
        raise click.UsageError("--limit goes with --all")
    if row and not hint:
        raise click.UsageError("--row goes with --hint")
    if every:
        return _list_fills(puzzle, limit, as_json, given)
    if hint:
        return _give_hint(puzzle, row, partial, as_json, given)
    shared = arguments.for_solving(given, [puzzle])
    with bar.during("Solving"):
        result = filippine.solve(
            puzzle, partial=partial, alternatives=given["alternatives"], engine=given["engine"], **shared
        )
    terminal.warn(result.warnings, result.lists)
    terminal.note(result.notes)
    if as_json:
        terminal.show_json(result)
    else:
        terminal.show(result_view.solution(result))
    if any(row.word for row in result.rows):
        return FOUND
    return UNDECIDED if result.verdict == "undecided" else NOT_FOUND


@click.command()
@click.argument("puzzles", metavar="PUZZLE...", nargs=-1, required=True)
@click.option("--count", is_flag=True, help="Count the fills exactly.")
@click.option("--suggest", is_flag=True, help="Find letters to give away that leave one fill.")
@click.option("--solution", metavar="FILE", help="The fill that --suggest is to leave, one word a line.")
@click.option("--strict", is_flag=True, help="Exit 3 if a doubtful line of a list could fit a row.")
@click.option("--verify", is_flag=True, help="Have the other engine confirm the verdict.")
@_alternatives
@_engine
@options.as_json
@options.solving
def check(
    puzzles: tuple[str, ...],
    count: bool,
    suggest: bool,
    solution: str | None,
    strict: bool,
    verify: bool,
    as_json: bool,
    **given: Unpack[_SolveOptions],
) -> int:
    """Prove that each puzzle has exactly one fill, or say why not.

    \b
    Examples:
      filippine check puzzles/*.txt -d words.txt
      filippine check grid.txt -d words.txt --count --verify
      filippine check grid.txt -d words.txt --suggest --solution answers.txt
    """
    from filippine.cli.batch import Questions, solve_each  # `solve` starts sooner without

    questions = Questions(
        count=count,
        suggest=suggest,
        solution=solution,
        alternatives=given["alternatives"],
        engine=given["engine"],
        verify=verify,
    )
    statuses = set()
    basis: list[str] = []
    for result in solve_each(puzzles, questions, given):
        if isinstance(result, InputError):
            statuses.add(terminal.fail(result))
            continue
        terminal.warn(result.warnings, result.lists)
        terminal.note(result.notes)
        terminal.warn(_left_undone(result, suggest=suggest, verify=verify))
        if as_json:
            terminal.show_json(result)
        else:
            # The lists and rules close each run of puzzles that they hold for.
            earlier, basis = basis, result_view.basis(result)
            terminal.show([*(earlier if earlier != basis else ()), *result_view.finding(result)])
        statuses.add(_status_of_check(result, strict))
    terminal.show(basis)
    return terminal.worst(statuses)


def _left_undone(result: Result, *, suggest: bool, verify: bool) -> list[str]:
    warnings = []
    if suggest and result.suggestions is None and result.verdict != "none" and result.verified is not False:
        if result.key and not result.key.holds:
            warnings.append(f"{result.puzzle}: no letters are suggested, since the saved answers do not hold")
        else:
            warnings.append(f"{result.puzzle}: time ran out before letters could be suggested")
    if verify and result.verified is None and result.verdict != "undecided":
        warnings.append(f"{result.puzzle}: not verified, since the other engine could not finish in time")
    return warnings


def _status_of_check(result: Result, strict: bool) -> int:
    if result.key and result.key.holds is False:
        return NOT_FOUND
    if result.verdict == "undecided" or (strict and result.warnings):
        return UNDECIDED
    return FOUND if result.verdict == "unique" else NOT_FOUND


def _list_fills(puzzle: str, limit: int | None, as_json: bool, given: _SolveOptions) -> int:
    with bar.during("Solving"):
        fills = filippine.fills(puzzle, engine=given["engine"], **arguments.for_solving(given, [puzzle]))
    terminal.warn(fills.warnings, fills.lists)
    terminal.note(fills.notes)
    count = 0
    try:
        for fill in islice(fills, limit and min(limit, sys.maxsize)):
            count += 1
            if as_json:
                terminal.show_json(fill)
            else:
                words = ", ".join(fill.words)
                terminal.show([styled(f"{fill.phrase}: {words}" if fill.phrase else words)])
    except OutOfTimeError as error:
        terminal.tell(f"filippine: {error}; there may be more fills than these {count:,}")
        return FOUND if count else UNDECIDED
    extent = "as many as asked for" if count == limit else "all there are"
    terminal.tell(
        f"{counted(count, 'fill')}, {extent}, for {terminal.describe_basis(fills.lists, fills.rules)}"
    )
    return FOUND if count else NOT_FOUND


def _give_hint(puzzle: str, row: int | None, partial: bool, as_json: bool, given: _SolveOptions) -> int:
    shared = arguments.for_solving(given, [puzzle])
    with bar.during("Solving"):
        hint = filippine.hint(puzzle, row=row, partial=partial, engine=given["engine"], **shared)
    terminal.warn(hint.warnings, hint.lists)
    if as_json:
        terminal.show_json(hint)
    else:
        terminal.show(result_view.hint(hint))
    verdict = hint.partial.verdict if hint.partial else hint.verdict
    return {"none": NOT_FOUND, "undecided": UNDECIDED}.get(verdict, FOUND)
