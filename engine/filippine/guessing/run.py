"""A guess or a review from start to finish: open the inputs, weigh the words, conclude, and report."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from filippine.guessing.context import GuessContext
from filippine.guessing.evidence_loader import EvidenceLoader
from filippine.guessing.guess_inputs import GuessInputs, GuessOptions
from filippine.guessing.guesser import Guesser
from filippine.guessing.report import GuessReport
from filippine.guessing.review import answers_of, difficulty_of, reviewed_rows
from filippine.guessing.slips import find_slips
from filippine.guessing.ties import CellTies
from filippine.inputs.puzzles import PuzzleSource, open_puzzle
from filippine.lexicon.loader import IndexLoader
from filippine.meaning import base_forms
from filippine.messages import Remedy, message
from filippine.solver.clock import Clock
from filippine.spelling.profiles import language_code
from filippine.spelling.rules import effective_rules
from filippine.spelling.speller import speller_for
from filippine_models.errors import InputError, OutOfTimeError
from filippine_models.guess import Guess, Review, Slip
from filippine_models.puzzle import Puzzle
from filippine_models.rules import RuleOptions

MOST_ROWS = 200
"""Each takes a megabyte or two."""
_SHARE_OF_TIME_FOR_EXTRAS = 0.7
"""Past this share of the time limit, evidence that is not ready is left out."""


def guess(source: PuzzleSource, rules: RuleOptions, options: GuessOptions, candidates: int) -> Guess:
    puzzle, warnings = _open(source, options.loader, rules)
    run = GuessRun(puzzle, options)
    report, slips = GuessReport(run.guesser, run.conclusion), run.slips()
    miscopied = {slip.row - 1: chance for slip, chance in slips.items()}
    return Guess(
        puzzle.origin.source,
        puzzle.title,
        *report.secret(),
        rows=tuple(report.row(r, candidates, miscopied.get(r, 0.0)) for r in range(len(puzzle.rows))),
        evidence=run.evidence(),
        warnings=(*warnings, *run.warnings()),
        lists=run.inputs.describe_lists(),
        rules=effective_rules(puzzle.rules),
        secrets=report.secrets(),
        slips=tuple(slips),
    )


def review(source: PuzzleSource, rules: RuleOptions, options: GuessOptions) -> Review:
    puzzle, warnings = _open(source, options.loader, rules)
    answers, speller = answers_of(puzzle), speller_for(puzzle.rules)
    run = GuessRun(puzzle.unsolved(), options, [letter for word in answers for letter in speller.cells(word)])
    rows = tuple(reviewed_rows(run.guesser, run.conclusion, answers))
    expected = sum(row.confidence for row in rows)
    return Review(
        puzzle.origin.source,
        puzzle.title,
        difficulty=difficulty_of(expected / len(rows)),
        expected_right=round(expected, 1),
        rows=rows,
        evidence=run.evidence(),
        warnings=(*warnings, *run.warnings()),
        lists=run.inputs.describe_lists(),
        rules=effective_rules(puzzle.rules),
    )


class GuessRun:
    """A puzzle's conclusion, and an account of what that drew on."""

    def __init__(self, puzzle: Puzzle, options: GuessOptions, other_letters: Iterable[str] = ()) -> None:
        """`other_letters` join the alphabet, whether or not any list has them."""
        if len(puzzle.rows) > MOST_ROWS:
            cause = message("guessing.too_many_rows", limit=MOST_ROWS, count=len(puzzle.rows))
            raise InputError(cause, puzzle.origin.source)
        puzzle, speller = puzzle.with_letters_given(), speller_for(puzzle.rules)
        ties = CellTies(puzzle, speller)
        self.inputs = GuessInputs(puzzle, options)

        loader, _, _, timeout, cancel = options
        context = GuessContext(speller, Clock(timeout, cancel), loader.is_cached, loader.report)
        extras_clock = Clock(timeout and timeout * _SHARE_OF_TIME_FOR_EXTRAS, cancel)
        letters = [*filter(None, ties.certain), *other_letters]
        self.guesser = Guesser(puzzle, ties, EvidenceLoader(self.inputs, letters, context, extras_clock))
        self.conclusion = self.guesser.conclude()

    def slips(self) -> dict[Slip, float]:
        """None are looked for once time has run out."""
        with suppress(OutOfTimeError):
            return find_slips(self.guesser, self.conclusion)
        return {}

    def evidence(self) -> tuple[str, ...]:
        names = {
            "frequency": [message("guessing.word_frequency")] if self.guesser.vocabulary.is_scored else [],
            "tables": [message("guessing.your_clue_tables")],
            "built_in": [message("guessing.built_in_clues")],
            "thesaurus": [
                message("guessing.named_thesaurus", name=each.name) for each in self.inputs.thesauri
            ],
            "model": [message("guessing.named_model", name=self.inputs.model)],
        }
        found = [name for source in self.guesser.sources for name in names.get(source, ())]
        if self.guesser.neighbours:
            found.append(message("guessing.named_model", name=self.guesser.evidence_loader.language_model))
        return tuple(found)

    def warnings(self) -> Iterator[str]:
        yield from (*self.inputs.warnings, *self.guesser.evidence_loader.warnings)
        if not self.guesser.open_rows:
            return
        reads_clues = {"tables", "thesaurus", "model"} & set(self.guesser.sources)
        if not self.inputs.has_clues:
            yield message("guessing.no_clues")
        elif not (reads_clues or self.inputs.thesauri or self.inputs.model):
            remedies = Remedy("thesaurus"), Remedy("model"), Remedy("words")
            if "built_in" in self.guesser.sources:
                yield message("guessing.little_reads_clues", *remedies)
            else:
                yield message("guessing.nothing_reads_clues", *remedies)
        if self.guesser.context.speller.lang is None:
            yield message("guessing.no_language", Remedy("lang"))
        elif reads_clues and not base_forms.is_installed():
            yield message("common.needs_extra", feature=message("guessing.base_forms_feature"), extra="words")
        if self.conclusion.is_cut_short:
            yield message("guessing.cut_short")


def _open(source: PuzzleSource, loader: IndexLoader, rules: RuleOptions) -> tuple[Puzzle, list[str]]:
    """With lists of the user's own, a language that is not known costs a warning, and not the guess."""
    if loader.lists and (lang := rules.get("lang")):
        try:
            language_code(lang)
        except InputError:
            warning = message(
                "guessing.own_lists_only", cause=message("guessing.unknown_language", lang=lang)
            )
            return open_puzzle(source, loader, {**rules, "lang": None}), [warning]
    return open_puzzle(source, loader, rules), []
