"""A document whose words run down is turned first, so that the rest of the reader sees only rows."""

from itertools import zip_longest
from typing import Any

from filippine.formats.ipuz.ipuz_clues import described, runs_down
from filippine.formats.ipuz.ipuz_grid import IpuzDocument
from filippine.formats.ipuz.ipuz_writer import EXTENSION


def is_vertical(document: IpuzDocument) -> bool:
    """Another program's file is, if its clues are one Down clue for each of several columns."""
    if extension := document.get(EXTENSION):
        return bool(extension.get("vertical"))
    clues = {direction: listed for direction, listed in (document.get("clues") or {}).items() if listed}
    columns = max(map(len, document["puzzle"]), default=0)
    return all(map(runs_down, clues)) and sum(map(len, clues.values())) == columns > 1


def turned(document: IpuzDocument) -> IpuzDocument:
    """Mirrored in its diagonal, but for the bars in its styles."""
    grids = {
        name: list(map(list, zip_longest(*document[name])))
        for name in ("puzzle", "solution")
        if document.get(name)
    }
    clues: dict[str, list[dict[str, Any]]] = {"Across": [], "Down": []}
    for direction, listed in (document.get("clues") or {}).items():
        for order, item in enumerate(listed, 1):
            clue = described(item, order)
            cells = [cell[::-1] for cell in clue.get("cells") or ()]
            clues["Across" if runs_down(direction) else "Down"].append(clue | {"cells": cells})
    return document | grids | {"clues": clues}
