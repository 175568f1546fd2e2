"""Find and read the small number in each box.

The numbers of one grid share a size, a darkness and mostly a corner. That tells them from letters and pencil.
They also share their digits, so `digit_shapes` checks the recogniser, and reads where pencil defeats it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, compress
from statistics import fmean, median
from typing import NamedTuple

from filippine.scanning import recogniser
from filippine.scanning.digit_shapes import DigitShapes, Match, lookalikes
from filippine.scanning.ink import FAINTEST, Blot, Ink, around
from filippine.scanning.patches import MIDDLE, SIDE

# Old-style figures look like small letters, and a lone digit has no context to say otherwise.
DIGITS = {
    "0": "0OoD。°",
    "1": "1lI|i!ı丨",
    "2": "2Zz",
    "3": "3",
    "4": "4",
    "5": "5Ss",
    "6": "6b",
    "7": "7",
    "8": "8B",
    "9": "9gq",
}
_LOWEST, _HIGHEST = 0.085 * SIDE, 0.43 * SIDE
# Black print is only this light where blur has spread its strokes.
_BLURRED = 0.42
_VIEWS = ((0.3, 1.6), (0.12, 1.4))
"""The margin and the stretch of each. Unstretched, a small 7 or 11 is read as a 1."""
_SECOND_VIEWS = ((0.4, 1.25),)
_CLEAR = 0.8
_TWICE_BY_CHANCE = 0.3


@dataclass
class Number:
    blot: Blot
    odds: dict[int | None, float]
    """The probability of each reading. None is no number."""

    @property
    def is_exact(self) -> bool:
        """Whether it is a PDF's own text."""
        return None not in self.odds


class _Style(NamedTuple):
    height: float
    darkness: float
    is_right: bool
    is_low: bool
    edge: float
    """Where a number starts, or in a right corner where it ends."""
    top: float

    @property
    def zone(self) -> Blot:
        """Where a number of two digits would stand."""
        across = 1.6 * self.height
        left = self.edge - across if self.is_right else self.edge
        return Blot(round(left), round(self.top), round(left + across), round(self.top + self.height))


def read_numbers(inks: Sequence[Ink]) -> list[Number | None]:
    style = _style(inks)
    if style and style.darkness < _BLURRED:
        inks = [ink.sharpened() for ink in inks]
        style = _style(inks)
    if style is None:
        return [None] * len(inks)
    clear = _voted([_clear_number(ink, style) for ink in inks], inks, style)
    examples = [
        (ink, number.blot, read)
        for ink, number in zip(inks, clear, strict=True)
        if number
        and (read := likeliest(number.odds))
        and number.odds[read] > _CLEAR
        and _overlap(number.blot, style.zone)
    ]
    # Bits of pencil can pass for a style, but they do not read as numbers on one line.
    if sum(abs(blot.top - style.top) < 0.3 * style.height for _, blot, _ in examples) < 2:
        return [_doubted(number) if number and _is_plausible(number) else None for number in clear]
    shapes = DigitShapes(examples, style.height, style.darkness)
    checked = [
        number and _checked(number, ink, style, shapes) for ink, number in zip(inks, clear, strict=True)
    ]
    return [
        number
        if number and (number.is_exact or likeliest(number.odds))
        else _crossed_number(ink, style, shapes) or number
        for ink, number in zip(inks, _voted(checked, inks, style), strict=True)
    ]


def _voted(numbers: list[Number | None], inks: Sequence[Ink], style: _Style) -> list[Number | None]:
    """A number looks the same all over the page, so those that look alike share their odds."""
    voters = {at: number for at, number in enumerate(numbers) if number and len(number.odds) > 1}
    if len(voters) < 2:
        return numbers
    voted = list(numbers)
    alike = lookalikes([(inks[at], number.blot) for at, number in voters.items()], style.height)
    for (at, number), are_alike in zip(voters.items(), alike, strict=True):
        odds = _mean([other.odds for other in compress(voters.values(), are_alike)])
        # Pencil and dirt do not repeat themselves.
        odds[None] *= _TWICE_BY_CHANCE if are_alike.sum() > 1 else 1
        voted[at] = Number(number.blot, odds)
    return voted


def _mean(opinions: Sequence[dict[int | None, float]]) -> dict[int | None, float]:
    readings = dict.fromkeys(chain(*opinions))
    return {reading: fmean(odds.get(reading, 0) for odds in opinions) for reading in readings}


def _is_plausible(number: Number) -> bool:
    """Midway, it would be the accent of a pencilled letter."""
    return number.is_exact or (max(number.odds.values()) > _CLEAR and not _is_midway(number.blot))


def _doubted(number: Number) -> Number:
    return number if number.is_exact else Number(number.blot, number.odds | {None: 0.5})


def likeliest(odds: dict[int | None, float]) -> int | None:
    return max(odds, key=lambda reading: odds[reading])


def small_print(ink: Ink, threshold: float) -> list[Blot]:
    """Runs of small blots side by side, off the middle of the box."""
    runs: list[Blot] = []
    for blot in ink.blots(threshold):
        if blot.height > _HIGHEST:
            continue
        for at, run in enumerate(runs):
            size = max(run.height, blot.height)
            if blot.left - run.right < 0.7 * size and around([run, blot]).height < 1.45 * size + 2:
                runs[at] = around([run, blot])
                break
        else:
            runs.append(blot)
    return [
        run
        for run in runs
        if _LOWEST <= run.height <= _HIGHEST and run.width < 3.2 * run.height and not _is_central(run)
    ]


def _is_central(run: Blot) -> bool:
    """As a given letter is, also where it makes way for the number above or below it."""
    return run.holds(MIDDLE, MIDDLE) or (_is_midway(run) and run.height > max(0.26 * SIDE, 0.7 * run.width))


def _is_midway(run: Blot) -> bool:
    return abs(run.left + run.right - 2 * MIDDLE) < 0.16 * SIDE


def _style(inks: Sequence[Ink]) -> _Style | None:
    found = []
    for ink in inks:
        for run in small_print(ink, max(FAINTEST, 0.4 * ink.peak)):
            is_right, is_low = run.left + run.right > 2 * MIDDLE, run.top + run.bottom > 2 * MIDDLE
            if _is_near_an_edge(run) and _stands_alone(ink, run):
                side = run.right if is_right else run.left
                found.append(_Style(run.height, ink.peak_in(run), is_right, is_low, side, run.top))
    if not found:
        return None
    corners: Counter[tuple[bool, bool]] = Counter()
    for style in found:
        corners[style.is_right, style.is_low] += round(100 * style.darkness**2)
    corner = corners.most_common(1)[0][0]
    height, darkness, _, _, edge, top = zip(
        *(s for s in found if (s.is_right, s.is_low) == corner), strict=True
    )
    return _Style(median(height), median(darkness), *corner, median(edge), median(top))


def _is_near_an_edge(run: Blot) -> bool:
    return max(MIDDLE - run.top, run.bottom - MIDDLE) > 0.27 * SIDE


def _overlap(one: Blot, other: Blot) -> bool:
    both = around([one, other])
    return both.width < one.width + other.width and both.height < one.height + other.height - 4


def _clear_number(ink: Ink, style: _Style) -> Number | None:
    """One that no other ink comes near, in the usual corner or in another."""
    runs = [
        run
        for run in small_print(ink, max(FAINTEST, 0.42 * min(style.darkness, ink.peak)))
        if 0.6 < run.height / style.height < 1.5 and _stands_alone(ink, run)
    ]
    for run in sorted(runs, key=lambda run: not _overlap(run, style.zone)):
        is_in_place = _overlap(run, style.zone) and _stands_alone(ink, around([run, style.zone]), run)
        if is_in_place and ink.peak_in(run) > 0.5 * style.darkness:
            return _with_every_digit(_read(ink, run), ink)
        if (
            not _overlap(run, style.zone)
            and _is_near_an_edge(run)
            and ink.peak_in(run) > 0.85 * style.darkness
        ):
            number = _read(ink, run)
            if number.odds.get(None, 0) < 0.05:
                return number
    return None


def _stands_alone(ink: Ink, area: Blot, run: Blot | None = None) -> bool:
    """Unlike a part of a pencil stroke, the accent of a letter, or a digit beside a crossed one."""
    rest = ink.darkness > 1.4 * FAINTEST
    rest[(run or area).grown(3).area] = False
    return bool(rest[area.grown(0 if run else 6).area].sum() < 8)


def _read(ink: Ink, blot: Blot) -> Number:
    if (own := ink.own_text(blot).rstrip(".")).isdecimal() and len(own) <= 3:
        return Number(blot, {int(own): 1.0})
    if own.isalpha():
        return Number(blot, {None: 1.0})
    odds = _recognised(ink, blot, _VIEWS)
    if max(odds.values()) < _CLEAR:
        odds = _mean([odds, _recognised(ink.sharpened(), blot, _SECOND_VIEWS)])
    return Number(blot, odds)


def _recognised(ink: Ink, blot: Blot, views: Sequence[tuple[float, float]]) -> dict[int | None, float]:
    readings = recogniser.readings([ink.strip(blot, *view) for view in views], DIGITS)
    odds: dict[int | None, float] = {
        int(text): p for text, p in readings.items() if 0 < len(text) <= 3 and text[0] != "0"
    }
    # Print in a number's place is a number, however little the recogniser makes of it.
    odds[None] = 0.3 * max(0.0, 1 - sum(odds.values()))
    return odds


def _with_every_digit(number: Number, ink: Ink) -> Number:
    """The recogniser takes a narrow 11 for a 1, but a 1 is one stroke, and higher than it is wide."""
    whole = number.blot
    blots = [blot for blot in ink.blots(ink.peak_in(whole) / 2) if _overlap(blot, whole)]
    digits = max(
        sum(blot.height > 0.8 * whole.height for blot in blots), 1 + (whole.width > 0.9 * whole.height)
    )
    if digits > 1 and 1 in number.odds and not number.is_exact:
        ones = int("1" * digits)
        number.odds[ones] = number.odds.get(ones, 0) + number.odds.pop(1)
    return number


def _checked(number: Number, ink: Ink, style: _Style, shapes: DigitShapes) -> Number:
    if len(number.odds) == 1 or not _overlap(number.blot, style.zone):
        return number
    edge = number.blot.right if style.is_right else number.blot.left
    matches = shapes.matches(ink, edge, is_right=style.is_right)
    # Nothing else is near, so a reading has to account for all the ink.
    narrowest = min(number.blot.width - 4, 0.75 * number.blot.width)
    whole = {reading: match for reading, match in matches.items() if match.blot.width >= narrowest}
    weighed = _weighed(number, whole, shapes, open_mind=0.02) if whole else number
    # What the recogniser was sure of stays as the other reading.
    if (read := likeliest(number.odds)) != likeliest(weighed.odds) and number.odds[read] > _CLEAR:
        weighed.odds[read] = 0.5
    return weighed


def _crossed_number(ink: Ink, style: _Style, shapes: DigitShapes) -> Number | None:
    zone = style.zone
    if (ink.darkness[zone.area] > 0.5 * style.darkness).mean() < 0.04:
        return None
    number = _read(ink, zone)
    if number.is_exact:
        return number
    matches = shapes.matches(ink, style.edge, is_right=style.is_right)
    number.odds[None] = 1.0
    # Where the pencil is lighter than the print, the number stands out by its darkness alone.
    for run in (run for share in (0.68, 0.5) for run in small_print(ink, share * style.darkness)):
        is_at_the_edge = abs((run.right if style.is_right else run.left) - style.edge) < 0.3 * style.height
        if is_at_the_edge and _overlap(run, zone) and run.height > 0.6 * style.height:
            tight = _read(ink, run).odds
            readings = filter(None, tight.keys() | number.odds.keys())
            number.odds = {n: (tight.get(n, 0) + number.odds.get(n, 0)) / 2 for n in readings}
            number.odds[None], zone = 0.1, run
            break
    number = _weighed(number, matches, shapes, open_mind=0.2)
    best = likeliest(number.odds)
    return Number(matches[best].blot if best in matches else zone, number.odds)


def _weighed(number: Number, matches: dict[int, Match], shapes: DigitShapes, open_mind: float) -> Number:
    """The recogniser's odds times those of the shapes. `open_mind` is for what it did not see."""
    best = max([1.0, *(match.odds for match in matches.values())])
    odds: dict[int | None, float] = {None: number.odds[None] / best}
    for reading in filter(None, number.odds.keys() | matches.keys()):
        if reading in matches:
            odds[reading] = (number.odds.get(reading, 0) + open_mind) * matches[reading].odds / best
        else:
            odds[reading] = number.odds[reading] * (0.02 if shapes.knows(reading) else 1)
    total = sum(odds.values())
    return (
        Number(number.blot, {reading: float(p / total) for reading, p in odds.items()}) if total else number
    )
