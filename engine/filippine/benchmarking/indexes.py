"""Index a list and random parts of it, and time that. The cache is neither read nor written."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from filippine.benchmarking.generator import ROWS, seeded
from filippine.cache import SectionStore
from filippine.decoding.lines import Array
from filippine.inputs.word_lists import Lexicon, loader_of, required_index
from filippine.lexicon.list_index import ListIndex, read_summary
from filippine.lexicon.loader import IndexLoader, LoadOptions, Progress
from filippine.lexicon.merged_index import MergedIndex
from filippine.reading.opening import Values
from filippine.spelling.speller import speller_for
from filippine_models.rules import Rules

FRACTIONS = (0.01, 0.1)

_SECONDS_THAT_DWARF_IMPORTS = 2


@dataclass(frozen=True, eq=False)
class TimedIndex:
    listed: ListIndex
    rules: Rules
    seconds: float
    fraction: float

    @property
    def words(self) -> int:
        return sum(self.listed.sizes.values())

    @property
    def size(self) -> int:
        return sum(map(len, self.listed.stored.sections.values()))

    def opened(self) -> MergedIndex:
        """With nothing looked up yet. What searches add to it is freed with it."""
        listed, speller = self.listed, speller_for(self.rules)
        return MergedIndex(
            [ListIndex(listed.name, listed.summary, listed.stored, speller)], [], speller, None
        )

    def __reduce__(self) -> tuple[object, ...]:
        """A worker gets the index itself, since the list may have come through a pipe."""
        sections = {name: bytes(section) for name, section in self.listed.stored.sections.items()}
        return _from_sections, (sections, self.listed.name, self.rules, self.seconds, self.fraction)


def index_afresh(loader: IndexLoader, rules: Rules, progress: Progress | None) -> tuple[MergedIndex, float]:
    """The index, and the seconds that it took."""
    fresh = IndexLoader(loader.lists, [], LoadOptions(loader.reading, cached=False, progress=progress))
    started = time.perf_counter()
    return required_index(fresh, rules), time.perf_counter() - started


def index_whole(loader: IndexLoader, rules: Rules, progress: Progress) -> tuple[MergedIndex, float]:
    """A quick list is indexed twice, since the first time also pays for importing the code that reads it."""
    index, seconds = index_afresh(loader, rules, progress)
    if seconds < _SECONDS_THAT_DWARF_IMPORTS:
        seconds = min(seconds, index_afresh(loader, rules, None)[1])
    return index, seconds


def parts_of(whole: TimedIndex, seed: int) -> Iterator[TimedIndex]:
    """Each lies within the next. One that cannot fill a puzzle is left out."""
    firsts, repeats = entry_numbers(whole.listed)
    # numpy promises to keep the sequence of this generator, and not of its newer ones.
    shuffled = np.random.RandomState(seeded(seed, "parts").below(2**32)).permutation(firsts)
    for fraction in FRACTIONS:
        chosen = shuffled[: round(fraction * len(firsts))]
        if len(chosen) >= ROWS:
            numbers = np.sort(np.concatenate([chosen, repeats[np.isin(repeats[:, 0], chosen), 1]]))
            lexicon = Lexicon(_entries(whole.listed, numbers), repair=False)
            index, seconds = index_afresh(loader_of(lexicon), whole.rules, None)
            yield TimedIndex(index.lists[0], whole.rules, seconds, fraction)


def entry_numbers(listed: ListIndex) -> tuple[Array, Array]:
    """The first entry of each word; and for each later entry, a row with the word's first and itself."""
    by_length = [listed.of_length(length) for length in listed.sizes]
    firsts = np.concatenate([np.asarray(words.lines(), np.intp) for words in by_length])
    return firsts, np.concatenate([np.array(words.repeats(), np.intp).T for words in by_length])


def _entries(listed: ListIndex, numbers: Array) -> Values:
    words: list[str] = []
    for first, run in listed.words():
        start, stop = np.searchsorted(numbers, [first, first + len(run)])
        words += (run[at].strip() for at in (numbers[start:stop] - first).tolist())
    clues = listed.texts("clues")
    if not (clues or listed.scored):
        return words
    return [
        (word, clues[number - 1] if clues else None, listed.score(number))
        for word, number in zip(words, numbers.tolist(), strict=True)
    ]


def _from_sections(
    sections: dict[str, bytes], name: str, rules: Rules, seconds: float, fraction: float
) -> TimedIndex:
    stored = SectionStore({key: memoryview(section) for key, section in sections.items()})
    listed = ListIndex(name, read_summary(stored), stored, speller_for(rules))
    return TimedIndex(listed, rules, seconds, fraction)
