"""What a thesaurus tells of whether a word belongs on a pupil's sheet."""

import re
from collections.abc import Callable, Sequence

from filippine.compose.languages import Language
from filippine.meaning.thesaurus import Sense, key_of

# The marks of LibreOffice's thesauri, and WordNet's usage domains.
_COARSE = re.compile(
    r"vulg|derb|obscen|offens|\bslur|disparag|derog|abwertend|p[eé]jor|\bplat\b|grof|scheld", re.I
)
_CASUAL = re.compile(r"\bugs\b|salopp|slang|jargon|colloq|inform(al|eel)|famili[ae]r|argot|\bfam\b", re.I)
# WordNet says it in the definition as often as in a mark.
_DEFINED_AS_COARSE = re.compile(r"\b(disparaging|uncomplimentary|pejorative|insulting) (term|name|word)")
_DEFINED_AS_CASUAL = re.compile(r"\b(slang|informal terms?) for\b")
_MAIN_SENSES = 2
_SYNONYMS_ASKED = 3
_SYNONYMS_PER_COARSE_ONE = 5
"""Any subject has a coarse word or two, but few have so many that one in five is."""


def is_decent(word: str, senses_of: Callable[[str], Sequence[Sense]], language: Language) -> bool:
    """No sense of it is marked as coarse, its first not as casual, and its main ones are on a fit subject."""
    senses = senses_of(word)
    if not all(_has_a_fit_subject(sense, language) for sense in senses[:_MAIN_SENSES]):
        return False
    marks = [usage_labels(word, sense, senses_of) for sense in senses]
    return not any(map(_COARSE.search, marks)) and not any(map(_CASUAL.search, marks[:1]))


def fit_for_a_clue(senses: Sequence[Sense], language: Language) -> list[Sense]:
    """A lesser sense must be no slang, and no name for a person, as "cow" and "pig" can be."""
    fit = [sense for sense in senses if _has_a_fit_definition(sense, language)]
    lesser = [sense for sense in fit[1:] if not _DEFINED_AS_CASUAL.search(sense.definition or "")]
    if lesser and fit[0].subject != "person":
        lesser = [sense for sense in lesser if sense.subject != "person"]
    return fit[:1] + lesser


def _has_a_fit_definition(sense: Sense, language: Language) -> bool:
    definition = sense.definition or ""
    return not _DEFINED_AS_COARSE.search(definition) and not language.has_unsuitable_word(definition)


def _has_a_fit_subject(sense: Sense, language: Language) -> bool:
    """Its definition is not coarse, and few of its synonyms are."""
    if not _has_a_fit_definition(sense, language):
        return False
    synonyms = [term for term in sense.terms if term.relation == "synonym"]
    coarse = sum(
        bool(_COARSE.search(term.note)) or language.has_unsuitable_word(term.text) for term in synonyms
    )
    return coarse * _SYNONYMS_PER_COARSE_ONE <= len(synonyms)


def usage_labels(word: str, sense: Sense, senses_of: Callable[[str], Sequence[Sense]]) -> str:
    """The word's usage labels in this sense, such as "vulg.". Only the entries of its synonyms have them."""
    key, synonyms = key_of(word), sense.having("synonym")
    for synonym in synonyms[:_SYNONYMS_ASKED]:
        for other in senses_of(synonym):
            if len(set(other.having("synonym")).difference(synonyms)) == 1:
                notes = [term.note for term in other.terms if key_of(term.text) == key]
                if notes:
                    return notes[0]
    return ""
