"""LibreOffice's thesauri, in the MyThes format. The first line names the encoding, and entries follow:

    dog|2
    (noun)|domestic dog|canine (generic term)
    (verb)|chase|trail

The `.idx` file that comes with one is not needed.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

from filippine.cache import CacheKey, InputFiles, Sections
from filippine.limits import MAX_FILE_BYTES
from filippine.meaning.text_table import TextTable
from filippine.meaning.thesaurus import Mention, Relation, Sense, SenseTable, Term, Thesaurus, key_of
from filippine.messages import Remedy, message
from filippine.prose import shortened
from filippine_models.errors import InputError

_HEAD = re.compile(r"([^|]*)\|\s*(\d{1,6})\s*")
_BRACKETS = re.compile(r"\(([^()]*)\)")
_WINDOWS_PREFIX = "microsoft-"
# The format has no field for a relation, so each thesaurus writes it in brackets, in its own language.
_RELATIONS: dict[Relation, re.Pattern[str]] = {
    "opposite": re.compile(
        # Debian's Spanish thesaurus has three damaged characters for the ó of Antónimo.
        r"ant(?:[oóòô]|ï¿½|\ufffd)n[iy]m|\[ant\]|антон[іи]м|gegenteil|ellentét|andheiti|protipomenka"
    ),
    "broader": re.compile(
        r"generic term|oberbegriff|overbegreb|nadrzędne|yfirheiti|nadpomenka"
        r"|^kat(\.|egória)$|h[iy]per[oóòô]n[iy]m"
    ),
    "narrower": re.compile(r"unterbegriff|underbegreb|podrzędne|undirheiti|podpomenka|h[iy]p[oóòô]n[iy]m"),
    "related": re.compile(r"(similar|related) term|(сходный|связанный) термин|^пор\.$"),
}


class MyThes(Thesaurus):
    def __init__(self, path: Path, lang: str | None, *, cached: bool) -> None:
        """`path` is a `.dat` file, or an extension that holds some, of which `lang` then chooses one."""
        key = CacheKey(str(path), ("MyThes", lang), InputFiles(path, [path]), enabled=cached)
        super().__init__(key, lambda: _index(path, lang))
        self._entries = TextTable(self.stored)

    def senses(self, word: str) -> list[Sense]:
        key = key_of(word)
        lines = (self._entries.get(key) or "").split("\n")
        return [sense for line in lines if (sense := _sense(key, line)).terms]

    def words(self) -> Iterator[str]:
        return (key for key, _ in self._entries.items())

    def sense_table(self, watch: Callable[[Sequence[str]], Iterable[str]] = iter) -> SenseTable:
        """Each distinct line is a synset."""
        table, entries = SenseTable([], [], []), dict(self._entries.items())
        synsets: dict[str, int] = {}
        terms_of = cache(_terms)
        for word in watch(list(entries)):
            lines = [line for line in entries[word].split("\n") if _has_other(terms_of(line), word)]
            for rank, line in enumerate(lines):
                if line not in synsets:
                    synsets[line] = len(synsets)
                    _add_terms(table, synsets[line], terms_of(line))
                table.senses.append((word, rank, synsets[line]))
        return table

    def one_way_links(self) -> Iterator[tuple[str, Mention, str]]:
        for word, lines in self._entries.items():
            for line in lines.split("\n"):
                for term in _terms(line):
                    if term.relation == "broader":
                        yield word, "broader", key_of(term.text)


def is_for(lang: str, file_name: str) -> bool:
    """Whether a file is named as this language's, as `th_nl_v2.dat` and `thes_fr.dat` are."""
    codes = "no|nb|nn" if lang == "no" else lang
    return re.fullmatch(rf"th(es)?_({codes})([-_].*)?\.dat", file_name.lower()) is not None


def _sense(key: str, line: str) -> Sense:
    terms = _terms(line)
    return Sense(
        tuple(term for term in terms if key_of(term.text) != key),
        is_name=any(term.text[0].isupper() for term in terms if key_of(term.text) == key),
    )


def _add_terms(table: SenseTable, synset: int, terms: tuple[Term, ...]) -> None:
    by_relation: defaultdict[Relation, list[str]] = defaultdict(list)
    for text, relation, _ in terms:
        by_relation[relation].append(text)
    by_relation.pop("narrower", None)
    for relation, texts in by_relation.items():
        table.pointers.append((synset, relation, len(table.term_lists)))
        table.term_lists.append(texts)


def _has_other(terms: tuple[Term, ...], key: str) -> bool:
    return any(key_of(term.text) != key for term in terms)


def _terms(line: str) -> tuple[Term, ...]:
    part_of_speech, *fields = line.split("|")
    # The Brazilian thesaurus puts a word after the label, and that word may itself be "antônimo".
    usual = _relation(part_of_speech.partition(")")[0]) or "synonym"
    return tuple([term for field in fields if (term := _term(field, usual)).text])


@lru_cache(1 << 16)
def _term(field: str, relation: Relation) -> Term:
    if "(" not in field:
        return Term(" ".join(field.split()), relation)
    notes = []
    for remark in _BRACKETS.findall(field):
        if named := _relation(remark):
            relation = named
        else:
            notes.append(remark)
    return Term(" ".join(_BRACKETS.sub("", field).split()), relation, ", ".join(notes))


@lru_cache(1 << 10)
def _relation(remark: str) -> Relation | None:
    return next((relation for relation, words in _RELATIONS.items() if words.search(remark.lower())), None)


def _index(path: Path, lang: str | None) -> Sections:
    name = str(path)
    lines = _decoded(_content(path, lang), name).rstrip().split("\n")
    entries: dict[str, list[str]] = {}
    at = 1
    while at < len(lines):
        line, at = lines[at], at + 1
        if head := _HEAD.fullmatch(line):
            senses = lines[at : at + int(head[2])]
            if len(senses) < int(head[2]):
                cause = message("meaning.senses_missing", word=shortened(head[1]), count=int(head[2]))
                raise InputError(cause, name, at)
            entries.setdefault(key_of(_BRACKETS.sub("", head[1])), []).extend(senses)
            at += len(senses)
        elif line.strip():
            raise InputError(message("meaning.entry_expected", line=shortened(line.strip())), name, at)
    entries.pop("", None)
    if not entries:
        raise InputError(message("meaning.no_words"), name)
    return TextTable.sections({key: "\n".join(senses) for key, senses in entries.items()})


def _decoded(data: bytes, name: str) -> str:
    declared = data[:40].partition(b"\n")[0].decode("utf-8-sig", "replace")
    encoding = declared.strip().lower().removeprefix(_WINDOWS_PREFIX)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(message("meaning.wrong_encoding", encoding=encoding), name, line) from None
    except (LookupError, ValueError):
        raise InputError(message("meaning.no_encoding"), name, 1) from None


def _content(path: Path, lang: str | None) -> bytes:
    import zipfile
    import zlib

    if not zipfile.is_zipfile(path):
        _refuse_oversized(path.stat().st_size, path)
        return path.read_bytes()
    try:
        with zipfile.ZipFile(path) as extension:
            member = extension.getinfo(_chosen(extension.namelist(), lang, path))
            _refuse_oversized(member.file_size, path)
            return extension.read(member)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise InputError(message("meaning.damaged_extension"), str(path)) from None


def _chosen(members: list[str], lang: str | None, path: Path) -> str:
    thesauri = sorted(member for member in members if member.lower().endswith(".dat"))
    own = [member for member in thesauri if lang and is_for(lang, member.rpartition("/")[2])]
    if own or len(thesauri) == 1:
        return (own or thesauri)[0]
    if not thesauri:
        raise InputError(message("meaning.empty_extension"), str(path))
    raise InputError(message("meaning.several_in_extension", Remedy("lang"), files=thesauri), str(path))


def _refuse_oversized(size: int, path: Path) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(message("meaning.too_large", limit=MAX_FILE_BYTES), str(path))
