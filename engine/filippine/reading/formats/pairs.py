"""A word and its clue, as people paste them from a document: `1. cat - It purrs`, `• owl: It hoots`."""

import re
from collections import Counter
from collections.abc import Iterator

from filippine.reading import weights
from filippine.reading.columns import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.cutters import LineCutter
from filippine.reading.table.records import Record
from filippine.reading.text import common_words, features, headings, labels
from filippine.reading.text.sample import Sample

_ARROW = re.compile(r"\s<?[-=]+>\s?|<?[-=]>\s?|\s?[→↔⇒⇔➔➜⟶]\s?")
# After a comma, or before a letter or two, a dash is that of an ending: `der Löffel, -` or `die Gabel -n`.
_DASH = re.compile(
    r"(?<!,)\s(?:[-–—−―]{1,3}\s|[-–](?=[A-Z]|[^\W\d]{3}))|\s?—\s?"
    r"|(?<=[\w*)])[-–]\s|(?<=[^\s,-]) ?--++(?= ?\w)"
)
_EQUALS = re.compile("[=＝]")
_COLON = re.compile(r"(?<=:\*\*)|:[:-]\s|(?<!\d)(?<!\[sound)[:：](?!//|\*\*)|:\s")
# Not that of `St. Louis` or `Mrs. Brown`, or one within brackets.
_FULL_STOP = re.compile(r"(?<=[^\W\d]{3})\. (?=\w+,? [a-zß-ÿа-я]|\w.*[.!?]$)(?![^()]*\))")
_AFTER_A_QUESTION = re.compile(r"(?<=\?) (?=\w[^?()]*$)|(?<=？)(?=\w[^？]*$)")
# Each with how surely it parts a word from its clue. Of two that a line has, the list's usual one counts.
_PAIR_SEPARATORS = {
    re.compile(r"(?<!:)(?:([:;#@~%])\1+|/{3,}|(?<=[^:/])//)"): 1.0,  # as people choose them for flash cards
    _ARROW: 1.0,
    _DASH: 1.0,
    re.compile(r"(?<=\?) +[^\W\d]+: "): 1.0,  # Who hoots? Answer: Owl
    _COLON: 1.0,
    _EQUALS: 1.0,
    re.compile(r"\|"): 1.0,
    re.compile(r"(?<=\w)\s?(?:\.{3,}+|…++)\s*(?=\w)"): 0.9,
    re.compile(r"(?<=\S)\s{2,}"): 0.9,
    re.compile(r"\s[~>*•\\]\s"): 0.9,
    re.compile(r"(?<=[a-z])[-–](?=[A-Z]\w*\s)"): 0.8,
    re.compile(r"(?<=\w)[–#~，](?=\w)"): 0.8,
    labels.BEFORE_A_CLUE: 0.85,
    _AFTER_A_QUESTION: 0.8,
    _FULL_STOP: 0.8,
}
# What may as well stand within an entry: `cat-it purrs`, `perro/dog`. Each matches a whole line.
_SHORT_ENTRY = rf"(?:to |{features.ARTICLE} )?+[^\W\d_]{{2,}}(?: [^\W\d_]+)?"
_JOINTS = [re.compile(rf"({_SHORT_ENTRY}) ?{sign} ?([^\W\d_].*)") for sign in "-/_"]
_BEFORE_ANOTHER_SCRIPT = re.compile("(.*?[a-z])([\u3040-\u9fff\uac00-\ud7a3].*)")
_BRACKETED = re.compile(r"([^()]+)\s\(([^()]+)\)|([^\[\]]+)\s\[([^\[\]]+)\]|([^（）]+)（([^（）]+)）")

_BESIDE_A_TAB = 0.8
"""A line's score is multiplied by this if it has a tab or several bars, which are surer delimiters."""
_CLUE_IN_BRACKETS = 0.9
"""A line's score for `cat (It purrs)`."""
_WORD_IN_BRACKETS = 0.6
"""And for `Mercury (planet)`, which may well be one entry."""
_UNPROVEN_JOINT = 0.3
"""And for `Zelt/tent` in languages that we cannot tell: enough to be offered, but not to be taken."""


def propose(proposer: Proposer) -> Iterator[Proposal]:
    yield proposer.table(Pairs(proposer.sample))


class Pairs(LineCutter):
    name = "pairs"

    def __init__(self, sample: Sample) -> None:
        super().__init__(sample)
        texts = list(map(self.bare, sample.filled))
        firsts = Counter(found.re for found in map(_first_separator, texts) if found)
        self._joint, self._is_surely_joined = _find_joint(texts if firsts.total() * 2 < len(texts) else [])
        self._usual = max(firsts, key=firsts.__getitem__, default=None)
        self.leads_to_a_clue = self._usual in (_ARROW, _DASH, _EQUALS)
        words = [self.cells(text)[0] for text in texts]
        self._sections_are_entries = features.mean(map(headings.is_section, words)) > weights.HALF

    def heads_a_section(self, word: str) -> bool:
        return headings.is_section(word) and not self._sections_are_entries

    def stands_alone(self, line: str, record: Record) -> bool:
        """So does `Topic: Animals` above pairs with a dash."""
        found = self._separator(self.bare(line))
        is_a_field = found and found.re is _COLON and self._usual is not _COLON
        return len(record.filled) < 2 or bool(is_a_field and headings.is_known(record.cells[0]))

    def cells(self, text: str) -> list[str]:
        if found := self._separator(text):
            return [text[: found.start()], text[found.end() :]]
        if self._joint and (sides := self._joint.fullmatch(text)):
            return list(sides.groups())
        is_labelled = "（" not in text and labels.without_labels(text) != text
        bracketed = None if self._usual or is_labelled else _BRACKETED.fullmatch(text)
        return list(filter(None, bracketed.groups())) if bracketed else [text]

    def line_score(self, line: str, record: Record) -> float:
        if len(record.filled) < 2:
            return weights.UNCUT
        if found := self._separator(self.bare(line)):
            has_a_surer_delimiter = "\t" in self.markers.strip(line).strip() or line.count("|") > 1
            return _PAIR_SEPARATORS[found.re] * (_BESIDE_A_TAB if has_a_surer_delimiter else 1)
        if self._joint and not self._is_surely_joined:
            return _UNPROVEN_JOINT
        if self._joint:
            return features.single_entry_score(self.bare(line)) + weights.SLIGHT_LEAD
        before, within = record.cells[:2]
        has_a_clue = " " in within or (within.isupper() and before.count(" ") > 1)
        return _CLUE_IN_BRACKETS if has_a_clue else _WORD_IN_BRACKETS

    def _separator(self, text: str) -> re.Match[str] | None:
        usual = self._usual and self._usual.search(text, 1)
        return usual or _first_separator(text)


def _first_separator(text: str) -> re.Match[str] | None:
    if text.isalpha():
        return None
    found = filter(None, (separator.search(text, 1) for separator in _PAIR_SEPARATORS))
    best = min(found, key=lambda match: (-_PAIR_SEPARATORS[match.re], match.start()), default=None)
    return best if best and best.end() < len(text) else None


def _find_joint(texts: list[str]) -> tuple[re.Pattern[str] | None, bool]:
    """A joint that nearly all lines have, and whether what stands on either side shows it to part a pair."""
    unproven = None
    for pattern in (*_JOINTS, _BEFORE_ANOTHER_SCRIPT):
        sides = [found.groups() for found in map(pattern.fullmatch, texts) if found]
        if len(sides) > 1 and len(sides) >= weights.NEARLY_ALL * len(texts):
            lefts, rights = zip(*sides, strict=True)
            are_clues = features.share(" " in text for text in rights) > weights.HALF
            are_pairs = pattern is _BEFORE_ANOTHER_SCRIPT or common_words.are_two_languages(lefts, rights)
            if features.variety(lefts) >= weights.NEARLY_ALL and (are_clues or are_pairs):
                return pattern, True
            unproven = unproven or pattern
    return unproven, False
