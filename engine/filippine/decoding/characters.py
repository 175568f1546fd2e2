"""What is believed about characters before any list is seen.

A cost is minus the natural logarithm of a probability: 2.3 more is ten times less likely.
"""

import unicodedata
from enum import IntEnum
from functools import cache
from math import log

import numpy as np

from filippine.decoding.lines import Array, CharacterTable
from filippine.patterns import compiled

_ALPHABETS = (
    "Greek Hebrew Arabic Armenian Georgian Thai Lao Khmer Myanmar Tibetan Ethiopic Devanagari "
    "Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala"
)
_SCRIPT_PATTERNS = [
    r"[\p{Common}\p{Inherited}ªº]",
    r"\p{Latin}",
    r"\p{Cyrillic}",
    r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Bopomofo}]",  # these mix freely within a word
    *(rf"\p{{{name}}}" for name in _ALPHABETS.split()),
    r"(?s:.)",
]
_SCRIPT = "|".join(f"({pattern})" for pattern in _SCRIPT_PATTERNS)
SHARED, LATIN, _CYRILLIC, _EAST_ASIAN, _GREEK = range(5)
SCRIPT_COUNT = len(_SCRIPT_PATTERNS)
_OTHER = SCRIPT_COUNT - 1

SCRIPT_SHARES = np.full(SCRIPT_COUNT, 0.015)
SCRIPT_SHARES[[SHARED, LATIN, _CYRILLIC, _EAST_ASIAN, _GREEK, _OTHER]] = 0.15, 0.4, 0.1, 0.02, 0.03, 0.0005

# One in how many characters of its script a character is. The first match counts.
_ODDS = [
    (r"[-'\x20\t\n.,;/0-9]", 30),
    (r"[a-zA-Z]", 40),
    (r"[!-~]", 200),
    (r"[‘’“”„–—…«»€®™°·¿¡\xa0○〇ー・\u200c\u200d\ufeff]", 500),
    (r"[\p{Cn}\p{Co}\p{Cs}]", 1e8),
    (r"\p{Cc}", 1e7),
    # A mark that NFC could not attach is what a wrong repair of Czech ĚŠ leaves behind.
    (r"[\p{Inherited}\p{Lm}]", 2e5),
    (r"[À-ÖØ-öø-ÿ]", 300),
    (r"[ĔĕĬĭŎŏĸŉŖŗ]", 1e5),
    (r"[Ā-žȘ-țƠơƯưƏəẠ-ỹ]", 600),
    (r"[А-яЁёЄєІіЇїΆ-ώא-תء-ي]", 50),
    (r"[\u0400-\u045fҐґ]", 300),
    (r"[Ғ-ӹ\u1f00-\u1fff]", 5000),
    (r"(?![ªº])[\p{Latin}\p{Cyrillic}\p{Greek}]", 1e6),
    (r"[ぁ-ヺ]", 100),
    (r"[\u3400-\u4dbf\U00020000-\U0003ffff\u1100-\u11ff\uff00-\uffef]", 1e6),
    (r"[\p{Hebrew}\p{Arabic}]", 2000),
]
_EAST_ASIAN_STANDARDS = ("gb2312", "shift_jis", "big5", "iso2022_kr")


class _CharacterRole(IntEnum):
    NEUTRAL = 1
    SYMBOL = 2
    MARK = 3
    LOWER = 4
    UPPER = 5
    CASELESS = 6


_ROLE_SLOTS = 8
_CATEGORY_ROLES = {
    "Ll": _CharacterRole.LOWER,
    "Lu": _CharacterRole.UPPER,
    "Lt": _CharacterRole.UPPER,
    "Lo": _CharacterRole.CASELESS,
}


@cache
def script_of(character: str) -> int:
    found = compiled(_SCRIPT).match(character)
    assert found is not None
    assert found.lastindex is not None
    return found.lastindex - 1


@cache
def share_in_script(character: str) -> float:
    for pattern, odds in _ODDS:
        if compiled(pattern).match(character):
            return 1 / odds
    script = script_of(character)
    if script == _EAST_ASIAN:
        everyday = any(character.encode(standard, "ignore") for standard in _EAST_ASIAN_STANDARDS)
        return 1 / (4000 if everyday else 2e5)
    return 1 / (80 if script != SHARED and unicodedata.category(character)[0] in "LM" else 5000)


def _kind_of(character: str) -> int:
    script, category = script_of(character), unicodedata.category(character)
    if category[0] == "M":
        role = _CharacterRole.MARK
    elif script != SHARED and category in _CATEGORY_ROLES:
        # ß has no everyday capital, so it stands among capitals too.
        role = _CharacterRole.CASELESS if character == "ß" else _CATEGORY_ROLES[category]
    else:
        role = _CharacterRole.NEUTRAL if share_in_script(character) >= 1 / 500 else _CharacterRole.SYMBOL
    return script * _ROLE_SLOTS + role


@cache
def _pair_costs() -> Array:
    """The cost of one kind of character following another."""
    script, role = np.divmod(np.arange(SCRIPT_COUNT * _ROLE_SLOTS), _ROLE_SLOTS)
    in_word = role >= _CharacterRole.MARK
    in_script = in_word & (script != SHARED)
    symbol = role == _CharacterRole.SYMBOL
    costs = (
        log(3000) * (np.outer(in_script, in_script) & np.not_equal.outer(script, script))
        + log(150) * np.outer(role == _CharacterRole.LOWER, role == _CharacterRole.UPPER)
        + log(50) * (np.outer(in_word, symbol) | np.outer(symbol, in_word))
        + log(20000) * np.outer(~in_word, role == _CharacterRole.MARK)
    )
    return np.asarray(costs, np.float32).ravel()


_KINDS = CharacterTable(_kind_of, np.uint16)


def neighbour_costs(codes: Array) -> Array:
    """How odd each character is after the one before it: a change of script, or of case in a word."""
    kinds = _KINDS(codes)
    # Lines end in LF, so rolling puts one before the first character too.
    pairs = np.roll(kinds, 1) * np.uint16(SCRIPT_COUNT * _ROLE_SLOTS) + kinds
    costs: Array = _pair_costs().take(pairs, mode="wrap")
    roles = kinds % _ROLE_SLOTS
    capitals = roles == _CharacterRole.UPPER
    costs[2:][capitals[:-2] & capitals[1:-1] & (roles[2:] == _CharacterRole.LOWER)] += log(50)
    return costs
