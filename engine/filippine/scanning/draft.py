"""A puzzle while it is being read: every cell and row still knows its doubts and its place in the picture."""

from dataclasses import dataclass, field
from typing import NamedTuple

from filippine_models.puzzle import Cell
from filippine_models.scan import Region


class Unsure(NamedTuple):
    cause: str
    readings: tuple[Cell, ...] = ()


@dataclass
class DraftCell:
    cell: Cell
    region: Region
    starts_word: bool = False
    break_is_unsure: bool = False
    has_large_number: bool = False
    odds: dict[int | None, float] = field(default_factory=dict)
    """For each number that it may have, until `checks` has settled that."""
    doubts: list[Unsure] = field(default_factory=list)


@dataclass
class DraftRow:
    cells: list[DraftCell]
    indent: int
    region: Region
    clue: str | None = None
    doubts: list[str] = field(default_factory=list)

    @property
    def breaks(self) -> tuple[int, ...]:
        return tuple(at for at, cell in enumerate(self.cells) if cell.starts_word)


@dataclass
class Draft:
    rows: list[DraftRow]
    region: Region
    vertical: bool = False
    first_label: int | None = None
    """The number that is printed by its first row."""
    is_cut_off: tuple[bool, bool] = (False, False)
    """Whether parts of more boxes show before its first row, and after its last."""
    title: str | None = None
    bar: list[DraftCell | str] = field(default_factory=list)
    """The boxes in which the secret is written out, and what is printed between them."""
    doubts: list[str] = field(default_factory=list)

    @property
    def cells(self) -> list[DraftCell]:
        return [cell for row in self.rows for cell in row.cells]
