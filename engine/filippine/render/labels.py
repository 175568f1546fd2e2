"""The few words on a sheet or an index that are not the maker's."""

import tomllib
from functools import cache
from pathlib import Path

from filippine.render.page.document import labels_for as page_labels_for


@cache
def labels_for(lang: str | None) -> dict[str, str]:
    """A sheet shares the words that the playable page has too."""
    translations = tomllib.loads(Path(__file__).with_name("labels.toml").read_text(encoding="utf-8"))
    own: dict[str, str] = translations.get(lang or "en", translations["en"])
    return page_labels_for(lang) | own
