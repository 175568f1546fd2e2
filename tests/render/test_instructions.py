"""The sentences that a sheet and a page have for their solver."""

import pytest

import filippine
from filippine.render import instructions
from filippine.render.labels import sheet_labels
from tests.formats.test_kinds import KINDS, text_of

ENGLISH = sheet_labels("en")
GERMAN = "In the grid, Ä = AE, Ö = OE, Ü = UE, ß = SS."


@pytest.mark.parametrize(
    ("kind", "words", "titles"),
    [
        ("columns", ["each row", "then the next"], ["Secret"]),
        ("scattered", ["each row", "that number in the secret"], ["Secret"]),
        ("acrostic", ["each row", "in the quotation"], ["Quotation", "Source"]),
        ("vertical", ["down each column", "shaded boxes spell"], ["Secret"]),
    ],
)
def test_each_kind_is_explained(kind, words, titles):
    puzzle = filippine.read_puzzle(text_of(KINDS[kind][0]))
    sentences = instructions.how_to_play(puzzle, ENGLISH)
    assert [word in sentence for word, sentence in zip(words, sentences, strict=True)] == [True, True]
    assert instructions.secret_titles(puzzle, ENGLISH) == titles


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("lang: nl¶..¶answers: ijs", "IJ takes one box."),
        ("lang: nl¶..", "IJ takes one box."),
        ("lang: nl¶.....¶answers: bijou", ""),
        ("lang: nl¶digraphs: none¶...¶answers: ijs", ""),
        ("lang: hr¶...¶answers: konj", "LJ, NJ, DŽ take one box each."),
        ("digraphs: ll¶....¶answers: llama", "LL takes one box."),
        ("lang: de¶....¶answers: TÜR", GERMAN),
        ("lang: de¶....¶answers: Fuß", GERMAN),
        ("lang: de¶....", GERMAN),
        ("lang: de¶*..¶*..¶answers: Ort, Eis", GERMAN),
        ("lang: de¶*....¶answers: Feuer", ""),
        ("lang: de¶accents: keep¶...¶answers: Tür", ""),
        ("lang: de¶accents: keep¶....¶answers: Fuß", "In the grid, ß = SS."),
        ("lang: fr¶....¶answers: œuf", "In the grid, Œ = OE, Æ = AE."),
        ("lang: en¶....¶answers: shoe", ""),
        ("lang: en¶....", ""),
    ],
)
def test_spelling_is_explained_where_it_bears_on_the_puzzle(lines, said):
    sentences = instructions.spelling_rules(filippine.read_puzzle(text_of(lines)), ENGLISH)
    assert " ".join(sentences).replace("\u00a0", " ") == said
