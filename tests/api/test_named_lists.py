"""A puzzle file names the lists that it was made from, and they are looked for beside it."""

import shutil
from pathlib import Path

import pytest

import filippine
from filippine import InputError, Lexicon, Text


@pytest.fixture(autouse=True)
def _folder(write):
    Path("here").mkdir()
    write("here/words.csv", "kat,cat\nhond,dog\nbedje,cot\n")
    write("here/bad.txt", "cot\n")
    write("here/p.txt", "list: words.csv --columns clue,word\nc.t\n")


def test_each_list_is_read_as_its_line_says_wherever_the_folder_goes(run):
    shutil.move("here", "there")
    result = run("check", "there/p.txt", "--json").json
    assert (result["verdict"], result["rows"][0]["alternatives"]) == ("multiple", ["cat", "cot"])


def test_lists_that_are_given_stand_in_for_the_named_ones():
    assert filippine.solve("here/p.txt", ["cut"]).rows[0].word == "cut"


def test_options_override_the_saved_reading():
    assert filippine.solve("here/p.txt", Lexicon(columns="word,clue")).verdict == "none"


def test_the_saved_reading_is_not_for_the_puzzles_own_list(write):
    write("here/p.txt", "cut,snee\n\nlist: words.csv --columns clue,word\nc.t\n")
    assert filippine.solve("here/p.txt", count=True).fills == 3


def test_a_shown_bank_is_checked_alone(write):
    write("here/p.txt", "cut\n\nbank: shown\nlist: gone.txt\nlist: words.csv --columns clue,word\nc.t\n")
    assert filippine.solve("here/p.txt").verdict == "unique"


def test_make_names_its_lists_and_check_repeats_its_proof(run):
    lists = ["-d", "here/words.csv", "--columns", "clue,word", "--exclude", "here/bad.txt"]
    assert run("make", "cd", *lists, "--unique", "-o", "here/new.txt").status == 0
    assert "list: words.csv --columns clue,word\nexclude: bad.txt\n" in Path("here/new.txt").read_text()
    assert run("check", "here/new.txt").status == 0
    Path("here/bad.txt").write_text("owl\n")
    assert run("check", "here/new.txt", "--json").json["verdict"] == "multiple"


def test_a_made_puzzle_finds_its_lists_again():
    made = filippine.make("cd", Lexicon("here/words.csv", columns="clue,word"), pins={1: "cat"})
    assert filippine.remake(made, reroll=[1]).words == ("cot", "dog")


def test_words_without_a_name_leave_no_partial_record():
    assert filippine.make("cd", [Path("here/bad.txt"), Text("dog\n")]).puzzle.lists == ()


def test_a_missing_list_stops_a_verdict_but_not_a_sheet_or_an_edit(run, write, shared_cache):
    write("here/p.txt", "lang: en\nlist: words.csv\nlist: gone.txt\n*.. # Purrs\nanswers: cat\n")
    for command in (["check"], ["guess"], ["make", "--reroll", "1", "--from"]):
        status, _, message = run(*command, "here/p.txt")
        assert (status, '"gone.txt", which is not beside its file' in message) == (2, True)
    assert run("export", "here/p.txt", "-o", "p.pdf", "--key").status == 0
    assert "list: gone.txt" in filippine.remake("here/p.txt", pins={1: "cow"}).text
    write("here/p.txt", "list: gone.txt\n*.. # Purrs\n")
    assert run("export", "here/p.txt", "-o", "p.html").status == 0


def test_text_from_elsewhere_opens_no_file(monkeypatch):
    monkeypatch.chdir("here")
    with pytest.raises(InputError, match="not beside its file"):
        filippine.solve(Text(Path("p.txt").read_text(), "p.txt"))


def test_a_saved_difficulty_steers_later_edits(shared_cache):
    made = filippine.make("cat", lang="en", difficulty="hard", seed=1)
    assert "difficulty: hard\n" in made.text
    plain = made.text.replace("difficulty: hard\n", "")
    words = filippine.alternatives(made, 1, limit=5)
    assert words == filippine.alternatives(plain, 1, limit=5, difficulty="hard")
    assert words != filippine.alternatives(plain, 1, limit=5)


def test_an_exclusion_is_read_in_its_own_way_and_holds_for_given_lists_too(write):
    write("here/out.csv", "cot,a small bed\n")
    write("here/p.txt", "list: words.csv --columns clue,word\nexclude: out.csv\n*..\nanswers: dog\n")
    assert filippine.solve("here/p.txt", count=True).fills == 2
    assert filippine.solve("here/p.txt", ["cat", "cot"], count=True).fills == 1
    Path("here/out.csv").unlink()
    assert filippine.solve("here/p.txt", ["cat", "cot"], count=True).fills == 2


def test_two_lists_with_one_name_are_not_named(write):
    lists = [Path("here/bad.txt"), Path(write("bad.txt", "dog\n"))]
    assert filippine.make("cd", lists).puzzle.lists == ()
