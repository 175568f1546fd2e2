"""wordfreq's lists, as scored word lists."""

import unicodedata
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

import regex

from filippine.decoding.files import RawText
from filippine.messages import Remedy, message
from filippine.reading.content import Content
from filippine.reading.sources import BUILT_IN_PREFIX, Source
from filippine.spelling.profiles import language_code, profile_of
from filippine_models.errors import MissingExtraError
from filippine_models.reading import Reading

_TYPICAL_BYTES = 4 << 20
# wordfreq bins its words by hundredths of a power of ten, starting from a Zipf value of 9.
_TOP_ZIPF = 9
_WORDS_THAT_SHOW_THE_SCRIPT = 1000
_EAST_ASIAN = {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC", "HANGUL"}
_SYLLABIC_CONSONANTS = {"cs", "sk", "sh", "sl"}


class BuiltInSource(Source):
    def __init__(self, lang: str) -> None:
        self.lang = language_code(lang)
        self._code = profile_of(self.lang).wordfreq or self.lang
        self.name = BUILT_IN_PREFIX + self.lang
        package = find_spec("wordfreq")
        if package is None or package.origin is None:
            feature = message("reading.built_in_list")
            cause = message("common.needs_extra", Remedy("words"), feature=feature, extra="words")
            raise MissingExtraError(cause)
        self._package = Path(package.origin)

    def size(self) -> int:
        return _TYPICAL_BYTES

    def identity(self) -> str:
        return f"{self.name} {self._package}"

    def version(self) -> str:
        return str(self._package.stat().st_mtime_ns)

    def reading_for(self, reading: Reading) -> Reading:
        return Reading(repair=False, min_score=reading.min_score)

    def open(self, reading: Reading) -> Content:
        import wordfreq

        bins = wordfreq.get_frequency_list(self._code)
        ranked = [(word, _TOP_ZIPF - rank / 100) for rank, words in enumerate(bins) for word in words]
        is_word = self._word_pattern([word for word, _ in ranked]).fullmatch
        text = "".join(f"{word}\t{zipf:.2f}\n" for word, zipf in ranked if is_word(word))
        # Case folding has left σ at the end of Greek words.
        raw = RawText(self.name, text.replace("σ\t", "ς\t").encode())
        return Content(raw, "records", "scored", columns=("word", "score"))

    def _word_pattern(self, words: list[str]) -> regex.Pattern[str]:
        """Letters of the language's own script, without the `aaah` and `www` of running text."""
        scripts = Counter(_script(word[0]) for word in words[:_WORDS_THAT_SHOW_THE_SCRIPT])
        script = scripts.most_common(1)[0][0]
        letters = "".join(
            letter
            for letter in sorted(set("".join(words)))
            if unicodedata.category(letter)[0] in "LM" and _script(letter) == script
        )
        needs_vowel = script == "LATIN" and self._code not in _SYLLABIC_CONSONANTS
        vowel = "(?=.*[^b-df-hj-np-tv-xz'])" if needs_vowel else ""
        # Three alike in a row are real in German compounds such as Schifffahrt.
        no_stutter = r"(?!.*(.)\1\1(?:\1|$))(?!(.)\2\2)" if self.lang == "de" else r"(?!.*(.)\1\1)"
        return regex.compile(f"{no_stutter}{vowel}[{letters}]+(?:['·\u200c][{letters}]+)?")


def _script(letter: str) -> str:
    name = unicodedata.name(letter, "").partition(" ")[0]
    return "CJK" if name in _EAST_ASIAN else name
