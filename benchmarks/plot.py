"""Draw time and memory against list size."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, FormatStrFormatter

from benchmarks.report import Table

_LINES = {"plain script": ("#777777", "s--"), "cold": ("#0b57a4", "o-"), "warm": ("#c2571a", "^-")}


def draw(growth: Table, path: Path) -> None:
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    for at, (unit, label) in enumerate((("s", "seconds"), ("MB", "peak megabytes")), 1):
        axes = figure.add_subplot(1, 2, at)
        for name, (colour, style) in _LINES.items():
            rows = [row for row in growth.rows if row[f"{name} {unit}"] is not None]
            sizes, values = ([float(row[key] or 0) for row in rows] for key in ("words", f"{name} {unit}"))
            axes.loglog(
                sizes, values, style, color=colour, label=name if name == "plain script" else f"{name} solve"
            )
        axes.set(xlabel="words in the list", ylabel=label)
        axes.xaxis.set_major_formatter(EngFormatter())
        axes.yaxis.set_major_formatter(FormatStrFormatter("%g"))
        axes.grid(alpha=0.3)
        axes.legend(frameon=False)
    figure.savefig(path, dpi=110)
