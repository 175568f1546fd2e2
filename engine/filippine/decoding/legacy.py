"""Guess which encoding from before Unicode a file is in.

chardet is trained on running text, and is unsteady on short lists and on capitals. So its answer joins the
common encodings as a candidate, with a head start, and the one whose letters best fit some language wins.
"""

import codecs
from collections import Counter
from dataclasses import dataclass
from functools import cache
from math import log

from filippine.decoding import alphabets, characters, steps
from filippine.decoding.cost_model import DOUBT_MARGIN
from filippine.decoding.lines import Lines

# The cost of each encoding, by how seldom it is met. Of two that read a file alike, the first names it.
_ENCODING_COSTS = {
    "latin-1": 0.0,
    "cp1252": 0.0,
    "cp1250": 3.5,
    "iso8859-2": 3.5,
    "cp1251": 2.0,
    "koi8-r": 4.0,
    "koi8-u": 4.0,
    "mac-roman": 4.0,
    "cp850": 4.0,
    **dict.fromkeys(["cp1253", "iso8859-7", "cp1254", "cp1255", "cp1256", "cp1257"], 5.0),
    **dict.fromkeys(["iso8859-15", "cp852", "cp866"], 6.0),
}
_UNLISTED_COST = 8.0
_MULTI_BYTE = ("cp932", "euc_jp", "gb18030", "big5", "cp949")
"""chardet misses these in a short list, and rules them out if the file stops within a letter."""

_LATIN_1_LANGUAGES = ("ca", "da", "de", "es", "fi", "fr", "it", "nl", "pt", "sv")
_FOREIGN_LETTER_COST = 12.0
_OTHER_LANGUAGE_COST = 4.0
_CHARDET_VOTE = 2.0


@dataclass(frozen=True)
class EncodingGuess:
    encoding: str
    rival: str | None = None
    """An encoding that reads the file differently and is about as likely."""


def decode(data: bytes, encoding: str) -> str:
    if encoding in _ENCODING_COSTS:
        return codecs.charmap_decode(data, "strict", steps.code_page(encoding))[0]
    # Line by line, because a broken sequence of several bytes could swallow a line end.
    return "\n".join(line.decode(encoding, "replace").replace("\n", " ") for line in data.split(b"\n"))


def guess(sample: bytes, known_text: str, lang: str | None) -> EncodingGuess:
    """`sample` holds lines that are not UTF-8, and `known_text` lines of the same file that are."""
    import chardet

    detected = chardet.detect(sample, compat_names=False, prefer_superset=True)["encoding"]
    favourite = detected if detected and _keeps_ascii(detected) else None
    favoured_text = decode(sample, favourite) if favourite else None
    costs: dict[str, tuple[float, str]] = {}
    multi_byte = [encoding for encoding in _MULTI_BYTE if _is_valid_up_to_the_end(sample, encoding)]
    for encoding in [*_ENCODING_COSTS, *filter(None, [favourite]), *multi_byte]:
        text = decode(sample, encoding)
        if text not in costs:
            cost = _text_cost(text + known_text, lang) + _ENCODING_COSTS.get(encoding, _UNLISTED_COST)
            costs[text] = (cost - (_CHARDET_VOTE if text == favoured_text else 0), encoding)
    (best_cost, best), *others = sorted(costs.values())
    return EncodingGuess(best, others[0][1] if others and others[0][0] - best_cost < DOUBT_MARGIN else None)


def _is_valid_up_to_the_end(sample: bytes, encoding: str) -> bool:
    """The last letter may be incomplete, if others show the encoding."""
    try:
        return not codecs.getincrementaldecoder(encoding)().decode(sample.removesuffix(b"\n")).isascii()
    except UnicodeDecodeError:
        return False


def _keeps_ascii(encoding: str) -> bool:
    return b"word\n".decode(encoding, "replace") == "word\n" and not encoding.startswith("utf")


def _text_cost(text: str, lang: str | None) -> float:
    """How unlikely the text is in the language that suits it best."""
    letters: Counter[str] = Counter()
    cost = float(characters.neighbour_costs(Lines.from_text(text).codes).sum())
    for character, count in Counter(text).items():
        if characters.script_of(character) == characters.SHARED:
            cost -= count * log(
                characters.share_in_script(character) * characters.SCRIPT_SHARES[characters.SHARED]
            )
        else:
            letters[character.lower()[0]] += count
    in_known_languages = (
        sum(count * costs.get(letter, _FOREIGN_LETTER_COST) for letter, count in letters.items())
        + (_OTHER_LANGUAGE_COST if lang and alphabets.counted_as(lang) != code else 0)
        for code, costs in _letter_costs().items()
    )
    in_any_other = -sum(count * log(characters.share_in_script(letter)) for letter, count in letters.items())
    return cost + min(in_any_other + _OTHER_LANGUAGE_COST, *in_known_languages)


@cache
def _letter_costs() -> dict[str, dict[str, float]]:
    shares = dict(alphabets.letter_counts())
    # Without this, a list that mixes French and Swedish looks most like Slovak in Latin-2.
    shares["mixed"] = sum((shares[code] for code in _LATIN_1_LANGUAGES), Counter())
    return {
        code: {letter: log(total / count) for letter, count in counts.items()}
        for code, counts in shares.items()
        if (total := counts.total())
    }
