"""Solve, check and make filippine puzzles. The names below are the whole public API; see docs/library.md."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "3.0.0"

# Start-up is most of a warm run, so each name is imported when it is first used.
_HOMES = {
    "filippine.api.analysis": "Analysis fills hint solve",
    "filippine.api.benchmarking": "benchmark",
    "filippine.api.exporting": (
        "Saved export grid_data grid_files render_folder render_pages render_puzzle save_beside"
    ),
    "filippine.api.guessing": "guess review_clues",
    "filippine.api.lists": "cached_indexes clear_cache diff inspect languages match merge repair",
    "filippine.api.making": (
        "alternatives analyse_made clues_for give_letter make make_versions number_cell outline remake "
        "review secrets versions_of"
    ),
    "filippine.api.puzzles": "is_puzzle letters_in paper_rows transcribe write_in",
    "filippine.api.scanning": "scan",
    "filippine.formats.json_form": "to_json",
    "filippine.spelling.extraction": "letters_at numbers_as_letters shared_letters",
    "filippine.inputs.combined_lists": "combine",
    "filippine.inputs.puzzles": "read_puzzle write_puzzle",
    "filippine.inputs.word_lists": "Lexicon",
    "filippine_models.benchmark": "Benchmark",
    "filippine_models.entry": "Doubt Entry Matches WordList",
    "filippine_models.errors": "FilippineError ImpossibleError InputError MissingExtraError OutOfTimeError",
    "filippine_models.guess": "Candidate Guess GuessedRow Review ReviewedRow Rival Slip",
    "filippine_models.list_tools": (
        "CachedIndex Change Difference Duplicate Inspection Merged RepairReport Repaired Speed"
    ),
    "filippine_models.made": "MadePuzzle",
    "filippine_models.making": "Alternative Remark Secrets",
    "filippine_models.paper": "PaperRow",
    "filippine_models.puzzle": "Cell Puzzle Row",
    "filippine_models.reading": "ListFormat",
    "filippine_models.result": (
        "Conflict Count Fill FillStream Fix Hint JointChange KeyCheck NearMiss Partial PossibleWords Result "
        "RowResult RowRivals SpelledSecret Suggestion Verdict"
    ),
    "filippine_models.rules": "Rules",
    "filippine_models.scan": "Region Scan ScanDoubt",
    "filippine_models.sheet": "SheetOptions",
    "filippine_models.text": "Text",
}

if TYPE_CHECKING:
    from filippine.api.analysis import Analysis as Analysis
    from filippine.api.analysis import fills as fills
    from filippine.api.analysis import hint as hint
    from filippine.api.analysis import solve as solve
    from filippine.api.benchmarking import benchmark as benchmark
    from filippine.api.exporting import Saved as Saved
    from filippine.api.exporting import export as export
    from filippine.api.exporting import grid_data as grid_data
    from filippine.api.exporting import grid_files as grid_files
    from filippine.api.exporting import render_folder as render_folder
    from filippine.api.exporting import render_pages as render_pages
    from filippine.api.exporting import render_puzzle as render_puzzle
    from filippine.api.exporting import save_beside as save_beside
    from filippine.api.guessing import guess as guess
    from filippine.api.guessing import review_clues as review_clues
    from filippine.api.lists import cached_indexes as cached_indexes
    from filippine.api.lists import clear_cache as clear_cache
    from filippine.api.lists import diff as diff
    from filippine.api.lists import inspect as inspect
    from filippine.api.lists import languages as languages
    from filippine.api.lists import match as match
    from filippine.api.lists import merge as merge
    from filippine.api.lists import repair as repair
    from filippine.api.making import alternatives as alternatives
    from filippine.api.making import analyse_made as analyse_made
    from filippine.api.making import clues_for as clues_for
    from filippine.api.making import give_letter as give_letter
    from filippine.api.making import make as make
    from filippine.api.making import make_versions as make_versions
    from filippine.api.making import number_cell as number_cell
    from filippine.api.making import outline as outline
    from filippine.api.making import remake as remake
    from filippine.api.making import review as review
    from filippine.api.making import secrets as secrets
    from filippine.api.making import versions_of as versions_of
    from filippine.api.puzzles import is_puzzle as is_puzzle
    from filippine.api.puzzles import letters_in as letters_in
    from filippine.api.puzzles import paper_rows as paper_rows
    from filippine.api.puzzles import transcribe as transcribe
    from filippine.api.puzzles import write_in as write_in
    from filippine.api.scanning import scan as scan
    from filippine.formats.json_form import to_json as to_json
    from filippine.inputs.combined_lists import combine as combine
    from filippine.inputs.puzzles import read_puzzle as read_puzzle
    from filippine.inputs.puzzles import write_puzzle as write_puzzle
    from filippine.inputs.word_lists import Lexicon as Lexicon
    from filippine.spelling.extraction import letters_at as letters_at
    from filippine.spelling.extraction import numbers_as_letters as numbers_as_letters
    from filippine.spelling.extraction import shared_letters as shared_letters
    from filippine_models.benchmark import Benchmark as Benchmark
    from filippine_models.entry import Doubt as Doubt
    from filippine_models.entry import Entry as Entry
    from filippine_models.entry import Matches as Matches
    from filippine_models.entry import WordList as WordList
    from filippine_models.errors import FilippineError as FilippineError
    from filippine_models.errors import ImpossibleError as ImpossibleError
    from filippine_models.errors import InputError as InputError
    from filippine_models.errors import MissingExtraError as MissingExtraError
    from filippine_models.errors import OutOfTimeError as OutOfTimeError
    from filippine_models.guess import Candidate as Candidate
    from filippine_models.guess import Guess as Guess
    from filippine_models.guess import GuessedRow as GuessedRow
    from filippine_models.guess import Review as Review
    from filippine_models.guess import ReviewedRow as ReviewedRow
    from filippine_models.guess import Rival as Rival
    from filippine_models.guess import Slip as Slip
    from filippine_models.list_tools import CachedIndex as CachedIndex
    from filippine_models.list_tools import Change as Change
    from filippine_models.list_tools import Difference as Difference
    from filippine_models.list_tools import Duplicate as Duplicate
    from filippine_models.list_tools import Inspection as Inspection
    from filippine_models.list_tools import Merged as Merged
    from filippine_models.list_tools import Repaired as Repaired
    from filippine_models.list_tools import RepairReport as RepairReport
    from filippine_models.list_tools import Speed as Speed
    from filippine_models.made import MadePuzzle as MadePuzzle
    from filippine_models.making import Alternative as Alternative
    from filippine_models.making import Remark as Remark
    from filippine_models.making import Secrets as Secrets
    from filippine_models.paper import PaperRow as PaperRow
    from filippine_models.puzzle import Cell as Cell
    from filippine_models.puzzle import Puzzle as Puzzle
    from filippine_models.puzzle import Row as Row
    from filippine_models.reading import ListFormat as ListFormat
    from filippine_models.result import Conflict as Conflict
    from filippine_models.result import Count as Count
    from filippine_models.result import Fill as Fill
    from filippine_models.result import FillStream as FillStream
    from filippine_models.result import Fix as Fix
    from filippine_models.result import Hint as Hint
    from filippine_models.result import JointChange as JointChange
    from filippine_models.result import KeyCheck as KeyCheck
    from filippine_models.result import NearMiss as NearMiss
    from filippine_models.result import Partial as Partial
    from filippine_models.result import PossibleWords as PossibleWords
    from filippine_models.result import Result as Result
    from filippine_models.result import RowResult as RowResult
    from filippine_models.result import RowRivals as RowRivals
    from filippine_models.result import SpelledSecret as SpelledSecret
    from filippine_models.result import Suggestion as Suggestion
    from filippine_models.result import Verdict as Verdict
    from filippine_models.rules import Rules as Rules
    from filippine_models.scan import Region as Region
    from filippine_models.scan import Scan as Scan
    from filippine_models.scan import ScanDoubt as ScanDoubt
    from filippine_models.sheet import SheetOptions as SheetOptions
    from filippine_models.text import Text as Text
else:
    _HOME_OF = {name: home for home, names in _HOMES.items() for name in names.split()}
    __all__ = sorted(_HOME_OF.keys() - {"ListFormat", "Verdict"})  # those two are only for annotations

    def __getattr__(name: str) -> object:
        if name not in _HOME_OF:
            raise AttributeError(f"module 'filippine' has no attribute {name!r}")
        return getattr(import_module(_HOME_OF[name]), name)

    def __dir__() -> list[str]:
        return __all__
