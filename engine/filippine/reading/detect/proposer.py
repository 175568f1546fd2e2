"""What a format's `propose` works with: the sample, the user's options, and the evidence for a table.

Evidence is about 1 where a format explains every line: the line has the format's form, and the word that it
yields has nothing left in it to cut off. A header or a file's suffix adds to that.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from filippine.messages import Remedy, message
from filippine.reading import weights
from filippine.reading.detect.decision import Proposal
from filippine.reading.table.headers import find_header
from filippine.reading.table.layout import Table, TablePlan
from filippine.reading.table.records import Cutter, Record
from filippine.reading.table.roles import Roles, find_roles, wordlike_columns
from filippine.reading.table.scores import ScoreReader
from filippine.reading.text import features
from filippine.reading.text.sample import SPREADSHEET_SUFFIXES, Sample
from filippine_models.reading import Reading


class Proposer:
    def __init__(self, sample: Sample, reading: Reading) -> None:
        self.sample = sample
        self.chosen = reading.format
        """The format that the user named, if any."""
        self.named_columns = reading.columns
        self.is_spreadsheet = bool(sample.suffixes & SPREADSHEET_SUFFIXES)
        self._texts = sample.lines.to_list()

    def declared(
        self,
        cutter: Cutter,
        header: Sequence[str] = (),
        columns: Sequence[str] = (),
        *,
        is_guessed: bool = False,
    ) -> Proposal:
        """Records that need no guess, but for the roles that `header` and `columns` leave open."""
        body = cutter.cut(self.sample.lines).filled()
        plans = [TablePlan(found, body, is_guessed=is_guessed) for found in self.roles(body, header, columns)]
        return self._proposal(cutter, plans, weights.DECLARED)

    def table(self, cutter: Cutter, name: str | None = None, *, is_declared: bool = False) -> Proposal:
        """Find the header and the roles of the columns, and weigh how well the cut explains the lines."""
        records = cutter.cut(self.sample.lines).filled()
        head = [record for record in records if record.row < len(self.sample.head)]
        top = find_header(head, lambda record: cutter.stands_alone(self._texts[record.row], record))
        body = [record for record in records if record.row not in top.passed]
        found = self.roles(body, top.header.cells if top.header else ())
        plan = TablePlan(found[0], body, top, self.sample.first_row, not (self.chosen or is_declared))
        if self.chosen == "scored" and not top.is_certain and not self.named_columns:
            found = [replace(found[0], clues=())]
        is_bare = found[0].score is not None and not found[0].clues and not top.header
        if is_bare and cutter.leads_to_a_clue and not self.named_columns:
            return self._pairs_with_numbers(cutter, plan)
        if not name and cutter.name == "table" and is_bare and self._may_be_called_scored():
            name = "scored"
        plans = [replace(plan, roles=one) for one in found]
        if not (top.header or self.named_columns or self.chosen):
            plans[0] = replace(plans[0], wordlike_columns=wordlike_columns(body, found[0].word))
        return self._proposal(cutter, plans, self._evidence(cutter, plan), name)

    def table_of_distinct_words(self, cutter: Cutter) -> Proposal:
        """Cutting at a space is wrong if it leaves `Apollo` or `der` again and again."""
        proposal = self.table(cutter)
        words = list(chain(*proposal.layout.words_in(self.sample.head).values()))
        return replace(proposal, evidence=proposal.evidence * features.variety(words))

    def roles(
        self, body: list[Record], header: Sequence[str] = (), default: Sequence[str] = ()
    ) -> list[Roles]:
        width = max((len(record.cells) for record in body), default=0)
        # The option describes tables, and must not spoil a plain list that is given beside one.
        if names := (self.named_columns if width > 1 else ()) or default:
            return [Roles.named(names)]
        return find_roles(body, header)

    def mark_if_conclusive(self, proposal: Proposal) -> Proposal:
        """What the file's suffix added does not count."""
        enough = weights.CONCLUSIVE + weights.SUFFIX_BONUS * self.is_spreadsheet
        return replace(proposal, is_conclusive=proposal.evidence >= enough)

    def _pairs_with_numbers(self, cutter: Cutter, plan: TablePlan) -> Proposal:
        """`ten - 10` has a clue, unless the numbers fall as those of a frequency list do."""
        word, number = plan.roles.word, 1 - plan.roles.word
        scores = ScoreReader((), None)
        if not features.is_falling([scores.score(one.cell(number)) for one in plan.body if one.cell(number)]):
            note = message("reading.numbers_as_clues", Roles(word, score=number).remedy)
            plan = replace(plan, roles=Roles(word, (number,)), notes=(note,))
        return self._proposal(cutter, [plan], self._evidence(cutter, plan))

    def _may_be_called_scored(self) -> bool:
        return self.chosen == "scored" or not (self.chosen or self.is_spreadsheet)

    def _evidence(self, cutter: Cutter, plan: TablePlan) -> float:
        def explained(record: Record) -> float:
            suited = cutter.line_score(self._texts[record.row], record)
            if plan.top.is_certain:
                return suited * max(weights.UNCUT, features.single_entry_score(record.cell(plan.roles.word)))
            # Of two delimiters on a line, the one that comes first counts.
            if len(record.filled) > 1 and features.SEPARATOR.search(record.filled[0]):
                return weights.WRONG_CUT
            if self.named_columns and len(record.filled) > 1:
                best_cell = max(map(features.single_entry_score, record.filled))
                return suited * best_cell + weights.NAMED_COLUMNS_BONUS
            return suited * features.single_entry_score(record.cell(plan.roles.word))

        titles = [] if plan.top.header else [doubt.text for doubt in plan.top.unsure]
        scores = [explained(record) for record in plan.body]
        scores += [weights.UNCUT * features.single_entry_score(title) for title in titles]
        return features.mean(scores or [plan.top.is_certain]) + weights.HEADER_BONUS * plan.top.is_certain

    def _proposal(
        self, cutter: Cutter, plans: list[TablePlan], evidence: float, name: str | None = None
    ) -> Proposal:
        def with_roles(plan: TablePlan) -> Proposal:
            description = message("reading.as_column", column=plan.roles.word + 1)
            return Proposal(Table(cutter, plan, name), evidence, description, plan.roles.remedy)

        best, *others = map(with_roles, plans)
        variants = (best, *others) if others else ()
        return Proposal(best.layout, evidence, cutter.description, Remedy("format", cutter.format), variants)
