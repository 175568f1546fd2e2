"""What `guess` and `review_clues` give back. None of it is proved. Rows and cells count from 1."""

from dataclasses import dataclass

from filippine_models.entry import WordList
from filippine_models.rules import Difficulty, Rules


@dataclass(frozen=True)
class Candidate:
    word: str
    confidence: float
    """The chance that it is the row's answer, from 0 to 1."""
    listed: bool
    evidence: tuple[str, ...]
    """What speaks for it, strongest first."""


@dataclass(frozen=True)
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


@dataclass(frozen=True)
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

    @property
    def hint(self) -> GuessedRow | None:
        """The surest row that is not filled in."""
        open_rows = [row for row in self.rows if row.word and not row.filled_in]
        return max(open_rows, key=lambda row: row.confidence, default=None)


@dataclass(frozen=True)
class Rival:
    word: str
    odds: float
    """How many times likelier than the intended answer it is, to someone who has all the other rows."""
    evidence: tuple[str, ...]


@dataclass(frozen=True)
class ReviewedRow:
    row: int
    answer: str
    clue: str | None
    confidence: float
    """The chance that a guess gives this answer."""
    rivals: tuple[Rival, ...]
    """Other words that suit the clue and the numbers about as well."""


@dataclass(frozen=True)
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
