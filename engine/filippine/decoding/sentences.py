"""Mend, with ftfy, the sentences that cannot be restored exactly.

Those have lost bytes, or are damaged in part. A single word in that state is left to become a doubt, since
a guess at its letters could decide a verdict.
"""

import re
import unicodedata

import numpy as np

from filippine.decoding import mojibake, steps
from filippine.decoding.block import Block
from filippine.decoding.lines import Array, Lines
from filippine.decoding.plausible import is_plausible
from filippine.messages import Remedy

_EXACT_STEPS = {"decode_inconsistent_utf8"}
_CONTROL = re.compile("[\x00-\x08\n-\x1f\x80-\x9f]")


def mend(fields: Block, leading: Array) -> None:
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
    is_exact = all(step.parameter in _EXACT_STEPS for step in plan or ())
    return unicodedata.normalize("NFC", fixed), is_exact and fixed.count("\ufffd") == text.count("\ufffd")
