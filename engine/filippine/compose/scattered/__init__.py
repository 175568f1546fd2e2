"""A secret that is scattered over numbered cells. Start at `drafting`.

Each letter of the secret has a giver: the row that it comes from. Every row gives, and neighbouring letters
have different givers. A letter shares the cell of an equal one only where the words have none to spare.

drafting     the grid for a secret, or why there is none
word_search  words that can be the givers
givers       whether some words can, and which gives what
cells        numbers the cells, and mends those numbers after an edit
"""
