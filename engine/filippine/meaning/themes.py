"""The words that belong to a theme, found by spreading out from it through a thesaurus, closest first."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from filippine.meaning.base_forms import base_form
from filippine.meaning.thesaurus import Mention, Relation, Sense, Thesaurus, key_of, words_in

FAINTEST = 0.25
"""The closeness below which a word no longer counts as related."""
MOST_WORDS = 15_000

# How much closeness one step keeps. A kind of a kind of animal is still an animal, so narrowing costs little.
_TO_A_TERM: dict[Relation, float] = {
    "synonym": 0.7,
    "narrower": 0.92,
    "related": 0.6,
    "broader": 0.3,
    "opposite": 0.3,
}
_TO_A_MENTION: dict[Mention, float] = {"broader": 0.92, "definition": 0.55}


def related_words(theme: str, thesauri: Sequence[Thesaurus], lang: str | None) -> dict[str, float]:
    """Words and phrases in lower case, closest first, each with a closeness from `FAINTEST` to 1.

    The theme is a word, a phrase, or several words. Nothing is related to one that no thesaurus knows.
    """
    found: dict[str, float] = {}
    for thesaurus in thesauri:
        for word, closeness in _spread(_starts(theme, thesaurus, lang), thesaurus).items():
            found[word] = max(closeness, found.get(word, 0.0))
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def _starts(theme: str, thesaurus: Thesaurus, lang: str | None) -> list[str]:
    def known(words: list[str]) -> list[str]:
        return [form for word in words for form in (word, base_form(word, lang)) if thesaurus.senses(form)]

    return known([key_of(theme)]) or known(words_in(theme))


def _spread(starts: list[str], thesaurus: Thesaurus) -> dict[str, float]:
    waiting = sorted((-1.0, word, "") for word in starts)
    found: dict[str, float] = {}
    while waiting and len(found) < MOST_WORDS:
        negated, word, source = heappop(waiting)
        if word in found:
            continue
        senses = _senses_in_play(word, source, thesaurus)
        # A racer is an animal in its fourth sense only, which makes it a poor one.
        closeness = -negated * max(senses.values(), default=1.0)
        if closeness < FAINTEST:
            continue
        found[word] = closeness
        for other, kept in _steps(word, senses, thesaurus):
            if other not in found and -negated * kept >= FAINTEST:
                heappush(waiting, (negated * kept, other, word))
    return found


def _senses_in_play(word: str, source: str, thesaurus: Thesaurus) -> dict[Sense, float]:
    """The senses that lead back to where the word was reached from, or else all, each with its prominence."""
    senses = {sense: 1 / (1 + rank / 2) for rank, sense in enumerate(thesaurus.senses(word))}
    return {sense: weight for sense, weight in senses.items() if _names(sense, source)} or senses


def _names(sense: Sense, word: str) -> bool:
    return any(key_of(term.text) == word for term in sense.terms) or word in words_in(sense.definition or "")


def _steps(word: str, senses: dict[Sense, float], thesaurus: Thesaurus) -> Iterator[tuple[str, float]]:
    for sense, prominence in senses.items():
        for term in sense.terms:
            yield key_of(term.text), _TO_A_TERM[term.relation] * prominence
    for other, mention in thesaurus.mentions(word):
        yield other, _TO_A_MENTION[mention] * max(senses.values(), default=1.0)
