"""The rules of the built-in words, clues and sayings. Each test lists the entries that break its rule."""

import shutil
import subprocess
import unicodedata
from collections import Counter
from pathlib import Path

import pytest
import regex

from filippine.compose.clues.spoilers import gives_away
from filippine.compose.languages import frequencies, language
from filippine.meaning import built_in
from filippine.spelling.speller import speller_for, without_accents
from filippine_models.rules import Rules

pytestmark = pytest.mark.parametrize("lang", built_in.LANGUAGES)

FEWEST_WORDS = {"de": 3000, "en": 5000, "nl": 5000}
DICTIONARIES = {"de": "de_DE", "en": "en_US", "nl": "nl"}
LEVELS = {"easy", "medium", "hard"}
UNKNOWN_TO_DICTIONARIES = {"Nüster", "Zirrus"}


def cells_of(text, lang):
    return speller_for(Rules(lang=lang)).cells(text)


def letters_of(text):
    return "".join(filter(str.isalpha, without_accents(text.lower())))


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def test_the_files_are_sorted_and_plain(lang):
    for name, header in (f"{lang}.tsv", "word\tclue"), (f"{lang}-sayings.tsv", "saying"):
        text = (built_in.FOLDER / name).read_text(encoding="utf-8")
        assert text.startswith(f"{header}\tlevel\ttopics\n")
        assert unicodedata.is_normalized("NFC", text)
        assert not regex.findall(r".*(?:  | \t|\t | $|^ ).*", text, regex.MULTILINE)
        firsts = [line.split("\t")[0] for line in text.splitlines()[1:]]
        assert firsts == sorted(firsts, key=lambda each: (each.casefold(), each))


def test_no_word_clue_or_saying_comes_twice(lang):
    words = built_in.clued_words(lang)
    assert repeated(letters_of(each.word) for each in words) == []
    assert repeated(cells_of(each.word, lang) for each in words) == []
    assert repeated(each.clue.casefold() for each in words) == []
    assert repeated(letters_of(each.text) for each in built_in.sayings(lang)) == []


def test_there_are_enough_words_of_each_length_and_level(lang):
    words = built_in.clued_words(lang)
    lengths, levels = Counter(len(letters_of(each.word)) for each in words), Counter(e.level for e in words)
    assert len(words) >= FEWEST_WORDS[lang]
    assert sorted(lengths) == list(range(3, 13))
    assert min(lengths.values()) >= FEWEST_WORDS[lang] / 50
    assert levels.keys() == LEVELS
    assert levels["easy"] >= len(words) / 3


def test_every_letter_has_words_at_every_level_and_in_the_usual_places(lang):
    words = built_in.clued_words(lang)
    alphabet = [*"abcdefghijklmnopqrstuvwxyz", *["ij"] * (lang == "nl")]
    spelled = [(cells_of(each.word, lang), each.level) for each in words]
    having = Counter((letter, level) for cells, level in spelled for letter in set(cells))
    assert [(letter, level) for letter in alphabet for level in LEVELS if having[letter, level] < 3] == []
    for place in range(5):
        assert set(alphabet) - {cells[place] for cells, _ in spelled if len(cells) > place} == set(), place


def test_every_topic_has_words_and_sayings_for_children_too(lang):
    topics = built_in.topic_names(lang).keys()
    for entries, fewest, fewest_easy in (
        (built_in.clued_words(lang), FEWEST_WORDS[lang] / 50, FEWEST_WORDS[lang] / 125),
        (built_in.sayings(lang), 3, 1),
    ):
        counts = Counter(topic for each in entries for topic in each.topics)
        easy = Counter(topic for each in entries if each.level == "easy" for topic in each.topics)
        assert counts.keys() == topics
        assert [topic for topic in topics if counts[topic] < fewest or easy[topic] < fewest_easy] == []
        assert [each for each in entries if len(each.topics) > 2 or each.level not in LEVELS] == []


def test_clues_are_short_and_sayings_fit_a_page(lang):
    clues = [each.clue for each in built_in.clued_words(lang)]
    assert [clue for clue in clues if not 2 < len(clue) <= 50 or regex.search(r"[^.]\.$", clue)] == []
    assert sum(len(clue) < 35 for clue in clues) >= 0.9 * len(clues)
    sizes = [len(letters_of(each.text)) for each in built_in.sayings(lang)]
    assert len(sizes) >= 200
    assert sum(8 <= size <= 20 for size in sizes) >= len(sizes) / 2


def test_no_clue_shares_a_stem_with_its_word(lang):
    speller = speller_for(Rules(lang=lang))
    assert [
        each[:2] for each in built_in.clued_words(lang) if gives_away(each.clue, each.word, speller)
    ] == []


def test_nothing_is_coarse(lang):
    texts = [f"{each.word}: {each.clue}" for each in built_in.clued_words(lang)]
    texts += [each.text for each in built_in.sayings(lang)]
    assert list(filter(language(lang).has_unsuitable_word, texts)) == []


def test_words_and_sayings_are_correctly_spelled(lang):
    if not (shutil.which("hunspell") and Path(f"/usr/share/hunspell/{DICTIONARIES[lang]}.dic").exists()):
        pytest.skip("needs the hunspell program and its dictionary")
    texts = [*(each.word for each in built_in.clued_words(lang)), *(e.text for e in built_in.sayings(lang))]
    command = ["hunspell", "-i", "utf-8", "-l", "-d", DICTIONARIES[lang]]
    rejected = subprocess.run(
        command, input="\n".join(texts), capture_output=True, encoding="utf-8", check=True
    )
    # Hunspell lacks many a sound word, such as Hummel.
    known = frequencies(lang)
    unknown = {word for word in rejected.stdout.split() if word.casefold() not in known}
    assert sorted(unknown - UNKNOWN_TO_DICTIONARIES) == []
