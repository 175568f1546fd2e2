"""A language model that fills gaps: which word stands here, given the words on both sides?"""

from collections.abc import Sequence

import numpy as np
from tokenizers import Tokenizer

from filippine.guessing.arrays import Array
from filippine.guessing.neural.bert import Bert
from filippine.guessing.neural.model_files import SAFETENSORS, TOKENIZER, folder_of

UnsureWord = Sequence[tuple[str, float]]
"""What a word may be, likeliest first, with chances that add up to 1 at most."""

_GAP = "[MASK]"
_MOST_PIECES = 6
_WORDS_BETWEEN_GAPS = 5
"""Gaps that lie so far apart hardly bear on each other, so one reading serves them all."""
_WORDS_AT_ONCE = 60


class MaskedWordModel:
    def __init__(self, model: str) -> None:
        folder = folder_of(model, [SAFETENSORS])
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER)).compile()
        self._bert = Bert(folder)
        self._tokens: dict[str, int] = self._tokenizer.get_vocab()
        self.words = {text: token for text, token in self._tokens.items() if text.isalpha()}
        """Those that it can put in a gap, each with its token."""

    def chances(self, text: Sequence[UnsureWord], gaps: Sequence[int]) -> dict[int, Array]:
        """For each of some places in a text, the chance of each token there, given the other words."""
        embedded = list(map(self._embedded, text))
        readings: dict[tuple[int, int], list[int]] = {}
        for gap in gaps:
            readings.setdefault((gap // _WORDS_AT_ONCE, gap % (_WORDS_BETWEEN_GAPS + 1)), []).append(gap)
        states: dict[int, Array] = {}
        for (part, _), own_gaps in readings.items():
            places = range(len(text))[part * _WORDS_AT_ONCE : (part + 1) * _WORDS_AT_ONCE]
            words = [self._of(_GAP) if at in own_gaps else embedded[at] for at in places]
            sentence = [self._of("[CLS]"), *words, self._of("."), self._of("[SEP]")]
            starts = np.cumsum([len(pieces) for pieces in sentence])
            (read,) = self._bert.states(np.concatenate(sentence)[None])
            states |= {gap: read[starts[gap - places.start]] for gap in own_gaps}
        if not states:
            return {}
        return dict(zip(states, self._bert.token_chances(np.array(list(states.values()))), strict=True))

    def _embedded(self, word: UnsureWord) -> Array:
        """A blend of what it may be, which is a gap as far as that is not known."""
        spelled = [(self._pieces(text), chance) for text, chance in word]
        if spelled and len(spelled[0][0]) > 1 and spelled[0][1] > 1 / 2:
            return self._bert.embeddings[spelled[0][0]]
        blend = gap = self._of(_GAP)
        for pieces, chance in spelled:
            if len(pieces) == 1:
                blend = blend + chance * (self._bert.embeddings[pieces] - gap)
        return blend

    def _pieces(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)[:_MOST_PIECES]

    def _of(self, token: str) -> Array:
        return self._bert.embeddings[[self._tokens[token]]]
