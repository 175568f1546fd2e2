"""Draft the grid of a scattered secret, or say why there is none."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice, permutations
from math import sqrt

from filippine.compose.clues.spoilers import telling_parts
from filippine.compose.context import MakingContext
from filippine.compose.grid import layout
from filippine.compose.phrase import Phrase
from filippine.compose.requirements import UNBOUNDED, Cells, Need, PlacedWord, Requirements, Window
from filippine.compose.scattered import cells, givers
from filippine.compose.scattered.word_search import Offer, WordSearch
from filippine.compose.words.coverage import length_remedies
from filippine.compose.words.matching import WordFinder
from filippine.compose.words.ranking import share_a_stem
from filippine.compose.words.replacement import too_wide
from filippine.compose.words.sampler import SPARE_WORDS, Sampler, SampleSpec
from filippine.limits import MAX_CELLS
from filippine.messages import Message, Remedy, message
from filippine_models.entry import Entry
from filippine_models.errors import InputError
from filippine_models.puzzle import Puzzle

_WORDS_FOR_EACH_LETTER = 30
"""How many of a source's best words to choose from. Those of a last resort are all taken."""
_LUCK = 2.0
"""How many letters' gain a seed may outweigh."""
_TRIES_FOR_A_NEW_VERSION = 3
_ANY_WORD = Need(at=())


def default_rows(size: int) -> int:
    """13 rows for 40 letters and 20 for 100: about half the cells then give a letter, and it fits a page."""
    return min(size, round(2 * sqrt(size)))


class ScatteredGrid:
    def __init__(
        self, rows: int | None, context: MakingContext, earlier: Collection[tuple[Cells, ...]]
    ) -> None:
        """`earlier` has the words of each other version."""
        self._rows = rows
        self._context = context
        self._earlier = earlier
        self._last_try: _Attempt

    def draft(self, phrase: Phrase, pins: Mapping[int, str], frame: Puzzle) -> Puzzle | None:
        context, size = self._context, len(phrase.letters)
        if self._rows and self._rows > size:
            raise InputError(message("compose.more_rows_than_letters", rows=self._rows, letters=size))
        rows = self._rows or min(size, max([default_rows(size), *pins]))
        for _ in range(_TRIES_FOR_A_NEW_VERSION):
            attempt = self._attempt(phrase, pins, rows)
            words = attempt.words()
            if (
                not words
                and not self._rows
                and (rows := attempt.rows_that_would_do() or rows) != attempt.rows
            ):
                words = (attempt := self._attempt(phrase, pins, rows)).words()
            if not words:
                return None
            if placed := self._new_order(words, attempt.requirements):
                clued = context.clue_chooser.assign_clues(placed, attempt.requirements)
                grid = layout.laid_out(list(clued.values()), frame, lined_up=False)
                return cells.with_secret(grid, phrase.letters, context.rng)
        return None

    def why_it_failed(self, *, may_print_missing: bool) -> Message:
        attempt, context = self._last_try, self._context
        letters, words = attempt.letters, attempt.all_words()
        if run := givers.bottleneck(letters, words):
            if wanted := [letter for letter in dict.fromkeys(letters) if not any(letter in w for w in words)]:
                cause = message("compose.letters_missing", letters=wanted)
            else:
                wanted = list(letters[run.start : run.stop])
                cause = message("compose.neighbours_scarce", run=context.index.speller.as_word(wanted))
            remedies = [*self._limits_to_lift(wanted), *[Remedy("print_missing")] * may_print_missing]
        elif (rows := attempt.rows_that_would_do()) is None:
            cause, remedies = message("compose.pins_cannot_give"), []
        elif rows < attempt.rows:
            cause, remedies = message("compose.few_givers", count=rows), [Remedy("rows", str(rows))]
        else:
            cause, remedies = message("compose.few_rows", rows=attempt.rows), [Remedy("rows", str(rows))]
        return message("compose.not_covered", *remedies, cause=cause)

    def missing_letters(self, letters: Cells, pins: Mapping[int, str]) -> list[int]:
        """The indexes of those to print, so that there are words for the others."""
        sampler = self._sampler(self._context.lengths)
        window, speller = _window(self._context), self._context.index.speller
        # Three words with a letter are enough to keep it apart from both its neighbours.
        drawn = (
            entry.cells for each in set(letters) for entry in islice(sampler.draw(_having(each), window), 3)
        )
        words = list({*drawn, *map(speller.cells, pins.values())})
        left = list(range(len(letters)))
        while run := givers.bottleneck(tuple(letters[index] for index in left), words):
            del left[run[-1]]
        return [index for index in range(len(letters)) if index not in left]

    def _attempt(self, phrase: Phrase, pins: Mapping[int, str], rows: int) -> "_Attempt":
        context = self._context
        requirements = context.with_pins(context.requirements([_ANY_WORD] * rows, [phrase.word_cells]), pins)
        for row, entry in requirements.pins.items():
            if set(entry.cells).isdisjoint(phrase.letters):
                cause = message("compose.pin_gives_nothing")
                raise InputError(message("compose.cannot_pin", word=entry.word, row=row + 1, cause=cause))
        if context.width and not requirements.pins_fit(_window(context)):
            raise too_wide(context.width, max(map(len, requirements.taken)))
        use_counts = Counter(word for version in self._earlier for word in version)
        self._last_try = _Attempt(phrase.letters, requirements, context, use_counts)
        return self._last_try

    def _new_order(self, words: list[Entry], requirements: Requirements) -> dict[int, PlacedWord] | None:
        """The words in their rows, as no earlier version has them."""
        unpinned = self._context.rng.shuffled(words[len(requirements.pins) :])
        for order in permutations(unpinned):
            rows = sorted(
                {**requirements.pins, **dict(zip(requirements.open_rows, order, strict=True))}.items()
            )
            if tuple(entry.cells for _, entry in rows) not in self._earlier:
                return {row: PlacedWord(entry, ()) for row, entry in rows}
        return None

    def _limits_to_lift(self, letters: list[str]) -> Iterator[Remedy]:
        """Those that keep out a word with one of these letters."""
        context, sampler = self._context, self._sampler(range(1, MAX_CELLS + 1))
        words = [entry for letter in letters for entry in sampler.draw(_having(letter), UNBOUNDED)]
        yield from length_remedies(context.lengths, words)
        if not all(_ANY_WORD.admits(entry.cells, _window(context)) for entry in words):
            yield Remedy("width")

    def _sampler(self, lengths: range) -> Sampler:
        context = self._context
        return Sampler(context.index, SampleSpec(lengths, SPARE_WORDS), context.rng, context.clock)


class _Attempt:
    """The search for so many rows. It takes in one source of words after another, best first."""

    def __init__(
        self,
        letters: Cells,
        requirements: Requirements,
        context: MakingContext,
        use_counts: Mapping[Cells, int],
    ) -> None:
        self.letters = letters
        self.requirements = requirements
        self.rows = len(requirements.needs)
        self._context = context
        sample = SampleSpec(requirements.lengths, self.rows + SPARE_WORDS)
        self._supply = context.word_supply(requirements, sample, use_counts)
        self._spoilers = requirements.spoilers
        self._hidden = telling_parts(requirements.secrets)
        self._pinned = [self._offer(entry, 0, 0) for entry in requirements.pins.values()]
        self._offers: dict[Cells, Offer] = {}
        self._searches: list[WordSearch] = []

    def words(self) -> list[Entry] | None:
        """One for each row, the pinned ones first."""
        if givers.each_can_give(self.letters, self.requirements.taken):
            for search in self._widening_searches():
                self._searches.append(search)
                if len(chosen := search.words(self._pinned, self.rows) or ()) == self.rows:
                    return [offer.entry for offer in chosen]
        return None

    def all_words(self) -> list[Cells]:
        """Those that `words` has tried."""
        return list(dict.fromkeys([*self.requirements.taken, *self._offers]))

    def rows_that_would_do(self) -> int | None:
        """Once `words` has failed: as many as there are words for, or else the fewest with good words."""
        if not self._searches or givers.bottleneck(self.letters, self.all_words()):
            return None
        if chosen := self._searches[-1].words(self._pinned, self.rows):
            return len(chosen) if len(chosen) > max(self.requirements.pins, default=0) else None
        most = len(self.letters)
        for search in self._searches:
            if search.any_cover(self._pinned, most):
                return next(
                    rows for rows in range(self.rows + 1, most + 1) if search.any_cover(self._pinned, rows)
                )
        return None

    def _widening_searches(self) -> Iterator[WordSearch]:
        stages = self._supply.stages
        for stage, sources in enumerate(stages):
            for place, source in enumerate(sources):
                if self._take_in(self._draw(source, _WORDS_FOR_EACH_LETTER), stage, place):
                    yield self._search()
            if self._take_in(self._draw(sources[-1], None), stage, len(sources)):
                yield self._search()
        # A word of the secret is the very last resort.
        for entry in self._draw(self._supply.only(self._spoilers), None):
            self._offers[entry.cells] = self._offer(entry, len(stages), 0)
        yield self._search()

    def _draw(self, source: WordFinder, limit: int | None) -> Iterator[Entry]:
        for letter in dict.fromkeys(self.letters):
            yield from islice(source(_having(letter), _window(self._context)), limit)

    def _take_in(self, entries: Iterable[Entry], stage: int, place: int) -> bool:
        """Whether any was new."""
        known = len(self._offers)
        for entry in entries:
            if entry.cells not in self._offers and entry.cells not in self._spoilers:
                self._offers[entry.cells] = self._offer(entry, stage, place)
        return len(self._offers) > known

    def _offer(self, entry: Entry, stage: int, place: int) -> Offer:
        letters, rank = frozenset(entry.cells).intersection(self.letters), (place, *self._supply.rank(entry))
        return Offer(entry, letters, stage, rank, _LUCK * self._context.rng.random())

    def _search(self) -> WordSearch:
        return WordSearch(self.letters, list(self._offers.values()), self._goes_well, self._context.clock)

    def _goes_well(self, entry: Entry, others: list[Entry]) -> bool:
        near = [*self._spoilers, *(other.cells for other in others)]
        is_lookalike = any(share_a_stem(entry.cells, word) for word in near)
        return not is_lookalike and not self._supply.clashes(entry, others, self._hidden)


def _having(letter: str) -> Need:
    return Need(at=(), loose=(letter,))


def _window(context: MakingContext) -> Window:
    return next(context.requirements([_ANY_WORD]).windows(0))
