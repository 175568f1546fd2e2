"""From a puzzle and its lists to a model."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from filippine.lexicon.candidates import CandidateFinder, Candidates, KnownAnswer
from filippine.solver.clock import Clock
from filippine.solver.columns import Alphabet, LetterSet, alphabet_of, column_of
from filippine.solver.model import (
    GivenLetter,
    Link,
    Model,
    Number,
    NumberedCell,
    Pool,
    SecretNumber,
    SecretWord,
    Shape,
    Slot,
    SlotId,
)
from filippine.spelling.phrases import secret_words
from filippine_models.puzzle import Cell, Place, Puzzle, Row


class _UnlinkedSlot(NamedTuple):
    """A slot before its links are looked up."""

    candidates: Candidates
    pool: Pool | None
    numbers: list[Number | None]
    givens: list[str | None]


def build_model(
    puzzle: Puzzle,
    words: CandidateFinder,
    clock: Clock,
    *,
    secrets: CandidateFinder | None = None,
    givens_apart: bool = False,
) -> Model:
    """With `secrets`, each word of the secret must be one of those.

    With `givens_apart`, the letter that a row gives a number still holds when that row is left out.
    """
    numbers = _numbers(puzzle, number_the_secret=secrets is not None)
    unlinked: dict[SlotId, _UnlinkedSlot] = {}
    for r, row in enumerate(puzzle.rows):
        clock.check()
        unlinked[r] = _UnlinkedSlot(
            words.of(row, distinct_numbers=puzzle.rules.distinct_numbers),
            None if puzzle.rules.allow_reuse else len(row.cells),
            [numbers.get((r, c)) for c in range(len(row.cells))] if numbers else [],
            [cell.given for cell in row.cells] if numbers else [],
        )
    if secrets:
        unlinked.update(_secret_slots(puzzle, numbers, secrets))
    if givens_apart:
        unlinked.update(_given_slots(puzzle, numbers))

    distinct = frozenset[Number](puzzle.numbered if puzzle.rules.distinct_numbers else ())
    uses = Counter(number for slot in unlinked.values() for number in set(slot.numbers))
    binding = {number for number in numbers.values() if uses[number] > 1 or number in distinct}
    linker = _Linker(_alphabet(unlinked, words, secrets), binding, clock)
    return Model(
        {key: linker.slot(slot) for key, slot in unlinked.items()},
        distinct,
        words.index.scored,
        candidates={key: slot.candidates for key, slot in unlinked.items()},
    )


def _numbers(puzzle: Puzzle, *, number_the_secret: bool) -> dict[Place, Number]:
    numbers: dict[Place, Number] = {}
    if number_the_secret:
        numbers |= {place: SecretNumber(position) for position, place in enumerate(puzzle.secret)}
    numbers |= {place: number for number, places in puzzle.numbered.items() for place in places}
    return numbers


def _secret_slots(
    puzzle: Puzzle, numbers: Mapping[Place, Number], secrets: CandidateFinder
) -> Iterator[tuple[SlotId, _UnlinkedSlot]]:
    for position, letters in enumerate(secret_words(puzzle, secrets.index.speller)):
        # A letter that a row gives reaches the secret through that row, and leaves with it.
        cells = [Cell(number=cell.number) if place else cell for cell, place in letters]
        own_numbers = [numbers[place] if place else None for _, place in letters]
        givens = [cell.given for cell in cells]
        yield SecretWord(position), _UnlinkedSlot(secrets.of(Row(tuple(cells))), None, own_numbers, givens)


def _given_slots(puzzle: Puzzle, numbers: Mapping[Place, Number]) -> Iterator[tuple[SlotId, _UnlinkedSlot]]:
    for (r, c), number in numbers.items():
        if letter := puzzle.rows[r].cells[c].given:
            yield (
                GivenLetter(number, letter),
                _UnlinkedSlot(KnownAnswer(letter, (letter,)), None, [number], [letter]),
            )


def _alphabet(
    unlinked: Mapping[SlotId, _UnlinkedSlot], words: CandidateFinder, secrets: CandidateFinder | None
) -> Alphabet:
    letters = [*words.index.alphabet, *(secrets.index.alphabet if secrets else ())]
    for slot in unlinked.values():
        if isinstance(slot.candidates, KnownAnswer):
            letters += slot.candidates.word_cells
    return alphabet_of(tuple(dict.fromkeys(letters)))


class _Linker:
    def __init__(self, alphabet: Alphabet, binding: set[Number], clock: Clock) -> None:
        """A number is `binding` if it says more than one row's candidates already do."""
        self._alphabet = alphabet
        self._binding = binding
        self._clock = clock

    def slot(self, slot: _UnlinkedSlot) -> Slot:
        self._clock.check()
        cell_of = {number: cell for cell, number in enumerate(slot.numbers) if number is not None}
        links = tuple(
            Link(number, cell, column_of(slot.candidates, cell, self._alphabet))
            for number, cell in cell_of.items()
            if number in self._binding
        )
        return Slot(slot.candidates.words, slot.pool, links, self._shape(slot) if links else None)

    def _shape(self, slot: _UnlinkedSlot) -> Shape | None:
        shape: list[LetterSet | NumberedCell] = []
        for given, number in zip(slot.givens, slot.numbers, strict=True):
            if given is not None and given in self._alphabet:
                shape.append(1 << self._alphabet[given])
            elif number is not None:
                shape.append(NumberedCell(number))
            else:
                return None
        return tuple(shape)
