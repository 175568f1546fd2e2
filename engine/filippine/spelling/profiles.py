"""Load the language profiles of `languages.toml`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from filippine_models.errors import InputError
from filippine_models.rules import Accents


@dataclass(frozen=True)
class Profile:
    accents: Accents = "keep"
    own: str = ""
    always: str = ""
    respell: Mapping[str, str] = field(default_factory=dict)
    umlauts: Mapping[str, str] = field(default_factory=dict)
    digraphs: Sequence[str] = ()
    apart: Sequence[str] = ()
    lower: Mapping[str, str] = field(default_factory=dict)
    finals: Mapping[str, str] = field(default_factory=dict)
    avoid: Sequence[str] = ()


@cache
def _data() -> dict[str, Any]:
    import tomllib

    return tomllib.loads(Path(__file__).with_name("languages.toml").read_text(encoding="utf-8"))


def language_code(lang: str) -> str:
    """`nl` for `NL`, `nl-BE` or `nl_NL`."""
    code = re.split("[-_]", lang.strip().lower())[0]
    code = str(_data()["aliases"].get(code, code))
    known = sorted([*_data()["languages"], *_data()["without_profile"]])
    if code not in known:
        raise InputError(f'unknown language "{lang}"; choose from {", ".join(known)}')
    return code


def profile_of(lang: str | None) -> Profile:
    return Profile(**_data()["languages"].get(lang, {})) if lang else Profile()
