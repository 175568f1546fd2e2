"""What `benchmark` gives back. Field names are the JSON keys."""

from filippine_models.entry import WordList
from filippine_models.frozen import frozen
from filippine_models.rules import Rules


@frozen
class VerdictTimes:
    """In seconds of processor time. An undecided puzzle counts with the time at which it was given up."""

    median: float
    p95: float


@frozen
class LettersToGive:
    """How many letters leave one fill, for the first of the puzzles that have several."""

    mean: float | None
    """Over those that were finished in time. None if none was."""
    fewest: int | None
    most: int | None
    puzzles: int
    undecided: int
    """How many of those puzzles ran out of time."""


@frozen
class Trial:
    """The puzzles with one percentage of their cells numbered. Each is unique, multiple or undecided."""

    puzzles: int
    numbered: float
    """The mean percentage that was reached. A letter that only one row has gets no number."""
    unique: int
    multiple: int
    undecided: int
    interval: tuple[float, float]
    """Holds the true share of unique puzzles with 95% confidence, whatever the undecided ones are."""
    verdict_seconds: VerdictTimes
    letters_to_give: LettersToGive


@frozen
class Measurements:
    """Of a whole list, or of a random part of its words."""

    fraction: float
    words: int
    clued: int
    """How many of the words have a clue."""
    index_seconds: float
    """To read and index it, without the cache. A part is read from memory."""
    index_bytes: int
    """What the index takes in memory, and in the cache. Building it and searching it take more."""
    verdict_seconds: VerdictTimes
    unique: dict[int, float]
    """For each percentage of cells numbered, the share of all puzzles that were proved to have one fill."""
    undecided: int
    """How many verdicts ran out of time, at all percentages together."""
    trials: dict[int, Trial]
    lengths: dict[int, int]
    """How many words have each number of cells."""
    letters: dict[str, int]
    """How many words hold each letter of the list's alphabet, rarest first."""
    scarce_lengths: tuple[int, ...]
    scarce_letters: tuple[str, ...]


@frozen
class Benchmark(Measurements):
    """One list, as it compares with the others of a run."""

    name: str
    doubtful: int
    overlap: dict[str, int]
    """How many of its words each other list has too."""
    parts: tuple[Measurements, ...]
    """A hundredth and a tenth of it, where those have words enough for a puzzle."""
    summary: tuple[str, ...]
    puzzles: int
    """How many were drawn. Each was tried at every percentage."""
    rows: int
    seed: int
    timeout: float | None
    warnings: tuple[str, ...]
    lists: tuple[WordList, ...]
    rules: Rules
