"""The index against its plain twin: spell each word by itself, and scan with a regex."""

import unicodedata

import numpy as np
import pytest
import regex
from hypothesis import given, reject, settings
from hypothesis import strategies as st

import filippine
from filippine.decoding import document
from filippine.lexicon import bit_planes, loader
from filippine.lexicon.regex_search import RegexSearch
from filippine.spelling.speller import speller_for
from filippine_models.rules import Rules
from tests.support import lines

PIECES = [*"abAijIJchäßé -'", "ĳ", "e\u0301", "q\u0301", "bijou", "क्ष", "한", "\u200d", "ﬁ"]
words = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join)
word_lists = st.lists(words, max_size=25).map(lambda texts: [*texts, "ab"])


def scan(entries, excluded, speller, template, breaks):
    pattern = regex.compile("".join(f"{regex.escape(cell)}/" if cell else "[^/]+/" for cell in template))
    barred = set(map(speller.cells, excluded))
    found = {}
    for word in entries:
        cells, own_breaks = speller.spell(word)
        found.setdefault(cells, None)
        if (
            pattern.fullmatch("/".join([*cells, ""]))
            and set(breaks) <= set(own_breaks)
            and cells not in barred
        ):
            found[cells] = found[cells] or unicodedata.normalize("NFC", word).strip()
    return tuple(filter(None, found.values()))


@pytest.mark.parametrize("cached", [False, True])
@settings(max_examples=settings().max_examples // 3)
@given(
    st.lists(word_lists, min_size=1, max_size=2),
    word_lists,
    st.sampled_from([None, "nl", "de", "cs"]),
    st.randoms(),
)
def test_the_index_equals_a_plain_scan(monkeypatch, cached, lists, excluded, lang, chance):
    monkeypatch.setattr(document, "BLOCK_BYTES", 40)
    monkeypatch.setattr(loader, "SMALLEST_CACHED_BYTES", 0)
    speller, entries = speller_for(Rules(lang)), [word for texts in lists for word in texts]
    excluded = excluded if chance.random() < 0.3 else []
    cells, breaks = speller.spell(chance.choice([word for word in entries if speller.cells(word)]))
    template = [cell if chance.random() < 0.3 else None for cell in cells]
    breaks = [at for at in breaks if chance.random() < 0.5]
    row = "".join(" " * (at in breaks) + (f"[={cell}]" if cell else ".") for at, cell in enumerate(template))
    for _ in range(1 + cached):
        lexicon = filippine.Lexicon(*lists, exclude=excluded, repair=False, cache=cached)
        found = filippine.match(row, lexicon, lang=lang, digraphs=speller.digraphs)
        assert found.words == scan(entries, excluded, speller, template, breaks)


@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1),
    st.sampled_from([0, 0x9E3779B97F4A7C15]),
)
def test_duplicates_are_found_even_when_every_hash_clashes(monkeypatch, rows, mixer):
    monkeypatch.setattr(bit_planes, "_MIXER", np.uint64(mixer))
    assert bit_planes._first_equals(np.array(rows, np.uint64)).tolist() == list(map(rows.index, rows))


regex_parts = st.sampled_from(
    [
        *"abß.*+?|^$() ",
        "(?:",
        "[^a]",
        "[a-c]",
        r"\s",
        r"\b",
        r"\w",
        r"\1",
        "{2}",
        "{e}",
        "(?=a)",
        "(?<![^b])",
        "(?![^a])",
    ]
)


@given(st.lists(regex_parts, max_size=5).map("".join), st.lists(st.text("aAbß -", max_size=3).map(str.strip)))
def test_a_regex_scan_of_many_words_equals_one_word_at_a_time(pattern, texts):
    try:
        plain = regex.compile(pattern, regex.IGNORECASE)
    except regex.error:
        reject()
    expected = [at for at, text in enumerate(texts) if text and plain.fullmatch(text)]
    assert RegexSearch(pattern).matching(texts, lambda: None) == expected


def test_an_alphabet_that_outgrows_a_byte_halfway(monkeypatch):
    monkeypatch.setattr(document, "BLOCK_BYTES", 500)
    listed = ["ab", *(chr(0x4E00 + n) + chr(0x4E00 + n % 7) for n in range(3000))]
    lexicon = filippine.Lexicon(listed)
    assert filippine.match(".丁", lexicon).words == tuple(word for word in listed if word[1] == "丁")
    assert filippine.match("a.", lexicon).words == ("ab",)
    assert filippine.match("[1][1]", lexicon).count == 7


def test_a_list_large_enough_for_threads():
    listed = [
        f"{n:06}".translate(str.maketrans("0123456789", "klmnopqrsż")) * (1 + n % 2) for n in range(120_000)
    ]
    assert filippine.match("l.ż..k", lines(*listed)).words == tuple(
        filter(regex.compile("l.ż..k").fullmatch, listed)
    )
