"""What the heading of a column says about it."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from filippine.spelling.speller import without_accents

Role = Literal["word", "clue", "score", "side", "other"]
"""A side of a card, or a language, may hold the word or the clue. Other columns hold neither."""

# In `word length` and `English word`, the part that comes first here says what the column holds.
_PRECEDENCE: tuple[Role, ...] = ("other", "score", "clue", "word", "side")
_FILLERS = {"text", "of", "spelling", "target", "key", "new", "your", "correct", "the"}
_PART = re.compile(r"[A-Z][a-z]+(?![^\W\d_A-Z])|[A-Z]+(?![^\W\d_])|[^\W\d_A-Z]+(?![^\W\d_A-Z])|[^\W\d_]+")
_FREQUENCY = re.compile(r"(?i)\w*freq(?!uent)\w*|\w+count")
_IN_A_SERIES = re.compile(r"([^\W\d_]{2,})(?: ?#?\d{1,3}[a-z]?| [A-Z])")
_LONGEST = 40
_HEADINGS_REMEMBERED = 1024


@lru_cache(_HEADINGS_REMEMBERED)
def role_of(heading: str) -> Role | None:
    roles, name = _roles(), _plainly(heading)
    if len(name) > _LONGEST or is_placeholder(name):
        return None
    if name in roles:
        return roles[name]
    if _FREQUENCY.fullmatch(name):
        return "score"
    words = [word.lower() for word in _PART.findall(heading.partition("(")[0])]
    if "".join(words) in roles:
        return roles["".join(words)]
    found = {roles.get(word) for word in words if word not in _FILLERS}
    return None if None in found else next((role for role in _PRECEDENCE if role in found), None)


def is_plain(heading: str) -> bool:
    """`clue text` is, and `answer definition` is not."""
    return len({word.lower() for word in _PART.findall(heading)} - _FILLERS) == 1


def is_header(cells: Sequence[str]) -> bool:
    """Whether these are headings beyond doubt."""
    roles = [role_of(cell) for cell in cells if cell.strip()]
    if "word" in roles:
        return bool(set(roles) - {"word", None})
    sides = {_languages().get(name, name) for name in map(_plainly, cells) if role_of(name) == "side"}
    return len(sides) > 1 or (len(sides) == 1 and "clue" in roles)


def is_known(heading: str) -> bool:
    """Whether columns are often called so, even if that says nothing about their role, as with `Country`."""
    is_a_language_code = _plainly(heading) in _tables()["languages"]
    return bool(role_of(heading)) or is_a_language_code or is_subject(heading) or is_placeholder(heading)


def is_subject(heading: str) -> bool:
    words = _plainly(heading).split()
    return 0 < len(words) < 3 and words[-1] in values("subjects", "word_classes")


def is_placeholder(heading: str) -> bool:
    """`Column1`, as a spreadsheet calls what has no name."""
    return _series_of(heading) in values("placeholders")


def is_series(cells: Sequence[str]) -> bool:
    """`Week 1`, `Week 2`: one name, numbered or lettered."""
    names = set(map(_series_of, cells))
    return len(names) == 1 and None not in names


def is_section(text: str) -> bool:
    """`Unit 3`, `Week 12`."""
    return _series_of(text) in values("sections")


def is_remark(key: str) -> bool:
    """Whether a list says something about itself under this key."""
    return key.lower().lstrip("_$@") in values("remarks") or role_of(key) == "other"


def _series_of(text: str) -> str | None:
    return found[1].lower() if (found := _IN_A_SERIES.fullmatch(text.strip())) else None


@cache
def values(*kinds: str) -> frozenset[str]:
    return frozenset(word for kind in kinds for word in _tables()["values"][kind].split())


def _plainly(heading: str) -> str:
    return heading.strip().lower().rstrip(":*?. ")


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@cache
def _languages() -> dict[str, str]:
    """The code that each name of a language stands for."""
    return {name: code for code, names in _tables()["languages"].items() for name in names.split()}


@cache
def _roles() -> dict[str, Role]:
    named = {name: role for role, names in _tables()["roles"].items() for name in names.split()}
    roles = {**dict.fromkeys(_languages(), "side"), **named}
    # For `Reponse`, as people type it. Short ones would turn into other words.
    unaccented = {without_accents(name): role for name, role in roles.items() if len(name) > 5}
    return {"#": "other", **unaccented, **roles}
