"""An orb rolls up items and grows. How many it takes of each size is a letter."""

from hunt_data import load

import filippine


def pickups(size: int, items: list[int], target: int) -> list[int]:
    """How often the orb takes each item before it is larger than the target."""
    counts = dict.fromkeys(items, 0)
    while size <= target:
        item = max((item for item in items if item < size), default=0)
        if item // 5 == 0:
            raise ValueError(f"an orb of {size} mm cannot grow")
        counts[item] += 1
        size += item // 5
    return list(counts.values())


if __name__ == "__main__":
    puzzle = load("orb")
    print(filippine.numbers_as_letters(pickups(puzzle["start_mm"], puzzle["sizes_mm"], puzzle["target_mm"])))
