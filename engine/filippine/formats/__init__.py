"""Puzzles as files: puzzle text and ipuz are read and written; print and HTML are written."""
