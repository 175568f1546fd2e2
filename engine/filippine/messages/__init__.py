"""Errors, warnings and notes as data, and their wording in each language. Start at `catalogue`.

`message("formats.row_too_long", cells=300)` is worded by `row_too_long` in `en/formats.toml`. A folder of
the same files adds a language.
"""

from filippine.messages.catalogue import about_doubt, about_error, joined, message, translate
from filippine_models.message import Message, Remedy

__all__ = ["Message", "Remedy", "about_doubt", "about_error", "joined", "message", "translate"]
