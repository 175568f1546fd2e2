"""Read a column of scores, in which `2,345` and `2.345` may each mean two things."""

import re
from collections.abc import Iterable
from contextlib import suppress
from math import nan

import numpy as np

from filippine.decoding.lines import Array
from filippine.messages import message

_WHOLE = b"0123456789\n"
_SIMPLE = _WHOLE + b"."
_NUMBER = re.compile(r"[-+]?\d{1,30}(?:\.\d+)?(?:[eE][-+]?\d{1,2})?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:([.,'’\s])\d{3})(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


class ScoreReader:
    def __init__(self, sample: Iterable[str], delimiter: str | None) -> None:
        """Scores such as `1,5` or `1.234.567` show the list's habit. Failing those, its delimiter does."""
        texts = list(sample)
        marks = [mark for text in texts if (mark := _decimal_mark(text))]
        self._decimal_marks = max(marks, key=marks.count) if marks else ".," if delimiter == ";" else "."
        open_texts = [] if marks else list(filter(_EITHER_WAY.fullmatch, texts))
        self.notes: tuple[str, ...] = ()
        """One if a score was taken for a fraction, and may be a count."""
        if open_texts and any(map(str.isdecimal, texts)) and (score := self.score(open_texts[0])) < 1000:
            self.notes = (message("reading.score_may_be_a_count", text=open_texts[0], score=score),)

    def scores(self, column: bytes) -> Array:
        """One for each line, with NaN where there is none."""
        if not column.translate(None, _WHOLE) and b"\n\n" not in column and column[:1].isdigit():
            return _bounded(np.fromstring(column, sep="\n"))
        texts = column.split(b"\n")[:-1]
        if not column.translate(None, _SIMPLE) and not (self._decimal_marks == "," and b"." in column):
            with suppress(ValueError):
                return _bounded(np.array([float(text) if text else nan for text in texts]))
        known = {text: self.score(text.decode()) for text in set(texts)}
        return np.array([known[text] for text in texts])

    def score(self, text: str) -> float:
        text = text.partition("#")[0].strip()
        is_a_fraction = _EITHER_WAY.fullmatch(text) and text[-4] in self._decimal_marks
        if (grouped := _GROUPED.fullmatch(text)) and not is_a_fraction:
            text = text.replace(grouped[1], "")
        text = text.replace(",", ".")
        return float(text) if _NUMBER.fullmatch(text) else nan


def _bounded(scores: Array) -> Array:
    """Hundreds of digits would be infinite, which JSON cannot say."""
    return np.where(scores < 1e30, scores, nan)


def _decimal_mark(text: str) -> str | None:
    """The one that a score gives away, if any."""
    if _EITHER_WAY.fullmatch(text):
        return None
    if (grouped := _GROUPED.fullmatch(text)) and grouped[1] in ".,":
        return "," if grouped[1] == "." else "."
    return found[1] if (found := re.fullmatch(r"[-+]?\d+([.,])\d+", text)) else None
