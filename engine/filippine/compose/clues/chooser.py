"""Choose the spelling and the clue that a word is printed with. A clue stays with its own spelling."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from filippine.compose.clues.spoilers import gives_away, mentions, telling_parts
from filippine.compose.clues.thesaurus_clues import ThesaurusClues
from filippine.compose.requirements import Cells, PlacedWord, Requirements
from filippine.compose.words.sampler import is_built_in
from filippine.lexicon.merged_index import MergedIndex
from filippine.meaning.thesaurus import key_of
from filippine.spelling.speller import APOSTROPHES, SIGNS, without_accents
from filippine_models.entry import Entry

_PINNED = "<pinned>"
"""The source of a word that no list has."""


class ClueChooser:
    def __init__(self, index: MergedIndex, thesaurus_clues: ThesaurusClues) -> None:
        self._index = index
        self._thesaurus_clues = thesaurus_clues
        self._used: set[str] = set()
        self._hidden: list[Cells] = []
        self.note_used(entry.clue for entry in index.excluded_clues())

    def note_used(self, clues: Iterable[str | None]) -> None:
        self._used.update(key_of(clue) for clue in clues if clue)

    def hide(self, requirements: Requirements, answers: Iterable[Cells]) -> None:
        """From now on, keep the secret and these answers out of the clues."""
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

    def clues_for(self, word: str) -> list[str]:
        """The thesaurus adds its own even where the lists have one."""
        variants = self._variants_of_typed(word)
        listed = [variant.clue for variant in variants if variant.clue]
        return list(dict.fromkeys([*listed, *self._thesaurus_clues.clues(variants[0].word)]))

    def variants(self, entry: Entry) -> list[Entry]:
        """The spellings and clues that a word could be printed with, best first."""
        return self._ranked(self._listed(entry.cells) or [entry], entry)

    def _variants_of_typed(self, word: str) -> list[Entry]:
        cells, breaks = self._index.speller.spell(word)
        typed, listed = Entry(word, cells, _PINNED, 0), self._listed(cells)
        alike = [entry for entry in listed if entry.word == word]
        alike = alike or [entry for entry in listed if key_of(entry.word) == key_of(word)]
        # Accents and spaces that were typed are meant, but those that were left out may not be.
        if not alike and not breaks and without_accents(word) == word:
            alike = listed
        return self._ranked(alike or [typed], typed)

    def _use_best(self, variants: list[Entry]) -> Entry:
        self.note_used([variants[0].clue])
        return variants[0]

    def _mentions_hidden_word(self, entry: Entry) -> bool:
        """Whether its clue mentions a hidden word other than itself."""
        others = (cells for cells in self._hidden if cells != entry.cells)
        return mentions(entry.clue or "", others, self._index.speller)

    def _is_from_a_thesaurus(self, entry: Entry) -> bool:
        is_listed = any(listed.clue == entry.clue for listed in self._listed(entry.cells))
        return not is_listed and self._thesaurus_clues.could_have_written(entry.word, entry.clue or "")

    def _listed(self, cells: Cells) -> list[Entry]:
        return [entry for listed in self._index.lists for entry in listed.entries_with(cells)]

    def _ranked(self, entries: list[Entry], meant: Entry) -> list[Entry]:
        def oddness(entry: Entry) -> tuple[bool, bool, bool]:
            has_marks = any(character in APOSTROPHES + SIGNS for character in entry.word)
            return has_marks, entry.word != entry.word.lower(), key_of(entry.word) != key_of(meant.word)

        def weakness(entry: Entry) -> tuple[bool, bool, bool]:
            clue = entry.clue or ""
            return (
                gives_away(clue, entry.word, self._index.speller),
                self._mentions_hidden_word(entry),
                key_of(clue) in self._used,
            )

        # The built-in lists have lost their capitals, so their spelling is no sign of a plain word.
        own = [entry for entry in entries if not is_built_in(entry.source)]
        entries = sorted(own, key=oddness) or [self._respelled(min(entries, key=oddness), meant)]
        variants = [entry for entry in entries if entry.clue]
        if not variants:
            clues = self._thesaurus_clues.clues(entries[0].word, self._hidden)
            variants = [replace(entries[0], clue=clue) for clue in clues]
        return sorted(variants, key=weakness) or entries[:1]

    def _respelled(self, entry: Entry, meant: Entry) -> Entry:
        return replace(entry, word=meant.word) if key_of(entry.word) == key_of(meant.word) else entry
