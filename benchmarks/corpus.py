"""Word lists to measure on, and ways to damage them."""

import random
import unicodedata
from contextlib import suppress
from pathlib import Path

import wordfreq

import filippine

DEBIAN = Path("/usr/share/dict")
HEX_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "latin-1")


class MissingListError(Exception):
    pass


def debian_list(name: str) -> Path:
    if not (DEBIAN / name).is_file():
        raise MissingListError(
            f"{DEBIAN / name} is missing: install Debian's w{name}, or use --quick or --dictionary"
        )
    return DEBIAN / name


def debian_words(name: str) -> list[str]:
    data = debian_list(name).read_bytes()
    try:
        return data.decode().split("\n")[:-1]
    except UnicodeDecodeError:
        return data.decode("latin-1").split("\n")[:-1]


def built_in_words(lang: str, count: int) -> list[str]:
    return [word for word in wordfreq.top_n_list(lang, count) if word.isalpha()]


def own_words(path: Path) -> list[str]:
    """The words of a list in any format, as Filippine reads them."""
    return list(filippine.match(".+", filippine.Lexicon(path, cache=False), regex=True, timeout=None).words)


def recased(words: list[str]) -> dict[str, list[str]]:
    cases = {"lower": str.lower, "capitalised": str.capitalize, "upper": str.upper}
    return {
        name: [unicodedata.normalize("NFC", case(word)) for word in words] for name, case in cases.items()
    }


def misread(text: str, encoding: str) -> str:
    """UTF-8 taken for an 8-bit encoding. As on Windows, a byte that it leaves out stands for itself."""
    return text.encode().decode(encoding, "surrogateescape").translate(_UNDEFINED_BYTES)


_UNDEFINED_BYTES = {0xDC00 + byte: byte for byte in range(0x80, 0x100)}


def legacy_as_latin_1(text: str, encoding: str) -> str | None:
    """An 8-bit encoding taken for Latin-1, or None if it cannot hold the text."""
    try:
        return text.encode(encoding).decode("latin-1")
    except UnicodeEncodeError:
        return None


def on_schedule(words: list[str], encoding: str) -> list[str]:
    """Damage every 3rd and every 5th line, and so every 15th twice."""
    damaged = list(words)
    for period in (3, 5):
        if chosen := damaged[period - 1 :: period]:
            damaged[period - 1 :: period] = misread("\n".join(chosen), encoding).split("\n")
    return damaged


def as_hex(word: str, chance: random.Random) -> str:
    while True:
        with suppress(UnicodeEncodeError):
            return word.encode(chance.choice(HEX_ENCODINGS)).hex()


def save(path: Path, lines: list[str]) -> Path:
    path.write_bytes("\n".join([*lines, ""]).encode())
    return path


def row_with_one_letter(word: str, chance: random.Random) -> str:
    at = chance.randrange(len(word))
    return "." * at + word[at].lower() + "." * (len(word) - at - 1)


def plain_words(words: list[str]) -> list[str]:
    """In lower case, the words in which every character is a cell, so that all peers spell them alike."""
    return [word for word in map(str.lower, words) if word.isalpha() and word == word.casefold()]
