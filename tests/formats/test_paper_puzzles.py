"""Spaced cells, known answers and the phrase."""

import pytest

import filippine
from tests.support import lines

WORDS = ["cat", "cot", "dog", "owl", "ice cream"]


def compact(*rows):
    return filippine.write_puzzle(lines("cells: spaced", *rows), cells="compact").splitlines()


@pytest.mark.parametrize(
    ("row", "meaning"),
    [
        ("3 8 12 . *6 e", "[3][8][12].[*6]e"),
        ("3, 8,12 ,.", "[3][8][12]."),
        ("3\t8\t.\t\t", "[3][8]."),
        ("3;8;.", "[3][8]."),
        ("\t\t1 2", "  [1][2]"),
        ("    1 2", "  [1][2]"),
        ("1 2 / 3/4", "[1][2] [3] [4]"),
        ("1 2 3 (1, 2)", "[1] [2][3]"),
        ("6* ○ *e *7=e [=&] [=,]", "[*6]*[*e][*7=e][=&][=,]"),
        ("... – … 1", ".......[1]"),
        ("1 2 ’ 3", "[1][2][3]"),
        ("7=c . 3 = cat # Purrs", "[7=c].[3] = cat  # Purrs"),
        ("1 2 3 =cat", "[1][2][3] = cat"),
    ],
)
def test_spaced_cells(row, meaning):
    assert compact(row) == [meaning]


def test_two_letters_between_spaces_are_one_cell():
    assert compact("IJ s") == ["digraphs: ij", "[ij]s"]


def test_a_bar_points_at_the_spaced_cell_below_it():
    assert compact("     |", "3 12 7 8", "    10 2") == ["[3][12][*7][8]", "  [*10][2]"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("cat .", "must be one cell"),
        ("1. 3 8", '"1." is no cell'),
        ("3,,8", "write . for an empty cell"),
        ("3\t\t8", "write . for an empty cell"),
        ("3a 8", "is no cell"),
        ("*6* 8", "is no cell"),
        ("3 ! 8", "stray"),
        ("/", "no cells"),
    ],
)
def test_bad_spaced_cells(row, cause):
    with pytest.raises(filippine.InputError, match=cause) as caught:
        compact(row)
    assert caught.value.line == 2


def test_spaced_cells_without_their_key_are_a_doubt():
    (warning,) = filippine.solve(["1 2 3"], WORDS).warnings
    assert "cells: spaced" in warning
    assert filippine.solve(["cells: compact", "1 2 3"], WORDS).warnings == ()
    with pytest.raises(filippine.InputError, match="cells: spaced"):
        filippine.solve(["1,2,3"], WORDS)


def test_a_known_answer_holds_listed_or_not():
    result = filippine.solve(["*1. = COT", "*1.", "*... .. = Zéro un # Not listed"], WORDS)
    assert [(row.word, row.line, row.known) for row in result.rows] == [
        ("cot", 2, True), ("dog", 3, False), ("Zéro un", None, True),
    ]  # fmt: skip
    assert (result.verdict, result.secret, result.checksum) == ("unique", "cdz", None)
    assert next(filippine.fills(["... = zoo"], WORDS)).checksum is None


def test_no_list_is_needed_once_every_answer_is_known():
    assert filippine.solve(["*1 = no", "1* = oh"]).secret == "nh"


def test_known_answers_that_clash_are_a_conflict():
    assert "only 1 fits them: zoo" in filippine.solve(["... = zoo", "... = zoo"], WORDS).conflict.reason
    assert "number 1" in filippine.solve(["1.. = zoo", "1.. = cat"], WORDS).conflict.reason


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (".... = cat", "takes 3 cells, but the row has 4"),
        ("d.. = cat", '"c" in cell 1, where "d" is given'),
        ("1.1 = cat", "for number 1"),
        ("... = c?t", "only some letters"),
    ],
)
def test_a_known_answer_must_fit_its_row(row, cause):
    with pytest.raises(filippine.InputError, match=cause) as caught:
        filippine.solve(["...", row], WORDS)
    assert caught.value.line == 2


@pytest.mark.parametrize(
    ("written", "phrase"),
    [
        ("(1, 2)", "c at"),
        ("1,2  # two words", "c at"),
        ("(2-1)", "ca-t"),
        (".. . 40!", "ca t 40!"),
        ("…!", "cat!"),
        ("... …", "cat …"),
        (r"Mr\. ... #1", "Mr. cat #1"),
    ],
)
def test_the_phrase(written, phrase):
    result = filippine.solve([f"phrase: {written}", "***"], ["cat"])
    assert (result.secret, result.phrase) == ("cat", phrase)


def test_each_word_of_a_phrase_ends_in_its_final_letter():
    assert filippine.solve(["lang: he", "phrase: .., ..", "****"], ["עמעמ"]).phrase == "עם, עם"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (["phrase: (2, 2)", "***"], "add up to 4, but the secret has 3"),
        (["phrase: well done", "***"], "a dot for each cell"),
        (["phrase: (3)", "..."], "marks no secret"),
    ],
)
def test_a_phrase_must_fit_the_secret(text, cause):
    with pytest.raises(filippine.InputError, match=cause) as caught:
        filippine.read_puzzle(text)
    assert caught.value.line == 1


@pytest.mark.parametrize(
    ("phrase", "secrets", "found"),
    [
        ("(2, 1)", ["co", "t"], "co t"),
        ("(2, 1)", ["cot", "cat"], None),
        (".x. .", ["cxo", "ca", "t"], "cxo t"),
        ("..! 4.", ["ca"], "ca! 4t"),
    ],
)
def test_each_word_of_the_phrase_is_held_to_the_secret_list(phrase, secrets, found):
    assert filippine.solve([f"phrase: {phrase}", "[*c]**"], WORDS, secret_in=secrets).phrase == found


def test_the_certain_letters_of_the_secret_are_shown(run, write):
    write("p.txt", lines(*WORDS, "", "phrase: (3, 1)", "[*c]**", "*.g"))
    assert "Certain   c.t d\n" in run("solve", "p.txt").out
    assert "Certain in the secret: c.t d\n" in run("check", "p.txt").out


@pytest.mark.parametrize(
    ("row", "advice"),
    [
        ("1. 3 8 4", "leave out the row's own number"),
        ("12) 3 8 4", "leave out the row's own number"),
        ("3 8 4=cat", 'a known answer follows " = "'),
        ("3 8 4 It purrs", 'and a clue "#"'),
        ("3 8 4 = c*t", "if you know only some letters, give those"),
    ],
)
def test_a_slip_in_typing_gets_advice(row, advice):
    with pytest.raises(filippine.InputError) as caught:
        compact(row)
    assert (caught.value.line, advice in caught.value.cause) == (2, True)
