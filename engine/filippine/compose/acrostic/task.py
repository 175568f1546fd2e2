"""What the words of a double acrostic must do. Rows count from 0."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain

from filippine.compose.clues.chooser import PINNED
from filippine.compose.requirements import Cells
from filippine.limits import MAX_CELLS
from filippine.messages import Message, message
from filippine.spelling.speller import Speller
from filippine_models.entry import Entry
from filippine_models.errors import InputError


@dataclass(frozen=True)
class Task:
    quotation: Sequence[Cells]
    """Its words, without what is printed."""
    source: Sequence[Cells]
    pins: Mapping[int, Entry] = field(default_factory=dict)
    old: Mapping[int, Entry] = field(default_factory=dict)
    """The words that an edit keeps if it can."""
    barred: Collection[Cells] = ()
    earlier: Sequence[Collection[Cells]] = ()
    """The words of each version that the new one must differ from."""

    @cached_property
    def initials(self) -> Cells:
        return tuple(chain(*self.source))

    @cached_property
    def open_rows(self) -> dict[int, str]:
        """The initial of each row that is not pinned."""
        return {row: initial for row, initial in enumerate(self.initials) if row not in self.pins}

    @cached_property
    def letters_left(self) -> Counter[str]:
        """For the open rows, their initials included, in the order of the alphabet."""
        pinned = Counter(chain.from_iterable(entry.cells for entry in self.pins.values()))
        return Counter(sorted(chain(*self.quotation))) - pinned

    def with_pins(self, pins: Mapping[int, str], speller: Speller) -> "Task":
        """`pins` counts rows from 1, as users do."""
        task = self
        for number, typed in sorted(pins.items()):
            word = " ".join(typed.split())
            entry = Entry(word, speller.cells(word), PINNED, 0)
            if cause := task._why_not_pinned(number - 1, entry.cells):
                raise InputError(message("compose.cannot_pin", word=word, row=number, cause=cause))
            task = replace(task, pins={**task.pins, number - 1: entry})
        return task

    def _why_not_pinned(self, row: int, cells: Cells) -> Message | None:
        if not 0 <= row < len(self.initials):
            return message("compose.pin_outside_grid", rows=len(self.initials))
        if cells[:1] != (self.initials[row],):
            return message("acrostic.pin_lacks_initial", letter=self.initials[row])
        if len(cells) > MAX_CELLS:
            return message("compose.pin_too_long", most=MAX_CELLS)
        for other, entry in {**self.old, **self.pins}.items():
            if entry.cells == cells:
                return message("compose.pin_in_use", row=other + 1)
        if lacking := Counter(cells) - self.letters_left:
            left = in_runs(self.letters_left.elements())
            return message("acrostic.pin_lacks_letters", lacking=list(lacking), left=left)
        return None


def in_runs(letters: Iterable[str]) -> str:
    """As `aaa b ee`."""
    return " ".join(letter * count for letter, count in Counter(letters).items())
