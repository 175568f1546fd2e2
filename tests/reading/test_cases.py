"""Small lists and puzzles as people have them, each with the right result."""

import json
import re

import pytest

from tests.support import ROOT

CASES = [
    case
    for name in ("reading.json", "whole-lists.json")
    for case in json.loads((ROOT / "tests" / "data" / name).read_text(encoding="utf-8"))
]


def cases(kind):
    return [pytest.param(case, id=case["name"]) for case in CASES if kind in case]


def includes(found, expected):
    if isinstance(expected, dict):
        return all(key in found and includes(found[key], value) for key, value in expected.items())
    return found == expected


def advises(result, case):
    return "or_advises" in case and case["or_advises"] in result.err and len(result.err.splitlines()) <= 8


@pytest.mark.parametrize("case", cases("list"))
def test_a_list_gives_its_entries(run, write, case):
    for name, text in case["files"].items():
        write(name, text)
    result = run("match", "--regex", ".*", "-d", case["list"], "--json", *case["args"])
    if result.status == 2:
        assert case["list"] in result.err
        assert case.get("ambiguous") or case["or_refused_as"] in result.err
        return
    found, expected = result.json["entries"], case["entries"]
    is_right = len(found) == len(expected) and all(map(includes, found, expected))
    if case.get("ambiguous"):
        assert is_right or f"warning: {case['list']}, line" in result.err
    elif not advises(result, case):
        assert is_right, found
        assert all(re.search("--format hex|may hold words too", line) for line in result.err.splitlines())


@pytest.mark.parametrize("case", cases("run"))
def test_a_command_gives_its_result(run, write, case):
    for name, text in case["files"].items():
        write(name, text)
    result = run(*case["run"])
    if "stdout" in case:
        assert result.out == case["stdout"] or advises(result, case)
    elif "exit" in case:
        assert result.status in case["exit"]
    elif "words" in case:
        assert [row["word"] for row in result.json["rows"]] == case["words"]
    else:
        assert (case.get("ambiguous") and "p.txt, line" in result.err) or includes(result.json, case["json"])
