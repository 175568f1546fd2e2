"""What a format's `propose` works with: the sample, the user's options, and the evidence for a table.

Evidence is about 1 where a format explains every line: the line has the format's form, and the word that it
yields has nothing left in it to cut off. A header or a file's suffix adds to that.
"""

from collections.abc import Sequence
from dataclasses import replace

from filippine.messages import message
from filippine.reading import weights
from filippine.reading.columns import Proposal
from filippine.reading.content import Content
from filippine.reading.table.headers import HeaderBlock, find_header
from filippine.reading.table.layout import Table
from filippine.reading.table.records import Cutter, Record
from filippine.reading.table.roles import Roles, find_roles
from filippine.reading.text import features, labels
from filippine.reading.text.sample import SPREADSHEET_SUFFIXES, Sample
from filippine_models.reading import Reading


class Proposer:
    def __init__(self, content: Content, sample: Sample, reading: Reading) -> None:
        self.sample = sample
        self.chosen = reading.format
        """The format that the user named, if any."""
        self.named_columns = reading.columns
        self.is_spreadsheet = bool(sample.suffixes & SPREADSHEET_SUFFIXES)
        self.has_cells = content.shape in ("records", "rows")
        self.is_guessed = not (self.chosen or self.has_cells)
        self._keeps_labels = self.has_cells and bool(content.columns or self.chosen)
        self._texts = sample.lines.to_list()

    def declared(self, cutter: Cutter, header: Sequence[str] = ()) -> Proposal:
        """Records that need no guess, but for the roles that `header` leaves open."""
        body = cutter.cut(self.sample.lines).filled()
        roles, *others = self._roles(body, header)
        table = Table(cutter, roles, body, HeaderBlock(), self.is_guessed, self._keeps_labels)
        return _proposal(table, weights.DECLARED, others)

    def table(self, cutter: Cutter) -> Proposal:
        """Find the header and the roles of the columns, and weigh how well the cut explains the lines."""
        records = cutter.cut(self.sample.lines).filled()
        head = [record for record in records if record.row < len(self.sample.head)]
        top = find_header(head, lambda record: cutter.stands_alone(self._texts[record.row], record))
        top.first_row = self.sample.first_row
        body = [record for record in records if record.row not in top.passed]
        roles, *others = self._roles(body, top.header.cells if top.header else ())
        if self.chosen == "scored" and not top.is_certain and not self.named_columns:
            roles, others = replace(roles, clues=()), []
        roles = replace(roles, wordlike=()) if self.chosen else roles
        table = Table(cutter, roles, body, top, self.is_guessed, self._keeps_labels)
        if roles.score is not None and not roles.clues and not top.header:
            scores = [int(cell) for record in body if (cell := record.cell(roles.score)).isdecimal()]
            # `ten - 10` has a clue, unless the numbers fall as those of a frequency list do.
            if cutter.leads_to_a_clue and not self.named_columns and not features.is_falling(scores):
                table = replace(table, roles=Roles(roles.word, (roles.score,)))
                table.notes = (message("reading.numbers_as_clues", roles.remedy),)
            elif cutter.name == "table" and self.chosen in ("scored", None) and not self.is_spreadsheet:
                table.name = "scored"
        return _proposal(table, self._evidence(table), others)

    def table_of_distinct_words(self, cutter: Cutter) -> Proposal:
        """Cutting at a space is wrong if it leaves `Apollo` or `der` again and again."""
        proposal = self.table(cutter)
        words = [word for line in proposal.layout.words_in(self.sample.head).values() for word in line]
        return proposal._replace(evidence=proposal.evidence * features.variety(words))

    def _roles(self, body: list[Record], header: Sequence[str]) -> list[Roles]:
        # The option describes tables, and must not spoil a plain list that is given beside one.
        if self.named_columns and any(len(record.cells) > 1 for record in body):
            return [Roles.named(self.named_columns)]
        return find_roles(body, header)

    def _evidence(self, table: Table) -> float:
        top = table.top
        titles = [] if top.header else [doubt.text for doubt in top.unsure]
        scores = [self._explained(table, record) for record in table.body]
        scores += [weights.UNCUT * features.single_entry_score(title) for title in titles]
        return features.mean(scores or [top.is_certain]) + weights.HEADER_BONUS * top.is_certain

    def _explained(self, table: Table, record: Record) -> float:
        suited, is_cut = table.cutter.line_score(self._texts[record.row], record), len(record.filled) > 1
        word = labels.without_labels(record.cell(table.roles.word), has_clue=is_cut)
        if table.top.is_certain:
            return suited * max(weights.UNCUT, features.single_entry_score(word))
        # Of two delimiters on a line, the one that comes first counts.
        first = labels.without_labels(record.filled[0])
        if is_cut and features.SEPARATOR.search(first) and not features.is_a_sum(first):
            return weights.WRONG_CUT
        if is_cut and self.named_columns:
            return suited * max(map(features.single_entry_score, record.filled)) + weights.NAMED_COLUMNS_BONUS
        return suited * features.single_entry_score(word)


def _proposal(table: Table, evidence: float, others: list[Roles]) -> Proposal:
    rivals = ((replace(table, roles=roles), roles.set_against(table.roles)) for roles in others)
    return Proposal(table, evidence, tuple(rivals))
