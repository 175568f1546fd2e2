"""A remedy as the command line's flag."""

from functools import lru_cache

from filippine_models.message import Remedy

_FLAGS = {"words": "-d", "pins": "--pin", "shifts": "--shift"}
"""Those that are not named after their keyword argument."""


@lru_cache(256)
def as_flag(remedy: Remedy) -> str:
    import shlex  # most runs have no advice to give

    flag = _FLAGS.get(remedy.option) or f"--{remedy.option.replace('_', '-')}"
    return flag if remedy.value is None else f"{flag} {shlex.quote(remedy.value)}"


def as_advice(text: str, remedies: tuple[Remedy, ...]) -> str:
    """What to put after `text`. Any one of the remedies would help."""
    if not remedies:
        return ""
    flags = " or ".join(map(as_flag, remedies))
    return f" Try {flags}." if text.endswith(".") else f"; try {flags}"
