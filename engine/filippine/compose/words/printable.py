"""Sift a language's words for those worth printing: base forms that are neither function words nor names.

Function words and names give themselves away by not inflecting, and names also by being about as common in
other languages. Some good words go with them, which costs nothing while thousands are left.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from importlib.util import find_spec

from filippine.compose.languages import Language, frequencies, language
from filippine.compose.words.ranking import is_letters
from filippine.meaning.base_forms import SIMPLEMMA_CODES

# Zipf values. Few solvers know a rarer word, a commoner one is not worth a clue, and rarer forms are slips.
_RAREST = 2.6
_COMMONEST = 5.5
_RAREST_FORM = 2.3
# A word is taken for a name if it is nearly as common in so many of these languages.
_ABROAD = ("en", "de", "fr", "es", "nl", "it", "pl", "sv", "tr", "fi")
_NEARLY = 0.7
_LANGUAGES_OF_A_NAME = 2


def printable_words(lang: str) -> Iterator[tuple[str, float]]:
    """Each with its Zipf value, commonest first. This takes some seconds."""
    own, zipf_of = language(lang), frequencies(lang)
    abroad = [frequencies(other, "small") for other in _ABROAD if other != lang]
    lemmas = _lemmas(lang)
    base_forms = None if lemmas is None else _BaseForms(lemmas, zipf_of, own)
    for word, zipf in zipf_of.items():
        if not _RAREST <= zipf <= _COMMONEST or not is_letters(word) or word in own.function_words:
            continue
        if sum(other.get(word, 0) >= zipf - _NEARLY for other in abroad) >= _LANGUAGES_OF_A_NAME:
            continue
        spelling = base_forms.spelling(word) if base_forms else word
        if spelling and not own.is_unsuitable(word):
            yield spelling, zipf


class _BaseForms:
    def __init__(self, lemmas: Mapping[str, str], zipf_of: Mapping[str, float], own: Language) -> None:
        self._lemmas = lemmas
        self._own = own
        self._forms: defaultdict[str, set[str]] = defaultdict(set)
        for word, zipf in zipf_of.items():
            if zipf >= _RAREST_FORM and (lemma := self._lemma(word)) and lemma.casefold() != word:
                self._forms[lemma].add(word)

    def spelling(self, word: str) -> str | None:
        """How a dictionary writes a word that is its own base form and inflects; otherwise None."""
        lemma = self._lemma(word)
        if lemma is None or lemma.casefold() != word:
            return None
        forms = self._forms[lemma]
        if lemma[0].isupper():
            # A name has a genitive too.
            is_noun = self._own.capitals and forms - {f"{word}s"}
            return word.capitalize() if is_noun else None
        if not forms or self._has_a_namesake(word):
            return None
        # Case folding has left σ at the end of Greek words, which the lemma has right.
        return lemma if len(lemma) == len(word) else word

    def _has_a_namesake(self, word: str) -> bool:
        """Whether the word may owe its frequency to one with a capital."""
        if not self._own.capitals:
            return word.capitalize() != word and word.capitalize() in self._lemmas
        # The German verbs "plätzen" and "reihen" are far rarer than the forms of "Platz" and "Reihe".
        stems = (word.removesuffix(ending) for ending in self._own.noun_endings if word.endswith(ending))
        return any(self._lemmas.get(stem.capitalize(), "").istitle() for stem in stems)

    def _lemma(self, word: str) -> str | None:
        if word.endswith("σ"):
            word = f"{word[:-1]}ς"
        return self._lemmas.get(word) or (self._lemmas.get(word.capitalize()) if self._own.capitals else None)


def _lemmas(lang: str) -> Mapping[str, str] | None:
    """Unlike `meaning.base_forms`, this keeps capitals, and tells an unknown word from a base form."""
    if find_spec("simplemma") is None:
        return None
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    try:
        return StreamDictionaryFactory().get_dictionary(SIMPLEMMA_CODES.get(lang, lang))
    except ValueError:
        return None
