"""What text looks like: a word, a clue, a heading, a bullet, a malformed line. Start at `features`."""
