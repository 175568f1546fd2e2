"""python-constraint, imported without `multiprocessing`, which would take a tenth of a warm run.

The library wants a process pool only for its parallel solver. It is handed one that is imported on use.
"""

import concurrent.futures
from typing import Any


def _process_pool(*arguments: Any, **options: Any) -> Any:
    from concurrent.futures.process import ProcessPoolExecutor

    return ProcessPoolExecutor(*arguments, **options)


_names = vars(concurrent.futures)
_names.setdefault("ProcessPoolExecutor", _process_pool)
try:
    from constraint import Constraint, Domain, OptimizedBacktrackingSolver, Problem
finally:
    if _names["ProcessPoolExecutor"] is _process_pool:
        del _names["ProcessPoolExecutor"]

__all__ = ["Constraint", "Domain", "OptimizedBacktrackingSolver", "Problem"]
