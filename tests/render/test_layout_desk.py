"""The clues as text, clues without lengths, and instructions in another language than the answers."""

from pathlib import Path

import pytest

import filippine
from filippine import InputError, SheetOptions
from tests.render.paper import printed, text_of
from tests.support import lines

PUZZLE = lines(
    "title: Kou", "lang: nl", "*. # Bevroren <water>", "*. .. # Twee woorden", "answers: ijs, op en"
)
ALONE = ["--grid-width", "6cm", "--clue-text"]


def test_the_clues_are_text_beside_the_grid(run, write):
    write("p.txt", PUZZLE)
    assert run("export", "p.txt", "-o", "g.svg", *ALONE, "--instructions", "Succes!").status == 0
    assert Path("g.clues.txt").read_text(encoding="utf-8") == (
        "Kou\n\nSucces!\nDe IJ staat in één vakje.\n\n1\tBevroren <water> (2)\n2\tTwee woorden (2, 2)\n"
    )
    assert run("export", "p.txt", "-o", "g.svg", *ALONE, "--key").status == 0
    assert Path("g.clues.txt").read_text(encoding="utf-8") == (
        "Kou\nAntwoorden\n\n1\tijs\n2\top en\n\nOplossing: IJO\n"
    )


def test_the_text_has_the_word_bank_and_every_puzzle_of_a_booklet():
    puzzles = [filippine.Text(PUZZLE), filippine.Text(lines("owl", "cat", "", "bank: shown", "c*.", "*.."))]
    filippine.export(puzzles, "b.pdf", clue_text=True, sheet=SheetOptions(grid_width=60, lengths=False))
    text = Path("b.clues.txt").read_text(encoding="utf-8")
    assert text.endswith("2\tTwee woorden\n\n2. Filippine\n\nWord bank: cat, owl\n")


def test_the_text_never_replaces_an_input(run, write):
    assert run("export", write("g.clues.txt", PUZZLE), "-o", "g.svg", *ALONE).status == 2
    assert (Path("g.clues.txt").read_text(encoding="utf-8"), Path("g.svg").exists()) == (PUZZLE, False)


def test_lengths_can_be_left_out():
    assert ["(2, 2)" in text_of(printed(PUZZLE, lengths=each)[0]) for each in (True, False)] == [True, False]


def test_a_page_takes_both_options(run, write):
    write("p.txt", PUZZLE)
    assert run("export", "p.txt", "-o", "plain.html").status == 0
    assert run("export", "p.txt", "-o", "site/", "--no-lengths", "--instructions-lang", "en").status == 0
    plain, page = (Path(name).read_text(encoding="utf-8") for name in ("plain.html", "site/puzzle-kou.html"))
    texts = ["(2, 2)", "De IJ staat in één vakje.", "IJ takes one box.", ">Check<"]
    assert [text in plain for text in texts] == [True, True, False, False]
    assert [text in page for text in texts] == [False, False, True, True]


def test_the_instructions_have_their_own_language():
    sheet, key = printed(PUZZLE, key=True, instructions_lang="de-AT", name_line=True)
    assert "IJ steht in einem Feld." in text_of(sheet)
    assert "Auflösung" in text_of(key)
    assert "Lösungswort: IJO" in text_of(key)


@pytest.mark.parametrize(
    ("output", "options", "cause"),
    [
        (
            "p.pdf",
            {"sheet": SheetOptions(instructions_lang="hu")},
            "no instructions in .*choose one of cs, da",
        ),
        ("p.ipuz", {"sheet": SheetOptions(lengths=False)}, "only a sheet or a page"),
        ("p.html", {"clue_text": True}, "clues as text"),
    ],
)
def test_what_cannot_be_done_is_refused(output, options, cause):
    with pytest.raises(InputError, match=cause):
        filippine.export(PUZZLE, output, **options)
