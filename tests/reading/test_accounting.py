"""Whatever a list holds, each line is accounted for, and no word is lost in silence."""

import csv
from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import filippine
from filippine import Text
from filippine.decoding import document
from filippine.decoding.lines import Lines
from filippine.reading.formats.delimited import Delimited
from filippine.reading.text import sample
from tests.reading.support import entries, question_in, read, slow_property
from tests.support import lines

FORMS = [
    "{word}", "{word},{clue}", "{word};{clue}", "{word}\t{clue}", "{word} - {clue}", "{word}: {clue}",
    "{word} = {clue}", "{n}. {word}", "• {word} – {clue}", "{word};{n}", '"{word}","{clue}"',
    '{word};"{clue}', "| {word} | {clue} |", "{word}:", ",{word},{clue}",
]  # fmt: skip
NOISE = ["", "  ", "# a comment", "word,clue", "Answer;Hint", "Week 3 of the term", "-----", ";;", "'"]
CLUES = ["It purrs", "A bird of the night, they say", "Which one hums?"]


@st.composite
def messy_lists(draw):
    """The lines of a list that mostly keeps to one form, and the word that each holds."""
    usual = draw(st.sampled_from(FORMS))
    forms = st.sampled_from([usual] * 30 + FORMS + NOISE)
    made = {}
    for n, form in enumerate(draw(st.lists(forms, min_size=1, max_size=12)), 1):
        word = "zo" + "abcdefghijklm"[n] * 2
        made[n] = (
            form.format(word=word, clue=draw(st.sampled_from(CLUES)), n=n),
            word if "{word}" in form else None,
        )
    return Text(lines(*(line for line, _ in made.values())), draw(st.sampled_from(["w.txt", "w.csv"]))), made


@slow_property
@given(messy_lists())
def test_every_line_is_accounted_for(monkeypatch, messy):
    monkeypatch.setattr("filippine.list_tools.inspect._LOOK_UP_SECONDS", 0)
    text, made = messy
    assume(any(word for _, word in made.values()))
    found = filippine.inspect(text)
    assert sum(found.account.values()) == found.lines == len(made)
    assert found.account.get("empty", 0) == sum(not line.strip() for line, _ in made.values())
    assert found.account.get("comment", 0) <= sum(line.startswith("#") for line, _ in made.values())


@slow_property
@given(messy_lists())
def test_a_word_that_was_dropped_or_changed_gives_a_warning(messy):
    text, made = messy
    lexicon = filippine.Lexicon(text)
    for line, (_, word) in made.items():
        if word:
            found = filippine.match(word, lexicon)
            is_entry = [entry.line for entry in found.entries] == [line]
            is_doubted = any(f", line {line}:" in warning for warning in found.warnings)
            assert is_entry or is_doubted or question_in(found), (line, text)


@slow_property
@given(messy_lists())
def test_a_line_means_the_same_wherever_a_block_ends(monkeypatch, messy):
    def reading():
        with suppress(filippine.InputError):
            found = read(messy[0])
            return list(found.entries), found.warnings

    whole = reading()
    with monkeypatch.context() as patch:
        patch.setattr(document, "BLOCK_BYTES", 20)
        patch.setattr("filippine.reading.reader._LINES_IN_A_PIECE", 0)
        patch.setattr("filippine.reading.formats.delimited._LINES_IN_A_CELL", 12)
        assert reading() == whole


@pytest.mark.parametrize("block_bytes", range(16, 44, 4))
def test_a_block_does_not_end_within_a_quoted_cell(monkeypatch, block_bytes):
    monkeypatch.setattr(document, "BLOCK_BYTES", block_bytes)
    monkeypatch.setattr("filippine.reading.reader._LINES_IN_A_PIECE", 0)
    text = lines("word,clue", "cat,It purrs", 'owl,"It hoots', 'at night"', "bee,It hums")
    assert entries(read(Text(text, "w.csv"))) == ["cat=It purrs", "owl=It hoots at night", "bee=It hums"]


@given(st.lists(st.text('ab,"" é', max_size=8), max_size=5), st.sampled_from(",;\t"))
def test_quotes_are_read_in_bulk_as_the_csv_module_reads_them(texts, delimiter):
    texts = [text.replace(",", delimiter) for text in texts if text.count('"') % 2 == 0]
    records = Delimited(delimiter).cut(Lines.from_list(texts))
    for at, text in enumerate(texts):
        with suppress(csv.Error):
            cells = next(
                csv.reader([text.rstrip(" ")], delimiter=delimiter, strict=True, skipinitialspace=True)
            )
            assert list(map(str.split, records[at].cells)) == list(map(str.split, cells or [""]))


def test_a_stray_line_is_found_where_no_sample_looks(write):
    words = [f"{n:05}".translate(str.maketrans("0123456789", "klmnopqrst")) for n in range(100_000)]
    words[70_001] = "cot,bed"
    assert "line 70002" in filippine.match("cot", write("w.txt", lines(*words))).warnings[0]


def test_a_header_below_a_long_preamble(write):
    text = "# licence\n\n" * sample.HEAD_LINES + "clue;word\npet;cat\n" + "\n" * 100_000 + "bird;owl\n"
    assert entries(read(write("w.txt", text))) == ["cat=pet", "owl=bird"]
