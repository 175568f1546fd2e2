"""Cells and lines that were not read as words, but could be, and the other way round."""

import pytest

import filippine
from tests.reading.support import listed
from tests.reading.test_office import ods, xlsx

ROWS = [["cat", "dog"], ["owl", "cot"], ["bee", "ant"]]
TABLE = "cat,dog¶owl,cot¶bee,ant"


def warnings(pattern, words, **options):
    return filippine.match(pattern, filippine.Lexicon(words, **options)).warnings


@pytest.mark.parametrize(
    "data",
    [
        *("\n".join(map(mark.join, ROWS)) for mark in [",", ";", "\t", " | ", " - ", ": ", " = ", "   "]),
        "cat,It purrs,dog\nowl,It hoots,cot\nbee,It hums,ant",
        xlsx(S=ROWS),
        ods(ROWS),
    ],
    ids=range(11),
)
def test_a_column_that_could_hold_words_is_a_doubt(write, data):
    (warning,) = warnings("cot", write("w", data))
    assert 'line 1: "dog" and the rest of column' in warning
    assert not warnings("cut", "w")


def test_the_doubt_reaches_a_strict_verdict(run, write):
    words = write("w.txt", "cat,dog\nowl,cot\nbee,ant\n")
    assert run("check", write("p.txt", "c.t\n"), "-d", words, "--strict").status == 3
    assert run("check", write("p.txt", "o.l\n"), "-d", words, "--strict").status == 0


def test_what_settles_the_columns():
    assert not warnings("c.t", listed(f"word,clue¶{TABLE}"))
    assert not warnings("c.t", listed(TABLE), columns=("word", "clue"))
    assert not warnings("c.t", listed("Hund,dog¶Katze,cat¶Haus,house¶Wasser,water"))


def test_translations_on_alternate_lines_are_a_doubt():
    (warning,) = warnings("c.t", listed("Hund¶dog¶Katze¶cat¶Haus¶house¶Wasser¶water"))
    assert "--format alternating" in warning
