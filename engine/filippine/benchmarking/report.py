"""Benchmarks as one HTML page that needs nothing from outside itself."""

import platform
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from string import Template

from filippine import parallel
from filippine.benchmarking import plots
from filippine.benchmarking.contents import SCARCE_BELOW
from filippine.benchmarking.plots import Axis, Point, Series, as_text
from filippine.benchmarking.summary import NEWSPAPER_PERCENTAGE
from filippine.messages import translate
from filippine_models.benchmark import Benchmark, Measurements, Trial
from filippine_models.benchmark_table import headings, seconds, sections, size

_LONGEST_PLOTTED = 30
_SHORTEST_TIME = 1e-4
"""A logarithmic axis has no zero."""
_SHARES = Axis([0, 0.25, 0.5, 0.75, 1], "{:.0%}".format)
_NUMBERED = Axis([20, 40, 60, 80, 100], "{:g}%".format, "cells numbered")


def to_html(results: Sequence[Benchmark], version: str) -> str:
    first, names = results[0], headings(results)
    rules = first.rules
    spelling = [f"language {rules.lang}"] if rules.lang else []
    spelling += ["accents ignored" if rules.accents == "ignore" else "accents count"]
    spelling += (f"{digraph} is one cell" for digraph in rules.digraphs or ())
    return Template(Path(__file__).with_name("report.html").read_text(encoding="utf-8")).substitute(
        title=as_text(", ".join(names)),
        summaries="\n".join(_summary(number, result) for number, result in enumerate(results)),
        legend="\n".join(f"<li>{_named(number, name)}</li>" for number, name in enumerate(names)),
        by_numbering="\n".join(_by_numbering(results)),
        by_size="\n".join(_by_size(results)),
        by_length=_by_length(results),
        table="\n".join(_table(results)),
        rows=first.rows,
        seed=first.seed,
        limit="no time limit" if first.timeout is None else f"a limit of {first.timeout:g} s",
        scarce=SCARCE_BELOW,
        spelling=as_text(", ".join(spelling)),
        machine=as_text(
            f"Filippine {version}, Python {platform.python_version()}, {platform.system()} on "
            f"{platform.machine()}, cores: {parallel.usable_cores()}"
        ),
    )


def _named(number: int, name: str) -> str:
    return f"{plots.legend_sample(number)} <bdi>{as_text(name)}</bdi>"


def _summary(number: int, result: Benchmark) -> str:
    sentences = " ".join(translate(sentence, "en") for sentence in result.summary)
    remarks = (*result.warnings, *result.lists[0].notes)
    return "".join(
        [
            f"<section><h3>{_named(number, result.name)}</h3><p>{as_text(sentences)}</p>",
            *(f'<p class="note">Note: {as_text(translate(remark, "en"))}</p>' for remark in remarks),
            "</section>",
        ]
    )


def _by_numbering(results: Sequence[Benchmark]) -> Iterator[str]:
    def series(point: Callable[[int, Trial], Point | None]) -> list[Series]:
        return _series(results, lambda result: [point(*each) for each in result.trials.items()])

    caption = "The band is the 95% interval."
    yield _figure("Puzzles with one fill", caption, series(_unique), _NUMBERED, _SHARES)
    letters = series(_letters)
    up = plots.axis_from_zero(_heights(letters), "{:.3g}".format)
    caption = "The mean, for puzzles with several fills."
    yield _figure("Letters to give away", caption, letters, _NUMBERED, up)
    times = series(_verdict_time)
    caption = "The median. The band reaches the 95th percentile."
    yield _figure("Time for a verdict", caption, times, _NUMBERED, _time_axis(times))


def _by_size(results: Sequence[Benchmark]) -> Iterator[str]:
    def series(point: Callable[[Measurements], Point | None]) -> list[Series]:
        return _series(results, lambda result: [point(part) for part in (*result.parts, result)])

    words = [part.words for result in results for part in (*result.parts, result)]
    across = plots.logarithmic_axis(words, _count, "words")
    unique = series(lambda part: _unique(part.words, part.trials[NEWSPAPER_PERCENTAGE]))
    caption = f"With {NEWSPAPER_PERCENTAGE}% of the cells numbered."
    yield _figure("Puzzles with one fill", caption, unique, across, _SHARES)
    letters = series(lambda part: _letters(part.words, part.trials[NEWSPAPER_PERCENTAGE]))
    up = plots.axis_from_zero(_heights(letters), "{:.3g}".format)
    yield _figure("Letters to give away", caption, letters, across, up)
    times = series(lambda part: _verdict_time(part.words, part))
    caption = "The median. The band reaches the 95th percentile."
    yield _figure("Time for a verdict", caption, times, across, _time_axis(times))
    times = series(lambda part: Point(part.words, max(part.index_seconds, _SHORTEST_TIME)))
    caption = "Only the whole is read from its file."
    yield _figure("Time to index", caption, times, across, _time_axis(times))
    sizes = series(lambda part: Point(part.words, part.index_bytes))
    up = plots.logarithmic_axis(_heights(sizes), lambda value: size(value).replace(".0 ", " "))
    yield _figure("Memory for the index", "It takes as much in the cache.", sizes, across, up)


def _by_length(results: Sequence[Benchmark]) -> str:
    lengths = range(1, min(_LONGEST_PLOTTED, max(max(result.lengths) for result in results)) + 1)
    series = _series(results, lambda result: [Point(n, result.lengths.get(n, 0)) for n in lengths])
    across = plots.axis_from_zero(lengths, "{:g}".format, "cells")
    up = plots.axis_from_zero(_heights(series), _count)
    return _figure("Words of each length", f"Up to {lengths[-1]} cells.", series, across, up)


def _series(results: Sequence[Benchmark], points: Callable[[Benchmark], list[Point | None]]) -> list[Series]:
    return [
        Series(name, list(filter(None, points(result))))
        for name, result in zip(headings(results), results, strict=True)
    ]


def _unique(x: float, trial: Trial) -> Point:
    return Point(x, trial.unique / trial.puzzles, trial.interval)


def _letters(x: float, trial: Trial) -> Point | None:
    mean = trial.letters_to_give.mean
    return None if mean is None else Point(x, mean)


def _verdict_time(x: float, measured: Trial | Measurements) -> Point:
    times = measured.verdict_seconds
    median, p95 = max(times.median, _SHORTEST_TIME), max(times.p95, _SHORTEST_TIME)
    return Point(x, median, (median, p95))


def _heights(series: Sequence[Series]) -> list[float]:
    return [y for one in series for point in one.points for y in (point.y, *(point.interval or ()))]


def _time_axis(series: Sequence[Series]) -> Axis:
    return plots.logarithmic_axis(_heights(series), lambda value: seconds(value).replace(".0 ", " "))


def _count(value: float) -> str:
    unit, suffix = (1e6, "M") if value >= 1e6 else (1e3, "k") if value >= 1e3 else (1, "")
    return f"{value / unit:.4g}{suffix}"


def _figure(title: str, caption: str, series: Sequence[Series], across: Axis, up: Axis) -> str:
    plot = plots.line_plot(title, series, across, up)
    return f"<figure><figcaption><b>{title}</b> {caption}</figcaption>\n{plot}</figure>"


def _table(results: Sequence[Benchmark]) -> Iterator[str]:
    names = "".join(f'<th scope="col"><bdi>{as_text(name)}</bdi></th>' for name in headings(results))
    for section in sections(results):
        yield f'<tbody><tr><th scope="rowgroup" colspan="{len(results) + 1}">{section.title}</th></tr>'
        yield f"<tr><td></td>{names}</tr>"
        for label, cells in section.lines:
            values = "".join(f"<td>{as_text(cell)}</td>" for cell in cells)
            yield f'<tr><th scope="row">{as_text(label)}</th>{values}</tr>'
        yield "</tbody>"
