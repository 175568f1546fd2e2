"""Draw puzzles decided against time."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import FormatStrFormatter, PercentFormatter

from benchmarks.solver import PEER, SOLVE, VERDICT, Run

_CONTENDERS = {VERDICT: ("#0b57a4", "-"), SOLVE: ("#c2571a", ":"), PEER: ("#777777", "--")}
_PANELS_ACROSS = 4


def draw_decided(families: dict[str, dict[str, list[Run]]], limit: float, path: Path) -> None:
    down = -(-len(families) // _PANELS_ACROSS)
    figure = Figure(figsize=(10, 2.3 * down + 0.6), layout="constrained")
    for at, (name, contenders) in enumerate(families.items(), 1):
        axes = figure.add_subplot(down, _PANELS_ACROSS, at)
        for who, runs in contenders.items():
            times = sorted(run.seconds for run in runs if run.verdict != "undecided")
            shares = [decided / len(runs) for decided in range(len(times) + 1)]
            colour, style = _CONTENDERS[who]
            axes.step(
                [1e-3, *times, 2 * limit], [*shares, shares[-1]], style, where="post", color=colour, label=who
            )
        axes.set(xscale="log", xlim=(1e-3, limit), ylim=(-0.03, 1.03), title=name)
        axes.xaxis.set_major_formatter(FormatStrFormatter("%g"))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(alpha=0.3)
    figure.legend(
        *figure.axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=3, frameon=False
    )
    figure.supxlabel("seconds")
    figure.supylabel("puzzles decided")
    figure.savefig(path, dpi=100)
