"""Clues to the likeliest fill. Nothing here is proved. Start at `guesser.Guesser`.

words       every word that could be an answer, as arrays
evidence    what speaks for a word, given a clue: one module for each source
inference   belief propagation over the numbers, and the search for the best consistent fill
factors     a puzzle's rows and secret, as the factors that the inference works on
"""
