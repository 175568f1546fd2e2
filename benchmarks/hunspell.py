"""Compare the forms that we read from Hunspell dictionaries with what the `hunspell` program accepts."""

import os
import random
import re
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import filippine
from benchmarks.processes import FILIPPINE, Runner
from benchmarks.report import Table

DEBIAN = Path("/usr/share/hunspell")
LANGUAGES = ("en_US", "nl", "de_DE", "fr", "es_ES", "it_IT", "sv_SE", "ru_RU", "pl_PL")
_COMPOUNDING = re.compile(rb"(?m)^COMPOUND(FLAG|BEGIN|MIDDLE|END|LAST|RULE)\b.*")


class Comparison(NamedTuple):
    words: int
    tried: int
    rejected: list[str]
    """Those of a sample of our forms that the program does not accept."""
    accepted: int
    missing: list[str]
    """Those of the language's commonest words that the program accepts and we lack."""


def run(dictionaries: Iterable[Path], size: int) -> Table:
    table = Table("hunspell", "Hunspell dictionaries, beside the hunspell program")
    for path in dictionaries:
        found = compare(path, size)
        with tempfile.TemporaryDirectory() as cache:
            cost = Runner(Path(cache), 1).measure(*FILIPPINE, "match", "a..", "-d", path)
        table.rows.append(
            {
                "dictionary": path.stem,
                "words": found.words,
                "seconds": cost.seconds,
                "MB": cost.megabytes,
                "our forms tried": found.tried,
                "rejected": len(found.rejected),
                "common words accepted": found.accepted,
                "missing": len(found.missing),
            }
        )
    return table


def compare(path: Path, size: int) -> Comparison:
    """Only words of letters are tried, since the program cuts its input at other characters."""
    import wordfreq

    ours = filippine.diff(filippine.Lexicon(path, cache=False), ["0000"]).only_first
    sample = [word for word in random.Random(0).sample(ours, min(size, len(ours))) if word.isalpha()]
    common = [word for word in wordfreq.top_n_list(path.stem[:2], size) if word.isalpha()]
    spellings = [*sample, *common, *map(str.capitalize, common)]
    good = _accepted(path, spellings)
    real = [word for word in common if word in good or word.capitalize() in good]
    # An apostrophe or a hyphen takes no cell, so `we'll` stands for `well` too.
    known = {re.sub("[-'’ ]", "", word).casefold() for word in ours}
    return Comparison(
        len(ours),
        len(sample),
        [word for word in sample if word not in good],
        len(real),
        [word for word in real if word.casefold() not in known],
    )


def _accepted(path: Path, words: list[str]) -> set[str]:
    """With compounding turned off."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        copy.write_bytes(path.read_bytes())
        copy.with_suffix(".aff").write_bytes(_COMPOUNDING.sub(b"", path.with_suffix(".aff").read_bytes()))
        done = subprocess.run(
            ["hunspell", "-i", "utf-8", "-G", "-d", copy.with_suffix("")],
            input="\n".join(words),
            capture_output=True,
            env={**os.environ, "LC_ALL": "C.UTF-8"},
            encoding="utf-8",
            errors="replace",
            check=True,
        )
    return set(done.stdout.split())
