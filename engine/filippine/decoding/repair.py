"""Repair the fields of a block: a legacy encoding misread, layers of mojibake, then what is left."""

from dataclasses import dataclass, field

import numpy as np

from filippine.decoding import mojibake, recoding, sentences, steps
from filippine.decoding.block import Block
from filippine.decoding.fields import Fields, after_first_word, has_fields
from filippine.decoding.judge import Judge
from filippine.decoding.lines import Array, Lines
from filippine.decoding.plausible import is_plausible
from filippine.decoding.recoding import Recodings
from filippine.decoding.witnesses import Witnesses

_FIELDS_THAT_SHOW_A_PATTERN = 20


@dataclass
class Repairer:
    """What has been learned about one file's damage."""

    judge: Judge = field(default_factory=Judge)
    witnesses: Witnesses = field(default_factory=Witnesses)
    recodings: Recodings = field(default_factory=Recodings)
    is_learning: bool = False
    """Only a sample of the whole file teaches, so a line means the same wherever it stands."""

    def repair(self, block: Block) -> None:
        if has_fields(block.lines):
            everything = self.is_learning or self.recodings != Recodings()
            rows = block.lines.beyond_ascii() if everything else mojibake.with_traces(block.lines)
            fields = Fields(block, rows)
        else:
            fields = Fields(block, None)
        for found, side in (
            (self.recodings.leading, fields.leading),
            (self.recodings.others, ~fields.leading),
        ):
            if found and side.any():
                recoding.apply(fields.block, side, found, self.judge.lang)
        self._peel(fields.block, fields.leading)
        self._peel_first_words(fields.block, fields.leading)
        sentences.mend(fields.block, fields.leading)
        fields.put_back()

    def _peel(self, block: Block, leading: Array) -> None:
        """Take off one layer after another, for as long as the judge prefers what lies beneath."""
        judge, lines, rows = self.judge, block.lines, np.arange(len(block.lines))
        for layer in range(steps.MAX_LAYERS):
            fitting = mojibake.possible_misreadings(lines)
            suspects = np.flatnonzero(fitting)
            suspects = suspects[block.routes[rows[suspects]] < steps.room_for(steps.UNDO["latin-1"])]
            if self.is_learning:
                judge.count_unopposed(layer, steps.AS_IS, len(lines.beyond_ascii()) - len(suspects))
                if layer == 0 and judge.is_untaught:
                    self._expect_what_most_fields_show(lines, fitting)
            if not len(suspects):
                return
            rows = rows[suspects]
            candidates = mojibake.candidates(lines.pick(suspects), fitting[suspects])
            weighing = judge.weigh(layer, len(rows), candidates)
            if self.is_learning:
                self.witnesses.hear(weighing, leading[rows])
            self.witnesses.protect(weighing, leading[rows], mostly_damaged=judge.finds_most_damaged(layer))
            ruling = judge.decide(weighing)
            changed = block.apply(rows, ruling)
            lines, rows = ruling.lines.pick(changed), rows[changed]

    def _peel_first_words(self, fields: Block, leading: Array) -> None:
        """Only a space may part a damaged word from its sound clue."""
        rows = fields.lines.with_spaces
        rows = rows[leading[rows]]
        if not len(rows):
            return
        rows = rows[mojibake.with_openings(fields.lines.pick(rows))]
        clues = (fields.lines[row].strip().partition(" ")[2] for row in rows.tolist())
        rows = rows.compress([not clue.isascii() and is_plausible(clue) for clue in clues])
        if len(rows):
            parts = Fields(fields, rows, after_first_word)
            self._peel(parts.block, parts.leading)
            parts.put_back()

    def _expect_what_most_fields_show(self, fields: Lines, fitting: Array) -> None:
        """A rare kind of damage is too unlikely for any one short word to prove, but several do."""
        for bit, encoding in enumerate(steps.MISREADINGS):
            rows = np.flatnonzero(fitting >> bit & 1)
            if len(rows) > 1 and len(rows) * 2 > len(fields.beyond_ascii()):
                texts = set(fields.pick(rows[:_FIELDS_THAT_SHOW_A_PATTERN]).to_list())
                if sum(not is_plausible(text) for text in texts) > 1:
                    self.judge.expect(steps.UNDO[encoding])
