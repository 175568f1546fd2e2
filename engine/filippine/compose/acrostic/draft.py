"""From a quotation and its source to a grid with its words, clues and numbers."""

from collections.abc import Sequence

from filippine.compose.acrostic import checks
from filippine.compose.acrostic.grid import with_answers
from filippine.compose.acrostic.task import Task
from filippine.compose.context import MakingContext, rule_options
from filippine.compose.grid import layout
from filippine.compose.phrase import phrase_of
from filippine.inputs.word_lists import Lexicon, loader_of, required_index
from filippine.messages import message
from filippine.spelling import phrases
from filippine.spelling.rules import overridden, with_default_signs
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError
from filippine_models.made import MadePuzzle
from filippine_models.making import MakeOptions
from filippine_models.puzzle import Puzzle
from filippine_models.rules import Rules

_MOST_LETTERS = 2000


def draft(
    text: str,
    lexicon: Lexicon,
    options: MakeOptions,
    earlier: Sequence[MadePuzzle],
    *,
    exhaustive: bool = True,
) -> tuple[Puzzle, MakingContext]:
    checks.check_options(options)
    checks.require_highs()
    from filippine.compose.acrostic.answers import choose_answers

    rules = overridden(Rules(), with_default_signs(rule_options(options)))
    speller = speller_for(rules)
    quotation, source = (
        phrase_of(each, speller).printing_digits() for each in (text, options.get("source") or "")
    )
    if not all(0 < len(phrase.letters) <= _MOST_LETTERS for phrase in (quotation, source)):
        raise InputError(message("acrostic.bad_length", most=_MOST_LETTERS))

    context = MakingContext(lexicon, required_index(loader_of(lexicon), rules), options, version=len(earlier))
    versions = [list(map(speller.cells, made.words)) for made in earlier]
    task = Task(quotation.word_cells, source.word_cells, earlier=versions)
    task = task.with_pins(options.get("pins") or {}, speller)
    frame = Puzzle(
        (),
        rules,
        title=options.get("title"),
        read="numbers",
        phrase=quotation.pattern or "." * len(quotation.letters),
        source=source.pattern or "." * len(source.letters),
        word_bank=bool(options.get("word_bank")),
        difficulty=options.get("difficulty"),
    )
    puzzle = with_answers(frame, choose_answers(task, context, exhaustive=exhaustive), task, context)
    context.note_if_words_are_unranked()
    return puzzle, context


def options_like(puzzle: Puzzle) -> MakeOptions | None:
    """Those that make another with its source, if it is a double acrostic. It has its answers."""
    if not checks.is_double_acrostic(puzzle):
        return None
    _, source = phrases.spell_secrets(
        puzzle.whole_secrets, layout.letters_of(puzzle), speller_for(puzzle.rules)
    )
    return MakeOptions(kind="acrostic", source=source.phrase, vertical=puzzle.vertical)
