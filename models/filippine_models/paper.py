"""A puzzle as someone copies it from paper."""

from filippine_models.frozen import frozen


@frozen
class PaperRow:
    """One row, as it is typed into a form. It needs its `length` or its `cells`."""

    length: str = ""
    """Such as `7`, or `4, 3` for two words."""
    cells: str = ""
    """Spaced as in puzzle text: `3 8 . 12 e`. Empty cells at the end may be left off."""
    secret: str = ""
    """Which cell belongs to the secret, counted from 1."""
    clue: str = ""
