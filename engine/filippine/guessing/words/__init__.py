"""The words that could be answers.

Stock       the words of one source, a list or a thesaurus, with their base forms
Vocabulary  all stocks as one, with a Shelf for each length
Links       which words a thesaurus ties together
Clue        a clue's words, as the vocabulary knows them
"""
