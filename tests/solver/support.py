"""Seeded random puzzles that the tests share, since indexing a list takes longer than solving with it."""

from functools import cache
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st

import filippine
from filippine.inputs.word_lists import loader_of
from filippine.spelling.speller import speller_for
from filippine_models.rules import Rules
from tests.twin import random_case

CASES = [random_case(Random(seed)) for seed in range(2 * settings().max_examples)]

cases = st.sampled_from(CASES)
with_a_fill = st.sampled_from([case for case in CASES if case.fills()])
with_several_fills = st.sampled_from([case for case in CASES if len(case.fills()) > 1])
without_a_fill = st.sampled_from([case for case in CASES if not case.fills()])
both_engines = pytest.mark.parametrize("engine", ["tuned", "plain"])


@cache
def lexicon(*words):
    return filippine.Lexicon(words)


@cache
def index_of(*words):
    return loader_of(lexicon(*words)).index(speller_for(Rules()))


def options_of(case):
    secret_in = case.secrets and lexicon(*case.secrets)
    return {**case.options, "words": lexicon(*case.words), "secret_in": secret_in}


def lowered(words):
    return tuple(word.lower() for word in words)


def verdict_of(fills):
    return {0: "none", 1: "unique"}.get(len(fills), "multiple")
