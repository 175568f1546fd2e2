"""Load the language profiles of `languages.toml`."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from filippine.messages import message
from filippine_models.errors import InputError
from filippine_models.rules import Accents, Signs

_EMPTY: Mapping[str, str] = MappingProxyType({})


class Profile(NamedTuple):
    accents: Accents = "keep"
    own: str = ""
    always: str = ""
    respell: Mapping[str, str] = _EMPTY
    alike: Mapping[str, str] = _EMPTY
    vowel_marks: str = ""
    umlauts: Mapping[str, str] = _EMPTY
    digraphs: Sequence[str] = ()
    apart: Sequence[str] = ()
    lower: Mapping[str, str] = _EMPTY
    finals: Mapping[str, str] = _EMPTY
    plain_forms: bool = False
    kana: bool = False
    signs: Signs = "keep"
    wordfreq: str | None = None
    avoid: Sequence[str] = ()


@cache
def _data() -> dict[str, Any]:
    import tomllib

    return tomllib.loads(Path(__file__).with_name("languages.toml").read_text(encoding="utf-8"))


def language_codes() -> list[str]:
    return sorted([*_data()["languages"], *_data()["same_profile"], *_data()["without_profile"]])


def language_code(lang: str) -> str:
    """`nl` for `NL`, `nl-BE` or `nl_NL`."""
    code = re.split("[-_]", lang.strip().lower())[0]
    code = str(_data()["aliases"].get(code, code))
    if code not in (known := language_codes()):
        raise InputError(message("spelling.unknown_language", lang=lang, codes=", ".join(known)))
    return code


def profile_of(lang: str | None) -> Profile:
    if not lang:
        return Profile()
    return Profile(**_data()["languages"].get(_data()["same_profile"].get(lang, lang), {}))
