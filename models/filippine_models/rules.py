"""What a verdict depends on besides the grid and the lists."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from filippine_models.frozen import frozen

Difficulty = Literal["easy", "medium", "hard"]
Accents = Literal["keep", "ignore"]
Signs = Literal["keep", "ignore"]


@frozen
class Rules:
    """The rules of a puzzle. `None` leaves the choice to the language."""

    lang: str | None = None
    accents: Accents | None = None
    digraphs: tuple[str, ...] | None = None
    allow_reuse: bool = False
    distinct_numbers: bool = False
    signs: Signs = "keep"
    """Whether full stops, commas, `!` and `?` in an entry take a cell."""


class RuleOptions(TypedDict, total=False):
    """Keyword arguments that override a puzzle's own rules. `None` leaves a rule as it is."""

    lang: str | None
    accents: Accents | None
    digraphs: Sequence[str] | None
    allow_reuse: bool | None
    distinct_numbers: bool | None
    signs: Signs | None
