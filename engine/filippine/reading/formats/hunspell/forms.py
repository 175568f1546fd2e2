"""Inflect the stems of a Hunspell dictionary.

Hunspell takes affixes off a word to see if a stem is left. This goes the other way: a form is a stem with up
to two suffixes and then one prefix. With COMPLEXPREFIXES it is the mirror image, so words are reversed.

A set of rules is a bitset, so the rules that fit a word take one AND for each letter of its ending. Stems
that fit the same rules share the work of combining those.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from filippine.bitsets import bitset, members
from filippine.reading.formats.hunspell.affixes import (
    ANY_LETTER,
    AffixClass,
    AffixFile,
    Flags,
    LetterSet,
    Rule,
)

RuleSet = int

_NO_PREFIX = Rule(AffixClass(-1, False, frozenset()), "", "", ())
"""The first in the table of prefixes, so that a form without one needs no case of its own."""
_ONLY_NO_PREFIX: RuleSet = 1
_RESULTS_KEPT = 4096

_Batch = tuple[str, Sequence[str]]
"""Forms that start alike, as that start and their endings."""


class _Endings(NamedTuple):
    """Suffixes that strip equally many letters, and go with the same prefixes."""

    stripped: int
    prefixes: RuleSet
    texts: Sequence[str]


class _Place(dict[str, RuleSet]):
    """The rules that allow each letter at one distance from the edge of a word. `""` is no letter."""

    def __init__(self, demands: dict[LetterSet, list[int]]) -> None:
        self._demands = [(wanted, bitset(numbers)) for wanted, numbers in demands.items()]

    def __missing__(self, letter: str) -> RuleSet:
        refusing = (
            rules for one, rules in self._demands if not letter or (letter in one.letters) == one.negated
        )
        return self.setdefault(letter, ~reduce(or_, refusing, 0))


class _RuleTable:
    """The prefixes or the suffixes. A word is given by its edge: its letters from that end inward."""

    def __init__(self, rules: Sequence[Rule], *, at_end: bool, full_strip: bool) -> None:
        self.rules = rules
        demands: dict[int, dict[LetterSet, list[int]]] = defaultdict(lambda: defaultdict(list))
        by_flag: dict[int, list[int]] = defaultdict(list)
        inward = slice(None, None, -1 if at_end else 1)
        for number, rule in enumerate(rules):
            by_flag[rule.affix_class.flag].append(number)
            stripped = [*map(LetterSet, rule.strip[inward]), *([] if full_strip else [ANY_LETTER])]
            for distance, wanted in (*enumerate(stripped), *enumerate(rule.condition[inward])):
                demands[distance][wanted].append(number)
        self.reach = len(demands)
        """How many letters of an edge matter."""
        self._places = [_Place(demands[distance]) for distance in range(self.reach)]
        self._by_flag = {flag: bitset(numbers) for flag, numbers in by_flag.items()}
        self.flags = frozenset(by_flag)

    def flagged(self, flags: Flags) -> RuleSet:
        return reduce(or_, map(self._by_flag.__getitem__, flags & self.flags), 0)

    def fitting(self, edge: str, rules: RuleSet) -> RuleSet:
        for letter, allowing in zip([*edge, ""], self._places, strict=False):
            rules &= allowing[letter]
        return rules

    def listed(self, rules: RuleSet) -> list[Rule]:
        return [self.rules[number] for number in members(rules)]


class _Paradigm(NamedTuple):
    """What a stem's flags allow."""

    prefix_flags: Flags
    bare_prefixes: RuleSet
    """Those that need no suffix."""
    own_suffixes: RuleSet
    suffixes: RuleSet
    """Also those that one of its prefixes brings."""


class Inflector:
    def __init__(self, affixes: AffixFile) -> None:
        self._affixes = affixes
        prefixes, suffixes = affixes.prefixes, affixes.suffixes
        if affixes.complex_prefixes:
            prefixes, suffixes = list(map(_mirrored, suffixes)), list(map(_mirrored, prefixes))
        self._prefixes = _RuleTable([_NO_PREFIX, *prefixes], at_end=False, full_strip=affixes.full_strip)
        self._suffixes = _RuleTable(suffixes, at_end=True, full_strip=affixes.full_strip)
        self._continued = bitset(
            number
            for number, rule in enumerate(suffixes)
            if rule.affix_class.continuation & self._suffixes.flags
        )
        bringing = {(rule.affix_class.flag, rule.affix_class.continuation) for rule in prefixes}
        self._mutual = frozenset(
            suffix.flag
            for suffix in {rule.affix_class for rule in suffixes}
            if any(flag in suffix.continuation and suffix.flag in brought for flag, brought in bringing)
        )
        """A prefix and a suffix that bring each other go on any stem, whatever its flags."""
        self.needs_flags = not self._mutual
        self._unchanging = bitset(number for number, rule in enumerate(suffixes) if rule.strip == rule.add)
        self._paradigm = lru_cache(_RESULTS_KEPT)(self._paradigm_of)
        self._endings = lru_cache(_RESULTS_KEPT)(self._grouped)
        self._prefixes_with = lru_cache(_RESULTS_KEPT)(self._prefixes_allowed)
        self._prefixes_at = lru_cache(_RESULTS_KEPT)(self._prefixes_fitting)

    def forms(self, stem: str, flags: Flags) -> list[str]:
        """Those that have an affix. Some may come twice, or equal the stem."""
        forms = [start + ending for start, endings in self._batches(stem, flags) for ending in endings]
        return [form[::-1] for form in forms] if self._affixes.complex_prefixes else forms

    def exceeds(self, stems: Iterable[tuple[str, Flags]], limit: int) -> bool:
        """Whether they have more forms than that. The forms are counted without being written out."""
        counts = (len(endings) for stem, flags in stems for _, endings in self._batches(stem, flags))
        return any(total > limit for total in accumulate(counts))

    def leaves_unchanged(self, stem: str, flags: Flags) -> bool:
        """Whether an empty affix makes a word of the stem, as it does of most French ones."""
        word = stem[::-1] if self._affixes.complex_prefixes else stem
        batches = self._batches(stem, flags, self._unchanging)
        return any(start + ending == word for start, endings in batches for ending in endings)

    def _batches(self, stem: str, flags: Flags, among: RuleSet = -1) -> Iterator[_Batch]:
        stem = stem[::-1] if self._affixes.complex_prefixes else stem
        prefix_flags, bare_prefixes, own, suffixes = self._paradigm(flags)
        if bare_prefixes:
            yield from self._prefixed(stem, bare_prefixes)
        if not suffixes:
            return
        fitting = self._suffixes.fitting(stem[::-1], suffixes & among)
        yield from self._suffixed(stem, self._endings(fitting, fitting & own, prefix_flags, None))
        if continued := fitting & self._continued:
            for first in self._suffixes.listed(continued):
                word = stem[: len(stem) - len(first.strip)] + first.add
                seconds = self._paradigm(first.affix_class.continuation).own_suffixes
                seconds = self._suffixes.fitting(word[::-1], seconds & among)
                own_seconds = seconds if first.affix_class.flag in flags else 0
                yield from self._suffixed(
                    word, self._endings(seconds, own_seconds, prefix_flags, first.affix_class)
                )

    def _suffixed(self, word: str, groups: list[_Endings]) -> Iterator[_Batch]:
        reach = self._prefixes.reach
        for stripped, prefixes, texts in groups:
            start = word[: len(word) - stripped]
            if prefixes == _ONLY_NO_PREFIX:
                yield start, texts
            elif len(start) >= reach:
                for _, strip, add, _ in self._prefixes_at(start[:reach], prefixes):
                    yield add + start[len(strip) :], texts
            else:
                # So little is left of the word that its ending can decide which prefixes fit.
                for text in texts:
                    yield from self._prefixed(start + text, prefixes)

    def _prefixed(self, word: str, prefixes: RuleSet) -> list[_Batch]:
        fitting = self._prefixes_at(word[: self._prefixes.reach], prefixes)
        return [(rule.add + word[len(rule.strip) :], ("",)) for rule in fitting]

    def _prefixes_fitting(self, edge: str, prefixes: RuleSet) -> list[Rule]:
        return self._prefixes.listed(self._prefixes.fitting(edge, prefixes))

    def _paradigm_of(self, flags: Flags) -> _Paradigm:
        prefix_flags, own = flags & self._prefixes.flags, self._suffixes.flagged(flags)
        prefixes = self._prefixes.listed(self._prefixes.flagged(prefix_flags)) if prefix_flags else []
        brought = self._mutual.union(*(rule.affix_class.continuation for rule in prefixes))
        bare = self._prefixes_with(prefix_flags, (), True)
        return _Paradigm(prefix_flags, bare, own, own | self._suffixes.flagged(brought))

    def _grouped(
        self, suffixes: RuleSet, own: RuleSet, prefix_flags: Flags, first: AffixClass | None
    ) -> list[_Endings]:
        """`own` are the suffixes that need no prefix to bring them. They follow `first`, if there is one."""
        groups: dict[tuple[int, RuleSet], dict[str, None]] = defaultdict(dict)
        for is_own, some in ((True, own), (False, suffixes ^ own)):
            for affix_class, strip, add, _ in self._suffixes.listed(some) if some else ():
                classes = (first, affix_class) if first else (affix_class,)
                if prefixes := self._prefixes_with(prefix_flags, classes, is_own):
                    groups[len(strip), prefixes][add] = None
        return [_Endings(stripped, prefixes, list(texts)) for (stripped, prefixes), texts in groups.items()]

    def _prefixes_allowed(self, flags: Flags, suffixes: tuple[AffixClass, ...], is_own: bool) -> RuleSet:
        """For a stem with these prefix flags and suffixes. `is_own` says if it has the first one's flag."""
        offered = self._prefixes.flagged(flags.union(*(suffix.continuation for suffix in suffixes)))
        allowed = bitset(
            number
            for number in members(offered)
            if self._goes_with(self._prefixes.rules[number].affix_class, flags, suffixes, is_own)
        )
        return allowed | (_ONLY_NO_PREFIX if suffixes and is_own and self._is_complete(*suffixes) else 0)

    def _is_complete(self, first: AffixClass, second: AffixClass | None = None) -> bool:
        """Whether affixes at one end of a word make a form with none at the other."""
        affixes = self._affixes
        lacking = (affixes.only_in_compound, affixes.circumfix, None if second else affixes.needs_affix)
        return first.continuation.isdisjoint(lacking)

    def _goes_with(
        self, prefix: AffixClass, flags: Flags, suffixes: tuple[AffixClass, ...], is_own: bool
    ) -> bool:
        if not suffixes:
            return self._is_complete(prefix)
        affixes, first, last = self._affixes, suffixes[0], suffixes[-1]
        if not (prefix.crosses and last.crosses):
            return False
        if len(suffixes) == 2 and prefix.flag in last.continuation:
            return is_own and self._is_complete(first, last)
        if len(suffixes) == 1 and (
            affixes.only_in_compound in prefix.continuation
            or affixes.needs_affix in prefix.continuation & first.continuation
        ):
            return False
        return (
            first.crosses
            and (is_own or first.flag in prefix.continuation)
            and (prefix.flag in flags or prefix.flag in first.continuation)
            and affixes.circumfix not in prefix.continuation ^ first.continuation
            and affixes.only_in_compound not in first.continuation
        )


def _mirrored(rule: Rule) -> Rule:
    return Rule(rule.affix_class, rule.strip[::-1], rule.add[::-1], rule.condition[::-1])
