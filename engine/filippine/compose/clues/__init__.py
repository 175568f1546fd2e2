"""Choose a clue for each word. Start at `chooser`.

chooser          the spelling and the clue that a word is printed with
thesaurus_clues  writes clues for words that have none; `decency` keeps coarse senses out of them
spoilers         whether a clue gives away an answer or the secret
"""
