"""A clue's words, as the vocabulary knows them."""

import re
from typing import NamedTuple

from filippine.guessing.context import GuessContext, WordKey, key_of_text
from filippine.guessing.words.vocabulary import Vocabulary
from filippine.meaning.thesaurus import words_in

# A word as common as `of` says nothing about the answer, and one as rare as `river` counts in full.
_ZIPF_OF_NO_IMPORTANCE, _ZIPF_OF_FULL_IMPORTANCE = 6.4, 4.4
_LEAST_IMPORTANCE = 0.02
_LONGEST_PHRASE = 4
_MOST_WORDS = 40
_SEVERAL_WORDS = re.compile(r"\s*\((?:[2-9] (?:wds?|words|woorden|wörter)|hyph)\b[^()]*\)", re.IGNORECASE)


class ClueWord(NamedTuple):
    text: str
    key: WordKey
    base: WordKey
    ending: int
    """As in the records of WordArrays."""
    importance: float


class ParsedClue(NamedTuple):
    text: str
    words: tuple[ClueWord, ...]
    phrases: tuple[ClueWord, ...]
    """Its runs of several words, any of which a thesaurus may know as one."""
    is_of_a_phrase: bool = False
    """Whether it has a note such as `(2 wds.)`, which says that the answer has several words."""


NO_CLUE = ParsedClue("", (), ())


def read_clue(text: str | None, vocabulary: Vocabulary, context: GuessContext) -> ParsedClue:
    text, notes = _SEVERAL_WORDS.subn("", text or "")
    texts = words_in(text)[:_MOST_WORDS]
    if not texts:
        return NO_CLUE
    words = [_word(word, vocabulary, context) for word in texts]
    bases = [_base_text(word, vocabulary) for word in words]
    phrases = []
    for size in range(2, _LONGEST_PHRASE + 1):
        for start in range(len(words) - size + 1):
            run = texts[start : start + size]
            # The verb of `wears down` is inflected, and the noun of `polar bears`.
            forms = {" ".join(run), " ".join([bases[start], *run[1:]])}
            base = " ".join([*run[:-1], bases[start + size - 1]])
            phrases += [
                ClueWord(" ".join(run), context.key(form), context.key(base), 0, 1.0)
                for form in sorted(forms)
            ]
    return ParsedClue(text, tuple(words), tuple(phrases), notes > 0)


def _word(text: str, vocabulary: Vocabulary, context: GuessContext) -> ClueWord:
    cells = context.speller.cells(text.removesuffix("'s"))
    key = key_of_text("".join(cells))
    group = vocabulary.of_length(len(cells))
    if (word := group.find(key)) is None:
        return ClueWord(text, key, key, 0, 1.0)
    rarity = (_ZIPF_OF_NO_IMPORTANCE - group.zipf[word]) / (_ZIPF_OF_NO_IMPORTANCE - _ZIPF_OF_FULL_IMPORTANCE)
    importance = min(max(float(rarity), _LEAST_IMPORTANCE), 1.0)
    return ClueWord(text, key, int(group.bases[word]), int(group.endings[word]), importance)


def _base_text(word: ClueWord, vocabulary: Vocabulary) -> str:
    """Looked for among the lengths near the word's own, which spares loading the dictionary of base forms."""
    if word.base != word.key:
        for length in range(len(word.text) + 1, max(len(word.text) - 5, 0), -1):
            group = vocabulary.of_length(length)
            if (base := group.find(word.base)) is not None:
                return vocabulary.text(group, base)
    return word.text
