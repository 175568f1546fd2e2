"""Puzzles as files that are read and written: puzzle text and ipuz. Start at `puzzle_file`."""
