"""Word lists to measurements, side by side. Start at `run.benchmark_lists`.

indexes     a list, and random parts of it, indexed afresh and timed
contents    what an index holds: clues, lengths, letters, and the words that another has too
generator   seeded puzzles from an index
trials      verdicts on those puzzles, and the letters to give away, on all cores
statistics  percentiles and intervals
summary     the figures in a few sentences
report      the HTML page, with its `plots`
"""
