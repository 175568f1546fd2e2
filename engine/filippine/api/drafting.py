"""From a secret to a grid with its words and clues."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from filippine.api.secrets import a_few_secrets
from filippine.api.workshop import Workshop, rules_in
from filippine.compose import grid
from filippine.compose.brief import Brief, Placed
from filippine.compose.choice import Chooser
from filippine.compose.drawing import SPARE_WORDS
from filippine.compose.failure import quoted, why_not
from filippine.compose.phrase import Phrase, phrase_of
from filippine.compose.supply import has_clues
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
    workshop: Workshop


def draft(secret: str, lexicon: Lexicon, options: MakeOptions, earlier: Sequence[MadePuzzle]) -> Draft:
    """Unless the options say otherwise, signs take no cell, and the rules say so where a word has one."""
    drafter = _Drafter(lexicon, options, earlier)
    may_ignore_signs = options.get("signs") is None and drafter.rules.signs == "keep"
    puzzle = drafter.attempt(secret)
    letters = grid.letters_of(puzzle) if puzzle else [tuple(drafter.workshop.index.alphabet)]
    if may_ignore_signs and any(map(grid.has_signs, letters)):
        drafter = _Drafter(lexicon, {**options, "signs": "ignore"}, earlier)
        puzzle = drafter.attempt(secret, puzzle.answers if puzzle else None)
    if puzzle is None:
        raise ImpossibleError(drafter.failure())
    return Draft(puzzle, drafter.workshop)


class _Drafter:
    def __init__(self, lexicon: Lexicon, options: MakeOptions, earlier: Sequence[MadePuzzle]) -> None:
        self.rules = overridden(Rules(), with_default_signs(rules_in(options, MakeOptions)))
        index = required_index(loader_of(lexicon), self.rules)
        self.workshop = Workshop(lexicon, index, options, len(earlier))
        self._options = options
        self._pins = options.get("pins") or {}
        self._speller = index.speller
        self._earlier = {tuple(map(self._speller.cells, made.words)) for made in earlier}
        self._brief = Brief((), self.workshop.lengths)

    def attempt(self, secret: str, same_words: Sequence[str] | None = None) -> Puzzle | None:
        """With `same_words` if those are still different and long enough."""
        cells = {self._speller.cells(word) for word in same_words or ()}
        lengths = self.workshop.lengths
        if same_words and len(cells) == len(same_words) and all(len(each) in lengths for each in cells):
            self._pins = dict(enumerate(same_words, 1))
        for phrase in self._readings(phrase_of(secret, self._speller)):
            if words := self._words_for(phrase):
                self._advise()
                title, has_bank = self._options.get("title"), bool(self._options.get("word_bank"))
                frame = Puzzle((), self.rules, title=title, phrase=phrase.pattern, word_bank=has_bank)
                return grid.laid_out(words, frame)
        return None

    def failure(self) -> str:
        workshop = self.workshop
        if self._earlier:
            return f"these words allow only {counted(len(self._earlier), 'version')} of this secret"
        sentences = [why_not(self._brief, workshop.index, workshop.clock)]
        if "--width" not in sentences[0] and not self._options.get("print_missing"):
            sentences.append("With --print-missing, such letters are printed in the phrase")
        if others := a_few_secrets(workshop):
            sentences.append(f"These words can spell {quoted(others)}; `filippine secrets` lists more")
        return ". ".join(sentences)

    def _readings(self, phrase: Phrase) -> list[Phrase]:
        """Digits are printed, unless the user's one list has words for them, such as R2D2."""
        plain, workshop = phrase.printing_digits(), self.workshop
        digits = set(phrase.letters) - set(plain.letters)
        has_digits = digits and digits <= workshop.index.alphabet.keys() and workshop.takes_the_list_as_it_is
        readings = [phrase] if has_digits else []
        if plain.letters:
            readings.append(plain)
        if not readings or len(readings[0].letters) > MAX_ROWS:
            raise InputError(f"the secret must have 1 to {MAX_ROWS:,} letters")
        return [self._printing_missing(readings[-1])] if self._options.get("print_missing") else readings

    def _printing_missing(self, phrase: Phrase) -> Phrase:
        workshop = self.workshop
        covered = workshop.curator(Brief(phrase.letters, workshop.lengths, workshop.width)).choose()
        missing: dict[int, str] = {}
        for row, letter in enumerate(phrase.letters):
            pin = self._pins.get(row - len(missing) + 1, "")
            if row not in covered and letter not in self._speller.cells(pin):
                missing[row] = letter
        if not missing or len(missing) == len(phrase.letters):
            return phrase
        workshop.notes.append(f"the phrase prints {quoted(list(missing.values()))}, for want of a word")
        return phrase.printing(missing)

    def _words_for(self, phrase: Phrase) -> list[Placed] | None:
        workshop = self.workshop
        pins = workshop.pinned(self._pins, phrase.letters, {})
        self._brief = Brief(
            phrase.letters, workshop.lengths, workshop.width, pins, spoilers=phrase.word_cells
        )
        if workshop.takes_the_list_as_it_is and not self._earlier:
            words = Chooser(self._brief, workshop.index, workshop.dice, workshop.clock).choose()
        else:
            words = self._curated()
        return words and list(workshop.cluer.dressed(dict(enumerate(words)), self._brief).values())

    def _curated(self) -> list[Placed] | None:
        workshop, brief = self.workshop, self._brief
        worn = Counter(cells for version in self._earlier for cells in version)
        for _ in range(_TRIES_FOR_A_NEW_VERSION):
            words = list(workshop.curator(brief, worn=worn).choose().values())
            if len(words) < len(brief.secret):
                return None
            if self._is_new(words):
                return words
        chooser = Chooser(
            brief, workshop.index, workshop.dice, workshop.clock, SPARE_WORDS + len(self._earlier)
        )
        return next(filter(self._is_new, chooser.choices()), None)

    def _is_new(self, words: list[Placed]) -> bool:
        return tuple(word.entry.cells for word in words) not in self._earlier

    def _advise(self) -> None:
        workshop = self.workshop
        is_bare = not any(map(has_clues, workshop.index.lists))
        if workshop.takes_the_list_as_it_is and workshop.has_unranked_dictionary and is_bare:
            advice = "--difficulty medium" if workshop.lang else "--lang and --difficulty"
            workshop.notes.append(f"this list does not say which words are common; try {advice}")
