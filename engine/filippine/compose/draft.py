"""From a secret to a grid with its words and clues."""

from collections import Counter
from collections.abc import Mapping, Sequence

from filippine.compose.context import MakingContext, rule_options
from filippine.compose.grid import layout
from filippine.compose.phrase import Phrase, phrase_of
from filippine.compose.requirements import PlacedWord, Requirements
from filippine.compose.secrets import a_few_secrets
from filippine.compose.words.coverage import Coverage, why_not_covered
from filippine.compose.words.sampler import SPARE_WORDS
from filippine.compose.words.supply import is_picked_by_hand
from filippine.inputs.word_lists import Lexicon, loader_of, required_index
from filippine.limits import MAX_ROWS
from filippine.messages import Message, message
from filippine.spelling.rules import overridden, with_default_signs
from filippine_models.errors import ImpossibleError, InputError
from filippine_models.made import MadePuzzle
from filippine_models.making import MakeOptions
from filippine_models.puzzle import Puzzle
from filippine_models.rules import Rules

_TRIES_FOR_A_NEW_VERSION = 3


def draft(
    secret: str, lexicon: Lexicon, options: MakeOptions, earlier: Sequence[MadePuzzle]
) -> tuple[Puzzle, MakingContext]:
    """A puzzle without numbers, whose words differ from those of each `earlier` version.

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
        self._last_tried = self.context.requirements(())

    def attempt(self, secret: str, same_words: Sequence[str] | None = None) -> Puzzle | None:
        """None if no words cover the secret. `same_words` are kept if they still differ and fit."""
        options, context, pins = self._options, self.context, self._options.get("pins") or {}
        cells = {self._speller.cells(word) for word in same_words or ()}
        if same_words and len(cells) == len(same_words) and all(len(c) in context.lengths for c in cells):
            pins = dict(enumerate(same_words, 1))
        for phrase in self._phrases_to_try(phrase_of(secret, self._speller), pins):
            requirements = context.requirements(phrase.letters, [phrase.word_cells])
            self._last_tried = requirements = context.with_pins(requirements, pins)
            if words := self._choose_words(requirements):
                clued = context.clue_chooser.assign_clues(dict(enumerate(words)), requirements)
                frame = Puzzle(
                    (),
                    self.rules,
                    title=options.get("title"),
                    phrase=phrase.pattern,
                    word_bank=bool(options.get("word_bank")),
                    difficulty=options.get("difficulty"),
                )
                return layout.laid_out(list(clued.values()), frame)
        return None

    def why_it_failed(self) -> Message:
        if self._earlier:
            return message("compose.too_few_versions", count=len(self._earlier))
        context, may_print = self.context, not self._options.get("print_missing")
        cause = why_not_covered(self._last_tried, context.index, context.clock, may_print_missing=may_print)
        others = a_few_secrets(context)
        return message("compose.with_other_secrets", cause=cause, secrets=others) if others else cause

    def _phrases_to_try(self, phrase: Phrase, pins: Mapping[int, str]) -> list[Phrase]:
        """Digits are printed, unless the user has picked words for them, such as R2D2."""
        index, plain = self.context.index, phrase.printing_digits()
        digits = set(phrase.letters) - set(plain.letters)
        has_digits = digits and digits <= index.alphabet.keys() and all(map(is_picked_by_hand, index.lists))
        phrases = [phrase] if has_digits else []
        if plain.letters:
            phrases.append(plain)
        if not phrases or len(phrases[0].letters) > MAX_ROWS:
            raise InputError(message("compose.bad_secret_length", most=MAX_ROWS))
        return [self._printing_missing(phrases[-1], pins)] if self._options.get("print_missing") else phrases

    def _printing_missing(self, phrase: Phrase, pins: Mapping[int, str]) -> Phrase:
        context = self.context
        covered = context.word_chooser(context.requirements(phrase.letters)).choose()
        missing: dict[int, str] = {}
        for row, letter in enumerate(phrase.letters):
            pin = pins.get(row - len(missing) + 1, "")
            if row not in covered and letter not in self._speller.cells(pin):
                missing[row] = letter
        if not missing or len(missing) == len(phrase.letters):
            return phrase
        context.notes.append(message("compose.letters_printed", letters=list(missing.values())))
        return phrase.printing(missing)

    def _choose_words(self, requirements: Requirements) -> list[PlacedWord] | None:
        context = self.context
        use_counts = Counter(cells for version in self._earlier for cells in version)
        for _ in range(_TRIES_FOR_A_NEW_VERSION):
            words = list(context.word_chooser(requirements, use_counts=use_counts).choose().values())
            if len(words) < len(requirements.letters):
                return None
            if self._is_new(words):
                return words
        # The good choices are used up, so take any that is left.
        spare = SPARE_WORDS + len(self._earlier)
        coverage = Coverage(requirements, context.index, context.rng, context.clock, spare)
        return next(filter(self._is_new, coverage.choices()), None)

    def _is_new(self, words: list[PlacedWord]) -> bool:
        return tuple(word.entry.cells for word in words) not in self._earlier
