import constraint
import pytest

import filippine
from filippine.solver import plain_engine, proof_cache
from filippine.solver.conflict import UnsatCore
from filippine.solver.engine import Decision
from filippine.solver.tuned.engine import TunedEngine
from tests.support import lines, real_words

WORDS = ["cat", "cot", "dog"]


def test_the_plain_engine_is_the_library_with_all_different_and_nothing_of_the_tuned_one(monkeypatch):
    monkeypatch.setattr(TunedEngine, "__init__", None)
    assert filippine.solve(["cat", "c.t"], WORDS, engine="plain", count=True).fills == 1
    monkeypatch.setattr(constraint.AllDifferentConstraint, "__call__", lambda *_: True)
    assert filippine.solve(["cat", "c.t"], WORDS, engine="plain", count=True).fills == 2


def test_the_plain_engine_keeps_the_time_limit():
    fourteen = [word for word in real_words("en") if len(word) == 5][:14]
    assert filippine.solve(["....."] * 15, fourteen, engine="plain", timeout=0.2).verdict == "undecided"


def test_an_unknown_engine_is_refused():
    with pytest.raises(filippine.InputError, match="tuned"):
        filippine.solve(["c.."], WORDS, engine="fast")


@pytest.mark.parametrize(
    ("grid", "wrong"),
    [
        ("c.t", Decision("unique", {0: 0})),
        ("c.t", Decision("none")),
        ("d..", Decision("unique", {0: 0})),
        ("d..", Decision("multiple", {0: 2}, {0: 2})),
        ("d..", Decision("multiple", {0: 2}, {0: 1})),
    ],
)
def test_a_disagreement_is_loud_and_undecided(run, write, monkeypatch, grid, wrong):
    monkeypatch.setattr(TunedEngine, "decide", lambda *_: wrong)
    write("p.txt", lines(*WORDS, "", grid))
    status, out, err = run("check", "p.txt", "--verify")
    assert (status, "undecided (THE ENGINES DISAGREE)" in out, "THE ENGINES DISAGREE" in err) == (
        3,
        True,
        True,
    )
    result = run("check", "p.txt", "--verify", "--json").json
    assert (result["verdict"], result["verified"], result["secret"]) == ("undecided", False, None)


def test_a_wrong_conflict_is_a_disagreement(monkeypatch):
    monkeypatch.setattr(proof_cache, "find_core", lambda *_: UnsatCore([0], "no word"))
    result = filippine.solve(["d..", "z.."], WORDS, verify=True)
    assert (result.verdict, result.verified) == ("undecided", False)


@pytest.mark.parametrize("engine", ["tuned", "plain"])
def test_agreement_is_stated(run, write, engine):
    status, out, _ = run("check", write("p.txt", lines(*WORDS, "", "d..")), "--verify", "--engine", engine)
    assert (status, "both engines agree" in out) == (0, True)
    assert run("check", "p.txt", "--json").json["verified"] is None


def test_a_verdict_that_could_not_be_verified_stands_and_says_so(run, write, monkeypatch):
    monkeypatch.setattr(plain_engine, "_MOST_CANDIDATES", 0)
    checked = run("check", write("p.txt", lines(*WORDS, "", "d..")), "--verify", "--json")
    assert (checked.status, checked.json["verdict"], checked.json["verified"]) == (0, "unique", None)
    assert "not verified" in checked.err
