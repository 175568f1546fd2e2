"""The warnings and refusals of `export`, and the puzzle that is saved beside a sheet."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import filippine
from filippine.messages import translate
from filippine.output import export_formats
from tests.support import EXAMPLES, lines

CLUES = EXAMPLES / "clues.csv"


def is_called_unsolvable(*arguments, **options):
    return any("nobody could solve" in text for text in filippine.export(*arguments, **options))


@pytest.mark.parametrize("output", ["p.pdf", "p.html"])
@pytest.mark.parametrize(
    ("puzzle", "words", "unsolvable"),
    [
        (["c.."], None, True),
        (["c.."], ["cat", "cot"], True),
        (["c.. = cat"], ["cat", "cot"], True),
        (["c..", "answers: cot"], ["cat"], True),
        (["c.."], ["cat", "dog"], False),
        (["c.. # Pet"], None, False),
        (["cat", "cot", "", "bank: shown", "c.."], None, False),
    ],
)
def test_a_puzzle_that_nobody_could_solve_gets_a_warning(puzzle, words, unsolvable, output):
    assert is_called_unsolvable(puzzle, output, words) == unsolvable


@pytest.mark.parametrize("unique", [False, True])
def test_a_made_puzzle_brings_its_proof(unique):
    made = filippine.make("a", ["cat", "bat"], unique=unique, seed=1)
    assert is_called_unsolvable(made, "p.pdf") == (not unique)


def test_only_what_is_handed_to_solvers_must_be_solvable():
    puzzle = ["c..", "answers: cat"]
    assert not is_called_unsolvable(puzzle, "p.ipuz")
    assert not is_called_unsolvable(puzzle, "p.svg", key=True)
    assert not is_called_unsolvable(puzzle, "p.svg", sheet=filippine.SheetOptions(grid_width=50))


def test_a_booklet_gets_one_warning():
    (warning,) = filippine.export(map(filippine.Text, ["c..", "c.. # Pet", "d.."]), "p.pdf")
    assert warning.startswith("nobody could solve puzzles 1 and 3")
    assert translate(warning, "nl").startswith("niemand kan de puzzels 1 en 3 oplossen: er zijn geen")


def test_a_key_needs_answers_that_are_certain(write):
    write("p.pdf", "earlier output")
    with pytest.raises(filippine.ImpossibleError, match="several fills"):
        filippine.export(["c.."], "p.pdf", ["cat", "cot"], key=True)
    with pytest.raises(filippine.InputError, match="does not fit row 1"):
        filippine.export(["c..", "answers: dog"], "p.pdf", key=True)
    assert Path("p.pdf").read_text() == "earlier output"
    assert "cannot check" in filippine.export(["c.."], "p.html", ["cat", "cot"])[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("a.txt a.txt -o x.png", "holds one puzzle"),
        ("a.txt a.txt -o x.doc", "cannot tell the format"),
        ("a.txt -o x", "cannot tell the format"),
        ("a.txt -o x.ipuz --class-set", "a class set needs"),
        ("a.txt -o x.ipuz --author caf\udce9", "lost a letter"),
        ("a.txt -o a.txt", "also an input"),
        ("a.txt -o x.html --large-print", "only .pdf, .svg and .png files can have large print"),
        ("a.txt -o x.pdf --grid-width wide", "give a length such as"),
        ("a.txt -o x.pdf --grid-width 0", "above 0"),
        ("a.txt -o x.pdf --grid-width 1cm", "needs a width of 13 mm"),
        ("a.txt -o x.png --grid-width 2000", "too large for a PNG"),
        ("a.txt -o x.pdf --grid-width 80 --name-line", "the grid alone has no name line"),
    ],
)
def test_bad_options_get_one_message(run, write, arguments, cause):
    write("a.txt", lines("[1].. # Pet"))
    status, _, err = run("export", *arguments.split())
    assert (status, cause in err, list(Path().glob("x*"))) == (2, True, [])


def test_a_saved_puzzle_opens_again_and_replaces_nothing():
    first, second = (filippine.make(secret, CLUES, seed=1) for secret in ("an", "no"))
    path = Path("x.puzzle.txt")
    assert filippine.save_beside(first, "x.pdf") == filippine.Saved(path, None)
    assert filippine.save_beside(first, "x.png") == filippine.Saved(path, None)
    kept = filippine.save_beside(second, "x.pdf").earlier
    assert filippine.read_puzzle(kept) == filippine.read_puzzle(first)
    assert filippine.read_puzzle(path) == filippine.read_puzzle(second)


def test_a_smaller_class_set_does_not_mix_with_the_last():
    made = [filippine.make("an", CLUES, seed=seed) for seed in range(10)]
    filippine.save_beside(made, "x.pdf", sheet=filippine.SheetOptions(author="Ada"))
    assert filippine.read_puzzle("x.puzzles/01.txt").author == "Ada"
    saved = filippine.save_beside(made[:2], "x.pdf")
    assert [len(list(folder.iterdir())) for folder in (saved.path, saved.earlier)] == [2, 10]


def test_make_saves_the_puzzle_beside_its_sheet(run):
    first = run("make", "garden", "-d", CLUES, "--seed", 1, "-o", "x.pdf", "--author", "Ada")
    assert "Saved with the answers as x.puzzle.txt" in first.err
    assert run("export", "x.puzzle.txt", "-o", "again.pdf").status == 0
    assert Path("again.pdf").read_bytes() == Path("x.pdf").read_bytes()
    assert "what was in x.puzzle.txt before is now in" in run("make", "an", "-d", CLUES, "-o", "x.png").err
    assert run("make", "an", "-d", CLUES, "-o", "y.ipuz").status == 0
    assert not Path("y.puzzle.txt").exists()


def test_the_warning_tells_of_a_list_that_was_not_named():
    (warning,) = filippine.export(["c..", "answers: cat"], "p.html")
    assert warning.endswith("If it is unique for some list, name that list; try -d")


def test_where_a_puzzle_was_saved_has_a_json_form():
    saved = filippine.save_beside(["c.. # Pet"], "p.pdf")
    assert filippine.to_json(saved) == '{"path": "p.puzzle.txt", "earlier": null}'


@pytest.mark.parametrize("format", ["ipuz", "txt"])
def test_bytes_that_cannot_hide_their_answers_are_refused(format):
    with pytest.raises(filippine.InputError, match="only a page can hide them"):
        filippine.render_puzzle(["c.. # Pet", "answers: cat"], format, reveal=False)


def test_a_new_export_is_a_module_and_a_line_in_the_table(run, write, monkeypatch):
    module = SimpleNamespace(render=lambda handouts, _: handouts[0].puzzle.answers[0].encode())
    line = export_formats.ExportFormat("puz", "puz_files:render", "data", wants_answers=True)
    monkeypatch.setitem(sys.modules, "puz_files", module)
    monkeypatch.setattr(export_formats, "FORMATS", (*export_formats.FORMATS, line))
    write("p.txt", lines("cat", "", "c.. # Pet"))
    assert (run("export", "p.txt", "-o", "p.PUZ").status, Path("p.PUZ").read_text()) == (0, "cat")
    assert ".txt and .puz" in run("export", "p.txt", "-o", "p.doc").err
    assert "a .puz file holds the answers" in run("export", "p.txt", "-o", "p.puz", "--no-reveal").err
