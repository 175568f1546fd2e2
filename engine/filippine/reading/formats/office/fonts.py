"""What a font does to text: hide it, strike it out, raise it or lower it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from filippine.messages import Message, message
from filippine.prose import shortened

_RAISED = str.maketrans("0123456789+-−=()abcdeikmnoptxy", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉⁱᵏᵐⁿᵒᵖᵗˣʸ")
_LOWERED = str.maketrans("0123456789+-−=()aeijkmnoptx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑᵢⱼₖₘₙₒₚₜₓ")
_DEEPEST_STYLE = 20


class Font(NamedTuple):
    is_left_out: bool = False
    position: str = ""


HIDDEN = Font(is_left_out=True)
Run = tuple[str, Font]
Properties = dict[str, str]
Styles = dict[str | None, Properties]


def font_of(style: Properties) -> Font:
    """In Word's and Excel's terms."""
    return Font(any(map(style.get, ("vanish", "strike", "dstrike"))), style.get("vertAlign", ""))


def inherit(styles: dict[str, Properties], parent_key: str) -> Styles:
    """Each style with the properties of those that it is based on."""

    def inherited(name: str, depth: int) -> Properties:
        own = styles.get(name, {})
        return inherited(own[parent_key], depth - 1) | own if depth and parent_key in own else own

    return defaultdict(dict, {name: inherited(name, _DEEPEST_STYLE) for name in styles})


def shown(runs: Iterable[Run], left_out: list[str]) -> str:
    """The text that these runs show. What is hidden or struck out is added to `left_out`."""
    text, follows_a_gap = "", False
    for piece, font in runs:
        if font.is_left_out:
            left_out.append(piece)
            piece = re.sub("[^\t\n]", "", piece)
        # The letters in `1st` and `Mme` are raised only for looks.
        elif font.position in ("superscript", "subscript") and not re.fullmatch(r"[^\W\d]{2,}\W*", piece):
            piece = shifted(piece, is_raised=font.position == "superscript")
        text += piece.lstrip(" ") if follows_a_gap and text.endswith(" ") else piece
        follows_a_gap = font.is_left_out
    return text


def shifted(text: str, *, is_raised: bool) -> str:
    """`²`, or `^(1.5)` where Unicode has no such characters."""
    table, sign = (_RAISED, "^") if is_raised else (_LOWERED, "_")
    fits = all(ord(character) in table for character in text.strip()) or not re.search(r"\w", text)
    return text.translate(table) if fits else sign + bracketed(text)


def bracketed(term: str) -> str:
    return term if re.fullmatch(r"\d+|\w?|\([^()]*\)", term) else f"({term})"


def notes_on(left_out: list[str]) -> tuple[Message, ...]:
    texts = [text for text in left_out if text.strip()]
    examples = [shortened(" ".join(text.split())) for text in texts[:3]]
    return (message("reading.not_shown", count=len(texts), examples=examples),) if texts else ()
