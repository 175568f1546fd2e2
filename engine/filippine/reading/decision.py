"""Take the reading of a list that passes the judge. If none does, or several do, ask."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from filippine.messages import Message, Remedy, message
from filippine.prose import shortened
from filippine.reading import formats, weights
from filippine.reading.columns import Columns, Layout, Proposal
from filippine.reading.content import Content
from filippine.reading.detect.judge import flaw_of_clues, flaw_of_words
from filippine.reading.detect.other_syntax import refuse_other_syntax
from filippine.reading.detect.proposer import Proposer
from filippine.reading.formats.plain import Plain
from filippine.reading.table.records import Cutter
from filippine.reading.text.sample import Sample
from filippine_models.reading import Reading

_ROWS_SHOWN = 3
_MOST_RIVALS = 2
_TELLING_SPREAD = 50
"""With so many entries from the rest of a list, a flaw must show there too: a sorted list starts oddly."""
_DISAGREEMENT = 0.25
"""Readings that differ on no greater share of the lines are one reading, with some odd lines."""


class _Finding(NamedTuple):
    best: Proposal
    cause: Message | None
    """Why it cannot be trusted."""
    choices: list[Layout]


@dataclass(frozen=True)
class Decider:
    content: Content
    sample: Sample

    def decide(self, reading: Reading) -> tuple[Layout, Message | None]:
        """The likeliest reading, and the question about it, if there is one."""
        best, cause, choices = self._weigh(reading)
        if self.content.shape == "text" and not (reading.format or self.content.container):
            refuse_other_syntax(
                self.sample, self.content.raw.name, has_named_fields=best.evidence >= weights.DECLARED
            )
        if cause is None:
            return best.layout, None
        remedies = filter(None, (self._remedy(choice, reading) for choice in choices))
        rows = [
            message(code, line=self._line_of(row), word=shortened(word), clue=shortened(clue))
            for row, word, clue in self._trial(best.layout).entries()[:_ROWS_SHOWN]
            for code in ["reading.row_with_a_clue" if clue else "reading.row"]
        ]
        code = "reading.question_to_confirm" if choices == [best.layout] else "reading.question"
        return best.layout, message(code, *remedies, cause=cause, rows=rows)

    def _proposals(self, reading: Reading) -> list[Proposal]:
        proposer = Proposer(self.content, self.sample, reading)
        if self.content.shape == "records":
            return [proposer.declared(Cutter(), self.content.header)]
        return [proposer.table(Cutter())] if proposer.has_cells else formats.proposals(proposer)

    def _weigh(self, reading: Reading) -> _Finding:
        reading = formats.options_for(self.content, reading)
        if self.content.shape == "strings":
            whole = Plain(has_comments=False, format="json")
            cause = None if reading.format else message("reading.strings_have_parts")
            return _Finding(Proposal(whole, weights.DECLARED), cause, [whole])
        best, *others = sorted(self._proposals(reading), key=lambda proposal: -round(proposal.evidence, 6))
        if best.layout.has_our_header:
            return _Finding(best, None, [])
        is_named = (
            reading.format or self.content.columns or (reading.columns and (best.layout.width or 1) > 1)
        )
        if not is_named and (flaw := self._flaw_of_words(best.layout)):
            others = [other for other in others if other.evidence >= weights.POSSIBLE and self._passes(other)]
            if not others or others[0].evidence < weights.LIKELY:
                offers = [other.layout for other in others]
                offers += [one for one in best.layout.with_other_words() if not self._flaw_of_words(one)]
                return _Finding(best, flaw, [*offers[:_MOST_RIVALS], best.layout])
            best, *others = others
        close = [other for other in others if other.evidence > max(best.evidence - weights.CLOSE_CALL, 0)]
        rivals: list[Layout] = []
        for other in filter(self._passes, close):
            if all(self._disagree(one, other.layout) for one in (best.layout, *rivals)):
                rivals.append(other.layout)
        call = partial(message, "reading.close_call", chosen=_described(best.layout.format))
        doubts = [*((rival, call(other=_described(rival.format))) for rival in rivals), *best.other_columns]
        flaw = None if is_named or best.layout.has_named_clues else flaw_of_clues(self._trial(best.layout))
        cause = flaw or next((cause for _, cause in doubts), None)
        return _Finding(best, cause, [best.layout, *(rival for rival, _ in doubts[:_MOST_RIVALS])])

    def _remedy(self, choice: Layout, reading: Reading) -> Remedy | None:
        """An option that gives that reading, as trying it shows. Best is one that leaves nothing to ask."""
        tries = {
            Remedy("format", choice.format): replace(reading, format=choice.format),
            Remedy("columns", choice.columns): replace(reading, columns=tuple(choice.columns.split(","))),
        }
        wanted = self._trial(choice).entries()
        findings = {remedy: self._weigh(tried) for remedy, tried in tries.items() if tried != reading}
        giving = [one for one in findings if self._trial(findings[one].best.layout).entries() == wanted]
        return min(giving, key=lambda remedy: findings[remedy].cause is not None, default=None)

    def _passes(self, proposal: Proposal) -> bool:
        return not self._flaw_of_words(proposal.layout)

    def _flaw_of_words(self, layout: Layout) -> Message | None:
        if not (flaw := flaw_of_words(self._trial(layout))):
            return None
        rest = layout.split(self.sample.spread, None)
        return None if len(rest.entries()) >= _TELLING_SPREAD and not flaw_of_words(rest) else flaw

    def _disagree(self, one: Layout, other: Layout) -> bool:
        ours, theirs = (layout.words_in(self.sample.head, self.sample.first_row) for layout in (one, other))
        rows = ours.keys() | theirs.keys()
        return sum(ours.get(row) != theirs.get(row) for row in rows) > _DISAGREEMENT * len(rows)

    def _line_of(self, row: int) -> int:
        row += self.sample.first_row
        return int(self.content.lines_of(0)[row]) if self.content.lines_of else row + 1

    def _trial(self, layout: Layout) -> Columns:
        return layout.split(self.sample.head, self.sample.first_row)


def _described(format: str) -> Message:
    try:
        return message(f"reading.as_{format}")
    except KeyError:  # A format need not have a wording of its own.
        return message("reading.as_format", name=format)
