"""Double acrostics: the answers use each letter of a quotation once, and their initials spell its source.

The ways in are `draft` and `edit`. Start at `search`, which chooses the words.

checks      the options that do not go with it
task        the letters and initials that the pins leave for the other rows
pool        every listed word that fits those, with a cost that says how poor it is
program     the choice as a linear or an integer program, for HiGHS
refit       the ways to fill a few rows with exactly the letters that are left
reasons     why there is no choice, and what would help
answers     a word for each row, by way of those
spread      which letter of the quotation each cell gets
grid        the rows, with their clues and numbers
"""
