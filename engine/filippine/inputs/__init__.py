"""From the forms in which a caller names a puzzle and its words, to a `Puzzle` and an index.

Start at `prepared_puzzle`, which joins what `puzzles` and `word_lists` open.
"""
