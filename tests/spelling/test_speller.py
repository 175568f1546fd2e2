import pytest

import filippine
from filippine.spelling.rules import overridden
from filippine.spelling.speller import speller_for
from filippine_models.rules import Rules


@pytest.mark.parametrize(
    ("word", "options", "cells"),
    [
        ("Maß", {}, "m a ß"),
        ("MAẞ", {}, "m a ß"),
        ("Don’t-stop me", {}, "d o n t s t o p m e"),
        ("ﬁn\u00ad\u200be", {}, "f i n e"),
        ("λόγος", {}, "λ ό γ ο σ"),
        ("क्षति", {}, "क्ष ति"),
        ("IJsbeer", {"lang": "nl"}, "ij s b e e r"),
        ("vrĳ", {"lang": "nl-BE"}, "v r ij"),
        ("Fiji", {"lang": "nl"}, "f i j i"),
        ("BIJOU", {"lang": "nl"}, "b i j o u"),
        ("bijouterij", {"lang": "nl"}, "b i j o u t e r ij"),
        ("reünie", {"lang": "nl"}, "r e u n i e"),
        ("ski-jack", {"lang": "nl"}, "s k i j a c k"),
        ("vrĳ", {"lang": "nl", "digraphs": "none"}, "v r i j"),
        ("Größe", {"lang": "de"}, "g r o e s s e"),
        ("Öl", {"lang": "de", "accents": "keep"}, "ö l"),
        ("Œuvré", {"lang": "fr"}, "o e u v r e"),
        ("città", {"lang": "it"}, "c i t t a"),
        ("ação", {"lang": "pt"}, "a c a o"),
        ("Ñandú", {"lang": "es"}, "ñ a n d u"),
        ("Åkeridé", {"lang": "sv"}, "å k e r i d e"),
        ("åö", {"lang": "sv", "accents": "ignore"}, "a o"),
        ("yö", {"lang": "fi"}, "y ö"),
        ("blåbær", {"lang": "da"}, "b l å b æ r"),
        ("øl", {"lang": "nb"}, "ø l"),
        ("Łódź", {"lang": "pl"}, "ł ó d ź"),
        ("Chřest", {"lang": "cs"}, "ch ř e s t"),
        ("ucho", {"lang": "sk"}, "u ch o"),
        ("IŞIK İyi", {"lang": "tr"}, "ı ş ı k i y i"),
        ("λόγος", {"lang": "el"}, "λ ο γ ο σ"),
        ("Ёжий", {"lang": "ru"}, "е ж и й"),
        ("naïve", {"lang": "en"}, "n a i v e"),
        ("שָׁלוֹם", {"lang": "he"}, "ש ל ו מ"),
        ("dzsudz", {"digraphs": "dz,dzs"}, "dzs u dz"),
        ("がき", {"accents": "ignore"}, "が き"),
    ],
)
def test_cells(word, options, cells):
    assert speller_for(overridden(Rules(), options)).cells(word) == tuple(cells.split())
    assert filippine.match("".join(f"[{cell}]" for cell in cells.split()), [word], **options).words == (word,)


@pytest.mark.parametrize(
    "options", [{"lang": "xx"}, {"accents": "some"}, {"digraphs": ["a"]}, {"digraphs": "a1"}]
)
def test_bad_rules(options):
    with pytest.raises(filippine.InputError):
        filippine.match(".", ["a"], **options)


def test_a_misspelled_option_is_not_ignored():
    with pytest.raises(TypeError, match="language"):
        filippine.match(".", ["a"], language="nl")
