"""A result, confirmed or contradicted by the engine that did not reach it."""

from dataclasses import replace

from filippine.inputs.prepared_puzzle import PreparedPuzzle
from filippine.messages import message
from filippine.solver.clock import Clock
from filippine.solver.proof_cache import EngineName, ProofCache, engine_named
from filippine.solver.report.results import undecided_result
from filippine.solver.verification import find_disagreement
from filippine_models.errors import OutOfTimeError
from filippine_models.result import Result


def verify_result(result: Result, prepared: PreparedPuzzle, proofs: ProofCache, clock: Clock) -> Result:
    if result.verdict == "undecided":
        return result
    name: EngineName = "plain" if proofs.engine_name == "tuned" else "tuned"
    conflict = [row - 1 for row in result.conflict.rows] if result.conflict else None
    try:
        other = engine_named(name, proofs.engine(clock).model, clock)
        found = find_disagreement(other, proofs.decision(clock), conflict, clock)
    except OutOfTimeError:
        return result
    if found is None:
        return replace(result, verified=True)
    alarm = message(
        "report.engines_disagree",
        puzzle=result.puzzle,
        engine=proofs.engine_name,
        verdict=result.verdict,
        other=name,
        found=found,
    )
    return replace(undecided_result(prepared, proofs), verified=False, warnings=(alarm, *result.warnings))
