"""What `guess` and `review_clues` give back. None of it is proved. Rows and cells count from 1."""

from typing import Literal

from filippine_models.entry import WordList
from filippine_models.frozen import frozen
from filippine_models.result import SpelledSecret
from filippine_models.rules import Difficulty, Rules

SlipChange = Literal["number", "insert", "remove"]


@frozen
class Candidate:
    word: str
    confidence: float
    """The chance that it is the row's answer, from 0 to 1."""
    listed: bool
    evidence: tuple[str, ...]
    """What speaks for it, strongest first."""


@frozen
class GuessedRow:
    row: int
    word: str | None
    """None if no word is likely enough to name."""
    confidence: float
    candidates: tuple[Candidate, ...]
    """`word`, and then the next likeliest."""
    clue: str | None
    cells: tuple[str, ...]
    """The letters of `word`, or else the likeliest for each cell."""
    cell_confidences: tuple[float, ...]
    filled_in: bool
    """Whether the puzzle itself has its answer, or all its letters."""
    indent: int
    secret_cells: tuple[int, ...]


@frozen
class Slip:
    """A cell that may have been copied wrongly, and how to mend it."""

    row: int
    cell: int
    change: SlipChange
    """The cell gets `number`, or an empty cell is inserted in its place, or it is removed."""
    number: int | None
    word: str
    """What the mended row would hold."""
    cause: str


@frozen
class Guess:
    """The likeliest fill, given the clues."""

    puzzle: str
    title: str | None
    secret: str | None
    phrase: str | None
    """The secret with its spaces. Where the puzzle does not give those, they are guessed too."""
    marked_phrase: str | None
    """The phrase with each run of doubtful letters in brackets."""
    rows: tuple[GuessedRow, ...]
    evidence: tuple[str, ...]
    """The sources that it draws on."""
    warnings: tuple[str, ...]
    lists: tuple[WordList, ...]
    rules: Rules
    secrets: tuple[SpelledSecret, ...] = ()
    slips: tuple[Slip, ...] = ()
    """Likeliest first. The rows are guessed as they were typed."""

    @property
    def hint(self) -> GuessedRow | None:
        """The surest row that is not filled in."""
        open_rows = [row for row in self.rows if row.word and not row.filled_in]
        return max(open_rows, key=lambda row: row.confidence, default=None)


@frozen
class Rival:
    word: str
    odds: float
    """How many times likelier than the intended answer it is, to someone who has all the other rows."""
    evidence: tuple[str, ...]


@frozen
class ReviewedRow:
    row: int
    answer: str
    clue: str | None
    confidence: float
    """The chance that a guess gives this answer."""
    rivals: tuple[Rival, ...]
    """Other words that suit the clue and the numbers about as well."""


@frozen
class Review:
    """How a puzzle looks to someone who does not know its answers."""

    puzzle: str
    title: str | None
    difficulty: Difficulty
    expected_right: float
    """How many rows a guess can expect to get right."""
    rows: tuple[ReviewedRow, ...]
    evidence: tuple[str, ...]
    warnings: tuple[str, ...]
    lists: tuple[WordList, ...]
    rules: Rules
