"""What speaks for a word, given a clue. Each source works alone, and any can be left out.

A source gives named signals, each an array with a number for every word of the row's length. `weights.toml`
says how much each signal adds to the logarithm of a word's odds, and `Scorer` adds them up.
"""
