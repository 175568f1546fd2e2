"""Comments: lines that start with `#` or are an HTML comment, and what follows a `#` after a space."""

import re

import numpy as np

from filippine.decoding.lines import Lines
from filippine_models.reading import Fate

_COMMENT = re.compile(r"(?m)(?:^|[ \t])#.*|^[^\S\n]*<!--.*-->[^\S\n]*$")
_COMMENT_LINE = re.compile(r"\n[^\S\n]*(?:#|<!--.*-->[^\S\n]*(?=\n))")


def comment_rows(lines: Lines) -> dict[int, Fate]:
    if "#" not in lines.text and "<!--" not in lines.text:
        return {}
    starts = [found.start() for found in _COMMENT_LINE.finditer("\n" + lines.text)]
    return dict.fromkeys(np.searchsorted(lines.ends, starts).tolist(), "comment")


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text) if "#" in text or "<!--" in text else text
