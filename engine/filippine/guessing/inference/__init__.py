"""From what each row could say to what they are likely to say together. Nothing here knows about clues.

tie      the cells that hold one letter, because they share a number. A cell without one is a tie by itself
factor   a row, or a word of the secret: some ties, and a weight for every way to spell them
reading  one kind of answer that a factor may have: a listed word, words joined, or any letters
odds     for each cell and letter, how much the rest of the puzzle favours it
belief   a probability, given everything

`propagation` passes odds between the factors until they settle, and `search` then picks one consistent fill.
"""
