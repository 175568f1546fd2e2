"""From a secret to a grid with its words and clues."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from filippine.api.secrets import a_few_secrets
from filippine.api.workshop import MakingContext, rules_in
from filippine.compose.brief import PlacedWord, Requirements
from filippine.compose.grid import layout
from filippine.compose.phrase import Phrase, phrase_of
from filippine.compose.words.coverage import Coverage
from filippine.compose.words.failure import quoted, why_not
from filippine.compose.words.sampler import SPARE_WORDS
from filippine.compose.words.supply import has_clues
from filippine.inputs.word_lists import Lexicon, loader_of, required_index
from filippine.limits import MAX_ROWS
from filippine.prose import counted
from filippine.spelling.rules import overridden, with_default_signs
from filippine_models.errors import ImpossibleError, InputError
from filippine_models.made import MadePuzzle
from filippine_models.making import MakeOptions
from filippine_models.puzzle import Puzzle
from filippine_models.rules import Rules

_TRIES_FOR_A_NEW_VERSION = 3


class Draft(NamedTuple):
    puzzle: Puzzle
    context: MakingContext


def draft(secret: str, lexicon: Lexicon, options: MakeOptions, earlier: Sequence[MadePuzzle]) -> Draft:
    """Unless the options say otherwise, signs take no cell, and the rules say so where a word has one."""
    drafter = _Drafter(lexicon, options, earlier)
    may_ignore_signs = options.get("signs") is None and drafter.rules.signs == "keep"
    puzzle = drafter.attempt(secret)
    letters = layout.letters_of(puzzle) if puzzle else [tuple(drafter.context.index.alphabet)]
    if may_ignore_signs and any(map(layout.has_signs, letters)):
        drafter = _Drafter(lexicon, {**options, "signs": "ignore"}, earlier)
        puzzle = drafter.attempt(secret, puzzle.answers if puzzle else None)
    if puzzle is None:
        raise ImpossibleError(drafter.failure())
    return Draft(puzzle, drafter.context)


class _Drafter:
    def __init__(self, lexicon: Lexicon, options: MakeOptions, earlier: Sequence[MadePuzzle]) -> None:
        self.rules = overridden(Rules(), with_default_signs(rules_in(options, MakeOptions)))
        index = required_index(loader_of(lexicon), self.rules)
        self.context = MakingContext(lexicon, index, options, len(earlier))
        self._options = options
        self._pins = options.get("pins") or {}
        self._speller = index.speller
        self._earlier = {tuple(map(self._speller.cells, made.words)) for made in earlier}
        self._requirements = Requirements((), self.context.lengths)

    def attempt(self, secret: str, same_words: Sequence[str] | None = None) -> Puzzle | None:
        """With `same_words` if those are still different and long enough."""
        cells = {self._speller.cells(word) for word in same_words or ()}
        lengths = self.context.lengths
        if same_words and len(cells) == len(same_words) and all(len(each) in lengths for each in cells):
            self._pins = dict(enumerate(same_words, 1))
        for phrase in self._readings(phrase_of(secret, self._speller)):
            if words := self._words_for(phrase):
                self._advise()
                title, has_bank = self._options.get("title"), bool(self._options.get("word_bank"))
                frame = Puzzle((), self.rules, title=title, phrase=phrase.pattern, word_bank=has_bank)
                return layout.laid_out(words, frame)
        return None

    def failure(self) -> str:
        context = self.context
        if self._earlier:
            return f"these words allow only {counted(len(self._earlier), 'version')} of this secret"
        sentences = [why_not(self._requirements, context.index, context.clock)]
        if "--width" not in sentences[0] and not self._options.get("print_missing"):
            sentences.append("With --print-missing, such letters are printed in the phrase")
        if others := a_few_secrets(context):
            sentences.append(f"These words can spell {quoted(others)}; `filippine secrets` lists more")
        return ". ".join(sentences)

    def _readings(self, phrase: Phrase) -> list[Phrase]:
        """Digits are printed, unless the user's one list has words for them, such as R2D2."""
        plain, context = phrase.printing_digits(), self.context
        digits = set(phrase.letters) - set(plain.letters)
        has_digits = digits and digits <= context.index.alphabet.keys() and context.takes_the_list_as_it_is
        readings = [phrase] if has_digits else []
        if plain.letters:
            readings.append(plain)
        if not readings or len(readings[0].letters) > MAX_ROWS:
            raise InputError(f"the secret must have 1 to {MAX_ROWS:,} letters")
        return [self._printing_missing(readings[-1])] if self._options.get("print_missing") else readings

    def _printing_missing(self, phrase: Phrase) -> Phrase:
        context = self.context
        covered = context.word_chooser(Requirements(phrase.letters, context.lengths, context.width)).choose()
        missing: dict[int, str] = {}
        for row, letter in enumerate(phrase.letters):
            pin = self._pins.get(row - len(missing) + 1, "")
            if row not in covered and letter not in self._speller.cells(pin):
                missing[row] = letter
        if not missing or len(missing) == len(phrase.letters):
            return phrase
        context.notes.append(f"the phrase prints {quoted(list(missing.values()))}, for want of a word")
        return phrase.printing(missing)

    def _words_for(self, phrase: Phrase) -> list[PlacedWord] | None:
        context = self.context
        pins = context.pinned(self._pins, phrase.letters, {})
        self._requirements = Requirements(
            phrase.letters, context.lengths, context.width, pins, spoilers=phrase.word_cells
        )
        if context.takes_the_list_as_it_is and not self._earlier:
            words = Coverage(self._requirements, context.index, context.rng, context.clock).choose()
        else:
            words = self._curated()
        return words and list(
            context.clue_chooser.assign_clues(dict(enumerate(words)), self._requirements).values()
        )

    def _curated(self) -> list[PlacedWord] | None:
        context, requirements = self.context, self._requirements
        use_counts = Counter(cells for version in self._earlier for cells in version)
        for _ in range(_TRIES_FOR_A_NEW_VERSION):
            words = list(context.word_chooser(requirements, use_counts=use_counts).choose().values())
            if len(words) < len(requirements.secret):
                return None
            if self._is_new(words):
                return words
        chooser = Coverage(
            requirements, context.index, context.rng, context.clock, SPARE_WORDS + len(self._earlier)
        )
        return next(filter(self._is_new, chooser.choices()), None)

    def _is_new(self, words: list[PlacedWord]) -> bool:
        return tuple(word.entry.cells for word in words) not in self._earlier

    def _advise(self) -> None:
        context = self.context
        is_bare = not any(map(has_clues, context.index.lists))
        if context.takes_the_list_as_it_is and context.has_unranked_dictionary and is_bare:
            advice = "--difficulty medium" if context.lang else "--lang and --difficulty"
            context.notes.append(f"this list does not say which words are common; try {advice}")
