"""Clues to the likeliest fill. Nothing here is proved. The way in is `run`, with `guess` and `review`.

1. `guess_inputs` opens the lists and thesauri, and `words` turns them into arrays of every possible answer.
2. `guesser` weighs each row's words by its clue, with the sources in `evidence`.
3. `factors` makes the rows and the secret a factor graph, over the cells that `ties` joins.
   With a model from `neural`, `neighbours` weighs the secret's words by each other.
4. `inference` passes letter odds through the numbers, and searches for the best consistent fill.
5. `report` and `review` put that in the user's terms, and `slips` looks for a cell that was copied wrongly.
"""
