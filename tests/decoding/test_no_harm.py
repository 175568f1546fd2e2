"""Sound text stays, and a damaged field is repaired whatever stands beside it."""

from itertools import cycle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine.decoding import document, files, steps
from filippine.decoding.block import Block
from filippine.decoding.fields import SplitFields
from filippine.decoding.lines import Lines
from filippine.decoding.plausible import is_plausible
from filippine.messages import Remedy
from tests.decoding.support import decoded
from tests.support import lines, misread, real_words

SOUND_CLUES = [
    "It gives √π at one half",
    "√π",
    "What 5×£35 comes to",
    "Measured in ∆°",
    "About ≈π or 2√∞",
    "BLÅ…",
    "Says “IRMÃ”",
    "Até AMANHÃ…",
    "A radius of 3 Å—or less",
    "PÄÄ\xa0EDELLÄ",
    "Sold as SOFÅ™",
    "Emily Brontë…”",
    "Elle est passé\xa0»",
    "Не её",
    "┌┐ and ├┤",
]


@pytest.mark.parametrize("clue", SOUND_CLUES)
def test_a_sound_clue_stays_and_is_no_doubt(clue):
    for word in ("otter", "smör", "кіт"):
        block = decoded(f"{word};{clue}")
        assert (block.lines.to_list(), block.rivals) == ([f"{word};{clue}"], {})


def test_many_sound_clues_are_no_evidence_for_each_other():
    table = [f"otter;{clue}" for clue in SOUND_CLUES] * 3
    assert decoded(*table).lines.to_list() == table


@pytest.mark.parametrize(
    ("encoding", "line"),
    list(
        zip(
            steps.MISREADINGS * 2,
            cycle(["{},{}", "{}\t{}", '"{}";"{}"', "{} – {}", "• {} = {}", "7|{}|{}", "{}: {}"]),
        )
    ),
)
def test_a_damaged_word_beside_a_sound_clue(line, encoding):
    pairs = list(zip(real_words("pl"), SOUND_CLUES * 10, strict=False))
    block = decoded(*(line.format(misread(word, encoding), clue) for word, clue in pairs))
    assert block.lines.to_list() == [line.format(*pair) for pair in pairs]


@pytest.mark.parametrize("encoding", steps.MISREADINGS)
def test_a_damaged_word_a_space_and_a_sound_clue(encoding):
    pairs = [("żaba", "Skacze po łące"), ("łoś", "Ma poroże"), ("źrebię", "Młody koń"), ("kot", "Mruczy")]
    block = decoded(*(f"{misread(word, encoding)} {clue}" for word, clue in pairs), lang="pl")
    assert block.lines.to_list() == [" ".join(pair) for pair in pairs]


def test_a_sound_word_beside_a_damaged_clue():
    block = decoded(f"BLÅ…;{misread('Så är himlen')}", f"gräs;{misread('Grönt', 'cp1252')}")
    assert block.lines.to_list() == ["BLÅ…;Så är himlen", "gräs;Grönt"]
    assert steps.describe(int(block.routes[1]), "") == ("undo latin-1",)


def test_a_sound_sentence_stays_among_damaged_and_sound_ones():
    table = ["a;Så är himlen", "b;Very BLÅ…", "c;Grönt – ofta", "d;Är det så"]
    assert decoded(misread(table[0], "cp1252"), *table[1:]).lines.to_list() == table


def test_what_could_be_typed_is_repaired_once_its_column_shows_the_damage():
    assert misread("PÅ", "cp1252") == "PÃ…"
    assert decoded("PÃ…", misread("KÖRA", "cp1252"), misread("ÄTA", "cp1252")).lines[0] == "PÅ"
    alone = decoded("PÃ…", "HUS")
    assert (alone.lines[0], alone.rivals) == ("PÃ…", {0: "PÅ"})


@pytest.mark.parametrize("word", ["café", "åra", "Über", "ÉTÉ", "à", "où", "łąka", "вода"])
def test_one_damaged_word_is_evidence_enough(word):
    assert decoded(misread(word, "cp1252"), "cat").lines[0] == word


@pytest.mark.parametrize(
    ("encoding", "words"),
    [("iso8859-2", "żaba źrebak róża"), ("cp1257", "žąsis ūdra šuo"), ("koi8-r", "собака река")],
)
def test_a_few_words_show_a_rare_kind_of_damage(encoding, words):
    block = decoded(*(misread(word, encoding) for word in words.split()))
    assert block.lines.to_list() == words.split()


@pytest.mark.parametrize(
    ("damaged", "mended"),
    [
        ("Un cafÃ© Ã emporter", "Un café à emporter"),
        ("Itâ€™s très bon", "It’s très bon"),
        ("Says â€œmiaowâ€\ufffd", "Says “miaow\ufffd"),
        ("Says \x93miaow\x94 to naïve folk", "Says “miaow” to naïve folk"),
    ],
)
def test_a_clue_that_lost_bytes_or_is_damaged_in_part(damaged, mended):
    block = decoded(f"cat;{damaged}")
    assert (block.lines[0], block.rivals) == (f"cat;{mended}", {})
    assert block.routes[0]


def test_a_guess_at_an_entry_is_a_doubt():
    block = decoded("voilÃ tout", "caf\x82", "1;caf\x82")
    assert block.lines.to_list() == ["voilà tout", "caf\x82", "1;caf\x82"]
    assert block.rivals == {0: "voilÃ tout"}


def test_a_line_means_the_same_wherever_it_stands(monkeypatch):
    monkeypatch.setattr(document, "BLOCK_BYTES", 200)
    sound = [f"{word};Grönt" for word in real_words("en")[:100]]
    for at in (0, 100):
        table = [*sound[:at], "smÃ¶r;x", *sound[at:]]
        assert decoded("PÃ…;y", *table, "PÃ…;y").lines.to_list()[:: len(table) + 1] == ["PÅ;y"] * 2


@pytest.mark.parametrize(
    "text", ["cafÃ©", "Ã©", "l√§ra", "Ĺźaba", "Ãœber", "â€™", "РІРѕРґР°", "╨┤╨░", "b³¹d"]
)
def test_what_nobody_types(text):
    assert not is_plausible(text)


@given(st.lists(st.text('aé,;\t"- –•', max_size=12), min_size=1))
def test_fields_are_joined_as_they_were_cut(texts):
    block = Block.of(1, Lines.from_list(texts))
    fields = SplitFields(block, block.lines.beyond_ascii())
    rows = fields.block.lines.beyond_ascii()
    marked = Lines.from_text(fields.block.lines.pick(rows).text.replace("é", "<ee>"))
    fields.block.rewrite(rows, marked, steps.MEND)
    fields.put_back()
    assert block.lines.to_list() == [text.replace("é", "<ee>") for text in texts]


@given(st.lists(st.sampled_from([steps.LEGACY, *steps.UNDO.values(), steps.MEND, *steps.RECODE.values()])))
def test_a_route_keeps_its_steps(taken):
    route, kept = 0, []
    for step in taken:
        if route < steps.room_for(step):
            route, kept = route << steps.bits_of(step) | step, [*kept, step]
    assert route < 2**32
    assert steps.unpack(route) == kept


def test_a_sound_grid_is_not_taken_for_a_rare_kind_of_damage():
    result = filippine.solve(lines("её.", ".лё.", "тё.."), ["еёж", "клён", "тётя"])
    assert (result.verdict, result.warnings) == ("unique", ())


@pytest.mark.parametrize(
    "words", ["A320 A380 B747", "C64 B52 A1B2 F150", "FF5733 C0C0C0 00A86B", "4B1D DEC0DE"]
)
def test_names_made_of_hex_digits_stay_and_are_a_doubt(words):
    block = decoded(*words.split())
    assert block.lines.to_list() == words.split()
    assert {others.remedies for others in block.doubts.values()} == {(Remedy("format", "hex"),)}
    assert not decoded(*words.split(), format="plain").rivals


def test_a_close_call_for_hex_is_a_doubt():
    block = decoded("6162", "# none", "4F4B")
    assert block.lines.to_list() == ["ab", "", "OK"]
    assert block.rivals == {0: "6162", 2: "4F4B"}
    assert block.doubts[0].remedies == (Remedy("format", "plain"),)
    assert not decoded("6162", format="hex").rivals


@pytest.mark.parametrize(
    ("texts", "is_hex"),
    [
        (["AC DC", "ABBA"], False),
        (["1984", "face"], False),
        (["A320", "glider", "kite"], False),
        (["636174", "646f67"], True),
        (["4e0a6d77", "53174eac"], True),
        (["d0b4d0b0"], True),
    ],
)
def test_a_clear_call(texts, is_hex):
    opened = document.Document(files.from_text(lines(*texts), "w"), document.Reading())
    assert (opened.is_hex, opened.hex_is_uncertain) == (is_hex, False)
