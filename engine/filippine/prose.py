"""Make users' text fit to show or to quote."""

import re

LOST_LETTER = re.compile("[\ud800-\udfff\ufffd]")
"""What a letter becomes when a terminal or a file is read in the wrong encoding."""
_STEERING = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Users' text with everything that would steer a terminal, or break XML, written as an escape."""
    return _STEERING.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    return " ".join(text.split())


def shortened(text: str, most: int = 40) -> str:
    """Users' text, cut to a length that a message can quote."""
    return text if len(text) <= most else f"{text[: most - 1]}…"
