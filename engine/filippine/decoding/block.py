"""Decoded lines, with how each came to be and what else it could say."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from filippine.decoding import steps
from filippine.decoding.cost_model import BestReadings
from filippine.decoding.lines import Array, Lines
from filippine.messages import Remedy


class OtherReadings(NamedTuple):
    """What else a doubtful line could say, likeliest first, and the options that would settle it."""

    texts: tuple[str, ...]
    remedies: tuple[Remedy, ...] = ()

    def as_one_text(self) -> str:
        """With U+FFFD, which stands for any letter, where the readings differ."""
        same_length = [text for text in self.texts if len(text) == len(self.texts[0])]
        return "".join(
            found[0] if len(set(found)) == 1 else "\ufffd" for found in zip(*same_length, strict=True)
        )


@dataclass
class Block:
    """Some consecutive lines, decoded."""

    first_line: int
    lines: Lines
    routes: Array
    """The steps that each line took, packed as `steps` describes."""
    sure: Array
    """Whether each line is clear enough to learn from."""
    doubts: dict[int, OtherReadings] = field(default_factory=dict)
    """By row, which counts the block's lines from 0."""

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
            offset = block.first_line - whole.first_line
            whole.doubts |= {offset + row: others for row, others in block.doubts.items()}
        return whole

    @cached_property
    def rivals(self) -> dict[int, str]:
        """The doubts of a finished block, with one text for each."""
        return {row: others.as_one_text() for row, others in self.doubts.items()}

    def doubt(self, row: int, text: str, *remedies: Remedy) -> None:
        self.doubts[row] = OtherReadings((text,), remedies)

    def rewrite(self, rows: Array, lines: Lines, step: int) -> None:
        self.lines = self.lines.replace(rows, lines)
        self.routes[rows] = self.routes[rows] << steps.bits_of(step) | step

    def apply(self, rows: Array, chosen: BestReadings) -> Array:
        """Give some rows their chosen readings, and return the places of those that changed."""
        changed = np.flatnonzero(chosen.steps != steps.AS_IS)
        lines = chosen.lines if len(changed) == len(rows) else chosen.lines.pick(changed)
        self.lines = self.lines.replace(rows[changed], lines)
        self.routes[rows[changed]] = self.routes[rows[changed]] << steps.STEP_BITS | chosen.steps[changed]
        self.sure[rows] &= chosen.sure
        for at, text in chosen.rivals.items():
            self.doubt(int(rows[at]), text)
        return changed
