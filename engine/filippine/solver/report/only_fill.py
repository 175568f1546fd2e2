"""The answers of a puzzle that has none saved."""

from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.lexicon.candidates import CandidateFinder
from filippine.messages import message
from filippine.solver.clock import Clock
from filippine.solver.proof_cache import CandidateFinders, ProofCache
from filippine.solver.report.results import fill_of
from filippine_models.errors import ImpossibleError, OutOfTimeError


def only_fill(prepared: PreparedPuzzle, clock: Clock) -> tuple[str, ...]:
    """Raises ImpossibleError if there are several fills or none, and OutOfTimeError if that is not known."""
    for_secret = CandidateFinder(prepared.secret_index) if prepared.secret_index else None
    proofs = ProofCache(
        prepared.puzzle, CandidateFinders(CandidateFinder(prepared.index), for_secret), "tuned"
    )
    decision = proofs.decision(clock)
    if decision.verdict == "undecided":
        raise OutOfTimeError(message("report.answers_not_proven"))
    if decision.verdict == "multiple":
        raise ImpossibleError(message("report.several_fills_for_a_key"))
    if decision.fill is None:
        raise ImpossibleError(message("report.no_fill_for_a_key"))
    return fill_of(prepared, proofs.engine(clock).model, decision.fill).words
