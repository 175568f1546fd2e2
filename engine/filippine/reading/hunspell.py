"""The stems of a Hunspell dictionary. Affixes are not expanded."""

import re
from collections.abc import Iterable

from filippine.decoding.files import codec_name
from filippine.decoding.lines import Lines
from filippine.reading.layouts import Columns, Layout
from filippine_models.errors import InputError

# A stem with one of these flags is not a word on its own.
_BARRING_SETTINGS = {"FORBIDDENWORD", "ONLYINCOMPOUND", "NEEDAFFIX", "PSEUDOROOT"}
_ENCODING_NAMES = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_DESCRIPTION = re.compile(r"\t| +(?=\w\w:)| +#")
_FLAGS_START = re.compile(r"(?<!\\)/")


class Hunspell(Layout):
    name = "hunspell"

    def __init__(self, affixes: bytes, affix_file: str) -> None:
        self.encoding = _declared_encoding(affixes, affix_file)
        settings = [
            line.split() for line in affixes.decode(self.encoding or "latin-1", "replace").split("\n")
        ]
        values = [(fields[0], fields[1]) for fields in settings if len(fields) > 1]
        self._flag_type = dict(values).get("FLAG")
        self._barring = {flag for setting, flag in values if setting in _BARRING_SETTINGS}
        # The first AF line holds their number, so the others land on the indexes that refer to them.
        self._aliases = [flags for setting, flags in values if setting == "AF"]
        self._awaiting_count = True

    def split(self, lines: Lines) -> Columns:
        texts = lines.to_list()
        if (
            self._awaiting_count
            and (first := next((r for r, t in enumerate(texts) if _holds_text(t)), -1)) >= 0
        ):
            self._awaiting_count = False
            if is_count(texts[first]):
                texts[first] = ""
        return Columns(Lines.from_list(map(self.word_in, texts)))

    def word_in(self, line: str) -> str:
        if not _holds_text(line):
            return ""
        stem, *rest = _FLAGS_START.split(_DESCRIPTION.split(line, maxsplit=1)[0], maxsplit=1)
        if rest and self._barring and not self._barring.isdisjoint(self._flags(rest[0].strip())):
            return ""
        return stem.replace("\\/", "/").strip()

    def _flags(self, text: str) -> Iterable[str]:
        if text.isdecimal() and len(text) < 10 and int(text) < len(self._aliases):
            text = self._aliases[int(text)]
        if self._flag_type == "long":
            return re.findall("..", text)
        return text.split(",") if self._flag_type == "num" else text


def is_count(line: str) -> bool:
    return bool(re.fullmatch(r"\s*[0-9]+(\s.*)?", line))


def _holds_text(line: str) -> bool:
    return bool(line.strip()) and line[0] not in "#\t/"


def _declared_encoding(affixes: bytes, affix_file: str) -> str | None:
    found = re.search(rb"(?m)^SET[ \t]+(\S+)", affixes)
    if not found:
        return None
    name = found[1].decode("latin-1").lower()
    try:
        return codec_name(_ENCODING_NAMES.get(name, name))
    except InputError:
        line = affixes.count(b"\n", 0, found.start()) + 1
        raise InputError(f'unknown encoding "{name}"', affix_file, line) from None
