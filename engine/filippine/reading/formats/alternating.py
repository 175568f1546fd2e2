"""Cut lists in which a word and its clue take a line each."""

import re
from collections.abc import Iterator
from itertools import pairwise

from filippine.decoding.lines import Lines
from filippine.messages import message
from filippine.reading import weights
from filippine.reading.columns import Proposal, filled
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.cutters import unwrapped
from filippine.reading.table.records import Cutter, Records
from filippine.reading.text import features, malformed
from filippine.reading.text.comments import comment_rows
from filippine.reading.text.sample import Sample

Card = list[tuple[int, str]]
"""Its lines, each with its row."""

_DEFINITION = re.compile(r"\s*[:~] ")
"""As Markdown's lists of definitions have it."""
_BRACKETS_AND_COMMAS = str.maketrans("", "", "()[],;")
_LONE_LINE_COST = 0.75
"""The contrast that must be gained to leave a line without a partner: a title, or a word without a clue."""
_CARDS_THAT_CONVINCE = 4
_MANY_CARDS = 15
_FEW = 0.15


def propose(proposer: Proposer) -> Iterator[Proposal]:
    cutter = Alternating(proposer.sample)
    yield proposer.table(cutter)._replace(evidence=_evidence(cutter, proposer.sample))


def _evidence(cutter: "Alternating", sample: Sample) -> float:
    cards = [[text for _, text in card] for card in cutter.cards(sample.head)]
    are_titles_above_pairs = features.share(features.is_a_pair(card[-1]) for card in cards) > weights.MOST
    if len(cards) < 2 or are_titles_above_pairs:
        return 0
    contrasts = [cutter.contrast(card[0], card[-1]) for card in cards]
    clear = features.share(contrast >= weights.CLEAR_CONTRAST for contrast in contrasts)
    slight = features.share(round(contrast, 2) >= weights.SLIGHT_CONTRAST for contrast in contrasts)
    # In a long list many clues may be single words, so long as hardly any card speaks against the pattern.
    against = features.share(len(card) < 2 or one < 0 for card, one in zip(cards, contrasts, strict=True))
    is_long_and_steady = slight > weights.HALF and against < _FEW and len(cards) >= _MANY_CARDS
    is_steady = is_long_and_steady or (slight >= weights.NEARLY_ALL and len(cards) >= _CARDS_THAT_CONVINCE)
    if cutter.are_clues_set_off or (clear >= weights.CLEAR_MAJORITY and (is_steady or cutter.has_paragraphs)):
        return 1
    # Four single words with a gap in the middle are no pattern yet.
    are_paired = cutter.has_paragraphs and len(cards) > 2 and all(len(card) == 2 for card in cards)
    if are_paired or is_steady or sample.alternates_languages:
        return weights.PLAUSIBLE
    return max(clear * weights.UNCUT, slight * weights.CLEAR_MAJORITY)


class Alternating(Cutter):
    """A word on one line and its clue on the next, or the other way round."""

    name = "alternating"

    def __init__(self, sample: Sample) -> None:
        self._markers = sample.markers
        paragraphs = self._paragraphs(sample.head)
        are_cards = features.mean(1 < len(paragraph) < 4 for paragraph in paragraphs) > weights.MOST
        self.has_paragraphs = len(paragraphs) > 1 and are_cards
        texts = [line for line in sample.head.to_list() if line.strip()]
        set_off = features.mean(map(_sets_off, texts[::2], texts[1::2]))
        self.are_clues_set_off = len(texts) > 3 and set_off > weights.NEARLY_ALL
        self._word_comes_last = False
        as_usual = self._tally(sample.head)
        self._word_comes_last = True
        self._word_comes_last = self._tally(sample.head) > as_usual + _LONE_LINE_COST

    def cut(self, lines: Lines) -> Records:
        records, texts = Records(passed=comment_rows(lines)), [""] * len(lines)
        for card in self.cards(lines):
            row, word = card.pop(-1 if self._word_comes_last else 0)
            cells = [unwrapped(word.removesuffix(":").rstrip()), " ".join(text for _, text in card)]
            texts[row] = "\t".join(reversed(cells) if self._word_comes_last else cells)
            records.passed |= {clue_row: "continuation" for clue_row, _ in card}
            if not card:
                records.unsure.append(malformed.doubt(row, word, message("reading.lacks_a_partner")))
        return records.with_texts(texts)

    def can_stop_after(self, lines: Lines) -> bool:
        return False

    def cards(self, lines: Lines) -> list[Card]:
        """Two lines at a time, but for lone ones. Dynamic programming finds the most contrast in all."""
        paragraphs = self._paragraphs(lines)
        if self.has_paragraphs:
            return paragraphs
        texts = [line for paragraph in paragraphs for line in paragraph]
        # For the first so many lines: the most that their cards gain, and the size of the last.
        best = [(0.0, 0), (-_LONE_LINE_COST, 1)]
        for (_, one), (_, other) in pairwise(texts):
            paired, alone = best[-2][0] + self.contrast(one, other), best[-1][0] - _LONE_LINE_COST
            best.append((paired, 2) if paired > alone else (alone, 1))
        cards, stop = [], len(texts)
        while stop:
            start = stop - best[stop][1]
            cards.append(texts[start:stop])
            stop = start
        return cards[::-1]

    def contrast(self, first: str, second: str) -> float:
        one, other = (
            features.headword_score(text.translate(_BRACKETS_AND_COMMAS)) for text in (first, second)
        )
        return other - one if self._word_comes_last else one - other

    def _paragraphs(self, lines: Lines) -> list[Card]:
        comments, last_row = comment_rows(lines), -2
        paragraphs: list[Card] = []
        for row, line in filled(lines):
            definition = _DEFINITION.match(line)
            bare = line[definition.end() :] if definition else self._markers.strip(line)
            if text := bare.replace("\t", " ").strip():
                if row > last_row + 1 and not (definition and paragraphs):
                    paragraphs.append([])
                if row not in comments:
                    paragraphs[-1].append((row, text))
                last_row = row
        return list(filter(None, paragraphs))

    def _tally(self, lines: Lines) -> float:
        cards = self.cards(lines)
        return sum(self.contrast(card[0][1], card[-1][1]) if card[1:] else -_LONE_LINE_COST for card in cards)


def _sets_off(word: str, clue: str) -> bool:
    """With a colon, or by an indent."""
    is_indented = len(clue) - len(clue.lstrip()) > len(word) - len(word.lstrip())
    return is_indented or bool(_DEFINITION.match(clue)) or (word.rstrip().endswith(":") and ":" not in clue)
