"""Cut lines that have only a space between the word and its clue."""

import re
from collections.abc import Iterator
from itertools import pairwise

from filippine.reading import weights
from filippine.reading.columns import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.cutters import LineCutter, unwrapped
from filippine.reading.table.records import Record
from filippine.reading.text import common_words, features, headings
from filippine.reading.text.sample import Sample

_FIRST_LETTER_PAST_LATIN = "\u0370"
_WORDS_IN_AN_ANSWER = 3
_FIRST_WORDS = re.compile(r"^(?:\S+\s*){1,2}")
_LAST_IN_CAPITALS = re.compile(r"((?:\S+ +){2,}?\S*[a-zß-ÿа-я]\W?) +([A-ZÀ-ÞА-Я]{3,}(?: [A-ZÀ-ÞА-Я]+)?)")
_STARTS_A_HEADWORD = re.compile(f"(?:to|{features.ARTICLE}) ")
_ENDS_A_SENTENCE = re.compile(r"[^\W\d]{3}\.$")

# A line's score where no change of case or script makes the cut certain.
_LONG_LINE = 0.45
"""Four words or more are a close call between a phrase and a word with its clue."""
_TERSE_LINE = 0.4
"""`DNA test` and `der Hund` are phrases more often than not."""
_SHORT_LINE = 0.2
"""`sea lion` is one entry."""


def propose(proposer: Proposer) -> Iterator[Proposal]:
    cutter = Spaced(proposer.sample)
    if cutter.header or proposer.chosen in (None, "spaced"):
        yield proposer.table_of_distinct_words(cutter)


class Spaced(LineCutter):
    """A word, a space and a clue. A change of case, script or language tells that from a phrase."""

    name = "spaced"

    def __init__(self, sample: Sample) -> None:
        super().__init__(sample)
        first = re.findall("[^ ]+", "".join(sample.filled[:1]))
        self.header = first if all(map(headings.role_of, first)) and headings.is_header(first) else []
        """It says how many columns there are."""
        texts = list(map(self.bare, sample.filled))
        self._answer_comes_last = features.share(map(_LAST_IN_CAPITALS.fullmatch, texts)) > weights.MOST
        pairs = [self.cells(text) for text in texts if " " in text and self._by_shape(text) < 1]
        lefts, rights = [cells[0] for cells in pairs], [cells[-1] for cells in pairs]
        self._is_bilingual = len(pairs) * 2 > len(texts) and common_words.are_two_languages(lefts, rights)

    def cells(self, text: str) -> list[str]:
        if self.header:
            ends_in_a_clue = headings.role_of(self.header[-1]) in ("clue", "side")
            return (text.split if ends_in_a_clue else text.rsplit)(maxsplit=len(self.header) - 1)
        if self._answer_comes_last and (found := _LAST_IN_CAPITALS.fullmatch(text)):
            return list(found.groups())
        words = text.split()
        at = _clue_start(words) or (2 if len(words) > 2 and _STARTS_A_HEADWORD.match(text) else 1)
        return [" ".join(words[:at]), " ".join(words[at:])]

    def bare(self, line: str) -> str:
        """Under `rank word count`, the numbers are a column."""
        return " ".join(line.split()) if self.header else super().bare(line)

    def line_score(self, line: str, record: Record) -> float:
        text = self.bare(line)
        if self.header or len(text.split()) < 2:
            return super().line_score(line, record)
        word = "" if self._answer_comes_last else record.cells[0]
        if _has_a_surer_cut(self.markers.strip(line).strip(), word) or common_words.is_small(word):
            return weights.WRONG_CUT
        if self._is_bilingual:
            return features.single_entry_score(text) + weights.SLIGHT_LEAD
        return self._by_shape(text)

    def _by_shape(self, text: str) -> float:
        if self._answer_comes_last and _LAST_IN_CAPITALS.fullmatch(text):
            return 1.0
        words = text.split()
        if at := _clue_start(words):
            is_terse = len(words) == at + 1 and _script(words[0]) == _script(words[at])
            return _TERSE_LINE if is_terse and not words[at].endswith((".", "?", "!")) else 1.0
        return _LONG_LINE if len(words) > 3 and len(words[0]) > 2 and "-" not in words else _SHORT_LINE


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
        elif following[0].isupper() and _starts_a_clue(features.without_article(answer), clue):
            return at
    return None


def _starts_a_clue(answer: str, clue: list[str]) -> bool:
    """`Otter A river animal`, but not `New York City`, `Gone with the Wind` or `auf dem Holzweg sein`."""
    is_a_name = answer.istitle() and len(clue) > 1 and clue[1].islower() and clue[-1].islower()
    is_a_word = answer.islower() and (" " not in answer or len(clue) > 1)
    return (is_a_name or is_a_word) and not common_words.is_small(answer.split()[-1])


def _script(word: str) -> int:
    """Equal for words in one script, near enough. Kana and Han count as one."""
    letter = found[0] if (found := features.has_letter(word)) else ""
    is_latin = letter < _FIRST_LETTER_PAST_LATIN or "\u1e00" <= letter < "\u1f00"
    return 0 if is_latin else min(ord(letter), 0x3000) >> 8
