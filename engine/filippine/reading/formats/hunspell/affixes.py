"""Parse a Hunspell `.aff` file: its affix rules, and the settings that bear on which words exist."""

import re
import unicodedata
from collections import Counter, defaultdict
from functools import lru_cache
from typing import Literal, NamedTuple

from filippine.decoding import files
from filippine.decoding.files import RawText
from filippine.messages import message
from filippine_models.errors import InputError

Flags = frozenset[int]

_ENCODING_NAMES = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_COMPOUNDING = ("COMPOUNDFLAG", "COMPOUNDBEGIN", "COMPOUNDFIRST", "COMPOUNDRULE")
_FIELD = re.compile(r"[^ \t]+")
_CONDITION_PART = re.compile(r"\[(\^?)([^\]]*)\]|(.)")
_ELISION = re.compile(r"\w['’]")
_UNDECODED = re.compile("[\udc80-\udcff]")
_FLAG_SETS_KEPT = 4096


class LetterSet(NamedTuple):
    """One position of a condition, such as `y` or `[^aeiou]`."""

    letters: str
    negated: bool = False


ANY_LETTER = LetterSet("", negated=True)


class AffixClass(NamedTuple):
    """All that decides which other affixes a rule can be combined with."""

    flag: int
    crosses: bool
    """Whether it may stand with an affix at the word's other end."""
    continuation: Flags
    """The flags that a word gains with it."""


class Rule(NamedTuple):
    affix_class: AffixClass
    strip: str
    add: str
    condition: tuple[LetterSet, ...]


class AffixFile:
    def __init__(self, raw: RawText) -> None:
        self.name = raw.name
        self.encoding = _declared_encoding(raw)
        # An editor that saves the file as UTF-8 leaves its SET line as it was.
        encoding = "utf-8" if files.is_utf8(raw.data) else self.encoding or "latin-1"
        self._flag_encoding = self.encoding or encoding
        text = raw.data.decode(encoding, "surrogateescape")
        lines = [_FIELD.findall(line) for line in text.split("\n")]
        self._settings: dict[str, list[list[str]]] = defaultdict(list)
        for fields in lines:
            if len(fields) > 1 and fields[0] not in ("PFX", "SFX"):
                self._settings[fields[0]].append(fields[1:])

        self._flag_type = next(iter(self._values("FLAG")), None)
        # The first AF line holds their number, so the others land on the indexes that refer to them.
        self._aliases = self._values("AF")
        self.flags = lru_cache(_FLAG_SETS_KEPT)(self._flags)
        self.forbidden = self._special("FORBIDDENWORD")
        self.only_in_compound = self._special("ONLYINCOMPOUND")
        self.needs_affix = self._special("NEEDAFFIX", "PSEUDOROOT")
        self.circumfix = self._special("CIRCUMFIX")
        self.full_strip = any(fields[:1] == ["FULLSTRIP"] for fields in lines)
        self.complex_prefixes = any(fields[:1] == ["COMPLEXPREFIXES"] for fields in lines)

        self._ignored = dict.fromkeys(map(ord, "".join(self._values("IGNORE"))))
        # Korean rules work on the parts of syllables, into which ICONV cuts what is typed.
        is_composed = all(unicodedata.is_normalized("NFC", to) for to in self._table("ICONV").values())
        self._normal_form: Literal["NFC", "NFD"] = "NFC" if is_composed else "NFD"
        self._output = self._table("OCONV")
        self._converted = re.compile("|".join(map(re.escape, sorted(self._output, key=len, reverse=True))))

        self.suffixes = self._rules("SFX", lines)
        prefixes = self._rules("PFX", lines)
        # `l'arbre` and `dell'anno` are two words each, so they count as compounds.
        self.prefixes = [rule for rule in prefixes if not _ELISION.search(rule.add)]
        self.has_compounds = bool(self._values(*_COMPOUNDING)) or len(self.prefixes) < len(prefixes)

    def internal(self, text: str) -> str:
        """Text as the rules work on it."""
        text = unicodedata.normalize(self._normal_form, text)
        return text.translate(self._ignored) if self._ignored else text

    def external(self, text: str) -> str:
        """Text as people write it."""
        return self._converted.sub(lambda found: self._output[found[0]], text) if self._output else text

    def _values(self, *names: str) -> list[str]:
        return [fields[0] for name in names for fields in self._settings[name]]

    def _table(self, name: str) -> dict[str, str]:
        return {fields[0]: fields[1] for fields in self._settings[name] if len(fields) > 1}

    def _special(self, *names: str) -> int | None:
        return next((flag for value in self._values(*names) for flag in self._decoded(value)), None)

    def _flags(self, text: str) -> Flags:
        if text.isdecimal() and len(text) < 10 and int(text) < len(self._aliases):
            text = self._aliases[int(text)]
        return frozenset(self._decoded(text))

    def _decoded(self, text: str) -> list[int]:
        if self._flag_type == "num":
            return list(map(int, re.findall("[0-9]{1,9}", text)))
        if self._flag_type == "UTF-8":
            return list(map(ord, text))
        # Other flags are bytes, which need not be text: Hungarian has Latin-2 flags in a UTF-8 file.
        errors = "surrogateescape" if self._flag_encoding == "utf-8" else "replace"
        data = text.encode(self._flag_encoding, errors)
        if self._flag_type == "long":
            return [high << 8 | low for high, low in zip(data[::2], data[1::2], strict=False)]
        return list(data)

    def _rules(self, keyword: str, lines: list[list[str]]) -> list[Rule]:
        """A header such as `SFX S Y 2` says whether the rules below it cross, and how many there are."""
        rules = []
        crosses: dict[str, bool] = {}
        awaited: Counter[str] = Counter()
        header_lines: dict[str, int] = {}
        for line, fields in enumerate(lines, 1):
            if fields[:1] != [keyword]:
                continue
            if len(fields) < 4 or not self._decoded(name := fields[1]):
                raise InputError(message("reading.incomplete_affix_line", keyword=keyword), self.name, line)
            if awaited[name] <= 0 and fields[2] in ("Y", "N") and re.fullmatch("[0-9]{1,9}", fields[3]):
                crosses[name], awaited[name], header_lines[name] = fields[2] == "Y", int(fields[3]), line
            else:
                rules.append(self._rule(fields, crosses.get(name, False), line))
                awaited[name] -= 1
        for name in +awaited:
            cause = message("reading.too_few_affix_rules", keyword=keyword, flag=name)
            raise InputError(cause, self.name, header_lines[name])
        return rules

    def _rule(self, fields: list[str], crosses: bool, line: int) -> Rule:
        _, name, strip, add, condition = (*fields, ".")[:5]
        add, _, continuation = add.partition("/")
        if _UNDECODED.search(strip + add + condition):
            raise InputError(
                message("reading.affix_in_another_encoding", encoding=self.encoding), self.name, line
            )
        return Rule(
            AffixClass(self._decoded(name)[0], crosses, self.flags(continuation)),
            "" if strip == "0" else self.internal(strip),
            "" if add == "0" else self.internal(add),
            _parsed_condition(unicodedata.normalize(self._normal_form, condition)),
        )


def _parsed_condition(condition: str) -> tuple[LetterSet, ...]:
    """Only the dot and square brackets are special."""
    return tuple(
        ANY_LETTER if letter == "." else LetterSet(letter or letters, bool(negation))
        for negation, letters, letter in _CONDITION_PART.findall(condition)
    )


def _declared_encoding(raw: RawText) -> str | None:
    found = re.search(rb"(?m)^[ \t]*SET[ \t]+(\S+)", raw.data)
    if not found:
        return None
    name = found[1].decode("latin-1").lower()
    try:
        return files.codec_name(_ENCODING_NAMES.get(name, name))
    except InputError:
        line = raw.data.count(b"\n", 0, found.start()) + 1
        raise InputError(message("reading.unknown_encoding", encoding=name), raw.name, line) from None
