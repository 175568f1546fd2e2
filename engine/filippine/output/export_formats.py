"""The one table of exports. The suffixes, the checks of options, the messages and the help follow from it.

It only names the exporters, which are in `render/`, so that the command line can read it without them.
"""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from filippine.messages import message
from filippine_models.errors import InputError


class ExportFormat(NamedTuple):
    name: str
    """Its suffix, without the dot."""
    exporter: str
    """The function that takes the handouts and the request, and returns the file's bytes."""
    medium: Literal["paper", "screen", "data"]
    """Only paper takes the options of a sheet. Data opens again as a puzzle, and cannot hide its answers."""
    holds_several: bool = False
    wants_answers: bool = False
    """Whether to solve a puzzle that has none saved, so that players can check their letters."""

    @property
    def suffix(self) -> str:
        return f".{self.name}"


FORMATS = (
    ExportFormat("pdf", "filippine.render.print_job:to_pdf", "paper", holds_several=True),
    ExportFormat("svg", "filippine.render.print_job:to_svg", "paper"),
    ExportFormat("png", "filippine.render.print_job:to_png", "paper"),
    ExportFormat("html", "filippine.render.site:to_html", "screen", wants_answers=True),
    ExportFormat("ipuz", "filippine.render.data_files:to_ipuz", "data", wants_answers=True),
    ExportFormat("txt", "filippine.render.data_files:to_txt", "data"),
)
FOLDER = ExportFormat("folder", "", "screen", holds_several=True, wants_answers=True)
"""Pages with an index. It is no single file, so it has neither a suffix nor an exporter."""


def suffixes(condition: Callable[[ExportFormat], bool] = bool) -> list[str]:
    return [each.suffix for each in FORMATS if condition(each)]


def format_named(name: str) -> ExportFormat:
    known = {each.name: each for each in FORMATS}
    if name not in known:
        raise InputError(message("output.unknown_format", format=name, formats=list(known)))
    return known[name]


def format_of(output: str | os.PathLike[str], puzzle_count: int) -> ExportFormat:
    name, suffix = os.fspath(output), Path(output).suffix.lower()
    if name.endswith(("/", os.sep)):
        return FOLDER
    if suffix in suffixes():
        return format_named(suffix[1:])
    if name not in ("", "-") and (Path(name).is_dir() or (puzzle_count > 1 and not suffix)):
        return FOLDER
    raise InputError(message("output.unknown_suffix", suffixes=suffixes()), name)
