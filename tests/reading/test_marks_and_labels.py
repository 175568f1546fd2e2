"""The signs that people put before, between and after their words are no part of them."""

import pytest

import filippine
from tests.reading.support import entries, listed, reading

PETS = {"otter": "a swimmer", "heron": "a tall bird", "mouse": "it squeaks"}
PAIRS = [f"{word}={clue}" for word, clue in PETS.items()]


def each(form):
    return "¶".join(
        form.format(
            n=n, word=word, clue=clue, circled="①②③"[n - 1], russian="абв"[n - 1], letter="abc"[n - 1]
        )
        for n, (word, clue) in enumerate(PETS.items(), 1)
    )


@pytest.mark.parametrize(
    "marker",
    [
        "{n}º) ", "{letter}.- ",
        "{n}.- ", "{n}.-", "{n}/ ", "{n}° ", "{n}、", "（{n}）", "{n}．", "{circled}", "{russian}) ",
        "{n}a. ", "___ {n}. ", "・", "*", "> ", "→ ", "★ ", "❖ ", "🐾 ", "✔️ ",
    ],
)  # fmt: skip
def test_a_marker_comes_off(marker):
    for form, expected in ("{word}", list(PETS)), ("{word} - {clue}", PAIRS):
        found = reading(each(marker + form))
        assert (entries(found), found.warnings) == (expected, ())


@pytest.mark.parametrize(
    "form",
    [
        *(f"{{word}}{sign}{{clue}}" for sign in (" − ", " ― ", " ⇒ ", " ↔ ", " <-> ", " > ", " ~ ", "＝")),
        "{word} • {clue}", "{word} * {clue}", "{word} \\ {clue}",
        "{word} :: {clue}", "{word}:- {clue}", "{word} [{clue}]", "{word}（{clue}）",
        "*{word}*: {clue}", "_{word}_ - {clue}", "`{word}` - {clue}", "«{word}» — {clue}",
        "'{word}' - {clue}", "**{n}. {word}** - {clue}",
        "{word} (n.) - {clue}", "{word} (noun): {clue}", "{word} (n) {clue}", "{word} n. {clue}",
        "{word} (m) = {clue}", "**{word}** (n., pl.) – {clue}", "{word} (5) - {clue}",
        "{word} [ˈwɜːd] - {clue}", "{word} /wɜːd/ (n.) {clue}", "{word} (f)\t{clue}",
        "{word} [sound:a.mp3]\t{clue}",
    ],
)  # fmt: skip
def test_only_the_word_and_its_clue_are_left(form):
    found = reading(each(form))
    assert (entries(found), found.warnings) == (PAIRS, ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. cat.¶2. owl.¶3. dog.", "cat|owl|dog"),
        ("1. cat¶2. etc.¶3. dog", "cat|etc.|dog"),
        ("ねこ\u3000cat¶いぬ\u3000dog", "ねこ=cat|いぬ=dog"),
        ("#separator:tab¶猫[ねこ]\tcat¶犬[いぬ]\tdog", "猫=cat|犬=dog"),
        ("Who hoots? Answer: Owl¶Which pet purrs? Answer: Cat", "Owl=Who hoots?|Cat=Which pet purrs?"),
        ("A pet that purrs (CAT)¶A night bird (OWL)", "CAT=A pet that purrs|OWL=A night bird"),
        ("Word;Meaning¶Hund (der);dog¶Katze {f};cat", "Hund=dog|Katze=cat"),
        ("Roe v. Wade¶Brown v. Board", "Roe v. Wade|Brown v. Board"),
    ],
)
def test_a_clear_list(text, expected):
    found = reading(text)
    assert (entries(found), found.warnings) == (expected.split("|"), ())


def test_a_hyphen_after_a_number_is_a_close_call():
    found = reading(each("{n}-{word}"))
    assert "--format plain or --format numbered" in found.warnings[0]
    assert reading(each("{n}-{word}"), format="numbered").words == tuple(PETS)


@pytest.mark.parametrize(
    "line", ["★ cot", "cot ✔", "cot*", "cot ~ bed", "cot&nbsp;", "cot（bed）", "cot − bed"]
)
def test_such_a_sign_on_one_line_is_a_doubt(line):
    words = listed("¶".join(["ant", "bee", "cow", "dog", "elk", "fox", "gnu", "hen", "jay", line]))
    assert "line 10" in filippine.match("cot", words).warnings[0]
