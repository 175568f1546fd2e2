"""Data and small helpers that several test files share."""

import json
from functools import cache
from pathlib import Path

import wordfreq

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
HUNT = json.loads((EXAMPLES / "hunt" / "puzzles.json").read_text(encoding="utf-8"))


def lines(*texts):
    return "".join(f"{text}\n" for text in texts)


def misread(text, encoding="latin-1", layers=1):
    """Damage text as a program does that takes UTF-8 for `encoding`."""
    for _ in range(layers):
        text = "".join(bytes([byte]).decode(encoding, "ignore") or chr(byte) for byte in text.encode())
    return text


@cache
def real_words(lang, count=1500):
    return [word for word in wordfreq.top_n_list(lang, count, "small") if word.isalpha() and len(word) > 3]
