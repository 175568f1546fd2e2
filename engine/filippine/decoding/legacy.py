"""Guess which encoding from before Unicode a file is in.

chardet is trained on running text, and is unsteady on short lists and on capitals. So its answer joins the
common encodings as a candidate, with a head start, and the one whose letters best fit some language wins.
"""

import codecs
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from math import exp, log
from typing import NamedTuple

from filippine.decoding import alphabets, characters, files, steps
from filippine.decoding.cost_model import DOUBT_MARGIN
from filippine.decoding.lines import Lines
from filippine.decoding.plausible import is_plausible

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
_TOO_FEW_WORDS = 2
"""So few words beyond ASCII never outweigh how common Latin-1 is, so Turkish `kuş` is read as `kuþ`."""
_THIN_MARGIN = log(20_000)
"""For so few words, the letters of a credible reading may be this much less likely than the chosen ones."""
_WORD = re.compile(rb"[a-zA-Z\x80-\xff]+")


@dataclass(frozen=True)
class EncodingGuess:
    encoding: str
    rivals: tuple[str, ...] = ()
    """The credible encodings that read the file otherwise, likeliest first."""


class _ScoredReading(NamedTuple):
    cost: float
    encoding: str
    text: str
    text_cost: float
    """The part of the cost that the letters give, whatever the encoding."""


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
    readings: dict[str, _ScoredReading] = {}
    multi_byte = [encoding for encoding in _MULTI_BYTE if _is_valid_up_to_the_end(sample, encoding)]
    for encoding in [*_ENCODING_COSTS, *filter(None, [favourite]), *multi_byte]:
        text = decode(sample, encoding)
        if text not in readings:
            text_cost = _text_cost(text + known_text, lang)
            vote = _CHARDET_VOTE if text == favoured_text else 0
            prior = _ENCODING_COSTS.get(encoding, _UNLISTED_COST) - vote
            readings[text] = _ScoredReading(text_cost + prior, encoding, text, text_cost)
    best, *others = sorted(readings.values())
    is_thin = len({word.lower() for word in _WORD.findall(sample) if not word.isascii()}) <= _TOO_FEW_WORDS
    rivals = (
        other.encoding
        for other in others
        if other.cost - best.cost < DOUBT_MARGIN or (is_thin and _could_be_meant(other, best, lang))
    )
    return EncodingGuess(best.encoding, tuple(rivals))


def _could_be_meant(other: _ScoredReading, best: _ScoredReading, lang: str | None) -> bool:
    """Whether a reading is sound text in one language. That must be `lang`, if the best reading is."""
    if other.text_cost - best.text_cost >= _THIN_MARGIN or not all(map(is_plausible, other.text.split())):
        return False
    own_letters, best_letters = ("".join(filter(str.isalpha, each.text)) for each in (other, best))
    is_in_lang = alphabets.in_one_alphabet(best_letters, lang)
    return alphabets.in_one_alphabet(own_letters, lang if is_in_lang else None)


def _is_valid_up_to_the_end(sample: bytes, encoding: str) -> bool:
    """The last letter may be incomplete, if others show the encoding."""
    return not (files.decode_start(sample.removesuffix(b"\n"), encoding) or "").isascii()


def _keeps_ascii(encoding: str) -> bool:
    return b"word\n".decode(encoding, "replace") == "word\n" and not encoding.startswith("utf")


def _text_cost(text: str, lang: str | None) -> float:
    """How unlikely the text is in the language that suits it best."""
    letters: Counter[str] = Counter()
    cost = float(characters.neighbour_costs(Lines.from_text(text).codes).sum())
    for character, count in Counter(text).items():
        if characters.script_of(character) == characters.SHARED:
            share = characters.share_in_script(character) * characters.SCRIPT_SHARES[characters.SHARED]
            cost -= count * log(share)
        else:
            # As a small letter, Turkish İ would pass for the i of any language.
            letters[character if character == "İ" else character.lower()[0]] += count
    line_count = text.count("\n")
    line_length = letters.total() / max(line_count, 1)
    in_known_languages = (
        sum(count * costs.get(letter, _FOREIGN_LETTER_COST) for letter, count in letters.items())
        - line_count * _selection_cost(code, line_length)
        + (_OTHER_LANGUAGE_COST if lang and alphabets.counted_as(lang) != code else 0)
        for code, costs in _letter_costs().items()
    )
    in_any_other = -sum(count * log(characters.share_in_script(letter)) for letter, count in letters.items())
    return cost + min(in_any_other + _OTHER_LANGUAGE_COST, *in_known_languages)


def _selection_cost(code: str, line_length: float) -> float:
    """How unlikely a language makes it that a line goes beyond ASCII at all.

    The lines were picked because they do, so that is no evidence. Counted, it would make a Dutch list, in
    which accents are rare, Lithuanian: `australiė` for `australië`.
    """
    share = sum(exp(-cost) for letter, cost in _letter_costs()[code].items() if not letter.isascii())
    return -log(min(share * line_length, 1) or 1)


@cache
def _letter_costs() -> dict[str, dict[str, float]]:
    shares = dict(alphabets.letter_counts())
    # Without this, a list that mixes French and Swedish looks most like Slovak in Latin-2.
    shares["mixed"] = sum((shares[code] for code in _LATIN_1_LANGUAGES), Counter())
    costs = {
        code: {letter: log(total / count) for letter, count in counts.items()}
        for code, counts in shares.items()
        if (total := counts.total())
    }
    costs["tr"]["İ"] = costs["tr"]["i"]
    return costs
