"""A puzzle that was made, which can stand wherever a puzzle or a word list is taken."""

from dataclasses import field

from filippine_models.entry import WordList
from filippine_models.frozen import frozen
from filippine_models.puzzle import Puzzle
from filippine_models.result import SpelledSecret
from filippine_models.rules import Rules


@frozen
class MadePuzzle:
    text: str
    secret: str
    words: tuple[str, ...]
    proven_unique: bool
    """Whether the solver has proved that `lists` allow exactly one fill under `rules`."""
    seed: int
    warnings: tuple[str, ...]
    lists: tuple[WordList, ...]
    rules: Rules
    puzzle: Puzzle | None = field(default=None, compare=False, repr=False)
    """`text` as a value."""
    phrase: str | None = None
    """The secret with its spaces and punctuation."""
    unlisted: tuple[str, ...] = ()
    """The answers that none of the `sources` offers."""
    sources: tuple[WordList, ...] = ()
    """The lists that the words were chosen from."""
    thesauri: tuple[str, ...] = ()
    """Those that were consulted for clues."""
    notes: tuple[str, ...] = ()
    """What an editor may want to mend. Unlike the warnings, these do not bear on the proof."""
    secrets: tuple[SpelledSecret, ...] = ()
    letters_left: tuple[str, ...] = ()
    """Those that the pins of a double acrostic left for its other rows, sorted."""

    def _repr_svg_(self) -> str | None:
        return self.puzzle._repr_svg_() if self.puzzle else None
