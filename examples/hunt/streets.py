"""Each kind of street comes with a number, which picks one of its letters."""

from hunt_data import load

import filippine

if __name__ == "__main__":
    print(filippine.letters_at(load("streets")["pairs"]))
