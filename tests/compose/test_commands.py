import json
from pathlib import Path

import pytest

import filippine
from tests.compose.support import GARDEN
from tests.meaning.samples import write_wordnet


@pytest.fixture
def saved(run):
    run("make", "garden", "-d", GARDEN, "--numbered", "70%", "--seed", 2, "-o", "p.txt")
    return filippine.read_puzzle("p.txt")


def test_the_last_line_says_what_is_known(run, write):
    assert "Every row has a clue. From" in run("make", "go", "-d", GARDEN).err
    words = write("words.txt", "cat\nhat\n")
    assert "Not checked for a second fill" in run("make", "a", "-d", words).err
    err = run("make", "a", "-d", words, "--pin", "1=bat", "--unique").err
    assert "Proven unique for words.txt (2 words), the unlisted answers (1 word)" in err
    assert 'the lists do not offer "bat", pinned to row 1; check its spelling' in err


def test_a_puzzle_is_edited_in_place(run, saved):
    edit = ("--pin", "1=gigging", "--shift", "1=3", "--reroll", "2-3,5")
    assert run("make", "--from", "p.txt", "-d", GARDEN, *edit, "-o", "p.txt").status == 0
    edited = filippine.read_puzzle("p.txt")
    same = [old == new for old, new in zip(saved.answers, edited.answers, strict=True)]
    assert (same, edited.secret[0]) == ([False, False, False, True, False, True], (0, 2))


def test_alternatives_are_listed_with_their_clues(run, saved):
    listing = ("make", "--from", "p.txt", "-d", GARDEN, "--alternatives", 3, "--limit", 1)
    found = run(*listing, "--json").json
    assert run(*listing).out == f"{found['word']}  {found['clues'][0]}\n"


def test_versions_go_to_a_folder_and_to_json(run):
    done = run("make", "rose", "-d", GARDEN, "--versions", 3, "--json", "-o", "site/")
    assert len({json.loads(line)["text"] for line in done.out.splitlines()}) == 3
    assert "3 versions of 4 rows" in done.err
    assert len(list(Path("site").glob("*.html"))) == 4


def test_secrets_are_listed_one_on_a_line(run, write):
    words = write("words.txt", "xq\nqz\nzx\n")
    assert (
        run("secrets", "-d", words, "--phrases", write("mine.txt", "Z, x q!\n")).out
        == "Z, x q!\nxq\nqz\nzx\n"
    )
    assert run("secrets", "-d", write("one.txt", "xq\n")).status == 1


def test_no_cache_covers_the_thesaurus(run, write, cache_folder, monkeypatch):
    monkeypatch.setenv("FILIPPINE_CACHE", str(cache_folder))
    making = ("make", "k", "-d", write("words.txt", "kennel\n"), "--thesaurus", write_wordnet())
    assert "A shelter for a dog" in run(*making, "--no-cache").out
    assert not cache_folder.exists()
    run(*making)
    assert cache_folder.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "either a SECRET"),
        (["go", "--from", "p.txt"], "either a SECRET"),
        (["go", "--reroll", "1"], "--reroll needs --from"),
        (["--from", "p.txt", "--versions", "2"], "--versions does not go with --from"),
        (["--from", "p.txt", "--reroll", "5-3"], "such as 3"),
        (["--from", "p.txt", "--shift", "x"], "such as 3"),
        (["--from", "p.txt", "--alternatives", "1", "--numbered", "0"], "only lists words"),
        (["--from", "p.txt", "--alternatives", "0"], "no row 0"),
        (["go", "--numbered", "most"], "percentage"),
        (["go", "--numbered", "nan"], "percentage"),
        (["go", "--thesaurus", "x.dat", "--no-thesaurus"], "either"),
    ],
)
def test_bad_options(run, saved, arguments, cause):
    done = run("make", "-d", GARDEN, *arguments)
    assert (done.status, done.out) == (2, "")
    assert cause in done.err


@pytest.mark.parametrize(
    ("word", "signs"), [("sugar (cane)", '"(" and ")"'), ("rose 🌹", '"🌹"'), ("and/or", '"/"')]
)
def test_a_sign_that_takes_a_box_gets_a_note(word, signs):
    note = f'"{word}" in row 1 needs a box for {signs}; respell it, or reroll the row'
    assert filippine.make("r", [word]).notes == (note,)
    assert filippine.make("r", ["rake"], pins={1: word}).notes == (note,)


@pytest.mark.parametrize("word", ["R2D2", "rock 'n' roll", "co-worker", "Really!", "crème"])
def test_letters_digits_and_signs_without_a_box_get_no_note(word):
    assert filippine.make("r", [word]).notes == ()


def test_an_edit_without_lists_does_not_call_every_word_unlisted(run, saved):
    done = run("make", "--from", "p.txt", "--numbered", 0)
    assert (done.status, "do not offer" in done.err) == (0, False)


def test_versions_as_json_need_no_output(run):
    done = run("make", "rose", "-d", GARDEN, "--versions", 3, "--json")
    assert len({json.loads(line)["text"] for line in done.out.splitlines()}) == 3
