"""What there is to mend in a puzzle before it goes out."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Remark:
    row: int
    """Counted from 1."""
    kind: Literal["no word", "no clue", "gives away", "used before"]
    """A row has no word if it is only its letter of the secret, without a clue."""
    puzzles: tuple[str, ...] = ()
    """The names of those that have used the word."""
