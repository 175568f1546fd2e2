"""Damage real lists, and count the lines that come back exactly."""

import csv
import io
import json
import random
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import chardet
import ftfy

import filippine
from benchmarks import corpus
from benchmarks.report import Table, verify

DEBIAN_LISTS = ("dutch", "french", "ngerman", "swedish", "polish", "ukrainian")
MISREADINGS = ("latin-1", "cp1252", "cp1250", "cp1251", "mac-roman", "cp437", "iso8859-2", "cp1257", "koi8-r")
LEGACY_ENCODINGS = ("cp1250", "iso8859-2", "cp1251", "koi8-u", "mac-roman", "cp850")
SOUND_CLUES = ("It gives √π", "Costs 5×£3", "BLÅ…", "Hot – or not", "Déjà vu", "Plain")

Peer = Callable[[str], str]


class Variant(NamedTuple):
    kind: str
    clean: list[str]
    damaged: list[str]
    peer: Peer = ftfy.fix_encoding


def chardet_line(line: str) -> str:
    data = bytes.fromhex(line)
    encoding = chardet.detect(data, include_encodings=corpus.HEX_ENCODINGS, no_match_encoding="latin-1")[
        "encoding"
    ]
    with suppress(UnicodeDecodeError):
        return data.decode(encoding or "latin-1")
    return ""


def run(lists: dict[str, list[str]], size: int, peer_size: int) -> list[Table]:
    """The peers judge each line by itself, so they are scored on the first `peer_size` lines."""
    totals: dict[str, Counter[str]] = {}
    worst: dict[str, tuple[float, str]] = {}
    for name, words in lists.items():
        chance = random.Random(name)
        for case, sample in corpus.recased(chance.sample(words, min(size, len(words)))).items():
            for kind, clean, damaged, peer in _variants(sample, chance):
                restored = filippine.repair("\n".join([*damaged, ""])).text.split("\n")[:-1]
                verify(len(restored) == len(clean), "repair keeps every line")
                right = sum(map(str.__eq__, restored, clean))
                peers = list(map(str.__eq__, map(peer, damaged[:peer_size]), clean))
                totals.setdefault(kind, Counter()).update(
                    lines=len(clean), right=right, peer_lines=len(peers), peer_right=sum(peers)
                )
                worst[kind] = min(worst.get(kind, (1, "")), (right / len(clean), f"{name}, {case}"))
    table = Table("accuracy", "Lines restored exactly")
    for kind, total in totals.items():
        table.rows.append(
            {
                "list": kind,
                "lines": total["lines"],
                "wrong": total["lines"] - total["right"],
                "Filippine": _percent(total["right"] / total["lines"]),
                "its worst list": f"{_percent(worst[kind][0])} {worst[kind][1]}".strip(),
                "peer": "chardet" if kind == "hex lines" else "ftfy",
                "peer's share": _percent(total["peer_right"] / total["peer_lines"]),
            }
        )
    return [table]


def sentences(folder: Path) -> Table:
    """ftfy's own test cases as the clues of a table. `folder` is `tests/test-cases` in its repository."""
    cases = [
        (case["original"], case.get("fixed-encoding", case["fixed"]))
        for path in sorted(folder.glob("*.json"))
        for case in json.loads(path.read_text(encoding="utf-8"))
    ]
    if not cases:
        raise corpus.MissingListError(f"{folder} holds none of ftfy's test cases")
    texts = [text for text, _ in cases]
    results = {
        "Filippine, a table each": [_as_clues([text])[0] for text in texts],
        "Filippine, all in one table": _as_clues(texts),
        "ftfy": list(map(ftfy.fix_encoding, texts)),
    }
    table = Table("sentences", "ftfy's test cases as clues")
    for name, restored in results.items():
        right = [_tidy(got) == _tidy(wanted) for got, (_, wanted) in zip(restored, cases, strict=True)]
        sound = [is_right for is_right, (text, wanted) in zip(right, cases, strict=True) if text == wanted]
        table.rows.append(
            {
                "by": name,
                "cases": len(cases),
                "right": sum(right),
                "sound": len(sound),
                "altered": sound.count(False),
            }
        )
    return table


def _as_clues(texts: list[str]) -> list[str]:
    words = ["".join(chr(ord("a") + int(digit)) for digit in f"{row:05}") for row in range(len(texts))]
    table = io.StringIO()
    csv.writer(table).writerows([("word", "clue"), *zip(words, texts, strict=True)])
    entries = filippine.match(".....", filippine.Text(table.getvalue(), "clues.csv")).entries
    verify([entry.word for entry in entries] == words, "every row of the table is an entry")
    return [entry.clue or "" for entry in entries]


def _tidy(text: str) -> str:
    """A clue is one line in NFC, whatever white space it had."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def _variants(clean: list[str], chance: random.Random) -> Iterator[Variant]:
    yield Variant("clean", clean, clean)
    for encoding in MISREADINGS:
        layered = list(clean)
        for layer in range(3):
            # A quarter of the lines stay clean, and a quarter each get one, two and three layers.
            for start in range(layer + 1, 4):
                layered[start::4] = [corpus.misread(word, encoding) for word in layered[start::4]]
        yield Variant(f"{encoding}, every line", clean, [corpus.misread(word, encoding) for word in clean])
        yield Variant(f"{encoding}, 0 to 3 layers", clean, layered)
    yield Variant("hex lines", clean, [corpus.as_hex(word, chance) for word in clean], chardet_line)
    damaged = [corpus.misread(word, "cp1252") for word in clean]
    yield Variant("cp1252, beside sound clues", _with_clues(clean), _with_clues(damaged))
    for encoding in LEGACY_ENCODINGS:
        shown = {word: text for word in clean if (text := corpus.legacy_as_latin_1(word, encoding))}
        beyond_ascii = {word for word in clean if not word.isascii()}
        # Only an encoding that is made for the list's language, and that differs from Latin-1 in it.
        is_suitable = len(beyond_ascii - shown.keys()) * 20 < len(beyond_ascii)
        if is_suitable and sum(word != text for word, text in shown.items()) * 2 > len(beyond_ascii):
            yield Variant(f"{encoding} read as Latin-1", list(shown), list(shown.values()))


def _with_clues(words: list[str]) -> list[str]:
    """Without the words that a repaired table guards with an apostrophe, lest a spreadsheet run them."""
    pairs = zip(words, cycle(SOUND_CLUES))
    return [f"{word}\t{clue}" for word, clue in pairs if not word.startswith(("=", "+", "-", "@"))]


def _percent(share: float) -> str:
    # Rounded down, so that 100% means every line.
    return f"{int(share * 100_000) / 1000:g}%"
