"""A game's number in its series picks a letter from the name of the series."""

from hunt_data import load

import filippine

if __name__ == "__main__":
    print(filippine.letters_at(load("sequels")["pairs"]))
