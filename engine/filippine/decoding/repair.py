"""Repair the fields of a block: a legacy encoding misread, layers of mojibake, then what is left."""

import re
import unicodedata
from dataclasses import dataclass, field

import numpy as np

from filippine.decoding import mojibake, recoding, steps
from filippine.decoding.block import Block
from filippine.decoding.cost_model import CostModel
from filippine.decoding.evidence import DamageEvidence
from filippine.decoding.fields import SplitFields, after_first_word, has_fields
from filippine.decoding.lines import Array, Lines
from filippine.decoding.plausible import is_plausible
from filippine.decoding.recoding import Recodings
from filippine.messages import Remedy

_FIELDS_THAT_SHOW_A_PATTERN = 20
_EXACT_FTFY_STEPS = {"decode_inconsistent_utf8"}
_CONTROL = re.compile("[\x00-\x08\n-\x1f\x80-\x9f]")


@dataclass
class Repairer:
    """What has been learned about one file's damage."""

    model: CostModel = field(default_factory=CostModel)
    evidence: DamageEvidence = field(default_factory=DamageEvidence)
    recodings: Recodings = field(default_factory=Recodings)
    is_learning: bool = False
    """Only a sample of the whole file teaches, so a line means the same wherever it stands."""

    def repair(self, block: Block) -> None:
        if has_fields(block.lines):
            everything = self.is_learning or self.recodings != Recodings()
            rows = block.lines.beyond_ascii() if everything else mojibake.with_possible_damage(block.lines)
            fields = SplitFields(block, rows)
        else:
            fields = SplitFields(block, None)
        for found, side in zip(self.recodings, (fields.leading, ~fields.leading), strict=True):
            if found and side.any():
                recoding.apply(fields.block, side, found, self.model.lang)
        self._undo_layers(fields.block, fields.leading)
        self._undo_first_words(fields.block, fields.leading)
        _mend_sentences(fields.block, fields.leading)
        fields.put_back()

    def _undo_layers(self, block: Block, leading: Array) -> None:
        """Take off one layer after another, for as long as the model prefers what lies beneath."""
        model, lines, rows = self.model, block.lines, np.arange(len(block.lines))
        for layer in range(steps.MAX_LAYERS):
            fitting = mojibake.possible_misreadings(lines)
            suspects = np.flatnonzero(fitting)
            suspects = suspects[block.routes[rows[suspects]] < steps.room_for(steps.UNDO["latin-1"])]
            if self.is_learning:
                model.count_unambiguous(layer, steps.AS_IS, len(lines.beyond_ascii()) - len(suspects))
                if layer == 0 and model.is_untrained:
                    self._expect_what_most_fields_show(lines, fitting)
            if not len(suspects):
                return
            rows = rows[suspects]
            candidates = mojibake.candidates(lines.pick(suspects), fitting[suspects])
            table = model.score(layer, len(rows), candidates)
            if self.is_learning:
                self.evidence.collect(table, leading[rows])
            self.evidence.keep_unproven(table, leading[rows], mostly_damaged=model.finds_most_damaged(layer))
            chosen = model.choose_from(table)
            changed = block.apply(rows, chosen)
            lines, rows = chosen.lines.pick(changed), rows[changed]

    def _undo_first_words(self, fields: Block, leading: Array) -> None:
        """For a damaged word that only a space separates from its sound clue."""
        rows = fields.lines.with_spaces
        rows = rows[leading[rows]]
        if not len(rows):
            return
        rows = rows[mojibake.with_sequence_starts(fields.lines.pick(rows))]
        clues = (fields.lines[row].strip().partition(" ")[2] for row in rows.tolist())
        rows = rows.compress([not clue.isascii() and is_plausible(clue) for clue in clues])
        if len(rows):
            parts = SplitFields(fields, rows, after_first_word)
            self._undo_layers(parts.block, parts.leading)
            parts.put_back()

    def _expect_what_most_fields_show(self, fields: Lines, fitting: Array) -> None:
        """A rare kind of damage is too unlikely for any one short word to prove, but several do."""
        for bit, encoding in enumerate(steps.MISREADINGS):
            rows = np.flatnonzero(fitting >> bit & 1)
            if len(rows) > 1 and len(rows) * 2 > len(fields.beyond_ascii()):
                texts = set(fields.pick(rows[:_FIELDS_THAT_SHOW_A_PATTERN]).to_list())
                if sum(not is_plausible(text) for text in texts) > 1:
                    self.model.expect(steps.UNDO[encoding])


def _mend_sentences(fields: Block, leading: Array) -> None:
    """Mend, with ftfy, those that have lost bytes or are damaged in part, and so cannot be restored exactly.

    A single word in that state becomes a doubt, since a guess at its letters could decide a verdict.
    """
    rows = _damaged_sentences(fields.lines, leading)
    mended: dict[int, str] = {}
    for row in rows[fields.routes[rows] < steps.room_for(steps.MEND)].tolist():
        text = fields.lines[row]
        is_word = " " not in text.strip()
        if (is_word and leading[row]) or is_plausible(text):
            continue
        fixed, is_exact = _fixed(text)
        # The control character in a word is a lost letter, rather than the punctuation that ftfy makes of it.
        if fixed == text or (is_word and len(fixed) == len(text)):
            continue
        mended[row] = fixed
        fields.doubts.pop(row, None)
        fields.sure[row] = is_exact
        if leading[row] and not is_exact:
            fields.doubt(row, text, Remedy("no_repair"))
    if mended:
        fields.rewrite(np.array(list(mended), np.intp), Lines.from_list(mended.values()), steps.MEND)


def _damaged_sentences(fields: Lines, leading: Array) -> Array:
    """The clues and phrases that show damage."""
    is_sentence = ~leading
    is_sentence[fields.with_spaces] = True
    rows = np.flatnonzero(is_sentence)
    return rows[mojibake.with_lost_bytes(fields.pick(rows))] if len(rows) else rows


def _fixed(text: str) -> tuple[str, bool]:
    """The text as ftfy mends it, and whether that took no guess."""
    import ftfy

    fixed, plan = ftfy.fix_encoding_and_explain(text)
    if set(_CONTROL.findall(fixed)) - set(text):
        return text, True
    is_exact = all(step.parameter in _EXACT_FTFY_STEPS for step in plan or ())
    return unicodedata.normalize("NFC", fixed), is_exact and fixed.count("\ufffd") == text.count("\ufffd")
