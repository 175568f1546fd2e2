"""Have one engine confirm what the other has decided."""

from collections.abc import Sequence

from filippine.messages import message
from filippine.solver.clock import Clock
from filippine.solver.engine import Decision, Engine
from filippine.solver.model import RowIndex
from filippine_models.errors import OutOfTimeError


def find_disagreement(
    other: Engine, decision: Decision, conflict: Sequence[RowIndex] | None, clock: Clock
) -> str | None:
    """What the other engine finds instead, or None if it agrees. It is asked no more than a proof takes."""
    model, (verdict, fill, other_fill) = other.model, decision
    if verdict == "none":
        rows = model.rows if conflict is None else conflict
        return message("solver.finds_a_fill") if other.can_fill(model.only(rows), clock) else None
    assert fill is not None
    if not other.can_fill(model.held_to(fill), clock):
        return message("solver.finds_a_broken_rule")
    if verdict == "multiple":
        assert other_fill is not None
        is_second = other_fill != fill and other.can_fill(model.held_to(other_fill), clock)
        return None if is_second else message("solver.finds_no_second_fill")
    found = other.decide(clock).verdict
    if found == "undecided":
        clock.check()
        raise OutOfTimeError(message("solver.too_large"))
    return None if found == "unique" else message("solver.finds_another_verdict", verdict=found)
