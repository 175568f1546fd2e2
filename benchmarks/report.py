"""What a suite gives back, and the check that comes before any figure."""

from dataclasses import dataclass, field

Value = str | int | float | None


class WrongAnswerError(Exception):
    """A time for a wrong answer means nothing, so the run stops."""


def verify(holds: bool, claim: str) -> None:
    if not holds:
        raise WrongAnswerError(f"expected that {claim}")


@dataclass
class Table:
    name: str
    title: str
    rows: list[dict[str, Value]] = field(default_factory=list)

    def markdown(self) -> str:
        headings = list(self.rows[0])
        cells = [headings, ["---"] * len(headings), *([_text(row[h]) for h in headings] for row in self.rows)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = ["| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in cells]
        return "\n".join([f"## {self.title}", "", *lines, ""])


def _text(value: Value) -> str:
    if isinstance(value, float):
        return f"{value:.3g}" if value < 1000 else f"{value:,.0f}"
    return f"{value:,}" if isinstance(value, int) else value or ""
