"""The words on a sheet or a page that are not the maker's. A language without them gets the English ones."""

import tomllib
from functools import cache
from pathlib import Path


def page_labels(lang: str | None) -> dict[str, str]:
    return _labels("page/labels.toml", lang)


def sheet_labels(lang: str | None) -> dict[str, str]:
    """Also those of a folder's index."""
    return page_labels(lang) | _labels("labels.toml", lang)


def _labels(file: str, lang: str | None) -> dict[str, str]:
    return _translations(file).get(lang or "en") or _translations(file)["en"]


@cache
def _translations(file: str) -> dict[str, dict[str, str]]:
    return tomllib.loads((Path(__file__).parent / file).read_text(encoding="utf-8"))
