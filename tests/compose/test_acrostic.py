"""Making double acrostics. The twin tries every choice of words."""

import json
import random
import signal
import sys
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from threading import Event, Timer, main_thread

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine.compose import built_in_lists
from filippine.compose.acrostic import search
from tests.compose.support import few, seeds
from tests.twin import Case

AUSTEN = (
    "It is a truth universally acknowledged, that a single man in possession of a good fortune, "
    "must be in want of a wife."
)
WORDS = ["cat", "act", "cod", "cot", "cog", "dog", "dot", "dag", "oat", "oak", "owl", "old", "law", "tag"]


def acrostic(quotation, source, words=WORDS, **options):
    return filippine.make(quotation, words, kind="acrostic", source=source, **{"seed": 1, **options})


def every_choice(quotation, source, words):
    choices = product(*([word for word in words if word[0] == initial] for initial in source))
    letters = sorted(quotation)
    return [each for each in choices if len(set(each)) == len(each) and sorted("".join(each)) == letters]


def read_off(made):
    """The quotation's letters and the initials, from the text alone."""
    puzzle = filippine.read_puzzle(made.text)
    rows = list(zip(puzzle.rows, puzzle.answers, strict=True))
    cells = [
        pair for row, word in rows for pair in zip(row.cells, word.replace(" ", "").lower(), strict=True)
    ]
    numbered = sorted((cell.number, letter) for cell, letter in cells)
    assert [number for number, _ in numbered] == list(range(1, len(cells) + 1))
    return "".join(letter for _, letter in numbered), "".join(letter for cell, letter in cells if cell.marked)


@st.composite
def tasks(draw, *, may_be_spoilt=True, size=(4, 14), rows=(1, 4), cells=(2, 4)):
    """A list, and a quotation and a source that come from some of its words."""
    chance = draw(st.randoms(use_true_random=True))
    drawn = ("".join(chance.choices("abcé", k=chance.randint(*cells))) for _ in range(chance.randint(*size)))
    words = list(dict.fromkeys(drawn))
    planted = chance.sample(words, min(len(words), chance.randint(*rows)))
    letters = chance.sample("".join(planted), len("".join(planted)))
    if may_be_spoilt and chance.random() < 0.5:
        letters[: chance.randint(0, 1)] = chance.choice("abcé")
    return "".join(letters), "".join(word[0] for word in planted), words


@few
@given(tasks(), seeds)
def test_an_acrostic_is_made_if_there_is_one_and_is_sound(task, seed):
    quotation, source, words = task
    choices = every_choice(*task)
    if not choices:
        with pytest.raises(filippine.ImpossibleError):
            acrostic(*task, seed=seed)
        return
    made = acrostic(*task, seed=seed)
    assert made.words in choices
    assert read_off(made) == (quotation, source) == tuple(secret.letters for secret in made.secrets)
    assert filippine.read_puzzle(filippine.write_puzzle(made.puzzle)) == made.puzzle
    assert made.puzzle.kind == "acrostic"

    rows = tuple(tuple(cell.number for cell in row.cells) for row in made.puzzle.rows)
    fills = Case(tuple(words), rows, (0,) * len(rows)).fills()
    verdicts = {filippine.solve(made.text, words, engine=engine).verdict for engine in ("tuned", "plain")}
    assert verdicts == {"unique" if len(fills) == 1 else "multiple"}


def test_signs_and_digits_are_printed():
    made = acrostic("G, 4 cold… Ta! Wo.", "C. O'D 2", ["cat", "owl", "dog"])
    assert made.words == ("cat", "owl", "dog")
    assert [secret.phrase for secret in made.secrets] == ["g, 4 cold… ta! wo.", "c. o'd 2"]
    assert {"read: numbers", r"source: .\. .'. 2"} <= set(made.text.splitlines())


@pytest.mark.parametrize(
    ("quotation", "source", "words", "rules", "cells"),
    [
        ("Zij, s ee", "IJz", ["ijs", "zee"], {"lang": "nl"}, [2, 3]),
        ("Thé, sel", "És", ["elt", "she"], {"accents": "ignore"}, [3, 3]),
        ("Док том", "КД", ["кот", "дом"], {}, [3, 3]),
    ],
)
def test_letters_follow_the_rules(quotation, source, words, rules, cells):
    made = acrostic(quotation, source, words, thesaurus=False, **rules)
    assert (list(made.words), [len(row.cells) for row in made.puzzle.rows]) == (words, cells)


def test_a_word_with_a_clue_is_preferred_and_one_of_the_quotation_avoided():
    assert {acrostic("pt so", "s", {"spot": "", "stop": "Halt"}, seed=seed).words for seed in range(5)} == {
        ("stop",)
    }
    assert acrostic("stop", "s", {"spot": "", "stop": "Halt"}).words == ("spot",)
    assert "resembles" in acrostic("stop", "s", ["stop"]).notes[0]


def test_a_real_quotation(built_in):
    made = acrostic(AUSTEN, "Austen, first line", built_in, lang="en", thesaurus=False, timeout=None)
    letters = ["".join(filter(str.isalpha, word)) for word in AUSTEN.lower().split()]
    assert read_off(made) == ("".join(letters), "austenfirstline")
    assert all(4 <= len(word) <= 13 and word not in letters for word in made.words)
    word_at = [at for at, word in enumerate(letters) for _ in word]
    repeats = [
        len(row.cells) - len({word_at[cell.number - 1] for cell in row.cells}) for row in made.puzzle.rows
    ]
    assert sum(repeats) <= 2


@pytest.mark.parametrize(
    ("quotation", "source", "words", "cause"),
    [
        ("cat dog", "cz", WORDS, 'the source has "z", which the quotation lacks'),
        ("cat dog", "cc", WORDS, '"c" 2 times, and the quotation only once'),
        ("cat dog", "ccddz", WORDS, '"z", which .*; .* "c" 2 times, .*; .* "d" 2 times'),
        ("cat dog", "cg", WORDS, 'no word that is allowed starts with "g"'),
        ("cat dog", "cdo", WORDS, "too few letters a row: 6 for 3 rows, where the shortest words take 9"),
        ("cat dog owl", "cd", WORDS, "too many letters a row: 9 for 2 rows"),
        ("cat doz", "cd", WORDS, 'cannot use up "z", since none that fits has it'),
        ("cat tt d", "cd", ["cat", "dat"], 'the words need "a" at least 2 times'),
        ("abcxyz", "ab", ["acx", "ayz", "bcy", "bxz"], "no choice of the words"),
        ("axyzw", "a", ["axy", "azw", "axyz", "axyzww"], "too many letters"),
    ],
)
def test_it_says_why_there_is_none(quotation, source, words, cause):
    with pytest.raises(filippine.ImpossibleError, match=cause):
        acrostic(quotation, source, words)


def test_the_one_choice_is_found_among_the_worst_words_of_a_long_list(monkeypatch):
    monkeypatch.setattr(search, "_STAGES", [stage._replace(size=2) for stage in search._STAGES])
    words = {"cot": "Bed", "dot": "Point", "cad": "Rogue", "cat": "", "dog": ""}
    assert acrostic("tac god", "cd", words).words == ("cat", "dog")


def test_no_time_goes_into_proving_that_the_clued_words_alone_will_not_do(write, monkeypatch):
    monkeypatch.setattr(search.Search, "_any_choice", lambda _: pytest.fail("it sought a proof"))
    monkeypatch.setattr(built_in_lists, "BUILT_IN_PREFIX", "stand-in-for-wordfreq-")
    write("stand-in-for-wordfreq-en", "fifteenth\nrationale\noverfly\n")
    quotation = "The only thing we have to fear is fear itself"
    assert "overfly" in acrostic(quotation, "Frost", None, lang="en", thesaurus=False).words


def test_pins_leave_letters_that_the_editor_sees():
    made = acrostic("tac god low", "cdo", pins={3: "owl"})
    assert (made.words[2], made.letters_left) == ("owl", tuple("acdgot"))
    assert "6 letters are left for 2 rows: a c d g o t" in made.notes
    assert json.loads(filippine.to_json(made))["letters_left"] == list("acdgot")
    with pytest.raises(filippine.ImpossibleError, match="left for 2 rows: c d g l o w") as raised:
        acrostic("tac god low", "cdo", pins={3: "oat"})
    assert raised.value.letters_left == tuple("cdglow")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"pins": {1: "dog"}}, 'does not start with "c"'),
        ({"pins": {1: "cot", 2: "dot"}}, 'too little left of "o" and "t". The letters left are: a d g'),
        ({"pins": {3: "cot"}}, "the puzzle has 2 rows"),
        ({"numbered": 50}, "a number of its own"),
        ({"distinct_numbers": True}, "a number of its own"),
        ({"show_secret": True}, "nothing to solve"),
        ({"print_missing": True}, "none can be printed"),
        ({"source": None}, "needs the source"),
        ({"source": "1984"}, "must each have 1 to"),
        ({"kind": None}, "only a double acrostic has a source"),
    ],
)
def test_what_cannot_be_is_refused(options, cause):
    with pytest.raises(filippine.InputError, match=cause):
        filippine.make("tac god", WORDS, **{"kind": "acrostic", "source": "cd", **options})


def test_versions_differ_until_there_are_no_more():
    options = {"kind": "acrostic", "source": "cd", "seed": 1}
    choices = every_choice("tacgod", "cd", WORDS)
    made = filippine.make_versions("tac god", WORDS, count=len(choices), **options)
    assert sorted(each.words for each in made) == sorted(choices)
    with pytest.raises(filippine.ImpossibleError, match=f"only {len(choices)} versions"):
        filippine.make_versions("tac god", WORDS, count=len(choices) + 1, **options)


def test_running_out_of_time_is_not_impossible():
    with pytest.raises(filippine.OutOfTimeError) as raised:
        acrostic("tac god low", "cdo", pins={3: "owl"}, timeout=0)
    assert raised.value.letters_left == tuple("acdgot")


@pytest.mark.parametrize("error", [filippine.OutOfTimeError, KeyboardInterrupt])
def test_highs_can_be_cancelled(monkeypatch, error):
    """The codes of each word's letters add up to a multiple of 7, and those of the quotation do not."""
    chance, cancel = random.Random(1), Event()
    drawn = ("a" + "".join(chance.choices("bcdefghijklmnopqrstu", k=7)) for _ in range(5000))
    words = [word for word in drawn if sum(word.encode()) % 7 == 0]
    quotation = "".join(words[:8])[:-1] + chr(ord(words[7][-1]) ^ 1)
    monkeypatch.setattr(search, "_STAGES", [search._STAGES[0]._replace(dives=0)])
    ctrl_c = partial(signal.pthread_kill, main_thread().ident, signal.SIGINT)
    Timer(0.5, ctrl_c if error is KeyboardInterrupt else cancel.set).start()
    with pytest.raises(error):
        acrostic(quotation, "a" * 8, words, timeout=None, cancel=cancel)


def test_without_highs_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "highspy", None)
    with pytest.raises(filippine.MissingExtraError, match="words"):
        acrostic("tac god", "cd")


def changed_rows(first, second):
    return [row for row, (old, new) in enumerate(zip(first, second, strict=True)) if old != new]


@few
@given(tasks(may_be_spoilt=False, size=(15, 40), rows=(3, 4), cells=(2, 3)), seeds)
def test_an_edit_refits_as_few_rows_as_can_be(task, seed):
    """No words here share a stem, which an edit would refit more rows to avoid."""
    quotation, source, words = task
    made = acrostic(
        " ".join(quotation),
        " ".join(source),
        {word: f"Clue {at}" for at, word in enumerate(words)},
        seed=seed,
    )
    row = seed % len(source)
    others = [choice for choice in every_choice(*task) if made.words[row] not in choice]
    fewest = {}
    for choice in sorted(others, key=lambda choice: len(changed_rows(made.words, choice))):
        if choice[row] not in made.words:
            fewest.setdefault(choice[row], len(changed_rows(made.words, choice)) - 1)
    offered = filippine.alternatives(made, row + 1, words, limit=99)
    assert {each.word: each.refits for each in offered} == fewest
    if not others:
        with pytest.raises(filippine.ImpossibleError, match="no other word"):
            filippine.remake(made, words, reroll=[row + 1])
        return

    edits = [({"reroll": [row + 1]}, min(fewest.values()))]
    edits += [({"pins": {row + 1: each.word}}, each.refits) for each in offered[-1:]]
    for options, refits in edits:
        edited = filippine.remake(made, words, seed=seed, **options)
        changed = changed_rows(made.words, edited.words)
        assert row in changed
        assert len(changed) <= refits + 1
        assert changed_rows(made.puzzle.rows, edited.puzzle.rows) == changed
        assert read_off(edited) == (quotation, source)


def test_a_row_that_is_held_or_locked_is_not_refitted():
    made = acrostic("tac god tod", "cdd", pins={1: "cat", 2: "dog"})
    assert filippine.remake(made, WORDS, pins={1: "cot"}).words == ("cot", "dag", "dot")
    locked = replace(made.puzzle, rows=tuple(replace(row, locked=True) for row in made.puzzle.rows))
    with pytest.raises(filippine.ImpossibleError, match="left for 1 row: a d t"):
        filippine.remake(made, WORDS, pins={1: "cot", 2: "dog"})
    with pytest.raises(filippine.InputError, match='too little left of "o"'):
        filippine.remake(locked, WORDS, pins={1: "cot"})
    with pytest.raises(filippine.InputError, match="cannot slide"):
        filippine.remake(made, WORDS, shifts={1: None})


@pytest.mark.parametrize("options", [{"unique": True}, {"word_bank": True, "decoys": 2}])
def test_a_proof_keeps_the_quotation_whole(options):
    made = acrostic("tac god low", "cdo", vertical=True, **options)
    for each in made, filippine.remake(made, WORDS, reroll=[1], **options):
        assert (each.proven_unique, each.puzzle.vertical, read_off(each)) == (
            True,
            True,
            ("tacgodlow", "cdo"),
        )
        assert filippine.solve(each.text, None if each.puzzle.word_bank else WORDS).verdict == "unique"


def test_a_class_set_keeps_the_quotation_and_its_source():
    first, second = filippine.versions_of(acrostic("Tac, god!", "C. D."), WORDS, count=2, seed=1)
    assert first.answers != second.answers
    assert (second.kind, second.phrase, second.source) == ("acrostic", first.phrase, first.source)


def test_the_commands(run):
    Path("words.txt").write_text("\n".join(WORDS), encoding="utf-8")
    make = ["make", "Tac, god!", "--kind", "acrostic", "-d", "words.txt", "--source"]
    status, _, told = run(*make, "CD", "--pin", "1=cat", "-o", "made.txt")
    assert (status, "3 letters are left for 1 row: d g o" in told) == (0, True)
    listed = run("make", "--from", "made.txt", "--alternatives", "1")[1].splitlines()
    assert [line.split() for line in listed] == [["cot", "(refits", "1", "other", "row)"]]
    assert "answers: cot,dag" in run("make", "--from", "made.txt", "--reroll", "1")[1]
    assert run(*make, "CD", "--pin", "1=cat", "--pin", "2=dog")[0] == 0
    assert [run(*make, "CZ")[0], run(*make, "CD", "--at", "1")[0], run(*make, "CD", "--timeout", "0")[0]] == [
        1,
        2,
        3,
    ]
