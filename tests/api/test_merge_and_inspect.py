import csv
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine import Lexicon, Text
from filippine.inputs.word_lists import loader_of, required_index
from filippine.spelling.speller import speller_for
from filippine_models.rules import Rules
from tests.decoding.support import fewer_examples
from tests.support import lines

OLD = lines("word;clue;score", "cat;It purrs;5", "owl;;1", "Rose;A name;2")
NEW = lines("CAT - It purrs", "cat - A pet", "rose - A flower", "bee")


@pytest.fixture(autouse=True)
def _brief_look_ups(monkeypatch):
    monkeypatch.setattr("filippine.list_tools.inspect._LOOK_UP_SECONDS", 0)


def test_inspect(run, write):
    table = write(
        "t.csv",
        lines("Our pets", "# new", "", "clue,word", "Purrs,cat", "Pet,Cat", "Hoots,ow\ufffd", "Digs,mole"),
    )
    found = run("inspect", table, "--json").json
    assert found["account"] == {
        "entry": 2,
        "duplicate": 1,
        "header": 1,
        "title": 1,
        "doubt": 1,
        "comment": 1,
        "empty": 1,
    }
    assert (found["format"], found["columns"], found["lengths"]) == ("table", "clue,word", {"3": 1, "4": 1})
    assert found["letters"] == dict.fromkeys("catmole", 1)
    assert min(found["speed"].values()) > 0
    status, out, _ = run("inspect", table, "--entries", 1)
    assert (status, "     5  cat  Purrs\n" in out, "Digs" in out, "█ 1\n" in out) == (0, True, False, True)


def test_inspect_accounts_for_the_lines_of_json():
    found = filippine.inspect(Lexicon(Text('{\n"cat": 5,\n"owl": 1,\n\n"CAT": 7\n}'), min_score=2))
    assert found.account == {"entry": 1, "duplicate": 1, "left out": 1, "markup": 2, "empty": 1}


def test_merge_keeps_every_clue_with_its_spelling(run, write):
    status, out, err = run("merge", write("old.csv", OLD), write("new.txt", NEW))
    merged = [
        "cat,It purrs,5",
        "CAT,It purrs,",
        "cat,A pet,5",
        "owl,,1",
        "Rose,A name,2",
        "rose,A flower,",
        "bee,,",
    ]
    assert (status, out) == (0, lines("word,clue,score", *merged))
    assert err == "Merged 4 words on 7 lines, leaving out 0 repeats; scores: the highest\n"


@pytest.mark.parametrize(("rule", "score"), [("highest", 7), ("sum", 12), ("first", 2)])
def test_the_rule_for_scores(rule, score):
    lexicon = Lexicon(["cat"], {"cat": 2, "CAT": 50}, [("cat", 7), ("cat", 3)])
    assert filippine.merge(lexicon, scores=rule).text == f"word,score\ncat,{score}\nCAT,50\n"


def test_a_score_is_added_once_however_many_clues_its_spelling_has(write):
    old = write("old.csv", lines("word,clue,clue,score", "cat,Purrs,A pet,5", "owl,Hoots,,2", "owl,Hoots,,2"))
    once = filippine.merge(Lexicon(old, [("cat", "Meows", 5)]), "all.csv", scores="sum").text
    assert once == lines("word,clue,score", "cat,Purrs,10", "cat,A pet,10", "cat,Meows,10", "owl,Hoots,4")
    assert filippine.merge("all.csv", scores="sum").text == once


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("t.csv", "word,clue,score\ncat,Purrs,5\now\ufffd,Hoots,5\n,Stray,5\nb\ufffde,Low,1\n", 3),
        ("t.json", json.dumps([["cat", "Purrs", 5], ["ow\ufffd", "Hoots", 5], ["b\ufffde", "Low", 1]]), 1),
    ],
)
def test_merge_names_the_clue_that_goes_with_a_doubtful_word(write, name, text, line):
    warnings = filippine.merge(Lexicon(write(name, text), columns="word,clue,score", min_score=2)).warnings
    assert warnings[0] == f'{name}: dropped the clue of the doubtful word on line {line}: "Hoots"'


@pytest.fixture
def hunspell(write):
    write("t.aff", lines("SET UTF-8", "COMPOUNDFLAG C", "NEEDAFFIX N", "SFX S Y 1", "SFX S 0 s ."))
    return write("t.dic", lines("3", "cat/SC", "cats", "scissor/NS"))


def test_the_tools_read_a_hunspell_dictionary_with_its_inflections(hunspell):
    merged, found = filippine.merge(hunspell), filippine.diff(["cats", "catcat"], hunspell)
    assert merged.text == lines("cat", "cats", "scissors")
    assert (found.only_first, found.only_second) == (("catcat",), ("cat", "scissors"))
    assert merged.warnings == found.warnings == ("t.dic: its compounds are not formed",)
    assert filippine.merge(Lexicon(hunspell, stems=True)).text == lines("cat", "cats")
    inspected = filippine.inspect(hunspell)
    assert (inspected.words, inspected.account) == (3, {"entry": 3, "header": 1})


def test_a_repaired_hunspell_dictionary_keeps_its_flags_and_asks_for_its_affixes(hunspell):
    repaired = filippine.repair(hunspell, "clean.dic")
    assert repaired.text == Path(hunspell).read_text()
    assert [note.code for note in repaired.report.notes] == [
        "list_tools.stems_counted",
        "list_tools.copy_affixes",
    ]
    assert "t.aff to clean.aff" in repaired.report.notes[-1]


def test_merge_keeps_every_spelling(run, write):
    words = lines("we'll", "well", "Rose", "rose", "cat's", "cats", "we're", "were")
    status, out, err = run("merge", write("a.txt", words), write("b.txt", lines("were", "rose")))
    assert (status, out, err) == (0, words, "Merged 4 words on 8 lines, leaving out 2 repeats\n")


@pytest.mark.parametrize(
    ("name", "text", "dropped"),
    [
        (
            "t.csv",
            "word,clue,level,notes\ncat,Purrs,A1,\nowl,Hoots,B2,\n",
            ['column "level", which holds "A1"'],
        ),
        (
            "t.csv",
            "word,clue,notes\n" + "cat,Purrs,\n" * 60_000 + "owl,Hoots,late\n",
            ['"notes", which holds "late"'],
        ),
        ("t.tsv", "cat\tIt purrs\tAsk Ann first\nowl\tIt hoots\tToo hard now\n", ['"Ask Ann first"']),
        ("t.json", '[{"word": "cat", "clue": "Purrs", "author": "Ann"}]', ['column "author"']),
        ("t.csv", "word,clue\nbig (adj.),Large\ncat,Purrs\n", ['labels of 1 word, as in "big (adj.)"']),
        ("t.json", '[{"word": "cat", "clue": "\\u0050urrs", "tags": ["pets"]}]', ['dropped "pets" from']),
        ("t.txt", "cat # a pet\nowl\nbee\ndog\n", ["a comment or a title (line 1)"]),
        ("t.txt", "# from Ann\ncat\nowl\n", ["a comment or a title (line 1)"]),
        ("t.csv", "word,clue\ncat,Purrs, at times\nowl,Hoots\n", []),
    ],
    ids=["headed", "late", "unheaded", "json", "label", "array", "remark", "comment", "nothing"],
)
def test_merge_names_what_it_drops(write, name, text, dropped):
    warnings = filippine.merge(write(name, text)).warnings
    assert len(warnings) == len(dropped)
    assert all(part in warning for part, warning in zip(dropped, warnings, strict=True))


def test_diff_names_the_spellings_that_one_list_lacks():
    (warning,) = filippine.diff(["we'll", "well", "Owl", "bee"], ["well", "owl"]).warnings
    assert warning.endswith('1 spelling of shared words: "we\'ll"')


def test_merge_spares_its_inputs(run, write):
    write("old.csv", OLD), write("new.txt", NEW)
    for output in ("new.txt", "all.xlsx"):
        assert run("merge", "old.csv", "--exclude", "new.txt", "-o", output).status == 2
    assert run("merge", "old.csv", "--exclude", "new.txt").out == "word,score\nowl,1\n"
    assert Path("new.txt").read_text() == NEW


AWKWARD = [
    "word",
    "=sum",
    "-ing",
    "#tag",
    "I, Robot",
    "c.t",
    "636174",
    "a: b",
    "Beds:",
    '"hi"',
    "1. x",
    "cat 5",
]
words = st.sampled_from(["cat", "Cat", "ice cream", "icecream", *AWKWARD])
clues = st.sampled_from(["", "", "clue", "@A1", "'=x", 'Say "a, b"; c', "x - y"])
scores = st.sampled_from([None, None, 1.234, -5, 1e20])


@fewer_examples
@given(
    st.lists(st.tuples(words, clues, scores) | st.tuples(words), min_size=1, max_size=6),
    st.sampled_from(["all.txt", "all.csv", "all.tsv", "all.json", "all.csv.gz"]),
)
def test_a_merged_list_reads_back_whole_and_runs_nothing(items, name):
    def content(words):
        index = required_index(loader_of(words), Rules())
        found = [
            e for n in index.lengths for w in range(index.of_length(n).size) for e in index.entries_of(n, w)
        ]
        best = {
            e.cells: max((o.score for o in found if o.cells == e.cells and o.score), default=None)
            for e in found
        }
        return (
            {e.word for e in found},
            {(e.word, e.clue) for e in found if e.clue},
            best,
        )

    merged = filippine.merge(items, name)
    assert content(name) == content(items)
    assert filippine.merge(name, f"again.{name}", scores="sum").text == merged.text
    for row in csv.reader(
        [] if name == "all.json" else merged.text.split("\n"), delimiter="\t" if name == "all.tsv" else ","
    ):
        assert not [cell for cell in row if cell.startswith(("=", "+", "-", "@")) and cell != "-5"]


@fewer_examples
@given(st.lists(words, min_size=1), st.lists(words, min_size=1))
def test_diff_equals_a_difference_of_sets(first, second):
    def firsts(words):
        return {speller_for(Rules()).cells(word): word for word in reversed(words)}

    found, one, other = filippine.diff(first, second), firsts(first), firsts(second)
    assert list(found.only_first) == sorted((one[cells] for cells in one.keys() - other), key=first.index)
    assert set(found.only_second) == {other[cells] for cells in other.keys() - one}
    assert found.shared == len(one.keys() & other)


def test_diff(run, write):
    old, new = write("old.csv", OLD), write("new.txt", NEW)
    assert run("diff", old, new) == (1, "< owl\n> bee\n", "1 only in old.csv, 1 only in new.txt, 2 in both\n")
    assert run("diff", old, old)[:2] == (0, "")
    assert run("diff", "-", "-").status == 2


def test_merge_says_which_words_a_table_cannot_keep_whole():
    (warning,) = filippine.merge({"big (adj.)": "Not small", "cat": "It purrs"}).warnings
    assert 'read back as "big"' in warning
    bare = filippine.merge(["big (adj.)", "cat"])
    assert (bare.warnings, filippine.match("big.+", bare.text, regex=True).words) == ((), ("big (adj.)",))
