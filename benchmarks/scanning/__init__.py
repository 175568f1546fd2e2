"""How well `scan` reads. Start at `run`: `puzzles` invents, `newspaper` prints and `camera` spoils."""
