"""From lines that a `Cutter` has cut into cells to words, clues and scores. Start at `layout.Table`."""
