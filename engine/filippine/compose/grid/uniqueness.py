"""Give letters away until the solver finds one fill. The lists must hold the puzzle's answers."""

from filippine.compose.grid import layout
from filippine.lexicon.candidates import CandidateFinder
from filippine.lexicon.merged_index import MergedIndex
from filippine.solver.clock import Clock
from filippine.solver.givens import letters_to_give
from filippine.solver.model import Fill
from filippine.solver.model_builder import build_model
from filippine.solver.tuned.engine import TunedEngine
from filippine_models.puzzle import Puzzle


def unlisted_rows(puzzle: Puzzle, index: MergedIndex) -> list[int]:
    """The rows whose answer is not among their candidates. A word must be listed with the row's breaks."""
    words, meant = CandidateFinder(index), _fill_of_answers(puzzle, index)
    return [
        r
        for r, row in enumerate(puzzle.unsolved().rows)
        if r not in meant or not words.of(row).words >> meant[r] & 1
    ]


def is_unique(puzzle: Puzzle, index: MergedIndex, clock: Clock) -> bool:
    """Whether its answers are its only fill."""
    decision = _engine(puzzle, index, clock).decide(clock)
    if decision.verdict == "undecided":
        clock.check()
    return decision.verdict == "unique" and decision.fill == _fill_of_answers(puzzle, index)


def answers_are_a_fill(puzzle: Puzzle, index: MergedIndex, clock: Clock) -> bool:
    everywhere = [(r, c) for r, row in enumerate(puzzle.rows) for c in range(len(row.cells))]
    return is_unique(layout.with_given(puzzle, everywhere), index, clock)


def made_unique(puzzle: Puzzle, index: MergedIndex, clock: Clock) -> Puzzle:
    meant = _fill_of_answers(puzzle, index)
    while True:
        given = set(letters_to_give(puzzle, _engine(puzzle, index, clock), meant, clock, spare_numbered=True))
        # A given cell loses its number, unless that spells the secret. That calls for a new proof.
        ties = layout.ties_of(puzzle)
        hit = {number for number, places in ties.items() if given.intersection(places)}
        if not hit:
            return layout.with_given(puzzle, given)
        left = {n: [place for place in places if place not in given] for n, places in ties.items()}
        puzzle = layout.with_ties(puzzle, {n: left[n] for n in left if n not in hit or len(left[n]) > 1})


def _fill_of_answers(puzzle: Puzzle, index: MergedIndex) -> Fill:
    found = map(index.find, layout.letters_of(puzzle))
    return {row: word for row, word in enumerate(found) if word is not None}


def _engine(puzzle: Puzzle, index: MergedIndex, clock: Clock) -> TunedEngine:
    """For the sheet, which shows nothing that a solver has written in."""
    return TunedEngine(build_model(puzzle.unsolved(), CandidateFinder(index), clock), clock)
