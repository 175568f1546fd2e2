"""Choose the spelling and the clue that a word is printed with. A clue stays with its own spelling.

The user's own words get no clue from us unless the user asks: only they know that their John is a brother.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Literal

from filippine.compose.clues.spoilers import gives_away, mentions, telling_parts, with_secrets_blanked
from filippine.compose.clues.thesaurus_clues import ThesaurusClues
from filippine.compose.requirements import Cells, PlacedWord, Requirements
from filippine.compose.words.built_in import BuiltInWords
from filippine.compose.words.familiar import FamiliarWord, FamiliarWords
from filippine.lexicon.merged_index import MergedIndex
from filippine.meaning.thesaurus import key_of
from filippine.reading.sources import is_built_in
from filippine.spelling.speller import APOSTROPHES, SIGNS, without_accents
from filippine_models.entry import Entry
from filippine_models.making import Clue, ClueOrigin

PINNED = "<pinned>"
"""The source of a word that no list has."""


class ClueChooser:
    def __init__(
        self,
        index: MergedIndex,
        built_in: BuiltInWords,
        thesaurus_clues: ThesaurusClues,
        familiar: Callable[[], FamiliarWords | None] | None,
        asked: Literal["built-in", "thesaurus"] | None,
    ) -> None:
        """`familiar` is set if there is a thesaurus. `asked` is where the user's own words get a clue."""
        self._index = index
        self._built_in = built_in
        self._familiar = familiar
        self._asked = asked
        self._secrets: list[Cells] = []
        self._own_pins: set[str] = set()
        self.blanked: set[str] = set()
        """The clues that have been given dots in place of the secret."""
        self._thesaurus_clues = thesaurus_clues
        self._used: set[str] = set()
        self._hidden: list[Cells] = []
        self.note_used(entry.clue for entry in index.excluded_clues())

    def note_used(self, clues: Iterable[str | None]) -> None:
        self._used.update(key_of(clue) for clue in clues if clue)

    def hide(self, requirements: Requirements, answers: Iterable[Cells]) -> None:
        """From now on, keep the secret and these answers out of the clues."""
        self._secrets = [sum(words, ()) for words in requirements.secrets]
        self._hidden = [*telling_parts(requirements.secrets), *answers]

    def assign_clues(
        self, words: Mapping[int, PlacedWord], requirements: Requirements
    ) -> dict[int, PlacedWord]:
        """Each row in the best way to print it. A settled row changes only to keep another word hidden."""
        self.hide(requirements, (word.entry.cells for word in words.values()))
        clued = {}
        for row, word in sorted(words.items()):
            entry = word.entry
            if row in requirements.open_rows:
                entry = self._use_best(self.variants(entry))
            elif row in requirements.pins and self._mentions_hidden_word(entry):
                entry = self.pinned(entry.word)
            elif self._mentions_hidden_word(entry) and self._is_from_a_thesaurus(entry):
                entry = replace(entry, clue=self.pinned(entry.word).clue)
            clued[row] = word._replace(entry=entry)
        return clued

    def pinned(self, word: str) -> Entry:
        """The best way to print a word, among those that agree with what was typed."""
        return self._use_best(self._variants_of_typed(word))

    def clues_for(self, word: str) -> list[Clue]:
        """All that are on offer: those of the user's lists, the built-in one, and a thesaurus's."""
        typed, alike = self._spellings_of(word)
        entries = sorted(alike, key=lambda entry: _oddness(entry, typed))
        own = [entry for entry in entries if entry.clue and not is_built_in(entry.source)]
        own.sort(key=lambda entry: gives_away(entry.clue or "", entry.word, self._index.speller))
        spelling = next((entry.word for entry in (*own, *entries) if not is_built_in(entry.source)), word)
        ours = self._built_in.find(spelling)
        clues = [
            *(Clue.of(entry.clue or "", "own") for entry in own),
            *([Clue.of(ours.clue, "built-in")] if ours else []),
            *(Clue.of(text, "thesaurus") for text in self._thesaurus_clues.clues(spelling)),
        ]
        return list(dict.fromkeys(clues))

    def is_own(self, word: str) -> bool:
        return word in self._own_pins or self._built_in.is_the_users(self._index.speller.cells(word))

    def origin_of(self, word: str, clue: str) -> ClueOrigin:
        """A clue that we could not have given is the user's own."""
        listed = self._listed(self._index.speller.cells(word))
        if any(entry.clue == clue and not is_built_in(entry.source) for entry in listed):
            return "own"
        if (ours := self._built_in.find(word)) and ours.clue == clue:
            return "built-in"
        return "thesaurus" if self._thesaurus_clues.could_have_written(word, clue) else "own"

    def variants(self, entry: Entry) -> list[Entry]:
        """The spellings and clues that a word could be printed with, best first."""
        is_own = self._built_in.is_the_users(entry.cells)
        return self._ranked(self._listed(entry.cells) or [entry], entry, is_own=is_own)

    def _variants_of_typed(self, word: str) -> list[Entry]:
        typed, alike = self._spellings_of(word)
        has_a_clue = any(entry.clue and not is_built_in(entry.source) for entry in alike)
        is_own = has_a_clue or not self._could_have_been_offered(typed)
        variants = self._ranked(alike, typed, is_own=is_own)
        if is_own:
            self._own_pins.add(variants[0].word)
        return variants

    def _could_have_been_offered(self, typed: Entry) -> bool:
        """Whether a pinned word is one of ours. A capital that we would not write makes it a name."""
        if self._built_in.is_the_users(typed.cells) or not self._listed(typed.cells):
            return False
        known: Entry | FamiliarWord | None = self._built_in.entry(typed.cells)
        if known is None and self._familiar and (familiar := self._familiar()):
            known = familiar.find(typed.cells)
        return known is not None and (typed.word.isupper() or typed.word in (known.word, known.word.lower()))

    def _spellings_of(self, word: str) -> tuple[Entry, list[Entry]]:
        """What was typed, and the entries that agree with it."""
        cells, breaks = self._index.speller.spell(word)
        typed, listed = Entry(word, cells, PINNED, 0), self._listed(cells)
        alike = [entry for entry in listed if entry.word == word]
        alike = alike or [entry for entry in listed if key_of(entry.word) == key_of(word)]
        # Accents and spaces that were typed are meant, but those that were left out may not be.
        if not alike and not breaks and without_accents(word) == word:
            alike = listed
        return typed, alike or [typed]

    def _use_best(self, variants: list[Entry]) -> Entry:
        self.note_used([variants[0].clue])
        return variants[0]

    def _mentions_hidden_word(self, entry: Entry) -> bool:
        """Whether its clue mentions a hidden word other than itself."""
        others = (cells for cells in self._hidden if cells != entry.cells)
        return mentions(entry.clue or "", others, self._index.speller)

    def _is_from_a_thesaurus(self, entry: Entry) -> bool:
        return self.origin_of(entry.word, entry.clue or "") == "thesaurus"

    def _listed(self, cells: Cells) -> list[Entry]:
        return self._index.entries_with(cells)

    def _ranked(self, entries: list[Entry], meant: Entry, *, is_own: bool) -> list[Entry]:
        def oddness(entry: Entry) -> tuple[bool, bool, bool]:
            return _oddness(entry, meant)

        def weakness(entry: Entry) -> tuple[bool, bool, bool]:
            clue = entry.clue or ""
            return (
                gives_away(clue, entry.word, self._index.speller),
                self._mentions_hidden_word(entry),
                key_of(clue) in self._used,
            )

        # wordfreq's lists have lost their capitals, so their spelling is no sign of a plain word.
        own = [entry for entry in entries if not is_built_in(entry.source)]
        entries = sorted(own, key=oddness) or [self._respelled(min(entries, key=oddness), meant)]
        variants = [entry for entry in entries if entry.clue and own] or self._with_our_clues(
            entries[0], meant, is_own=is_own
        )
        return list(map(self._blanked, sorted(variants, key=weakness))) or [replace(entries[0], clue=None)]

    def _with_our_clues(self, entry: Entry, meant: Entry, *, is_own: bool) -> list[Entry]:
        """The built-in clue, or else those of a thesaurus."""
        if is_own and self._asked == "built-in":
            found = self._built_in.find(entry.word)
            return [replace(entry, clue=found.clue)] if found else []
        if is_own and self._asked is None:
            return []
        ours = None if is_own else self._built_in.entry(entry.cells)
        if ours and (meant.source != PINNED or ours.word.casefold() == entry.word.casefold()):
            return [ours]
        return [replace(entry, clue=clue) for clue in self._thesaurus_clues.clues(entry.word, self._hidden)]

    def _blanked(self, entry: Entry) -> Entry:
        clue = with_secrets_blanked(entry.clue or "", self._secrets, self._index.speller)
        if clue != entry.clue:
            self.blanked.add(clue)
        return replace(entry, clue=clue)

    def _respelled(self, entry: Entry, meant: Entry) -> Entry:
        return replace(entry, word=meant.word) if key_of(entry.word) == key_of(meant.word) else entry


def _oddness(entry: Entry, meant: Entry) -> tuple[bool, bool, bool]:
    has_marks = any(character in APOSTROPHES + SIGNS for character in entry.word)
    return has_marks, entry.word != entry.word.lower(), key_of(entry.word) != key_of(meant.word)
