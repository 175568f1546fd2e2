"""Read the large letters in the boxes, and tell print from handwriting.

Print is as dark as the page's other print, and all its letters have one height and one baseline. Pencil is
lighter, a pen is mostly blue, and no hand is that regular.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np

from filippine.scanning import accents, recogniser
from filippine.scanning.ink import FAINTEST, Blot, Ink, around
from filippine.scanning.patches import MIDDLE, SIDE
from filippine.spelling.speller import without_accents

_CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÄÅĄÆÇĆČĎÈÉÊËĘĚÍÎÏŁŃŇÑÓÔÖØŒŘŚŠŤÙÚÛÜŮÝŹŻŽ"
_LOOKALIKES = {"I": "1l|丨", "O": "0〇○"}
LETTERS = {letter.lower(): letter + letter.lower() + _LOOKALIKES.get(letter, "") for letter in _CAPITALS}
LETTERS |= {"l": "L", "ß": "ßẞ"}
_SYMBOLS = LETTERS | {digit: digit for digit in "23456789"}
_WITH_A_TAIL = {"a": "ą", "c": "ç", "e": "ę"}
_AS_DIGITS = str.maketrans("io", "10")
_VIEWS = ((0.2, 1.0), (0.4, 1.2))
_MOSTLY = 0.7
_TRUST_IN_SHAPE = 8
_TOLERANCE = 0.028 * SIDE


@dataclass
class Letter:
    readings: list[str]
    """The likeliest first, and any that come close. Digits are read too."""
    is_printed: bool
    may_be_either: bool = False
    """Whether it is in doubt if it is printed or written."""

    @property
    def as_number(self) -> int | None:
        digits = self.readings[0].translate(_AS_DIGITS) if self.readings else ""
        return int(digits) if digits.isdecimal() and len(digits) <= 3 else None


@dataclass(eq=False)
class _Shape:
    ink: Ink
    blot: Blot
    darkness: float
    is_coloured: bool
    place: tuple[float, float, float]
    """Its middle, its top and its bottom, in the patch."""
    usual_top: float = 0
    """That of the letters around it that have no accent."""
    is_tall: bool = False

    @property
    def is_centred(self) -> bool:
        return abs(self.place[0] - MIDDLE) < 2 * _TOLERANCE


def read_letters(inks: Sequence[Ink], numbers: Sequence[Blot | None], black: float) -> list[Letter | None]:
    """`black` is the darkness of the page's print. Pencil gives None, like an empty box."""
    shapes = [_shape(ink, number) for ink, number in zip(inks, numbers, strict=True)]
    found = [shape for shape in shapes if shape]
    dark = _darkest([shape for shape in found if not shape.is_coloured], black)
    letters: dict[_Shape, Letter | None] = {}
    light = [shape for shape in found if shape not in dark]
    for group in (dark, light):
        regular = _regular(group)
        for shape in group:
            if shape in regular:
                shape.usual_top = float(np.percentile([other.blot.top for other in regular], 75))
                shape.is_tall = shape.blot.height > 1.15 * np.percentile(
                    [other.blot.height for other in regular], 25
                )
            darkness = 0 if shape.is_coloured else shape.darkness / black
            regularity = len(regular) / len(group) if len(group) > 2 else None
            letter = letters[shape] = _letter(shape, darkness, shape in regular, regularity)
            # A letter or two among handwriting may only have been pressed harder.
            is_near_pencil = len(light) > 2 and max(other.darkness for other in light) > 0.75 * shape.darkness
            if letter and regularity is None and is_near_pencil and not shape.ink.own_text(shape.blot):
                letter.may_be_either = True
    return [letters[shape] if shape else None for shape in shapes]


def _darkest(shapes: Sequence[_Shape], black: float) -> list[_Shape]:
    """Those that are nearly as dark as the darkest, and more strictly so if that leaves only type."""
    most = max((shape.darkness for shape in shapes), default=0)
    groups = [[shape for shape in shapes if shape.darkness > share * most] for share in (0.78, 0.88)]
    group = max(groups, key=lambda group: 2 * len(_regular(group)) - len(group))
    # A few grey letters can be alike by chance, so those are judged with the rest.
    return group if most > 0.75 * black or len(group) > 5 else []


def _letter(shape: _Shape, darkness: float, is_regular: bool, regularity: float | None) -> Letter | None:
    """`darkness` is a share of the print's, and `regularity` of the letters like it, unless those are few."""
    if own := shape.ink.own_text(shape.blot):
        return Letter([own.lower()], is_printed=True)
    if regularity is None:
        is_printed, is_sure = is_regular and darkness > 0.85, darkness > 0.93 and is_regular
    elif regularity >= _MOSTLY:
        is_printed, is_sure = (
            is_regular or darkness > 0.85,
            is_regular and darkness > (0.45 if regularity > 0.9 else 0.7),
        )
    else:
        is_printed, is_sure = is_regular and darkness > 0.85 and regularity > 0.4, False
    if is_printed or darkness > 0.88 or (is_regular and darkness > (0.78 if regularity else 0.6)):
        return Letter(_read(shape), is_printed, may_be_either=not is_sure)
    return None


def _shape(ink: Ink, number: Blot | None) -> _Shape | None:
    ink = ink.without(number.grown(3)) if number else ink
    blots = ink.blots(FAINTEST)
    if not blots:
        return None
    darkness = ink.peak_in(max(blots, key=lambda blot: blot.width * blot.height))
    blots = ink.blots(max(FAINTEST, darkness / 2))
    if not blots or (blot := around(blots)).height < (0.11 if blot.holds(MIDDLE, MIDDLE) else 0.2) * SIDE:
        return None
    colour = ink.patch.colour + 8.0
    strokes = colour[blot.area][ink.darkness[blot.area] > 0.7 * darkness]
    if not len(strokes):
        return None
    hue = strokes.mean(axis=0) / np.median(colour[ink.patch.inside][::4, ::4], axis=(0, 1))
    place = ((blot.left + blot.right) / 2, blot.top, blot.bottom)
    return _Shape(ink, blot, darkness, bool(np.ptp(hue) > 0.2), place)


def _regular(shapes: Sequence[_Shape]) -> set[_Shape]:
    """Those that are set like the others. An accent may move a top, and a tail a bottom."""
    if len(shapes) < 3:
        return {shape for shape in shapes if shape.is_centred}
    usual = [median(shape.place[at] for shape in shapes) for at in range(3)]
    regular = set()
    for shape in shapes:
        aside, lower_top, lower_bottom = (this - that for this, that in zip(shape.place, usual, strict=True))
        top_fits, bottom_fits = abs(lower_top) < _TOLERANCE, abs(lower_bottom) < _TOLERANCE
        sticks_out = (top_fits and lower_bottom > 2 * _TOLERANCE) or (
            bottom_fits and lower_top < -2 * _TOLERANCE
        )
        if abs(aside) < 1.6 * _TOLERANCE and ((top_fits and bottom_fits) or sticks_out):
            regular.add(shape)
    return regular


def _read(shape: _Shape) -> list[str]:
    odds = _odds(shape.ink, shape.blot)
    if parts := accents.split(shape.ink, shape.blot, shape.usual_top):
        odds = _with_accent(shape.ink, *parts, odds) or odds
    likely = [text for text, p in odds.items() if 0 < len(text) <= 2 and p > 0.04][:3]
    # The recogniser misses a tail as well.
    if likely and likely[0] in _WITH_A_TAIL and shape.is_tall:
        likely = [_WITH_A_TAIL[likely[0]], likely[0]]
    return likely if len(likely) != 1 or odds[likely[0]] > 0.7 else [*likely, ""]


def _odds(ink: Ink, blot: Blot) -> dict[str, float]:
    odds = recogniser.readings([ink.strip(blot, *view) for view in _VIEWS], _SYMBOLS)
    # A bare stroke is nothing to the recogniser.
    return {"i": 1.0} if blot.width < 0.3 * blot.height and next(iter(odds), "") in "i" else odds


def _with_accent(ink: Ink, accent: Blot, body: Blot, as_a_whole: dict[str, float]) -> dict[str, float]:
    """The body is read by itself. What the recogniser made of the whole is a second opinion on the accent."""
    odds = {
        letter: p * math.exp(_TRUST_IN_SHAPE * likeness) * (as_a_whole.get(letter, 0) + 0.1)
        for base, p in _odds(ink, body).items()
        if base and p > 0.04
        for letter, likeness in accents.likeness(ink, accent, without_accents(base)).items()
        if letter in LETTERS
    }
    return {letter: odds[letter] / sum(odds.values()) for letter in sorted(odds, key=lambda key: -odds[key])}
