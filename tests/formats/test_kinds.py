"""A secret is some cells in an order, whatever the kind of puzzle."""

from dataclasses import replace

import pytest

import filippine
from filippine import InputError
from filippine.formats.paper_rows import paper_rows, transcribe
from filippine_models.layout import lay_out
from filippine_models.secret import Secret

WORDS = ["cat", "dog", "owl"]
KINDS = {
    "columns": ("read: columns¶*a*¶*o*¶*w*", "cdo tgl", ["cdo", "tgl"]),
    "a phrase over two columns": ("read: columns¶phrase: .., ...!¶*a*¶*o*¶*w.", "cd, otg!", ["cd, o", "tg!"]),
    "scattered": ("secret: 3 1 2 1¶phrase: (2, 2)¶c.[2]¶d[1].¶[1]w[3]", "lo to", ["lo to"]),
    "scattered, beside a column": ("secret: 2 1¶*a[2]¶*[1]g¶*w.", "to", ["to", "cdo"]),
    "acrostic": ("read: numbers¶source: (1, 2)¶[*3]a[1]¶[*4][2]g¶[*5]w.", "tocdo", ["tocdo", "c do"]),
    "diagonal": ("layout: typed¶*at¶d*g¶ow*", "col", ["col"]),
    "vertical": ("layout: vertical, typed¶*at¶d*g¶ow*", "col", ["col"]),
}


def text_of(lines):
    return lines.replace("¶", "\n") + "\n"


@pytest.mark.parametrize("engine", ["tuned", "plain"])
@pytest.mark.parametrize("name", KINDS)
def test_each_kind_spells_its_secrets(name, engine):
    lines, phrase, phrases = KINDS[name]
    result = filippine.solve(text_of(lines), WORDS, engine=engine)
    assert (result.verdict, result.phrase) == ("unique", phrase)
    assert [secret.phrase for secret in result.secrets] == phrases
    assert result.secret == "".join(filter(str.isalpha, phrase))


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_survives_text_and_json(name):
    puzzle = filippine.read_puzzle(text_of(KINDS[name][0]))
    built = replace(puzzle, origin=replace(puzzle.origin, text=""))
    assert filippine.read_puzzle(filippine.write_puzzle(built)) == puzzle
    assert filippine.read_puzzle(filippine.to_json(puzzle)) == puzzle


def test_a_diagonal_is_lined_up_unless_it_is_typed():
    assert filippine.read_puzzle("layout: typed\n*..\n.*.\n..*\n").indents == (0, 0, 0)
    assert filippine.read_puzzle("*..\n.*.\n..*\n").indents == (2, 1, 0)


def test_an_acrostic_is_drawn_with_its_column_and_lettered_rows():
    layout = lay_out(filippine.read_puzzle(text_of(KINDS["acrostic"][0])))
    assert [(row.label, row.cells[0].shaded) for row in layout.rows] == [(label, True) for label in "ABC"]
    assert [(secret.phrase, secret.shows_rows) for secret in layout.secrets] == [
        (".....", True),
        (". ..", False),
    ]


@pytest.mark.parametrize(
    ("ending", "labels"),
    [
        ("# Мяукает\nanswers: он,да", "АБ"),
        ("# Pronoun\nanswers: он,да", "AB"),
        ("\nanswers: אב,גן", "אב"),
        ("# Ναι", "ΑΒ"),
        ("# 猫", "AB"),
    ],
)
def test_the_rows_of_an_acrostic_are_lettered_in_the_script_that_its_solver_reads(ending, labels):
    puzzle = filippine.read_puzzle(f"read: numbers\n[*1][3]\n[*4][2] {ending}\n")
    assert [row.label for row in lay_out(puzzle).rows] == list(labels)


def test_a_scattered_secret_that_repeats_a_cell_is_held_to_a_list():
    grid = "secret: 1 2 1\n[1]o.\n.[2]t\n"
    result = filippine.solve(grid, ["dog", "cog", "cat", "cot"], secret_in=["dad"])
    assert (result.verdict, result.secret) == ("unique", "dad")
    assert filippine.solve(grid, ["dog", "don", "cat"]).secret_settled is True


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("title: T¶secret: 1 7¶phrase: (2)¶[1]..", 2, "the number 7, which no cell has"),
        ("secret: cat¶[1]..", 1, "the numbers of its cells"),
        ("read: numbers¶secret: 1¶[1]..", 2, "keep one of the two"),
        ("...¶read: columns", 2, "no cell is marked"),
        ("source: (1)¶*..", 1, "no such column"),
        ("read: numbers¶source: ...¶[*1]..", 2, "has 3 cells, but the secret has 1"),
        ("layout: diagonal¶*..", 1, "layout must be"),
    ],
)
def test_a_key_that_contradicts_the_grid_is_an_error_with_its_line(lines, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        filippine.read_puzzle(text_of(lines))
    assert [error.line for error in caught.value.errors] == [line]


def test_the_names_of_keys_are_still_words_in_a_list():
    text = "owl: It hoots\n\nsecret: Not to be told\nlayout: Plan\nsource: Origin\n\ns*....\n"
    assert filippine.solve(text).rows[0].alternatives == ("secret", "source")


def test_a_phrase_is_cut_between_cells():
    places = tuple((r, 0) for r in range(4))
    assert [part.phrase for part in Secret(places, '..\\. "..!"').cut([2, 2])] == ["..\\.", '"..!"']


def test_solve_prints_the_columns(run, write):
    result = run(
        "solve", write("p.txt", text_of(KINDS["columns"][0])), "-d", write("w.txt", "\n".join(WORDS))
    )
    assert "Columns   cdo / tgl" in result.out


def test_a_row_that_is_typed_anew_keeps_its_place_on_a_diagonal():
    puzzle = filippine.read_puzzle("layout: typed\n  *..\n  .*.\n....*\n")
    first, *others = paper_rows(puzzle)
    assert transcribe([replace(first, cells="7"), *others], puzzle).indents == (2, 2, 0)
