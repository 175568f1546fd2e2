"""WordNet's database: a folder with an index file and a data file for each part of speech.

A line of a data file is a synset, which is a set of synonyms with a definition and pointers to other synsets.
A line of an index file names the synsets of a word, commonest first.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from filippine.cache import CacheKey, InputFiles, Sections
from filippine.meaning.text_table import TextTable
from filippine.meaning.thesaurus import (
    Mention,
    Relation,
    Sense,
    SenseTable,
    Subject,
    Term,
    Thesaurus,
    key_of,
    words_in,
)
from filippine.messages import message
from filippine_models.errors import InputError

_PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_FILES = [f"{kind}.{part}" for kind in ("index", "data") for part in _PARTS]
_USE_COUNTS = "cntlist.rev"
"""Not every copy of WordNet has this file."""
_RELATIONS: dict[str, Relation] = {
    "@": "broader",
    "@i": "broader",
    "~": "narrower",
    "~i": "narrower",
    "!": "opposite",
}
_USAGE = ";u"
_WHOLE_SYNSET = 0
_SUBJECTS: dict[str, Subject] = {"13": "food", "18": "person", "20": "plant"}
"""By the second field of a synset, which is the number of its lexicographer's file."""
_POSITION = re.compile(r"\((a|p|ip)\)$")
_EXAMPLE = re.compile(r'[;:]\s*(?=")')
_SYNSET = re.compile(r"\d{8} \d\d [nvasr] [0-9a-f]{2} .* \|.*")
_POINTER = re.compile(r" (\S\S?) (\d{8}) ([nvasr]) ([0-9a-f]{2})([0-9a-f]{2})")
_USES = re.compile(r"^(\S+)%([1-5])\S* (\d{1,9}) (\d{1,9})", re.MULTILINE)
_PART_OF_KIND = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_ENTRY = re.compile(r"(\S+) [nvar] \d+ .*? \d+ \d+((?: \d{8})+)\s*")


class _Pointer(NamedTuple):
    symbol: str
    synset: str
    source: int
    """The word that it starts from, counted from 1."""
    target: int


class WordNet(Thesaurus):
    def __init__(self, folder: Path, *, cached: bool) -> None:
        if missing := [name for name in _FILES if not (folder / name).is_file()]:
            raise InputError(message("meaning.wordnet_file_missing", file=missing[0]), str(folder))
        files = InputFiles(folder, [folder / name for name in (*_FILES, _USE_COUNTS)])
        super().__init__(CacheKey(str(folder), "WordNet", files, enabled=cached), lambda: _index(folder))
        self._entries = TextTable(self.stored, "entries")
        self._synsets = TextTable(self.stored, "synsets")
        self._uses = TextTable(self.stored, "uses")
        self._members = lru_cache(1 << 17)(lambda name: _members(self._synsets.get(name) or ""))

    def senses(self, word: str) -> list[Sense]:
        key = key_of(word)
        try:
            return [self._sense(key, name) for name in (self._entries.get(key) or "").split()]
        except (ValueError, IndexError):
            raise InputError(message("meaning.damaged_synset", word=key), self.name) from None

    def commonest_senses(self, word: str) -> list[Sense]:
        key = key_of(word)
        uses = dict(item.split(":") for item in (self._uses.get(key) or "").split())
        parts = [name[0] for name in (self._entries.get(key) or "").split()]
        counts = [int(uses.get(f"{part}{parts[: at + 1].count(part)}", 0)) for at, part in enumerate(parts)]
        return [
            sense
            for _, sense in sorted(zip(counts, self.senses(word), strict=True), key=lambda pair: -pair[0])
        ]

    def words(self) -> Iterator[str]:
        return (key for key, _ in self._entries.items())

    def sense_table(self, watch: Callable[[Sequence[str]], Iterable[str]] = iter) -> SenseTable:
        lines = dict(self._synsets.items())
        try:
            return _sense_table(self._entries.items(), lines, watch(list(lines)))
        except (ValueError, LookupError):
            # Word by word, the damage can be named.
            for word in watch(list(self.words())):
                self.senses(word)
            raise InputError(message("meaning.not_wordnet_format"), self.name) from None

    def one_way_links(self) -> Iterator[tuple[str, Mention, str]]:
        for word, names in self._entries.items():
            for name in names.split():
                gloss = (self._synsets.get(name) or "").partition("|")[2]
                for used in words_in(_EXAMPLE.split(gloss)[0]):
                    yield word, "definition", used

    def _sense(self, key: str, name: str) -> Sense:
        head, _, gloss = (self._synsets.get(name) or "").partition("|")
        members, pointers = self._members(name), _pointers(head)
        own = {at: word for at, word in enumerate(members, 1) if key_of(word) == key}
        note = ", ".join(self._members(pointer.synset)[0] for pointer in pointers if pointer.symbol == _USAGE)
        terms = [Term(word, "synonym", note) for word in members if word not in own.values()]
        for pointer in pointers:
            if pointer.symbol != _USAGE and (pointer.source == _WHOLE_SYNSET or pointer.source in own):
                terms += self._terms(pointer)
        return Sense(
            tuple(term for term in dict.fromkeys(terms) if term.text.lower() != key),
            *_definition_and_examples(gloss),
            is_name=not any(word.islower() for word in own.values()),
            subject=_SUBJECTS.get(head.split()[1]),
        )

    def _terms(self, pointer: _Pointer) -> list[Term]:
        words = _targets(self._members(pointer.synset), pointer.target)
        relation = _RELATIONS.get(pointer.symbol, "related")
        return [Term(word, relation) for word in words]


def is_wordnet(folder: Path) -> bool:
    return (folder / _FILES[0]).is_file()


def _sense_table(
    entries: Iterable[tuple[str, str]], lines: dict[str, str], names: Iterable[str]
) -> SenseTable:
    """Synset n has its members as list n. A pointer from just one of them gets a small synset of its own."""
    numbers = {name: number for number, name in enumerate(lines)}
    senses = [(word, rank, numbers[name]) for word, own in entries for rank, name in enumerate(own.split())]
    ranks = {(word, synset): rank for word, rank, synset in senses}
    term_lists: list[Sequence[str]] = list(map(_members, lines.values()))
    pointers: list[tuple[int, Relation, int]] = []
    glosses = []
    for synset, name in enumerate(names):
        head, _, gloss = lines[name].partition("|")
        glosses.append(_definition_and_examples(gloss))
        pointers.append((synset, "synonym", synset))
        for symbol, offset, part, source, target in _POINTER.findall(head):
            if symbol == _USAGE or (relation := _RELATIONS.get(symbol, "related")) == "narrower":
                continue
            other = numbers[part.replace("s", "a") + offset]
            if (member := int(source, 16)) == _WHOLE_SYNSET:
                pointers.append((synset, relation, other))
                continue
            word = key_of(term_lists[synset][member - 1])
            if (rank := ranks.get((word, synset))) is not None:
                own = len(term_lists)
                senses.append((word, rank, own))
                pointers.append((own, relation, own))
                term_lists.append(_targets(term_lists[other], int(target, 16)))
    return SenseTable(senses, pointers, term_lists, glosses)


def _members(line: str) -> tuple[str, ...]:
    _offset, _file, _part, count, rest = line.split(" ", 4)
    end = 2 * int(count, 16)
    words = rest.split(" ", end)[:end:2]
    return tuple([(_POSITION.sub("", word) if "(" in word else word).replace("_", " ") for word in words])


def _targets(members: Sequence[str], target: int) -> Sequence[str]:
    return members if target == _WHOLE_SYNSET else members[target - 1 : target]


def _definition_and_examples(gloss: str) -> tuple[str | None, tuple[str, ...]]:
    if '"' not in gloss:
        return gloss.strip().strip("; ") or None, ()
    definition, *examples = _EXAMPLE.split(gloss.strip())
    return definition.strip("; ") or None, tuple([example.split('"')[1] for example in examples])


def _pointers(head: str) -> list[_Pointer]:
    # Satellite adjectives have a letter of their own, but share the adjectives' file.
    return [
        _Pointer(symbol, part.replace("s", "a") + offset, int(source, 16), int(target, 16))
        for symbol, offset, part, source, target in _POINTER.findall(head)
    ]


def _index(folder: Path) -> Sections:
    entries: dict[str, str] = {}
    synsets: dict[str, str] = {}
    for part, letter in _PARTS.items():
        for line in _records(folder / f"data.{part}", _SYNSET):
            synsets[letter + line[0][:8]] = line[0]
        for line in _records(folder / f"index.{part}", _ENTRY):
            key = key_of(line[1].replace("_", " "))
            entries[key] = entries.get(key, "") + line[2].replace(" ", f" {letter}")
    if not entries:
        raise InputError(message("meaning.no_words"), str(folder))
    uses = _count_uses(folder / _USE_COUNTS)
    return (
        TextTable.sections(entries, "entries")
        | TextTable.sections(synsets, "synsets")
        | TextTable.sections(uses, "uses")
    )


def _count_uses(path: Path) -> dict[str, str]:
    """How often each sense was met in a corpus: `v2:17` for a word's second sense as a verb."""
    uses: dict[str, str] = {}
    with suppress(OSError):
        for word, kind, sense, count in _USES.findall(path.read_text("utf-8", "replace")):
            key = key_of(word.replace("_", " "))
            uses[key] = f"{uses.get(key, '')} {_PART_OF_KIND[kind]}{sense}:{count}"
    return uses


def _records(path: Path, record: re.Pattern[str]) -> Iterator[re.Match[str]]:
    for number, line in enumerate(path.read_text("utf-8-sig", "replace").split("\n"), 1):
        if found := record.fullmatch(line):
            yield found
        # The licence at the top of each file is indented.
        elif line.strip() and not line.startswith(" "):
            raise InputError(message("meaning.not_wordnet_format"), str(path), number)
