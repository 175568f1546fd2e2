"""The letters that each language uses, and how often, from `letters.toml`."""

import string
from collections import Counter
from functools import cache
from pathlib import Path

# Languages for which there are no counts, but whose words must not look like damage.
_UNCOUNTED = {
    "af": "áéèêëíîïóôöúûý",
    "be": "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
    "et": "äõöüšž",
    "fo": "áðíóúýæø",
    "fr": "àâæçéèêëîïôœùûüÿ",
    "gd": "àèìòùáéíóú",
    "ro": "ăâîșțşţ",
    "sr": "абвгдђежзијклљмнњопрстћуфхцчџш",
    "sk": "áäčďéíĺľňóôŕšťúýž",
}
_SHARE_OF_LOAN_LETTERS = 0.03
_ALIASES = {"bs": "sh", "hr": "sh", "sr": "sh"}


@cache
def letter_counts() -> dict[str, Counter[str]]:
    import tomllib

    tables = tomllib.loads(Path(__file__).with_name("letters.toml").read_text(encoding="utf-8"))
    return {
        code: Counter(dict(zip(table["letters"], map(int, table["shares"].split()), strict=True)))
        for code, table in tables.items()
    }


def counted_as(lang: str | None) -> str | None:
    return _ALIASES.get(lang or "", lang)


@cache
def alphabets(lang: str | None = None) -> list[frozenset[str]]:
    """The small letters of each language, or only of `lang` if it is a known one."""
    written = [(code, "".join(counts)) for code, counts in letter_counts().items()] + [*_UNCOUNTED.items()]
    own = [letters for code, letters in written if code in (lang, counted_as(lang))]
    return [
        frozenset(letters + string.ascii_lowercase if max(letters) < "\u0370" else letters)
        for letters in own or [letters for _, letters in written]
    ]


def in_one_alphabet(word: str, lang: str | None = None) -> bool:
    letters = {letter.lower()[0] for letter in word}
    return any(letters <= alphabet for alphabet in alphabets(lang))


def share_outside(alphabet: frozenset[str], counts: Counter[str]) -> float:
    return sum(counts[letter] for letter in counts.keys() - alphabet) / max(counts.total(), 1)


def letters_to_expect(seen: Counter[str], lang: str | None) -> frozenset[str]:
    """The letters of every language that a text with these letters could be in."""
    beyond_ascii = Counter(
        {letter: n for letter, n in seen.items() if letter.isalpha() and not letter.isascii()}
    )
    fitting = [own for own in alphabets(lang) if share_outside(own, beyond_ascii) <= _SHARE_OF_LOAN_LETTERS]
    return frozenset().union(*fitting)
