"""Find secrets that a list can spell."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from filippine.compose.requirements import UNBOUNDED, Cells, Requirements, Window
from filippine.compose.rng import StableRandom
from filippine.compose.words.matching import RowMatching
from filippine.compose.words.sampler import Sampler, SampleSpec
from filippine.lexicon.merged_index import MergedIndex
from filippine.solver.clock import Clock
from filippine_models.entry import Entry


class SecretCandidate(NamedTuple):
    text: str
    letters: Cells


def spellable(
    secrets: Iterable[SecretCandidate], index: MergedIndex, limits: Requirements, clock: Clock
) -> Iterator[SecretCandidate]:
    """Those that can be spelled without standing in a row themselves, longest first.

    `limits` gives the lengths and the width.
    """
    by_size = sorted(secrets, key=lambda secret: -len(secret.letters))
    most_rows = len(by_size[0].letters) if by_size else 0
    sampler = Sampler(index, SampleSpec(limits.lengths, most_rows + 1), StableRandom(0), clock)
    windows = list(limits.windows(max(index.lengths, default=0))) if limits.width else [UNBOUNDED]
    size = sum(index.of_length(length).size for length in index.lengths if length in limits.lengths)

    @cache
    def words_with(letter: str, window: Window) -> list[Entry]:
        return list(sampler.draw(letter, window))

    def can_spell(letters: Cells, window: Window) -> bool:
        # Most secrets fail on one letter, which is quicker to see than to seat all the others.
        if any(len(words_with(letter, window)) < letters.count(letter) for letter in letters):
            return False
        matching = RowMatching(dict(enumerate(letters)), window, [letters], clock)
        matching.fill_from(words_with)
        return not matching.empty_rows

    for secret in by_size:
        if 0 < len(secret.letters) <= size and any(can_spell(secret.letters, window) for window in windows):
            yield secret
