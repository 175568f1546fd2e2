"""The `regex` package, imported when a pattern is first needed. That takes a tenth of a warm run."""

import re
from functools import cache
from typing import TYPE_CHECKING, AnyStr

if TYPE_CHECKING:
    from regex import Pattern

# Latin, Greek and Cyrillic characters never join one another, apart from their combining marks and CR LF.
_MAY_JOIN = "[^\x00-\x0c\x0e-\u02ff\u0370-\u0482\u048a-\u052f]"
_FIRST_COMBINING_MARK = "\u0300"


@cache
def compiled(pattern: AnyStr) -> "Pattern[AnyStr]":
    import regex

    return regex.compile(pattern)


def graphemes(text: str) -> list[str]:
    """What readers take for one character each."""
    # Most text is spared even the compiling of the pattern.
    is_latin = max(text, default="") < _FIRST_COMBINING_MARK and "\r" not in text
    if is_latin or not re.search(_MAY_JOIN, text):
        return list(text)
    return compiled(r"\X").findall(text)
