"""From what each row could say to what the rows are likely to say together. Start at `conclusion.conclude`.

This is a factor graph whose variables are letters. Nothing here knows about clues.

tie           a variable: the cells that share a number, or one cell that has none
factor        a row, or a word of the secret: some ties, and a weight for every way to spell them
answer model  one kind of answer that a factor may have: listed words (`lattice`) or any letters (`letters`)
odds          for each cell and letter, how much the rest of the puzzle favours it
belief        a probability, given everything

`propagation` passes odds between the factors until they settle, and `search` then picks one consistent fill.
"""
