"""What the engines take for granted about python-constraint, though its manual does not say so.

An upgrade that fails here calls for a look at solver/tuned/backtracking.py or solver/plain.py.
"""

import subprocess
import sys
from itertools import product

import pytest
from constraint import BacktrackingSolver, Constraint, Domain, OptimizedBacktrackingSolver, Problem

from filippine.solver.tuned import backtracking


class Watcher(Constraint):
    def __init__(self, accept=lambda assignments: True):
        self.accept = accept
        self.calls = []

    def __call__(self, variables, domains, assignments, forwardcheck=False):
        self.calls.append(list(assignments.items()))
        return self.accept(assignments)


class InOrder(OptimizedBacktrackingSolver):
    def getSortedVariables(self, domains, vconstraints):
        return sorted(domains)


def problem_with(constraint, solver=None, **domains):
    problem = Problem(solver or InOrder(forwardcheck=False))
    for name, values in domains.items():
        problem.addVariable(name, values)
    problem.addConstraint(constraint, list(domains))
    return problem


def test_a_constraint_sees_each_assignment_last_and_only_the_current_path():
    watcher = Watcher(lambda assignments: assignments != {"a": 3})
    list(problem_with(watcher, a=[1, 2, 3], b=[8, 9]).getSolutionIter())
    assert watcher.calls == [
        [("a", 3)],
        [("a", 2)], [("a", 2), ("b", 9)], [("a", 2), ("b", 8)],
        [("a", 1)], [("a", 1), ("b", 9)], [("a", 1), ("b", 8)],
    ]  # fmt: skip


def test_the_variable_order_is_read_anew_after_every_accepted_assignment():
    watcher, read_after = Watcher(), []

    class Order:
        def __iter__(self):
            read_after.append(len(watcher.calls))
            return iter("ba")

    class Solver(OptimizedBacktrackingSolver):
        def getSortedVariables(self, domains, vconstraints):
            return Order()

    next(problem_with(watcher, Solver(forwardcheck=False), a=[1], b=[2]).getSolutionIter())
    assert (read_after, watcher.calls[0]) == ([0, 1, 2], [("b", 2)])


def test_a_domain_is_deep_copied_and_then_only_measured_and_sliced_when_its_turn_comes():
    watcher, uses = Watcher(), []

    class Spy(Domain):
        def __deepcopy__(self, memo):
            uses.append("deepcopy")
            return self

        def __len__(self):
            return 1

        def __getitem__(self, key):
            uses.append((key, len(watcher.calls)))
            return [5]

        def __iter__(self):
            pytest.fail("the library looked into a domain")

    solutions = list(problem_with(watcher, a=[1, 2], b=Spy(())).getSolutionIter())
    assert solutions == [{"a": 2, "b": 5}, {"a": 1, "b": 5}]
    assert uses == ["deepcopy", (slice(None), 1), (slice(None), 3)]


def test_values_need_only_be_tested_for_truth_and_popped():
    class Stack:
        left = 2

        def __bool__(self):
            return self.left > 0

        def pop(self):
            self.left -= 1
            return self.left

    class Lazy(Domain):
        def __getitem__(self, key):
            return Stack()

    assert len(list(problem_with(Watcher(), a=Lazy([0]), b=Lazy([0])).getSolutionIter())) == 4


def test_a_lone_variable_is_tried_up_front_unless_preprocessing_is_overridden():
    class Patient(Watcher):
        def preProcess(self, *_):
            pass

    eager, patient = Watcher(), Patient()
    for watcher in (eager, patient):
        problem_with(watcher, a=[1, 2, 3]).getSolutionIter()
    assert (len(eager.calls), len(patient.calls)) == (3, 0)


@pytest.mark.parametrize("solver", [BacktrackingSolver, OptimizedBacktrackingSolver])
def test_the_search_is_lazy_tries_the_last_value_first_and_lets_an_error_out(solver):
    watcher = Watcher(lambda assignments: 1 / (assignments["a"] - 1))
    solutions = problem_with(watcher, solver(), a=[1, 2], b=[0, 7]).getSolutionIter()
    first, second = next(solutions), next(solutions)
    assert (first, second) == ({"a": 2, "b": 7}, {"a": 2, "b": 0})
    with pytest.raises(ZeroDivisionError):
        next(solutions)


def test_a_domain_that_a_one_variable_constraint_empties_gives_no_solutions():
    assert list(problem_with(lambda a: False, BacktrackingSolver(), a=[1]).getSolutionIter()) == []


class NoTwoAlike:
    """A strategy whose order of variables depends on the values so far."""

    def __init__(self):
        self.path = []

    def next_variable(self):
        waiting = sorted({0, 1, 2} - {variable for variable, _ in self.path})
        return waiting[sum(value for _, value in self.path) % len(waiting)] if waiting else None

    def values_of(self, variable):
        return iter(range(4))

    def back_to(self, depth):
        del self.path[depth:]

    def assign(self, variable, value):
        if value in dict(self.path).values():
            return False
        self.path.append((variable, value))
        return True


def test_the_adapter_walks_a_strategys_whole_tree_once():
    found = [(each[0], each[1], each[2]) for each in backtracking.solutions([0, 1, 2], NoTwoAlike())]
    assert sorted(found) == [values for values in product(range(4), repeat=3) if len(set(values)) == 3]
    assert found[0] == (0, 1, 2)


def test_the_process_pool_is_imported_only_on_use_and_stays_whole():
    script = """
import sys, filippine
filippine.solve(["... = cat"])
assert "constraint" in sys.modules and "multiprocessing" not in sys.modules
from concurrent.futures import ProcessPoolExecutor
from constraint import solvers
with solvers.ProcessPoolExecutor(1) as pool:
    print(isinstance(pool, ProcessPoolExecutor))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True\n"
