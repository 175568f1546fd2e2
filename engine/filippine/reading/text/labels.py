"""What a glossary writes after a word and is no part of it: `(adj.)`, `[ˈæpl]`, `, -en`, `, rode, ridden`.

Before a clue, any closing brackets are such a label. In a bare list, `Mercury (planet)` stays whole.
"""

import re

import numpy as np

from filippine.decoding.lines import Lines
from filippine.reading.text import common_words, features, headings

_CLASS = "|".join(sorted(headings.values("word_classes", "short_word_classes", "grammar")))
_CLASSES = rf"(?i:{_CLASS})\.?(?:[ ,/&]{{1,3}}(?i:{_CLASS})\.?){{0,2}}"
_SHORT = "|".join(sorted(headings.values("short_word_classes")))
# `Size (M)` and `O(n)` are names.
_GRAMMAR = rf"(?<= )(?:[(\[{{](?![A-Z]\W){_CLASSES}[)\]}}]|(?:{_SHORT}|[mf])\.(?! [A-Z]))"
_SOUND = r"[\u0250-\u02ff\u3040-\u30ffæðθŋ]"
_PRONUNCIATION = (
    rf"\[(?=[^\]\n]{{0,60}}{_SOUND})[^\[\]\n]++\]|（[\u3040-\u30ff]++）"
    r"|(?<![^ ])/[^/\s][^/\n]*+(?<! )/|\[sound:[^\]\n]*+\]"
)
_LABEL = rf"(?:{_GRAMMAR}|{_PRONUNCIATION})"
_ASIDE = r"(?<= )(?:\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|[-¨]+[^\W\d]{1,3})|\((?:in|-?[aens]|-?e[ns]|ne)\)"
_AT_THE_END = r"(?<=\S)(?:(?:,? )?(?:{})){{1,3}} *$"
_LABELS_AT_THE_END = _AT_THE_END.format(_LABEL)
_LABELS_BEFORE_A_CLUE = _AT_THE_END.format(f"{_LABEL}|{_ASIDE}")
_LENGTHS = re.compile(r"^(.+) \((\d{1,2}(?:[,-] ?\d{1,2}){0,5})\) *$")
_ENDING = rf"(?:[äöü] ?)?[-–¨~\"]+ ?(?:[^\W\d]\u0301?){{0,6}}|(?i:pl(?:ural)?|mv|gen|mz)[.:]? .+|{_CLASSES}"
_EMPHASIS = re.compile(r" *(\*\*?|`)([^*`]+?)\1 *")
_SIGNS = ")]}/.）,-*`"
_MOST_WORDS_IN_A_FORM = 3

BEFORE_A_CLUE = re.compile(rf"(?<=\w)(?: {_LABEL}){{1,3}} +(?=\w)|(?<=[A-Z]) \(\d[\d,-]{{0,9}}\) +(?=\w)")


def is_label(text: str) -> bool:
    """For a cell that has nothing else."""
    is_sound = re.fullmatch(_PRONUNCIATION, text) or re.search("[\u0250-\u02a8ˈˌː]", text)
    return bool(is_sound or re.fullmatch(_ENDING, text.strip("()"))) or common_words.is_article(text)


def without_labels(text: str, *, has_clue: bool = False) -> str:
    if text.isalpha():
        return text
    labels = _LABELS_BEFORE_A_CLUE if has_clue else _LABELS_AT_THE_END
    bare = _LENGTHS.sub(_without_lengths, re.sub(labels, "", text))
    word, *forms = (part.strip() for part in re.split("[,/]" if has_clue else ",", bare))
    if forms and _are_forms(word, forms):
        return without_labels(word, has_clue=has_clue)
    return emphasised[2] if (emphasised := _EMPHASIS.fullmatch(bare)) else bare


def all_without_labels(words: Lines, clues: Lines | None) -> Lines:
    signs = [ord(sign) for sign in _SIGNS if sign.encode()[0] in words.utf8]
    if not signs or not len(rows := words.rows_at(np.flatnonzero(np.isin(words.codes, signs)))):
        return words
    texts, have_clues = words.pick(rows).to_list(), clues.pick(rows).to_list() if clues else [""] * len(rows)
    bare = [
        without_labels(text, has_clue=bool(clue.strip()))
        for text, clue in zip(texts, have_clues, strict=True)
    ]
    return words if bare == texts else words.replace(rows, Lines.from_list(bare))


def _are_forms(word: str, forms: list[str]) -> bool:
    """`die Gabel, -n` and `to go, went, gone`, but neither `big, large` nor `no pain, no gain`."""
    is_a_word = features.has_letter(word) and not common_words.is_article(word)
    if not is_a_word or any(len(form.split()) > _MOST_WORDS_IN_A_FORM for form in forms):
        return False
    if any(
        re.fullmatch(_ENDING, form) or form in headings.values("endings")
        for form in forms
        if not form.isupper()
    ):
        return True
    is_verb = bool(features.is_infinitive(word))
    has_principal_parts = len(forms) == 2 and (forms[0] == forms[1] or (is_verb and " " not in forms[0]))
    is_inflected = has_principal_parts or any(features.resembles(word, form) for form in forms)
    return is_inflected and (is_verb or features.headword_score(word) == 1)


def _without_lengths(found: re.Match[str]) -> str:
    """Only if they are the word's own."""
    cells = sum(map(int, re.findall(r"\d+", found[2])))
    return found[1] if cells == sum(map(str.isalnum, found[1])) else found[0]
