"""Suggest secrets that some words can spell."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import NamedTuple

from filippine.compose.built_in_lists import with_built_in_lists
from filippine.compose.context import MakingContext
from filippine.compose.languages import language, language_of
from filippine.compose.phrase import phrase_of
from filippine.compose.requirements import UNBOUNDED, Cells, Need, Window, in_a_column
from filippine.compose.rng import StableRandom
from filippine.compose.words.built_in import SUITABLE_LEVELS, shared_topic
from filippine.compose.words.matching import RowMatching
from filippine.compose.words.sampler import Sampler, SampleSpec, is_picked_by_hand
from filippine.inputs.word_lists import Lexicon, loader_of, required_index
from filippine.lexicon.list_index import ListIndex
from filippine.meaning import built_in
from filippine.meaning.thesaurus import words_in
from filippine.reading.opening import WordSource
from filippine.spelling.rules import effective_rules, overridden, with_default_signs
from filippine_models.entry import Entry
from filippine_models.errors import OutOfTimeError
from filippine_models.making import Secrets, WordOptions
from filippine_models.rules import Difficulty, RuleOptions, Rules

_RAREST_SECRET = 3.0
"""A Zipf value. Solvers must know the secret when they see it."""
_SHORTEST_SECRET = 4
"""Many a shorter word of the web is an abbreviation, such as "yr"."""
_ENTRIES_THAT_SHOW_THE_LANGUAGE = 300
_NAMED_ON_FAILURE = 3
_SHARE_OF_A_LISTS_TOPIC = 0.25
_ROWS_OF_A_WORD = range(6, 13)
_ROWS_OF_A_SAYING = range(6, 19)
_ROWS_ON_A_PAGE = range(6, 26)
"""A saying on the topic is worth a longer puzzle than any other."""


class _SecretCandidate(NamedTuple):
    text: str
    letters: Cells


def find_secrets(
    lexicon: Lexicon, phrases: WordSource | None, limit: int, options: WordOptions, rules: RuleOptions
) -> Secrets:
    """The user's `phrases` get a place before anything else does."""
    chosen = overridden(Rules(), with_default_signs(rules))
    lexicon = with_built_in_lists(lexicon, {**options, "lang": chosen.lang}, wordfreq=False)
    index = required_index(loader_of(lexicon), chosen)
    # The difficulty is that of the secrets, and needs no word frequencies.
    context = MakingContext(lexicon, index, {**options, "difficulty": None})
    lang, own = _language(context), []
    if phrases is not None:
        (listed,) = required_index(loader_of(Lexicon(phrases, format="plain")), chosen).lists
        own = _typed(listed, context)
    found = _best_secrets(context, lang, own, limit, options.get("difficulty"))
    return Secrets(tuple(found), lang, index.describe(), effective_rules(chosen))


def a_few_secrets(context: MakingContext) -> list[str]:
    """For the message when a secret cannot be covered. A dictionary can spell too much for this to help."""
    if all(map(is_picked_by_hand, context.index.lists)):
        with suppress(OutOfTimeError):
            return _best_secrets(context, _language(context), [], _NAMED_ON_FAILURE, None)
    return []


def _best_secrets(
    context: MakingContext,
    lang: str | None,
    phrases: list[_SecretCandidate],
    limit: int,
    difficulty: Difficulty | None,
) -> list[str]:
    found: dict[Cells, str] = {}

    def take(group: list[_SecretCandidate], most: int) -> None:
        fresh = {secret.letters: secret for secret in reversed(group) if secret.letters not in found}
        spellable = _spellable(list(reversed(fresh.values())), context)
        found.update((each.letters, each.text) for each in islice(spellable, min(most, limit - len(found))))

    take(phrases, limit)
    # No group takes all the places, so that there is a choice of sayings and words.
    for group in _suggestions(context, lang, difficulty):
        take(group, (limit + 1) // 2)
        if len(found) >= limit:
            break
    if len(found) < limit:
        take(_real_words(context, lang), limit)
    return list(found.values())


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
    def words_with(need: Need, window: Window) -> list[Entry]:
        return list(sampler.draw(need, window))

    def can_spell(letters: Cells, window: Window) -> bool:
        # Most secrets fail on one letter, which is quicker to see than to match all the others.
        needs = in_a_column(letters)
        if any(len(words_with(need, window)) < needs.count(need) for need in needs):
            return False
        matching = RowMatching(dict(enumerate(needs)), window, [letters], clock)
        matching.fill_from(words_with)
        return not matching.empty_rows

    for secret in by_size:
        if 0 < len(secret.letters) <= size and any(can_spell(secret.letters, window) for window in windows):
            yield secret


def _suggestions(
    context: MakingContext, lang: str | None, difficulty: Difficulty | None
) -> Iterator[list[_SecretCandidate]]:
    """In groups, best first: what suits the topic or the user's words, then any saying or word of ours."""
    if lang not in built_in.LANGUAGES:
        return
    speller, levels = context.index.speller, SUITABLE_LEVELS[difficulty or "medium"]
    own, ours = _own_words(context), built_in.clued_words(lang)
    own_keys = {secret.text.casefold() for secret in own}
    known = [word for word in ours if word.word.casefold() in own_keys]
    topic = context.topic or shared_topic(known, _SHARE_OF_A_LISTS_TOPIC)

    def candidates(texts: Iterable[str], lengths: range) -> list[_SecretCandidate]:
        spelled = (_SecretCandidate(text, phrase_of(text, speller).letters) for text in texts)
        return [secret for secret in spelled if len(secret.letters) in lengths]

    sayings = [saying for saying in built_in.sayings(lang) if saying.level in levels]
    words = [word for word in ours if word.level in levels]
    yield candidates((saying.text for saying in sayings if topic in saying.topics), _ROWS_ON_A_PAGE)
    yield [secret for secret in own if len(secret.letters) >= _ROWS_OF_A_WORD.start]
    yield candidates((word.word for word in words if topic in word.topics), _ROWS_OF_A_WORD)
    for level in levels:
        yield candidates((saying.text for saying in sayings if saying.level == level), _ROWS_OF_A_SAYING)
    yield candidates((word.word for word in words), _ROWS_OF_A_WORD)


def _own_words(context: MakingContext) -> list[_SecretCandidate]:
    short_lists = filter(is_picked_by_hand, context.index.lists)
    return [secret for listed in short_lists for secret in _typed(listed, context)]


def _real_words(context: MakingContext, lang: str | None) -> list[_SecretCandidate]:
    """Of those as long, a word of the lists comes first, since it suits their subject."""
    found = _own_words(context)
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
