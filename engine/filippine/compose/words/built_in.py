"""The built-in words with clues, as far as a puzzle's lists have them, and their levels and topics."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache

from filippine.compose.requirements import Cells
from filippine.compose.words.sampler import is_picked_by_hand
from filippine.lexicon.merged_index import MergedIndex
from filippine.meaning.built_in import LANGUAGES, CluedWord, clued_words, topic_named, topic_names
from filippine.messages import Remedy, message
from filippine.reading.sources import CLUES_PREFIX, is_built_in
from filippine.spelling.speller import Speller
from filippine_models.entry import Entry
from filippine_models.errors import InputError
from filippine_models.rules import Difficulty

SUITABLE_LEVELS: dict[Difficulty, tuple[Difficulty, ...]] = {
    "easy": ("easy",),
    "medium": ("medium", "easy"),
    "hard": ("hard", "medium"),
}
"""For each difficulty, best first. A word of another level is taken only where none of these fits."""
_FEWEST_WORDS_OF_A_TOPIC = 3
_SHORTEST_PART = 3


class BuiltInWords:
    def __init__(self, index: MergedIndex, lang: str | None) -> None:
        self._index = index
        self._lang = lang
        self._picked_by_hand = list(filter(is_picked_by_hand, index.lists))
        self.source = f"{CLUES_PREFIX}{lang}"
        self.are_on_offer = lang in LANGUAGES and len(self._picked_by_hand) < len(index.lists)
        """Short lists hold only the user's own words."""
        self.entry = cache(self._entry)
        self._parts = cache(self._find_parts)

    @cached_property
    def by_cells(self) -> Mapping[Cells, CluedWord]:
        """All of the language, listed or not."""
        return _by_cells(self._lang, self._index.speller)

    def find(self, word: str) -> CluedWord | None:
        """The word in any case. Its accents and spaces count."""
        found = self.by_cells.get(self._index.speller.cells(word))
        return found if found and found.word.casefold() == word.casefold() else None

    def is_the_users(self, cells: Cells) -> bool:
        return any(listed.entries_with(cells) for listed in self._picked_by_hand)

    def share_a_part(self, first: Cells, second: Cells) -> bool:
        """As "sunburn" and "sunglasses" do, whose common stem is too short to tell by itself."""
        return not self._parts(first).isdisjoint(self._parts(second))

    def _find_parts(self, cells: Cells) -> set[Cells]:
        ends = (
            end for size in range(_SHORTEST_PART, len(cells) + 1) for end in (cells[:size], cells[-size:])
        )
        return {end for end in ends if end in self.by_cells}

    def _entry(self, cells: Cells) -> Entry | None:
        """With our spelling and clue. None if the lists do not offer it, or if it is the user's own word."""
        ours = self.by_cells.get(cells) if self.are_on_offer else None
        if ours is None or self._index.find(cells) is None or self.is_the_users(cells):
            return None
        listed = self._index.entries_with(cells)
        if any(entry.clue and not is_built_in(entry.source) for entry in listed):
            return None
        alike = next((entry for entry in listed if entry.word.casefold() == ours.word.casefold()), None)
        return alike and replace(alike, word=ours.word, clue=ours.clue, source=self.source)


def checked_topic(name: str, lang: str | None) -> str:
    """The English name of a topic, which may be given in the puzzle's language."""
    if lang is None or lang not in LANGUAGES:
        raise InputError(message("compose.topic_needs_language", Remedy("lang"), known=LANGUAGES))
    if topic := topic_named(name, lang):
        return topic
    known = [own if own.lower() == topic else f"{own} ({topic})" for topic, own in topic_names(lang).items()]
    raise InputError(message("compose.bad_topic", known=", ".join(sorted(known)), given=name))


def shared_topic(words: Sequence[CluedWord], share: float = 0.5) -> str | None:
    """The topic that most of these words have, if that is more than a `share` of them."""
    counts = Counter(topic for word in words for topic in word.topics)
    enough = max(_FEWEST_WORDS_OF_A_TOPIC, int(len(words) * share) + 1)
    return next((topic for topic, count in counts.most_common(1) if count >= enough), None)


def with_our_clues(rows: Iterable[tuple[str, str | None]], lang: str | None) -> list[CluedWord]:
    """Of some answers with their clues, the built-in ones."""
    wanted = set(rows)
    return [word for word in clued_words(lang) if (word.word, word.clue) in wanted]


@lru_cache(4)
def _by_cells(lang: str | None, speller: Speller) -> dict[Cells, CluedWord]:
    return {speller.cells(word.word): word for word in clued_words(lang)}
