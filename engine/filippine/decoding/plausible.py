"""Whether somebody could have typed a text just as it stands.

`BLÅ…` and `√π` have the shape of misread UTF-8, yet nothing is odd about them. `cafÃ©` and `l√§ra` are odd:
a capital within a word, a sign among letters, or letters that no language uses together.
"""

from filippine.decoding.alphabets import in_one_alphabet
from filippine.patterns import compiled

_LETTER = r"[\p{L}--[ªºµ]]"
_SIGN = rf"[^\x00-\x7f\p{{M}}{_LETTER}]"
_JOINING = "’´—–…·\xa0"
_OPENING = _JOINING + "¿¡«»‹›“‘„‚•°§£€"
_CLOSING = _JOINING + "¿¡«»‹›“‘”•°§™®©†‡²³¹"
_SCRIPTS_WITHOUT_CODE_PAGE = "\u0700"

_ODD = "(?V1)" + "|".join([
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
])  # fmt: skip
_TERM = rf"(?:[^a-zA-Z\x80-\U0010ffff]|(?<![^\x00-\x7f]{{3}})[{_SIGN}µ\p{{Greek}}--[\x80-\x9f\ufffd]])*"
_FORMULA = f"{_TERM}(?:[a-zA-Z]{_TERM})?"
_LINE_ART = r"(?:[\u2500-\u257f]{1,3}[a-zA-Z]?\b)+"
_SIGNS_ONLY = f"(?V1){_FORMULA}|{_LINE_ART}"
_WORD = f"(?V1){_LETTER}+"


def is_plausible(text: str) -> bool:
    return all(token.isascii() or _is_plausible_token(token) for token in text.split(" "))


def _is_plausible_token(token: str) -> bool:
    if compiled(_SIGNS_ONLY).fullmatch(token):
        return True
    words = compiled(_WORD).findall(token)
    are_words = (max(word) >= _SCRIPTS_WITHOUT_CODE_PAGE or in_one_alphabet(word) for word in words)
    return not compiled(_ODD).search(token) and all(are_words)
