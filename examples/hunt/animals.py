"""The names in each row of a table, and in each column, share a letter once they are lined up."""

from hunt_data import load

import filippine

if __name__ == "__main__":
    puzzle = load("animals")
    rows = map(filippine.shared_letters, puzzle["table"], puzzle["rows_align"])
    columns = map(filippine.shared_letters, zip(*puzzle["table"], strict=True), puzzle["columns_align"])
    print("".join([*rows, *columns]))
