"""The `key: value` lines of puzzle text."""

import csv
import re
from typing import get_args

from filippine.messages import message
from filippine.prose import one_line, shortened
from filippine.spelling import phrases
from filippine.spelling.profiles import language_codes
from filippine_models.errors import InputError
from filippine_models.rules import Difficulty, RuleOptions

_TEXTS = ("title", "author", "note", "phrase", "source", "answers")
"""Their values keep their case, and may hold a #."""
REPEATABLE = ("list", "exclude")
"""Their values name files, and so keep their spaces too."""
_CHOICES = {
    "bank": ("hidden", "shown"),
    "cells": ("compact", "spaced"),
    "read": ("column", "columns", "numbers"),
    "layout": ("aligned", "typed", "vertical", "typed vertical"),
    "accents": ("keep", "ignore"),
    "signs": ("keep", "ignore"),
    "reuse": ("forbidden", "allowed"),
    "numbers": ("free", "distinct"),
    "difficulty": get_args(Difficulty),
}
KEYS = (*_TEXTS, *REPEATABLE, "secret", "lang", "digraphs", *_CHOICES, "grid")
_ALIASES = {"language": "lang"}
_LIKENESS_OF_A_SLIP = 0.8

_KEY_LINE = re.compile(r"\s*+([A-Za-z]{2,}+)\s*+:(.*)")
_LENGTHS = r"\(?\s*+([0-9]{1,5}+(?:[\s,;+\-–'’]++[0-9]{1,5}+)*+)\s*+\)?"


def split(line: str) -> tuple[str, str] | None:
    """The key and the value of a line that has the form of one, known or not."""
    if not (found := _KEY_LINE.fullmatch(line)):
        return None
    key, value = _ALIASES.get(found[1].lower(), found[1].lower()), one_line(found[2])
    if key in REPEATABLE:
        return key, found[2].strip()
    if key in _TEXTS:
        return key, value
    value = value.partition("#")[0].strip().lower()
    return key, " ".join(sorted(value.replace(",", " ").split())) if key == "layout" else value


def is_key(line: str) -> bool:
    """In a list, `secret: Not to be told` is a word and its clue."""
    key, value = split(line) or ("", "")
    if key in ("secret", "source"):
        return re.match(r"[(\d]|\S*\.\.|\. ", value) is not None
    return is_rule(line) if key == "layout" else key in KEYS


def is_rule(line: str) -> bool:
    """Whether the line has a key and one of its few values, so that it cannot be a word and its clue."""
    key, value = split(line) or ("", "")
    return (
        value in language_codes() if key == "lang" else key != "difficulty" and value in _CHOICES.get(key, ())
    )


def resembles_a_key(line: str) -> bool:
    """As `title: Pets` does, and also `resue: allowed` and `allow-reuse = yes`."""
    from difflib import get_close_matches

    names = re.findall("[a-z]+", re.split("[:=]", line.lower())[0])
    return any(get_close_matches(name, (*KEYS, *_ALIASES), cutoff=_LIKENESS_OF_A_SLIP) for name in names)


def takes_a_comment(line: str) -> bool:
    """Whether a # in this line would start a comment."""
    key, value = split(line) or ("", "")
    if key in ("phrase", "source"):
        return re.fullmatch(_LENGTHS, value.partition("#")[0].strip()) is not None
    return key not in (*_TEXTS, *REPEATABLE)


def check(key: str, value: str) -> None:
    if key not in KEYS:
        raise InputError(
            message("formats.unknown_key", key=shortened(key), others=", ".join(KEYS[:-1]), last=KEYS[-1])
        )
    if key in _CHOICES and value not in _CHOICES[key]:
        *others, last = (f'"{choice}"' for choice in _CHOICES[key])
        raise InputError(
            message("formats.one_of", key=key, others=", ".join(others), last=last, value=shortened(value))
        )
    if key == "grid" and value:
        raise InputError(message("formats.grid_key_with_value"))


def as_rule(key: str, value: str) -> RuleOptions:
    rules: dict[str, RuleOptions] = {
        "lang": {"lang": value},
        "accents": {"accents": "keep" if value == "keep" else "ignore"},
        "digraphs": {"digraphs": value},
        "signs": {"signs": "keep" if value == "keep" else "ignore"},
        "reuse": {"allow_reuse": value == "allowed"},
        "numbers": {"distinct_numbers": value == "distinct"},
    }
    return rules.get(key, {})


def as_answers(value: str) -> tuple[str, ...]:
    return tuple(answer.strip() for answer in next(csv.reader([value], skipinitialspace=True), []))


def as_numbers(value: str) -> tuple[int, ...]:
    """Those of a `secret:` line."""
    if not re.fullmatch(r"(?:[0-9]{1,9}+[\s,;]*+)++", value):
        raise InputError(message("formats.secret_looks_like", value=shortened(value)))
    return tuple(map(int, re.findall("[0-9]+", value)))


def as_phrase(value: str, secret_size: int) -> str | None:
    """The pattern that a `phrase:` line stands for."""
    if lengths := re.fullmatch(_LENGTHS, value.partition("#")[0].strip()):
        sizes = list(map(int, re.findall("[0-9]+", lengths[1])))
        if sum(sizes) != secret_size and secret_size:
            raise InputError(message("formats.phrase_lengths", total=sum(sizes), secret=secret_size))
        words = one_line(re.sub("[,;+]", " ", lengths[1]).replace("–", "-"))
        return one_line(re.sub("[0-9]+", lambda size: "." * min(int(size[0]), secret_size or 1), words))
    if phrases.cell_count(value) != secret_size:
        return value.replace("…", "...") or None  # as a word processor writes three dots
    return value or None
