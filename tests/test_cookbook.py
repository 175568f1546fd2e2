import importlib
import runpy

import pytest

from tests.support import EXAMPLES, HUNT

FOLDER = EXAMPLES / "hunt"
ANSWERS = {name: str(puzzle.get("answer", "TIGERSHARK")) for name, puzzle in HUNT.items()} | {"maze": "GOLD"}


@pytest.fixture(autouse=True)
def script(monkeypatch):
    monkeypatch.syspath_prepend(FOLDER)
    return importlib.import_module


@pytest.mark.parametrize(("name", "answer"), ANSWERS.items())
def test_each_script_prints_its_answer(capsys, name, answer):
    runpy.run_path(str(FOLDER / f"{name}.py"), run_name="__main__")
    assert capsys.readouterr().out == f"{answer}\n"


def test_scores(script):
    assert script("scores").hidden_word([108, 59], [100, 50]) == "HI"


def test_orb(script):
    assert script("orb").pickups(6, [5, 10], 14) == [5, 2]
    with pytest.raises(ValueError, match="cannot grow"):
        script("orb").pickups(5, [5], 14)


def test_dungeons(script):
    assert script("dungeons").as_number(["&|&", "|&", "&&||", "&||&"]) == 0b1010


def test_deck(script):
    expected_packs, puzzle = script("deck").expected_packs, HUNT["deck"]
    keys = ("distinct_cards", "wanted_cards", "copies_of_each", "pack", "upgrade_chance")
    assert expected_packs(*map(puzzle.get, keys)) == pytest.approx(puzzle["expected_packs"], abs=1e-4)
    assert expected_packs([6], [6], [1], [1], 0.2) == pytest.approx(14.7), "throws to see every face of a die"
    assert expected_packs([3, 2], [0, 1], [1, 1], [2, 0], 0.5) == pytest.approx(1 / (1 - 0.75**2))


def test_doors(script):
    assert script("doors").count_splits(4, 2, 2) == 2, "of three pairings, 1+4 and 2+3 have equal roots"


def test_sudoku(script, capsys):
    sudoku = script("sudoku")
    runpy.run_path(sudoku.__file__, run_name="__main__")
    rows = capsys.readouterr().out.split()
    boxes = [[rows[b // 3 * 3 + n // 3][b % 3 * 3 + n % 3] for n in range(9)] for b in range(9)]
    assert all(set(group) == set(sudoku.SYMBOLS) for group in [*rows, *zip(*rows, strict=True), *boxes])
    assert all(
        given in (".", found) for given, found in zip("".join(sudoku.GRID), "".join(rows), strict=True)
    )
    assert rows[0] == "WORDGAMES"

    digits = ["".join(str((row * 3 + row // 3 + column) % 9) for column in range(9)) for row in range(9)]
    assert sudoku.solve([row.replace("4", ".") for row in digits], "012345678") == digits
    with pytest.raises(ValueError, match="several"):
        sudoku.solve([row.replace("4", ".").replace("5", ".") for row in digits], "012345678")


def test_maze(script):
    maze = script("maze")
    look = maze.build_maze(7, {(5, 1): "c", (2, 6): "b", (2, 3): "a"}, seed=9)
    assert [maze.treasures(look, start) for start in (0, 48)] == [["a", "b", "c"]] * 2
