"""Choose a word for each row. Start at `chooser`.

chooser      a word for each row, and the other words that a row could have
supply       the words on offer, best first; `sampler` draws them from a list, and `ranking` orders them
matching     gives each row a different word
replacement  new words for some rows of a puzzle
built_in     the words with clues that come with Filippine
familiar     the words of a language that are worth printing, as `printable` finds them
theme        how close a word is to a theme
coverage     every choice of words, good or bad, and why there is none
"""
