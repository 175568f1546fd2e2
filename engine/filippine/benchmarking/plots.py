"""Line plots as inline SVG, so that a report needs no script and no plotting library."""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from math import ceil, floor, log10
from typing import NamedTuple

from filippine.prose import printable

COLOURS = 6
"""The report's style has so many classes `s0`, `s1` and so on. Each has its own marker too."""

_WIDTH, _HEIGHT = 460, 280
_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 434, 12, 230
_MARKERS = (
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "m-3.5-3.5h7v7h-7z",
    "m0-5l5 8.5h-10z",
    "m0-5l5 5-5 5-5-5z",
    "m0 5l5-8.5h-10z",
    "m-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z",
)
_MOST_TICKS = 6


class Point(NamedTuple):
    x: float
    y: float
    interval: tuple[float, float] | None = None


class Series(NamedTuple):
    name: str
    points: Sequence[Point]


class Axis(NamedTuple):
    ticks: Sequence[float]
    """In order. The first and the last are its ends."""
    label: Callable[[float], str]
    title: str = ""
    is_logarithmic: bool = False

    def place(self, value: float, start: float, end: float) -> float:
        scale = log10 if self.is_logarithmic else float
        low, high = scale(self.ticks[0]), scale(self.ticks[-1])
        return round(start + (end - start) * (scale(value) - low) / (high - low), 1)


def axis_from_zero(values: Sequence[float], label: Callable[[float], str], title: str = "") -> Axis:
    most = max([1, *values])
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    step = next(step for step in steps if most / step <= _MOST_TICKS)
    return Axis([step * at for at in range(ceil(most / step) + 1)], label, title)


def logarithmic_axis(values: Sequence[float], label: Callable[[float], str], title: str = "") -> Axis:
    low = floor(log10(min(values)))
    high = max(low + 1, ceil(log10(max(values))))
    return Axis([10.0**power for power in range(low, high + 1)], label, title, is_logarithmic=True)


def line_plot(title: str, series: Sequence[Series], across: Axis, up: Axis) -> str:
    shapes = [*_grid(across, up)]
    for number, one in enumerate(series):
        shapes += f'<g class="s{number % COLOURS}">', *_line(one, number, across, up), "</g>"
    opening = f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{as_text(title)}">'
    return "\n".join([opening, *shapes, "</svg>"])


def legend_sample(number: int) -> str:
    return (
        f'<svg viewBox="0 0 28 12" class="sample s{number % COLOURS}" aria-hidden="true">'
        f'<path class="line" d="M0 6h28"/><path d="M14 6{_MARKERS[number % COLOURS]}"/></svg>'
    )


def as_text(text: str) -> str:
    return escape(printable(text))


def _grid(across: Axis, up: Axis) -> Iterator[str]:
    for tick in up.ticks:
        y = up.place(tick, _BOTTOM, _TOP)
        yield f'<path class="grid" d="M{_LEFT} {y}H{_RIGHT}"/>'
        yield f'<text x="{_LEFT - 8}" y="{y + 4}" text-anchor="end">{as_text(up.label(tick))}</text>'
    for tick in across.ticks:
        x = across.place(tick, _LEFT, _RIGHT)
        yield f'<path class="grid" d="M{x} {_BOTTOM}v5"/>'
        yield f'<text x="{x}" y="{_BOTTOM + 21}" text-anchor="middle">{as_text(across.label(tick))}</text>'
    yield f'<text x="{(_LEFT + _RIGHT) / 2}" y="{_HEIGHT - 8}" text-anchor="middle">{across.title}</text>'


def _line(series: Series, number: int, across: Axis, up: Axis) -> Iterator[str]:
    def at(x: float, y: float) -> str:
        return f"{across.place(x, _LEFT, _RIGHT)} {up.place(y, _BOTTOM, _TOP)}"

    lows = [at(point.x, point.interval[0]) for point in series.points if point.interval]
    highs = [at(point.x, point.interval[1]) for point in series.points if point.interval]
    yield f'<polygon class="band" points="{" ".join([*lows, *reversed(highs)])}"/>'
    yield f'<polyline class="line" points="{" ".join(at(x, y) for x, y, _ in series.points)}"/>'
    for x, y, _ in series.points:
        tip = as_text(f"{series.name}: {up.label(y)} at {across.label(x)}")
        yield f'<path d="M{at(x, y)}{_MARKERS[number % COLOURS]}"><title>{tip}</title></path>'
