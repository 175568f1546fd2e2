"""The words on a sheet or a page that are not the maker's. A language without them gets the English ones."""

import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path

from filippine.messages import message
from filippine.spelling.profiles import language_code
from filippine_models.errors import InputError
from filippine_models.puzzle import Puzzle
from filippine_models.sheet import SheetOptions


def language_of_labels(puzzle: Puzzle, options: SheetOptions) -> str:
    if options.instructions_lang is None:
        return puzzle.rules.lang or "en"
    translated = languages_of_labels()
    with suppress(InputError):
        if (code := language_code(options.instructions_lang)) in translated:
            return code
    raise InputError(message("render.no_labels", lang=options.instructions_lang, codes=", ".join(translated)))


def languages_of_labels() -> list[str]:
    return sorted(_translations("labels.toml"))


def labels_for(puzzle: Puzzle, options: SheetOptions) -> dict[str, str]:
    return sheet_labels(language_of_labels(puzzle, options))


def page_labels(lang: str | None, *, vertical: bool = False) -> dict[str, str]:
    labels = _labels("page/labels.toml", lang)
    return labels | {"row": labels["column"]} | _labels("page/vertical.toml", lang) if vertical else labels


def sheet_labels(lang: str | None) -> dict[str, str]:
    """Also those of a folder's index."""
    return page_labels(lang) | _labels("labels.toml", lang)


def _labels(file: str, lang: str | None) -> dict[str, str]:
    return _translations(file).get(lang or "en") or _translations(file)["en"]


@cache
def _translations(file: str) -> dict[str, dict[str, str]]:
    return tomllib.loads((Path(__file__).parent / file).read_text(encoding="utf-8"))
