import pytest

import filippine
from tests.support import ROOT, lines, misread


def parsed(text, **options):
    return filippine.read_puzzle(filippine.Text(text, "p.txt"), **options)


@pytest.mark.parametrize(
    ("row", "meaning"),
    [
        ("._?-", "...."),
        ("–—…", "........"),
        ("É[IJ]", "é[ij]"),
        ("12.[1][2]", "[12].[1][2]"),
        ("*○〇[*7][*e]", "***[*7][*e]"),
        ("[7=e][=&]", "[7=e][=&]"),
        ("..’.\u00a0.. (3, 2) # a clue", "... .."),
        ("..... (2-3)", ".. ..."),
        (".. ... (5)", ".. ..."),
        ("—é..", "...é.."),
        ("e\u0301.", "é."),
    ],
)
def test_rows(row, meaning):
    afresh = filippine.Puzzle(parsed(row).rows, parsed(row).rules)
    assert filippine.write_puzzle(afresh).splitlines()[-1].removesuffix("  # a clue") == meaning


@pytest.mark.parametrize(
    ("grid", "secret"),
    [
        (["c..", "d.."], "cd"),
        ([" .a.", "..g"], "ag"),
        (["ca.", "do."], None),
        (["  |", "c..", " d..", "  |"], "to"),
        (["c**", "d.."], "at"),
        (["read: numbers", "c2.", "3.1"], "gad"),
    ],
)
def test_secrets(grid, secret):
    assert filippine.solve(grid, ["cat", "dog"]).secret == secret


def test_a_greek_secret_ends_in_a_final_sigma():
    assert filippine.solve(["***"], ["φως"]).secret == "φως"


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\n\nc..\nd..",
        "cat\ndog\n \t\n\nc..  \nd..\n\n\n",
        "cat\ndog\n\ntitle: Pets\n\nc..\n\nd..\n",
        "cat\ndog\n\nnon-stop\n\n# the grid\nc..\nd..\n\n# the end\n",
        "cat;Purrs. Loudly.\ndog;Barks.\n\nC–\nD–\n",
    ],
)
def test_where_the_grid_starts(text):
    result = filippine.solve(text)
    assert (result.verdict, result.secret, result.checksum) == ("unique", "cd", 3)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250", "misread"])
def test_a_puzzle_file_is_decoded_like_a_list(write, encoding):
    text = "żółć\nłąka\nksiążę\nźdźbło\n\ntitle: Łąka\n.ą.. # Trawa\nż...\n"
    result = filippine.solve(
        write("p.txt", misread(text).encode() if encoding == "misread" else text.encode(encoding))
    )
    assert (result.title, [row.word for row in result.rows], result.warnings) == (
        "Łąka",
        ["łąka", "żółć"],
        (),
    )


def test_a_damaged_list_full_of_dashes_is_no_grid():
    assert filippine.solve(misread("слово\nмир\nрыба\n", "mac-roman") + "\nм..\n").checksum == 2


def test_a_lists_encoding_leaves_a_unicode_grid_alone(write):
    lexicon = filippine.Lexicon(write("w.txt", "łąka\n", "utf-16-le"), encoding="utf-16-le")
    assert filippine.solve(write("p.txt", ".ą..\n"), lexicon).verdict == "unique"


def test_a_letter_before_an_ellipsis_is_taken_as_typed():
    result = filippine.solve(["Ä…"], ["äste"])
    assert result.verdict == "unique"
    assert 'could also be read as "ą"' in result.warnings[0]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("\n\n", 1, "empty"),
        ("cat\ndog\n", 2, "no grid"),
        ("636174\n646f67\n62697264\n6f776c\n", 4, "no grid"),
        ("title: Pets\n", 1, "no grid"),
        ("cat\nc..\n", 2, "no word list"),
        ("cat\n\nc..\nc!.\n", 4, 'stray character "!"'),
        ("cat\n\nc.. (4)\n", 3, r"says \(4\), but the row has \(3\)"),
        ("cat\n\n.. ... (3, 2)\n", 3, "says"),
        ("cat\n\nc[.\n", 3, "not paired"),
        ("cat\n\nc[]\n", 3, "no cell"),
        ("cat\n\n1234567.\n", 3, "part neighbours"),
        ("cat\n\ntitel: x\nc..\n", 3, "unknown key"),
        ("cat\n\nlang: xx\nc..\n", 3, "unknown language"),
        ("cat\n\nread: numbers\nc..\n", 3, "no cell has one"),
        ("cat\n\nlang: de\n[*ä].\n", 4, "must be one cell"),
        ("cat\n\n|\nc..\n |\n", 5, "another column"),
        ("cat\n\n    |\nc..\n", 4, "does not reach"),
        ("cat\n\nc..\nanswers: cat, dog\n", 4, "2 answers for 1 row"),
        pytest.param("cat\n\n" + "." * 256, 3, "limit is 255", id="long row"),
        pytest.param("cat\n\n" + "...\n" * 10_001, 10_003, "more rows than the limit", id="many rows"),
    ],
)
def test_bad_puzzles_are_named(write, text, line, cause):
    with pytest.raises(filippine.InputError, match=cause) as caught:
        filippine.solve(write("p.txt", text))
    assert (caught.value.source, caught.value.line) == ("p.txt", line)


def test_saved_answers_are_no_givens():
    assert filippine.solve(["c..", "answers: cot"], ["cat", "cot"]).verdict == "multiple"
    (suggestion,) = filippine.solve(["c..", "answers: cot"], ["cat", "cot"], suggest=True).suggestions
    assert suggestion.letter == "o"


def test_options_override_the_header():
    assert filippine.solve(lines("lang: nl", ".."), ["ijs"]).verdict == "unique"
    assert filippine.solve(lines("lang: nl", ".."), ["ijs"], lang="en").verdict == "none"


@pytest.mark.parametrize("name", ["format-1.txt", "format-1.ipuz"])
def test_released_files_open_whole(name):
    """These files stay as they are for good: a later release must still read all that they hold."""
    folder = ROOT / "tests" / "data"
    puzzle = parsed((folder / name).read_text(encoding="utf-8"))
    assert filippine.write_puzzle(puzzle) == (folder / "format-1.txt").read_text(encoding="utf-8")


def test_given_letters_are_restored_along_with_their_list():
    text = "собака\nкошка\nмолоко\nшкола\n\nк...*\n".encode("cp1251").decode("latin-1")
    assert filippine.solve(text).rows[0].word == "кошка"
