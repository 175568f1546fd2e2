"""A word and its clue, as people paste them from a document: `1. cat - It purrs`, `• owl: It hoots`."""

import re
from collections import Counter
from collections.abc import Iterator

from filippine.messages import message
from filippine.reading import weights
from filippine.reading.detect.decision import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.cutters import LineCutter
from filippine.reading.table.records import Record
from filippine.reading.text import features, headings, labels, weak_separators
from filippine.reading.text.sample import Sample

_ARROW = re.compile(r"\s<?[-=]+>\s?|<?[-=]>\s?|\s?[→↔⇒⇔➔➜⟶]\s?")
_DASH = re.compile(r"\s[-–—−―]{1,3}\s|\s?—\s?|(?<=[\w*])(?:[-–]\s|--)|\s[-–](?=[^\W\d])")
_EQUALS = re.compile("[=＝]")
_COLON = re.compile(r"(?<=:\*\*)|:[:-]\s|(?<!\d)(?<!\[sound)[:：](?!//|\*\*)|:\s")
# Not that of `St. Louis` or `Mrs. Brown`, or one within brackets.
_FULL_STOP = re.compile(r"(?<=[^\W\d]{3})\. (?=\w+,? [a-zß-ÿа-я]|\w.*[.!?]$)(?![^()]*\))")
_AFTER_A_QUESTION = re.compile(r"(?<=\?) (?=\w[^?()]*$)|(?<=？)(?=\w[^？]*$)")
# Each with how surely it parts a word from its clue. Of two that a line has, the list's usual one counts.
_PAIR_SEPARATORS = {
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
    re.compile(r"(?<=\w)–(?=\w)"): 0.8,
    labels.BEFORE_A_CLUE: 0.85,
    _AFTER_A_QUESTION: 0.8,
    _FULL_STOP: 0.8,
}
_BRACKETED = re.compile(r"([^()]+)\s\(([^()]+)\)|([^\[\]]+)\s\[([^\[\]]+)\]|([^（）]+)（([^（）]+)）")

_BESIDE_A_TAB = 0.8
"""A line's score is multiplied by this if it has a tab, which is a surer delimiter than a colon or a dash."""
_MAY_BE_A_RUN = 0.95
"""And by this for `cat - dog - owl`, which may be three words."""
_CLUE_IN_BRACKETS = 0.9
"""A line's score for `cat (It purrs)`."""
_WORD_IN_BRACKETS = 0.6
"""And for `Mercury (planet)`, which may well be one entry."""


def propose(proposer: Proposer) -> Iterator[Proposal]:
    yield proposer.table(Pairs(proposer.sample))


class Pairs(LineCutter):
    name = "pairs"
    description = message("reading.as_pairs")

    def __init__(self, sample: Sample) -> None:
        super().__init__(sample)
        texts = list(map(self.bare, sample.filled))
        firsts = Counter(found.re for found in map(_first_separator, texts) if found)
        self._weak_separator = None
        if firsts.total() * 2 < len(texts):
            self._weak_separator = weak_separators.find_separator(weak_separators.SIGNS, texts)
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
        if self._weak_separator and (sides := self._weak_separator.sides(text)):
            return sides
        if "（" not in text and labels.without_labels(text) != text:
            return [text]
        bracketed = _BRACKETED.fullmatch(text)
        return list(filter(None, bracketed.groups())) if bracketed and not self._usual else [text]

    def line_score(self, line: str, record: Record) -> float:
        if len(record.filled) < 2:
            return weights.UNCUT
        if found := self._separator(self.bare(line)):
            if "\t" in self.markers.strip(line).strip():
                return _PAIR_SEPARATORS[found.re] * _BESIDE_A_TAB
            parts = found.re.split(record.cells[1])
            is_a_run = len(parts) > 1 and all(part.strip().isalpha() for part in parts)
            return _PAIR_SEPARATORS[found.re] * (_MAY_BE_A_RUN if is_a_run else 1)
        if self._weak_separator:
            return self._weak_separator.line_score(self.bare(line))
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
