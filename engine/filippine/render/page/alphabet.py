"""What can be typed into a puzzle: what each key writes, and which keys a touch screen gets."""

import tomllib
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, Literal, TypedDict

from filippine.spelling.phrases import is_letter
from filippine.spelling.profiles import profile_of
from filippine.spelling.speller import APOSTROPHES, SIGNS, Speller

# Where the rules may write a letter as another than its capital: the alphabets from Latin to Arabic with
# their accents, the further Latin and Greek letters, and the ligatures.
_RESPELLED = (range(0x41, 0x700), range(0x1E00, 0x2000), range(0xFB00, 0xFB50))
# Many Dutch words end in a vowel and I, as mooi does. Only a few names end in a vowel and IJ.
_UNLIKELY_ENDINGS = {"nl": ["AIJ", "EIJ", "OIJ", "UIJ"]}
# More keys in a row are too narrow for a thumb.
_MOST_KEYS_IN_A_ROW = 12
# Keyboards have a quotation mark where Hebrew wants a gershayim, and phones curl it.
_GERSHAYIM, _QUOTATION_MARKS = "״", '"“”'

Answers = Literal["plain", "hashed", "unknown"]


class SpellingData(TypedDict):
    typed: dict[str, list[str]]
    digraphs: list[str]
    unlikelyEndings: list[str]
    signs: list[str]
    ignoredSigns: list[str] | None
    finals: dict[str, str]


def spelling_for(
    speller: Speller, letters: Sequence[str], answers: Answers, script: str | None
) -> SpellingData:
    """`letters` are those that the page may show to be in the puzzle."""
    signs = {character for character in "".join(letters) if not is_letter(character)}
    typed = {key: list(cells) for key, cells in _respelled(speller).items()}
    if _GERSHAYIM in signs or (answers == "hashed" and script == "HEBREW"):
        typed |= {mark: [_GERSHAYIM] for mark in _QUOTATION_MARKS if mark not in signs}
    return SpellingData(
        typed=typed,
        digraphs=[speller.capital(digraph) for digraph in speller.digraphs],
        unlikelyEndings=_UNLIKELY_ENDINGS.get(speller.lang or "", []),
        signs=sorted(signs),
        ignoredSigns=_ignored_signs(speller, answers),
        finals=dict(profile_of(speller.lang).finals),
    )


def keyboard_for(speller: Speller, letters: Sequence[str], script: str | None) -> list[list[str]]:
    """Rows of keys that include `letters`, or none for a script that `keyboards.toml` does not have."""
    layouts = _layouts()
    layout = layouts["languages"].get(speller.lang) or layouts["scripts"].get(script)
    if layout is None:
        return []
    # A key for a letter that the rules write as another would only repeat that one.
    rows = [[speller.capital(key) for key in row if speller.cells(key) == (key,)] for row in layout]
    missing = sorted({*letters, *map(speller.capital, speller.digraphs)}.difference(*rows))
    return _with_keys(list(filter(None, rows)), missing)


def main_script(text: str) -> str:
    scripts = Counter(unicodedata.name(letter, "").partition(" ")[0] for letter in text if letter.isalpha())
    return max(scripts, key=scripts.__getitem__, default="LATIN")


def _ignored_signs(speller: Speller, answers: Answers) -> list[str] | None:
    """A page that cannot name the signs of its answers takes any sign but these."""
    if answers == "plain":
        return None
    # A hashed answer such as Dr. Who could never be typed if its full stop were ignored.
    return [sign for sign in APOSTROPHES + SIGNS if answers == "unknown" or not speller.cells(sign)]


@cache
def _respelled(speller: Speller) -> dict[str, tuple[str, ...]]:
    keys = filter(is_letter, map(chr, chain(*_RESPELLED)))
    typed = {key: tuple(map(speller.capital, speller.cells(key))) for key in keys}
    return {key: cells for key, cells in typed.items() if cells != (key.upper(),)}


@cache
def _layouts() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("keyboards.toml").read_text(encoding="utf-8"))


def _with_keys(rows: list[list[str]], keys: list[str]) -> list[list[str]]:
    """A few more keys fit at the end of the middle row. Many get rows of their own on top."""
    *upper, middle, bottom = rows
    if len(middle) + len(keys) <= _MOST_KEYS_IN_A_ROW:
        return [*upper, middle + keys, bottom]
    return [keys[at : at + _MOST_KEYS_IN_A_ROW] for at in range(0, len(keys), _MOST_KEYS_IN_A_ROW)] + rows
