"""The stems of a Hunspell dictionary. Affixes are not expanded."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from filippine.decoding import files
from filippine.decoding.lines import Lines
from filippine.reading.columns import Columns, Layout, filled
from filippine_models.errors import InputError
from filippine_models.reading import ListFormat

_ENCODING_NAMES = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_DESCRIPTION = re.compile(r"\t| +(?=\w\w:)| +#")
_FLAGS_START = re.compile(r"(?<!\\)/")
_CONDITION_PART = re.compile(r"\[(\^?)([^\]]+)\]|(.)")


def recognise(data: bytes, affix_file: Path | None, format: ListFormat | None) -> "Hunspell | None":
    has_affixes = affix_file is not None and affix_file.is_file()
    if format is None:
        head = data[:4096].decode("latin-1").lstrip().split("\n")
        has_flags = head[0].strip().isdecimal() and sum("/" in line for line in head) * 4 > len(head)
        # Crossword programs name their plain and scored lists .dic too.
        if not (has_affixes or (_is_count(head[0]) and (affix_file is not None or has_flags))):
            return None
    elif format != "hunspell":
        return None
    return Hunspell(files.read_file(str(affix_file)).data if has_affixes else b"", str(affix_file))


class Hunspell(Layout):
    name = "hunspell"

    def __init__(self, affixes: bytes, affix_file: str) -> None:
        self.encoding = _declared_encoding(affixes, affix_file)
        settings: dict[str, list[list[str]]] = defaultdict(list)
        for line in affixes.decode(self.encoding or "latin-1", "replace").split("\n"):
            if len(fields := line.split()) > 1:
                settings[fields[0]].append(fields[1:])

        def values(*names: str) -> list[str]:
            return [fields[0] for name in names for fields in settings[name]]

        self._flag_type = next(iter(values("FLAG")), None)
        # The first AF line holds their number, so the others land on the indexes that refer to them.
        self._aliases = values("AF")
        self._barring = set(values("FORBIDDENWORD", "ONLYINCOMPOUND"))
        self._needing_affix = set(values("NEEDAFFIX", "PSEUDOROOT"))
        self._empty_affixes: dict[str, list[re.Pattern[str]]] = defaultdict(list)
        incomplete = self._barring | self._needing_affix | set(values("CIRCUMFIX"))
        if self._needing_affix:
            for kind in ("SFX", "PFX"):
                for rule in settings[kind]:
                    self._add_if_empty(kind, rule, incomplete)
        self._conversions = {fields[0]: fields[1] for fields in settings["OCONV"] if len(fields) > 1}
        self._converted = re.compile(
            "|".join(map(re.escape, sorted(self._conversions, key=len, reverse=True)))
        )
        self._awaiting_count = True

    def split(self, lines: Lines, first_row: int | None) -> Columns:
        columns, words = Columns(lines), lines.to_list()
        for row, line in filled(lines):
            words[row] = ""
            if not line.strip():
                continue
            if line[0] in "#\t/":
                columns.passed[row] = "comment"
            elif self._awaiting_count and first_row is not None and _is_count(line):
                columns.passed[row], self._awaiting_count = "header", False
            else:
                words[row], self._awaiting_count = self._word_in(line), False
                if not words[row]:
                    columns.passed[row] = "left out"
        columns.words = Lines.from_list(words)
        if self._conversions:
            text = self._converted.sub(lambda found: self._conversions[found[0]], columns.words.text)
            columns.words = Lines.from_text(text)
        return columns

    def _word_in(self, line: str) -> str:
        stem, *rest = _FLAGS_START.split(_DESCRIPTION.split(line, maxsplit=1)[0], maxsplit=1)
        stem = stem.replace("\\/", "/").strip()
        # `vrij-` is listed for `vrij- en feestdagen`.
        if stem.startswith("-") or stem.endswith("-"):
            return ""
        flags = set(self._flags(rest[0].strip())) if rest else set()
        if flags & self._barring or (
            flags & self._needing_affix and not self._takes_empty_affix(stem, flags)
        ):
            return ""
        return stem

    def _takes_empty_affix(self, stem: str, flags: set[str]) -> bool:
        return any(rule.search(stem) for flag in flags for rule in self._empty_affixes.get(flag, ()))

    def _add_if_empty(self, kind: str, rule: list[str], incomplete: set[str]) -> None:
        """A stem that needs an affix is a word after all if some affix leaves it as it is, as in French."""
        if len(rule) < 3:
            return
        flag, stripped, added, condition = (*rule, ".")[:4]
        added, _, further_flags = added.partition("/")
        if stripped == added and incomplete.isdisjoint(self._flags(further_flags)):
            parts = [_as_regex(condition), "" if stripped == "0" else re.escape(stripped)]
            ahead = "".join(f"(?=.*{part}$)" if kind == "SFX" else f"(?={part})" for part in parts)
            self._empty_affixes[flag].append(re.compile(f"^{ahead}"))

    def _flags(self, text: str) -> Iterable[str]:
        if text.isdecimal() and len(text) < 10 and int(text) < len(self._aliases):
            text = self._aliases[int(text)]
        if self._flag_type == "long":
            return re.findall("..", text)
        return text.split(",") if self._flag_type == "num" else text


def _as_regex(condition: str) -> str:
    """In a condition only the dot and square brackets are special."""
    parts = []
    for negation, letters, letter in _CONDITION_PART.findall(condition):
        if letters:
            parts.append(f"[{negation}{re.escape(letters)}]")
        else:
            parts.append("." if letter == "." else re.escape(letter))
    return "".join(parts)


def _is_count(line: str) -> bool:
    return bool(re.fullmatch(r"\s*[0-9]+(\s.*)?", line))


def _declared_encoding(affixes: bytes, affix_file: str) -> str | None:
    found = re.search(rb"(?m)^SET[ \t]+(\S+)", affixes)
    if not found:
        return None
    name = found[1].decode("latin-1").lower()
    try:
        return files.codec_name(_ENCODING_NAMES.get(name, name))
    except InputError:
        line = affixes.count(b"\n", 0, found.start()) + 1
        raise InputError(f'unknown encoding "{name}"', affix_file, line) from None
