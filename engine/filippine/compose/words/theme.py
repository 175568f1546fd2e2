"""How close words are to a theme, by a thesaurus and by the lists' own clues."""

from collections.abc import Sequence

from filippine.compose.words.ranking import share_a_stem
from filippine.lexicon.merged_index import MergedIndex
from filippine.meaning.themes import related_words
from filippine.meaning.thesaurus import Thesaurus, key_of, words_in

_CLEARLY = 0.4
"""Below this closeness, few solvers would see what a word has to do with the theme."""
_NAMED_IN_ITS_CLUE = 0.8


def closeness_to(
    theme: str, thesauri: Sequence[Thesaurus], index: MergedIndex, lang: str | None
) -> dict[str, float]:
    """From 0 to 1, for the related words in lower case."""
    closeness = {word: how for word, how in related_words(theme, thesauri, lang).items() if how >= _CLEARLY}
    names = words_in(theme)
    for entry in index.clued_entries():
        text = key_of(f"{entry.word} {entry.clue}")
        if any(name in text and _is_named(name, text) for name in names):
            word = key_of(entry.word)
            closeness[word] = max(closeness.get(word, 0), _NAMED_IN_ITS_CLUE)
    return closeness


def _is_named(name: str, text: str) -> bool:
    return any(name in word and share_a_stem(tuple(name), tuple(word)) for word in words_in(text))
