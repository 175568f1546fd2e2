"""Each format's reading of a list, with its evidence.

Evidence is about 1 where a format explains every line: the line has the format's form, and the word that it
yields has nothing left in it to cut off. A header or a file's suffix adds to that.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from filippine.reading.detect.decision import Proposal
from filippine.reading.formats import anki, delimited, named_fields, pairs, scored, side_by_side, spaced
from filippine.reading.formats import words as runs
from filippine.reading.formats.alternating import Alternating
from filippine.reading.formats.plain import LikelyPlain, Plain, without_comments
from filippine.reading.table import headers, roles
from filippine.reading.table.layout import Table, TablePlan
from filippine.reading.table.records import UNCUT, Cutter, Record
from filippine.reading.table.roles import Roles
from filippine.reading.table.scores import ScoreReader
from filippine.reading.text import features, headings
from filippine.reading.text.sample import SPREADSHEET_SUFFIXES, Sample
from filippine_models.reading import Reading

_DECLARED = 9.0
"""The evidence of a file that states its own format."""
_CONCLUSIVE = 0.98
"""Where a delimiter explains this much, no dash or space could come close with other words."""
_FOR_A_HEADER = 0.3
_FOR_A_SUFFIX = 0.2
_FOR_NAMED_COLUMNS = 0.2
_FOR_ITEMS_THAT_COUNT = 1.5
_NUMBERS_AS_CLUES = "the numbers were taken for clues; --columns word,score makes them scores"
_TYPED_DELIMITERS = ("table", *delimited.FORMATS.values(), "scored")


class Proposer:
    def __init__(self, sample: Sample, reading: Reading) -> None:
        self._sample = sample
        self._reading = reading
        self._texts = sample.lines.to_list()
        self._is_spreadsheet = bool(sample.suffixes & SPREADSHEET_SUFFIXES)

    def proposals(self) -> Iterator[Proposal]:
        """Those that `--format` allows. Of two with equal evidence, the first is the likelier."""
        sample, chosen = self._sample, self._reading.format
        if self._allows("anki") and (chosen or anki.settings_of(sample)):
            cutter = anki.Anki(sample)
            yield self.declared(cutter, cutter.headings, is_guessed=not chosen)
            return
        if chosen == "plain" or not (chosen or self._is_spreadsheet):
            yield self._plain()
        markers = pairs.Markers(sample)
        if self._allows("alternating") and (names := named_fields.names_in(markers, sample)):
            yield self.declared(
                named_fields.NamedFields(markers, names), named_fields.as_header(names), is_guessed=not chosen
            )
        if self._allows("numbered") and side_by_side.is_found_in(sample):
            yield self._numbered_items(markers)
        tables = list(self._delimited(markers)) if chosen is None or chosen in _TYPED_DELIMITERS else []
        yield from tables
        if all(table.evidence < _CONCLUSIVE + _FOR_A_SUFFIX * self._is_spreadsheet for table in tables):
            yield from self._pasted(markers)
        if self._allows("words") and (chosen or not self._reading.columns):
            yield self._words(markers)
        if self._allows("cards"):
            yield self._cards()

    def declared(
        self,
        cutter: Cutter,
        header: Sequence[str] = (),
        columns: Sequence[str] = (),
        *,
        is_guessed: bool = False,
    ) -> Proposal:
        """Records that need no guess, but for the roles that `header` and `columns` leave open."""
        body = cutter.cut(self._sample.lines).filled()
        plans = [
            TablePlan(found, body, is_guessed=is_guessed) for found in self._roles(body, header, columns)
        ]
        return self._proposal(cutter, plans, _DECLARED, None)

    def table(self, cutter: Cutter, name: str | None = None, *, is_declared: bool = False) -> Proposal:
        records = cutter.cut(self._sample.lines).filled()
        head = [record for record in records if record.row < len(self._sample.head)]
        top = headers.find_header(head, lambda record: cutter.stands_alone(self._texts[record.row], record))
        body = [record for record in records if record.row not in top.passed]
        found = self._roles(body, top.header.cells if top.header else ())
        plan = TablePlan(
            found[0], body, top, self._sample.first_row, not (self._reading.format or is_declared)
        )
        if self._reading.format == "scored" and not top.is_certain and not self._reading.columns:
            found = [replace(found[0], clues=())]
        is_bare = found[0].score is not None and not found[0].clues and not top.header
        if is_bare and cutter.leads_to_a_clue and not self._reading.columns:
            return self._pairs_with_numbers(cutter, plan)
        if not name and cutter.name == "table" and is_bare and self._may_be_called_scored():
            name = "scored"
        plans = [replace(plan, roles=one) for one in found]
        if not (top.header or self._reading.columns or self._reading.format):
            plans[0] = replace(plans[0], wordlike_columns=roles.wordlike_columns(body, found[0].word))
        return self._proposal(cutter, plans, self._evidence(cutter, plan), name)

    def _pairs_with_numbers(self, cutter: Cutter, plan: TablePlan) -> Proposal:
        """`ten - 10` has a clue, unless the numbers fall as those of a frequency list do."""
        word, number = plan.roles.word, 1 - plan.roles.word
        scores = ScoreReader((), None)
        if not features.is_falling([scores.score(one.cell(number)) for one in plan.body if one.cell(number)]):
            plan = replace(plan, roles=Roles(word, (number,)), notes=(_NUMBERS_AS_CLUES,))
        return self._proposal(cutter, [plan], self._evidence(cutter, plan), None)

    def _allows(self, format: str) -> bool:
        return self._reading.format in (None, format)

    def _may_be_called_scored(self) -> bool:
        return self._reading.format == "scored" or not (self._reading.format or self._is_spreadsheet)

    def _plain(self) -> Proposal:
        layout = Plain() if self._reading.format else LikelyPlain(self._sample)
        evidence = features.mean(
            features.single_entry_score(without_comments(line).strip()) for line in self._sample.filled
        )
        return Proposal(layout, evidence, "one word a line", "--format plain")

    def _delimited(self, markers: pairs.Markers) -> Iterator[Proposal]:
        sample, chosen = self._sample, self._reading.format
        named = [mark for mark, name in delimited.FORMATS.items() if name == chosen]
        if not named and sample.filled and (declared := delimited.SEPARATOR_LINE.match(sample.filled[0])):
            yield replace(self.table(delimited.Delimited(declared[1])), evidence=_DECLARED)
            return
        text = "\n".join(sample.filled)
        present = [mark for mark in delimited.FORMATS if mark in text]
        if "," not in present and (chosen == "table" or self._is_spreadsheet or '"' in text):
            present.append(",")
        for mark in named or present:
            # Bullets before a tab are a column, which --columns may have counted.
            is_marked = markers.share > 0.5 and not (mark == "\t" and self._reading.columns)
            proposal = self.table(
                pairs.MarkedTable(mark, markers) if is_marked else delimited.Delimited(mark)
            )
            is_suggested = ".csv" in sample.suffixes or (
                self._is_spreadsheet and (mark == "\t" or "\t" not in text)
            )
            yield replace(proposal, evidence=proposal.evidence + _FOR_A_SUFFIX * is_suggested)
        first = sample.filled[0].split() if sample.filled else []
        if not named and all(map(headings.role_of, first)) and headings.is_header(first):
            ends_in_a_clue = headings.role_of(first[-1]) in ("clue", "side")
            yield self.table(spaced.SpacedTable(markers, len(first), ends_in_a_clue=ends_in_a_clue))

    def _pasted(self, markers: pairs.Markers) -> Iterator[Proposal]:
        sample, chosen = self._sample, self._reading.format
        if self._allows("numbered") and (chosen or markers.share):
            yield self.table(pairs.Numbered(markers, sample))
        if self._allows("scored") and (chosen or any(map(str.isdecimal, sample.lines.text))):
            proposals = map(self._distinct, scored.cutters(markers, sample))
            yield max(proposals, key=lambda proposal: proposal.evidence)
        if self._allows("pairs"):
            yield self.table(pairs.Pairs(markers, sample))
        if self._allows("spaced"):
            yield self._distinct(spaced.Spaced(markers, sample))
        if self._allows("alternating"):
            yield self._alternating(markers)

    def _distinct(self, cutter: Cutter) -> Proposal:
        """Cutting at a space is wrong if it leaves `Apollo` or `der` again and again."""
        proposal = self.table(cutter)
        words = [
            word
            for found in proposal.layout.split(self._sample.head, None).words_by_row().values()
            for word in found
        ]
        return replace(proposal, evidence=proposal.evidence * features.variety(words))

    def _words(self, markers: pairs.Markers) -> Proposal:
        cutter = runs.Words(markers, self._sample)
        layout = Table(cutter, TablePlan(Roles(), is_guessed=not self._reading.format))
        lines = list(layout.split(self._sample.lines, None).words_by_row().values())
        evidence = runs.evidence_for_words(lines, cutter, self._sample)
        if evidence and cutter.has_delimiters:
            evidence += _FOR_A_SUFFIX * self._is_spreadsheet
        return Proposal(layout, evidence, cutter.description, "--format words")

    def _numbered_items(self, markers: pairs.Markers) -> Proposal:
        cutter = side_by_side.NumberedItems(markers, self._sample)
        body = cutter.cut(self._sample.lines).filled()
        plans = [
            TablePlan(found, body, is_guessed=not self._reading.format) for found in self._roles(body, ())
        ]
        whole = features.mean(
            features.single_entry_score(record.cell(plans[0].roles.word)) for record in body
        )
        return self._proposal(cutter, plans, whole * _FOR_ITEMS_THAT_COUNT, None)

    def _cards(self) -> Proposal:
        cutter = runs.Cards(self._sample)
        proposal, records = self.declared(cutter), cutter.cut(self._sample.lines).filled()
        per_line = len(records) / max(len(self._sample.filled), 1)
        whole = features.mean(
            len(record.filled) == 2 and features.single_entry_score(record.cells[0]) >= 0.5
            for record in records
        )
        if per_line < 2 or whole < 0.8:
            return replace(proposal, evidence=0)
        return replace(proposal, evidence=1.6 if per_line > 2 and len(self._sample.filled) < 3 else 0.9)

    def _alternating(self, markers: pairs.Markers) -> Proposal:
        cutter = Alternating(markers, self._sample)
        proposal = self.table(cutter)
        cards = [record.filled for record in cutter.cut(self._sample.head).filled()]
        contrast = features.mean(
            abs(features.word_score(card[0]) - features.word_score(card[-1])) >= 0.5 for card in cards
        )
        if cutter.has_labels:
            evidence = 1.3
        elif len(cards) < 2:
            evidence = 0
        elif features.mean(bool(features.is_a_pair(card[-1])) for card in cards) > 0.7:
            # Those are titles, each above some pairs.
            evidence = 0
        elif cutter.are_clues_set_off:
            evidence = proposal.evidence * max(contrast, 0.8)
        elif cutter.has_paragraphs:
            # Four single words with a gap in the middle are no pattern yet.
            is_telling = len(cards) > 2 or any(" " in side for card in cards for side in card)
            are_pairs = is_telling and all(len(card) == 2 for card in cards)
            evidence = proposal.evidence * max(contrast, 0.9 if are_pairs else 0)
        elif self._sample.alternates_languages:
            evidence = proposal.evidence * 0.9
        else:
            # Nothing in such a line says that it is a clue, so this is never more than a close call.
            evidence = proposal.evidence * contrast * 0.85
        return replace(proposal, evidence=evidence)

    def _roles(self, body: list[Record], header: Sequence[str], default: Sequence[str] = ()) -> list[Roles]:
        width = max((len(record.cells) for record in body), default=0)
        # The option describes tables, and must not spoil a plain list that is given beside one.
        if names := (self._reading.columns if width > 1 else ()) or default:
            return [Roles.named(names)]
        return roles.find_roles(body, header)

    def _evidence(self, cutter: Cutter, plan: TablePlan) -> float:
        def explained(record: Record) -> float:
            suited = cutter.line_score(self._texts[record.row], record)
            if plan.top.is_certain:
                return suited * max(UNCUT, features.single_entry_score(record.cell(plan.roles.word)))
            # Of two delimiters on a line, the one that comes first counts.
            if len(record.filled) > 1 and features.SEPARATOR.search(record.filled[0]):
                return 0.1
            if self._reading.columns and len(record.filled) > 1:
                return suited * max(map(features.single_entry_score, record.filled)) + _FOR_NAMED_COLUMNS
            return suited * features.single_entry_score(record.cell(plan.roles.word))

        titles = [
            UNCUT * features.single_entry_score(one.text) for one in plan.top.unsure if not plan.top.header
        ]
        return (
            features.mean([*map(explained, plan.body), *titles] or [plan.top.is_certain])
            + _FOR_A_HEADER * plan.top.is_certain
        )

    def _proposal(
        self, cutter: Cutter, plans: list[TablePlan], evidence: float, name: str | None
    ) -> Proposal:
        best, *others = (
            Proposal(
                Table(cutter, plan, name),
                evidence,
                f"words in column {plan.roles.word + 1}",
                f"--columns={plan.roles}"
                if plan.roles.word and str(plan.roles)[0] == "-"
                else f"--columns {plan.roles}",
            )
            for plan in plans
        )
        variants = (best, *others) if others else ()
        return replace(
            best, description=cutter.description, option=f"--format {cutter.format}", variants=variants
        )
