"""A secret is some cells in an order, and a phrase that says how their letters are printed."""

import re
from typing import NamedTuple

Place = tuple[int, int]
"""A row and a cell within it, both counted from 0."""

_CELL_WITH_ITS_SIGNS = r"(?:\\.|[^.\\])*\.(?:\\.|[^.\s\\])*"


class Secret(NamedTuple):
    places: tuple[Place, ...]
    phrase: str
    """A dot for each place, and all else as it is printed. A backslash makes a dot a full stop."""

    def cut(self, sizes: list[int]) -> list["Secret"]:
        """Into parts with so many cells each."""
        parts, places, phrase = [], self.places, self.phrase
        for size in sizes[:-1]:
            found = re.match(f"(?:{_CELL_WITH_ITS_SIGNS}){{{size}}}", phrase)
            stop = found.end() if found else 0
            parts.append(Secret(places[:size], phrase[:stop].strip()))
            places, phrase = places[size:], phrase[stop:]
        return [*parts, Secret(places, phrase.strip())]
