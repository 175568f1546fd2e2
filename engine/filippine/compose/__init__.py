"""A secret and a vocabulary to a puzzle: `choice` picks the words, and `grid` makes them unique."""
