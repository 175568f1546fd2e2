"""Puzzle text. `grid_reader` reads the keys and rows, and `rewriter` writes them back."""
