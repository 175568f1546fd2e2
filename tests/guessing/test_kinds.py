"""In each puzzle the rows have several words, and only the secrets can choose between them."""

import pytest

import filippine


def guess(text, words):
    return filippine.guess(text.replace("¶", "\n") + "\n", words)


def phrases_of(result):
    return [secret.phrase for secret in result.secrets]


@pytest.mark.parametrize(
    ("keys", "secret_words", "phrases"),
    [
        ("read: columns", ["cat", "dog"], ["cat", "dog"]),
        ("read: columns¶phrase: .. ....!", ["ba", "thog"], ["ba t", "hog!"]),
    ],
)
def test_two_columns_are_a_word_each_or_one_phrase(keys, secret_words, phrases):
    rows = ["bxxxh", "cxxxd", "ayyyo", "eyyyu", "tzzzg", "szzzk"]
    result = guess(f"{keys}¶*xxx*¶*yyy*¶*zzz*", rows + secret_words)
    assert phrases_of(result) == phrases
    assert result.secret == "".join(secret_words)


@pytest.mark.parametrize("layout", ["typed", "vertical", "vertical, typed"])
@pytest.mark.parametrize("secret", ["cat", "bug"])
def test_the_layout_moves_the_rows_and_not_the_secret(layout, secret):
    rows = ["cxxx", "bxxx", "yayy", "yuyy", "zztz", "zzgz"]
    result = guess(f"layout: {layout}¶*xxx¶y*yy¶zz*z", [*rows, secret])
    assert result.phrase == secret
    assert [row.indent for row in result.rows] == ([0, 0, 0] if "typed" in layout else [2, 1, 0])


@pytest.mark.parametrize("phrase", ["title: No phrase", "phrase: (3)"])
@pytest.mark.parametrize("secret", ["dad", "pop"])
def test_a_scattered_secret_may_repeat_a_cell(phrase, secret):
    rows = ["xxxd", "xxxp", "yayy", "yoyy"]
    result = guess(f"secret: 1 2 1¶{phrase}¶xxx[1]¶y[2]yy", [*rows, secret, "dop"])
    assert phrases_of(result) == [secret]
    assert [row.secret_cells for row in result.rows] == [(4,), (2,)]


ACROSTIC = "read: numbers¶phrase: (3)¶*xx[2]¶*yy[3]¶*zz[1]"
ACROSTIC_WORDS = ["axxa", "exxa", "nyyt", "vyyt", "nzzc", "ezzc", "axxo", "cat"]


@pytest.mark.parametrize("keys", ["title: No lengths", "source: (3)"])
@pytest.mark.parametrize("name", ["ann", "eve"])
def test_the_source_of_an_acrostic_is_evidence_too(keys, name):
    result = guess(f"{keys}¶{ACROSTIC}", [*ACROSTIC_WORDS, name])
    assert phrases_of(result) == ["cat", name]


def test_the_source_is_printed_with_its_spaces_guessed(run, write):
    puzzle = write("p.txt", "read: numbers\n[*1]a\n[*2]a\n[*3]a\n*u\n*i\n*e\n")
    words = write("w.txt", "ca\naa\nta\ndu\noi\nge\ncat\ndog\n")
    assert "Column    cat dog" in run("guess", puzzle, "-d", words).out
