"""A `Puzzle` from a file and back: as puzzle text, ipuz or JSON.

Start at `detect.read`, which tells the format. `puzzle_file` reads and writes puzzle text, and `checks` has
what must hold of a puzzle from any source.
"""
