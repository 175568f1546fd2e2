"""Which way a puzzle is read."""

import unicodedata
from collections import Counter


def runs_right_to_left(letters: str, lang: str | None, clues: str) -> bool:
    """The letters in the grid decide. An empty grid goes by its language, or else by its clues."""
    if lang and not letters:
        return lang in ("ar", "fa", "he", "ur")
    directions = Counter(map(unicodedata.bidirectional, letters or clues))
    return directions["R"] + directions["AL"] > directions["L"]
