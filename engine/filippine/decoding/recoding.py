"""Text in a legacy encoding that was read as Latin-1 or cp1252, such as `ñîáàêà` for `собака`.

Any Latin-1 text could be that, so one line never shows it. The list does: its letters belong to no one
language as they stand, and to one once their bytes are read otherwise.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from filippine.decoding import legacy, mojibake, steps
from filippine.decoding.alphabets import alphabets, share_outside
from filippine.decoding.block import Block, OtherReadings
from filippine.decoding.lines import Array, Lines
from filippine.decoding.plausible import is_plausible
from filippine.messages import Remedy

_MISREAD_AS = "cp1252"
_FIELDS_THAT_DECIDE = 400
_ODD_FIELDS_THAT_PROVE = 3
_FIELDS_THAT_FIT_BY_NO_CHANCE = 30
# Shares of the letters beyond ASCII that lie outside the best-fitting alphabet.
_SHARE_OUTSIDE_IF_DAMAGED = 0.1
_SHARE_OUTSIDE_IF_SOUND = 0.03
_ODD_FIELDS_IN_SOUND_TEXT = 0.1
_UTF8_BY_CHANCE = 0.25
"""Where more of the fields have the shape of misread UTF-8, that is what they are."""
_PUNCTUATION = "‘’“”„«»–—…•·°№€\xa0"
_EAST_ASIAN = range(0x3000, 0xD7A4)
"""These scripts have no alphabet to fit."""
_CONTROL = re.compile("[\x80-\x9f]")
_WESTERN = frozenset("àáâãäåçèéêëíîïñóôöúûüß")
"""Most lists keep to these. Dutch borrows from them all, and so fits no one language's alphabet."""
_FROM_A_CONTROL = re.compile("[^\x00-\x7f¡-ÿ]")
_MIXED_SCRIPTS = re.compile("[a-zA-Z]{2}[Ͱ-ۿ]|[Ͱ-ۿ][a-zA-Z]{2}")
_FOREIGN_WORD = re.compile(r"(?<![a-zA-Z¡-ÿ])[¡-ÿ]{4,}(?![a-zA-Z¡-ÿ])")
"""No ASCII letter at all: how a word in another script looks."""


class Recoding(NamedTuple):
    encoding: str
    rivals: tuple[str, ...]
    is_proven: bool
    """If not, the text stays, and the other reading is a doubt."""
    is_general: bool
    """If not, the list has other text too, and only words in another script are damaged."""


class Recodings(NamedTuple):
    leading: Recoding | None = None
    """For the first field of each line."""
    others: Recoding | None = None


def detect(fields: Lines, leading: Array, lang: str | None) -> Recodings:
    """Both columns together say the most, but a sound column must not hide a damaged one."""
    rows = _readable_as_bytes(fields)
    words, clues = rows[leading[rows]], rows[~leading[rows]]
    if len(words) and len(clues):
        together = _recoding_of(fields, rows, None)
        if together and together.is_proven and together.is_general:
            return Recodings(together, together)
    # The language is that of the words: è is no Croatian č in an Italian clue, nor in a list that has č too.
    has_sound_words = len(words) < leading[fields.beyond_ascii()].sum()
    for_words = _recoding_of(fields, words, None if has_sound_words else lang)
    return Recodings(for_words, _recoding_of(fields, clues, None))


def apply(fields: Block, among: Array, recoding: Recoding, lang: str | None) -> None:
    remedies = () if lang else (Remedy("lang"),)
    rows = _readable_as_bytes(fields.lines)
    rows = rows[among[rows]]
    before = fields.lines.pick(rows)
    after = _recoded(before, recoding.encoding)
    rivals = [_recoded(before, encoding).to_list() for encoding in recoding.rivals]
    changed = []
    for at, (old, new, *others) in enumerate(zip(before.to_list(), after.to_list(), *rivals, strict=True)):
        if not (recoding.is_general or _is_foreign(old)) or _is_spoiled(new, recoding.encoding):
            continue
        if recoding.is_proven and new != old:
            changed.append(at)
        kept = new if recoding.is_proven else old
        if texts := tuple(dict.fromkeys(text for text in (new, *others) if text != kept)):
            fields.doubts[int(rows[at])] = OtherReadings(texts, remedies)
    fields.rewrite(rows[changed], after.pick(np.array(changed, np.intp)), steps.RECODE[recoding.encoding])


def _recoding_of(fields: Lines, rows: Array, lang: str | None) -> Recoding | None:
    sampled = fields.pick(rows[:: len(rows) // _FIELDS_THAT_DECIDE + 1])
    if not len(sampled):
        return None
    is_utf8 = mojibake.possible_misreadings(sampled) > 0
    texts = list(dict.fromkeys(sampled.pick(np.flatnonzero(~is_utf8)).to_list()))
    if is_utf8.mean() < _UTF8_BY_CHANCE and (general := _find_recoding(texts, lang, is_general=True)):
        return general
    return _find_recoding([text for text in texts if _is_foreign(text)], lang, is_general=False)


def _find_recoding(texts: Sequence[str], lang: str | None, *, is_general: bool) -> Recoding | None:
    sample = Lines.from_list(texts)
    # This spares the usual list the loading of the alphabets.
    is_western = _share_outside_alphabet(sample.text, [_WESTERN]) == 0
    if not lang and is_western and not _FOREIGN_WORD.search(sample.text):
        return None
    looks_sound = _share_outside_alphabet(sample.text, alphabets(lang)) < _SHARE_OUTSIDE_IF_DAMAGED
    if looks_sound and not _CONTROL.search(sample.text):
        return None
    odd_fields = sum(not is_plausible(text) for text in texts)
    is_long = len(texts) >= _FIELDS_THAT_FIT_BY_NO_CHANCE
    if not (odd_fields or lang or is_long):
        return None
    if looks_sound:
        # In cp1252, œ and ’ have bytes that Latin-1 takes for control characters. All else is alike.
        return Recoding("cp1252", (), odd_fields >= _ODD_FIELDS_THAT_PROVE, is_general)
    is_foreign = any(map(_is_foreign, texts))
    if not (guess := _fitting_encoding(sample, lang, is_foreign=is_foreign)):
        return None
    if lang and _fits(_recoded(sample, guess.encoding), lang):
        odd_fields = len(texts)
    is_proven = is_long or odd_fields >= _ODD_FIELDS_THAT_PROVE or (is_foreign and len(texts) > 1)
    rivals = tuple(encoding for encoding in guess.rivals if encoding in steps.RECODE)
    return Recoding(guess.encoding, rivals, is_proven, is_general)


def _fitting_encoding(sample: Lines, lang: str | None, *, is_foreign: bool) -> legacy.EncodingGuess | None:
    # Asking for the best encoding takes far longer than seeing that none fits.
    if not is_foreign and not any(_fits(_recoded(sample, encoding), lang) for encoding in steps.RECODE):
        return None
    guess = legacy.guess(mojibake.as_bytes(sample, _MISREAD_AS), "", lang)
    return guess if guess.encoding in steps.RECODE and _fits(_recoded(sample, guess.encoding), None) else None


def _fits(fields: Lines, lang: str | None) -> bool:
    if _share_outside_alphabet(fields.text, [*alphabets(lang), _WESTERN]) > _SHARE_OUTSIDE_IF_SOUND:
        return False
    return sum(not is_plausible(text) for text in fields.to_list()) <= len(fields) * _ODD_FIELDS_IN_SOUND_TEXT


def _readable_as_bytes(fields: Lines) -> Array:
    """The fields that go beyond ASCII, but not beyond what Latin-1 and cp1252 can show."""
    beyond_ascii = fields.reduce(np.maximum, fields.codes) > 0x7F
    return np.flatnonzero(beyond_ascii & mojibake.has_bytes(fields, _MISREAD_AS))


def _recoded(fields: Lines, encoding: str) -> Lines:
    return Lines.from_text(legacy.decode(mojibake.as_bytes(fields, _MISREAD_AS), encoding)).composed()


def _is_foreign(text: str) -> bool:
    if not any(len(set(word)) > 2 and not is_plausible(word) for word in _FOREIGN_WORD.findall(text)):
        return False
    return not any(steps.undo(text, encoding) for encoding in steps.MISREADINGS)


def _is_spoiled(text: str, encoding: str) -> bool:
    # cp1252 turns only control characters into others, and one of those may as well be a lost letter.
    if encoding == "cp1252":
        return _FROM_A_CONTROL.search(text) is not None and not is_plausible(text)
    # cafй shows that café was sound.
    return _MIXED_SCRIPTS.search(text) is not None


def _share_outside_alphabet(text: str, among: Iterable[frozenset[str]]) -> float:
    """The share of the characters beyond ASCII that the best-fitting alphabet lacks."""
    counts = Counter(re.sub(f"[\x00-\x7f{_PUNCTUATION}]", "", text).lower())
    counts = Counter({letter: n for letter, n in counts.items() if ord(letter) not in _EAST_ASIAN})
    return min(share_outside(alphabet, counts) for alphabet in among)
