from hypothesis import given, settings
from hypothesis import strategies as st

import filippine
from filippine.guessing.context import GuessContext
from filippine.guessing.words import word_arrays
from filippine.guessing.words.build_arrays import break_bits
from filippine.inputs.word_lists import loader_of
from filippine.solver.clock import Clock
from filippine.spelling.speller import speller_for

WORDS = st.lists(
    st.lists(st.sampled_from(["a", "É", "ij", "b a", "a-b", "क्ष"]), min_size=1, max_size=3).map("".join),
    min_size=1,
    max_size=8,
)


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

    made, found = word_arrays.of_index(index, context), {}
    for length in made.lengths:
        for at, (letters, record) in enumerate(zip(made.cells(length), made.records(length), strict=True)):
            cells = tuple(made.alphabet[letter] for letter in letters)
            found[cells] = made.text(length, at), record["key"], record["breaks"]
    assert found == expected
