"""The weights and thresholds that several formats share. Those of one format stand at the top of its module.

All are judgements, checked against the lists in `tests/data`. None is a measured probability.
"""

# The evidence for a reading of a list. It is about 1 if the format explains every line.

DECLARED = 9.0
"""The file states its own format, and no guess can come close."""
CONCLUSIVE = 0.98
"""Where a delimiter explains this much, no dash or space could come close with other words."""
CLOSE_CALL = 0.15
"""A reading whose evidence comes this near to the best one's is a rival, and we ask."""
LIKELY = 0.7
"""If the best reading fails the judge, one that passes with this much is taken instead."""
POSSIBLE = 0.25
"""And one with this much is offered."""
PLAUSIBLE = 0.9
"""A close call with a reading that explains every line, but never its better."""
SLIGHT_LEAD = 0.05
"""Over the plain reading, for a cut at what may as well stand within an entry."""
HEADER_BONUS = 0.3
"""More than a close call, so that a header settles the format."""
SUFFIX_BONUS = 0.2
"""For a table in a file named `.csv` or `.tsv`."""
NAMED_COLUMNS_BONUS = 0.2
"""Whoever names columns has a table."""

# How surely one line was meant to be cut in some way, up to 1.

UNCUT = 0.8
"""The line has a word, but nothing to cut off."""
WRONG_CUT = 0.1
"""The line has a surer separator than the one at which it was cut."""

# The steps of `features.word_score`, from 1 for a single word.

TWO_WORDS = 0.7
"""`sea lion`. Text that scores this much is taken for a word."""
THREE_WORDS = 0.4
"""`out of hand`. Text that scores less is taken for a clue."""
NO_WORD = 0.1
"""`Which bird hoots?`"""
SLIGHT_CONTRAST = 0.3
"""Of two texts whose scores differ by more, one is the likelier word."""
CLEAR_CONTRAST = 0.5
"""Of two texts whose scores differ this much, one is a word and the other a clue."""

# Shares of a list's lines, or of a column's cells.

HALF = 0.5
CLEAR_MAJORITY = 0.6
"""Two of three."""
MOST = 0.7
"""Enough for a habit of the list, even beside a title and an odd line."""
NEARLY_ALL = 0.8
"""For signs that also occur by chance."""
