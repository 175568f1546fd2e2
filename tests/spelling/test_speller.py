import unicodedata

import pytest
import regex

import filippine
from filippine.patterns import graphemes
from filippine.spelling.profiles import language_codes, profile_of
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
        ("Dr. No!", {}, "d r . n o !"),
        ("Dr. No, sir!", {"signs": "ignore"}, "d r n o s i r"),
        ("¡Olé…!", {"signs": "ignore", "lang": "es"}, "o l e"),
        ("Şarpe ţara", {"lang": "ro"}, "ș a r p e ț a r a"),
        ("كَتَبَ", {"lang": "ar"}, "ك ت ب"),
        ("كَتَبَ", {"lang": "ar", "accents": "keep"}, "كَ تَ بَ"),
        ("أَسَد", {"lang": "ar"}, "أ س د"),
        ("ﻛﺘﺐ", {"lang": "ar"}, "ك ت ب"),
        ("كتـــب", {"lang": "ar", "signs": "ignore"}, "ك ت ب"),
        ("كيك", {"lang": "fa"}, "ک ی ک"),
        ("كِتاب", {"lang": "ur"}, "ک ت ا ب"),
        ("きょう", {"lang": "ja"}, "き よ う"),
        ("キャッチー", {"lang": "ja"}, "き や つ ち ー"),
        ("ｶﾞｯｺｰ", {"lang": "ja"}, "が つ こ ー"),
        ("Ljubav", {"lang": "hr"}, "lj u b a v"),
        ("DŽUNGLA", {"lang": "bs"}, "dž u n g l a"),
        ("ǋegoš", {"lang": "sr"}, "nj e g o š"),
        ("љубав", {"lang": "sr"}, "љ у б а в"),
        ("injekcija nadživjeti", {"lang": "hr"}, "i n j e k c i j a n a d ž i v j e t i"),
        ("ljubav", {"lang": "sh"}, "l j u b a v"),
        ("R&B", {"signs": "ignore"}, "r & b"),
    ],
)
def test_cells(word, options, cells):
    assert speller_for(overridden(Rules(), options)).cells(word) == tuple(cells.split())
    assert filippine.match(
        "".join(f"[{cell}]" if cell[0].isalpha() else f"[={cell}]" for cell in cells.split()),
        [word],
        **options,
    ).words == (word,)


@pytest.mark.parametrize(
    "options", [{"lang": "xx"}, {"accents": "some"}, {"digraphs": ["a"]}, {"digraphs": "a1"}, {"signs": "no"}]
)
def test_bad_rules(options):
    with pytest.raises(filippine.InputError):
        filippine.match(".", ["a"], **options)


def test_a_misspelled_option_is_not_ignored():
    with pytest.raises(TypeError, match="language"):
        filippine.match(".", ["a"], language="nl")


@pytest.mark.parametrize("rule", ["allow_reuse", "distinct_numbers"])
@pytest.mark.parametrize("own", [False, True])
@pytest.mark.parametrize("option", [None, False, True])
def test_an_option_overrides_a_puzzle_unless_it_is_none(rule, own, option):
    chosen = overridden(Rules(**{rule: own}), {rule: option})
    assert getattr(chosen, rule) is (own if option is None else option)


BLOCKS = [(0x21, 0x700), (0x1E00, 0x2000), (0x3040, 0x3100), (0xFB00, 0xFB60), (0xFEF0, 0xFFA0)]
CHARACTERS = [
    chr(code) for block in BLOCKS for code in range(*block) if unicodedata.category(chr(code))[0] != "C"
]
ONE_CODE_A_PROFILE = {repr(profile_of(code)): code for code in language_codes()}.values()


@pytest.mark.parametrize("lang", ONE_CODE_A_PROFILE)
@pytest.mark.parametrize("accents", [None, "ignore"])
def test_every_cell_can_be_typed(lang, accents):
    speller = speller_for(Rules(lang, accents))
    cells = {*speller.digraphs, *(cell for character in CHARACTERS for cell in speller.cells(character))}
    assert [cell for cell in cells if speller.cells(speller.typed(cell)) != (cell,)] == []
    assert [cell for cell in cells if speller.cells(speller.typed_capital(cell)) != (cell,)] == []


@pytest.mark.parametrize(
    ("lang", "cell", "typed"), [("en", "æ", "ǽǼ"), ("da", "æ", "æÆ"), ("en", "ı", "ıı"), ("tr", "ı", "ıI")]
)
def test_a_cell_is_typed_as_itself_where_it_can_be(lang, cell, typed):
    speller = speller_for(Rules(lang))
    assert speller.typed(cell) + speller.typed_capital(cell) == typed


def test_the_quick_way_to_cut_text_into_characters_equals_the_full_one():
    for character in map(chr, range(0x700)):
        text = f"a{character}{character}\n{character}я"
        assert graphemes(text) == regex.findall(r"\X", text)
