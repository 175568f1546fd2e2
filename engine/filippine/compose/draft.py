"""From a secret to a grid with its words and clues."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from filippine.compose.context import MakingContext, rule_options
from filippine.compose.grid import layout
from filippine.compose.marked import MarkedGrid
from filippine.compose.phrase import Phrase, phrase_of
from filippine.compose.placement import parse_at
from filippine.compose.scattered.drafting import ScatteredGrid
from filippine.compose.words.sampler import is_picked_by_hand
from filippine.inputs.word_lists import Lexicon, loader_of, required_index
from filippine.limits import MAX_ROWS
from filippine.messages import Message, message
from filippine.spelling.rules import overridden, with_default_signs
from filippine_models.errors import ImpossibleError, InputError
from filippine_models.made import MadePuzzle
from filippine_models.making import MakeOptions
from filippine_models.puzzle import Puzzle
from filippine_models.rules import Rules


def draft(
    secret: str, lexicon: Lexicon, options: MakeOptions, earlier: Sequence[MadePuzzle]
) -> tuple[Puzzle, MakingContext]:
    """A puzzle in which no numbers tie rows yet, whose words differ from those of each `earlier` version.

    Unless the options say otherwise, a sign such as `?` takes no cell. That is a rule which the puzzle has to
    state, so we only bring it in once a word turns out to have one.
    """
    drafter = _Drafter(lexicon, options, earlier)
    puzzle = drafter.attempt(secret)
    letters = layout.letters_of(puzzle) if puzzle else [tuple(drafter.context.index.alphabet)]
    if options.get("signs") is None and drafter.rules.signs == "keep" and any(map(layout.has_signs, letters)):
        drafter = _Drafter(lexicon, {**options, "signs": "ignore"}, earlier)
        puzzle = drafter.attempt(secret, puzzle.answers if puzzle else None)
    if puzzle is None:
        raise ImpossibleError(drafter.why_it_failed())
    drafter.context.note_if_words_are_unranked()
    return puzzle, drafter.context


class _Drafter:
    def __init__(self, lexicon: Lexicon, options: MakeOptions, earlier: Sequence[MadePuzzle]) -> None:
        self.rules = overridden(Rules(), with_default_signs(rule_options(options)))
        index = required_index(loader_of(lexicon), self.rules)
        self.context = MakingContext(lexicon, index, options, version=len(earlier))
        self._options = options
        self._speller = index.speller
        self._earlier = {tuple(map(self._speller.cells, made.words)) for made in earlier}
        self._grid = (
            ScatteredGrid(options.get("rows"), self.context, self._earlier)
            if options.get("kind") == "scattered"
            else MarkedGrid(parse_at(options.get("at")), self.context, self._earlier)
        )

    def attempt(self, secret: str, same_words: Sequence[str] | None = None) -> Puzzle | None:
        """None if no words cover the secret. `same_words` are kept if they still differ and fit."""
        phrase = phrase_of(secret, self._speller)
        if same_words and all(len(self._speller.cells(word)) in self.context.lengths for word in same_words):
            with suppress(InputError):
                if puzzle := self._with_pins(phrase, dict(enumerate(same_words, 1))):
                    return puzzle
        return self._with_pins(phrase, self._options.get("pins") or {})

    def why_it_failed(self) -> Message:
        if self._earlier:
            return message("compose.too_few_versions", count=len(self._earlier))
        return self._grid.why_it_failed(may_print_missing=not self._options.get("print_missing"))

    def _with_pins(self, typed: Phrase, pins: Mapping[int, str]) -> Puzzle | None:
        options = self._options
        frame = Puzzle(
            (),
            self.rules,
            title=options.get("title"),
            word_bank=bool(options.get("word_bank")),
            difficulty=options.get("difficulty"),
        )
        for whole in self._phrases_to_try(typed):
            missing = self._missing_letters(whole, pins)
            phrase = whole.printing(missing)
            if puzzle := self._grid.draft(phrase, pins, replace(frame, phrase=phrase.pattern)):
                if printed := [whole.letters[index] for index in missing]:
                    self.context.notes.append(message("compose.letters_printed", letters=printed))
                return puzzle
        return None

    def _phrases_to_try(self, phrase: Phrase) -> list[Phrase]:
        """Digits are printed, unless the user has picked words for them, such as R2D2."""
        index, plain = self.context.index, phrase.printing_digits()
        digits = set(phrase.letters) - set(plain.letters)
        has_digits = digits and digits <= index.alphabet.keys() and all(map(is_picked_by_hand, index.lists))
        phrases = [phrase] if has_digits else []
        if plain.letters:
            phrases.append(plain)
        if not phrases or len(phrases[0].letters) > MAX_ROWS:
            raise InputError(message("compose.bad_secret_length", most=MAX_ROWS))
        return phrases[-1:] if self._options.get("print_missing") else phrases

    def _missing_letters(self, phrase: Phrase, pins: Mapping[int, str]) -> list[int]:
        missing = (
            self._grid.missing_letters(phrase.letters, pins) if self._options.get("print_missing") else []
        )
        return missing if len(missing) < len(phrase.letters) else []
