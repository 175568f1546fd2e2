"""`make test-scan` runs these. They are skipped where the extra is not installed."""

import io
import json
import os

import pytest

import filippine
from filippine.scanning.scanner import is_installed

if not is_installed() and not os.environ.get("FILIPPINE_REQUIRE_SCAN"):
    pytest.skip("needs the extra scan", allow_module_level=True)

from PIL import Image, ImageDraw, ImageFilter, ImageFont

PETS = filippine.read_puzzle(
    """cells: spaced
  *12 3 4          # It purrs
d *25 7            # It barks
  *34 3 5 / 11 4   # Striped stinger
4 *25 3 . 5        # Warty hoppers
  *7 12 34 11      # Small fly
"""
)
SIDE = 64


def drawn(puzzle=PETS, clues=True):
    image = Image.new("RGB", (620, 640), "white")
    draw, small, large = ImageDraw.Draw(image), ImageFont.load_default(20), ImageFont.load_default(34)
    for r, row in enumerate(puzzle.rows):
        for c, cell in enumerate(row.cells):
            x, y = 80 + (row.indent + c) * SIDE, 60 + r * SIDE
            draw.rectangle((x, y, x + SIDE, y + SIDE), "#fd9" if cell.marked else None, "black", 1)
            draw.line((x, y, x, y + SIDE), "black", 6 if c in row.breaks else 1)
            draw.text((x + SIDE - 6, y + SIDE - 6), str(cell.number or ""), "black", small, "rs")
            draw.text((x + SIDE / 2, y + SIDE / 2), (cell.given or "").upper(), "black", large, "mm")
        if clues:
            draw.text((80, 430 + 30 * r), f"{r + 1}. {row.clue}", "black", small)
    return image


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("degrees", [4, 96, 171])
def test_a_turned_page_with_pencil(degrees):
    image = drawn()
    for x in (212, 280):
        ImageDraw.Draw(image).text((x + 12, 66), "A", "#999", ImageFont.load_default(44))
    scan = filippine.scan(
        saved(image.rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor="white"), "JPEG")
    )
    assert (scan.puzzle.rows, scan.doubts) == (PETS.rows, ())


def test_clues_on_a_picture_of_their_own():
    clues = drawn().crop((0, 400, 620, 640)).rotate(-84, Image.Resampling.BICUBIC, True, fillcolor="white")
    assert filippine.scan([saved(clues), saved(drawn(clues=False))]).puzzle.rows == PETS.rows


def test_a_blot_is_a_doubt_with_its_place_that_outlasts_the_file(run, tmp_path):
    image, exif = drawn(), Image.Exif()
    ImageDraw.Draw(image).ellipse((252, 100, 268, 120), "black")
    exif[0x0112] = 6
    (picture := tmp_path / "photo.jpg").write_bytes(saved(image.rotate(90, expand=True), "JPEG", exif=exif))
    status, out, _ = run("scan", picture, "-o", tmp_path / "pets.txt", "--json")
    doubt, *others = json.loads(out)["doubts"]
    assert all(other["region"] == doubt["region"] for other in others)
    assert (status, doubt["row"], doubt["cell"]) == (0, 1, 2)
    assert doubt["region"]["corners"][0] == pytest.approx([208 / 620, 60 / 640], abs=0.01)
    assert "row 1, cell 2" in filippine.solve(tmp_path / "pets.txt", filippine.Text("cat\n")).warnings[0]


def test_a_grid_that_the_picture_cuts_off_is_doubted():
    scan = filippine.scan(saved(drawn(clues=False).crop((0, 0, 430, 400))))
    assert [doubt.row for doubt in scan.doubts if doubt.cause.code == "scanning.row_goes_on"] == [3]


@pytest.mark.parametrize(
    "keys_and_rows",
    [
        "phrase: ., ..!\n *1.  # Žluťoučký kůň\nd*. ..  # Źdźbło\n *1.p  # Größe",
        "read: columns\nphrase: ... ...\n*.*.  # One\n*.*  # Two\n*.*..  # Three",
        "layout: typed\n*1..  # One\n.*1  # Two\n..*..  # Three",
        "layout: vertical\n *1..  # One\n.*1  # Two\n *...  # Three",
        "cells: spaced\nsecret: 3 1 2 1\n1 . . 4  # One\n. 2 4  # Two\n. . . 3 .  # Three",
        "cells: spaced\nread: numbers\nphrase: .. ..\n3 . 1  # One\n. 2 . .  # Two\n. 4  # Three",
    ],
    ids=lambda text: text.split("\n")[0],
)
def test_our_own_sheets_scan_back(tmp_path, keys_and_rows):
    puzzle = filippine.read_puzzle(keys_and_rows)
    filippine.export(puzzle, sheet := tmp_path / "sheet.pdf")
    read = filippine.read_puzzle(sheet)
    assert [(row.cells, row.breaks, row.clue) for row in read.rows] == [
        (row.cells, row.breaks, row.clue) for row in puzzle.rows
    ]
    assert (read.secrets, read.vertical, read.origin.doubts) == (puzzle.secrets, puzzle.vertical, ())


@pytest.mark.parametrize("style", ["black", "circle", "filler", "labels"])
def test_other_ways_to_draw_a_grid(style):
    spans = [(1, 6), (3, 8), (0, 4), (2, 5), (3, 7), (1, 4)]
    image = Image.new("L", (700, 460), 255)
    draw = ImageDraw.Draw(image)
    for r, (start, end) in enumerate(spans):
        for c in range(8) if style == "filler" else range(start - (style == "labels"), end):
            box = (100 + c * SIDE, 30 + r * SIDE, 100 + (c + 1) * SIDE, 30 + (r + 1) * SIDE)
            tint = {"black": 0, "circle": 255}.get(style, 220) if c == 3 else 255 if start <= c < end else 160
            draw.rectangle(box, tint, 0, 2)
            if style == "circle" and c == 3:
                draw.ellipse(box, None, 0, 2)
            if style == "labels" and c < start:
                draw.text((box[0] + 32, box[1] + 32), f"{r + 1}.", 0, ImageFont.load_default(34), "mm")
    scan = filippine.scan(saved(image))
    expected = [[c == 3 for c in range(*span)] for span in spans]
    assert [[cell.marked for cell in row.cells] for row in scan.puzzle.rows] == expected
    assert (scan.doubts, scan.puzzle.numbered) == ((), {})


def test_an_outlined_secret_beside_black_row_labels():
    starts = [3, 1, 3, 2, 3, 0]
    image = Image.new("L", (700, 460), 255)
    draw = ImageDraw.Draw(image)
    for r, start in enumerate(starts):
        for c in range(start - 1, 5 + r % 3):
            box = (100 + c * SIDE, 30 + r * SIDE, 100 + (c + 1) * SIDE, 30 + (r + 1) * SIDE)
            draw.rectangle(box, 30 if c < start else None, 0, 4 if c == 3 else 1)
    rows = filippine.scan(saved(image)).puzzle.rows
    assert [[cell.marked for cell in row.cells].index(True) for row in rows] == [3 - at for at in starts]


def test_accents_on_given_letters(tmp_path):
    puzzle = filippine.read_puzzle("lang: cs\n *řěd\né*šů\n *ďná")
    filippine.export(puzzle, sheet := tmp_path / "sheet.png")
    assert [row.cells for row in filippine.scan(sheet, lang="cs").puzzle.rows] == [
        row.cells for row in puzzle.rows
    ]


def test_small_blurred_numbers_that_look_like_a_1():
    puzzle = filippine.read_puzzle(["cells: spaced", "  *11 1 7 17", "7 *1 11", "  *17 11 1 7", "1 *7 11"])
    image = drawn(puzzle, clues=False).filter(ImageFilter.GaussianBlur(1.3))
    ImageDraw.Draw(image).text((80, 430), "The way up", "black", ImageFont.load_default(24))
    scan = filippine.scan(saved(image, "JPEG"))
    assert (scan.puzzle.rows, scan.doubts) == (puzzle.rows, ())


def crossword():
    image = Image.new("L", (500, 500), 255)
    for at in range(81):
        x, y = 25 + at % 9 * 50, 25 + at // 9 * 50
        ImageDraw.Draw(image).rectangle((x, y, x + 50, y + 50), 0 if at % 7 == 3 else 255, 0, 2)
    return saved(image)


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (crossword, "looks like a crossword"),
        (lambda: saved(drawn().crop((0, 400, 620, 640))), "no grid"),
        (lambda: saved(Image.new("1", (1, 1))), "no grid"),
        (lambda: saved(drawn(), "JPEG")[:3000], "JPEG file is damaged"),
        (lambda: b"%PDF-1.7 and no more", "PDF file is damaged"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(40), "HEIC file is damaged"),
        (lambda: saved(Image.new("1", (11_000, 11_000))), "110 megapixels"),
        (lambda: saved(drawn(), "PDF", save_all=True, append_images=[drawn()] * 8), "8 pictures or pages"),
    ],
)
def test_refusals(picture, cause):
    with pytest.raises(filippine.InputError, match=cause):
        filippine.scan(picture())


def test_numbers_that_look_alike_outvote_a_misreading(monkeypatch):
    import numpy as np

    from filippine.scanning import numbers

    are_alike = np.array([[1, 1, 1, 0]] * 3 + [[0, 0, 0, 1]], bool)
    monkeypatch.setattr(numbers, "lookalikes", lambda blots, height: are_alike)
    seven, one = {7: 0.9, 1: 0.1, None: 0.0}, {7: 0.4, 1: 0.6, None: 0.0}
    read = [numbers.Number(None, odds) for odds in (seven, seven, one, one)]
    voted = numbers._voted(read, [None] * 4, numbers._Style(10, 1, False, False, 0, 0))
    assert [numbers.likeliest(number.odds) for number in voted] == [7, 7, 7, 1]
