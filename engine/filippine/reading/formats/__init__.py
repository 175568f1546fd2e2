"""The formats of word lists: a module each, and a line for each in `filippine_models.reading.LIST_FORMATS`.

`numbered` is a short example. A module is imported when it is first tried, since importing them all takes
longer than reading a plain list.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from filippine.reading import weights
from filippine_models.reading import LIST_FORMATS, FormatEntry, FormatStep, ListFormat

if TYPE_CHECKING:
    from filippine.reading.detect.decision import Proposal
    from filippine.reading.detect.proposer import Proposer


def to_try(chosen: ListFormat | None, *steps: FormatStep) -> list[FormatEntry]:
    return [format for format in LIST_FORMATS if format.step in steps and chosen in (None, *format.names)]


def proposals(proposer: "Proposer") -> list["Proposal"]:
    """Each format's reading of the sample, up to the first that the file itself declares."""
    found: list[Proposal] = []
    for format in to_try(proposer.chosen, "propose", "fallback"):
        if format.step == "fallback" and any(proposal.is_conclusive for proposal in found):
            continue
        found += import_module(format.module, __name__).propose(proposer)
        if any(proposal.evidence >= weights.DECLARED for proposal in found):
            break
    return found
