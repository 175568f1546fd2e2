"""How much a piece of text looks like a word, a clue or a number. All evidence is built from these."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise

from filippine.reading import weights

NUMBER = r"[-+]?\d{1,30}(?:[.,'’]\d{1,30}){0,9}(?:[eE][-+]?\d{1,2})?"
BULLETS = "•◦▪▫‣●○■□◆▶►➢➤✓✔☐☑☒❏❑·\uf0a7\uf0b7"
"""The last two are the bullets of Word's symbol fonts."""
PICTURES = ((0x2190, 0x21FF), (0x2500, 0x27FF), (0x2B00, 0x2BFF), (0x1F300, 0x1FAFF))
"""Arrows, boxes, stars and emoji, any of which may serve as a bullet or part a word from its clue."""
PICTURE = "[{}]".format("".join(f"{chr(first)}-{chr(last)}" for first, last in PICTURES))
_BEFORE_A_SPACE = (
    r"'?[-+]|[*–—>]|\(?(?:\d{1,6}[°º]?|[a-zA-Zа-яα-ω])\)|[a-z]\.-?|\d{1,3}[a-z]\."
    r"|\d{1,6} ?\.[)-]?|\[\d{1,6}\]"
)
_OF_A_CROSSWORD = r"\d{1,3} (?:Across|Down)[:.]"
_EAST_ASIAN = r"\d{1,3}[、．）]|（\d{1,3}）|[①-⑳・]"
_EMOJI = rf"\d\ufe0f?\u20e3|(?:{PICTURE}[\ufe0f\u200d]*+){{1,8}}+"
_BEFORE_A_LETTER = rf"\d{{1,6}}(?:\.-|[.)])|(?:{_EAST_ASIAN}|{_EMOJI})\s*"
MARKER = (
    rf"(?:[{BULLETS}]\ufe0f?\s*|(?:{_BEFORE_A_SPACE}|{_OF_A_CROSSWORD})\s+|o\t|(?:{_BEFORE_A_LETTER})(?=[^\W\d]|\*\*)"
    r"|\*(?=[^\W\d]{2}[^*]*+$)|-(?=[A-Z]))"
)
"""What stands before an item of a list: `•`, `- `, `1. `, `a) `."""
SEPARATOR = re.compile(
    r"[\t;|=＝→↔⇒⇔：]|\s(?:[-–—−―]+|[~>➔➜⟶*•\\]|<?-+>)\s|\w[-–—]\s|\w(?:—|--+)\w|[\w*)\]]\s?:(?!//|\d)|\s#"
    r"|\.{3,}\s*\w|\S {2,}\S|\w[#~]+\w|[^:/]//+\w|\w，\w"
)
"""What parts a word from its clue, and is hardly ever within a word."""
SEPARATOR_LINE = re.compile(r'(?i)\s*"?sep=(.)"?[;,\t ]*$')
"""Excel's way to name the delimiter."""

is_number = re.compile(rf"\s*(?:{NUMBER}|\d{{1,3}}(?:\s\d{{3}})+(?:[.,]\d+)?)\s*(?:#.*)?").fullmatch
is_a_pair = re.compile(r"[\w'’-]+(?: [\w'’-]+)?(?:, .{1,30}?)?(?: [-–—=] |\t)\S").match
is_a_sum = re.compile(r"\d [-–+x×*/:÷·] \d").search
has_letter = re.compile(r"[^\W\d_]").search

_SENTENCE = re.compile(r"[?!…。？！]\W*$|\s.*\w\w\W?\.$|___|\.\.\.")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_ALTERNATIVES = re.compile("[,/;]")
_UNSPACED_CLAUSE = re.compile("[\u3040-\u9fff]{8}|[\u0e00-\u0eff]{20}|\\S{40}")
_NUMBER_AT_AN_END = re.compile(rf"^{NUMBER}[/°º]?\s|\s{NUMBER}$")
_WRAPPED = re.compile(r'^["“„*\[{<].*["”“*\]}>,]$')
_HAS_PARTS = re.compile(r"[,、，،（]| [(\[]| / ")
# Not `a` and its like, with which clues begin.
ARTICLE = "(?:the|der|die|das|de|het|le|la|les|el|los|las|il|lo|gli)"
_ARTICLE = re.compile(rf"{ARTICLE} (?=[^\W\d_])")
is_infinitive = re.compile(r"(?:to|att|sich|zich|se)(?: [^\W\d_]+){1,3}").fullmatch
_BY_WORD_COUNT = {1: 1.0, 2: weights.TWO_WORDS, 3: weights.THREE_WORDS}
_MANY_WORDS = 0.15
_A_NUMBER = 0.5
"""`1984` may be an answer."""
_SENTENCE_CASE_PENALTY = 0.3
"""`Night bird` is written as clues are."""

# What `single_entry_score` gives for text in which something may be left to cut off.
MAY_BE_ONE_ENTRY = 0.5  # rojo, roja
_WITH_A_NUMBER = 0.4  # Apollo 11
_MARKED = 0.3  # 1. cat

_ALIKE = 0.7
"""How much of a word its other forms share."""
_SAME_INITIAL = 0.2
_WORDS_IN_A_FORM = 3
_LONGEST_STEM = 60

_STEPS_OF_ONE = 0.4
"""The share of a count's steps that must be 1."""
_TEXTS_REMEMBERED = 2048
"""Each format asks about much the same cells of one sample."""


@lru_cache(_TEXTS_REMEMBERED)
def word_score(text: str) -> float:
    """From 1 for `otter` and 0.7 for `sea lion`, down to 0.1 for `Which bird hoots?`."""
    if not has_letter(text):
        return _A_NUMBER if is_number(text) else weights.NO_WORD
    if _SENTENCE.search(text) or _UNSPACED_CLAUSE.search(text) or is_a_sum(text):
        return weights.NO_WORD
    # `rojo, roja` and `bank (river)` are single words with their trimmings.
    words = max((part.split() for part in _ALTERNATIVES.split(_ASIDE.sub("", text))), key=len)
    value = _BY_WORD_COUNT.get(len(words), _MANY_WORDS)
    is_sentence_case = len(words) > 1 and words[0].istitle() and words[-1].islower()
    return max(weights.NO_WORD, value - _SENTENCE_CASE_PENALTY) if is_sentence_case else value


def without_article(text: str) -> str:
    found = _ARTICLE.match(text)
    return text[found.end() :] if found else text


def headword_score(text: str) -> float:
    """The word score where a word is expected, since a glossary writes `der Hund` and `to look after`."""
    if is_infinitive(text):
        return _BY_WORD_COUNT[1 if text.count(" ") == 1 else 2]
    noun = without_article(text)
    return word_score(text if " " in noun else noun)


def single_entry_score(text: str) -> float:
    """How surely this is one entry, with nothing left in it that some format would cut off."""
    if text.isalpha():
        return 1.0
    if not text or SEPARATOR.search(text):
        return weights.NO_WORD
    if re.match(rf"\s*{MARKER}\S", text) or _WRAPPED.match(text):
        return _MARKED
    if _NUMBER_AT_AN_END.search(text):
        return _WITH_A_NUMBER
    if _HAS_PARTS.search(text):
        return MAY_BE_ONE_ENTRY
    return max(MAY_BE_ONE_ENTRY, headword_score(text)) if " " in text or "\u3000" in text else 1.0


def resembles(word: str, text: str) -> bool:
    """As `swam` does `to swim`, and `die Häuser` does `das Haus`."""
    stem, forms = _stem(word), re.findall(r"\w+", text.lower())
    if not stem or len(forms) > _WORDS_IN_A_FORM:
        return False
    return any(
        SequenceMatcher(None, stem, form).ratio() >= _ALIKE - _SAME_INITIAL * (form[0] == stem[0])
        for form in forms
    )


def uses(word: str, text: str) -> bool:
    """As an example sentence does."""
    return len(stem := _stem(word)) > 2 and stem in text.lower()


def _stem(word: str) -> str:
    words = re.findall(r"\w+", without_article(word).lower()[:_LONGEST_STEM])
    return "".join(words[1:2] if is_infinitive(word) else words[:1])


def case_of(text: str) -> str:
    if text.isupper():
        return "upper"
    return "capitalised" if text[:1].isupper() else "lower"


def mean(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / max(len(listed), 1)


def share(findings: Iterable[object]) -> float:
    """How many of some searches found anything, from 0 to 1."""
    return mean(map(bool, findings))


def variety(texts: Sequence[str | int]) -> float:
    """The share of the texts that are not repeats."""
    return len(set(texts)) / max(len(texts), 1)


def is_falling(numbers: Sequence[float]) -> bool:
    """As the counts of a frequency list do."""
    return len(set(numbers)) > 1 and all(one >= other for one, other in pairwise(numbers))


def is_counting(numbers: Sequence[int]) -> bool:
    """1, 2, 3. The count may skip or start again, and a sample of it leaps."""
    return mean(after == before + 1 for before, after in pairwise(numbers)) >= _STEPS_OF_ONE


def is_marker(text: str) -> bool:
    """Whether it could stand before an item of a list. The pattern is compiled only if that is asked."""
    return re.fullmatch(MARKER, f"{text} ") is not None
