"""The steps that lead from a line's bytes to its text.

A line's route is the series of its steps, packed into 32 bits, the last step lowest. A common step is one
hex digit, and a rare one is the digit F and two more.
"""

import re
from functools import cache

HEX_ENCODINGS = ("utf-8", "latin-1", "utf-16-le", "utf-16-be")
MISREADINGS = ("latin-1", "cp1252", "cp1250", "cp1251", "mac-roman", "cp437", "iso8859-2", "cp1257", "koi8-r")
"""The encodings that UTF-8 is taken for."""
RECODINGS = (
    "cp1250", "iso8859-2", "cp1251", "koi8-r", "koi8-u", "cp1253", "iso8859-7", "cp1254", "cp1255", "cp1256",
    "cp1257", "mac-roman", "cp850", "cp852", "cp866", "cp1252", "gb18030", "euc_jis_2004", "cp949",
)  # fmt: skip
"""The encodings that are taken for Latin-1 or cp1252."""

AS_IS = 0
LEGACY = 1
HEX = {encoding: 2 + index for index, encoding in enumerate(HEX_ENCODINGS)}
UNDO = {encoding: 6 + index for index, encoding in enumerate(MISREADINGS)}
MEND = 0xF00
RECODE = {encoding: 0xF01 + index for index, encoding in enumerate(RECODINGS)}

STEP_BITS = 4
MAX_LAYERS = 7
"""With the step that decodes the line, this fills a route."""
_ROUTE_BITS = 32


def bits_of(step: int) -> int:
    return STEP_BITS * len(f"{step:x}")


def room_for(step: int) -> int:
    """Routes below this can take the step."""
    return 1 << _ROUTE_BITS - bits_of(step)


def unpack(route: int) -> list[int]:
    return [int(digits, 16) for digits in re.findall("f..|.", f"{route:x}")] if route else []


@cache
def describe(route: int, legacy_encoding: str) -> tuple[str, ...]:
    names = {
        LEGACY: f"decode {legacy_encoding}",
        **{step: f"decode hex {encoding}" for encoding, step in HEX.items()},
        **{step: f"undo {encoding}" for encoding, step in UNDO.items()},
        **{step: f"reread latin-1 as {encoding}" for encoding, step in RECODE.items()},
        MEND: "mend with ftfy",
    }
    return tuple(names[step] for step in unpack(route))


@cache
def code_page(encoding: str) -> str:
    """An 8-bit encoding's 256 characters. As on Windows, a byte that it leaves out stands for itself."""
    return "".join(bytes([byte]).decode(encoding, "ignore") or chr(byte) for byte in range(256))


@cache
def byte_values(encoding: str) -> dict[str, int]:
    values = {character: byte for byte, character in enumerate(code_page(encoding))}
    if encoding == "cp1252":
        # Layers of Latin-1 and cp1252 damage leave each other's characters behind.
        values = {chr(byte): byte for byte in range(256)} | values
    return values


def undo(text: str, encoding: str) -> str | None:
    """The text that, saved as UTF-8 and misread as `encoding`, gives `text`, if there is one."""
    try:
        return bytes(map(byte_values(encoding).__getitem__, text)).decode()
    except (KeyError, UnicodeDecodeError):
        return None
