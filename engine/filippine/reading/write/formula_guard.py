"""Keep text that a spreadsheet would run as a formula as text."""

import re

from filippine.reading.text.features import NUMBER, SEPARATOR_LINE


def defused(text: str, delimiters: str) -> str:
    """An apostrophe before each cell that starts with =, +, - or @ and is no number. Nothing else changes."""
    marks = re.escape(delimiters)
    cell = re.compile(rf'"(?:[^"]|"")*+"(?=[{marks}\n])|[^{marks}\n]+')
    formula = re.compile(rf'( *"?)(?=\s*[=+\-@])(?!\s*(?:{NUMBER}|-)\s*"?$)')

    def guard(found: re.Match[str]) -> str:
        start = formula.match(found[0])
        return f"{start[1]}'{found[0][start.end() :]}" if start else found[0]

    first, newline, rest = text.partition("\n")
    return first + newline + cell.sub(guard, rest) if SEPARATOR_LINE.match(first) else cell.sub(guard, text)
