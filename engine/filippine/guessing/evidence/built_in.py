"""The clues that come with Filippine: one more clue table, which also explains the words of a clue."""

import numpy as np

from filippine.cache import CacheKey
from filippine.guessing.arrays import Array, is_among
from filippine.guessing.context import GuessContext
from filippine.guessing.evidence.source import Signals
from filippine.guessing.evidence.tables import ClueTables
from filippine.guessing.words import build_arrays
from filippine.guessing.words.clue import ParsedClue, read_clue
from filippine.guessing.words.vocabulary import LengthGroup, Vocabulary
from filippine.guessing.words.word_arrays import WordArrays
from filippine.meaning.built_in import clued_words
from filippine.messages import message

_LONGEST_CLUE_EXPLAINED = 3
"""In words. A longer clue explains itself."""


class BuiltInClues(ClueTables):
    """If the table has `swift` as `Fast`, then the clue `Swift` speaks for `fast`, and for words clued so."""

    name = "built_in"

    def __init__(self, vocabulary: Vocabulary, context: GuessContext) -> None:
        key = CacheKey(f"the built-in clues of {context.speller.lang}", "built-in clues")
        super().__init__(key, lambda: (entry[:2] for entry in clued_words(context.speller.lang)), context)
        self._vocabulary = vocabulary

    def signals(self, clue: ParsedClue, group: LengthGroup) -> Signals:
        explains, alike = np.zeros((2, len(group)))
        for _, explanation in self._explanations(clue):
            share = 1 / sum(word.importance for word in clue.words) ** 0.5
            explains += share * _holds(explanation, group)
            alike += share * self.likeness(explanation, group.keys)
        return {**super().signals(clue, group), "explains": explains, "explained_alike": alike}

    def reason(self, clue: ParsedClue, group: LengthGroup, word: int) -> str | None:
        explained = (
            text for text, explanation in self._explanations(clue) if _holds(explanation, group)[word]
        )
        return super().reason(clue, group, word) or next(
            (message("guessing.describes", word=text) for text in explained), None
        )

    def _explanations(self, clue: ParsedClue) -> list[tuple[str, ParsedClue]]:
        """Words of a clue, each with the table's clue for it."""
        if len(clue.words) > _LONGEST_CLUE_EXPLAINED:
            return []
        return [
            (word.text, read_clue(self.clues.texts[at], self._vocabulary, self._context))
            for word in clue.words
            if word.importance >= 1 / 2
            for at in self.clues.of(np.array([word.base], np.uint64))[1].tolist()
        ]


def _holds(explanation: ParsedClue, group: LengthGroup) -> Array:
    """For each word in the group, its share in the explanation."""
    words = [word for word in explanation.words if word.importance >= 1 / 2]
    shares: Array = is_among(group.bases, [word.base for word in words]) / max(len(words), 1) ** 0.5
    return shares


def built_in_words(context: GuessContext) -> WordArrays:
    """Some, such as the expressions, are in no list of frequencies."""
    lang = context.speller.lang
    key = CacheKey(f"the built-in clues of {lang}: words", "words of the built-in clues")
    return WordArrays(
        key,
        lambda: build_arrays.of_texts(key.name, [each.word for each in clued_words(lang)], context),
        context,
    )
