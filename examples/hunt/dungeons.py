"""Corridors of keys (&) and doors (|). Those that can be escaped are the ones of a binary number."""

from itertools import accumulate

from hunt_data import load


def is_escapable(corridor: str) -> bool:
    return all(keys >= 0 for keys in accumulate(1 if step == "&" else -1 for step in corridor))


def as_number(corridors: list[str]) -> int:
    return int("".join("1" if is_escapable(corridor) else "0" for corridor in corridors), 2)


if __name__ == "__main__":
    print(as_number(load("dungeons")["rows"]))
