"""Make clues from a thesaurus: a short definition where it has one, and otherwise well-known synonyms."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from itertools import product

from filippine.compose.clues import decency
from filippine.compose.clues.spoilers import mentions
from filippine.compose.languages import language
from filippine.compose.requirements import Cells
from filippine.compose.words.familiar import FamiliarWords
from filippine.meaning.thesaurus import Relation, Sense, Thesaurus, key_of, words_in
from filippine.spelling.speller import Speller, without_accents

_SENSES_TRIED = 3
# The more senses a word has, the likelier its first is not the one that solvers think of.
_SENSES_OF_A_DEFINED_WORD = 4
_SENSES_OF_A_CLEAR_WORD = 2
_RARER_AT_MOST = 0.7
"""In Zipf values. A word that is far commoner than its synonyms has a main meaning that they miss."""
_WELL_KNOWN = 3.0
_CLUE_SIZES = range(3, 65)
_MOST_WORDS_IN_A_TERM = 2
_VAGUENESS_PER_SENSE = 0.3
"""What each sense of a synonym takes off its Zipf value."""
# A few letters in common are a hint where a word starts, and more are a hint anywhere.
_TELLING_START = 3
_TELLING_PIECE = 4
_VOWELS = re.compile("[aeiou]+")
_HARMLESS_NOTES = {"", "Hauptform"}
# WordNet's definitions, which are in English, go on after their point is made.
_AFTERTHOUGHT = re.compile(r"\s*\([^()]*\)|;.*|,? (especially|esp\.|such as|e\.g\.) .*")
_DETAIL = re.compile(
    r"(?:,| (?:and|or|but|so|such|is|are|those|often|\w+ly"
    r"|along|around|at|between|by|for|from|in|into|of|on|over|through|to|under|upon|within))*"
    r"(?: (?:that|which|whose|who|where|having|used)|(?<!ed) with)\b"
)
"""Where a clause of detail starts, with the little words that lead to it: "a gap| through which ..."."""
_FEWEST_WORDS_IN_AN_OPENING = 4
"""Fewer say next to nothing, as "a small plant" does."""
_SPECIES = re.compile(r"[A-Z][a-z]+ [a-z]+")
"""WordNet has "Malus pumila" as a synonym of "apple"."""
_OBJECT = re.compile(r"\((some(?:thing|one|body))\)")
_UNFIT_FOR_A_CLUE = re.compile(
    r"[`\"():\d]|\.\.\.|\betc\b|\b(genus|genera|family|cardinal number|relating)\b"
)


class ThesaurusClues:
    def __init__(
        self,
        thesauri: Callable[[], Sequence[Thesaurus]],
        familiar: Callable[[], FamiliarWords | None],
        speller: Speller,
        lang: str | None,
    ) -> None:
        """The thesauri and the familiar words are asked for only once a word lacks a clue."""
        self._thesauri = thesauri
        self._familiar = familiar
        self._speller = speller
        self._language = language(lang)
        self._senses = cache(self._look_up)
        # A short list offers the same few words to every row, for every width that is tried.
        self._clues = cache(self._write_clues)
        self.has_a_good_clue = cache(self._has_a_good_clue)
        self.is_decent = cache(lambda word: decency.is_decent(word, self._senses, self._language))

    def clues(self, word: str, hidden: Collection[Cells] = ()) -> list[str]:
        """Best first, and without the `hidden` words."""
        return list(self._clues(word, tuple(hidden)))

    def could_have_written(self, word: str, clue: str) -> bool:
        """Whether a clue is made of the thesaurus's own words for this one."""
        senses = self._senses(word)
        terms = {key_of(term.text) for sense in senses for term in sense.terms}
        return clue in self.clues(word) or terms.issuperset(key_of(clue).split(", "))

    def spelling(self, word: str) -> str:
        """With the capital that a noun has in German, and that a built-in list has lost."""
        senses = self._senses(word)
        is_noun = self._language.capitals and senses and all(sense.is_name for sense in senses)
        return word.capitalize() if is_noun else word

    def _write_clues(self, word: str, hidden: tuple[Cells, ...]) -> list[str]:
        """A rare synonym, or what the word is a kind of, is a poor clue but better than none."""
        fit = decency.fit_for_a_clue(self._senses(word)[:_SENSES_TRIED], self._language)
        senses = [self._without(hidden, sense) for sense in fit]
        clues = [self._definition(word, sense) or ", ".join(self._synonyms(word, sense)) for sense in senses]
        # A thesaurus that defines also ranks its senses. A vague clue for the first beats a rare sense.
        if fit and fit[0].definition and not self._definition(word, senses[0]):
            clues[0] = next(filter(None, self._fallback_clues(word, senses)), "")
        if not any(clues):
            relations: tuple[Relation, ...] = ("synonym", "broader")
            clues = [
                text for each in relations for sense in senses for text in self._terms(word, sense, each)[:1]
            ]
        return list(dict.fromkeys(map(self._capitalised, filter(None, clues))))

    def _has_a_good_clue(self, word: str) -> bool:
        """Whether its first clue is for its main meaning, and says enough."""
        if not (senses := self._senses(word)):
            return False
        if self._language.capitals and senses[0].is_name == word.islower():
            return False
        if senses[0].definition:
            return len(senses) <= _SENSES_OF_A_DEFINED_WORD and self._definition(word, senses[0]) is not None
        # A mark such as "figurative" shows that the thesaurus lacks the plain meaning.
        if decency.usage_labels(word, senses[0], self._senses) not in _HARMLESS_NOTES:
            return False
        if len(senses) == 1:
            return any(self._zipf(each) >= _WELL_KNOWN for each in self._synonyms(word, senses[0]))
        return len(senses) <= _SENSES_OF_A_CLEAR_WORD and any(
            len(self._senses(synonym)) <= _SENSES_OF_A_CLEAR_WORD
            and self._zipf(synonym) >= self._zipf(word) - _RARER_AT_MOST
            for synonym in self._synonyms(word, senses[0])
        )

    def _look_up(self, word: str) -> list[Sense]:
        """In the first thesaurus that has the word. A word in lower case is no name, and no German noun."""
        for thesaurus in self._thesauri():
            senses = thesaurus.commonest_senses(word)
            if word.islower() and not self._language.capitals:
                senses = [sense for sense in senses if not sense.is_name]
            elif self._language.capitals:
                senses = [sense for sense in senses if sense.is_name != word.islower()] or senses
            if senses:
                # A meaning that many words share is mostly a common one.
                return (
                    senses
                    if senses[0].definition
                    else sorted(senses, key=lambda sense: -_synonym_count(sense))
                )
        return []

    def _without(self, hidden: Collection[Cells], sense: Sense) -> Sense:
        if not hidden:
            return sense
        is_telling = mentions(_shortened(sense.definition or ""), hidden, self._speller)
        return sense._replace(
            terms=tuple(term for term in sense.terms if not mentions(term.text, hidden, self._speller)),
            definition=None if is_telling else sense.definition,
        )

    def _definition(self, word: str, sense: Sense) -> str | None:
        definition = _shortened(sense.definition or "")
        return definition if self._is_usable_clue(word, definition) else None

    def _fallback_clues(self, word: str, senses: Sequence[Sense]) -> Iterator[str | None]:
        """What can replace the first sense's definition, best first."""
        main = senses[0]
        if main.subject == "plant":
            # To a solver a banana is the fruit.
            yield from (self._definition(word, sense) for sense in senses if sense.subject == "food")
        yield self._opening(word, main)
        yield ", ".join(self._synonyms(word, main))
        yield from self._terms(word, main, "broader")

    def _opening(self, word: str, sense: Sense) -> str | None:
        """The definition without its details, which make it too long or name the word."""
        opening = _DETAIL.split(_shortened(sense.definition or ""))[0]
        says_enough = len(opening.split()) >= _FEWEST_WORDS_IN_AN_OPENING
        return opening if says_enough and self._is_usable_clue(word, opening) else None

    def _synonyms(self, word: str, sense: Sense) -> list[str]:
        """The aptest two that solvers know, unless those are one word in two forms."""

        def aptness(text: str) -> float:
            return self._zipf(text) - _VAGUENESS_PER_SENSE * len(self._senses(text))

        terms = self._terms(word, sense, "synonym")
        known = sorted(filter(self._zipf, terms) if self._familiar() else terms, key=aptness, reverse=True)
        others = [text for text in known[1:] if self._is_usable_clue(known[0], text)]
        return known[:1] + others[:1]

    def _zipf(self, text: str) -> float:
        familiar = self._familiar()
        known = familiar.find(self._speller.cells(text)) if familiar else None
        return known.zipf if known else 0

    def _terms(self, word: str, sense: Sense, relation: Relation) -> list[str]:
        return [
            term.text
            for term in sense.terms
            if term.relation == relation
            and term.note in _HARMLESS_NOTES
            and term.text not in self._language.function_words
            and len(term.text.split()) <= _MOST_WORDS_IN_A_TERM
            and not (sense.definition and _SPECIES.fullmatch(term.text) and not sense.is_name)
            and self._is_usable_clue(word, term.text)
        ]

    def _is_usable_clue(self, word: str, clue: str) -> bool:
        if len(clue) not in _CLUE_SIZES or _UNFIT_FOR_A_CLUE.search(clue):
            return False
        if self._language.has_unsuitable_word(clue):
            return False
        pairs = product(_bare_words(word), _bare_words(clue))
        return not any(_resemble(*pair) or self._language.share_a_root(*pair) for pair in pairs)

    def _capitalised(self, clue: str) -> str:
        """Except in a language such as German, where a capital would turn the first word into a noun."""
        return clue if self._language.capitals else clue[0].upper() + clue[1:]


def _shortened(definition: str) -> str:
    return _AFTERTHOUGHT.sub("", _OBJECT.sub(r"\1", definition)).strip(" ,")


def _synonym_count(sense: Sense) -> int:
    return len(sense.having("synonym"))


def _bare_words(text: str) -> list[str]:
    return [without_accents(word.casefold()) for word in words_in(text)]


def _resemble(answer: str, other: str) -> bool:
    """Whether one word hints at the other by its spelling. In doubt it does, as another clue can be had."""
    if answer[:_TELLING_START] == other[:_TELLING_START] or answer[:_TELLING_PIECE] in other:
        return True
    if len(other) >= _TELLING_PIECE and other[:_TELLING_PIECE] in answer:
        return True
    # As in "subset" and "set", or "Symphonie" and "Sinfonie".
    if len(other) >= _TELLING_START and answer.endswith(other):
        return True
    if answer[:1] == other[:1] and answer[-_TELLING_PIECE:] == other[-_TELLING_PIECE:]:
        return True
    # As in "song" and "singing", or "blood" and "bleed".
    shorter, longer = sorted((_VOWELS.sub("a", answer), _VOWELS.sub("a", other)), key=len)
    if min(len(answer), len(other)) >= _TELLING_PIECE and longer.startswith(shorter):
        return True
    size = _TELLING_PIECE + 1
    return any(answer[at : at + size] in other for at in range(len(answer) - size + 1))
