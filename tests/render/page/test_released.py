"""The progress that released pages have stored."""

import json

import pytest

from filippine.migrations.page_progress import released_keys
from tests.render.page.support import GARDEN, MENDED, puzzle_of
from tests.support import ROOT

RELEASED = json.loads((ROOT / "tests" / "data" / "released-pages.json").read_text(encoding="utf-8"))
FIRST, SECOND = RELEASED["played"], RELEASED["played in the second release"]
TEST = ["title: Test", *GARDEN[1:]]


@pytest.mark.parametrize("lang", RELEASED["keys"])
def test_the_first_releases_key_in_each_language(lang):
    assert RELEASED["keys"][lang] in released_keys(puzzle_of([f"lang: {lang}", "*1.", ".*1"]))


@pytest.mark.parametrize("played", [*FIRST.values(), *SECOND.values()], ids=[*FIRST, *SECOND])
def test_it_is_taken_over_and_left_for_the_old_page(desktop, played):
    desktop.store(played["storage"])
    for _ in range(2):
        desktop.open(played["puzzle"], reveal=played.get("reveal", True))
        assert [" ".join(row) for row in desktop.cells] == played["rows"]
    assert played["storage"].items() <= desktop.storage.items()


@pytest.mark.parametrize("release", [FIRST, SECOND], ids=["first", "second"])
class TestEitherRelease:
    def test_it_survives_a_mended_clue_but_not_starting_over(self, desktop, release):
        desktop.store(release["english"]["storage"])
        assert desktop.open(MENDED).rows[:2] == ["BADGER", "SNAIK"]
        desktop.start_over()
        assert desktop.open(MENDED).rows[0] == "......"

    def test_it_survives_added_answers(self, desktop, release):
        desktop.store(release["english without answers"]["storage"])
        assert desktop.open(GARDEN).rows[:2] == ["BADGER", "SNA.."]

    def test_only_one_page_gets_it(self, desktop, release):
        desktop.store(release["english"]["storage"])
        assert desktop.open(GARDEN).rows[0] == "BADGER"
        assert desktop.open(TEST).rows[0] == "......"
        assert desktop.open(GARDEN, reveal=False).rows[0] == "......"

    def test_it_stays_out_of_another_puzzle_of_its_size(self, desktop, release):
        desktop.store(release["english"]["storage"])
        assert desktop.open(["." * 6, "." * 33, "answers: badger, " + "z" * 33]).rows[0] == "......"


def test_a_test_never_opens_solved_and_the_practice_page_still_does(desktop):
    desktop.store(SECOND["english solved"]["storage"])
    assert desktop.open(GARDEN, reveal=False).rows[0] == "......"
    assert desktop.open(GARDEN).status == "Solved! GARDEN"


def test_a_solved_grid_of_the_first_release_goes_to_its_own_page_alone(desktop):
    (key,), (solved,) = FIRST["english"]["storage"], SECOND["english solved"]["storage"].values()
    desktop.store({key: solved})
    assert desktop.open(TEST).rows[0] == "......"
    assert desktop.open(GARDEN).status == "Solved! GARDEN"


def test_a_test_gets_nothing_of_the_first_release_which_had_none(desktop):
    desktop.store(FIRST["english"]["storage"])
    assert desktop.open(GARDEN, reveal=False).rows[0] == "......"


def test_the_second_release_outdates_the_first(desktop):
    (key,) = SECOND["english"]["storage"]
    desktop.store({**FIRST["english"]["storage"], key: json.dumps([""] * 39)})
    assert desktop.open(GARDEN).rows[0] == "......"


@pytest.mark.parametrize("stored", ["{", "null", '"ABC"', "[1, 2, 3]", '["A"]'])
def test_damaged_progress_is_passed_over(desktop, stored):
    desktop.store(dict.fromkeys(released_keys(puzzle_of(["..."])), stored))
    desktop.open(["..."]).type("c")
    assert desktop.open(["..."]).rows == ["C.."]
