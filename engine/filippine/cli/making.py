"""`filippine make`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar, Unpack, get_args

import click

import filippine
from filippine import atomic
from filippine.cli import arguments, exporting, making_options, options, terminal
from filippine.cli.exporting import OutputOptions
from filippine.cli.options import WordListOptions
from filippine.cli.progress import bar
from filippine.cli.terminal import FOUND, NOT_FOUND, counted, series
from filippine.prose import printable
from filippine_models.making import MadeKind, MakeOptions, PuzzleOptions, WordOptions

_Options = TypeVar("_Options", bound=WordOptions)


class _MakeFlags(WordListOptions, OutputOptions):
    """The values that are used here. Each flag that is named after one of `MakeOptions` is passed on."""

    versions: int | None
    thesaurus: str | None
    no_thesaurus: bool
    pins: dict[int, str]
    reroll: list[int]
    shifts: dict[int, int | None]
    alternatives: int | None
    limit: int
    quoted_from: str | None


@click.command()
@click.argument("secret", required=False)
@click.option("-o", "--output", metavar="FILE", help="Puzzle text, or .pdf .svg .png .html .ipuz.")
@click.option("--title", help="The puzzle's title.")
@click.option("--seed", type=int, help="The same seed gives the same puzzle. [default: any]")
@click.option(
    "--versions", type=click.IntRange(1), metavar="N", help="Make N different puzzles: a class set."
)
@click.option("--at", metavar="PLACE", help="The secret's place in each word: 1, 3, 1,3, 1,last or diagonal.")
@click.option("--kind", type=click.Choice(get_args(MadeKind)), help="Spell the secret with numbered cells.")
@click.option("--rows", type=click.IntRange(1), metavar="N", help="Scatter the secret over N rows.")
@click.option("--source", "quoted_from", metavar="TEXT", help="What the initials of a double acrostic spell.")
@click.option("--vertical/--no-vertical", default=None, help="The words run down, and the secret across.")
@click.option("--print-missing", is_flag=True, help="Print in the phrase the letters that no word has.")
@making_options.level_and_topic
@click.option("--theme", metavar="WORD", help="For a subject that is no topic: prefer related words.")
@click.option("--thesaurus", metavar="FILE", help="Take missing clues from it, for your own words too.")
@click.option("--no-thesaurus", is_flag=True, help="Use no thesaurus, not even an installed one.")
@making_options.word_limits
@click.option(
    "--numbered",
    metavar="PERCENT",
    callback=making_options.percentage,
    help="Number this share of the cells.",
)
@click.option("--numbers", type=click.IntRange(0), metavar="N", help="Use N different numbers.")
@click.option(
    "--distinct-numbers", is_flag=True, default=None, help="Different numbers hold different letters."
)
@click.option("--show-secret", is_flag=True, help="Give the secret's letters away.")
@click.option("--unique", is_flag=True, help="Add numbers and letters until the list allows only one fill.")
@click.option("--word-bank/--no-word-bank", default=None, help="List the words to place, in only one way.")
@click.option(
    "--decoys", type=click.IntRange(0), metavar="N", help="Add N words to the bank that fit nowhere."
)
@click.option("--from", "source", metavar="PUZZLE", help="Change this puzzle, and keep the rest of it.")
@click.option(
    "--pin",
    "pins",
    metavar="ROW=WORD",
    multiple=True,
    callback=making_options.pins,
    help="Fix the word of a row.",
)
@click.option(
    "--reroll",
    metavar="ROW",
    multiple=True,
    callback=making_options.rows,
    help="Give rows another word: 3,5-7.",
)
@click.option(
    "--shift",
    "shifts",
    metavar="ROW[=CELL]",
    multiple=True,
    callback=making_options.shifts,
    help="Slide a word sideways.",
)
@click.option("--alternatives", type=int, metavar="ROW", help="List other words for a row, with their clues.")
@click.option("--limit", type=click.IntRange(0), metavar="N", default=25, help="List so many. [default: 25]")
@exporting.output_options
@options.as_json
@options.word_lists
def make(
    secret: str | None, source: str | None, output: str | None, as_json: bool, **given: Unpack[_MakeFlags]
) -> int:
    """Make a puzzle whose column spells SECRET, or change one that you have.

    \b
    Examples:
      filippine make "well done" -d clues.csv -o sheet.pdf --key
      filippine make holiday --lang en --numbered 70 --seed 7 -o holiday.txt
      filippine make "Goed gedaan" --lang nl --difficulty easy --topic dieren -o blad.pdf
      filippine make holiday --lang en --at 1,last
      filippine make "Many hands make light work" --lang en --kind scattered --rows 8
      filippine make --from holiday.txt --alternatives 3
      filippine make --from holiday.txt --pin 3=island --reroll 5 -o holiday.txt
      filippine make zomer -d woorden.txt --lang nl --word-bank --versions 30 -o klas.pdf
    """
    output = None if output == "-" else output
    _check_usage(secret, source, output, given)
    if (given["versions"] or 1) > 1 and not (output or as_json):
        raise click.UsageError("several versions need -o, with a .pdf file or a folder, or else --json")
    exporting.check_output(output, given, given["versions"] or 1)
    if output:
        inputs = [*given["dictionary"], *given.get("exclude", ()), given["thesaurus"]]
        atomic.refuse_overwriting(output, inputs)
    if source and given["alternatives"] is not None:
        return _list_alternatives(source, given["alternatives"], as_json, given)

    with bar.during("Making"):
        made = _made(secret, source, given)
        warnings = [warning for each in made for warning in each.warnings]
        if output:
            # The puzzle may name lists too. Its own list bears its name, and that file may be replaced.
            lists = [listed.name for listed in made[0].sources if listed.name != source]
            atomic.refuse_overwriting(output, lists)
            warnings[:0] = exporting.export_made(made, output, source, given)
    terminal.warn(list(dict.fromkeys(warnings)), made[0].sources)
    if as_json:
        terminal.show(map(filippine.to_json, made))
    elif not output:
        terminal.show(map(printable, made[0].text.split("\n")[:-1]))
    _report(made, given["pins"])
    return FOUND


def _made(secret: str | None, source: str | None, given: _MakeFlags) -> Sequence[filippine.MadePuzzle]:
    words = arguments.for_search(given, [source])["words"]
    if source:
        changes = _options(PuzzleOptions, given)
        return [filippine.remake(source, words, reroll=given["reroll"], shifts=given["shifts"], **changes)]
    count = given["versions"] or 1
    return filippine.make_versions(secret or "", words, count=count, **_options(MakeOptions, given))


def _options(kind: type[_Options], given: _MakeFlags) -> _Options:
    """Those of the values that are keyword arguments of this kind."""
    thesaurus = False if given["no_thesaurus"] else given["thesaurus"]
    return arguments.values_for(kind, {**given, "thesaurus": thesaurus, "source": given["quoted_from"]})


def _check_usage(secret: str | None, source: str | None, output: str | None, given: _MakeFlags) -> None:
    if (secret is None) == (source is None):
        raise click.UsageError("give either a SECRET for a new puzzle, or --from PUZZLE to change one")
    if given["thesaurus"] and given["no_thesaurus"]:
        raise click.UsageError("give either --thesaurus or --no-thesaurus")
    if source is None:
        edits = {
            "--reroll": given["reroll"],
            "--shift": given["shifts"],
            "--alternatives": given["alternatives"],
        }
        _refuse(edits, "needs --from PUZZLE")
    else:
        names = {"versions", *MakeOptions.__annotations__} - PuzzleOptions.__annotations__.keys()
        only_for_new = {
            f"--{name.replace('_', '-')}": value for name, value in given.items() if name in names
        }
        _refuse(only_for_new | {"--source": given["quoted_from"]}, "does not go with --from PUZZLE")
    edit_options = {"reroll", "shifts", *PuzzleOptions.__annotations__} - WordOptions.__annotations__.keys()
    changes = [value for name, value in given.items() if name in edit_options]
    if given["alternatives"] is not None and (output or any(map(_is_set, changes))):
        raise click.UsageError("--alternatives only lists words; change and save the puzzle in another run")


def _refuse(values_of_flags: Mapping[str, object], cause: str) -> None:
    for flag, value in values_of_flags.items():
        if _is_set(value):
            raise click.UsageError(f"{flag} {cause}")


def _is_set(value: object) -> bool:
    return value is not None and value is not False and value not in ([], {})


def _list_alternatives(source: str, row: int, as_json: bool, given: _MakeFlags) -> int:
    with bar.during("Searching"):
        words = arguments.for_search(given, [source])["words"]
        found = filippine.alternatives(
            source, row, words, limit=given["limit"], **_options(WordOptions, given)
        )
    if as_json:
        terminal.show(map(filippine.to_json, found))
    else:
        columns = max((terminal.width(each.word) for each in found), default=0) + 2
        terminal.show(
            printable(each.word + terminal.padding(each.word, columns) + _about(each)) for each in found
        )
    if not found:
        terminal.tell(f"There is no other word for row {row}.")
    return FOUND if found else NOT_FOUND


def _about(alternative: filippine.Alternative) -> str:
    refits = f"(refits {counted(alternative.refits, 'other row')})  " if alternative.refits else ""
    return refits + " | ".join(alternative.clues)


def _report(made: Sequence[filippine.MadePuzzle], pinned_rows: Iterable[int]) -> None:
    first = made[0]
    for note in first.notes if len(made) == 1 else _notes_of_versions(made):
        terminal.tell(f"note: {note}")
    pinned = {first.words[row - 1]: row for row in sorted(pinned_rows)}
    for word, row in pinned.items():
        if word in first.unlisted:
            terminal.tell(f'note: the lists do not offer "{word}", pinned to row {row}; check its spelling')
    others = [f'"{word}"' for word in first.unlisted if word not in pinned]
    if others and first.sources:
        terminal.tell(f"note: the lists do not offer {series(others)}")
    size = counted(len(first.words), "row")
    sentences = [f"{size if len(made) == 1 else f'{len(made)} versions of {size}'}, seed {first.seed}"]
    basis = terminal.describe_basis(first.lists, first.rules) if first.lists else None
    if first.proven_unique:
        sentences.append(f"{'Proven' if len(made) == 1 else 'Each is proven'} unique for {basis}")
    else:
        is_clued = all(row.clue for each in made for row in filippine.read_puzzle(each).rows)
        sentences.append(
            "Every row has a clue" if is_clued else "Not checked for a second fill (see --unique)"
        )
        sentences += [f"From {basis}"] if basis else []
    if first.thesauri:
        sentences.append(f"Thesaurus: {series(first.thesauri)}")
    terminal.tell(". ".join(sentences) + ".")


def _notes_of_versions(made: Sequence[filippine.MadePuzzle]) -> list[str]:
    shared = [note for note in made[0].notes if all(note in each.notes for each in made)]
    own = [(number, note) for number, each in enumerate(made, 1) for note in each.notes if note not in shared]
    return shared + [f"version {number}: {note}" for number, note in own]
