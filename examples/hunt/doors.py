"""Count the ways to split numbered people into groups whose sums have different digital roots."""

from constraint import Problem
from hunt_data import load


def digital_root(number: int) -> int:
    return 1 + (number - 1) % 9


def count_splits(people: int, smallest: int, largest: int) -> int:
    def opens_groups_in_order(*groups: int) -> bool:
        """Groups have no names, so each split is counted under one numbering of them."""
        return groups[-1] <= max(groups[:-1], default=-1) + 1

    def is_allowed(*groups: int) -> bool:
        members = [[person for person, own in enumerate(groups, 1) if own == group] for group in set(groups)]
        roots = {digital_root(sum(group)) for group in members}
        return len(roots) == len(members) and all(smallest <= len(group) <= largest for group in members)

    problem = Problem()
    problem.addVariables(range(people), range(people // smallest))
    for person in range(people):
        problem.addConstraint(opens_groups_in_order, range(person + 1))
    problem.addConstraint(is_allowed, range(people))
    return len(problem.getSolutions())


if __name__ == "__main__":
    puzzle = load("doors")
    print(count_splits(puzzle["people"], *puzzle["group_size"]))
