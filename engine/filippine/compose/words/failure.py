"""Say why the words cannot cover a secret."""

from bisect import bisect_left
from dataclasses import replace

from filippine.compose.brief import UNBOUNDED, Requirements, window_around
from filippine.compose.rng import StableRandom
from filippine.compose.words.coverage import Coverage
from filippine.lexicon.merged_index import MergedIndex
from filippine.limits import MAX_CELLS
from filippine.prose import counted, series
from filippine.solver.clock import Clock
from filippine.solver.conflict import find_core
from filippine.solver.tuned.engine import TunedEngine


def why_not(requirements: Requirements, index: MergedIndex, clock: Clock) -> str:
    def chooser(wanted: Requirements) -> Coverage:
        return Coverage(wanted, index, StableRandom(0), clock)

    def can_cover(wanted: Requirements) -> bool:
        return any(chooser(wanted).choices())

    if requirements.width and (words := next(chooser(replace(requirements, width=None)).choices(), None)):
        widths = range(requirements.width + 1, sum(window_around(words)) + 1)
        needed = widths.start + bisect_left(
            widths, True, key=lambda at: can_cover(replace(requirements, width=at))
        )
        width = requirements.width
        return f"cannot cover the secret within a width of {width}: it takes --width {needed} or more"
    causes = _shortages(requirements, chooser(requirements), clock)
    if can_cover(replace(requirements, width=None, lengths=range(1, MAX_CELLS + 1))):
        causes.append("other --min-length or --max-length would do")
    return f"cannot cover the secret: {'; '.join(causes)}"


def _shortages(requirements: Requirements, chooser: Coverage, clock: Clock) -> list[str]:
    secret, model = requirements.secret, chooser.offer(UNBOUNDED).model
    missing = dict.fromkeys(secret[row] for row in model.rows if not model.slots[row].words)
    causes = [f"no word that is allowed has {quoted(list(missing))}"] if missing else []
    model = model.only([row for row in model.rows if model.slots[row].words])
    while (engine := TunedEngine(model, clock)).any_fill(clock) is None:
        crowded = find_core(engine, clock).rows
        letters = list(dict.fromkeys(secret[row] for row in crowded))
        rows = [row for row in model.rows if secret[row] in letters]
        causes.append(
            f"{counted(len(rows), 'row')} need {quoted(letters)}, "
            f"with only {counted(len(crowded) - 1, 'word')} to share"
        )
        model = model.only(set(model.rows) - set(rows))
    return causes


def quoted(texts: list[str]) -> str:
    return series((f'"{text}"' for text in texts), most=len(texts))
