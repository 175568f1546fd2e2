"""Suggest secrets that some words can spell."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import NamedTuple

from filippine.compose.context import MakingContext
from filippine.compose.languages import language, language_of
from filippine.compose.phrase import phrase_of
from filippine.compose.requirements import UNBOUNDED, Cells, Window
from filippine.compose.rng import StableRandom
from filippine.compose.words.matching import RowMatching
from filippine.compose.words.sampler import Sampler, SampleSpec
from filippine.compose.words.supply import is_picked_by_hand
from filippine.inputs.word_lists import Lexicon, loader_of, required_index
from filippine.lexicon.list_index import ListIndex
from filippine.meaning.thesaurus import words_in
from filippine.reading.opening import WordSource
from filippine.spelling.rules import effective_rules, overridden, with_default_signs
from filippine_models.entry import Entry
from filippine_models.errors import OutOfTimeError
from filippine_models.making import Secrets, WordOptions
from filippine_models.rules import RuleOptions, Rules

_RAREST_SECRET = 3.0
"""A Zipf value. Solvers must know the secret when they see it."""
_SHORTEST_SECRET = 4
"""Many a shorter word of the web is an abbreviation, such as "yr"."""
_ENTRIES_THAT_SHOW_THE_LANGUAGE = 300
_NAMED_ON_FAILURE = 3


class _SecretCandidate(NamedTuple):
    text: str
    letters: Cells


def find_secrets(
    lexicon: Lexicon, phrases: WordSource | None, limit: int, options: WordOptions, rules: RuleOptions
) -> Secrets:
    """The user's `phrases` get a place before any word does."""
    chosen = overridden(Rules(), with_default_signs(rules))
    context = MakingContext(lexicon, required_index(loader_of(lexicon), chosen), options)
    found: list[_SecretCandidate] = []
    if phrases is not None:
        (listed,) = required_index(loader_of(Lexicon(phrases, format="plain")), chosen).lists
        found += islice(_spellable(_typed(listed, context), context), limit)
    lang = _language(context)
    seen = {secret.letters for secret in found}
    others = (secret for secret in _real_words(context, lang) if secret.letters not in seen)
    found += islice(_spellable(list(others), context), limit - len(found))
    found.sort(key=lambda secret: -len(secret.letters))
    return Secrets(
        tuple(secret.text for secret in found), lang, context.index.describe(), effective_rules(chosen)
    )


def a_few_secrets(context: MakingContext) -> list[str]:
    """For the message when a secret cannot be covered. A dictionary can spell too much for this to help."""
    if all(map(is_picked_by_hand, context.index.lists)):
        with suppress(OutOfTimeError):
            candidates = _real_words(context, _language(context))
            return [secret.text for secret in islice(_spellable(candidates, context), _NAMED_ON_FAILURE)]
    return []


def _spellable(secrets: list[_SecretCandidate], context: MakingContext) -> Iterator[_SecretCandidate]:
    """Those that the words can spell without the secret itself standing in a row, longest first."""
    index, clock, lengths = context.index, context.clock, context.lengths
    by_size = sorted(secrets, key=lambda secret: -len(secret.letters))
    most_rows = len(by_size[0].letters) if by_size else 0
    sampler = Sampler(index, SampleSpec(lengths, most_rows + 1), StableRandom(0), clock)
    longest = max(index.lengths, default=0)
    windows = list(context.requirements(()).windows(longest)) if context.width else [UNBOUNDED]
    size = sum(index.of_length(length).size for length in index.lengths if length in lengths)

    @cache
    def words_with(letter: str, window: Window) -> list[Entry]:
        return list(sampler.draw(letter, window))

    def can_spell(letters: Cells, window: Window) -> bool:
        # Most secrets fail on one letter, which is quicker to see than to match all the others.
        if any(len(words_with(letter, window)) < letters.count(letter) for letter in letters):
            return False
        matching = RowMatching(dict(enumerate(letters)), window, [letters], clock)
        matching.fill_from(words_with)
        return not matching.empty_rows

    for secret in by_size:
        if 0 < len(secret.letters) <= size and any(can_spell(secret.letters, window) for window in windows):
            yield secret


def _real_words(context: MakingContext, lang: str | None) -> list[_SecretCandidate]:
    """Of those as long, a word of the lists comes first, since it suits their subject."""
    short_lists = filter(is_picked_by_hand, context.index.lists)
    found = [secret for listed in short_lists for secret in _typed(listed, context)]
    familiar = context.familiar_in(lang) or ()
    shortest = min(_SHORTEST_SECRET, language(lang).pleasant.start)
    found += (
        _SecretCandidate(word.word, word.cells)
        for word in familiar
        if word.zipf >= _RAREST_SECRET and len(word.cells) >= shortest
    )
    first_with = {secret.letters: secret for secret in reversed(found)}
    return [secret for secret in found if first_with[secret.letters] is secret]


def _typed(listed: ListIndex, context: MakingContext) -> list[_SecretCandidate]:
    speller, texts = context.index.speller, dict.fromkeys(map(listed.word, listed.numbers()))
    return [_SecretCandidate(text, phrase_of(text, speller).printing_digits().letters) for text in texts]


def _language(context: MakingContext) -> str | None:
    """The one that was named, or else the one that a sample of the lists is in."""
    if context.lang:
        return context.lang
    entries = [entry for listed in context.index.lists for entry in _spread_over(listed)]
    return language_of([word for entry in entries for word in words_in(f"{entry.word} {entry.clue or ''}")])


def _spread_over(listed: ListIndex) -> list[Entry]:
    numbers = listed.numbers()
    return list(map(listed.entry, numbers[:: len(numbers) // _ENTRIES_THAT_SHOW_THE_LANGUAGE + 1]))
