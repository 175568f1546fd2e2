"""Words under bullets or numbers: `1. cat`, `• owl`."""

import re
from collections.abc import Iterator

from filippine.messages import message
from filippine.reading import weights
from filippine.reading.detect.decision import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.table.cutters import LineCutter
from filippine.reading.table.records import Record
from filippine.reading.text import features
from filippine.reading.text.comments import without_comments
from filippine.reading.text.sample import Sample

_ENDS_AN_ITEM = re.compile(r"(?<=[^\W\d_]{3})[.,;]$")


def propose(proposer: Proposer) -> Iterator[Proposal]:
    if proposer.chosen or proposer.sample.markers.share:
        yield proposer.table(Numbered(proposer.sample))


class Numbered(LineCutter):
    name = "numbered"
    description = message("reading.as_numbered")

    def __init__(self, sample: Sample) -> None:
        super().__init__(sample)
        # One full stop may be that of `etc.`, but not one on every line.
        self._is_punctuated = features.share(map(_ENDS_AN_ITEM.search, sample.filled)) > weights.MOST

    def cells(self, text: str) -> list[str]:
        word = without_comments(text)
        return [_ENDS_AN_ITEM.sub("", word) if self._is_punctuated and word.count(" ") < 2 else word]

    def stands_alone(self, line: str, record: Record) -> bool:
        return not self.markers.is_marked(line)
