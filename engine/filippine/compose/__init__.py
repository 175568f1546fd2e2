"""From a secret and an index of words to a puzzle, and from a puzzle to a changed one.

phrase      which characters of the secret get a row
requirements       what the words must do, and how far they may reach
choice      picks them from one list of the user's own, which is taken as it is
curating    picks them in all other cases: `supply` offers the best first, and `matching` finds them rows
familiar    the words of a language that are worth printing, as `sifting` finds them
clues       the spelling and the clue that a word is printed with; `defining` makes clues from a thesaurus
grid        lays the words out, and replaces one
numbering   numbers the cells, and mends the numbers after an edit
proof       gives letters away until the solver finds one fill
failure     why the words cannot cover a secret; `secrets` finds others that they can
"""
