"""From a belief to a confidence that can be taken at its word."""

from math import exp, log

DOUBTFUL = 0.8
"""A letter of the secret with less confidence is marked."""

# Loops make belief propagation count some evidence twice, and other setters' clues differ from those that
# the weights were fitted on. So the log-odds are shrunk: it takes a belief of 93% to be marked 90%.
_SLOPE = 0.85
_SUREST = 0.99
"""A guess is never certain."""


def confidence_of(belief: float) -> float:
    if belief <= 0:
        return 0.0
    log_odds = log(belief) - log(max(1 - belief, 1e-9))
    shrunk = 1 / (1 + exp(min(-_SLOPE * log_odds, 700)))
    # Shrinking must not raise the chances of a word that has few.
    return round(min(shrunk, belief, _SUREST), 4)
