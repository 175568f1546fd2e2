"""A puzzle that was read from pictures."""

from filippine_models.frozen import frozen
from filippine_models.puzzle import Puzzle


@frozen
class Region:
    """A part of a picture."""

    picture: int
    """Which of the pictures, counted from 1."""
    page: int
    """Counted from 1. Only a PDF has more than one."""
    corners: tuple[tuple[float, float], ...]
    """Four of them, clockwise, each as shares of the width and height of the picture as a viewer shows it."""


@frozen
class ScanDoubt:
    """Something that may have been misread."""

    row: int | None
    """Counted from 1, or None if it is about the whole puzzle."""
    cell: int | None
    """Counted from 1, or None if it is about the whole row."""
    cause: str
    readings: tuple[str, ...]
    """What else the cell may be, likeliest first, as `cells: spaced` writes it: `34`, `*7=e`, `.`."""
    region: Region


@frozen
class Scan:
    text: str
    """Puzzle text, with each doubt as a comment above its row."""
    doubts: tuple[ScanDoubt, ...]
    puzzle: Puzzle
    warnings: tuple[str, ...] = ()
    """Where an earlier output file was kept."""
