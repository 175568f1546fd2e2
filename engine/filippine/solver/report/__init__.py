"""What the solver found, in the user's terms: words, row numbers and messages. Start at `results`."""
