"""Whether somebody could have typed a text just as it stands.

`BLÅ…` and `√π` have the shape of misread UTF-8, yet nothing is odd about them. `cafÃ©` and `l√§ra` are odd:
a capital within a word, a sign among letters, or letters that no language uses together.
"""

from functools import cache
from typing import NamedTuple

import regex

from filippine.decoding.alphabets import in_one_alphabet

_LETTER = r"[\p{L}--[ªºµ]]"
_SIGN = rf"[^\x00-\x7f\p{{M}}{_LETTER}]"
_JOINING = "’´—–…·\xa0"
_OPENING = _JOINING + "¿¡«»‹›“‘„‚•°§£€"
_CLOSING = _JOINING + "¿¡«»‹›“‘”•°§™®©†‡²³¹"
_SCRIPTS_WITHOUT_CODE_PAGE = "\u0700"


class _PlausibilityPatterns(NamedTuple):
    odd: regex.Pattern[str]
    signs_only: regex.Pattern[str]
    word: regex.Pattern[str]


@cache
def _patterns() -> _PlausibilityPatterns:
    odd = [
        r"[\x80-\x9f\ufffd]",
        r"\p{Ll}\p{Lu}|\p{Lu}\p{Lu}[\p{Ll}--ß]",
        rf"{_LETTER}[{_CLOSING}]*[{_SIGN}--[{_CLOSING}]]",
        rf"[{_SIGN}--[{_OPENING}]][{_OPENING}]*{_LETTER}",
        rf"{_LETTER}{_SIGN}*[{_SIGN}--[{_JOINING}]]{_SIGN}*{_LETTER}",
        # Most damage starts with these two. In sound text, a sign follows them only where they end a word.
        rf"(?<!{_LETTER})[ÃÂ](?![a-zA-Z]|’s)|[ÃÂ](?![\x00-\x7f]){_LETTER}",
        rf"[ÃÂ](?!’s|\xa0\p{{Lu}})[^\x00-\x7f]{_LETTER}",
        r"â[^\x00-\x7f]{2}",
        rf"{_SIGN}{{4}}",
    ]
    term = rf"(?:[^a-zA-Z\x80-\U0010ffff]|(?<![^\x00-\x7f]{{3}})[{_SIGN}µ\p{{Greek}}--[\x80-\x9f\ufffd]])*"
    formula, line_art = f"{term}(?:[a-zA-Z]{term})?", r"(?:[\u2500-\u257f]{1,3}[a-zA-Z]?\b)+"
    return _PlausibilityPatterns(
        regex.compile("|".join(odd), regex.V1),
        regex.compile(f"{formula}|{line_art}", regex.V1),
        regex.compile(f"{_LETTER}+", regex.V1),
    )


def is_plausible(text: str) -> bool:
    return all(token.isascii() or _is_plausible_token(token) for token in text.split(" "))


def _is_plausible_token(token: str) -> bool:
    patterns = _patterns()
    if patterns.signs_only.fullmatch(token):
        return True
    return not patterns.odd.search(token) and all(
        max(word) >= _SCRIPTS_WITHOUT_CODE_PAGE or in_one_alphabet(word)
        for word in patterns.word.findall(token)
    )
