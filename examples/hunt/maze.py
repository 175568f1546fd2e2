"""Map a maze that can only be asked about one room at a time, and read its treasures like a page."""

import random
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

STEPS = {"NORTH": (-1, 0), "SOUTH": (1, 0), "EAST": (0, 1), "WEST": (0, -1)}
OPPOSITE = {"NORTH": "SOUTH", "SOUTH": "NORTH", "EAST": "WEST", "WEST": "EAST"}


class Room(NamedTuple):
    neighbours: dict[str, int]
    treasure: str | None


def treasures(look: Callable[[int], Room], start: int) -> list[str]:
    """Ids say nothing about place, so each room is placed by the step that first led to it."""
    places = {start: (0, 0)}
    unexplored = [start]
    found = {}
    while unexplored:
        here = unexplored.pop()
        room, (row, column) = look(here), places[here]
        if room.treasure is not None:
            found[row, column] = room.treasure
        for direction, neighbour in room.neighbours.items():
            if neighbour not in places:
                places[neighbour] = row + STEPS[direction][0], column + STEPS[direction][1]
                unexplored.append(neighbour)
    return [found[place] for place in sorted(found)]


def build_maze(size: int, hidden: dict[tuple[int, int], str], seed: int) -> Callable[[int], Room]:
    """A maze of winding corridors, with its rooms numbered at random from 0."""
    chance = random.Random(seed)
    ids = dict(zip(product(range(size), range(size)), chance.sample(range(size**2), size**2), strict=True))
    rooms = {ids[place]: Room({}, hidden.get(place)) for place in ids}
    path = [(0, 0)]
    while path:
        row, column = path[-1]
        ahead = {direction: (row + down, column + right) for direction, (down, right) in STEPS.items()}
        fresh = [way for way, place in ahead.items() if place in ids and not rooms[ids[place]].neighbours]
        if not fresh:
            path.pop()
            continue
        direction = chance.choice(fresh)
        rooms[ids[row, column]].neighbours[direction] = ids[ahead[direction]]
        rooms[ids[ahead[direction]]].neighbours[OPPOSITE[direction]] = ids[row, column]
        path.append(ahead[direction])
    return rooms.__getitem__


if __name__ == "__main__":
    corners = {(99, 99): "D", (0, 99): "O", (99, 0): "L", (0, 0): "G"}
    print("".join(treasures(build_maze(100, corners, seed=1), start=0)))
