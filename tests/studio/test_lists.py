"""A puzzle's word lists: a verdict is the one that the command line gives, and each puzzle has its own."""

import io
import os
import zipfile

from playwright.sync_api import expect
from pypdf import PdfReader

import filippine

NO_SUFFIXES = "SET UTF-8\n"
PLURALS = "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n"
DICTIONARY = "2\ncat/S\ncart\n"


def rewrite_keeping_the_time(path, text):
    status = path.stat()
    path.write_text(text)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def sees_as_the_command_line(user, verdict):
    user.sees_verdict(verdict)
    assert filippine.solve(user.studio.folder / "garden.txt").verdict == verdict


def test_a_list_that_changes_under_the_same_time_stamp(user):
    user.studio.write("pets.txt", "cat\ndog\n")
    with user.page.expect_response("**/call/revision"):
        sees_as_the_command_line(user.open_puzzle("c.t\n", "list: pets.txt\n"), "unique")
    rewrite_keeping_the_time(user.studio.folder / "pets.txt", "cat\ncot\n")
    sees_as_the_command_line(user, "multiple")


def test_a_puzzle_that_changes_under_the_same_time_stamp(user):
    user.studio.write("a.txt", "title: Monday\n*..\n")
    user.visit().sees("Monday")
    rewrite_keeping_the_time(user.studio.folder / "a.txt", "title: Friday\n*..\n")
    user.page.reload()
    user.sees("Friday")


def test_an_affix_file_that_changes_and_a_choice_of_stems(user):
    user.studio.write("en.dic", DICTIONARY)
    user.studio.write("en.aff", NO_SUFFIXES)
    with user.page.expect_response("**/call/revision"):
        sees_as_the_command_line(user.open_puzzle("ca..\n", "list: en.dic\n"), "unique")
    user.studio.write("en.aff", PLURALS)
    sees_as_the_command_line(user, "multiple")
    user.button("Word lists…").click()
    user.field("Stems only, without inflections").check()
    user.button("Use these words").click()
    user.saved(lambda puzzle: puzzle.lists[0].reading.stems)
    sees_as_the_command_line(user, "unique")


def test_the_verdict_says_that_compounds_were_not_formed(user):
    user.studio.write("en.dic", "2\ncat/C\ncart/C\n")
    user.studio.write("en.aff", "SET UTF-8\nCOMPOUNDFLAG C\n")
    user.open_puzzle("ca..\n", "list: en.dic\n")
    expect(user.page.locator(".verdict")).to_contain_text("The compounds of en.dic were not formed.")


def test_a_dictionary_and_its_affix_file_stay_a_pair(user, write):
    user.studio.write("en.dic", "1\ndog/S\n")
    user.studio.write("en.aff", PLURALS)
    user.visit("new").drop_the_language()
    user.page.locator("[type=file]").set_input_files([write("en.aff", PLURALS), write("en.dic", DICTIONARY)])
    expect(user.field("en-2.dic")).to_be_checked()
    expect(user.page.locator(".files :checked")).to_have_count(1)
    assert (user.studio.read("en-2.dic"), user.studio.read("en-2.aff")) == (DICTIONARY, PLURALS)


def test_a_shown_word_bank_is_the_only_list(user):
    user.open_puzzle("snail\nivy\n\nlist: clues.csv\nbank: shown\n*....\n*..\n", lists="")
    sees_as_the_command_line(user, "unique")
    user.sees("This holds for the word bank.")
    user.sees("One word fits")


def test_excluded_words_are_left_out_and_followed(user):
    user.studio.write("pets.txt", "cat\ncot\n")
    user.studio.write("bad.txt", "cot\n")
    with user.page.expect_response("**/call/revision"):
        sees_as_the_command_line(user.open_puzzle("c.t\n", "list: pets.txt\nexclude: bad.txt\n"), "unique")
    user.studio.write("bad.txt", "dog\n")
    sees_as_the_command_line(user, "multiple")


def test_swapping_columns_for_a_new_puzzle_leaves_an_older_one_alone(user):
    def class_set():
        user.visit("puzzle/garden.txt/publish").field("Class set").check()
        user.field("Versions").fill("3")
        files = zipfile.ZipFile(io.BytesIO(user.download("Puzzle files")[1]))
        return {filippine.read_puzzle(files.read(name).decode()).answers[0] for name in files.namelist()}

    user.studio.write("pairs.csv", "cat,kat\nhare,haas\nape,aap\n")
    user.open_puzzle(".*.  # kat\nanswers: cat\n", "list: pairs.csv --columns word,clue --min-score 0\n")
    assert class_set() == {"cat", "hare", "ape"}
    user.visit("new/pairs.csv").drop_the_language()
    user.field("Column 2").select_option("Word")
    user.sees_column("word", "kat", "haas", "aap")
    assert class_set() == {"cat", "hare", "ape"}

    user.button("Make").click()
    user.button("Word lists…").click()
    user.sees_column("word", "cat", "hare", "ape")
    user.field("clues.csv").check()
    user.button("Use these words").click()
    reading = user.saved(lambda puzzle: len(puzzle.lists) == 2).lists[0].reading
    assert (reading.columns, reading.min_score) == (("word", "clue"), 0)


def test_a_puzzle_prints_and_can_be_edited_without_its_list(user):
    user.open_puzzle().visit().button("Delete clues.csv").click()
    user.sees("clues.csv is in the trash.")
    user.visit("puzzle/garden.txt").sees("it is no longer in the folder")
    user.page.get_by_role("slider").fill("0")
    assert user.saved(lambda puzzle: not puzzle.numbered).lists[0].name == "clues.csv"
    user.button("Publish").click()
    user.field("Add the answers").check()
    assert len(PdfReader(io.BytesIO(user.download("Download PDF")[1])).pages) == 2
    assert b"Striped digger" in user.download("Web page")[1]


def test_each_puzzle_of_a_booklet_is_solved_with_its_own_lists(user):
    user.studio.write("pets.txt", "cat\n")
    user.studio.write("monday.txt", "title: Monday\nlist: pets.txt\n*..  # Pet\n")
    user.open_puzzle(tab="publish").field("Booklet").check()
    user.field("Monday").check()
    user.field("Add the answers").check()
    text = "".join(
        page.extract_text() for page in PdfReader(io.BytesIO(user.download("Download PDF")[1])).pages
    )
    assert "CAT" in "".join(text.upper().split())


def test_a_list_that_is_a_link_is_never_followed(studio, tmp_path):
    (tmp_path / "private.txt").write_text("cat\n")
    (studio.folder / "link.txt").symlink_to(tmp_path / "private.txt")
    text = "list: link.txt\n*..  # Pet\n"
    assert studio.attempt("verdict", text=text, seconds=60).status == 422
    assert studio.attempt("export", text=text, format="txt", key=True).status == 422
