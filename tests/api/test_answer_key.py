"""What a verdict rests on: keys wherever they stand, a solver's letters, and never the saved answers."""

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
        ("*1t\n*1g\nanswers: cat,dog", [1, 2], 'number 1 would stand for "a" and "o"'),
        ("cot\nd..\nanswers: cat,dog", [1], '"cat" does not have the letters'),
        ("... = cot\nd..\nanswers: cat,dog", [1], '"cat" does not have the letters'),
        ("ca.\nd..\nanswers: cats,dog", [1], "does not have the length"),
        ("ca.\nc..\nanswers: cat,cat", [1, 2], '"cat" comes more than once'),
        ("numbers: distinct\nc1t\nd2g\nanswers: cot,dog", [1, 2], 'numbers 1 and 2 would all stand for "o"'),
        ("ca.\nd..\nanswers: cat,dig", [2], "not in the lists"),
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
