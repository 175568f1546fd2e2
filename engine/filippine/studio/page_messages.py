"""The library's messages as the page takes them: in each language, with their remedies as data.

The page gets all languages, so that what it holds stays right when its user picks another.
"""

import os
from collections.abc import Iterator
from pathlib import Path

from filippine.messages import Message, message, translate

PUZZLE_NAME = "<puzzle>"
TRANSLATIONS = sorted(Path(__file__).with_name("translations").glob("*.toml"))
_LANGUAGES = [path.stem for path in TRANSLATIONS]


def for_page(text: str, folder: Path | None = None) -> dict[str, object]:
    """A `Message` of `browser/types.js`. Files in the folder go by their names alone."""

    def shortened(sentence: str) -> str:
        return sentence.replace(f"{folder}{os.sep}", "") if folder else sentence

    def worded(lang: str) -> str:
        this_puzzle = translate(message("studio.this_puzzle"), lang)
        return shortened(translate(_without_place_in_puzzle(text), lang)).replace(PUZZLE_NAME, this_puzzle)

    sources = set(_sources_in(text))
    return {
        "text": {lang: worded(lang) for lang in _LANGUAGES},
        "remedies": [remedy._asdict() for remedy in text.remedies] if isinstance(text, Message) else [],
        "source": shortened(sources.pop()) if len(sources) == 1 else None,
    }


def in_all_languages(text: str) -> str:
    """For a browser that comes without the studio's page."""
    return "\n\n".join(translate(text, lang) for lang in _LANGUAGES)


def _without_place_in_puzzle(text: str) -> str:
    """Someone who sees the grid has no use for a line of its file."""
    match text:
        case Message(
            code="common.in_file" | "common.on_line", values={"source": source, "cause": str(cause)}
        ):
            return cause if source == PUZZLE_NAME else text
    return text


def _sources_in(value: object) -> Iterator[str]:
    if isinstance(value, Message):
        if isinstance(source := value.values.get("source"), str):
            yield source
        yield from _sources_in(list(value.values.values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _sources_in(item)
