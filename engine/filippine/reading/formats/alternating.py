"""Cut lists in which a word and its clue take a line each."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from filippine.decoding.lines import Lines
from filippine.messages import Remedy, message
from filippine.reading import weights
from filippine.reading.columns import filled
from filippine.reading.detect.decision import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.cutters import unwrapped
from filippine.reading.table.records import Cutter, Records
from filippine.reading.text import features, headings, malformed
from filippine.reading.text.comments import comment_rows
from filippine.reading.text.sample import Sample

_SIDE = re.compile(r"\s*(\w+)\s*:\s*(?=\S)")

_LABELLED = 1.3
"""Evidence where `Q:` and `A:` name the sides. It outweighs reading those lines as pairs with a colon."""
_SET_OFF = 0.8
"""The least that counts of the evidence if a colon or an indent sets the clues off."""
_UNMARKED = 0.85
"""The most that counts of it if nothing says that a line is a clue: never more than a close call."""


def propose(proposer: Proposer) -> Iterator[Proposal]:
    cutter = Alternating(proposer.sample)
    proposal = proposer.table(cutter)
    evidence = _LABELLED if cutter.has_labels else proposal.evidence * _alternation(cutter, proposer.sample)
    yield replace(proposal, evidence=evidence)


def _alternation(cutter: "Alternating", sample: Sample) -> float:
    """How surely, from 0 to 1, every other line is a clue."""
    cards = [record.filled for record in cutter.cut(sample.head).filled()]
    are_titles_above_pairs = features.share(features.is_a_pair(card[-1]) for card in cards) > weights.MOST
    if len(cards) < 2 or are_titles_above_pairs:
        return 0
    gaps = (abs(features.word_score(card[0]) - features.word_score(card[-1])) for card in cards)
    contrast = features.mean(gap >= weights.CLEAR_CONTRAST for gap in gaps)
    if cutter.are_clues_set_off:
        return max(contrast, _SET_OFF)
    if cutter.has_paragraphs:
        # Four single words with a gap in the middle are no pattern yet.
        is_telling = len(cards) > 2 or any(" " in side for card in cards for side in card)
        are_pairs = is_telling and all(len(card) == 2 for card in cards)
        return max(contrast, weights.PLAUSIBLE if are_pairs else 0)
    return weights.PLAUSIBLE if sample.alternates_languages else contrast * _UNMARKED


class Alternating(Cutter):
    """A word on one line and its clue on the next, or the other way round."""

    name = "alternating"
    description = message("reading.as_alternating")
    doubts_the_format = True

    def __init__(self, sample: Sample) -> None:
        self._markers = sample.markers
        labels = [line.partition(":")[0] for line in sample.filled if _without_label(line) != line]
        self.has_labels = len(set(labels)) > 1 and len(labels) > weights.NEARLY_ALL * len(sample.filled)
        paragraphs = self._paragraphs(sample.head)
        are_cards = features.mean(1 < len(paragraph) < 4 for paragraph in paragraphs) > weights.MOST
        self.has_paragraphs = len(paragraphs) > 1 and are_cards
        texts = [line for line in sample.head.to_list() if line.strip()]
        self.are_clues_set_off = features.mean(map(_sets_off, texts[::2], texts[1::2])) > weights.NEARLY_ALL
        self._word_comes_last = False
        as_usual = self._tally(sample.head)
        self._word_comes_last = True
        self._word_comes_last = self._tally(sample.head) > as_usual

    def cut(self, lines: Lines) -> Records:
        records, texts = Records(b"", passed=comment_rows(lines)), [""] * len(lines)
        for card in self._cards(lines):
            rows, sides = [row for row, _ in card], [text for _, text in card]
            at = -1 if self._word_comes_last else 0
            word, word_row = unwrapped(sides.pop(at).removesuffix(":").rstrip()), rows.pop(at)
            cells = [word, " ".join(sides)]
            texts[word_row] = "\t".join(reversed(cells) if self._word_comes_last else cells)
            records.passed |= dict.fromkeys(rows, "continuation")
            for row, clue in zip(rows, sides, strict=True):
                is_unclear = features.word_score(clue) >= weights.TWO_WORDS or features.SEPARATOR.search(clue)
                if is_unclear and not self.has_labels:
                    cause = message("reading.taken_for_a_clue", Remedy("format", self.format))
                    records.unsure.append(malformed.doubt(row, clue, cause))
        records.data = Lines.from_list(texts).utf8
        return records

    def can_stop_after(self, lines: Lines) -> bool:
        return False

    def _paragraphs(self, lines: Lines) -> list[list[tuple[int, str]]]:
        comments, last_row = comment_rows(lines), -2
        paragraphs: list[list[tuple[int, str]]] = []
        for row, line in filled(lines):
            if text := _without_label(self._markers.strip(line)).replace("\t", " ").strip():
                if row > last_row + 1:
                    paragraphs.append([])
                if row not in comments:
                    paragraphs[-1].append((row, text))
                last_row = row
        return list(filter(None, paragraphs))

    def _cards(self, lines: Lines) -> list[list[tuple[int, str]]]:
        """Two lines at a time, but a title or a word without a clue must not put the rest out of step."""
        paragraphs = self._paragraphs(lines)
        if self.has_paragraphs:
            return paragraphs
        texts = [line for paragraph in paragraphs for line in paragraph]
        contrasts = [self._contrast(one, other) for (_, one), (_, other) in pairwise(texts)] + [0.0, 0.0]
        cards, at = [], 0
        while at < len(texts):
            next_pair_is_clearer = contrasts[at + 1] > contrasts[at] + weights.SLIGHT_CONTRAST
            size = 1 if next_pair_is_clearer and not self.has_labels else 2
            cards.append(texts[at : at + size])
            at += size
        return cards

    def _contrast(self, first: str, second: str) -> float:
        contrast = features.word_score(first) - features.word_score(second)
        return -contrast if self._word_comes_last else contrast

    def _tally(self, lines: Lines) -> float:
        return sum(self._contrast(card[0][1], card[-1][1]) for card in self._cards(lines))


def _sets_off(word: str, clue: str) -> bool:
    """With a colon, or by an indent."""
    is_indented = len(clue) - len(clue.lstrip()) > len(word) - len(word.lstrip())
    return is_indented or (word.rstrip().endswith(":") and ":" not in clue)


def _without_label(line: str) -> str:
    """Without the `Q:` or `Answer:` that says which side of a card it is."""
    found = _SIDE.match(line)
    is_label = found and (found[1] in ("Q", "A") or headings.role_of(found[1]) in ("word", "clue", "side"))
    return line[found.end() :] if found and is_label else line
