"""A list's table shows what was read, and its edits make a list that reads back as the table shows it."""

import tomllib
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine import InputError, Lexicon, Text
from filippine.reading.sources import MemorySource
from filippine.studio import list_table
from filippine.studio.lexicon_cache import corrections
from filippine.studio.list_edits import RowEdit, edited_list
from filippine_models.reading import Reading
from tests.support import ROOT

KINDS = tomllib.loads((ROOT / "tests" / "data" / "pastes.toml").read_text(encoding="utf-8"))
PASTES = KINDS["clear"]
# So little text gets a doubt, and no question.
CLOSE_CALLS = {name: paste for name, paste in KINDS["close"].items() if name != "two words"}
PETS = "Our pets\n\nword,clue,note\ncat,It purs,old\ndog,It barks,new\n"


def table_of(text, name="list", **reading):
    return list_table.read_table(MemorySource(text, name), Reading(**reading), None)


def shown(table):
    return [(row.fate, *row.cells) for row in table.rows]


def entries(text, name="list", **reading):
    found = filippine.match(".*", Lexicon(Text(text, name), cache=False, **reading), regex=True)
    return [(entry.word, entry.clue, entry.score) for entry in found.entries]


def after(table, *edits):
    edited = edited_list(table, edits, "list", None)
    return entries(edited.text, f"list{edited.suffix}", **corrections(edited.reading))


def test_titles_headers_and_skipped_cells_are_shown_too():
    table = table_of(PETS)
    assert table.roles == ["word", "clue", "-"]
    assert shown(table) == [
        ("title", "Our pets"),
        ("header", "word", "clue", "note"),
        ("entry", "cat", "It purs", "old"),
        ("entry", "dog", "It barks", "new"),
    ]


def test_cells_are_shown_as_they_were_read():
    table = table_of("word,clue\nbig (adj.),Large, or grown up\nowl,It hoots\n")
    assert shown(table)[1:] == [("entry", "big", "Large, or grown up"), ("entry", "owl", "It hoots")]


@pytest.mark.parametrize("name", PASTES)
def test_a_table_that_is_right_as_shown_makes_the_same_list(name):
    text = PASTES[name]["text"]
    table = table_of(text)
    assert after(table, RowEdit(table.rows[0].key)) == entries(text)


def test_a_cell_is_edited_a_row_dropped_a_title_taken_back_and_a_word_added():
    table = table_of(PETS.replace("word,clue", "clue,word"), columns=("clue", "word"))
    title, _, cat, dog = (row.key for row in table.rows)
    edits = [
        RowEdit(title, is_entry=True),
        RowEdit(cat, (None, "purrs")),
        RowEdit(dog, is_entry=False),
        RowEdit(":new", ("owl", " it  hoots "), is_added=True),
    ]
    assert after(table, *edits) == [
        ("Our pets", None, None),
        ("purrs", "cat", None),
        ("it hoots", "owl", None),
    ]


def test_an_edit_finds_its_own_row_when_others_come_and_go():
    second_cat = table_of("cat - Pet\ndog - Barks\ncat - Pet\n").rows[2].key
    longer = table_of("owl - Hoots\ncat - Pet\ncat - Pet\n")
    assert after(longer, RowEdit(second_cat, ("kitten",))) == [
        *(("owl", "Hoots", None), ("cat", "Pet", None), ("kitten", "Pet", None))
    ]
    assert edited_list(table_of("owl - Hoots\ncat - Pet\n"), [RowEdit(second_cat, ("a",))], "", None) is None


@given(
    word=st.sampled_from(["big (adj.)", "die Gabel, -n", "=SUM(A1)", "#tag", 'say "a"', "word", "<b>a</b>"]),
    clue=st.text("ab ,;|\"'#=-", min_size=1, max_size=8).map(lambda text: " ".join(text.split())),
)
def test_what_is_typed_is_what_is_read(word, clue):
    table = table_of("cat - It purrs\ndog - It barks\n")
    assert after(table, RowEdit(table.rows[0].key, (word, clue)))[0] == (word, clue or None, None)


def test_scores_are_kept_and_rows_that_score_too_little_stay_out():
    table = table_of("cat;50\ndog;10\nowl;30\n", min_score=20)
    assert after(table, RowEdit(table.rows[2].key, (None, "2,5"))) == [("cat", None, 50), ("owl", None, 2.5)]


def test_pairs_side_by_side_stay_side_by_side():
    table = table_of("word,clue,word,clue\ncat,It purrs,dog,It barks\n,,owl,It hoots\n")
    assert shown(table)[2] == ("entry", "", "", "owl", "It hoots")
    edit = RowEdit(table.rows[1].key, (None, None, "pup"))
    assert after(table, edit) == [
        ("cat", "It purrs", None),
        ("pup", "It barks", None),
        ("owl", "It hoots", None),
    ]


@pytest.mark.parametrize("name", CLOSE_CALLS)
def test_a_confirmation_settles_the_question_and_changes_no_row(name):
    table = table_of(text := CLOSE_CALLS[name]["text"])
    confirmed = table_of(text, **asdict(table.question.confirmation))
    assert (confirmed.question, confirmed.rows) == (None, table.rows)


def test_an_edit_is_no_answer_to_a_question():
    table = table_of("to run\nlaufen\nto go\ngehen\nhouse\ndas Haus\nto eat\nessen\ndog\nder Hund\n")
    edit = RowEdit(table.rows[0].key, ("to walk",))
    with pytest.raises(InputError, match="alternate lines"):
        after(table, edit)
    assert after(table, edit._replace(confirms=True))[:2] == [("to walk", None, None), ("laufen", None, None)]


def test_no_row_may_be_left():
    table = table_of("cat\n")
    with pytest.raises(InputError, match="no row with a word is left"):
        after(table, RowEdit(table.rows[0].key, is_entry=False))


def test_a_hundred_thousand_rows_are_all_there():
    table = table_of("cat\n" * 100_000)
    assert (len({row.key for row in table.rows}), table.is_editable) == (100_000, True)


def test_a_part_of_a_long_list_never_becomes_the_list(monkeypatch):
    monkeypatch.setattr(list_table, "MOST_ROWS", 2)
    table = table_of("cat\ndog\nowl\n")
    assert (len(table.rows), table.is_editable) == (2, False)
    assert edited_list(table, [RowEdit(table.rows[0].key, ("cot",))], "list", None) is None


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))),
        ("cut.xlsx", b"PK\x03\x04 and no more"),
        ("empty.txt", b"\n"),
        ("remarks.txt", b"# only a remark\n"),
        ("empty.dic", b""),
    ],
)
def test_a_refused_file_is_not_kept(studio, name, content):
    assert studio.request("POST", f"{studio.path}upload?name={name}", content).message.startswith(name)
    assert studio.names == ["clues.csv"]


def test_refused_text_is_not_kept(studio):
    pasted = {"name": "Pasted", "text": "# only a remark\n"}
    assert studio.attempt("keep_list", list=pasted, wish="words.txt").status == 422
    assert studio.names == ["clues.csv"]
