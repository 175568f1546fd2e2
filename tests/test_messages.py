"""Messages are data, and every one of them has a wording in every language."""

import ast
import json
import pickle
import re
import tomllib
from functools import cache
from pathlib import Path
from string import Formatter

import pytest

import filippine
from filippine.messages import Remedy, about_error, joined, message, stored, translate

SOURCE = Path(filippine.__file__).parent
LANGUAGES = sorted(path.parent.name for path in SOURCE.glob("messages/*/common.toml"))


@cache
def wordings(lang):
    files = sorted(SOURCE.glob(f"messages/{lang}/*.toml"))
    tables = {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in files}
    return {f"{file}.{name}": text for file, table in tables.items() for name, text in table.items()}


def fields(wording):
    return {name for _, name, _, _ in Formatter().parse(wording) if name}


@cache
def calls():
    trees = {path: ast.parse(path.read_text(encoding="utf-8")) for path in SOURCE.rglob("*.py")}
    return [
        (f"{path.relative_to(SOURCE).as_posix()}:{node.lineno}", node)
        for path, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    ]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_language_words_every_code_with_the_same_values_and_no_flag(lang):
    english, own = wordings("en"), wordings(lang)
    assert {code: fields(text) for code, text in own.items()} == {
        code: fields(text) for code, text in english.items()
    }
    assert [code for code, text in own.items() if re.search(r"(?<!\S)(--[a-z]|-d\b)", text)] == []


def test_each_call_gives_the_values_of_its_wording():
    wrong = [
        place
        for place, call in calls()
        if call.func.id == "message" and isinstance(call.args[0], ast.Constant)
        if {keyword.arg for keyword in call.keywords} != fields(wordings("en")[call.args[0].value])
    ]
    assert wrong == []


def test_a_message_is_worded_in_the_language_of_its_reader():
    inner = message("common.more", Remedy("sheet", "Week 1"), count=1200)
    error = about_error(filippine.InputError(inner, "a.txt", 3))
    assert error == "a.txt, line 3: 1,200 more; try --sheet 'Week 1'"
    assert (translate(error, "nl"), error.remedies) == ("a.txt, regel 3: nog 1.200", inner.remedies)
    assert translate(error, "xx") == "a.txt, line 3: 1,200 more"


def test_a_users_text_is_never_taken_for_a_wording():
    assert message("common.in_file", source="{cause}", cause="#{0}") == "{cause}: #{0}"
    assert translate("{count}", "nl") == "{count}"


def test_a_message_survives_the_cache_and_a_pickle():
    original = joined(["Cat.", message("common.more", Remedy("stems"), count=2)])
    for copy in (
        stored.from_data(json.loads(json.dumps(stored.to_data(original)))),
        pickle.loads(pickle.dumps(original)),
    ):
        assert (copy, copy.remedies, translate(copy, "nl")) == (original, original.remedies, "Cat. nog 2")


def test_every_wording_is_used():
    source = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py"))
    built = tuple(re.findall(r'f"(\w+\.\w*)\{', source))
    unused = [code for code in wordings("en") if f'{code.partition(".")[2]}"' not in source]
    assert [code for code in unused if not code.startswith(built)] == []


def test_no_error_of_the_engine_is_a_bare_sentence():
    errors = {"InputError", "ImpossibleError", "MissingExtraError"}
    bare = [
        place
        for place, call in calls()
        if call.func.id in errors and not place.startswith("cli/")
        if isinstance(call.args[0], ast.JoinedStr | ast.Constant)
    ]
    assert bare == []
