import json

import pytest

from tests.support import lines

TABLE = lines("word,clue", "cat,It purrs", "cow,It moos", "dog,It barks", "dig,Use a spade", "owl,It hoots")


@pytest.fixture(autouse=True)
def _files(write):
    write("t.csv", TABLE)
    write("p.txt", lines("*..  # It purrs", ".[*1].  # It barks", "1*.  # Night bird"))


def test_json_has_one_object_a_puzzle_and_no_verdict(run):
    status, out, _ = run("guess", "p.txt", "p.txt", "-d", "t.csv", "--json", "--candidates", 1)
    first, second = map(json.loads, out.splitlines())
    assert (status, first) == (0, second)
    assert (first["secret"], first["phrase"]) == ("cow", "cow")
    assert [row["word"] for row in first["rows"]] == ["cat", "dog", "owl"]
    assert all(0 < row["confidence"] < 1 and len(row["candidates"]) == 1 for row in first["rows"])
    assert "verdict" not in first


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_hint_gives_away_one_row_only(run, options):
    status, out, _ = run("guess", "p.txt", "-d", "t.csv", "--hint", *options)
    assert status == 0
    assert sum(word in out for word in ("cat", "dog", "owl")) == 1


def test_a_hint_for_a_finished_puzzle_finds_nothing(run, write):
    assert run("guess", write("done.txt", "... = cat\n"), "-d", "t.csv", "--hint").status == 1


def test_a_bad_puzzle_leaves_the_others_and_a_bad_thesaurus_is_named_once(run, write):
    status, out, _ = run("guess", "missing.txt", "p.txt", "-d", "t.csv")
    assert (status, "not proved" in out) == (2, True)
    status, out, err = run("guess", "p.txt", "p.txt", "-d", "t.csv", "--thesaurus", write("x.dat", "words\n"))
    assert (status, out, err.count("no LibreOffice thesaurus")) == (2, "", 1)


def test_out_of_time_exits_3(run):
    assert run("guess", "p.txt", "-d", "t.csv", "--timeout", 0).status == 3


def test_a_clue_cannot_steer_the_terminal(run, write):
    write("t.csv", TABLE.replace("It purrs", "It purrs \u202e"))
    out = run("guess", "p.txt", "-d", "t.csv").out
    assert "\u202e" not in out
    assert "It purrs" in out


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_nudge_gives_away_the_row_that_is_asked_for(run, options):
    status, out, _ = run("guess", "p.txt", "-d", "t.csv", "--row", 3, *options)
    assert (status, [word for word in ("cat", "dog", "owl") if word in out]) == (0, ["owl"])


def test_a_nudge_without_a_word_has_letters_and_one_without_a_row_is_refused(run, write):
    status, out, _ = run("guess", write("q.txt", "[1]at\n[1].......\n"), "-d", "t.csv", "--row", 2)
    assert (status, "likely letters are c . ." in out) == (1, True)
    status, _, err = run("guess", "p.txt", "-d", "t.csv", "--row", 4)
    assert (status, "no row 4; the puzzle has 3 rows" in err) == (2, True)
    assert run("guess", "p.txt", "--row", 1, "--hint").status == 2
