"""Cut lists in which each value stands after its name: `Word: cat`, `Clue: It purrs`."""

import re
from collections import Counter
from collections.abc import Iterator

from filippine.decoding.lines import Lines
from filippine.messages import message
from filippine.reading import weights
from filippine.reading.columns import Proposal, filled
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.cutters import unwrapped
from filippine.reading.table.records import Cutter, Records
from filippine.reading.text import headings, malformed
from filippine.reading.text.comments import comment_rows
from filippine.reading.text.sample import Sample

_NAME = r"(?:^|[,;|\t] *|(?<=[?.]) +)\**({})(?: ?\d{{1,3}})? ?:\**\s+"
_ANY_NAME = re.compile(_NAME.format(r"[^\W\d]+(?: [^\W\d]+){0,2}"))


def propose(proposer: Proposer) -> Iterator[Proposal]:
    if names := names_in(proposer.sample):
        cutter = NamedFields(proposer.sample, names)
        yield proposer.declared(cutter, as_header(names))


def names_in(sample: Sample) -> list[str]:
    """In their order, if they recur, begin most lines, and include a name for the words."""
    texts = [sample.markers.strip(line) for line in sample.filled]
    counts = Counter(name for text in texts for name in _ANY_NAME.findall(text))
    names = [name for name, count in counts.items() if count > 1]
    named = sum(found[1] in names for found in map(_ANY_NAME.match, texts) if found)
    has_words = "word" in map(headings.role_of, as_header(names)) or headings.is_header(names)
    return names if has_words and len(names) > 1 and named > weights.CLEAR_MAJORITY * len(texts) else []


def as_header(names: list[str]) -> list[str]:
    return [{"Q": "question", "A": "answer"}.get(name, name) if "Q" in names else name for name in names]


class NamedFields(Cutter):
    """A card ends where a name comes again. Its record stands on the line of its word."""

    name = "alternating"
    doubts_the_format = True

    def __init__(self, sample: Sample, names: list[str]) -> None:
        self._markers = sample.markers
        self._names = names
        roles = list(map(headings.role_of, as_header(names)))
        self._word = names[roles.index("word" if "word" in roles else "side")]
        self._pattern = re.compile(_NAME.format("|".join(map(re.escape, names))))

    def cut(self, lines: Lines) -> Records:
        records = Records(passed=comment_rows(lines))
        cards: list[dict[str, tuple[int, str]]] = [{}]
        for row, line in filled(lines):
            if row in records.passed or line.isspace():
                continue
            before, *parts = self._pattern.split(self._markers.strip(line).strip())
            records.passed[row] = "continuation"
            if before:
                records.unsure.append(malformed.doubt(row, before, message("reading.outside_the_fields")))
            for name, value in zip(parts[::2], parts[1::2], strict=True):
                is_next_card = name in cards[-1] and name in (self._names[0], self._word)
                if is_next_card or (name == self._names[0] and self._word in cards[-1]):
                    cards.append({})
                cards[-1].setdefault(name, (row, unwrapped(value.replace("\t", " "))))
        cards = list(filter(None, cards))
        rows = [(card.get(self._word) or min(card.values()))[0] for card in cards]
        for row in set(rows):
            del records.passed[row]
        texts = ("\t".join(card[name][1] if name in card else "" for name in self._names) for card in cards)
        return records.with_texts(texts, rows)

    def can_stop_after(self, lines: Lines) -> bool:
        return False
