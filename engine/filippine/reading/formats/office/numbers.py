"""A number in one of Excel's formats."""

import re
from datetime import datetime, timedelta

SHOWS_NOTHING = ";;;"
_LITERAL = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|General', re.IGNORECASE)
_BUILT_IN = {9: "%", 10: "%"} | dict.fromkeys([*range(14, 23), *range(27, 37), 45, 47, *range(50, 59)], "d")
_LAST_DAY = 2_950_000


def format_code(number: int, stated: str | None) -> str:
    return _LITERAL.sub("", stated or _BUILT_IN.get(number, "")).lower()


def number_text(value: float, code: str, *, counts_from_1904: bool) -> str:
    """`1984`, not `1984.0`; and `007`, `50%`, `2020-03-01` or `12:30:00` where the format says so."""
    if re.search("[dmyhs]", code) and 0 <= value < _LAST_DAY:
        start = datetime(1904, 1, 1) if counts_from_1904 else datetime(1899, 12, 30 if value > 60 else 31)
        moment = start + timedelta(seconds=round(value * 86400))
        return (moment.time() if value < 1 else moment).isoformat().removesuffix("T00:00:00")
    digits = 0 if code.strip("0") else len(code)
    return f"{value * 100:.15g}%" if "%" in code else f"{value:.15g}".zfill(digits)
