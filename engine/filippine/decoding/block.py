"""Decoded lines, with how each came to be and what else it could say."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from filippine.decoding import steps
from filippine.decoding.cost_model import BestReadings
from filippine.decoding.lines import Array, Lines


@dataclass
class Block:
    """Some consecutive lines, decoded."""

    first_line: int
    lines: Lines
    routes: Array
    sure: Array
    rivals: dict[int, str] = field(default_factory=dict)
    """The other credible reading of each doubtful row."""
    advice: dict[int, str] = field(default_factory=dict)
    """For some of those rows, the option that settles the doubt."""

    @classmethod
    def of(cls, first_line: int, lines: Lines) -> "Block":
        return cls(first_line, lines, np.zeros(len(lines), np.uint32), np.ones(len(lines), bool))

    @classmethod
    def joined(cls, blocks: Sequence["Block"]) -> "Block":
        whole = cls(
            blocks[0].first_line,
            Lines.from_text("".join(block.lines.text for block in blocks)),
            np.concatenate([block.routes for block in blocks]),
            np.concatenate([block.sure for block in blocks]),
        )
        for block in blocks:
            for row, rival in block.rivals.items():
                whole.doubt(block.first_line - whole.first_line + row, rival, block.advice.get(row))
        return whole

    @property
    def changed_in_doubt(self) -> bool:
        """Whether any line was changed on evidence that leaves room for another reading."""
        return bool(self.routes[~self.sure].any() or self.routes[list(self.rivals)].any())

    def doubt(self, row: int, rival: str, advice: str | None = None) -> None:
        self.rivals[row] = rival
        if advice:
            self.advice[row] = advice

    def rewrite(self, rows: Array, lines: Lines, step: int) -> None:
        self.lines = self.lines.replace(rows, lines)
        self.routes[rows] = self.routes[rows] << steps.bits_of(step) | step

    def apply(self, rows: Array, chosen: BestReadings) -> Array:
        """Follow a ruling on some rows, and return those that it changed."""
        changed = np.flatnonzero(chosen.steps != steps.AS_IS)
        lines = chosen.lines if len(changed) == len(rows) else chosen.lines.pick(changed)
        self.lines = self.lines.replace(rows[changed], lines)
        self.routes[rows[changed]] = self.routes[rows[changed]] << steps.STEP_BITS | chosen.steps[changed]
        self.sure[rows] &= chosen.sure
        self.rivals.update({int(rows[row]): text for row, text in chosen.rivals.items()})
        return changed
