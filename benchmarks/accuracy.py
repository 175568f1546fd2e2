"""Damage real lists, and count the lines that come back exactly."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress

import chardet
import ftfy

import filippine
from benchmarks import corpus
from benchmarks.report import Table, verify

DEBIAN_LISTS = ("dutch", "french", "ngerman", "swedish", "polish", "ukrainian")
MISREADINGS = ("latin-1", "cp1252", "cp1250", "cp1251", "mac-roman", "cp437")

Peer = Callable[[str], str]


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
        for case, clean in corpus.recased(chance.sample(words, min(size, len(words)))).items():
            for kind, damaged, peer in _damaged(clean, chance):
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


def _damaged(clean: list[str], chance: random.Random) -> Iterator[tuple[str, list[str], Peer]]:
    yield "clean", clean, ftfy.fix_encoding
    for encoding in MISREADINGS:
        layered = list(clean)
        for layer in range(3):
            # A quarter of the lines stay clean, and a quarter each get one, two and three layers.
            for start in range(layer + 1, 4):
                layered[start::4] = [corpus.misread(word, encoding) for word in layered[start::4]]
        yield f"{encoding}, every line", [corpus.misread(word, encoding) for word in clean], ftfy.fix_encoding
        yield f"{encoding}, 0 to 3 layers", layered, ftfy.fix_encoding
    yield "hex lines", [corpus.as_hex(word, chance) for word in clean], chardet_line


def _percent(share: float) -> str:
    # Rounded down, so that 100% means every line.
    return f"{int(share * 100_000) / 1000:g}%"
