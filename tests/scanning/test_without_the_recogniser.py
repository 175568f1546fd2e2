"""What holds whether or not the extra is installed."""

import pytest

import filippine
from filippine.scanning import checks, scanner, stitching, writing
from filippine.scanning.clues import Clue, RowSpan, clues_of
from filippine.scanning.draft import Draft, DraftCell, DraftRow
from filippine.scanning.text_lines import Line, Token, tokens_of, whole_lines
from filippine_models.scan import Region

SOMEWHERE = Region(1, 1, ())
ROWS = [RowSpan(y, 0, 6) for y in range(4)]


def line(text, x, y):
    characters = [Token(letter, x + at * 0.2, x + (at + 1) * 0.2) for at, letter in enumerate(text)]
    return Line(tokens_of(characters), y, y, 0.4)


def column(x, y, *texts):
    return [line(text, x, y + at * 0.5) for at, text in enumerate(texts)]


def texts(*lines):
    return {number: clue.text for number, clue in clues_of(whole_lines(lines), ROWS).items()}


def draft(*rows, **fields):
    puzzle = filippine.read_puzzle(["cells: spaced", *rows])
    cells = [[DraftCell(cell, SOMEWHERE) for cell in row.cells] for row in puzzle.rows]
    for cell in (cell for row in cells for cell in row if cell.cell.number):
        cell.odds = {cell.cell.number: 1.0, None: 0.0}
    return Draft([DraftRow(row, 0, SOMEWHERE) for row in cells], SOMEWHERE, **fields)


def doubts_of(read):
    return [(doubt.row, doubt.cell, doubt.cause.code) for doubt in writing.puzzle_and_doubts(read, None)[1]]


def test_a_list_in_two_columns_with_wrapped_clues_and_an_article():
    left = column(0, 6, "1. It has", "   12 legs (4)", "2. Night-", "   ingale's", "3. In Noord-")
    right = column(8, 6, "   Holland", "4. Last one")
    article = column(16, 0, "They won by", "2 goals to", "1 last night")
    assert texts(*left, *right, *article) == {
        1: "It has 12 legs",
        2: "Nightingale's",
        3: "In Noord-Holland",
        4: "Last one",
    }


def test_a_list_in_one_paragraph():
    lines = column(0, 6, "1 Cat; 2 Dog of 3 years; 3 Old", "grey", "hen; 4 Cow")
    assert texts(*lines) == {1: "Cat", 2: "Dog of 3 years", 3: "Old grey hen", 4: "Cow"}


def test_a_clue_whose_number_was_not_read():
    assert texts(*column(0, 6, "1 Cat", "  Dog", "3 Hen", "4 Cow")) == {
        1: "Cat",
        2: "Dog",
        3: "Hen",
        4: "Cow",
    }


def test_clues_level_with_their_rows_and_an_article_on_the_other_side():
    clues = [line("Cat", 7, 0), *column(7, 0.75, "Big", "dog"), line("Hen", 7, 2), line("Cow", 7, 3)]
    article = column(-8, -3, *["words in a column"] * 20)
    assert texts(*clues, *article) == {1: "Cat", 2: "Big dog", 3: "Hen", 4: "Cow"}
    assert texts(*article) == {}


def test_lengths_give_word_breaks_and_expose_a_lost_cell_or_row():
    read = draft("* . . . .", "* . .", "* . .")
    checks.add_clues(read, {1: Clue("a", (2, 3), 1), 2: Clue("b", (4,), 1), 4: Clue("d", (), 1)})
    assert read.rows[0].breaks == (2,)
    assert doubts_of(read) == [
        (None, None, "scanning.more_clues"),
        (2, None, "scanning.other_length"),
        (3, None, "scanning.no_clue"),
    ]


def test_a_number_without_a_partner_is_doubted_with_its_other_reading():
    read = draft("*1 2 3", "*1 2 3", "*4 4 5")
    read.rows[2].cells[2].odds = {5: 0.995, 3: 0.005}
    checks.settle_numbers(read)
    (doubt,) = writing.puzzle_and_doubts(read, None)[1]
    assert (doubt.row, doubt.cell, doubt.readings) == (3, 3, ("3",))


@pytest.mark.parametrize(
    ("numbers", "odds", "settled"),
    [
        ("9 2 7 4 1 6 3 8 10 1", {1: 0.7, 5: 0.3}, 5),
        ("9 2 7 4 1 6 3 8 5 70", {70: 0.7, 10: 0.3}, 10),
        ("9 2 7 4 21 6 30 18 15 70", {70: 0.7, 10: 0.3}, 70),
    ],
    ids=["a gap", "beyond the range", "no range"],
)
def test_numbers_fill_a_range(numbers, odds, settled):
    read = draft(f"* {numbers}")
    read.cells[-1].odds = odds
    checks.settle_numbers(read)
    assert read.cells[-1].cell.number == settled


def test_numbers_that_count_up_do_not_run_ahead():
    read = draft("* 1 2 3 4 13 " + " ".join(map(str, range(5, 25))))
    read.cells[5].odds = {13: 0.7, 3: 0.3}
    checks.settle_numbers(read)
    assert read.cells[5].cell.number == 3


def test_bullets_part_the_clues_of_a_paragraph():
    assert texts(line("1 Cat•2 Dog · 3 Hen • 4 Cow", 0, 6)) == {1: "Cat", 2: "Dog", 3: "Hen", 4: "Cow"}


def test_first_cells_that_count_the_rows_tie_nothing():
    read = draft("1 *", "2 *", "3 *")
    checks.drop_row_labels(read)
    assert [cell.cell.number for cell in read.cells] == [None] * 6


def test_parts_of_a_grid_are_joined_where_they_overlap_in_either_order():
    rows = ["*1 .", ". *2 .", "*3 . . .", ". . *4", "*5 . . . ."]
    whole = stitching.stitch([draft(*rows[1:]), draft(*rows[:4])])
    assert [len(row.cells) for row in whole.rows] == [2, 3, 4, 3, 5]
    assert doubts_of(stitching.stitch([draft(*rows[:2]), draft(*rows[3:])]))[0][2] == "scanning.other_grid"


def test_a_doubt_in_the_text_reaches_the_verdict_until_it_is_deleted():
    read = draft("c * t", "d * g")
    read.rows[1].doubts.append("it is smudged")
    text = writing.puzzle_text(*writing.puzzle_and_doubts(read, None))
    words = filippine.Text("cat\ndog\n")
    (warning,) = filippine.solve(filippine.write_puzzle(text), words).warnings
    assert '"d * g" is marked as unsure: row 2: it is smudged' in warning
    assert filippine.solve(text.replace("# unsure", "# checked"), words).warnings == ()


def test_a_missing_extra_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(scanner, "find_spec", lambda name: None)
    (picture := tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff\xe0")
    for function in (filippine.scan, filippine.solve):
        with pytest.raises(filippine.MissingExtraError, match=r"filippine\[scan\]"):
            function(picture)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([b"cat\ndog\n"], "no JPEG, PNG, HEIC or PDF"),
        ([[]], "no picture to read"),
        ([b"%PDF-1.7", "photo.JPG"], "a scan is text"),
        ([b"%PDF-" + bytes(20)], "MB at most"),
    ],
)
def test_refusals(monkeypatch, arguments, cause):
    monkeypatch.setattr(scanner, "MAX_PICTURE_BYTES", 20)
    with pytest.raises(filippine.InputError, match=cause):
        filippine.scan(*arguments)
