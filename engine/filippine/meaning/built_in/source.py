"""The built-in words of a language as a word list, such as `clues:nl`."""

from filippine.meaning import built_in
from filippine.messages import message
from filippine.reading.content import Content, from_columns
from filippine.reading.sources import CLUES_PREFIX, Source
from filippine.spelling.profiles import language_code
from filippine_models.errors import InputError
from filippine_models.reading import Reading


class CluedWordsSource(Source):
    def __init__(self, name: str) -> None:
        self.lang = language_code(name.removeprefix(CLUES_PREFIX))
        self.name = CLUES_PREFIX + self.lang
        if self.lang not in built_in.LANGUAGES:
            raise InputError(message("meaning.no_built_in_clues", known=built_in.LANGUAGES, lang=self.lang))
        self._path = built_in.FOLDER / f"{self.lang}.tsv"

    def size(self) -> int:
        return self._path.stat().st_size

    def identity(self) -> str:
        return f"{self.name} {self._path}"

    def version(self) -> str:
        return str(self._path.stat().st_mtime_ns)

    def reading_for(self, reading: Reading) -> Reading:
        return Reading(repair=False)

    def open(self, reading: Reading) -> Content:
        words = built_in.clued_words(self.lang)
        raw = from_columns([[each.word for each in words], [each.clue for each in words]], self.name)
        return Content(raw, "records", "clues", columns=("word", "clue"))
