"""Lines of UTF-8 that stop within a letter, as a broken download or a field of fixed size leaves them.

Such a line is not valid UTF-8, but it is no evidence for another encoding. Latin-1 `café` has the same shape,
since its last byte could start a letter, so the rest of the file has to tell the two apart.
"""

import codecs

from filippine.decoding import legacy
from filippine.decoding.plausible import is_plausible


def partial_letter(line: bytes) -> bytes:
    """The first bytes of a letter that end a line of otherwise valid UTF-8. Empty for any other line."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        decoder.decode(line)
    except UnicodeDecodeError:
        return b""
    return decoder.getstate()[0]


def is_truncated(line: bytes, utf8_text: bytes) -> bool:
    """`utf8_text` holds the valid lines of the same file."""
    partial = partial_letter(line)
    if not partial:
        return False
    starts_a_known_letter = partial in utf8_text + line.removesuffix(partial)
    return starts_a_known_letter or not is_plausible(legacy.decode(line, "cp1252").rpartition(" ")[2])
