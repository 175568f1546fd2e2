"""What an edit leaves for the garbage collector, which counts objects and not bytes."""

import gc
import tracemalloc

import filippine
from tests.support import EXAMPLES


def test_edits_with_unlisted_answers_hold_on_to_little():
    words = filippine.Lexicon(EXAMPLES / "clues.csv")
    made = filippine.make("rose", words, seed=1)

    def edit(word):
        assert (
            filippine.analyse_made(filippine.remake(made, words, pins={1: word}), words).verdict() != "none"
        )

    edit("rq")
    gc.disable()
    tracemalloc.start()
    try:
        for letter in "abcdefghij":
            edit(f"rq{letter}")
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert held < 5_000_000
