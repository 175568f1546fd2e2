"""Shapes that lists have as people download them, or as their programs hand them over."""

import csv
import io
import json
from collections import namedtuple

import pytest

import filippine
from tests.reading.support import entries, listed, read, reading


def test_rich_text_is_refused_as_text_too():
    with pytest.raises(filippine.InputError, match=r"w\.txt, line 1: this is a rich-text document"):
        reading(r"{\rtf1\ansi¶cat\par¶}")


@pytest.mark.parametrize("soft_break", "\x0b\x0c\u2028\u2029")
@pytest.mark.parametrize(
    "text", ["hen¶cat{}dog¶owl", "hen\tIt lays¶cat\tIt purrs{}dog\tIt barks¶owl\tIt hoots¶bee\tIt hums"]
)
def test_a_word_after_a_soft_line_break_is_a_doubt(text, soft_break):
    (warning,) = filippine.match("d..", listed(text.format(soft_break))).warnings
    assert "line 2" in warning


def test_a_soft_line_break_within_a_clue_is_no_doubt():
    assert reading("cat\tIt purrs\u2028and miaows¶\x0cowl\tIt hoots¶bee\tIt hums").warnings == ()


@pytest.mark.parametrize("rule", ["————", "────", "════"])
def test_a_rule_of_dashes_or_box_lines_is_markup(rule):
    found = filippine.inspect(listed(f"cat¶dog¶owl¶{rule}¶bee¶hen¶emu"))
    assert (found.account, found.doubtful) == ({"entry": 6, "markup": 1}, 0)


def test_a_column_of_names_may_hold_the_words():
    teams = [("Leeds", "Leeds Rhinos"), ("Wigan", "Wigan Warriors"), ("Hull", "Hull Kingston Rovers")]
    text = json.dumps([{"city": city, "founded": 1870, "name": name} for city, name in teams])
    (warning,) = filippine.match("leedsrhinos", listed(text, "w.json")).warnings
    assert "in column 1 or in column 3" in warning
    assert reading("word,clue,name¶cat,It purrs,Tom¶dog,It barks,Rex").warnings == ()


def test_named_tuples_go_by_their_fields():
    card = namedtuple("card", "clue word")
    pair = namedtuple("pair", "left right")
    assert entries(read([card("It purrs", "cat"), pair("owl", "It hoots")])) == [
        "cat=It purrs",
        "owl=It hoots",
    ]


def test_a_named_score_may_be_text():
    rows = list(csv.DictReader(io.StringIO("word,clue,score\ncat,It purrs,50\ndog,It barks,5\nowl,Wise,\n")))
    assert entries(read(rows, min_score=10)) == ["cat=It purrs=50", "owl=Wise"]


@pytest.mark.parametrize(
    "values",
    [
        {"word": ["cat", "dog"], "clue": ["It purrs", "It barks"]},
        {"description": "Some pets", "words": ["cat", "dog"]},
    ],
)
def test_a_dictionary_of_columns_is_a_doubt(values):
    (warning,) = filippine.match("d..", values).warnings
    assert '"dog" was taken for a clue' in warning


def test_a_thesaurus_may_have_the_word_word():
    assert read({"word": ["term", "promise"], "cat": ["pet"]}).warnings == ()


@pytest.mark.parametrize("mark", "%+#~^&$")
def test_a_mark_after_a_word_is_a_doubt(mark):
    found = filippine.match("...", listed(f"horse¶cat{mark}¶C++¶C#¶HIV+¶100%¶zebra¶otter¶lemur"))
    assert [warning.split(":")[0] for warning in found.warnings] == ["w.txt, line 2"]


def test_a_list_within_a_list_is_not_silently_one_word_with_clues():
    lexicon = filippine.Lexicon(["cat", "dog", "owl", "ant"], exclude=[["cat", "dog", "owl"]])
    first, second = filippine.match("...", lexicon).warnings
    assert '"dog" was taken for a clue to "cat", but may be a word' in first
    assert '"owl"' in second
    assert filippine.match("...", [("cat", "It purrs", "Pet")]).warnings == ()
