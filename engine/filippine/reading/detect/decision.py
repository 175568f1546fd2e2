"""Choose among the proposed readings of a list, and doubt the lines on which a close one disagrees."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from filippine.decoding.lines import Lines
from filippine.messages import Message, Remedy, message
from filippine.reading import weights
from filippine.reading.columns import Columns, Layout, RowDoubt
from filippine.reading.text.sample import Sample

_MOST_RUNNERS_UP = 3
_LONGEST_QUOTE = 80


@dataclass(frozen=True)
class Proposal:
    layout: Layout
    evidence: float
    description: Message
    remedy: Remedy
    """What chooses it."""
    variants: tuple["Proposal", ...] = ()
    """The same with other roles for the columns, where those are nearly as likely."""
    is_conclusive: bool = False
    """Whether it spares trying the fallback formats."""


class RunnerUp(NamedTuple):
    layout: Layout
    chosen: Message
    """The description of the reading that it lost to."""
    other: Message
    remedies: tuple[Remedy, Remedy]

    def note(self) -> Message:
        return message("reading.close_call", *self.remedies, chosen=self.chosen, other=self.other)

    def cause(self, words: list[str]) -> Message:
        """For a line in which it finds these words. Every line may need one, so it nests little."""
        _, chosen, other, remedies = self
        if not words:
            return message("reading.close_call_no_word", *remedies, chosen=chosen, other=other)
        words = list(map(clipped, words))
        return message("reading.close_call_words", *remedies, words=words, chosen=chosen, other=other)


@dataclass(frozen=True)
class LayoutChoice:
    layout: Layout
    runners_up: tuple[RunnerUp, ...] = ()

    def can_stop_after(self, lines: Lines) -> bool:
        layouts = [self.layout, *(runner_up.layout for runner_up in self.runners_up)]
        return all(layout.can_stop_after(lines) for layout in layouts)

    def split(self, lines: Lines, first_row: int) -> Columns:
        columns = self.layout.split(lines, first_row)
        if not self.runners_up or lines.text.isspace():
            return columns
        for runner_up in self.runners_up:
            for row, words, others in disagreements(columns, runner_up.layout.split(lines, first_row)):
                # A rule such as `---` holds no word, however it is cut.
                if not any(map(str.isalnum, lines[row])):
                    continue
                cause = runner_up.cause(others)
                readings = tuple(set(words).symmetric_difference(others))
                columns.unsure.append(RowDoubt(row, shown(words, lines[row]), cause, tuple(sorted(readings))))
        # A line shows its first cause, and a close reading says more than that a cell could be a word.
        columns.unsure.sort(key=_is_about_another_column)
        return columns


def choose_layout(proposals: Iterable[Proposal], sample: Sample) -> LayoutChoice:
    best, *others = sorted(proposals, key=lambda proposal: -round(proposal.evidence, 6))
    least = best.evidence - weights.CLOSE_CALL
    contests = [(best, other) for other in others if other.evidence and other.evidence > least]
    contests += [(best.variants[0], other) for other in best.variants[1:]]
    seen = [best.layout.words_in(sample.lines)] if contests else []
    runners_up = []
    for winner, loser in contests:
        # Formats that find the same words leave nothing to doubt.
        if (words := loser.layout.words_in(sample.lines)) not in seen:
            seen.append(words)
            remedies = winner.remedy, loser.remedy
            runners_up.append(RunnerUp(loser.layout, winner.description, loser.description, remedies))
    return LayoutChoice(best.layout, tuple(runners_up[:_MOST_RUNNERS_UP]))


def disagreements(one: Columns, other: Columns) -> Iterator[tuple[int, list[str], list[str]]]:
    """Each row in which two readings find different words, with the words of either."""
    ones, others = one.words_by_row(), other.words_by_row()
    for row in sorted(ones.keys() | others.keys()):
        if ones.get(row) != others.get(row):
            yield row, ones.get(row, []), others.get(row, [])


def shown(words: list[str], line: str) -> str:
    """What stands for a line in a message."""
    return clipped(words[0] if len(words) == 1 else line.strip())


def clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def _is_about_another_column(doubt: RowDoubt) -> bool:
    return isinstance(doubt.cause, Message) and doubt.cause.code == "reading.in_another_column"
