"""What a verdict rests on: keys wherever they stand, a solver's letters, and never the saved answers."""

from itertools import product

import pytest

import filippine

WORDS = ["cat", "cot", "dog"]


@pytest.mark.parametrize(
    "text",
    [
        "reuse: allowed\ngrid:\nc.t\ncat\n",
        "reuse: allowed\n\n# why\ngrid:\nc.t\ncat\n",
        "owl\nreuse: allowed\ngrid:\nc.t\ncat\n",
        "reuse: allowed\nowl\nbee\nant\nelk\n\nc.t\ncat\n",
        "owl: hoots\nreuse: allowed\nbee: hums\n\nc.t\ncat\n",
    ],
)
def test_a_key_above_the_grid_is_still_a_key(text):
    result = filippine.solve(text, ["cat", "cot"], verify=True)
    assert (result.verdict, result.verified, result.rules.allow_reuse) == ("multiple", True, True)
    assert filippine.solve(filippine.write_puzzle(text), ["cat", "cot"]).verdict == "multiple"


def test_a_key_among_words_leaves_their_line_numbers():
    result = filippine.solve("title: Pets\n\ncat\ndog\nowl\nbee\n\nd..\n")
    assert (result.title, result.checksum, result.lists[0].words) == ("Pets", 4, 4)


@pytest.mark.parametrize(
    ("text", "fills"),
    [
        ("cat: a pet\nnote: a short letter\ndog: it barks\n\nn...\n", 1),
        ("cat: a pet\ndifficulty: hard\ncot: a bed\n\nd.........\n", 1),
        ("difficulty: trouble\nexclude: leave out\ncat: pet\n\nc.t\n", 1),
        ("note: a short letter\nlist: a shopping one\nauthor: a writer\ncat: pet\n\n....\n", 2),
    ],
)
def test_a_word_that_is_a_key_stays_a_word_among_words_with_clues(text, fills):
    assert filippine.solve(text, count=True).fills == fills


@pytest.mark.parametrize(
    "above",
    [
        "resue: allowed\ngrid:",
        "allow-reuse: yes\ngrid:",
        "reuse = allowed\ngrid:",
        "answers: cot\nowl\nbee\n",
    ],
)
def test_a_word_that_could_be_a_key_is_a_doubt(above):
    warnings = filippine.solve(f"{above}\nc.t\ncat\n", ["cat", "cot"]).warnings
    assert any("line 1" in warning and "looks like a key" in warning for warning in warnings)


@pytest.mark.parametrize(
    ("grid", "rows", "cause"),
    [
        ("*1t\n*1g\nanswers: cat,dog", [1, 2], 'number 1 would stand for "a" (cat) and "o" (dog)'),
        ("cot\nd..\nanswers: cat,dog", [1], '"cat" does not have the letters'),
        ("... = cot\nd..\nanswers: cat,dog", [1], '"cat" does not have the letters'),
        ("ca.\nd..\nanswers: cats,dog", [1], '"cats" needs 4 cells, and the row has 3'),
        ("ca.\nd..\nco.\nanswers: cat,,cot", [2], "its answer is missing"),
        ("ca.\nc..\nanswers: cat,cat", [1, 2], '"cat" comes more than once'),
        ("numbers: distinct\nc1t\nd2g\nanswers: cot,dog", [1, 2], 'numbers 1 and 2 would all stand for "o"'),
        ("ca.\nd..\nanswers: cat,dig", [2], "The one fill has dog in row 2"),
    ],
)
def test_check_fails_when_the_one_fill_is_not_the_key(run, write, grid, rows, cause):
    arguments = ["check", write("p.txt", grid), "-d", write("words.txt", "\n".join(WORDS))]
    status, out, _ = run(*arguments)
    assert (status, cause in out, "but not with its saved answers" in out) == (1, True, True)
    result = run(*arguments, "--json").json
    assert (result["verdict"], result["key"]["holds"], result["key"]["rows"]) == ("unique", False, rows)


def test_a_key_that_is_a_fill_holds_whatever_the_verdict():
    results = [filippine.solve(f"{row}\nanswers: cot", WORDS) for row in ("co.", "c..")]
    assert [(each.verdict, each.key.holds) for each in results] == [("unique", True), ("multiple", True)]
    assert filippine.solve(["co."], WORDS).key is None


def test_a_key_must_spell_a_listed_secret():
    results = [filippine.solve(f"c*t\nanswers: {word}", WORDS, secret_in=["o"]) for word in ("cat", "cot")]
    assert [result.key.holds for result in results] == [False, True]


def test_an_answer_that_is_listed_without_its_word_break_is_unlisted(run, write):
    _, out, _ = run(
        "check", write("p.txt", "*.. .....\nanswers: ice cream\n"), "-d", write("w.txt", "icecream\n")
    )
    assert "The saved answer for row 1 is not in the lists" in out


def test_a_solvers_letters_hold_for_a_verdict_which_says_so(run, write):
    status, out, _ = run("check", write("p.txt", "c.. ~ .o.\nd..\n"), "-d", write("w.txt", "\n".join(WORDS)))
    assert (status, "secret cd" in out, "letters after ~ in row 1" in out) == (0, True, True)


def test_a_solvers_letters_reach_no_sheet_and_no_key():
    with_letters, blank = "ca. ~ ..p # Purrs\n", "ca. # Purrs\n"
    for format in ("svg", "html"):
        pair = [filippine.render_puzzle(text, format, WORDS) for text in (with_letters, blank)]
        assert pair[0] == pair[1]


def test_rivals_are_named_without_a_verdict_and_the_rest_is_undecided(run, write):
    arguments = [
        "check",
        write("p.txt", "c*.\nd*.\nanswers: cot,dog"),
        "-d",
        write("w.txt", "\n".join(WORDS)),
    ]
    status, out, _ = run(*arguments, "--timeout", "0")
    assert (status, "Whether row 2 can change was not known in time." in out) == (3, True)
    key = run(*arguments, "--timeout", "0", "--json").json["key"]
    assert [(each["row"], each["words"]) for each in key["rivals"]] == [(1, ["cat"])]
    assert (key["holds"], key["undecided"]) == (True, [2])
    assert "Row 2 cannot change." in run(*arguments).out


def test_out_of_time_a_secret_list_leaves_rivals_undecided_rather_than_absent():
    key = filippine.solve("c*t\nanswers: cot", WORDS, secret_in=["a", "o"], timeout=0).key
    assert (key.rivals, key.summary) == ((), ("Whether row 1 can change was not known in time.",))


def test_very_many_rivals_are_counted_and_all_shut_out():
    words = list(map("".join, product("abcdef", repeat=4)))
    for wanted, listed in [(None, 1000), (2, 2), (5000, 1295)]:
        (rivals,) = filippine.solve("....\nanswers: face", words, alternatives=wanted).key.rivals
        assert (rivals.count, len(rivals.words)) == (1295, listed)
        assert sorted(fix.letter for fix in rivals.fixes) == sorted("face")


def test_advice_spares_the_secret():
    (rivals,) = filippine.solve("*..\nanswers: cat", ["cat", "dot", "bay"]).key.rivals
    assert [(fix.letter, fix.words) for fix in rivals.fixes] == [("a", ("dot",)), ("t", ("bay",))]


def test_no_new_number_is_advised_where_numbers_spell_the_secret():
    grid, words = "1..\n2..\nanswers: cat,bat", ["cat", "cot", "bat"]
    fixes = [filippine.solve(key + grid, words).key.rivals[0].fixes[0] for key in ("", "read: numbers\n")]
    assert [(fix.number, fix.partner) for fix in fixes] == [(3, (2, 2)), (None, None)]


@pytest.mark.parametrize(
    ("text", "headline"),
    [
        ("c*t", "multiple (more than one fill), the secret differs between fills"),
        ("c*t\nanswers: cit", "multiple (more than one fill), but not with its saved answers"),
        ("x*t\nanswers: xit", "none (no fill), the saved answers do not hold"),
        (
            "c*t\nanswers: cot",
            "multiple (more than one fill), the saved answers hold, secret o (differs between fills)",
        ),
    ],
)
def test_check_names_no_secret_from_an_arbitrary_fill(run, write, text, headline):
    out = run("check", write("p.txt", text), "-d", write("w.txt", "\n".join(WORDS))).out
    assert out.splitlines()[0] == f"p.txt: {headline}"


@pytest.mark.parametrize(
    ("grid", "told"),
    [
        ("c1t\nd1g\nanswers: cat,dag", "Rows 1 and 2 can only change together with another row."),
        (
            "c1t\nb1g\nanswers: cat,bag",
            "With that answer added to the lists, the saved answers are the one fill.",
        ),
    ],
)
def test_an_unlisted_answer_fails_the_check_and_the_rest_is_still_told(run, write, grid, told):
    status, out, _ = run("check", write("p.txt", grid), "-d", write("w.txt", "\n".join(WORDS)))
    assert (status, "row 2 is not in the lists" in out, told in out) == (1, True, True)


def test_an_excluded_answer_lets_no_excluded_word_be_a_rival():
    words = filippine.Lexicon([*WORDS, "cut"], exclude=["cat", "cut"])
    key = filippine.solve("c.t\nanswers: cat", words).key
    assert (key.holds, [each.words for each in key.rivals]) == (False, [("cot",)])


@pytest.mark.parametrize("answer", ["cit", "dog"])
def test_no_letters_are_suggested_that_would_break_the_key(run, write, answer):
    puzzle, words = write("p.txt", f"c.t\nanswers: {answer}"), write("w.txt", "\n".join(WORDS))
    _, out, err = run("check", puzzle, "-d", words, "--suggest")
    assert ("give away" in out, "since the saved answers do not hold" in err) == (False, True)


@pytest.mark.parametrize(("answer", "lines"), [("cit", ["Secret    i (of the saved answers)"]), ("dog", [])])
def test_solve_names_no_secret_from_an_arbitrary_fill_beside_a_key(run, write, answer, lines):
    out = run("solve", write("p.txt", f"c*t\nanswers: {answer}"), "-d", write("w.txt", "\n".join(WORDS))).out
    assert [line for line in out.splitlines() if line.startswith(("Secret", "Certain"))] == lines


def test_check_remarks_on_clues_and_still_passes(run, write):
    text = "*at # A cat's name\n*wl\n*asp # Stings a cow or an owl\nanswers: cat,owl,wasp\n"
    status, out, _ = run("check", write("p.txt", text), "-d", write("w.txt", "cat\nowl\nwasp\n"))
    assert status == 0
    assert out.splitlines()[1:5] == [
        "  Note: there is no clue for row 2.",
        '  Note: the clue of row 1 may give away "cat".',
        "  Note: the clue of row 3 may give away the secret.",
        '  Note: the clue of row 3 may give away "owl" of row 2.',
    ]
