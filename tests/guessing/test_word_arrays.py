from hypothesis import given, settings
from hypothesis import strategies as st

import filippine
from filippine.cache import CacheKey
from filippine.guessing.context import GuessContext
from filippine.guessing.words import word_arrays
from filippine.guessing.words.build_arrays import break_bits, keys_of_words, of_texts
from filippine.inputs.word_lists import loader_of
from filippine.solver.clock import Clock
from filippine.spelling.speller import speller_for

WORDS = st.lists(
    st.lists(st.sampled_from(["a", "É", "ij", "b a", "a-b", "क्ष"]), min_size=1, max_size=3).map("".join),
    min_size=1,
    max_size=8,
)
TEXTS = st.text("aijIİßÉe\u0301क्ष -'.Ã©\ufffd", max_size=6)


@settings(max_examples=settings().max_examples // 4)
@given(WORDS, WORDS, WORDS, st.sampled_from([None, "nl"]))
def test_the_arrays_of_some_lists_have_their_words_as_if_spelled_one_by_one(first, second, barred, lang):
    speller = speller_for(filippine.Rules(lang=lang))
    context = GuessContext(speller, Clock(None), cached=False)
    index = loader_of(filippine.Lexicon(first, second, exclude=barred)).index(speller)
    expected = {}
    for word in first + second:
        cells, breaks = speller.spell(word)
        if cells not in map(speller.cells, barred):
            text, key, bits = expected.get(cells, (word, context.key(word), 0))
            expected[cells] = text, key, bits | break_bits(breaks)

    assert words_of(word_arrays.of_index(index, context)) == expected


@settings(max_examples=settings().max_examples // 4)
@given(st.lists(TEXTS, max_size=6), st.sampled_from([None, "nl", "de", "tr"]))
def test_texts_are_spelled_in_bulk_as_they_are_one_by_one(texts, lang):
    context = GuessContext(speller_for(filippine.Rules(lang=lang)), Clock(None), cached=False)
    assert keys_of_words(texts, context).tolist() == [context.key(text) for text in texts]

    expected = {}
    for text in texts:
        cells, breaks = context.speller.spell(text)
        if cells:
            expected.setdefault(cells, (text, context.key(text), break_bits(breaks)))
    made = word_arrays.WordArrays(CacheKey("texts", ()), lambda: of_texts("texts", texts, context), context)
    assert words_of(made) == expected


def words_of(made):
    found = {}
    for length in made.lengths:
        for at, (letters, record) in enumerate(zip(made.cells(length), made.records(length), strict=True)):
            cells = tuple(made.alphabet[letter] for letter in letters)
            found[cells] = made.text(length, at), record["key"], record["breaks"]
    return found
