"""Puzzles as values."""

from filippine.api.extraction import letters_at as letters_at
from filippine.api.extraction import numbers_as_letters as numbers_as_letters
from filippine.api.extraction import shared_letters as shared_letters
from filippine.api.filling_in import letters_in as letters_in
from filippine.api.filling_in import write_in as write_in
from filippine.api.transcribing import paper_rows as paper_rows
from filippine.api.transcribing import transcribe as transcribe
from filippine.decoding import files
from filippine.formats.detect import as_puzzle
from filippine.formats.json_form import to_json as to_json
from filippine_models.errors import InputError


def is_puzzle(content: bytes) -> bool:
    """Whether a file is evidently a puzzle rather than a word list, even if it has errors."""
    try:
        raw = files.from_bytes(content, "<puzzle>", long_lines=True)
    except InputError:
        return False
    try:
        return as_puzzle(raw, is_certain=False) is not None
    except InputError:
        return True
