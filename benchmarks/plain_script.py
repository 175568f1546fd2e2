"""The script that anyone would write: read, group by length, a regex a row. Prints each row's word count."""

import re
import sys
from pathlib import Path

by_length: dict[int, list[str]] = {}
for word in Path(sys.argv[2]).read_text(encoding="utf-8").split("\n"):
    by_length.setdefault(len(word), []).append(word)
for row in Path(sys.argv[1]).read_text(encoding="utf-8").split():
    fitting = filter(re.compile(row, re.IGNORECASE).fullmatch, by_length.get(len(row), []))
    print(len({word.lower() for word in fitting}))
