"""Cut lines that have only a space between the word and its clue."""

import re
from collections.abc import Iterator
from itertools import pairwise

from filippine.messages import message
from filippine.reading import weights
from filippine.reading.detect.decision import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.cutters import LineCutter, unwrapped
from filippine.reading.table.records import Record
from filippine.reading.text import features, weak_separators
from filippine.reading.text.sample import Sample

_FIRST_LETTER_PAST_LATIN = "\u0370"
_WORDS_IN_AN_ANSWER = 3
_FIRST_WORDS = re.compile(r"^(?:\S+\s*){1,2}")
_LAST_IN_CAPITALS = re.compile(r"((?:\S+ +){2,}?\S*[a-zß-ÿа-я]\W?) +([A-ZÀ-ÞА-Я]{3,}(?: [A-ZÀ-ÞА-Я]+)?)")
_ENDS_A_SENTENCE = re.compile(r"[^\W\d]{3}\.$")

# A line's score where no change of case or script makes the cut certain.
_LONG_LINE = 0.45
"""Four words or more are a close call between a phrase and a word with its clue."""
_TERSE_LINE = 0.4
"""`DNA test` and `der Hund` are phrases more often than not."""
_SHORT_LINE = 0.2
"""`sea lion` is one entry."""


def propose(proposer: Proposer) -> Iterator[Proposal]:
    yield proposer.table_of_distinct_words(Spaced(proposer.sample))


class Spaced(LineCutter):
    """A word, a space and a clue. A change of case, script or language tells that from a phrase."""

    name = "spaced"
    description = message("reading.as_spaced")

    def __init__(self, sample: Sample) -> None:
        super().__init__(sample)
        texts = list(map(self.bare, sample.filled))
        self._answer_comes_last = features.share(map(_LAST_IN_CAPITALS.fullmatch, texts)) > weights.MOST
        self._weak_separator = None
        if features.mean(self._by_shape(text) == 1 for text in texts) < weights.HALF:
            self._weak_separator = weak_separators.find_separator([weak_separators.SPACE], texts)

    def cells(self, text: str) -> list[str]:
        if self._answer_comes_last and (found := _LAST_IN_CAPITALS.fullmatch(text)):
            return list(found.groups())
        if self._weak_separator and (sides := self._weak_separator.sides(text)):
            return sides
        words = text.split()
        at = _clue_start(words) or 1
        return [" ".join(words[:at]), " ".join(words[at:])]

    def line_score(self, line: str, record: Record) -> float:
        text = self.bare(line)
        if len(text.split()) < 2:
            return weights.UNCUT
        word = "" if self._answer_comes_last else record.cells[0]
        if _has_a_surer_cut(self.markers.strip(line).strip(), word):
            return weights.WRONG_CUT
        return self._weak_separator.line_score(text) if self._weak_separator else self._by_shape(text)

    def _by_shape(self, text: str) -> float:
        if self._answer_comes_last and _LAST_IN_CAPITALS.fullmatch(text):
            return 1.0
        words = text.split()
        if at := _clue_start(words):
            is_terse = len(words) == at + 1 and _script(words[0]) == _script(words[at])
            return _TERSE_LINE if is_terse and not words[at].endswith((".", "?", "!")) else 1.0
        return _LONG_LINE if len(words) > 3 and len(words[0]) > 2 else _SHORT_LINE


def _has_a_surer_cut(text: str, word: str) -> bool:
    """A tab in the clue, or a separator in the word or just after it."""
    clue = "".join(text.split(maxsplit=len(word.split()))[len(word.split()) :])
    start = " ".join([text.removesuffix(clue).rstrip(), *_FIRST_WORDS.findall(clue)])
    return "\t" in clue or bool(features.SEPARATOR.search(start) or _ENDS_A_SENTENCE.search(word))


def _clue_start(words: list[str]) -> int | None:
    for at, (last, following) in enumerate(pairwise(words[: _WORDS_IN_AN_ANSWER + 1]), 1):
        answer, clue = " ".join(words[:at]), words[at:]
        if not features.has_letter(following):
            continue
        if _script(last) != _script(following) or unwrapped(answer) != answer:
            return at
        if answer.isupper() and len(answer) > 1:
            if not following.isupper() or (len(following) == 1 and not " ".join(clue).isupper()):
                return at
        elif features.without_article(f"{answer} {following}") == following:
            continue
        elif following[0].isupper() and _starts_a_clue(features.without_article(answer), clue):
            return at
    return None


def _starts_a_clue(answer: str, clue: list[str]) -> bool:
    """`Otter A river animal`, but not `New York City` or `Gone with the Wind`."""
    if answer.islower():
        return " " not in answer or len(clue) > 1
    return answer.istitle() and len(clue) > 1 and clue[1].islower() and clue[-1].islower()


def _script(word: str) -> int:
    """Equal for words in one script, near enough. Kana and Han count as one."""
    letter = features.has_letter(word)
    if not letter or letter[0] < _FIRST_LETTER_PAST_LATIN or "\u1e00" <= letter[0] < "\u1f00":
        return 0
    return min(ord(letter[0]), 0x3000) >> 8
