"""Puzzles to bytes that people look at."""
