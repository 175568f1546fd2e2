"""The puzzles' data, which the scripts in this folder share."""

import json
from pathlib import Path
from typing import Any


def load(name: str) -> Any:
    return json.loads(Path(__file__).with_name("puzzles.json").read_text(encoding="utf-8"))[name]
