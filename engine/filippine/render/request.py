"""What a caller asks to have exported. Options that do not go with the format are refused here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import get_args

from filippine.inputs.puzzles import PuzzleSource
from filippine.lexicon.loader import IndexLoader
from filippine.messages import message
from filippine.output.export_formats import ExportFormat, suffixes
from filippine.prose import LOST_LETTER
from filippine_models.errors import InputError
from filippine_models.rules import RuleOptions
from filippine_models.sheet import Paper, SheetOptions

_WIDEST_GRID_MM = 2000


@dataclass(frozen=True)
class ExportRequest:
    sources: Sequence[PuzzleSource]
    format: ExportFormat
    loader: IndexLoader
    secret_loader: IndexLoader | None
    rules: RuleOptions
    timeout: float | None
    warn: Callable[[str], object]
    sheet: SheetOptions
    paper: Paper = "a4"
    key: bool = False
    reveal: bool = True
    vertical: bool = False
    """Whether to turn each puzzle whose words run across."""
    clue_text: bool = False
    """Whether the words of a sheet also go to a text file beside it."""

    def __post_init__(self) -> None:
        format, sheet = self.format, self.sheet
        for_several = suffixes(lambda each: each.holds_several)
        if self.paper not in get_args(Paper):
            raise InputError(message("render.unknown_paper", paper=str(self.paper)))
        if len(self.sources) > 1 and not format.holds_several:
            raise InputError(message("render.holds_one_puzzle", suffix=format.suffix, suffixes=for_several))
        if sheet.class_set and not (format.holds_several or format.medium == "paper"):
            raise InputError(message("render.no_class_set", suffixes=for_several))
        if format.medium == "data" and not self.reveal:
            raise InputError(message("render.cannot_hide_answers", suffix=format.suffix))
        if any(LOST_LETTER.search(text or "") for text in (sheet.title, sheet.author, sheet.instructions)):
            raise InputError(message("render.lost_letter"))
        if format.medium != "paper":
            _refuse_options_for_paper(sheet, self.clue_text)
        if format.medium == "data" and (sheet.instructions_lang is not None or not sheet.lengths):
            raise InputError(message("render.only_for_solvers", suffix=format.suffix))
        if sheet.grid_width is not None:
            _check_grid_alone(sheet, sheet.grid_width, self.clue_text)


def _refuse_options_for_paper(sheet: SheetOptions, clue_text: bool) -> None:
    asked = [
        sheet.large_print and message("render.large_print"),
        sheet.name_line and message("render.name_line"),
        sheet.how_to_play and message("render.how_to_play"),
        sheet.grid_width is not None and message("render.grid_alone"),
        clue_text and message("render.clue_text"),
    ]
    if options := list(filter(None, asked)):
        on_paper = suffixes(lambda each: each.medium == "paper")
        raise InputError(message("render.only_on_paper", suffixes=on_paper, options=options))


def _check_grid_alone(sheet: SheetOptions, width: float, clue_text: bool) -> None:
    if not 0 < width <= _WIDEST_GRID_MM:
        raise InputError(message("render.grid_width_range", most=_WIDEST_GRID_MM, width=width))
    if sheet.large_print or sheet.name_line or ((sheet.how_to_play or sheet.instructions) and not clue_text):
        raise InputError(message("render.grid_alone_has_no_text"))
