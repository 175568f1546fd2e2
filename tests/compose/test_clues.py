"""What a thesaurus's clues must keep to themselves, and what it tells of words that are unfit to print."""

from collections import Counter

import pytest

import filippine
from filippine.compose.clues.spoilers import mentions
from filippine.compose.words.familiar import band_of, familiar_words
from filippine.spelling.speller import speller_for
from tests.compose.support import GARDEN, clues_of
from tests.meaning.samples import write_mythes, write_wordnet
from tests.support import lines


def thesaurus_of(*groups):
    """As in OpenThesaurus, each word of a group has the whole group as a sense."""
    entries = [line for group in groups for term in group.split("|") for line in (f"{term}|1", f"-|{group}")]
    return write_mythes(entries=lines(*entries))


@pytest.mark.parametrize(
    ("clue", "answer", "is_mentioned"),
    [
        ("Zwölf Stück", "zwoelf", True),
        ("Two dogs", "dog", True),
        ("A tall sunflower", "flower", True),
        ("With ice cream", "ice cream", True),
        ("Baking bread", "bake", True),
        ("Plain prose", "rose", False),
        ("The stage", "theatre", False),
        ("Of interest", "internal", False),
    ],
)
def test_what_counts_as_a_mention(clue, answer, is_mentioned):
    speller = speller_for(filippine.Rules("de" if "ö" in clue else "en"))
    assert mentions(clue, [speller.cells(answer)], speller) == is_mentioned


def test_no_clue_has_the_answer_of_another_row():
    thesaurus = thesaurus_of("twelve|dozen|boxful")
    for pins in ({}, {1: "twelve"}, {1: "twelve", 2: "dozen"}):
        made = filippine.make("tz", ["twelve", "dozen"], thesaurus=thesaurus, pins=pins)
        assert clues_of(made) == ["Boxful", "Boxful"]


@pytest.mark.parametrize("seed", range(6))
def test_words_are_chosen_whose_clues_do_not_clash(seed):
    thesaurus = thesaurus_of("twelve|dozen", "zebra|horse")
    made = filippine.make("tz", ["twelve", "dozen", "zebra"], thesaurus=thesaurus, seed=seed)
    assert (made.words, clues_of(made)) == (("twelve", "zebra"), ["Dozen", "Horse"])


def test_no_clue_has_the_secret():
    made = filippine.make("dog", ["dot", "owl", "egg"], thesaurus=thesaurus_of("dot|dog"))
    assert not any(clues_of(made))
    thesaurus = thesaurus_of("glad|happy|merry")
    made = filippine.make("a happy", ["glad", "hat", "map", "pot", "pin", "yak"], thesaurus=thesaurus)
    assert clues_of(made)[made.words.index("glad")] == "Merry"


def test_an_edit_gives_nothing_away():
    options = {
        "words": ["twelve", "zebra", "dozen", "maze"],
        "thesaurus": thesaurus_of("twelve|dozen|boxful"),
    }
    made = filippine.make("tz", pins={1: "twelve", 2: "zebra"}, **options)
    assert clues_of(made)[0] == "Dozen, boxful"
    assert filippine.remake(made, reroll=[2], **options).words == ("twelve", "maze")
    pinned = filippine.remake(made, pins={2: "dozen"}, **options)
    assert clues_of(pinned) == ["Boxful", "Boxful"]
    assert pinned.notes == ("the clue of row 1 gave away another word, and had to go",)


def test_the_users_clues_stay_and_get_a_note():
    words = lines("word,clue", "gate,Way to go to the pond", "pond,Home of frogs", "owl,It hoots")
    made = filippine.make("go", words, pins={2: "owl"})
    edited = filippine.remake(made, words, pins={2: "pond"})
    assert clues_of(edited) == ["Way to go to the pond", "Home of frogs"]
    assert edited.notes == (
        "the clue of row 1 may give away the secret",
        'the clue of row 1 may give away "pond" of row 2',
    )


def test_a_short_stem_is_not_given_away():
    thesaurus = thesaurus_of("usage|using|custom", "ability|able|skill")
    assert filippine.clues_for("usage", thesaurus=thesaurus, lang="en") == ("Custom",)
    assert filippine.clues_for("ability", thesaurus=thesaurus, lang="en") == ("Skill",)


@pytest.mark.parametrize(
    "group",
    ["kitten (ugs.)|tabby", "kitten (vulg.)|tabby", "kitten|tabby|moggy (derb)", "kitten|tabby|prostitute"],
)
@pytest.mark.usefixtures("without_built_in_clues")
def test_filler_avoids_what_the_thesaurus_shows_to_be_unfit(group):
    thesaurus = thesaurus_of(group, "basket|hamper")
    filler = [*(f"x{number}" for number in range(5000)), "kitten", "basket"]
    lexicon = filippine.Lexicon(filler)
    for seed in range(6):
        assert filippine.make("k", lexicon, lang="en", thesaurus=thesaurus, seed=seed).words == ("basket",)
    assert set(filippine.make("kk", lexicon, lang="en", thesaurus=thesaurus).words) == {"kitten", "basket"}


def test_adult_words_are_sifted_out_without_a_thesaurus():
    words = {each.word for each in familiar_words("en", speller_for(filippine.Rules("en")), cached=True)}
    assert not words & {"mistress", "adultery", "boner", "booze"}
    assert words >= {"adult", "skill", "grape"}


def test_easy_words_vary_with_the_seed(built_in):
    made = (filippine.make("birthday", built_in, lang="en", difficulty="easy", seed=s) for s in range(8))
    assert max(Counter(word for each in made for word in each.words).values()) <= 3
    assert band_of("easy", "de").rarest < band_of("easy", "en").rarest


def test_suggested_secrets_are_no_abbreviations():
    found = filippine.secrets(["yak", "rat", "ant", "eel"], lang="en", limit=500).phrases
    assert "earn" in found
    assert {secret for secret in found if len(secret) < 4} <= {"yak", "rat", "ant", "eel"}
    with pytest.raises(filippine.ImpossibleError) as failure:
        filippine.make("garden", GARDEN, width=4)
    assert '"yr"' not in str(failure.value)


def test_a_thesaurus_never_replaces_the_users_clue():
    words = lines("word,clue", "earthquake,The earth shakes", "owl,It hoots")
    made = filippine.make("qw", words, thesaurus=thesaurus_of("earthquake|tremor"))
    assert clues_of(made) == ["The earth shakes", "It hoots"]
    assert "may give away" in made.notes[0]


ANIMAL, FOOD, PERSON, PLANT = "05", "13", "18", "20"
TOO_LONG = "an exceedingly long account of it, going on and on until no sheet has room"


def wordnet_of(word, *senses, synonym=None):
    """Each sense is a subject's number and a definition. The first is a kind of "creature"."""
    folder = write_wordnet()
    members = f"02 {word} 0 {synonym} 0" if synonym else f"01 {word} 0"
    synsets = ["00000009 05 n 01 creature 0 000 | a living thing"]
    for at, (subject, definition) in enumerate(senses, 1):
        head = f"{members} 001 @ 00000009 n 0000" if at == 1 else f"01 {word} 0 000"
        synsets.append(f"{at:08} {subject} n {head} | {definition}")
    offsets = " ".join(f"{at:08}" for at in range(1, len(senses) + 1))
    (folder / "data.noun").write_text(lines(*synsets))
    (folder / "index.noun").write_text(f"{word} n {len(senses)} 0 {len(senses)} 0 {offsets}\n")
    return folder


@pytest.mark.parametrize(
    ("senses", "clues"),
    [
        ([(ANIMAL, TOO_LONG), (ANIMAL, "a rare thing")], ("Creature", "A rare thing")),
        ([(ANIMAL, f"a shy brown bird of which there is {TOO_LONG}")], ("A shy brown bird",)),
        ([(ANIMAL, "a shy brown bird that says kiwi")], ("A shy brown bird",)),
        ([(ANIMAL, f"a bird that has {TOO_LONG}")], ("Creature",)),
        ([(PLANT, f"a tall woody vine with {TOO_LONG}"), (FOOD, "a green fruit")], ("A green fruit",)),
        ([(ANIMAL, "a bird"), (PERSON, "a dull man"), (FOOD, "slang for a fruit")], ("A bird",)),
        ([(PERSON, "an islander"), (PERSON, "a soldier")], ("An islander", "A soldier")),
        ([(PERSON, "disparaging terms for small people"), (ANIMAL, "a bird")], ("A bird",)),
    ],
)
def test_a_clue_is_for_the_sense_that_a_solver_thinks_of(senses, clues):
    assert filippine.clues_for("kiwi", ["kiwi"], thesaurus=wordnet_of("kiwi", *senses)) == clues


def test_the_latin_name_of_a_species_is_no_clue():
    thesaurus = wordnet_of("kiwi", (ANIMAL, TOO_LONG), synonym="Apteryx_australis")
    assert filippine.clues_for("kiwi", ["kiwi"], thesaurus=thesaurus) == ("Creature",)
