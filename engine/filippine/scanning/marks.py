"""Which boxes are the secret's, by their tint or their outline, and where a heavy line parts two words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from filippine.scanning.arrays import Values
from filippine.scanning.lattice import Spot
from filippine.scanning.patches import BLACK, BOTTOM, LEFT, RIGHT, TOP, Patch

Word = dict[Spot, Patch]
"""The boxes of one row, in order. A spot's first number counts along the word, also if that runs down."""

_FAINTEST_TINT = 0.045
_HEAVY = 1.55


@dataclass
class Marks:
    spots: set[Spot] = field(default_factory=set)
    unsure: set[Spot] = field(default_factory=set)


def find_marks(words: Sequence[Word], *, vertical: bool) -> Marks:
    start, end = _ends(vertical)
    if len(circled := {spot for word in words for spot, patch in word.items() if patch.circle}) > 2:
        return Marks(_full_columns(circled, {spot for word in words for spot in word}, len(words)) or circled)
    tints = {spot: tint for word in words for spot, tint in zip(word, _tints(word, start, end), strict=True)}
    # A tinted box before each staggered row holds its number, if a column is marked as well.
    firsts = {min(word) for word in words}
    tinted = {spot for spot, tint in tints.items() if tint > _FAINTEST_TINT}
    outlined = _by_outline(words, start, end)
    if (
        firsts <= tinted
        and len({x for x, _ in firsts}) > 1
        and _full_columns((tinted | outlined.spots) - firsts, set(tints), len(words))
    ):
        tints |= dict.fromkeys(firsts, 0.0)
    # The edge of a shadow can pass for a tint on a few boxes, but not in every row.
    both = (_by_tint(tints, len(words)) or Marks(), outlined)
    return max(both, key=lambda marks: len({y for _, y in marks.spots}))


def find_filler(words: Sequence[Word], *, vertical: bool) -> set[Spot]:
    """Grey boxes that only make the grid a rectangle. They reach from its side to where a word starts."""
    if len({(min(word)[0], max(word)[0]) for word in words}) > 1:
        return set()
    start, end = _ends(vertical)
    filler = set()
    for word in words:
        spots, levels = list(word), _levels(word, start, end)
        for way in (1, -1):
            steps = np.diff(levels[::way], axis=0)
            edge = int((abs(steps).max(axis=1) > 2 * _FAINTEST_TINT).argmax())
            if levels[::way][0].mean() < levels.mean(axis=1).max() - 2 * _FAINTEST_TINT:
                filler |= set(spots[::way][: edge + 1])
    # A tint in every row is the secret's.
    filler -= _full_columns(filler, filler, len(words), strays=len(filler))
    return filler if len(filler) > len(words) else set()


def find_black_labels(words: Sequence[Word]) -> set[Spot]:
    """A black box before each staggered row holds its number."""
    pairs = [list(word.values())[:2] for word in words]
    firsts = {min(word) for word in words}
    are_black = all(pair[0].brightness < BLACK * pair[-1].brightness for pair in pairs)
    return firsts if are_black and len({x for x, _ in firsts}) > 1 else set()


def find_breaks(words: Sequence[Word], marked: set[Spot], *, vertical: bool) -> Marks:
    """The spots that start a new word."""
    start, end = _ends(vertical)
    weights = {
        (before, spot): (word[before].edges[end].weight + word[spot].edges[start].weight) / 2
        for word in words
        for before, spot in pairwise(word)
    }
    # The secret's own outline is no break, so its lines are compared with each other.
    by_secret = {pair for pair in weights if not marked.isdisjoint(pair)}
    plain = _median([weights[pair] for pair in weights.keys() - by_secret])
    outline = max(plain, _median([weights[pair] for pair in by_secret]))
    breaks = Marks()
    for (before, spot), weight in weights.items():
        usual = outline if (before, spot) in by_secret else plain
        excess = (weight - usual) / max(min(plain, 0.5 * usual if usual > 2 * plain else plain), 0.012)
        if excess > 0.85 or spot[0] - before[0] > 1:
            breaks.spots.add(spot)
        if 0.6 < excess < 1.05:
            breaks.unsure.add(spot)
    return breaks


def _ends(vertical: bool) -> tuple[int, int]:
    return (TOP, BOTTOM) if vertical else (LEFT, RIGHT)


def _median(values: Sequence[float]) -> float:
    return float(np.median(values)) if values else 0.0


def _levels(word: Word, start: int, end: int) -> Values:
    """A tint changes right at a line and a shadow does not, so only the steps across the lines are summed."""
    steps = [after.paper_along(start) - before.paper_along(end) for before, after in pairwise(word.values())]
    return np.cumsum([np.zeros(3), *steps], axis=0)


def _tints(word: Word, start: int, end: int) -> Values:
    levels = _levels(word, start, end)
    tints = []
    for at, level in enumerate(levels):
        first = max(0, min(at - 2, len(levels) - 5))
        near = levels[first : first + 5]
        paper = np.median(near, axis=0) if len(near) == 5 else near[near.sum(axis=1).argmax()]
        tints.append(abs(level - paper).max())
    return np.array(tints)


def _by_tint(tints: dict[Spot, float], rows: int) -> Marks | None:
    strongest = _median(
        [max(tint for spot, tint in tints.items() if spot[1] == y) for y in {y for _, y in tints}]
    )
    clear = [tint for tint in tints.values() if tint > 2 * _FAINTEST_TINT]
    if strongest < _FAINTEST_TINT and len(clear) < 3:
        return None
    typical = strongest if strongest >= _FAINTEST_TINT else _median(clear)
    spots = {spot for spot, tint in tints.items() if tint > typical / 2}
    columns = _full_columns(spots, set(tints), rows)
    if columns:
        # A whole column outvotes a shadow on one box.
        return Marks(columns, {spot for spot in spots - columns if tints[spot] > 0.8 * typical})
    if typical < 2 * _FAINTEST_TINT:
        return None
    return Marks(spots, {spot for spot, tint in tints.items() if 0.35 < tint / typical < 0.65})


def _by_outline(words: Sequence[Word], start: int, end: int) -> Marks:
    weights = {spot: [edge.weight for edge in patch.edges] for word in words for spot, patch in word.items()}
    heavy = max(_HEAVY * (usual := float(np.percentile(list(weights.values()), 35))), usual + 0.008)
    # Against a black box, no line shows its weight.
    between_heavy_lines = {
        spot
        for word in words
        for spot, patch in word.items()
        if all(weights[spot][side] > heavy or patch.borders_black(side) for side in (start, end))
    }
    columns = _full_columns(between_heavy_lines, set(weights), len(words))
    # The column between two outlined ones has their lines.
    for x in sorted({x for x, _ in columns}):
        if any(spot[0] == x - 1 for spot in columns):
            columns = {spot for spot in columns if spot[0] != x}
    return Marks(columns or {spot for spot, sides in weights.items() if min(sides) > heavy})


def _full_columns(chosen: set[Spot], spots: set[Spot], rows: int, strays: int = 0) -> set[Spot]:
    """The columns that are chosen in nearly every row, if that is most of what is chosen."""
    full = {x for x, _ in chosen if sum(spot[0] == x for spot in chosen) >= (1 if strays else 0.8) * rows}
    columns = {spot for spot in spots if spot[0] in full}
    return columns if len(chosen - columns) <= max(strays, 0.4 * rows) else set()
